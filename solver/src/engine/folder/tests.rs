use super::*;
use crate::progress::Silent;
use crate::rules::Rules;
use std::time::{Duration, SystemTime};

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
fn a_draft_is_removed_only_once_nobody_has_written_to_it_for_a_day() {
    let place = tempfile::tempdir().unwrap();
    let folder = folder_for(place.path(), ROW);
    let draft = |name: &str| format!(".{}.{name}.part", folder.file_name("t"));
    let files = [(draft("live"), 0), (draft("slow"), 23), (draft("dead"), 25), ("film.part".into(), 25)];
    for (name, hours) in &files {
        let written = SystemTime::now() - Duration::from_secs(hours * 60 * 60);
        fs::File::create(place.path().join(name)).unwrap().set_modified(written).unwrap();
    }
    folder.prepare(0.0).unwrap();
    folder.write("t", &[]).unwrap();
    assert_eq!(files.map(|(name, _)| place.path().join(name).exists()), [true, true, false, true]);
}

#[test]
fn a_good_table_is_never_replaced_but_any_other_file_is() {
    let place = tempfile::tempdir().unwrap();
    let folder = folder_for(place.path(), ROW);
    // A new file would have a new date.
    let is_kept_by = |parts: &[&[u8]]| {
        let open = || fs::File::options().write(true).open(folder.path_of("t")).unwrap();
        open().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert_eq!(*folder.write("t", parts).unwrap(), parts.concat());
        assert_eq!(*folder.read("t", &Silent).unwrap().unwrap(), parts.concat());
        open().metadata().unwrap().modified().unwrap() == SystemTime::UNIX_EPOCH
    };
    fs::write(folder.path_of("t"), "damaged").unwrap();
    assert!(!is_kept_by(&[b"one two"]));
    assert!(is_kept_by(&[b"one ", b"two"]));
    assert!(!is_kept_by(&[b"one"]));
    assert_eq!(fs::read_dir(place.path()).unwrap().count(), 1);
}

#[test]
fn a_full_disk_is_a_limit() {
    let error = failure(&ErrorKind::StorageFull.into());
    assert!(matches!(error, Error::Limit(message) if message.contains("no room")));
}
