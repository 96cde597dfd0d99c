//! Writes a certificate from graphs, by answering the walk's questions from them.

use super::graph::{Case, Graph, Step, StepId};
use super::questions::{Ask, Source};
use super::symmetries::symmetry_field;
use super::walk::{Setting, walk};
use crate::coder::Encoder;
use crate::rejection::{Rejection, kernel_refuses};
use crate::{composed, generators_of, seal, statement_fields, string_field};
use alloc::{string::String, vec, vec::Vec};
use sanzi_kernel::{Claim, Point, Statement, Symmetry, Task, goals};
use sanzi_rules::{Error, RulesFile, give_up, replay_placing};

/// While a checker would need no more memory than this for it, every quiet step is kept, since that is free to say.
const BYTES_TO_KEEP_ALL: usize = 400_000_000;

pub struct Written {
    pub bytes: Vec<u8>,
    /// Why a checker will reject the file, if a graph is no proof. The file then ends at that step.
    pub fault: Option<Error>,
}

/// A certificate with a graph for each of the claim's goals. `symmetries` is the whole group, in rising order.
///
/// # Errors
/// If the rules, the opening or the symmetries are faulty, or the game is no placing game.
pub fn write(
    rules_text: &str,
    opening: &[String],
    claim: Claim,
    symmetries: &[Symmetry],
    graphs: &[&Graph],
) -> Result<Written, Error> {
    write_while(rules_text, opening, claim, symmetries, graphs, &|| true)
}

/// The same, but cut short with a `fault` at the first step for which `goes_on` says no.
pub fn write_while(
    rules_text: &str,
    opening: &[String],
    claim: Claim,
    symmetries: &[Symmetry],
    graphs: &[&Graph],
    goes_on: &dyn Fn() -> bool,
) -> Result<Written, Error> {
    let game = &RulesFile::parse_stored(rules_text)?.definition;
    let (moves, root) = replay_placing(game, opening)?;
    let statement = Statement { game: game.clone(), opening: moves, claim, plies: 0, exact: false };
    let task = Task::new(statement, symmetries.to_vec()).map_err(kernel_refuses)?;
    let generators = generators_of(symmetries)?;
    let (mut fields, mut plies, mut fault) = ((generators.len() as u64).to_le_bytes().to_vec(), 0, None);
    fields.extend(generators.iter().flat_map(|generator| symmetry_field(game, generator)));
    for (index, ((prover, goal), graph)) in goals(claim, 0, false).into_iter().zip(graphs).enumerate() {
        let (test, mut writer) =
            (&task.zone_test(index).map_err(kernel_refuses)?, Writer::new(graph, symmetries, goes_on));
        match walk(Setting { game, symmetries, root: &root, prover, goal, test }, &mut writer, 0, false) {
            Ok((lemma, _)) if claim != Claim::Draw => plies = lemma.plies(),
            Ok(_) => {}
            Err(error) => fault = fault.or(Some(error)),
        }
        fields.extend([writer.kept.len() as u64, writer.steps].into_iter().flat_map(u64::to_le_bytes));
        fields.extend(string_field(&writer.encoder.bytes));
    }
    let bytes = seal(3, &[statement_fields(rules_text, opening, claim, false, plies), fields].concat());
    Ok(Written { bytes, fault })
}

/// A step on the path from the root.
struct Visit {
    step: StepId,
    /// Takes the walk's position to the step's.
    symmetry: usize,
    /// The cases not yet written.
    pending: Vec<Case>,
    /// The case or move being written.
    current: Option<Case>,
}

struct Writer<'a> {
    graph: &'a Graph,
    symmetries: &'a [Symmetry],
    /// For each step, whether more than one leads to it.
    is_shared: Vec<bool>,
    keeps_all: bool,
    path: Vec<Visit>,
    /// The step and the symmetry of each kept visit.
    kept: Vec<(StepId, usize)>,
    /// The answer to the question that follows a citation.
    cited_by: usize,
    steps: u64,
    encoder: Encoder,
    goes_on: &'a dyn Fn() -> bool,
}

