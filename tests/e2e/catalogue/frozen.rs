//! Files that users already hold keep their meaning. The samples in `tests/frozen/` are never written again.

use sanzi_tests::{Sandbox, root};
use serde_json::Value;

#[test]
fn certificates_of_format_version_1_keep_their_verdicts_and_fingerprints() {
    keep_their_verdicts("tests/frozen/v1");
}

#[test]
fn certificates_of_format_version_2_keep_their_verdicts_and_fingerprints() {
    keep_their_verdicts("tests/frozen/v2");
}

#[test]
fn certificates_of_format_version_3_keep_their_verdicts_and_fingerprints() {
    keep_their_verdicts("tests/frozen/v3");
}

fn keep_their_verdicts(folder: &str) {
    let sandbox = Sandbox::with_files_of(&root().join(folder));
    let verdicts = sandbox.check(&["--manifest", "MANIFEST", "--json"]).success().json_lines();
    let recorded = sandbox.read("verdicts.jsonl");
    let recorded: Vec<Value> =
        serde_json::Deserializer::from_slice(&recorded).into_iter().map(Result::unwrap).collect();
    let samples = sandbox.files().into_iter().filter(|file| file.ends_with(".cert")).count();
    assert_eq!([verdicts.len(), recorded.len()], [samples; 2]);
    for (verdict, recorded) in verdicts.iter().zip(recorded) {
        // A later checker may add fields.
        for (field, value) in recorded.as_object().unwrap() {
            assert_eq!(verdict[field], *value, "{field} of {}", recorded["file"]);
        }
    }
}
