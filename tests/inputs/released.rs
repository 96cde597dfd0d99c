//! The checker's library keeps the interface that it was released with. Most of this is checked by compiling.

use sanzi_check::{Claim, DEFAULT_MAX_POSITIONS, Error, Theorem, verify};
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

fn is_plain_data<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_an_error<T: std::error::Error + Clone + Eq + From<std::collections::TryReserveError>>() {}
fn is_a_word<T: Copy + Eq + Hash + std::str::FromStr<Err: Into<Error>>>() {}

#[test]
fn a_program_for_the_first_release_still_compiles_and_runs() {
    is_plain_data::<(Theorem, Claim, Error)>();
    is_an_error::<Error>();
    is_a_word::<Claim>();

    let verify: fn(&[u8], u64) -> Result<Theorem, Error> = verify;
    let theorem = verify(include_bytes!("data/sliding.cert"), DEFAULT_MAX_POSITIONS).unwrap();
    let stated: (Claim, &[String], Option<u64>, bool) =
        (theorem.claim(), theorem.opening(), theorem.plies(), theorem.is_exact());
    assert_eq!((stated.0, stated.1.len(), stated.2), (Claim::XWins, 0, Some(9)));
    let (choices, rules): (u64, String) = (theorem.choices(), theorem.rules_text());
    assert!(choices > 0 && rules.starts_with("board O O O\n"));

    let names: [&'static str; 3] = [Claim::XWins, Claim::OWins, Claim::Draw].map(Claim::name);
    assert_eq!((names, DEFAULT_MAX_POSITIONS), (["x-wins", "o-wins", "draw"], 50_000_000));
    let Err(Error::Rejected(cause)) = verify(b"<html>", 1) else { panic!("an HTML page is rejected") };
    assert!(cause.contains("HTML") && cause.to_string().contains("HTML"));
    let errors = [Error::Rejected, Error::Input, Error::Limit].map(|kind| kind(cause.clone()));
    assert_eq!(errors.map(|error| error.exit_status()), [1u8, 2, 3]);
}
