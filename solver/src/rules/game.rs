//! The solver's own move generator. It shares no logic with the checker's, so a slip in either shows as a
//! rejected certificate.

use super::{
    Blocked, Definition, Group, Move, OnLine, Outcome, Pattern, Placing, Point, Points, Position, Rules, Side,
    points_of, symmetry,
};

pub struct Game {
    pub rules: Rules,
    pub symmetries: Group,
    pub board: Points,
    /// The last ply that `only` names, or 0.
    pub last_only: u8,
    /// For each side and point, where a slide leads.
    pub steps: [Vec<Points>; 2],
    /// For each point, those that must be occupied before a piece is placed on it. Empty without `drop`.
    pub supports: Vec<Points>,
    /// For each side and point, the `move` patterns that start there.
    pub shapes: [Vec<Vec<Pattern>>; 2],
    /// For each side and point, the `capture` patterns of a piece played there.
    pub captures: [Vec<Vec<Pattern>>; 2],
    has_patterns: bool,
    lines: [Vec<Points>; 2],
    /// Each line and the points beside it. Empty unless the rules have `line exactly`.
    exact_lines: [Vec<(Points, Points)>; 2],
    /// For each side and point, the other points of each line through it.
    line_rests: [Vec<Vec<Points>>; 2],
    /// By plies played: where a piece may go from each point and, in the last entry, from the hand.
    allowed: Vec<Option<Vec<Points>>>,
}

impl Game {
    pub fn new(rules: &Rules) -> Game {
        // The fields that are left out are read as they are, in `winner` and `expand`.
        #[rustfmt::skip]
        let Definition {
            points, patterns, captures, only,
            start: _, hands: _, supports: _, lines: _, placing: _, on_line: _, blocked: _, first_slide: _, lose_below: _, fly_at: _,
        } = &***rules;
        let count = points.len();
        let lines = rules.lines.each_ref().map(|lines| lines.iter().copied().collect::<Vec<_>>());
        let line_rests = lines.each_ref().map(|lines| {
            let rests = |bit: Points| lines.iter().filter(|&line| line & bit != 0).map(|line| line ^ bit).collect();
            (0..count).map(|point| rests(1 << point)).collect()
        });
        let last_only = only.keys().copied().max().unwrap_or(0);
        let mut allowed = vec![None; usize::from(last_only) + 1];
        for (&ply, moves) in only {
            let targets = allowed[usize::from(ply) - 1].insert(vec![0; count + 1]);
            for &listed in moves {
                if let Move::Play { from, to, .. } = listed {
                    targets[from.unwrap_or(count)] |= 1 << to;
                }
            }
        }
        let mut steps = [vec![0; count], vec![0; count]];
        let mut shapes = [vec![Vec::new(); count], vec![Vec::new(); count]];
        let mut captures_at = shapes.clone();
        for side in 0..2 {
            for (from, pattern) in patterns[side].iter().filter_map(|pattern| Some((pattern.from?, pattern))) {
                if pattern.is_plain() {
                    steps[side][from] |= 1 << pattern.to
                } else {
                    shapes[side][from].push(*pattern)
                }
            }
            captures[side].iter().for_each(|capture| captures_at[side][capture.to].push(*capture));
        }
        let supports = if rules.supports.is_empty() { Vec::new() } else { rules.supports() };
        let is_exact = rules.has_exact_lines();
        let exact_lines = rules.definition().lines.each_ref().map(|own| {
            let set = |points: &[Point]| points.iter().map(|point| 1 << point).sum();
            own.iter().filter(|_| is_exact).map(|line| (set(&line.points), set(&line.beside))).collect()
        });
        Game {
            rules: rules.clone(),
            symmetries: Group::new(symmetry::find(rules)),
            board: (0..count).map(|point| 1 << point).sum(),
            last_only,
            steps,
            supports,
            has_patterns: shapes.iter().chain(&captures_at).flatten().any(|list| !list.is_empty()),
            shapes,
            captures: captures_at,
            lines,
            exact_lines,
            line_rests,
            allowed,
        }
    }

    /// Those of a side's pieces that stand in a full line.
    #[inline]
    pub fn lined(&self, side: Side, pieces: Points) -> Points {
        self.lines[side as usize].iter().fold(0, |union, &line| union | if line & !pieces == 0 { line } else { 0 })
    }

    /// The points on which one more piece would complete a line with these.
    pub fn closers(&self, side: Side, pieces: Points) -> Points {
        let missing = self.lines[side as usize].iter().map(|line| line & !pieces);
        missing.filter(|points| points.is_power_of_two()).fold(0, |union, point| union | point)
    }

    /// The pieces that may be captured from a side.
    #[inline]
    pub fn prey(&self, side: Side, pieces: Points) -> Points {
        match pieces & !self.lined(side, pieces) {
            0 => pieces,
            loose => loose,
        }
    }

    /// Where `only` lets a piece go after this many plies, from a point or from the hand.
    #[inline]
    pub fn allowed(&self, ply: u8, from: Option<Point>) -> Points {
        self.allowed[usize::from(ply)].as_ref().map_or(self.board, |to| to[from.unwrap_or(to.len() - 1)])
    }

    /// The empty points on which `drop` lets a piece be placed.
    #[inline]
    pub fn landings(&self, occupied: Points) -> Points {
        let floating =
            (0..).zip(&self.supports).fold(0, |all, (p, below)| all | u64::from(below & !occupied != 0) << p);
        self.board & !occupied & !floating
    }

    /// Whether a piece beside it spoils every full line of a side.
    fn has_only_overlines(&self, side: Side, pieces: Points) -> bool {
        let lines = &self.exact_lines[side as usize];
        !lines.is_empty() && lines.iter().all(|&(line, beside)| line & !pieces | beside & pieces != 0)
    }

