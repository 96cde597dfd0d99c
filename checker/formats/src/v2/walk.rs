//! The walk that gives the choices their meaning. It takes the newest member, tries each reply, and asks for an answer
//! wherever the members so far have none. The solver writes a file by the same walk.

use super::seeker::Seeker;
use super::table::Table;
use crate::Fill;
use crate::Setting;
use crate::model::Model;
use crate::rejection::{Failure, Rejection};
use alloc::vec::Vec;
use sanzi_kernel::{Ending, Goal, Members, Move, Position};
use sanzi_rules::{Error, reject};

/// Weighing an option takes about as long as so many look-ups.
const LOOKS_AN_OPTION: u64 = 3;
const MOST_STRENGTHENINGS: u64 = 255;

/// The prover is to move, and no move is covered.
pub struct Ask<'a> {
    pub position: &'a Position,
    pub goal: Goal,
    /// The move that led here; a pass at the root.
    pub last: Move,
    pub moves: &'a [Move],
    pub odds: &'a [u32],
}

/// Where the choices come from: a file, or a solver.
pub trait Source {
    /// An index into the moves.
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize, Error>;
    /// Whether a new member is to have this goal, which is one ply stronger than so far.
    fn strengthens(&mut self, position: &Position, stronger: Goal, odds: &[u32]) -> Result<bool, Error>;
    fn count_member(&mut self) -> Result<(), Error>;
    fn count_move(&mut self) -> Result<(), Error>;
    /// Is told, after each move of the opponent, how many positions were looked at for it.
    fn worked(&mut self, _looks: u64) -> Result<(), Error> {
        Ok(())
    }
    /// Is told each new member and its rank.
    fn added(&mut self, _member: &Position, _rank: u64) {}
}

#[derive(Debug)]
pub struct Walked {
    pub table: Table,
    pub choices: u64,
}

struct Walk<'a, S> {
    setting: &'a Setting,
    source: &'a mut S,
    table: Table,
    seeker: Seeker,
    model: Model,
    /// The members whose replies are yet to be tried, as they were met and not as images.
    stack: Members,
    height: usize,
    options: Vec<Move>,
    choices: u64,
}

/// `announced` is how many members to expect.
pub fn walk(setting: &Setting, announced: Option<u64>, source: &mut impl Source) -> Result<Walked, Error> {
    let (table, seeker, stack) = (Table::new(setting, announced), Seeker::new(setting), setting.no_members(true));
    let model = Model::new();
    let mut walk = Walk { setting, source, table, seeker, model, stack, height: 0, options: Vec::new(), choices: 0 };
    let (rules, mut replies) = (&setting.rules, Vec::new());
    walk.cover(setting.root, rules.ending(&setting.root), setting.goal, Move::Pass)?;
    while let Some((member, rank)) = walk.height.checked_sub(1).and_then(|top| walk.stack.get(top)) {
        walk.height -= 1;
        rules.list_moves(&member, &mut replies);
        for &reply in &replies {
            walk.source.count_move()?;
            let next = rules.play(&member, reply);
            walk.cover(
                next,
                rules.ending_after(member.turn, reply, &next),
                setting.goal.with_rank(rank).later(),
                reply,
            )?;
            walk.source.worked(1 + core::mem::take(&mut walk.seeker.looks))?;
        }
    }
    Ok(Walked { table: walk.table, choices: walk.choices })
}

impl<S: Source> Walk<'_, S> {
    /// Adds what it takes for a position to be covered. It recurses only while the prover moves.
    fn cover(&mut self, position: Position, ending: Option<Ending>, goal: Goal, last: Move) -> Result<(), Error> {
        let Setting { rules, prover, .. } = self.setting;
        if self.seeker.covers(&self.table, &position, ending, goal) {
            return Ok(());
        } else if goal.verdict(*prover, ending).is_some() {
            let cause = match ending {
                None => Failure::TooSlow,
                Some(Ending { winner: None }) => Failure::Draws,
                Some(_) => Failure::Loses,
            };
            return reject(Rejection::At { cause, position: rules.position_name(&position) });
        } else if position.turn != *prover {
            return self.add_member(&position, goal);
        }
        rules.list_moves(&position, &mut self.options);
        self.seeker.looks += LOOKS_AN_OPTION * self.options.len() as u64;
        let (moves, seeker) = (&self.options[..], &mut self.seeker);
        let odds =
            self.model.of_moves(rules, &position, last, moves, |one| seeker.formation(&rules.play(&position, one)));
        let index = self.source.answer(Ask { position: &position, goal, last, moves, odds })?;
        self.model.learn(index);
        self.choices += 1;
        let (answer, next) = (moves[index], rules.play(&position, moves[index]));
        self.cover(next, rules.ending_after(*prover, answer, &next), goal.later(), answer)
    }

    fn add_member(&mut self, position: &Position, mut goal: Goal) -> Result<(), Error> {
        self.source.count_member()?;
        for times in 0..MOST_STRENGTHENINGS {
            let stronger = match goal {
                Goal::Wins(plies) => Goal::Wins(plies - 1),
                Goal::Holds => break,
                Goal::Lasts(plies) => Goal::Lasts(plies.saturating_add(1)),
            };
            let is_stronger = self.source.strengthens(position, stronger, self.model.of_strengthening(times))?;
            self.model.learn(is_stronger.into());
            if !is_stronger {
                break;
            } else if !(1..=self.setting.goal.rank()).contains(&stronger.rank()) {
                let position = self.setting.rules.position_name(position);
                return reject(Rejection::At { cause: Failure::RankOutOfRange, position });
            }
            goal = stronger;
        }
        self.table.put(&self.seeker.key(position), goal.rank())?;
        self.source.added(position, goal.rank());
        self.stack.grow(self.height + 1)?;
        self.stack.set(self.height, position, goal.rank());
        self.height += 1;
        Ok(())
    }
}
