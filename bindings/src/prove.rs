//! Proving a position's result.

use crate::errors::{count, raised, wrong};
use crate::verify::theorem_json;
use pyo3::prelude::*;
use sanzi::{Claim, Format, Options, Question};

/// What a proof must state, and in which format.
#[pyclass(frozen)]
pub struct Wanted {
    claim: Option<Claim>,
    within: Option<u64>,
    exact: bool,
    format: Option<Format>,
}

/// The certificate, its theorem, whether its win is the fastest, and a limit under which it can be checked.
pub type Proved = (Vec<u8>, String, bool, u64);

#[pymethods]
impl Wanted {
    #[new]
    fn new(claim: Option<&str>, within: Option<i64>, exact: bool, format: Option<i64>) -> PyResult<Wanted> {
        let (claim, within) = (claim.map(parse_claim).transpose()?, count("within", within)?);
        if within.is_some() && matches!(claim, None | Some(Claim::Draw)) {
            return Err(wrong("claim", "'x-wins' or 'o-wins' if `within` is given"));
        }
        let numbered = |number| [Format::V2, Format::V3].into_iter().find(|format| format.number() as i64 == number);
        let format = format.map(|number| numbered(number).ok_or_else(|| wrong("format", "2 or 3"))).transpose()?;
        Ok(Wanted { claim, within, exact, format })
    }
}

impl Wanted {
    pub fn prove(&self, question: &Question, mut options: Options<'_>) -> sanzi::Result<Proved> {
        (options.claim, options.within) = (self.claim, self.within);
        (options.exact, options.format) = (self.exact, self.format);
        let proof = question.prove(&options)?;
        let theorem = theorem_json(proof.theorem(), proof.bytes());
        Ok((proof.bytes().into(), theorem, proof.is_fastest(), proof.max_positions()))
    }
}

pub fn parse_claim(word: &str) -> PyResult<Claim> {
    word.parse().map_err(|error| raised(sanzi_check::Error::from(error)))
}
