//! What the model of format 2 sees of a move.

use super::coder::Feature;
use super::{Game, Play, Position, Side, Symmetry};

/// The number that stands for no point.
pub const NOWHERE: usize = 64;

fn set(points: impl IntoIterator<Item = usize>) -> u64 {
    points.into_iter().filter(|&point| point != NOWHERE).fold(0, |set, point| set | 1 << point)
}

pub fn of_play(
    game: &Game,
    group: &[Symmetry],
    position: &Position,
    last_to: usize,
    play: &Option<Play>,
) -> Vec<Feature> {
    let (from, to, taken) = play.clone().unwrap_or((None, NOWHERE, vec![]));
    let (from, prover, opponent) = (from.unwrap_or(NOWHERE), position.turn, 1 - position.turn);
    let [mine, theirs] = [prover, opponent].map(|side| set(position.points(Some(side))));
    let moved = mine & !set([from]) | set([to]);
    let image = |symmetry: &Symmetry| {
        set((0..symmetry.len()).filter(|point| moved >> point & 1 == 1).map(|point| symmetry[point].into()))
    };
    let through = |side: Side, point: usize| {
        game.lines[side].iter().filter(move |line| line.contains(&point)).map(|line| set(line.iter().copied()))
    };
    let short = |side: Side, point: usize, held: u64, barred: u64| {
        let open = through(side, point).filter(|line| line & barred == 0);
        open.map(|line| 256u64.pow((line & !held).count_ones().min(7))).fold(0, u64::wrapping_add)
    };
    let near = through(prover, from).chain(through(prover, to)).fold(0, |near, line| near | line);
    let own = short(prover, to, moved, theirs);
    let (blocked, opened) = (short(opponent, to, theirs, mine), short(opponent, from, theirs, moved));
    let (from, to, takes) = (from as u64, to as u64, taken.len() as u64);
    vec![
        vec![1, group.iter().map(image).fold(moved, u64::min)],
        vec![2, last_to as u64, from, to],
        vec![3, own, blocked, opened, takes],
        vec![4, own & 0xff00, blocked & 0xff00, opened & 0xff00, takes],
        vec![5, from, to, mine & near, theirs & near],
        vec![6, from, to, set(taken), (mine | theirs).count_ones().into()],
    ]
}

/// Of no and of yes, for a member that has been strengthened so many times.
pub fn of_strengthening(times: u64) -> [Vec<Feature>; 2] {
    [0, 1].map(|option| vec![vec![7, times, option], vec![8, times % 2, option]])
}
