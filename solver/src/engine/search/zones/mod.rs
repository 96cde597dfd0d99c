//! The search for placing games of any size. The provers of `sanzi-placing` find the result. On a board of at most 64
//! points, alpha-beta then finds how fast a win is.

mod aids;
mod decided;
mod judge;
mod parts;
mod provers;
mod shares;

pub use aids::{Aids, GivenWin};
pub use decided::Decided;

use super::clock::Clock;
use super::value::{SHORT_WIN, WIDE_BOARD};
use super::{Known, MOST_PLIES, NEVER, OutOfTime, Search, SearchTable};
use crate::engine::too_large;
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage, Work};
use crate::progress::Progress;
use crate::rules::{Definition, Game, Move, Outcome, Point, Position, Side, find_symmetries};
use provers::{Attempts, Means, Provers, is_proved};
use sanzi_check::Claim;
use sanzi_check::internal::{Board, Symmetry, placing_moves};
use sanzi_placing::Search as Found;
use std::time::Duration;

/// Alpha-beta has no fast path for `line exactly`, so there a board is wide with more empty points than this.
const WIDE_EXACT_BOARD: u32 = 16;
/// With no more empty points than this, the zones soon find the fastest win, whatever the lines.
const FEW_POINTS: u32 = 22;

pub struct ZoneSearch<'a> {
    game: &'a Definition,
    group: Vec<Symmetry>,
    provers: Provers,
    alpha_beta: Option<Search<'a>>,
    memory: u64,
    clock: Clock,
    progress: &'a dyn Progress,
    pub aids: Aids<'a>,
}

/// What a search by zones has learnt, which holds for every board of its game.
pub struct ZonesLearnt {
    group: Vec<Symmetry>,
    provers: Provers,
    table: Option<SearchTable>,
}

