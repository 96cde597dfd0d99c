//! What a certificate states, and what checking it takes. None of this is verified: it only decides whether to start.

use sanzi_check::internal::{self, decode};
use sanzi_check::{DEFAULT_MAX_POSITIONS, Error};
use serde_json::{Value, json};

/// The largest file that `sanzi-check` reads unless it is given a higher limit.
pub const MOST_FILE_BYTES: u64 = 2 * DEFAULT_MAX_POSITIONS;

pub struct Stated {
    /// A limit under which the check can finish.
    pub max_positions: u64,
    /// As `Stated` in `web/site/types.js`.
    pub json: Value,
}

/// # Errors
/// If the checker refuses the file before it comes to the strategies.
pub fn stated(file: &[u8]) -> Result<Stated, Error> {
    let certificate = decode(file, u64::MAX)?;
    let strategies = &certificate.strategies;
    // Format 1 does not say how many positions its choices lead to.
    let sized = (certificate.format > 1).then_some(strategies);
    let max_positions = certificate.stated_limit().max(DEFAULT_MAX_POSITIONS);
    let size = sized.map(|strategies| {
        let points = certificate.rules.points.len();
        let bytes = |one: &internal::Stated<'_>| match certificate.format {
            3 => graph_bytes(points + certificate.rules.lines[one.prover.other() as usize].len(), one.count, one.moves),
            _ => table_bytes(points, one.count, one.goal.rank()),
        };
        let tables: f64 = strategies.iter().map(bytes).sum();
        json!({
            "positions": strategies.iter().map(|one| one.count as f64).sum::<f64>(),
            "moves": strategies.iter().map(|one| one.moves as f64).sum::<f64>(),
            "memory": tables + file.len() as f64,
        })
    });
    let json = json!({
        "bytes": file.len(),
        "format": certificate.format,
        "result": certificate.claim.name(),
        "plies": certificate.plies,
        "exact": certificate.exact,
        "opening": certificate.opening,
        "size": size,
        "maxPositions": (max_positions > DEFAULT_MAX_POSITIONS).then(|| max_positions.to_string()),
    });
    Ok(Stated { max_positions, json })
}

/// Rough, from the published certificates, where about one step in eight leaves a lemma that the checker holds on to.
/// A lemma has a byte for each point and each threat. The graph that is played from comes on top.
fn graph_bytes(points_and_threats: usize, kept: u64, steps: u64) -> f64 {
    kept as f64 * 60.0 + steps as f64 * ((points_and_threats + 250) as f64 / 8.0 + 24.0)
}

/// The checker's tables are at least two thirds full. A slot has two sets of points, a rank and up to four more bytes.
fn table_bytes(points: usize, positions: u64, highest_rank: u64) -> f64 {
    let slot_bytes = 2 * points.div_ceil(8) + 4 + (8 - highest_rank.leading_zeros() as usize / 8);
    positions as f64 * slot_bytes as f64 * 1.5
}
