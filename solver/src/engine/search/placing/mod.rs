//! The tree of a game in which pieces are only placed and the first line wins, on sets of points.

mod columns;
mod lanes;
mod lines;
mod order;
mod parity;
mod settle;

use super::alpha_beta;
use super::clock::OutOfTime;
use super::worker::Worker;
use super::{BIT, Kind, Method, NEVER, bits};
use crate::engine::Cpu;
use crate::rules::{Blocked, Game, OnLine, Points, Position, Side, points_of};
use columns::Columns;
use lines::Lines;
use sanzi_check::internal::Definition;

/// A position as its side to move sees it.
#[derive(Clone, Copy)]
struct Node {
    mine: Points,
    theirs: Points,
    my_threats: Points,
    their_threats: Points,
    turn: Side,
    /// Whether the side to move is the attacker.
    attacks: bool,
}

struct Placing<'a, const K: usize> {
    game: &'a Game,
    cpu: Cpu,
    lines: [Lines<K>; 2],
    columns: Columns,
    lines_through: [i32; 64],
    empty_at_root: u32,
}

/// The columns and the length of the lines. `None` unless the game is of this kind from the root on, with lines of one
/// length, from 3 to 6.
pub fn shape(game: &Game, root: &Position) -> Option<(Columns, u32)> {
    // `Columns` looks at the supports. With no pattern that moves a piece, `placing` means nothing.
    #[rustfmt::skip]
    let Definition {
        patterns, captures, on_line, blocked, first_slide, only: _, lose_below, fly_at,
        points: _, start: _, hands: _, supports: _, lines: _, placing: _,
    } = &**game.rules;
    let lines = &game.rules.lines;
    let is_plain = patterns.iter().chain(captures).all(|own| own.is_empty())
        && !game.rules.has_exact_lines()
        && (*on_line, *blocked) == ([OnLine::Wins; 2], [Blocked::Draws; 2])
        && (*first_slide, *lose_below, *fly_at) == (None, [0; 2], [0; 2])
        && root.ply == game.last_only;
    let mut lengths = lines.iter().flatten().map(|line| line.count_ones());
    let length = lengths.next().filter(|&first| lengths.all(|other| other == first))?;
    (is_plain && (3..=6).contains(&length)).then(|| Some((Columns::of(game, root)?, length)))?
}

pub fn method<'a>(game: &'a Game, root: &Position, cpu: Cpu) -> Option<Box<dyn Method + 'a>> {
    let (columns, length) = shape(game, root)?;
    Some(match length {
        3 => Box::new(Placing::<3>::new(game, root, cpu, columns)),
        4 => Box::new(Placing::<4>::new(game, root, cpu, columns)),
        5 => Box::new(Placing::<5>::new(game, root, cpu, columns)),
        _ => Box::new(Placing::<6>::new(game, root, cpu, columns)),
    })
}

/// How many plies the hands last.
pub fn plies_in_hand(position: &Position) -> u32 {
    let [mine, theirs] = [position.turn, position.turn.other()].map(|side| u32::from(position.hand[side as usize]));
    (2 * mine).min(2 * theirs + 1)
}

impl<'a, const K: usize> Placing<'a, K> {
    fn new(game: &'a Game, root: &Position, cpu: Cpu, columns: Columns) -> Self {
        let all = &game.rules.lines;
        let lines = all.each_ref().map(|lines| Lines::new(lines.iter().copied().collect()));
        let mut lines_through = [0; 64];
        lines
            .iter()
            .flat_map(|own| &own.list)
            .flat_map(|&line| points_of(line))
            .for_each(|point| lines_through[point] += 1);
        let empty_at_root = (game.board ^ root.pieces[0] ^ root.pieces[1]).count_ones();
        Placing { game, cpu, lines, columns, lines_through, empty_at_root }
    }

    #[inline(always)]
    fn empty(&self, node: &Node) -> Points {
        self.game.board ^ node.mine ^ node.theirs
    }

    #[inline(always)]
    fn node(&self, cpu: Cpu, &Position { pieces, turn, .. }: &Position, attacker: Side) -> Node {
        let (me, enemy) = (turn as usize, turn.other() as usize);
        let (mine, theirs, empty) = (pieces[me], pieces[enemy], self.game.board ^ pieces[0] ^ pieces[1]);
        let my_threats = self.lines[me].threats(cpu, mine, empty);
        let their_threats = self.lines[enemy].threats(cpu, theirs, empty);
        Node { mine, theirs, my_threats, their_threats, turn, attacks: turn == attacker }
    }

    #[inline(always)]
    fn play(&self, cpu: Cpu, node: &Node, point: Points) -> Node {
        let (theirs, my_threats) = (node.mine | point, node.their_threats & !point);
        let their_threats = self.lines[node.turn as usize].threats(cpu, theirs, self.empty(node) ^ point);
        Node { mine: node.theirs, theirs, my_threats, their_threats, turn: node.turn.other(), attacks: !node.attacks }
    }
}

impl<const K: usize> Method for Placing<'_, K> {
    fn distance(
        &self,
        worker: &mut Worker<'_>,
        position: &Position,
        attacker: Side,
        plies: u32,
    ) -> Result<u32, OutOfTime> {
        let empty = self.game.board ^ position.pieces[0] ^ position.pieces[1];
        let longest = plies_in_hand(position).min(empty.count_ones());
        let plies = plies.min(longest);
        let root = self.cpu.run(
            #[inline(always)]
            |cpu| {
                let node = self.node(cpu, position, attacker);
                let win_in = |plies, is_attackers| alpha_beta::Lead::Distance(if is_attackers { plies } else { NEVER });
                if self.lines[node.turn.other() as usize].any_within(cpu, node.theirs) {
                    win_in(0, !node.attacks)
                } else if node.my_threats & self.columns.playable(empty) != 0 {
                    win_in(1, node.attacks)
                } else {
                    self.settle(cpu, node, 0, plies, 0)
                }
            },
        );
        alpha_beta::distance(self, worker, root, plies)
            .map(|distance| if distance > longest { NEVER } else { distance })
    }

    fn breadth(&self, position: &Position) -> i32 {
        self.cpu.run(
            #[inline(always)]
            |cpu| {
                let node = self.node(cpu, position, position.turn);
                let empty = self.empty(&node);
                let playable = self.columns.playable(empty);
                let theirs = self.lines[node.turn.other() as usize].potential(cpu, node.theirs, empty) as i32;
                let mine = self.lines[node.turn as usize].potential(cpu, node.mine, empty) as i32;
                // Columns with a spare point keep the answers from pairing up.
                let spares = if self.columns.has_drops() { (playable & self.columns.upper).count_ones() } else { 0 };
                bits(self.safe_moves(&node, playable).count_ones()) + BIT / 8 * spares as i32 + 2 * (mine - theirs)
            },
        )
    }

    fn kind(&self) -> Kind {
        if self.columns.has_drops() { Kind::Dropping } else { Kind::FreePlacing }
    }
}
