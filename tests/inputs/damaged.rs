//! A certificate that met with an accident is rejected, and the message names the accident.

use crate::fixtures::{SLIDING_CERT, sandbox, sliding_rules};
use sanzi_check::{DEFAULT_MAX_POSITIONS, Error, verify};

#[track_caller]
fn rejection(file: &[u8]) -> String {
    match verify(file, DEFAULT_MAX_POSITIONS) {
        Err(Error::Rejected(cause)) => cause.to_string(),
        other => panic!("not rejected: {other:?}"),
    }
}

#[test]
fn cut_short_at_any_length() {
    for length in 0..SLIDING_CERT.len() {
        let has = if length < 56 { format!("only {length} bytes") } else { format!("{length} of its 311 bytes") };
        assert_eq!(rejection(&SLIDING_CERT[..length]), format!("the file is cut short: it has {has}"));
    }
}

#[test]
fn with_a_final_newline_or_downloaded_twice() {
    let trailing = |size: usize| format!("the file has trailing bytes: it has {size} bytes and states 311");
    assert_eq!(rejection(&[SLIDING_CERT, b"\n"].concat()), trailing(312));
    assert_eq!(rejection(&SLIDING_CERT.repeat(2)), trailing(622));
}

#[test]
fn with_any_bit_flipped() {
    for (index, bit) in (0..SLIDING_CERT.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut file = SLIDING_CERT.to_vec();
        file[index] ^= 1 << bit;
        assert_eq!(rejection(&file), "the file is damaged: its SHA-256 does not match; get it again", "byte {index}");
    }
}

#[test]
fn saved_as_an_html_page() {
    for page in ["<!DOCTYPE html>\n<html>", "\n\n  <html lang=\"en\">", "\u{feff}\r\n<!doctype html>"] {
        let cause = "this is an HTML page, not a certificate; download the raw file";
        assert_eq!(rejection(page.as_bytes()), cause);
        assert_eq!(rejection(format!("{page}{}", "<p>三</p>".repeat(100)).as_bytes()), cause);
    }
}

#[test]
fn checked_out_as_a_git_lfs_pointer() {
    let pointer = format!("version https://git-lfs.github.com/spec/v1\noid sha256:{}\nsize 311\n", "0".repeat(64));
    for pointer in [pointer.replace('\n', "\r\n"), pointer] {
        assert_eq!(rejection(pointer.as_bytes()), "this is a Git LFS pointer, not a certificate; run `git lfs pull`");
    }
}

#[test]
fn transferred_as_text() {
    for (from, to) in [(b'\r', &b""[..]), (b'\n', b"\r\n"), (b'\n', b"\r"), (0, b" "), (0, b"")] {
        let changed = |&byte: &u8| if byte == from { to.to_vec() } else { vec![byte] };
        let file: Vec<u8> = SLIDING_CERT.iter().flat_map(changed).collect();
        let cause = "this was a certificate, but a transfer as text has changed its bytes or line endings";
        assert_eq!(rejection(&file), cause);
    }
}

#[test]
fn another_kind_of_file() {
    for file in [sliding_rules().as_bytes(), b"404: Not Found", b"PK\x03\x04", &[0; 311]] {
        assert_eq!(rejection(file), "this is not a Sanzi certificate");
    }
}

#[test]
fn the_program_rejects_with_status_1_and_prints_no_theorem() {
    let sandbox = sandbox();
    sandbox.write("part.cert", &SLIDING_CERT[..100]);
    let message = "part.cert: REJECTED: the file is cut short: it has 100 of its 311 bytes\n";
    sandbox.check(&["part.cert"]).is(1, "", message);
}
