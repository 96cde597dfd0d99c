//! Fits a network to the prover's own searches, in games that it plays against itself from random openings.

mod gradient;
mod samples;
mod self_play;

use super::guess::network::{HIDDEN, Network, PROMISE};
use super::search::{Outcome, Searcher};
use crate::Dice;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::{Problem, with_words};
use gradient::Learner;
use samples::{Sample, opening};

const TICKS_A_SEARCH: u64 = 60_000;
/// For each game, the newest samples that are kept.
const KEPT_SAMPLES: usize = 200_000;
const SAMPLES_A_STEP: usize = 128;
const STEPS_A_ROUND: usize = 4;
const RATE: f32 = 0.002;
/// More moves are tried than in earnest, so that better ones come to light.
const OPTIMISM: f32 = 2.0;

/// Which network to fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// `guess/difficulties.bin`, from random weights.
    Difficulties,
    /// `guess/values.bin`, from its present weights, which began as those of the other.
    Values,
}

/// Gives the bytes of the weights. Each round is one search or game, of each problem in turn, and a few steps of
/// descent. The sides must have the same lines. `report` is told the round, and the errors in ease and move.
pub fn fit(subject: Subject, problems: &[Problem], rounds: usize, report: &mut dyn FnMut(usize, [f32; 2])) -> Vec<u8> {
    let mut random = Dice((rounds as u64) << 40);
    let mut initial = |row| if row < HIDDEN { 0.1 } else if row < PROMISE { 0.5 } else { 0.2 } * (random.below(1000) as f32 / 1000.0 - 0.5);
    let mut learner = Learner::new(match subject {
        Subject::Difficulties => Network(Box::new(std::array::from_fn(|row| std::array::from_fn(|_| initial(row))))),
        Subject::Values => Network::for_values(),
    });
    let mut players: Vec<Box<dyn Play>> = problems
        .iter()
        .map(|problem| with_words!(problem.root.owners.len(), W => Box::new(Player::<W>::new(problem)) as _))
        .collect();
    for round in 0..rounds {
        let player = &mut players[round % problems.len()];
        match subject {
            Subject::Difficulties => player.search(&learner.network, &mut random),
            Subject::Values => player.play(&learner.network, &mut random),
        }
        for _ in 0..STEPS_A_ROUND {
            (0..SAMPLES_A_STEP).for_each(|index| players[index % problems.len()].teach(&mut learner, &mut random));
            learner.step(RATE * (1.05 - round as f32 / rounds as f32));
        }
        if round % 100 == 99 {
            report(round + 1, std::mem::take(&mut learner.errors).map(|(sum, count)| sum / count));
        }
    }
    learner.network.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// Hides the number of words.
trait Play {
    fn search(&mut self, network: &Network, random: &mut Dice);
    fn play(&mut self, network: &Network, random: &mut Dice);
    fn teach(&mut self, learner: &mut Learner, random: &mut Dice);
}

struct Player<const W: usize> {
    searcher: Searcher<W>,
    /// The position of the game in hand, and the plies that it may still have.
    game: Option<(Pieces<W>, usize)>,
    samples: std::collections::VecDeque<Sample<W>>,
}

impl<const W: usize> Player<W> {
    fn new(problem: &Problem) -> Self {
        Player {
            searcher: Searcher { optimism: OPTIMISM, ..Searcher::new(problem) },
            game: None,
            samples: Default::default(),
        }
    }
}

impl<const W: usize> Play for Player<W> {
    fn search(&mut self, network: &Network, random: &mut Dice) {
        self.searcher.guesser.network = network.clone();
        let end = self.searcher.path.ticks + TICKS_A_SEARCH;
        while self.searcher.path.ticks < end {
            let Searcher { path, guesser, .. } = &mut self.searcher;
            let (pieces, plies) = self.game.unwrap_or_else(|| (opening(path, guesser, random), 1 << random.below(6)));
            let (samples, outcome, best) = self.searcher.explore(pieces, TICKS_A_SEARCH);
            self.samples.extend(samples);
            // Taking the winning point away keeps the game close, where there is most to learn.
            let next = |best| match outcome {
                Outcome::Proved(_) => [pieces[PROVER], pieces[OPPONENT].with(best)],
                _ => [pieces[OPPONENT], pieces[PROVER].with(best)],
            };
            self.game = best.filter(|_| plies > 0).map(|best| (next(best), plies - 1));
        }
    }

    fn play(&mut self, network: &Network, random: &mut Dice) {
        self.searcher.lookahead.guesser.network = network.clone();
        self.samples.extend(self_play::game(&mut self.searcher, random));
    }

    fn teach(&mut self, learner: &mut Learner, random: &mut Dice) {
        self.samples.drain(..self.samples.len().saturating_sub(KEPT_SAMPLES));
        let Searcher { path, guesser, .. } = &mut self.searcher;
        if let Some(patterns) = guesser.patterns.as_mut().filter(|_| !self.samples.is_empty()) {
            let sample = &self.samples[random.below(self.samples.len())];
            path.push_pieces(sample.pieces);
            learner.study(path, patterns, sample);
            path.pop();
        }
    }
}
