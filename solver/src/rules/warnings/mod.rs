//! Rules that are valid, but probably not what their author meant.

mod bounds;

use super::edit::split;
use super::{Blocked, Move, Points, Rules, RulesFile, Side, Source, points_of};
use crate::messages::{Oddity, Warning};
use bounds::{can_capture, can_move, pieces, reach};
use sanzi_check::internal::Placing;

/// Each costs a parse of its own, and a file with more was not typed by hand.
const MOST_DIRECTIVES_TRIED: usize = 64;

type Slip = fn(&Rules, Side) -> Option<Oddity>;

impl Source {
    /// Each says what is odd, and what would mend it.
    pub fn warnings(&self) -> Vec<Warning> {
        // A larger game is a placing game, which leaves no room for the other slips.
        let Ok(rules) = &self.small_rules() else { return self.fitting_nowhere() };
        // All else would follow from this one.
        let empty_handed = for_each_side(rules, no_pieces);
        if !empty_handed.is_empty() {
            return empty_handed;
        }
        let slips: [Slip; 6] = [no_line, no_later_move, idle_placing, idle_capture, idle_lose_below, idle_fly_at];
        let mut warnings = self.fitting_nowhere();
        warnings.extend(slips.into_iter().flat_map(|slip| for_each_side(rules, slip)));
        warnings.extend(blocked_start(rules).into_iter().chain(self.position_warnings()));
        warnings
    }

    /// Those that a typed position may earn.
    pub fn position_warnings(&self) -> Vec<Warning> {
        self.floating_piece().into_iter().chain(self.short_hands.clone()).collect()
    }

    /// A piece that no play could have put where it starts.
    fn floating_piece(&self) -> Option<Warning> {
        let rules = &self.small_rules().ok()?;
        let stays_put = Side::BOTH.into_iter().all(|side| !can_move(rules, side) && !can_capture(rules, side));
        let (pieces, supports) = (rules.start.pieces[0] | rules.start.pieces[1], rules.supports());
        let point = points_of(pieces).find(|&point| stays_put && supports[point] & !pieces != 0)?;
        Some(Warning::FloatingPiece { point: rules.point_name(point) })
    }

    /// The directives that are too long for `rows`, `up` and their like. The parser refuses written tracks that are.
    fn fitting_nowhere(&self) -> Vec<Warning> {
        let rows = self.rules.rows(&vec![None; self.rules.points.len()]);
        let bare: String =
            rows.iter().map(|row| format!("board {row}\n")).chain(["hand 255\nblocked draws\n".into()]).collect();
        let meaning = |text: &str| RulesFile::parse(text).ok().map(|rules| rules.canonical_text());
        let (nothing, lines) = (meaning(&bare), (1..).zip(self.text.lines().map(split)));
        let tried = lines.filter(|(_, (directive, _))| ["line", "slide", "move", "capture"].contains(&&directive[..]));
        let tried = tried.take(MOST_DIRECTIVES_TRIED).map(|(number, (directive, rest))| {
            (number, format!("{directive} {}", rest.split_whitespace().collect::<Vec<_>>().join(" ")))
        });
        let idle = tried.filter(|(_, rule)| meaning(&format!("{bare}{rule}")) == nothing);
        idle.map(|(line, rule)| Warning::FitsNowhere { line, rule }).collect()
    }
}

fn for_each_side(rules: &Rules, slip: Slip) -> Vec<Warning> {
    match Side::BOTH.map(|side| slip(rules, side)) {
        [Some(x), Some(o)] if x == o => vec![Warning::OfEachSide { oddity: x }],
        slips => Side::BOTH
            .into_iter()
            .zip(slips)
            .filter_map(|(side, slip)| Some(Warning::OfOneSide { side, oddity: slip? }))
            .collect(),
    }
}

fn no_pieces(rules: &Rules, side: Side) -> Option<Oddity> {
    // A puzzle for one player has an opponent who only passes.
    let is_meant = rules.blocked[side as usize] == Blocked::Passes && pieces(rules, side.other()) > 0;
    (pieces(rules, side) == 0 && !is_meant).then_some(Oddity::NoPieces)
}

fn no_line(rules: &Rules, side: Side) -> Option<Oddity> {
    let (lines, reach) = (&rules.lines[side as usize], reach(rules, side));
    let mut short_enough = lines.iter().filter(|line| line.count_ones() <= pieces(rules, side)).peekable();
    match short_enough.peek() {
        _ if pieces(rules, side) == 0 => None,
        None if !lines.is_empty() => Some(Oddity::TooFewPieces),
        None if rules.lines[side.other() as usize].is_empty() && !can_be_won_without_lines(rules) => {
            Some(Oddity::NoWayToWin)
        }
        None => None,
        Some(_) => short_enough.all(|line| line & !reach != 0).then_some(Oddity::LinesOutOfReach),
    }
}

fn can_be_won_without_lines(rules: &Rules) -> bool {
    rules.lose_below != [0, 0] || rules.blocked.iter().any(|&end| end == Blocked::Loses || end == Blocked::Wins)
}

fn no_later_move(rules: &Rules, side: Side) -> Option<Oddity> {
    let [mine, theirs] = [side, side.other()].map(|side| u32::from(rules.start.hand[side as usize]));
    let placed = mine + theirs.min(mine + u32::from(rules.start.turn != side));
    let is_room_left = placed < (rules.all_points() & !rules.start.pieces[0] & !rules.start.pieces[1]).count_ones();
    match mine {
        _ if can_move(rules, side) || pieces(rules, side) == 0 => None,
        0 => Some(Oddity::NothingToMove),
        _ => is_room_left.then_some(Oddity::NoLaterMove),
    }
}

fn idle_placing(rules: &Rules, side: Side) -> Option<Oddity> {
    let is_asked = rules.placing == Placing::Optional || rules.supports().iter().any(|&support| support != 0);
    (is_asked && rules.start.hand == [0, 0] && pieces(rules, side) > 0).then_some(Oddity::IdlePlacing)
}

fn idle_capture(rules: &Rules, side: Side) -> Option<Oddity> {
    let needs = |own: Points, enemy: Points| {
        own.count_ones() <= pieces(rules, side) && enemy.count_ones() <= pieces(rules, side.other())
    };
    let captures = &rules.captures[side as usize];
    (!captures.is_empty() && pieces(rules, side) > 0 && !captures.iter().any(|one| needs(one.own, one.enemy)))
        .then_some(Oddity::IdleCapture)
}

fn idle_lose_below(rules: &Rules, side: Side) -> Option<Oddity> {
    (rules.lose_below[side as usize] > 0 && !can_capture(rules, side.other())).then_some(Oddity::IdleLoseBelow)
}

fn idle_fly_at(rules: &Rules, side: Side) -> Option<Oddity> {
    let fly_at = rules.fly_at[side as usize].into();
    (fly_at > 0 && pieces(rules, side) > fly_at && !can_capture(rules, side.other())).then_some(Oddity::IdleFlyAt)
}

fn blocked_start(rules: &Rules) -> Option<Warning> {
    let (turn, moves) = (rules.start.turn, rules.moves(&rules.start));
    let by_only = rules.only.contains_key(&1);
    let oddity = match moves[..] {
        [] if by_only => Oddity::OverByOnly,
        [] => Oddity::OverAtOnce,
        [Move::Pass] if pieces(rules, turn) > 0 && by_only => Oddity::PassesByOnly,
        [Move::Pass] if pieces(rules, turn) > 0 => Oddity::PassesAtOnce,
        _ => return None,
    };
    Some(Warning::OfOneSide { side: turn, oddity })
}