impl<'a> ZoneSearch<'a> {
    /// For the boards that the root reaches. `small` is the same game and root, if it has at most 64 points.
    pub fn new(
        game: &'a Definition,
        root: &Board,
        small: Option<(&'a Game, Position)>,
        memory: u64,
        (time, progress): (Duration, &'a dyn Progress),
        learnt: Option<ZonesLearnt>,
    ) -> ZoneSearch<'a> {
        let ZonesLearnt { group, provers, table } = learnt.unwrap_or_else(|| {
            let group = small.map_or_else(|| find_symmetries(game), |(small, _)| small.symmetries.members().to_vec());
            ZonesLearnt { provers: Provers::new(game, root, &group), group, table: None }
        });
        let mut alpha_beta = small.map(|(small, root)| Search::new(small, root, memory / 2, time, progress));
        alpha_beta.iter_mut().zip(table).for_each(|(search, table)| search.shared.table = table);
        let memory = if small.is_some() { memory / 4 * 3 } else { memory };
        ZoneSearch {
            game,
            group,
            provers,
            alpha_beta,
            memory,
            clock: Clock::new(time, progress),
            progress,
            aids: Aids::default(),
        }
    }

    pub fn into_learnt(self) -> ZonesLearnt {
        ZonesLearnt {
            group: self.group,
            provers: self.provers,
            table: self.alpha_beta.map(|search| search.shared.table),
        }
    }

    /// Whether a placing game has too many moves here for the other engines.
    pub fn is_wide(game: &Definition, board: &Board) -> bool {
        let empty = empty_points(board);
        game.points.len() > 64 || empty > if has_exact_lines(game) { WIDE_EXACT_BOARD } else { WIDE_BOARD }
    }

    /// Gives the next question the whole time again.
    pub fn restart_clock(&self) {
        self.clock.restart();
        self.alpha_beta.iter().for_each(Search::restart_clock);
    }

    /// From now on a question may take so long.
    pub fn allow(&mut self, time: Duration) {
        self.clock.limit = time;
    }

    /// A move that seems good, which takes a quarter of a question's time. The game must not be over.
    pub fn advise(&mut self, board: &Board) -> Option<Point> {
        let clock = Clock::new(self.clock.limit / 4, self.progress);
        self.provers
            .advise(board, Means { memory: self.memory, clock: &clock, progress: self.progress, aids: &self.aids })
    }

    /// The result with its proof. `None` if the zone rule has none, which only `line exactly` can bring about.
    ///
    /// # Errors
    /// [`Error::Time`], with what is known, or [`Error::Memory`].
    pub fn decide(&mut self, board: &Board, expected: Option<Claim>) -> Result<Option<Decided>> {
        self.progress.enter(Stage::Searching, None);
        if !self.provers.serve(self.game, board) {
            self.provers = Provers::new(self.game, board, &self.group);
        }
        let means = Means { memory: self.memory, clock: &self.clock, progress: self.progress, aids: &self.aids };
        let (attempts, symmetries) = (self.provers.attempt(board, expected, means), &self.provers.symmetries);
        match attempts {
            Attempts { wins: [Found::Proved(graph), _], .. } => Ok(Some(Decided::win(Side::X, graph, symmetries))),
            Attempts { wins: [_, Found::Proved(graph)], .. } => Ok(Some(Decided::win(Side::O, graph, symmetries))),
            Attempts { holds: [Found::Proved(x), Found::Proved(o)], .. } => {
                Ok(Some(Decided { outcome: Outcome::Draw, graphs: vec![x, o], symmetries: symmetries.clone() }))
            }
            Attempts { ref wins, ref holds } => {
                let mut known = Known::NOTHING;
                for side in Side::BOTH.into_iter().filter(|side| is_proved(&holds[side.other() as usize])) {
                    known.learn(side, MOST_PLIES, NEVER);
                }
                if self.clock.count(0).is_err() {
                    self.alpha_beta
                        .iter()
                        .for_each(|search| search.glance(&position_of(search.game, board), &mut known));
                    return Err(match self.out_of_time(&known) {
                        // More time would not find a proof that the memory is too small for.
                        Error::Time(_) if self.provers.lack_memory(&attempts) && self.clock.is_over() => {
                            self.out_of_memory()
                        }
                        error => error,
                    });
                }
                let lacks_memory = wins.iter().chain(holds).any(|found| *found == Found::OutOfMemory);
                if lacks_memory { Err(self.out_of_memory()) } else { Ok(None) }
            }
        }
    }

    /// Replaces the proof of a win by a small one, of at most so many plies if that is given. Returns whether the zone
    /// rule has one.
    pub fn shrink(&mut self, board: &Board, decided: &mut Decided, within: Option<u32>) -> Result<bool> {
        self.progress.enter(Stage::ShrinkingTheProof, None);
        // Its work is bounded, and a proof that was found just in time must not be lost to it.
        self.clock.restart();
        self.prove_again(board, decided, within, true)
    }

    fn prove_again(
        &mut self,
        board: &Board,
        decided: &mut Decided,
        within: Option<u32>,
        is_small: bool,
    ) -> Result<bool> {
        let Outcome::Win { winner, .. } = decided.outcome else { return Ok(true) };
        let means = Means { memory: self.memory, clock: &self.clock, progress: self.progress, aids: &self.aids };
        match self.provers.win(board, winner, within, is_small, means) {
            Found::Proved(graph) => *decided = Decided::win(winner, graph, &self.provers.symmetries),
            Found::NoProof => return Ok(false),
            Found::Stopped => return Err(self.out_of_time(&Known::of(decided.outcome))),
            Found::OutOfMemory => return Err(self.out_of_memory()),
        }
        Ok(true)
    }

    /// The plies of the fastest win where they come cheaply: on a board that is not wide, or for a short win on at most
    /// 64 points.
    pub fn cheap_fastest(&mut self, board: &Board, decided: &Decided) -> Result<Option<u32>> {
        let Outcome::Win { winner, plies } = decided.outcome else { return Ok(None) };
        let (is_wide, empty) = (ZoneSearch::is_wide(self.game, board), empty_points(board));
        let is_cheap = match &self.alpha_beta {
            _ if plies <= 2 => return Ok(Some(plies)),
            Some(search) if search.is_fast() && is_wide => {
                let most = SHORT_WIN.min(plies - 1);
                let found = search.asker().fastest_win(&position_of(search.game, board), winner, most);
                let found = found.map_err(|OutOfTime| self.out_of_time(&Known::of(decided.outcome)))?;
                return Ok(found.or((plies <= SHORT_WIN + 2).then_some(plies)));
            }
            Some(search) if search.is_fast() || has_exact_lines(self.game) => !is_wide,
            Some(_) => empty <= FEW_POINTS || plies <= SHORT_WIN,
            None => false,
        };
        if is_cheap { Ok(self.fastest(board, decided.clone())?.plies()) } else { Ok(None) }
    }

    /// Who wins, in some number of plies that may not be the fewest.
    pub fn result(&mut self, board: &Board) -> Result<Outcome> {
        match (self.decide(board, None)?, &self.alpha_beta) {
            (Some(decided), _) => Ok(decided.outcome),
            (None, Some(search)) => Ok(search.result(&position_of(search.game, board))?.0),
            (None, None) => Err(Error::Limit(Limit::NoZoneProof.into())),
        }
    }

    pub fn fastest(&mut self, board: &Board, mut decided: Decided) -> Result<Outcome> {
        if let Some(search) = self.alpha_beta.as_ref().filter(|search| search.is_fast() || has_exact_lines(self.game)) {
            return search.fastest(&position_of(search.game, board), &mut Known::of(decided.outcome));
        }
        while self.quicken(board, &mut decided)? {}
        Ok(decided.outcome)
    }

    /// Replaces the proof of a win by that of a faster one. Returns whether there is one.
    fn quicken(&mut self, board: &Board, decided: &mut Decided) -> Result<bool> {
        // The winner makes the last move, so a faster win is faster by two plies.
        let Some(plies) = decided.outcome.plies().filter(|&plies| plies > 2) else { return Ok(false) };
        match self.prove_again(board, decided, Some(plies - 2), false)? {
            false if has_exact_lines(self.game) && plies > 3 => {
                Err(Error::Limit(Limit::NoFastestByZones { known: decided.outcome.worded(false).into() }.into()))
            }
            is_faster => Ok(is_faster),
        }
    }

    /// One game with the board's result, in which no side throws it away.
    pub fn line(&mut self, board: &Board, result: Claim) -> Result<Vec<Move>> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        while !placing_moves(self.game, &board).is_empty() {
            let chosen: Option<Point> =
                self.decide(&board, Some(result))?.and_then(|decided| decided.next_move(&board));
            let played = chosen.map(|to| Move::Play { from: None, to, captures: 0 });
            board = played
                .and_then(|played| self.game.place(&board, played))
                .ok_or(Error::Limit(Limit::NoZoneProof.into()))?;
            line.extend(played);
        }
        Ok(line)
    }

    fn out_of_time(&self, known: &Known) -> Error {
        self.clock.error(known.in_words())
    }

    fn out_of_memory(&self) -> Error {
        let allowed = if self.alpha_beta.is_some() { self.memory / 3 * 4 } else { self.memory };
        too_large(Work::ThisGame, f64::INFINITY, allowed)
    }
}

fn empty_points(board: &Board) -> u32 {
    board.owners.iter().filter(|owner| owner.is_none()).count() as u32
}

fn has_exact_lines(game: &Definition) -> bool {
    game.lines.iter().flatten().any(|line| !line.beside.is_empty())
}

fn position_of(game: &Game, board: &Board) -> Position {
    let held = |side: Side| {
        (0..board.owners.len()).filter(|&point| board.owners[point] == Some(side)).map(|point| 1 << point).sum()
    };
    let (start, pieces): (_, [u64; 2]) = (game.rules.start, Side::BOTH.map(held));
    let hand = [0, 1].map(|side| start.hand[side] - (pieces[side] ^ start.pieces[side]).count_ones() as u8);
    Position { pieces, hand, turn: board.turn, ply: 0 }
}
