//! A move as a player types it, and why it is not legal.

use crate::messages::RecordFault;
use crate::records::{FirstColumn, Notation, Written, folded, name_of};
use crate::rules::{Definition, Move, OnLine, Placing, Point, Position, Rules};
use crate::views::words::Language::English;
use crate::views::{Referee, State, has_captures};
use sanzi_check::internal::point_named;

const NO_MOVE: &str = "That is neither a move nor a command";
const NO_CAPTURES: &str = "No piece is ever taken in this game";

/// Takes a move as a record may have it, and `a1 a2` for `a1-a2` too.
pub fn read_move(rules: &Referee, position: &State, typed: &str, first_column: FirstColumn) -> Result<Move, String> {
    let (written, legal) = (one_move(rules, typed, first_column)?, rules.moves(position));
    let choices = |written: &Written| {
        let names: Vec<String> = written.fitting(rules, &legal).into_iter().map(|one| rules.move_name(one)).collect();
        English.list(&names, "or")
    };
    let (from, to, captures) = match (&written.fitting(rules, &legal)[..], &written) {
        (&[played], _) => return Ok(played),
        ([], Written::Pass) => return Err("You may not pass while you can move".into()),
        ([], Written::Column(_)) => return Err(format!("No piece can be dropped into column {typed}")),
        ([], Written::Play { from, to, captures }) => (*from, *to, captures),
        (_, Written::Column(_)) => {
            return Err(format!("That column has several moves, so say which: {}", choices(&written)));
        }
        _ if rules.on_line[position.turn as usize] == OnLine::Captures => {
            return Err(format!("That makes a line, so say which piece you take: {}", choices(&written)));
        }
        _ => return Err(format!("That can capture in several ways, so say which: {}", choices(&written))),
    };
    let point = |name: String| point_named(rules, &name).ok_or(format!("The board has no point {name}"));
    let (start, end) = (from.map(name_of).map(point).transpose()?, point(name_of(to))?);
    let wanted: Vec<String> = captures.iter().copied().map(name_of).collect();
    wanted.iter().try_for_each(|name| point(name.clone()).map(drop))?;
    let bare = Written::Play { from, to, captures: Vec::new() };
    Err(match (&bare.fitting(rules, &legal)[..], rules.general()) {
        ([], Some(general)) => obstacle(general, &position.position(), start, end),
        (_, None) if from.is_some() => "Pieces do not move in this game, so name one point to place a piece on".into(),
        ([], None) => format!("There is already a piece on {}", name_of(to)),
        _ if !has_captures(rules) => NO_CAPTURES.into(),
        ([Move::Play { captures: 0, .. }], _) => "That move takes no piece".into(),
        _ => format!("You may not take {}, so choose {}", English.list(&wanted, "and"), choices(&bare)),
    })
}

fn one_move(rules: &Definition, typed: &str, first_column: FirstColumn) -> Result<Written, String> {
    let mut word = folded(typed).split_whitespace().collect::<Vec<_>>().join("-");
    for (spaced, joined) in [("---", "-"), ("--", "-"), ("-x-", "x")] {
        word = word.replace(spaced, joined);
    }
    let notation = Notation::new(rules, first_column);
    // After a space, `x` begins a capture unless it is a column.
    let moves = notation.read(&word).or_else(|_| notation.read(&word.replace("-x", "x")));
    let moves = moves.map_err(|error| match error.reason().find::<RecordFault>().map(ToString::to_string) {
        Some(cause) => format!("{}{}", cause[..1].to_uppercase(), &cause[1..]),
        None => NO_MOVE.into(),
    })?;
    match &moves[..] {
        [one] => Ok(one.clone()),
        [from, to] => from.joined(to).ok_or(NO_MOVE.into()),
        _ => Err(NO_MOVE.into()),
    }
}

/// Why no legal move goes this way.
fn obstacle(rules: &Rules, position: &Position, from: Option<Point>, to: Point) -> String {
    let side = position.turn as usize;
    let (mine, theirs, target) = (position.pieces[side], position.pieces[1 - side], rules.point_name(to));
    let flies = position.hand[side] == 0 && mine.count_ones() <= rules.fly_at[side].into();
    let patterns: Vec<_> = rules.patterns[side].iter().filter(|one| (one.from, one.to) == (from, to)).collect();
    let is_empty = (mine | theirs) >> to & 1 == 0;
    match from.map(|from| (from, rules.point_name(from))) {
        Some(_) if position.hand[side] > 0 && rules.placing == Placing::First => {
            "You still have a piece in hand, so name one point to place it on".into()
        }
        None if position.hand[side] == 0 => "You have no piece in hand, so name two points: from and to".into(),
        Some((from, start)) if mine >> from & 1 == 0 => format!("You have no piece on {start}"),
        _ if is_empty && (flies || from.is_none() && rules.supports()[to] & !(mine | theirs) == 0)
            || patterns.iter().any(|pattern| pattern.fits(mine, theirs)) =>
        {
            format!("At ply {} the rules allow only certain moves", u32::from(position.ply) + 1)
        }
        _ if !is_empty && patterns.iter().all(|one| one.enemy & theirs & 1 << to == 0) => {
            format!("There is already a piece on {target}")
        }
        None => format!("A piece on {target} would have nothing to rest on"),
        Some((from, start)) if patterns.is_empty() && rules.steps(position.turn)[to] >> from & 1 == 1 => {
            format!("That step goes only from {target} to {start}")
        }
        Some((_, start)) if patterns.is_empty() => format!("No step leads from {start} to {target}"),
        Some((_, start)) => format!("The board does not fit the picture of a move from {start} to {target}"),
    }
}
