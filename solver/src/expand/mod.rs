//! The expanded form of a certificate, which the checker in `lean/` reads: the statement, and each strategy as a plain
//! list of its members. `docs/lean.md` defines it. That checker believes none of it.

mod lenient;

use crate::error::{Error, Result};
use rayon::prelude::*;
use sanzi_check::internal::Rejection;
use sanzi_check::internal::v2::Setting;
use sanzi_check::internal::{
    Certificate, Meter, Position, Rules, Side, Strategy, Symmetries, Symmetry, decode, limits,
};
use std::io::{self, Write};
use std::sync::Arc;

const MAGIC: &[u8] = b"SANZI expanded 1\n";

/// A certificate that is decoded, but not verified.
pub struct Expanded<'a> {
    certificate: Certificate<'a>,
    /// Without the identity.
    symmetries: Vec<Symmetry>,
    strategies: Vec<Decoded>,
}

enum Decoded {
    Whole(Box<Strategy>),
    Salvaged(Vec<(Position, u64)>),
}

impl Expanded<'_> {
    /// If `lenient`, a faulty opening, symmetry or strategy is passed on as far as it decodes.
    pub fn new(file: &[u8], max_positions: u64, lenient: bool) -> Result<Expanded<'_>> {
        let certificate = decode(file, max_positions)?;
        let Certificate { format, rules, opening, symmetries: listed, strategies: stated, .. } = &certificate;
        let rules = &Rules::new(rules)
            .filter(|_| *format < 3)
            .ok_or(Error::Input(crate::messages::Refusal::NoViewOfZones.into()))?;
        let meter = Meter::new(limits(max_positions), rules, 0, 0);
        let root = rules
            .after(opening)
            .map_err(|error| Error::Untrue(Rejection::IllegalOpening { cause: error.reason().clone() }.into()));
        let group = if *format == 1 { Symmetries::verify } else { Symmetries::generated }(rules, listed.clone());
        let symmetries = group.as_ref().map_or(&listed[..], Symmetries::list).to_vec();
        let rules = Arc::new(rules.clone());
        let decode_one = |index: usize| {
            let (prover, goal) = (stated[index].prover, stated[index].goal);
            let setting = (root.clone()).and_then(|root| {
                Ok(Setting { rules: rules.clone(), symmetries: group.clone()?, root, prover, goal, seed: 0 })
            });
            let whole = setting.clone().and_then(|setting| {
                Strategy::decode(*format, setting, &stated[index], opening, &meter).map_err(|error| {
                    Error::from(error).within(|cause| Rejection::StrategyFails { side: prover, cause })
                })
            });
            match (whole, &root, setting) {
                (Err(Error::Untrue(_)), Ok(root), _) if lenient && *format == 1 => {
                    lenient::format_1(&certificate, index, *root, max_positions).map(Decoded::Salvaged)
                }
                (Err(Error::Untrue(_)), _, setting) if lenient => {
                    let members = setting.map(|setting| lenient::format_2(&setting, &stated[index]));
                    Ok(Decoded::Salvaged(members.unwrap_or_default()))
                }
                (whole, ..) => whole.map(|strategy| Decoded::Whole(Box::new(strategy))),
            }
        };
        // All are collected first, so that the first strategy's fault is the one reported.
        let strategies: Vec<Result<Decoded>> = (0..stated.len()).into_par_iter().map(decode_one).collect();
        let strategies = strategies.into_iter().collect::<Result<_>>()?;
        Ok(Expanded { certificate, symmetries, strategies })
    }

    /// Frees each strategy once it is written, since the reader needs the memory.
    pub fn write(self, out: &mut impl Write) -> io::Result<()> {
        let Certificate { rules_text, rules, opening, claim, exact, plies, strategies: stated, .. } = self.certificate;
        out.write_all(MAGIC)?;
        for text in [rules_text, &opening.join(" ")] {
            out.write_all(&(text.len() as u64).to_le_bytes())?;
            out.write_all(text.as_bytes())?;
        }
        out.write_all(&[claim as u8, exact.into()])?;
        out.write_all(&plies.to_le_bytes())?;
        out.write_all(&(self.symmetries.len() as u64).to_le_bytes())?;
        for symmetry in &self.symmetries {
            out.write_all(&symmetry.0.iter().map(|&point| point as u8).collect::<Vec<u8>>())?;
        }
        let widths = [rules.points.len().div_ceil(8), 8 - plies.leading_zeros() as usize / 8];
        for (strategy, stated) in self.strategies.into_iter().zip(stated) {
            match strategy {
                Decoded::Whole(strategy) => {
                    let lists = strategy.members().iter();
                    let members = lists.flat_map(|list| (0..list.slots).filter_map(|slot| list.get(slot)));
                    write_members(out, members, stated.prover, widths)?;
                }
                Decoded::Salvaged(members) => write_members(out, members.into_iter(), stated.prover, widths)?,
            }
        }
        out.flush()
    }
}

fn write_members(
    out: &mut impl Write,
    members: impl Iterator<Item = (Position, u64)> + Clone,
    prover: Side,
    [set_bytes, rank_bytes]: [usize; 2],
) -> io::Result<()> {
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
