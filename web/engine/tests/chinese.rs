//! Every message that can reach the site has its Chinese, with the same fields.

use sanzi_check::internal::{Asymmetry, Counted, Failure, Mismatch, Mistake, Part, PatternFault, Place, Rejection};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Phrases<'a> = BTreeMap<String, &'a str>;

fn english() -> Phrases<'static> {
    let of_rules = [Place::ENGLISH, Mistake::ENGLISH, PatternFault::ENGLISH];
    let of_formats = [Rejection::ENGLISH, Part::ENGLISH, Counted::ENGLISH, Asymmetry::ENGLISH, Failure::ENGLISH];
    let others = [Mismatch::ENGLISH, sanzi_web::BadRequest::ENGLISH];
    let all = [&of_rules[..], &of_formats, &others, sanzi::internal::messages::ENGLISH].concat().concat();
    all.into_iter().map(|(key, phrase)| (key.into(), phrase)).collect()
}

/// The file as Prettier lays it out: a section and a phrase each begin a line, and phrases hold no double quote.
fn chinese() -> Phrases<'static> {
    let (mut phrases, mut section, mut variant) = (Phrases::new(), "", "");
    for line in include_str!("../../site/words/zh-messages.js").lines().map(str::trim) {
        match line.split('"').collect::<Vec<_>>()[..] {
            [opening] if opening.ends_with(": {") => section = opening.trim_end_matches(": {"),
            [name] => variant = name.trim_end_matches(':'),
            [name, phrase, _] => {
                let name = if name.is_empty() { variant } else { name.trim_end_matches(": ") };
                assert_eq!(phrases.insert(format!("{section}.{name}"), phrase), None, "{line}");
            }
            _ => panic!("this line cannot be read: {line}"),
        }
    }
    phrases
}

fn slots(phrase: &str) -> BTreeSet<&str> {
    phrase.split('{').filter_map(|part| Some(part.split_once('}')?.0)).collect()
}

/// The Rust below a path, but for that of `cli`, which never reaches the site.
fn source_in(path: &Path) -> String {
    if path.is_dir() && !path.ends_with("cli") && !path.ends_with("target") {
        return path.read_dir().unwrap().map(|entry| source_in(&entry.unwrap().path())).collect();
    }
    let is_rust = path.extension().is_some_and(|ending| ending == "rs");
    if is_rust { std::fs::read_to_string(path).unwrap() } else { String::new() }
}

fn source() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    ["checker", "solver", "web/engine/src"].map(|folder| source_in(&root.join(folder))).concat()
}

#[test]
fn each_message_has_its_chinese_with_the_same_fields_and_there_is_no_other() {
    let (english, chinese) = (english(), chinese());
    let [ours, theirs] = [&english, &chinese].map(|phrases| phrases.iter().map(|(key, phrase)| (key, slots(phrase))));
    let (ours, theirs): (BTreeSet<_>, BTreeSet<_>) = (ours.collect(), theirs.collect());
    let [missing, stray] = [&ours - &theirs, &theirs - &ours];
    assert!(missing.is_empty() && stray.is_empty(), "zh-messages.js lacks {missing:#?} and has, besides, {stray:#?}");
}

#[test]
fn each_chinese_phrase_with_words_is_in_chinese() {
    let english = english();
    let is_bare = |phrase: &str| !phrase.split(['{', '}']).step_by(2).any(|words| words.contains(char::is_alphabetic));
    for (key, phrase) in chinese() {
        assert!(!phrase.is_ascii() || english.get(&key).is_some_and(|phrase| is_bare(phrase)), "{key}");
    }
}

#[test]
fn no_enum_of_messages_is_left_out() {
    let name = |block: &str| block.split_once("enum ").unwrap().1.split(' ').next().unwrap().to_string();
    let mut made: Vec<String> = source().split("\nmessages! {").skip(1).map(name).collect();
    made.sort();
    let listed: BTreeSet<String> = english().keys().map(|key| key.split('.').next().unwrap().into()).collect();
    assert_eq!(made, Vec::from_iter(listed));
}

#[test]
fn no_stage_is_begun_in_english() {
    let is_english = |line: &&str| line.contains("progress.begin");
    assert_eq!(source().lines().find(is_english), None, "use `Progress::enter`, with a `Stage`");
}
