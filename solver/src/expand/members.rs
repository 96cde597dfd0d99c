//! A strategy of format 1 or 2 in the expanded form: a number, and that many members, in any order and as any image.
//!
//! A member is the opponent's pieces, the prover's pieces, the opponent's hand, the prover's hand, the ply and the rank.
//! A set of pieces has a bit a point, in as few bytes as the board needs. The hands and the ply have a byte each. The rank
//! has as few bytes as the stated plies need: none in a draw.

use sanzi_check::Error;
use sanzi_check::internal::{
    ByMembers, Certificate, Limits, Meter, Position, Rejection, Rules, Setting, Side, Strategy,
};
use sanzi_check::internal::{Symmetries, reject, side_by_side};
use std::io::{self, Write};
use std::sync::Arc;

/// The first half of a check. The second, the kernel's test, would double the time.
pub fn decode(file: &Certificate<'_>, limits: Limits<'_>) -> Result<ByMembers, Error> {
    let rules = Arc::new(Rules::new(&file.rules).map_or_else(|| reject(Rejection::BoardTooLarge), Ok)?);
    let illegal = |error: Error| reject(Rejection::IllegalOpening { cause: error.reason().clone() });
    let root = rules.after(&file.opening).or_else(illegal)?;
    let group = if file.format == 1 { Symmetries::verify } else { Symmetries::generated };
    let symmetries = group(&file.rules, file.symmetries.clone())?;
    let meter = Meter::new(limits, &file.rules, symmetries.all().len(), file.steps());
    let decode_one = |index: usize| {
        let (one, rules, symmetries) = (&file.strategies[index], rules.clone(), symmetries.clone());
        let setting = Setting { rules, symmetries, root, prover: one.prover, goal: one.goal, seed: limits.seed };
        Strategy::decode(file.format, setting, one, &file.opening, &meter).or_else(|error| match error {
            Error::Rejected(cause) => reject(Rejection::StrategyFails { side: one.prover, cause }),
            limit => Err(limit),
        })
    };
    let strategies = side_by_side(file.strategies.len(), limits.runner, decode_one);
    Ok(ByMembers { strategies: strategies.into_iter().collect::<Result<_, _>>()?, rules, symmetries })
}

pub fn write(
    out: &mut impl Write,
    members: impl Iterator<Item = (Position, u64)> + Clone,
    prover: Side,
    points: usize,
    plies: u64,
) -> io::Result<()> {
    let (set_bytes, rank_bytes) = (points.div_ceil(8), 8 - plies.leading_zeros() as usize / 8);
    let (mover, prover) = (prover.other() as usize, prover as usize);
    out.write_all(&(members.clone().count() as u64).to_le_bytes())?;
    for (Position { pieces, hand, ply, .. }, rank) in members {
        out.write_all(&pieces[mover].to_le_bytes()[..set_bytes])?;
        out.write_all(&pieces[prover].to_le_bytes()[..set_bytes])?;
        out.write_all(&[hand[mover], hand[prover], ply])?;
        out.write_all(&rank.to_le_bytes()[..rank_bytes])?;
    }
    Ok(())
}
