//! The pairs of a pairing. Each lies in the threat that has no pair yet and the least room for one.

use super::questions::{Ask, Questions, Source};
use super::sight::Sight;
use alloc::{vec, vec::Vec};
use sanzi_kernel::Point;
use sanzi_rules::Error;

impl<S: Source> Questions<'_, S> {
    /// `mates` has each point's partner in the last pair that it was in. `None` if there is a pair too many.
    /// The pairs end early where a threat has no room, and the kernel then names that.
    pub fn pairs(&mut self, sight: &Sight<'_>, mates: &mut [Option<Point>]) -> Result<Option<Vec<[Point; 2]>>, Error> {
        let threats = &sight.threats;
        // For each open threat without a pair, its empty points that are in no pair.
        let mut room: Vec<Option<u8>> = (0..threats.points.len()).map(|line| threats.shortfall(line)).collect();
        let (mut pairs, mut is_paired) = (Vec::new(), vec![false; mates.len()]);
        loop {
            let tightest = (0..room.len()).filter(|&line| room[line].is_some()).min_by_key(|&line| room[line]);
            let tightest = tightest.map(|line| &threats.points[line][..]);
            self.source.worked(1 + room.len() / 64)?;
            if !self.flag(Ask::AnotherPair(tightest), tightest.is_some().into())? {
                return Ok(Some(pairs));
            }
            let Some(threat) = tightest else { return Ok(None) };
            let empty: Vec<Point> = threat.iter().copied().filter(|&point| sight.is_empty(point)).collect();
            let later = |index: usize| empty[index + 1..].iter().copied();
            let options: Vec<[Point; 2]> =
                empty.iter().enumerate().flat_map(|(index, &a)| later(index).map(move |b| [a, b])).collect();
            if options.is_empty() {
                return Ok(Some(pairs));
            }
            // The threats that a pair would serve, those that it would only narrow, and those left with no room.
            let effect = |&[a, b]: &[Point; 2]| {
                let (mut served, mut narrowed, mut cramped) = (0, 0, 0);
                for (point, other) in [(a, b), (b, a)] {
                    for (line, room) in threats.through[point].iter().filter_map(|&line| Some((line, room[line]?))) {
                        match threats.points[line].contains(&other) {
                            true => served += u64::from(point == a),
                            false => (narrowed, cramped) = (narrowed + 1, cramped + u64::from(room <= 2)),
                        }
                    }
                }
                [served, narrowed, cramped.min(3)]
            };
            let effects: Vec<[u64; 3]> = options.iter().map(effect).collect();
            let most = effects.iter().map(|effect| effect[0]).max().unwrap_or(0);
            for (&[a, b], [served, narrowed, cramped]) in options.iter().zip(effects) {
                let overlaps = u64::from(is_paired[a] || is_paired[b]);
                let known = u64::from(mates[a] == Some(b)) + u64::from(mates[b] == Some(a));
                self.model.name(&[11, overlaps]);
                self.model.name(&[12, overlaps, cramped]);
                self.model.name(&[13, overlaps, known]);
                self.model.name(&[14, overlaps, most - served]);
                self.model.name(&[15, overlaps, served, narrowed]);
                self.model.name(&[16, overlaps, a as u64, b as u64]);
                self.model.name(&[17, overlaps, known, most - served, cramped]);
            }
            let [a, b] = options[self.option(Ask::Pair(&options), options.len())?];
            pairs.push([a, b]);
            for (point, other) in [(a, b), (b, a)] {
                for &line in &threats.through[point] {
                    let is_served = threats.points[line].contains(&other);
                    room[line] = room[line].filter(|_| !is_served).map(|room| room.saturating_sub(1));
                }
                (mates[point], is_paired[point]) = (Some(other), true);
            }
        }
    }
}
