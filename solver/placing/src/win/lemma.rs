//! What has been proved: lemmas with their zones, each built from earlier ones.

use super::forcing::Sequence;
use super::given::{Proved, Source};
use super::path::Path;
use super::worth::{Worth, own};
use crate::Case;
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};
use crate::images::Images;

pub type LemmaId = u32;

pub enum Proof {
    Forcing(Sequence),
    Move(u16, LemmaId),
    /// Each names a lemma, the largest first.
    Cases(Box<[Case]>),
    /// The image of the position under this symmetry has that lemma.
    Image(u16, LemmaId),
    Given(Source),
}

pub struct Lemma<const W: usize> {
    pub proof: Proof,
    pub worth: Worth<W>,
}

#[derive(Default)]
pub struct Lemmas<const W: usize>(pub Vec<Lemma<W>>);

impl<const W: usize> std::ops::Index<LemmaId> for Lemmas<W> {
    type Output = Worth<W>;
    fn index(&self, id: LemmaId) -> &Worth<W> {
        &self.0[id as usize].worth
    }
}

impl<const W: usize> Lemmas<W> {
    fn add(&mut self, proof: Proof, worth: Worth<W>) -> LemmaId {
        self.0.push(Lemma { proof, worth });
        (self.0.len() - 1) as LemmaId
    }

    pub fn proof(&self, id: LemmaId) -> &Proof {
        &self.0[id as usize].proof
    }

    /// A sequence from the path's last position. After each move a wide pass covers all replies but the forced one.
    pub fn forcing(&mut self, path: &mut Path<W>, sequence: Sequence) -> LemmaId {
        let mut worth = Worth::NOTHING;
        path.push(PROVER, None);
        for step in sequence.chunks(2) {
            path.place(PROVER, step[0].into());
            let last = step[step.len() - 1].into();
            worth = worth.before_move(step[0]);
            worth.add_case(&Worth::finish(path, last), step.len() == 2);
            if step.len() == 2 {
                path.place(OPPONENT, last);
            }
        }
        path.pop();
        worth.size = (sequence.len() / 2) as f32;
        self.add(Proof::Forcing(sequence), worth)
    }

    pub fn after_move(&mut self, point: u16, next: LemmaId) -> LemmaId {
        self.add(Proof::Move(point, next), self[next].before_move(point))
    }

    pub fn image(&mut self, images: &Images, symmetry: usize, of: LemmaId) -> LemmaId {
        self.add(Proof::Image(symmetry as u16, of), self[of].preimage(images, symmetry))
    }

    pub fn given(&mut self, images: &Images, Proved { source, worth, .. }: Proved<W>) -> LemmaId {
        self.add(Proof::Given(source), worth.preimage(images, source.symmetry.into()))
    }

    fn covered(&self, case: &Case, empty: Bits<W>) -> Bits<W> {
        self[case.next].covers(case, empty)
    }

    pub fn cover(&self, cases: &[Case], empty: Bits<W>) -> bool {
        cases.iter().fold(empty, |left, case| left - self.covered(case, empty)).is_empty()
    }

    /// The lemma of which this one is an image, or else itself.
    fn original(&self, id: LemmaId) -> LemmaId {
        if let &Proof::Image(_, of) = self.proof(id) { self.original(of) } else { id }
    }

    /// Keeps as few of the cases as cover the empty points, and as few of those wide.
    pub fn cases(&mut self, mut cases: Vec<Case>, empty: Bits<W>) -> LemmaId {
        cases.sort_by(|left, right| self[right.next].size.total_cmp(&self[left.next].size));
        let cover = |case: &Case| self.covered(case, empty);
        // What the cases from each one on cover.
        let covers_from = |cases: &[Case]| {
            let mut covers = vec![Bits::EMPTY; cases.len() + 1];
            (0..cases.len()).rev().for_each(|index| covers[index] = covers[index + 1] | cover(&cases[index]));
            covers
        };
        let (mut later, mut left) = (covers_from(&cases).into_iter().skip(1), empty);
        cases.retain(|case| {
            let is_needed = !(left - later.next().unwrap_or(Bits::EMPTY)).is_empty();
            left -= if is_needed { cover(case) } else { Bits::EMPTY };
            is_needed
        });
        assert!(left.is_empty(), "the cases cover every reply");
        let (later, mut left) = (covers_from(&cases), empty);
        let mut worth = Worth::NOTHING;
        for (case, &later) in cases.iter_mut().zip(&later[1..]) {
            case.is_wide &= !(left - later - own(case)).is_empty();
            left -= cover(case);
            worth.add_case(&self[case.next], case.is_wide);
        }
        let mut originals: Vec<LemmaId> = cases.iter().map(|case| self.original(case.next)).collect();
        originals.sort_unstable();
        originals.dedup();
        worth.size = originals.into_iter().map(|id| self[id].size).sum();
        self.add(Proof::Cases(cases.into()), worth)
    }
}
