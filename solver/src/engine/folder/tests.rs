use super::*;
use crate::progress::Silent;
use crate::rules::Rules;

const ROW: &str = "board ...\nhand 1\nline 2 rows\nblocked draws\n";

fn folder_for(path: &Path, rules: &str) -> TableFolder {
    TableFolder::new(path, &Game::new(&Rules::parse(rules).unwrap()))
}

#[test]
fn a_table_is_shared_by_rules_that_differ_only_in_their_start() {
    let place = tempfile::tempdir().unwrap();
    assert_eq!(*folder_for(place.path(), ROW).write("t", &[b"one ", b"two"]).unwrap(), *b"one two");
    let read = |rules: &str| folder_for(place.path(), rules).read("t", &Silent).unwrap().map(|table| table.to_vec());
    assert_eq!(read(&ROW.replace("...\nhand 1", "X..\nhand 2")).unwrap(), b"one two");
    assert_eq!(read(&ROW.replace("draws", "loses")), None);
}

#[test]
fn every_cut_and_every_altered_byte_is_found_out() {
    let place = tempfile::tempdir().unwrap();
    let folder = folder_for(place.path(), ROW);
    folder.write("t", &[b"some scores"]).unwrap();
    let sound = fs::read(folder.path_of("t")).unwrap();
    let is_used = |bytes: &[u8]| {
        fs::write(folder.path_of("t"), bytes).unwrap();
        folder.read("t", &Silent).unwrap().is_some()
    };
    for at in 0..sound.len() {
        let mut altered = sound.clone();
        altered[at] ^= 1;
        assert!(!is_used(&sound[..at]) && !is_used(&altered), "byte {at}");
    }
    assert!(!is_used(&[&sound[..], &[0]].concat()));
    assert!(is_used(&sound));
}

#[test]
fn a_file_under_the_name_of_another_table_or_game_is_not_used() {
    let place = tempfile::tempdir().unwrap();
    let [ours, theirs] = [ROW, &ROW.replace("draws", "loses")].map(|rules| folder_for(place.path(), rules));
    ours.write("t", &[b"scores"]).unwrap();
    for (folder, name) in [(&ours, "u"), (&theirs, "t")] {
        fs::copy(ours.path_of("t"), folder.path_of(name)).unwrap();
        assert!(folder.read(name, &Silent).unwrap().is_none());
    }
}

#[test]
fn writing_a_table_removes_what_a_killed_run_left_of_it_and_nothing_else() {
    let place = tempfile::tempdir().unwrap();
    let folder = folder_for(place.path(), ROW);
    let [same, other] = ["t", "u"].map(|name| place.path().join(format!(".{}.abc.part", folder.file_name(name))));
    [&same, &other].into_iter().for_each(|path| fs::write(path, "half").unwrap());
    folder.write("t", &[]).unwrap();
    assert_eq!((same.exists(), other.exists()), (false, true));
}

#[test]
fn a_full_disk_is_a_limit() {
    let error = failure(&ErrorKind::StorageFull.into());
    assert!(matches!(error, Error::Limit(message) if message.contains("no room")));
}