impl<'a> Writer<'a> {
    fn new(graph: &'a Graph, symmetries: &'a [Symmetry], goes_on: &'a dyn Fn() -> bool) -> Writer<'a> {
        let (mut is_met, mut is_shared) = (vec![false; graph.steps.len()], vec![false; graph.steps.len()]);
        let mut meet = |step: StepId| {
            let step = images(graph, step).last().map_or(step, |(_, of)| of) as usize;
            is_shared[step] |= core::mem::replace(&mut is_met[step], true);
        };
        let mut quiet = 0;
        for step in &graph.steps {
            match step {
                Step::Move { next, .. } => meet(*next),
                Step::Cases(cases) => cases.iter().for_each(|case| meet(case.next)),
                _ => {}
            }
            quiet +=
                usize::from(matches!(step, Step::Paired(_)) || matches!(step, Step::Cases(cases) if cases.len() > 2));
        }
        let keeps_all = quiet.saturating_mul(2 * symmetries[0].0.len() + 200) <= BYTES_TO_KEEP_ALL;
        let (path, kept, encoder) = (Vec::new(), Vec::new(), Encoder::default());
        let mut writer =
            Writer { graph, symmetries, is_shared, keeps_all, path, kept, cited_by: 0, steps: 0, encoder, goes_on };
        writer.visit(graph.root, 0);
        writer
    }

    fn visit(&mut self, mut step: StepId, mut symmetry: usize) {
        for (image, of) in images(self.graph, step) {
            (step, symmetry) = (of, self.product(symmetry, image.into()));
        }
        let (pending, current) = match &self.graph.steps[step as usize] {
            Step::Cases(cases) => (cases.to_vec(), None),
            &Step::Move { to, next } => (Vec::new(), Some(Case { reply: Some(to), is_wide: false, next })),
            _ => (Vec::new(), None),
        };
        self.path.push(Visit { step, symmetry, pending, current });
    }

    /// The index of `first` followed by `second`.
    fn product(&self, first: usize, second: usize) -> usize {
        match (first, second) {
            (0, only) | (only, 0) => only,
            _ => {
                self.symmetries.binary_search(&composed(&self.symmetries[first], &self.symmetries[second])).unwrap_or(0)
            }
        }
    }

    fn answer(&mut self, ask: Ask<'_>) -> usize {
        let Some((Visit { step, symmetry, current, .. }, above)) = self.path.split_last() else { return 0 };
        let (id, symmetry, current, graph) = (*step, *symmetry, *current, self.graph);
        let (step, image) = (&graph.steps[id as usize], |point: Point| self.symmetries[symmetry].0[point] as u16);
        let is_played = |point: Point| current.is_some_and(|case| case.reply == Some(image(point)));
        let is_pair = |a: Point, b: Point| matches!(step, Step::Paired(pairs) if pairs.contains(&[image(a), image(b)]));
        let is_yes = match ask {
            Ask::Finish(point) => {
                is_played(point) && current.is_some_and(|case| graph.steps[case.next as usize] == Step::Won)
            }
            Ask::Cited(None) => above.iter().any(|visit| visit.step == id),
            Ask::Cited(Some((number, symmetries))) => {
                let (kept, then) = self.kept[number];
                let found = symmetries.iter().position(|&first| kept == id && self.product(first, then) == symmetry);
                self.cited_by = found.unwrap_or(0);
                found.is_some()
            }
            Ask::Kept { is_forced } => self.is_shared[id as usize] || self.keeps_all && !is_forced,
            Ask::Won => *step == Step::Won,
            Ask::Paired => matches!(step, Step::Paired(_)),
            Ask::AnotherPair(threat) => {
                threat.is_some_and(|all| all.iter().any(|&a| all.iter().any(|&b| is_pair(a, b))))
            }
            Ask::Block(point) | Ask::Lowest(point) => is_played(point),
            Ask::AnotherCase(uncovered) => self.take_case(uncovered),
            Ask::Pass => current.is_some_and(|case| case.reply.is_none()),
            Ask::Wide => current.is_some_and(|case| case.is_wide),
            Ask::Symmetry => return self.cited_by,
            Ask::Pair(options) => {
                return options.iter().position(|&[a, b]| is_pair(a, b) || is_pair(b, a)).unwrap_or(0);
            }
            Ask::Point(options) => return options.iter().position(|&point| is_played(point)).unwrap_or(options.len()),
        };
        is_yes.into()
    }

    /// The wide cases come first, and then one for each reply that they leave, since that order is free to say.
    fn take_case(&mut self, uncovered: &[bool]) -> bool {
        let Some(Visit { symmetry, pending, current, .. }) = self.path.last_mut() else { return false };
        let mut replies = (0..uncovered.len()).filter(|&point| uncovered[point]).peekable();
        let index = match replies.peek() {
            None => (current.is_none() && !pending.is_empty()).then_some(0),
            Some(_) => pending.iter().position(|case| case.is_wide).or_else(|| {
                let image = |point: Point| Some(self.symmetries[*symmetry].0[point] as u16);
                replies.find_map(|point| pending.iter().position(|case| case.reply == image(point)))
            }),
        };
        *current = index.map(|index| pending.remove(index));
        current.is_some()
    }
}

/// The symmetries and the steps along a chain of images. A circle of them is cut off.
fn images(graph: &Graph, step: StepId) -> impl Iterator<Item = (u16, StepId)> {
    let image_at = |step: StepId| match graph.steps[step as usize] {
        Step::Image { symmetry, of } => Some((symmetry, of)),
        _ => None,
    };
    core::iter::successors(image_at(step), move |&(_, of)| image_at(of)).take(graph.steps.len())
}

impl Source for Writer<'_> {
    fn choose(&mut self, ask: Ask<'_>, odds: &[u32]) -> Result<usize, Error> {
        let index = self.answer(ask).min(odds.len() - 1);
        Ok(self.encoder.write(odds, index))
    }

    fn count_step(&mut self) -> Result<(), Error> {
        self.steps += 1;
        if (self.goes_on)() { Ok(()) } else { give_up(Rejection::TooMuchWork { limit: self.steps }) }
    }

    fn count_kept(&mut self) -> Result<(), Error> {
        self.kept.extend(self.path.last().map(|visit| (visit.step, visit.symmetry)));
        Ok(())
    }

    fn descend(&mut self) {
        // A step that is no move where one is needed stands for its own successor, and is then cited as a circle.
        if let Some(&Visit { step, symmetry, current, .. }) = self.path.last() {
            self.visit(current.map_or(step, |case| case.next), symmetry);
        }
    }

    fn ascend(&mut self) {
        self.path.pop();
    }
}
