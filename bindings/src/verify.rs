//! Checking certificates, for their theorem or to take answers from.

use crate::errors::{count, raised};
use crate::resources::Resources;
use crate::watch::watched;
use pyo3::prelude::*;
use sanzi::internal::progress::checking;
use sanzi::{Error, Options, Proofs, Theorem};
use sanzi_check::DEFAULT_MAX_POSITIONS;
use sanzi_check::internal::{self, Limits, RulesFile, checked_move_words, sha256_hex};
use serde_json::json;
use std::path::PathBuf;

/// What the flags of `sanzi-check` ask of a theorem.
#[pyclass(frozen)]
pub struct Demands(internal::Demands);

#[pymethods]
impl Demands {
    #[new]
    fn new(
        rules: Option<&str>,
        expect: Option<&str>,
        after: Option<&str>,
        within: Option<i64>,
        exact: bool,
    ) -> PyResult<Demands> {
        let game = |text: &str| RulesFile::parse(text.trim_start_matches('\u{feff}')).map(|file| file.definition);
        Ok(Demands(internal::Demands {
            game: rules.map(game).transpose().map_err(|error| raised(error.in_file("rules")))?,
            claim: expect.map(crate::prove::parse_claim).transpose()?,
            opening: after.map(checked_move_words).transpose().map_err(raised)?,
            within: count("within", within)?,
            exact,
        }))
    }
}

#[pyfunction]
pub fn read_certificate(py: Python<'_>, path: PathBuf, max_positions: Option<i64>) -> PyResult<Vec<u8>> {
    let limit = limit(max_positions)?;
    let read = py.detach(|| internal::read_certificate(&path, limit));
    read.map_err(|error| raised(error.in_file(path.display())))
}

#[pyfunction]
pub fn verify(
    py: Python<'_>,
    certificate: &[u8],
    demands: &Demands,
    max_positions: Option<i64>,
    resources: &Resources,
) -> PyResult<String> {
    let limit = limit(max_positions)?;
    let verified = watched(py, resources, |options| {
        let (theorem, _) = as_a_stage(limit, &options, |limits| Ok(internal::check(certificate, limits)?))?;
        theorem.meets(&demands.0)?;
        Ok::<_, Error>(theorem_json(&theorem, certificate))
    });
    verified?.map_err(raised)
}

/// Verified certificates with their strategies.
#[pyclass(frozen)]
pub struct Certificates(Proofs);

#[pymethods]
impl Certificates {
    /// Each comes with its name, and its limit if that is not the usual one.
    #[new]
    fn new(py: Python<'_>, files: Vec<(String, Vec<u8>, Option<i64>)>, resources: &Resources) -> PyResult<Self> {
        let limits: Vec<u64> = files.iter().map(|file| limit(file.2)).collect::<PyResult<_>>()?;
        let verified = watched(py, resources, |options| {
            let mut proofs = Proofs::default();
            for ((name, bytes, _), limit) in files.iter().zip(limits) {
                let added = as_a_stage(limit, &options, |limits| proofs.add_within(name, bytes, limits));
                added.map_err(|error| error.within(|cause| internal::Place::InFile { file: name.clone(), cause }))?;
            }
            Ok::<_, Error>(Certificates(proofs))
        });
        verified?.map_err(raised)
    }
}

impl Certificates {
    pub fn within<'a>(using: Option<&'a Certificates>, mut options: Options<'a>) -> Options<'a> {
        options.using = using.map(|certificates| &certificates.0);
        options
    }
}

fn limit(max_positions: Option<i64>) -> PyResult<u64> {
    Ok(count("max_positions", max_positions)?.unwrap_or(DEFAULT_MAX_POSITIONS))
}

/// A check that reports its progress, and says so if it was stopped.
fn as_a_stage<T>(
    max_positions: u64,
    options: &Options<'_>,
    check: impl FnOnce(Limits<'_>) -> sanzi::Result<T>,
) -> sanzi::Result<T> {
    checking(max_positions, options.progress, check).or_else(|error| {
        if error.exit_status() == 3 {
            options.progress.go_on()?;
        }
        Err(error)
    })
}

pub fn theorem_json(theorem: &Theorem, certificate: &[u8]) -> String {
    let rules = theorem.rules_text();
    let object = json!({
        "result": theorem.claim().name(),
        "plies": theorem.plies(),
        "exact": theorem.is_exact(),
        "after": theorem.opening(),
        "choices": theorem.choices(),
        "format": theorem.format(),
        "positions": theorem.positions(),
        "rules": rules,
        "rules_sha256": sha256_hex(rules.as_bytes()),
        "sha256": sha256_hex(certificate),
    });
    object.to_string()
}
