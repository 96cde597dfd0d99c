//! What a game of the lookahead against itself teaches: for each position, its value and its best move.

use super::samples::{Sample, opening};
use crate::Dice;
use crate::game::PROVER;
use crate::win::search::Searcher;
use crate::win::seen::{LEAST_WIN, MOST_GUESS, Seen, WIN};

const TICKS_A_MOVE: u64 = 16_000;
const MOST_MOVES: usize = 60;
/// What is left of an advantage that lies one ply further off. So the nearer win is chosen, whose proof is smaller.
const DISCOUNT: f32 = 0.985;
/// The share of a position's value that comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.7;

pub fn game<const W: usize>(searcher: &mut Searcher<W>, random: &mut Dice) -> Vec<Sample<W>> {
    let Searcher { path, lookahead, images, .. } = searcher;
    let (pieces, mut samples, mut role) = (opening(path, &mut lookahead.guesser, random), Vec::new(), PROVER);
    lookahead.seen = Seen::default();
    path.push_pieces(pieces);
    let mut later = loop {
        let value = lookahead.deepen(path, images, role, TICKS_A_MOVE).value;
        let plies = i32::from(WIN - value.abs()) - (path.pieces[0] | path.pieces[1]).len() as i32;
        let lead = if value.abs() >= LEAST_WIN {
            f32::from(value.signum()) * DISCOUNT.powi(plies)
        } else {
            f32::from(value) / f32::from(MOST_GUESS)
        };
        let Some(best) = lookahead.seen.best_move(path, role).filter(|_| samples.len() < MOST_MOVES) else {
            break lead;
        };
        let pieces = [path.pieces[role], path.pieces[1 - role]];
        samples.push(Sample { pieces, ease: 0.5 + lead / 2.0, best: (value > -LEAST_WIN).then_some(best) });
        path.place(role, best);
        role = 1 - role;
    };
    path.pop();
    for sample in samples.iter_mut().rev() {
        later = (1.0 - HINDSIGHT) * (2.0 * sample.ease - 1.0) - HINDSIGHT * DISCOUNT * later;
        sample.ease = 0.5 + later / 2.0;
    }
    samples
}
