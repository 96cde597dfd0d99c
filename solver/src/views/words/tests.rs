//! The languages agree with each other, and with the source that uses them.

use super::Language;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each phrase's key, and the slots of all its forms but `n`, which a language without plurals may not need.
fn slots(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let of_phrase = |phrase: &Value| {
        let forms = phrase.to_string();
        let names = forms.split('{').filter_map(|part| part.split_once('}')).map(|(name, _)| name.to_string());
        names.filter(|name| name != "n").collect()
    };
    let mut all = BTreeMap::new();
    for (name, value) in language.phrases().as_object().unwrap().iter().filter(|(name, _)| *name != "games") {
        match value.as_object() {
            Some(section) => all.extend(section.iter().map(|(key, one)| (format!("{name}.{key}"), of_phrase(one)))),
            None => all.extend([(name.clone(), of_phrase(value))]),
        }
    }
    all
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension().and_then(|extension| extension.to_str()) {
        None => sources(path),
        Some("rs" | "js" | "html") => std::fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_phrases_with_the_same_slots() {
    assert_eq!(slots(Language::English), slots(Language::Chinese));
}

#[test]
fn the_source_uses_every_phrase_and_no_other() {
    let (source, known) = (sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/views")), slots(Language::English));
    let is_used = |key: &str| {
        source.contains(&format!("\"{}\"", key.trim_start_matches("table.")))
            || source.contains(&format!("{{{{{key}}}}}"))
    };
    assert_eq!(known.keys().find(|key| !is_used(key)), None);
    let sections: BTreeSet<&str> = known.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |word: &&str| {
        word.split_once('.').is_some_and(|(head, rest)| {
            sections.contains(head) && !rest.is_empty() && rest.chars().all(char::is_alphanumeric)
        })
    };
    let is_file = |word: &&str| word.ends_with(".css") || word.ends_with(".js");
    let mut keys = source.split('"').filter(is_key).filter(|word| !is_file(word));
    assert_eq!(keys.find(|&key| !known.contains_key(key)), None);
}

#[test]
fn each_built_in_game_has_a_chinese_name() {
    let names = crate::rules::listed_names().map(|name| crate::rules::Source::built_in(name).unwrap().title());
    let missing: Vec<String> = names.filter(|name| Language::Chinese.game_name(name) == *name).collect();
    assert!(missing.is_empty(), "add {missing:?} to the games of zh.json");
}
