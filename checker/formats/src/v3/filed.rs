//! The finished steps that a later one may use: the kept ones by their positions, and the recent ones by the prover's
//! last move. The prover is to move in all of them.

use super::graph::StepId;
use super::questions::Offer;
use super::set::Set;
use super::sight::Sight;
use alloc::{collections::BTreeMap, rc::Rc, vec::Vec};
use sanzi_kernel::{EMPTY, Lemma, OPPONENT, PROVER};

/// The lists of each kind, after a pass and after a reply, take about so many bytes at most.
const RECENT_BYTES: usize = 1 << 29;
const LONGEST_LIST: usize = 4096;

/// About what a filed step takes in memory.
pub fn lemma_bytes(points: usize, threats: usize) -> usize {
    points + threats + 400
}

#[derive(Clone)]
pub struct Proved<'a> {
    pub lemma: Lemma<'a>,
    pub step: StepId,
}

pub struct Filed<'a> {
    pub proved: Rc<Proved<'a>>,
    number: usize,
    /// The points that must be the prover's, those that must not be the opponent's, and those that must not be the prover's.
    own: Set,
    closed: Set,
    barred: Set,
}

impl Filed<'_> {
    pub fn offer(&self) -> Offer {
        Offer { number: self.number, plies: self.proved.lemma.plies() }
    }

    fn fits(&self, sight: &Sight<'_>) -> bool {
        let [own, other] = &sight.pieces;
        self.own.is_within(own)
            && !self.closed.meets(other)
            && !self.barred.meets(own)
            && sight.threats.meet(self.proved.lemma.margins())
    }
}

/// The latest last. The digests of the prover's points rule out most steps without a look at them.
#[derive(Default)]
struct List<'a> {
    digests: Vec<u64>,
    filed: Vec<Rc<Filed<'a>>>,
}

pub struct Files<'a> {
    /// By the least key of a position, with its own key.
    kept: BTreeMap<u64, (u64, Rc<Filed<'a>>)>,
    lists: Vec<List<'a>>,
    longest: usize,
    count: usize,
}

/// A lemma for a pass has a small zone, and so those are listed apart.
fn list_of(sight: &Sight<'_>) -> usize {
    2 * sight.earlier(1).map_or(0, |last| last + 1) + usize::from(sight.earlier(0).is_none())
}

impl<'a> Files<'a> {
    pub fn new(points: usize, threats: usize) -> Files<'a> {
        let longest = (RECENT_BYTES / (points * lemma_bytes(points, threats))).min(LONGEST_LIST);
        Files {
            kept: BTreeMap::new(),
            lists: (0..2 * points + 2).map(|_| List::default()).collect(),
            longest,
            count: 0,
        }
    }

    /// The kept step of this position or an image of it, and the symmetries that lead there.
    pub fn kept(&self, sight: &Sight<'_>) -> Option<(Rc<Filed<'a>>, Vec<usize>)> {
        let (key, filed) = self.kept.get(&sight.least_key())?;
        let symmetries: Vec<usize> = (0..sight.keys.len()).filter(|&symmetry| sight.keys[symmetry] == *key).collect();
        (!symmetries.is_empty()).then(|| (filed.clone(), symmetries))
    }

    /// The latest step whose lemma fits, with its place in its list; and how many were looked at.
    pub fn recent(&self, sight: &Sight<'_>) -> (Option<(usize, Offer)>, usize) {
        let (List { digests, filed }, missing) = (&self.lists[list_of(sight)], !sight.pieces[0].digest());
        let (mut before, mut looks) = (digests.len(), digests.len() / 64);
        while let Some(place) = digests[..before].iter().rposition(|digest| digest & missing == 0) {
            if filed[place].fits(sight) {
                return (Some((place, filed[place].offer())), looks);
            }
            (before, looks) = (place, looks + 1);
        }
        (None, looks)
    }

    pub fn take(&mut self, sight: &Sight<'_>, place: usize) -> Rc<Filed<'a>> {
        let list = &mut self.lists[list_of(sight)];
        list.digests.remove(place);
        list.filed.remove(place)
    }

    pub fn numbered(&mut self, proved: Proved<'a>) -> Rc<Filed<'a>> {
        let without = |content: u8| Set::of(proved.lemma.allowed(), |allowed| allowed & content == 0);
        let (own, closed, barred) = (without(EMPTY), without(OPPONENT), without(PROVER));
        self.count += 1;
        Filed { proved: proved.into(), number: self.count - 1, own, closed, barred }.into()
    }

    /// Makes a step the latest of its list. A list that grows too long loses its older half.
    pub fn file(&mut self, sight: &Sight<'_>, filed: Rc<Filed<'a>>, is_kept: bool) -> Rc<Proved<'a>> {
        if is_kept {
            self.kept.insert(sight.least_key(), (sight.keys[0], filed.clone()));
        }
        let (list, proved) = (&mut self.lists[list_of(sight)], filed.proved.clone());
        list.digests.push(filed.own.digest());
        list.filed.push(filed);
        if list.filed.len() > self.longest {
            list.digests.drain(..self.longest.div_ceil(2));
            list.filed.drain(..self.longest.div_ceil(2));
        }
        proved
    }
}
