//! A move as a player types it, and why it is not legal.

use crate::rules::{Definition, Move, OnLine, Point, Points, Position, Rules, points_of};
use crate::views::referee::placement;
use crate::views::rulebook::has_captures;
use crate::views::words::Language::English;
use crate::views::{Referee, State};
use sanzi_check::internal::Placing;

const NO_CAPTURES: &str = "No piece is ever taken in this game";

/// Takes `a1-a2`, `a1a2` and `a1 a2` alike, in lower case. Captures may be left out if they are no choice.
pub fn read_move(rules: &Referee, position: &State, typed: &str) -> Result<Move, String> {
    let legal = rules.moves(position);
    if typed == "pass" {
        return legal.into_iter().find(|&one| one == Move::Pass).ok_or("You may not pass while you can move".into());
    }
    let (from, to, captures) = match dropped(rules, position, typed) {
        Some(to) => (None, to, Vec::new()),
        None => parts(rules, typed)?,
    };
    let Some(general) = rules.general() else {
        return match (from, &captures[..]) {
            (Some(_), _) => Err("Pieces do not move in this game, so name one point to place a piece on".into()),
            (_, [_, ..]) => Err(NO_CAPTURES.into()),
            _ if position.owners[to].is_some() => Err(format!("There is already a piece on {}", rules.point_name(to))),
            _ => Ok(placement(to)),
        };
    };
    let captures: Points = captures.iter().fold(0, |set, point| set | 1 << point);
    let taken = |one: Move| match one {
        Move::Play { from: start, to: end, captures } if (start, end) == (from, to) => Some(captures),
        _ => None,
    };
    let alike: Vec<Points> = legal.into_iter().filter_map(taken).collect();
    let fitting: Vec<Points> = alike.iter().copied().filter(|all| captures & !all == 0).collect();
    let names: Vec<String> = alike.iter().map(|&captures| rules.move_name(Move::Play { from, to, captures })).collect();
    let choices = English.list(&names, "or");
    match fitting[..] {
        _ if alike.contains(&captures) => Ok(Move::Play { from, to, captures }),
        [captures] => Ok(Move::Play { from, to, captures }),
        _ if alike.is_empty() => Err(obstacle(general, &position.position(), from, to)),
        [] if !has_captures(rules) => Err(NO_CAPTURES.into()),
        [] if alike == [0] => Err("That move takes no piece".into()),
        [] => {
            let wanted: Vec<String> = points_of(captures).map(|point| rules.point_name(point)).collect();
            Err(format!("You may not take {}, so choose {choices}", English.list(&wanted, "and")))
        }
        _ if rules.on_line[position.turn as usize] == OnLine::Captures => {
            Err(format!("That makes a line, so say which piece you take: {choices}"))
        }
        _ => Err(format!("That can capture in several ways, so say which: {choices}")),
    }
}

/// In a game with drops, the one point on which a piece can be placed in the column that has this letter.
pub fn dropped(rules: &Referee, position: &State, letter: &str) -> Option<Point> {
    let is_named = |to: Point| rules.point_name(to).trim_end_matches(|c: char| c.is_ascii_digit()) == letter;
    let placed = |one: Move| if let Move::Play { from: None, to, .. } = one { Some(to) } else { None };
    let mut points = rules.moves(position).into_iter().filter_map(placed).filter(|&to| is_named(to));
    points.next().filter(|&first| !rules.supports.is_empty() && points.all(|other| other == first))
}

/// The points from which and to which a piece goes, and those that it captures.
fn parts(rules: &Definition, typed: &str) -> Result<(Option<Point>, Point, Vec<Point>), String> {
    let no_move = || "That is neither a move nor a command".to_string();
    let compact = typed.replace(|c: char| c == '-' || c.is_whitespace(), "");
    let (mut rest, mut points, mut captures) = (compact.as_str(), Vec::new(), Vec::new());
    while !rest.is_empty() {
        // An `x` before a digit is a column.
        let taken = rest.strip_prefix('x').filter(|after| after.starts_with(|c: char| c.is_ascii_lowercase()));
        let word = taken.unwrap_or(rest);
        let row = word.strip_prefix(|c: char| c.is_ascii_lowercase()).ok_or_else(no_move)?;
        rest = row.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &word[..word.len() - rest.len()];
        if !(2..=3).contains(&name.len()) || taken.is_none() && !captures.is_empty() {
            return Err(no_move());
        }
        let point = (0..rules.points.len()).find(|&point| rules.point_name(point) == name);
        let list = if taken.is_some() { &mut captures } else { &mut points };
        list.push(point.ok_or(format!("The board has no point {name}"))?);
    }
    match points[..] {
        [to] => Ok((None, to, captures)),
        [from, to] => Ok((Some(from), to, captures)),
        _ => Err(no_move()),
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
