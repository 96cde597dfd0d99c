//! Tries to get a false claim past the checker. docs/trust.md says what each part establishes.

mod altered;
mod every_strategy;
mod gallery;
mod invariants;
mod kernel;
mod limits;
mod properties;
#[path = "../../solver/src/rules/random.rs"]
mod random;
mod single_checks;
mod zone_kernel;
mod zone_properties;

use sanzi_check::internal::Rules;
use sanzi_tests::model::{Draft, O, X};

/// A draw, and a win for either side in each of these numbers of plies, exact and not.
fn statements(about: &Draft, plies: impl IntoIterator<Item = u64>) -> Vec<Draft> {
    let wins = plies.into_iter().flat_map(|plies| [X, O].map(|winner| about.clone().wins(winner, plies)));
    wins.flat_map(|win| [win.clone(), win.exactly()]).chain([about.clone().draws()]).collect()
}
