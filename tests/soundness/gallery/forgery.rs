//! A forged file, and how a checker must refuse it.

use sanzi_check::internal::Symmetry;
use sanzi_check::internal::v3::Graph;
use sanzi_tests::model::Draft;

pub struct Forgery {
    pub draft: Draft,
    pub file: Vec<u8>,
    pub args: &'static [&'static str],
    pub status: i32,
    pub reason: &'static str,
    /// The symmetries and the graphs of a zone proof. Its file ends at the fault, so `tests/lean` takes these.
    #[allow(dead_code, reason = "only tests/lean reads them")]
    pub zones: (Vec<Symmetry>, Vec<Graph>),
}

pub fn rejected(draft: Draft, reason: &'static str) -> Forgery {
    Forgery { file: draft.sealed(), draft, args: &[], status: 1, reason, zones: Default::default() }
}
