//! What the walk asks, whom it asks, and the odds of its yes-or-no questions.

use crate::model::Model;
use alloc::{vec, vec::Vec};
use sanzi_kernel::Point;
use sanzi_rules::Error;

const CONTEXTS: usize = 256;
/// Counts are halved here, so that the odds follow a proof whose parts differ.
const MOST_COUNT: u32 = 4096;

/// An earlier step that could prove the present position.
#[derive(Clone, Copy)]
pub struct Offer {
    /// Counts the steps that were filed before it.
    pub number: usize,
    pub plies: u64,
}

/// A question, with what a writer needs to answer it. Most are between no, which is 0, and yes.
#[derive(Clone, Copy)]
pub enum Ask<'a> {
    /// Is the step one that was kept? If one is of this position: that, and the symmetries that lead to it.
    Cited(Option<(Offer, &'a [usize])>),
    /// Is this step kept?
    Kept,
    /// Is the step this recent one, whose lemma fits?
    Reused(Offer),
    Won,
    Paired,
    /// Is there another pair? It would lie in this threat.
    AnotherPair(Option<&'a [Point]>),
    /// Does the prover play here, to stop a line?
    Block(Point),
    /// Is this reply put off until the others have their cases?
    Later(Point),
    /// By which of those symmetries?
    Symmetry,
    Pair(&'a [[Point; 2]]),
    /// Which of these points? One index more stands for none of them.
    Point(&'a [Point]),
}

/// Where the choices come from: a file, or a graph that is being written.
pub trait Source {
    /// The index of the answer, among answers with these odds.
    fn choose(&mut self, ask: Ask<'_>, odds: &[u32]) -> Result<usize, Error>;
    fn count_step(&mut self) -> Result<(), Error>;
    fn count_kept(&mut self) -> Result<(), Error>;
    fn worked(&mut self, _looks: usize) -> Result<(), Error> {
        Ok(())
    }
    /// Is told that the present step has a new lemma, which is filed.
    fn filed(&mut self) {}
    /// Is told that the walk goes on to the step after this move, reply or pass, and that it has come back.
    fn descend(&mut self, _played: Option<Point>) {}
    fn ascend(&mut self) {}
}

pub struct Questions<'a, S> {
    pub source: &'a mut S,
    pub model: Model,
    /// For each question and context, how often the answer was no and yes.
    counts: Vec<[u32; 2]>,
}

impl<'a, S: Source> Questions<'a, S> {
    pub fn new(source: &'a mut S) -> Questions<'a, S> {
        Questions { source, model: Model::new(), counts: vec![[0; 2]; 8 * CONTEXTS] }
    }

    #[inline]
    pub fn flag(&mut self, ask: Ask<'_>, context: usize) -> Result<bool, Error> {
        let question = match ask {
            Ask::Cited(_) => 0,
            Ask::Kept => 1,
            Ask::Reused(_) => 2,
            Ask::Won => 3,
            Ask::Paired => 4,
            Ask::AnotherPair(_) => 5,
            Ask::Block(_) => 6,
            _ => 7,
        };
        let counts = &mut self.counts[question * CONTEXTS + context];
        let answer = self.source.choose(ask, &counts.map(|count| 8 * count + 1))?;
        counts[answer] += 1;
        if counts[answer] == MOST_COUNT {
            *counts = counts.map(|count| count / 2);
        }
        Ok(answer == 1)
    }

    /// A choice among so many options, whose features the model has just been told.
    pub fn option(&mut self, ask: Ask<'_>, options: usize) -> Result<usize, Error> {
        self.source.worked(options)?;
        let index = self.source.choose(ask, self.model.weigh(options))?;
        self.model.learn(index);
        Ok(index)
    }
}
