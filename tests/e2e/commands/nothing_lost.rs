//! What an output may replace, in every command that writes.

use super::{EARLIER, ROW};
use sanzi_tests::{Sandbox, saved_forms};

fn proved() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox.sanzi(&["prove", "row.rules"]).success();
    sandbox
}

/// Each takes the file to write as its next argument.
const VIEWS: [&[&str]; 4] = [
    &["explain", "row.cert", "-o"],
    &["explain", "row.cert", "--format=rules", "-o"],
    &["graph", "row.rules", "-o"],
    &["fairness", "row.rules", "--plot"],
];

#[track_caller]
fn assert_is_kept(sandbox: &Sandbox, command: &[&str], file: &str, cause: &str) {
    let before = sandbox.read(file);
    sandbox.sanzi(&[command, &[file]].concat()).is(2, "", &format!("sanzi: cannot write {file}: {cause}\n"));
    assert_eq!(sandbox.read(file), before, "{command:?}");
}

#[test]
fn no_output_replaces_rules_even_faulty_ones() {
    let sandbox = proved();
    let typo = ROW.replace("blocked", "blokced");
    let mut drafts = vec![
        ("other.rules", ROW.into()),
        ("idea.RULES", b"a game about rows".into()),
        ("cafe.rules", [b"name Caf\xe9\n", ROW.as_bytes()].concat()),
        ("mine", format!("# Notes to myself\n\nname Mine\n{}", ROW.replace("board", "baord")).into()),
    ];
    drafts.extend(saved_forms(&typo).into_iter().take(10).map(|(_, bytes)| ("mine", bytes)));
    for (file, bytes) in drafts {
        sandbox.write(file, bytes);
        for command in VIEWS.into_iter().chain([&["prove", "row.rules", "-o"][..]]) {
            assert_is_kept(&sandbox, command, file, "it is a rules file");
        }
    }
}

#[test]
fn no_view_replaces_a_certificate_even_a_damaged_one() {
    let sandbox = proved();
    for bytes in [&sandbox.read("row.cert")[..], b"SANZI\0\ndamaged"] {
        sandbox.write("kept", bytes);
        VIEWS.iter().for_each(|command| assert_is_kept(&sandbox, command, "kept", "it is a certificate"));
    }
}

#[test]
fn a_proof_replaces_only_a_certificate_or_an_empty_file() {
    let (sandbox, cause) =
        (Sandbox::default(), "a proof replaces only a certificate or an empty file, and it is neither");
    sandbox.write("achi.cert", "notes\n");
    sandbox.sanzi(&["prove", "achi"]).is(2, "", &format!("sanzi: cannot write achi.cert: {cause}\n"));
    assert_is_kept(&sandbox, &["prove", "achi", "-o"], "achi.cert", cause);
    assert_eq!(sandbox.read("achi.cert"), b"notes\n");
    for spare in [&b""[..], EARLIER] {
        sandbox.write("achi.cert", spare);
        sandbox.sanzi(&["prove", "achi"]).success();
        sandbox.check(&["achi.cert"]).success();
    }
}

#[test]
fn a_view_replaces_an_earlier_view() {
    let sandbox = proved();
    for format in ["text", "dot", "html", "text"] {
        sandbox.sanzi(&["explain", "row.cert", "--format", format, "-o", "view"]).success();
    }
    for command in [VIEWS[2], VIEWS[3], VIEWS[0]] {
        sandbox.sanzi(&[command, &["view"]].concat()).success();
    }
}

#[test]
fn a_certificate_that_stated_another_theorem_is_replaced_with_a_note() {
    let sandbox = proved();
    let note = |args: &[&str]| sandbox.sanzi(&[&["prove", "-o", "row.cert"], args].concat()).success().stderr;
    let replaced = |stated: &str| format!("sanzi: replaced row.cert, which stated another theorem: {stated}\n");
    sandbox.write("same.rules", format!("name Another wording\n{ROW}"));
    assert_eq!(note(&["same.rules"]), "");
    assert_eq!(note(&["row.rules", "--exact"]), replaced("from the start, X wins in at most 3 plies"));
    assert_eq!(note(&["row.rules", "--after=a1"]), replaced("from the start, X wins in exactly 3 plies"));
    assert_eq!(note(&["row.rules", "--after=c1"]), replaced("after a1, a draw"));
    assert_eq!(note(&["tic-tac-toe", "--after=c1"]), replaced("under other rules, after c1, a draw"));
}

#[test]
fn a_manifest_replaces_only_a_certificate_or_an_empty_file() {
    let sandbox = proved();
    sandbox.write("notes.txt", "SANZI is a fine tool");
    sandbox.write("empty", "");
    let entries = ["../notes.txt", "../empty", "../row.cert"].map(|file| format!("{file} ../row.rules x-wins exact\n"));
    sandbox.write("proofs/MANIFEST", entries.concat());
    let run = sandbox.sanzi(&["prove", "--manifest", "proofs/MANIFEST"]).failure(2, "1 of 3 not written");
    run.failure(2, "notes.txt: a proof replaces only a certificate or an empty file");
    assert_eq!(sandbox.read("notes.txt"), b"SANZI is a fine tool");
    assert_eq!(sandbox.read("empty"), sandbox.read("row.cert"));
}

#[test]
fn a_manifest_cannot_list_one_file_under_two_names() {
    let mut aliases = vec!["./a.cert", "folder/../a.cert"];
    aliases.extend(cfg!(unix).then_some("link"));
    for alias in aliases {
        let sandbox = proved();
        sandbox.write("folder/file", "");
        #[cfg(unix)]
        std::os::unix::fs::symlink("a.cert", sandbox.path("link")).unwrap();
        sandbox.write("MANIFEST", format!("a.cert row.rules x-wins\n{alias} row.rules draw after a1\n"));
        sandbox.sanzi(&["prove", "--manifest", "MANIFEST"]).failure(2, "the manifest lists it twice");
        sandbox.check(&["a.cert", "--expect", "x-wins"]).success();
    }
}

#[test]
fn an_edited_variant_is_kept() {
    let (sandbox, file) = (Sandbox::default(), "achi+ban-winning.rules");
    let suggest = || sandbox.sanzi(&["fairness", "achi", "--suggest", "-o", "."]);
    suggest().success();
    for (edit, status) in [("# My favourite\n", 0), ("fly-at 4\n", 2), ("typo\n", 2)] {
        let edited = [sandbox.read(file), edit.into()].concat();
        sandbox.write(file, &edited);
        suggest().failure(status, if status == 0 { "" } else { "it is a rules file" }).prints("no change");
        assert_eq!(sandbox.read(file), edited);
    }
}
