//! The expanded form of a certificate, which the checker in `lean/` reads. That checker believes none of it, and the form
//! is no stable interface. A number is 8 bytes, and everything is written with its lowest byte first.
//!
//! | Field | Bytes |
//! |---|---|
//! | Magic | `SANZI expanded 3` and LF |
//! | Rules, then opening | Each a number, and that many bytes of text |
//! | Claim, exactness, plies | One byte, one byte and a number, as in the certificate |
//! | Kind | One byte: 0 for members, 1 for zones |
//! | Symmetries | A number, and for each 2 bytes a point. They are the whole group but for the identity. |
//! | For each goal of the claim | Its [`members`], or its [`graph`] |

mod graph;
mod members;

use crate::error::Result;
use sanzi_check::internal::{Certificate, Limits, Strategies, Symmetry, check, decode, limits};
use std::io::{self, Write};

const MAGIC: &[u8] = b"SANZI expanded 3\n";

/// A decoded certificate. A proof by members has not been verified; one by zones cannot be decoded without that.
pub struct Expanded<'a> {
    certificate: Certificate<'a>,
    strategies: Strategies,
}

impl Expanded<'_> {
    pub fn new(file: &[u8], max_positions: u64) -> Result<Expanded<'_>> {
        let (certificate, limits) = (decode(file, max_positions)?, limits(max_positions));
        let strategies = match certificate.format {
            3 => check(file, Limits { keeps_graphs: true, ..limits })?.1,
            _ => Strategies::Members(members::decode(&certificate, limits)?),
        };
        Ok(Expanded { certificate, strategies })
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
        out.write_all(&[matches!(self.strategies, Strategies::Zones(_)).into()])?;
        match self.strategies {
            Strategies::Members(proof) => {
                write_symmetries(out, proof.symmetries.list())?;
                for (strategy, stated) in proof.strategies.into_iter().zip(stated) {
                    let lists = strategy.members().iter();
                    let all = lists.flat_map(|list| (0..list.slots).filter_map(|slot| list.get(slot)));
                    members::write(out, all, stated.prover, rules.points.len(), plies)?;
                }
            }
            Strategies::Zones(proof) => {
                write_symmetries(out, &proof.symmetries[1..])?;
                for strategy in proof.strategies {
                    let lines = strategy.lines.into_iter().map(|(line, step)| (step, line));
                    graph::write(out, &strategy.graph, &lines.collect())?;
                }
            }
        }
        out.flush()
    }
}

fn write_symmetries(out: &mut impl Write, symmetries: &[Symmetry]) -> io::Result<()> {
    out.write_all(&(symmetries.len() as u64).to_le_bytes())?;
    symmetries.iter().flat_map(|one| &one.0).try_for_each(|&image| out.write_all(&(image as u16).to_le_bytes()))
}
