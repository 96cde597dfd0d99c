//! From a definition back to text: one wording for each game, and one game for each wording.

use crate::{Definition, Line, Pattern, Placing, Point, Points, Side, points_of};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, vec, vec::Vec};

type Track = Vec<Point>;

impl Definition {
    /// A rules file for this game, with defaults spelled out and no name or comments.
    pub fn canonical_text(&self) -> String {
        let board = self.rows(&self.start.owners).into_iter().map(|row| format!("board {row}"));
        board.chain(self.directives(8)).map(|line| line + "\n").collect()
    }

    /// Every directive but `board`, with at most so many tracks in a row.
    pub fn directives(&self, per_row: usize) -> Vec<String> {
        #[rustfmt::skip]
        let Definition {
            points, start, hands, supports, patterns, captures, lines,
            placing, on_line, blocked, first_slide, only, lose_below, fly_at,
        } = self;
        let in_rows = |head: &str, names: Vec<String>| -> Vec<String> {
            names.chunks(per_row).map(|row| format!("{head} {}", row.join(" "))).collect()
        };
        let listing = |head: &str, tracks: &BTreeSet<Track>, joint: &str| {
            in_rows(head, tracks.iter().map(|track| self.track_name(track, joint)).collect())
        };
        let mut rows: Vec<_> = Side::BOTH.map(|side| format!("hand {side:?} {}", hands[side as usize])).into();
        rows.push(format!("turn {:?}", start.turn));
        rows.extend((*placing == Placing::Optional).then(|| "placing optional".into()));
        rows.extend(listing("drop", &drop_tracks(supports), ">"));
        for (side, own, all) in shared_then_own(patterns.each_ref().map(|own| step_tracks(own, true))) {
            if !own.is_empty() && all == points.len() * (points.len() - 1) / 2 {
                rows.push(format!("slide{side} anywhere"));
            } else {
                rows.extend(listing(&format!("slide{side}"), &own, "-"));
            }
        }
        for (side, own, _) in shared_then_own(patterns.each_ref().map(|own| step_tracks(own, false))) {
            rows.extend(listing(&format!("slide{side}"), &own, ">"));
        }
        for (directive, patterns) in [("move", patterns), ("capture", captures)] {
            let shaped = patterns.each_ref().map(|own| own.iter().filter(|one| !one.is_plain()).map(spelled).collect());
            for (side, own, _) in shared_then_own(shaped) {
                for (marks, tracks) in grouped(own) {
                    rows.extend(listing(&format!("{directive}{side} {marks}"), &tracks, ">"));
                }
            }
        }
        let kind = |line: &Line| (if line.beside.is_empty() { "" } else { " exactly" }, line.points.len());
        for (side, own, _) in shared_then_own(lines.clone()) {
            for ((exactly, length), alike) in grouped(own.iter().map(|line| (kind(line), line))) {
                let names = alike.into_iter().map(|line| self.line_track(line)).collect();
                rows.extend(in_rows(&format!("line{side}{exactly} {length}"), names));
            }
        }
        rows.extend(by_side("on-line", on_line).into_iter().chain(by_side("blocked", blocked)));
        rows.extend(first_slide.map(|side| format!("first-slide {side:?}")));
        for (ply, moves) in only {
            let names: Vec<String> = moves.iter().map(|&allowed| self.move_name(allowed)).collect();
            rows.push(format!("only {ply} {}", names.join(" ")));
        }
        rows.extend(by_side("lose-below", lose_below).into_iter().chain(by_side("fly-at", fly_at)));
        rows
    }

    /// As in `(a1)-b1-c1-(d1)`, where the points beside the line are in brackets.
    fn line_track(&self, line: &Line) -> String {
        let mut beside = line.beside.iter().map(|&point| format!("({})", self.point_name(point)));
        let parts = beside.next().into_iter().chain([self.track_name(&line.points, "-")]).chain(beside);
        parts.collect::<Vec<_>>().join("-")
    }
}

/// One row if the sides agree, and else one for each.
fn by_side(directive: &str, values: &[impl core::fmt::Debug; 2]) -> Vec<String> {
    match values.each_ref().map(|value| format!("{value:?}").to_lowercase()) {
        [x, o] if x == o => vec![format!("{directive} {x}")],
        [x, o] => vec![format!("{directive} X {x}"), format!("{directive} O {o}")],
    }
}

/// What both sides have, what only X has and what only O has; each with how many that makes in all.
fn shared_then_own<T: Ord + Clone>([x, o]: [BTreeSet<T>; 2]) -> [(&'static str, BTreeSet<T>, usize); 3] {
    [("", &x & &o, x.intersection(&o).count()), (" X", &x - &o, x.len()), (" O", &o - &x, o.len())]
}

fn grouped<K: Ord, T: Ord>(items: impl IntoIterator<Item = (K, T)>) -> BTreeMap<K, BTreeSet<T>> {
    let mut groups: BTreeMap<K, BTreeSet<T>> = BTreeMap::new();
    for (key, item) in items {
        groups.entry(key).or_default().insert(item);
    }
    groups
}

/// The steps that go both ways, lower point first; or else those that do not.
fn step_tracks(patterns: &BTreeSet<Pattern>, both_ways: bool) -> BTreeSet<Track> {
    let steps = patterns.iter().filter(|one| one.is_plain()).filter_map(|step| Some((step.from?, step.to)));
    let goes_back = |from: Point, to: Point| patterns.contains(&Pattern::plain(Some(to), from));
    let wanted = steps.filter(|&(from, to)| goes_back(from, to) == both_ways && (from < to || !both_ways));
    wanted.map(|(from, to)| vec![from, to]).collect()
}

/// Whole stacks, if every point that needs others rests on one that needs just the rest. Otherwise pairs.
fn drop_tracks(supports: &BTreeMap<Point, Points>) -> BTreeSet<Track> {
    let needs = |point: Point| supports.get(&point).copied().unwrap_or(0);
    let next = |&point: &Point| points_of(needs(point)).find(|&low| needs(low) | 1 << low == needs(point));
    if supports.keys().any(|point| next(point).is_none()) {
        return supports.keys().flat_map(|&point| points_of(needs(point)).map(move |low| vec![point, low])).collect();
    }
    let tops = supports.keys().filter(|&&point| supports.keys().all(|other| next(other) != Some(point)));
    tops.map(|&top| core::iter::successors(Some(top), next).collect()).collect()
}

/// `BEFORE AFTER`, and the track. The points rise or fall: so that a move goes forward, or a capture sorts first.
fn spelled(pattern: &Pattern) -> (String, Track) {
    let &Pattern { from, to, own, enemy, occupied, empty, takes } = pattern;
    let marks = |track: Track| {
        let mark = |&point: &Point| {
            let is_in = |set: Points| set >> point & 1 == 1;
            let before = [(own, 'A'), (enemy, 'B'), (empty, '.')].iter().find(|m| is_in(m.0)).map_or('*', |m| m.1);
            match from {
                Some(_) if point == to => (before, 'A'),
                _ if from == Some(point) || is_in(takes) => (before, '.'),
                _ => (before, before),
            }
        };
        let (before, after): (String, String) = track.iter().map(mark).unzip();
        (format!("{before} {after}"), track)
    };
    let rising: Track = points_of(own | enemy | occupied | empty).collect();
    let (falling, rising) = (marks(rising.iter().rev().copied().collect()), marks(rising));
    match from {
        Some(from) if from < to => rising,
        Some(_) => falling,
        None => rising.min(falling),
    }
}
