//! What has been proved: lemmas with their zones, each built from earlier ones.

use super::forcing::Sequence;
use super::path::{DEAD, Path};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};
use crate::images::Images;
use crate::{Case, Point};

const LEVELS: usize = 5;
pub type Zones<const W: usize> = crate::zones::Zones<W, LEVELS>;
pub type LemmaId = u32;

pub enum Proof {
    Forcing(Sequence),
    Move(u16, LemmaId),
    /// Each names a lemma, the largest first.
    Cases(Box<[Case]>),
    /// The image of the position under this symmetry has that lemma.
    Image(u16, LemmaId),
}

pub struct Lemma<const W: usize> {
    pub proof: Proof,
    pub zones: Zones<W>,
    /// The most wide cases on one way to a leaf. Each of them widens the zones, unless the opponent has no line left.
    pub order: u8,
    /// The prover's moves in the proof, as a tree in which cases that are images of each other count once.
    pub size: f32,
}

#[derive(Default)]
pub struct Lemmas<const W: usize>(pub Vec<Lemma<W>>);

impl<const W: usize> std::ops::Index<LemmaId> for Lemmas<W> {
    type Output = Lemma<W>;
    fn index(&self, id: LemmaId) -> &Lemma<W> {
        &self.0[id as usize]
    }
}

impl<const W: usize> Lemmas<W> {
    fn add(&mut self, lemma: Lemma<W>) -> LemmaId {
        self.0.push(lemma);
        (self.0.len() - 1) as LemmaId
    }

    /// A sequence from the path's last position. After each move a wide pass covers all replies but the forced one.
    pub fn forcing(&mut self, path: &mut Path<W>, sequence: Sequence) -> LemmaId {
        let mut zones = Zones::EMPTY;
        path.push(PROVER, None);
        for step in sequence.chunks(2) {
            path.place(PROVER, step[0].into());
            let last = step[step.len() - 1].into();
            zones = zones.before_move(step[0].into());
            zones.add_case(&won(path, last).before_move(last), step.len() == 2);
            if step.len() == 2 {
                path.place(OPPONENT, last);
            }
        }
        path.pop();
        let (order, size) = (u8::from(sequence.len() > 1), (sequence.len() / 2) as f32);
        self.add(Lemma { proof: Proof::Forcing(sequence), zones, order, size })
    }

    pub fn after_move(&mut self, point: u16, next: LemmaId) -> LemmaId {
        let Lemma { zones, order, size, .. } = self[next];
        self.add(Lemma {
            proof: Proof::Move(point, next),
            zones: zones.before_move(point.into()),
            order,
            size: size + 1.0,
        })
    }

    pub fn image(&mut self, images: &Images, symmetry: usize, of: LemmaId) -> LemmaId {
        let (Lemma { zones, order, .. }, back) = (&self[of], images.inverse(symmetry));
        let zones = crate::zones::Zones(zones.0.map(|zone| images.set(back, zone)));
        self.add(Lemma { proof: Proof::Image(symmetry as u16, of), zones, order: *order, size: self[of].size })
    }

    fn covered(&self, case: &Case, empty: Bits<W>) -> Bits<W> {
        if case.is_wide { (empty - self[case.next].zones.0[0]) | own(case) } else { own(case) }
    }

    pub fn cover(&self, cases: &[Case], empty: Bits<W>) -> bool {
        cases.iter().fold(empty, |left, case| left - self.covered(case, empty)).is_empty()
    }

    /// The lemma of which this one is an image, or else itself.
    fn original(&self, id: LemmaId) -> LemmaId {
        if let Proof::Image(_, of) = self[id].proof { self.original(of) } else { id }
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
        let (mut zones, mut order) = (Zones::EMPTY, 0);
        for (case, &later) in cases.iter_mut().zip(&later[1..]) {
            case.is_wide &= !(left - later - own(case)).is_empty();
            left -= cover(case);
            let next = &self[case.next];
            zones.add_case(&next.zones, case.is_wide);
            order = order.max(next.order.saturating_add(case.is_wide.into()));
        }
        let mut originals: Vec<LemmaId> = cases.iter().map(|case| self.original(case.next)).collect();
        originals.sort_unstable();
        originals.dedup();
        let size = originals.into_iter().map(|id| self[id].size).sum();
        self.add(Lemma { proof: Proof::Cases(cases.into()), zones, order, size })
    }
}

fn own<const W: usize>(case: &Case) -> Bits<W> {
    case.reply.map_or(Bits::EMPTY, |reply| Bits::single(reply.into()))
}

/// The zones once the prover has completed his line at this point.
fn won<const W: usize>(path: &mut Path<W>, last: Point) -> Zones<W> {
    path.ticks += 4;
    let (mut zones, mut zone) = (Zones::EMPTY, Bits::EMPTY);
    let lines = &path.game.lines[OPPONENT];
    for level in 0..LEVELS - 1 {
        let open = path.lacking(OPPONENT, level as u8 + 1).filter(|&line| !lines[line].contains(last));
        zone = open.fold(zone, |zone, line| zone | lines[line]);
        zones.0[level] = zone - path.pieces[OPPONENT];
    }
    // Lines that lack more are too many to list, and reach nearly everywhere.
    let mut counts = path.counts(OPPONENT).iter().zip(lines);
    let has_more = counts.any(|(&count, line)| (LEVELS as u8..DEAD).contains(&count) && !line.contains(last));
    zones.0[LEVELS - 1] = if has_more { path.empty() } else { zones.0[LEVELS - 2] };
    zones
}