    /// Who has won by `lose-below`, or else by a line.
    #[inline]
    fn winner(&self, position: &Position) -> Option<Side> {
        let Definition { lose_below, on_line, .. } = &**self.rules;
        let is_short = |&side: &Side| strength(position, side) < u32::from(lose_below[side as usize]);
        let by_line = |side: Side| match on_line[side as usize] {
            OnLine::Captures => None,
            _ if self.lined(side, position.pieces[side as usize]) == 0 => None,
            _ if self.has_only_overlines(side, position.pieces[side as usize]) => None,
            OnLine::Wins => Some(side),
            OnLine::Loses => Some(side.other()),
        };
        Side::BOTH.into_iter().find(is_short).map(Side::other).or_else(|| Side::BOTH.into_iter().find_map(by_line))
    }

    /// Calls `visit` once with each legal move and the position after it. Returns the outcome if there is no move.
    #[inline]
    pub fn expand(&self, position: &Position, mut visit: impl FnMut(Move, Position)) -> Option<Outcome> {
        if let Some(winner) = self.winner(position) {
            return Some(Outcome::Win { winner, plies: 0 });
        }
        let (mover, opponent) = (position.turn as usize, position.turn.other() as usize);
        let (mine, theirs) = (position.pieces[mover], position.pieces[opponent]);
        let empty = self.board ^ mine ^ theirs;
        let ply = position.ply.saturating_add(1).min(self.last_only);
        let moved = Position { turn: position.turn.other(), ply, ..*position };
        let captures_by_line = self.rules.on_line[mover] == OnLine::Captures && theirs != 0;
        let mut is_blocked = true;
        let mut move_to = |after: &Position, from: Option<Point>, targets: Points| {
            let rest = from.map_or(mine, |from| mine ^ 1 << from);
            let mut emit = |to: Point, captures: Points| {
                let mut next = *after;
                (next.pieces[mover], next.pieces[opponent]) = (rest | 1 << to, theirs ^ captures);
                is_blocked = false;
                visit(Move::Play { from, to, captures }, next);
            };
            let mut arrive = |to: Point, captures: Points| {
                if captures_by_line && self.line_rests[mover][to].iter().any(|line| line & !rest == 0) {
                    points_of(self.prey(position.turn.other(), theirs)).for_each(|taken| emit(to, 1 << taken));
                } else {
                    emit(to, captures);
                }
            };
            let allowed = self.allowed(position.ply, from);
            if self.has_patterns {
                let ends = self.patterned_ends(position, from, targets).into_iter();
                ends.filter(|&(to, _)| allowed >> to & 1 == 1).for_each(|(to, captures)| arrive(to, captures));
            } else {
                points_of(targets & allowed).for_each(|to| arrive(to, 0));
            }
        };
        let in_hand = position.hand[mover];
        if in_hand > 0 {
            let mut placed = moved;
            placed.hand[mover] -= 1;
            if let (Some(side), [0, 0]) = (self.rules.first_slide, placed.hand) {
                placed.turn = side;
            }
            move_to(&placed, None, self.landings(mine | theirs));
        }
        if in_hand == 0 || self.rules.placing == Placing::Optional {
            let flies = in_hand == 0 && mine.count_ones() <= u32::from(self.rules.fly_at[mover]);
            for from in points_of(mine) {
                move_to(&moved, Some(from), if flies { empty } else { self.steps[mover][from] & empty });
            }
        }
        match self.rules.blocked[mover] {
            _ if !is_blocked => None,
            Blocked::Loses => Some(Outcome::Win { winner: position.turn.other(), plies: 0 }),
            Blocked::Wins => Some(Outcome::Win { winner: position.turn, plies: 0 }),
            Blocked::Draws => Some(Outcome::Draw),
            Blocked::Passes => {
                visit(Move::Pass, moved);
                None
            }
        }
    }

    /// Where a piece may go, plainly to `targets` or by a pattern, with all that patterns then capture. In order.
    fn patterned_ends(&self, position: &Position, from: Option<Point>, targets: Points) -> Vec<(Point, Points)> {
        let mover = position.turn as usize;
        let (mine, theirs) = (position.pieces[mover], position.pieces[1 - mover]);
        let shapes = from.map_or(&[][..], |from| &self.shapes[mover][from]);
        let shaped = shapes.iter().filter(|shape| looks_like(shape, mine, theirs)).map(|shape| (shape.to, shape.takes));
        let with_captures = |(to, takes): (Point, Points)| {
            let (mine, theirs) = (from.map_or(mine, |from| mine ^ 1 << from) | 1 << to, theirs ^ takes);
            let fitting = self.captures[mover][to].iter().filter(|capture| looks_like(capture, mine, theirs));
            (to, fitting.fold(takes, |all, capture| all | capture.takes))
        };
        let mut ends: Vec<_> = points_of(targets).map(|to| (to, 0)).chain(shaped).map(with_captures).collect();
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    /// Each legal move with the position after it, in the checker's order; none if the game is over.
    pub fn successors(&self, position: &Position) -> Vec<(Move, Position)> {
        let mut successors = Vec::new();
        self.expand(position, |played, next| successors.push((played, next)));
        successors
    }
}

/// A side's pieces, on the board and in hand.
#[inline(always)]
pub fn strength(position: &Position, side: Side) -> u32 {
    position.pieces[side as usize].count_ones() + u32::from(position.hand[side as usize])
}

#[inline]
fn looks_like(pattern: &Pattern, mine: Points, theirs: Points) -> bool {
    let has = |pieces: Points, wanted: Points| pieces & wanted == wanted;
    has(mine, pattern.own)
        && has(theirs, pattern.enemy)
        && has(mine | theirs, pattern.occupied)
        && has(!(mine | theirs), pattern.empty)
}
