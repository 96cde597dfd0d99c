//! What flows out of a cycle, and the bounds that one sweep's gains put on all that is to come.

/// The part of a length that may stay unknown, over the chance that may.
const LENGTH_LEEWAY: f64 = 100.0;

/// A chance of leaving, parted into the three results and what is still unknown; and then plies.
pub type Flow = [f64; 5];
pub const PLIES: usize = 4;

/// What each part has of the chance that any node gains.
pub struct Shares {
    least: Flow,
    most_plies: f64,
}

impl Shares {
    pub fn of(gains: &[Flow]) -> Shares {
        let (mut least, mut most_plies) = (None::<Flow>, 0.0_f64);
        for gain in gains.iter().filter(|gain| total(gain) > 0.0) {
            let shares = gain.map(|part| part / total(gain));
            least = Some(least.map_or(shares, |least| std::array::from_fn(|part| least[part].min(shares[part]))));
            most_plies = most_plies.max(shares[PLIES]);
        }
        // Nothing bounds the plies of a node to which no chance of leaving has come yet.
        let is_unbounded = gains.iter().any(|gain| total(gain) == 0.0 && gain[PLIES] > 0.0);
        Shares { least: least.unwrap_or_default(), most_plies: if is_unbounded { f64::MAX } else { most_plies } }
    }

    /// What has gone from a node, and the least that is to come.
    pub fn in_all(&self, gone: &Flow) -> Flow {
        std::array::from_fn(|part| (gone[part] + remaining(gone) * self.least[part]).max(0.0))
    }

    pub fn error(&self, gone: &Flow) -> f64 {
        let of_length = (self.most_plies - self.least[PLIES]) / self.in_all(gone)[PLIES];
        remaining(gone) * (1.0 - total(&self.least)).max(of_length / LENGTH_LEEWAY).min(1.0)
    }
}

pub fn add(sum: &mut Flow, weight: f64, flow: &Flow) {
    sum.iter_mut().zip(flow).for_each(|(sum, part)| *sum += weight * part);
}

/// The chance, without the plies.
pub fn total(flow: &Flow) -> f64 {
    flow[..PLIES].iter().sum()
}

fn remaining(gone: &Flow) -> f64 {
    (1.0 - total(gone)).max(0.0)
}
