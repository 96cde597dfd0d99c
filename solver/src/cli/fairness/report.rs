//! What `sanzi fairness` shows: its two tables, and their JSON.

use crate::cli::output::{census_json, outcome_json};
use crate::engine::Outcome;
use crate::fairness::{Odds, Prospect, Recipe, Remedy, Study, Suggestion};
use sanzi_check::Claim;
use sanzi_check::internal::printable;
use serde_json::{Map, Value, json};
use std::cmp::Ordering;
use std::path::PathBuf;
use unicode_width::UnicodeWidthStr;

const RESULTS: [Claim; 3] = [Claim::XWins, Claim::OWins, Claim::Draw];
/// The heading of three percentages.
const BY_RESULT: &str = "X wins O wins   Draw";
/// Room for four slides.
const MOVES_WIDTH: usize = 23;

/// A suggestion, and the file that it was written to.
type Row = (Suggestion, Option<PathBuf>);

pub fn study_json(name: &str, study: &Study) -> Value {
    let mut object = game_json(name, study.slip, study.start());
    let moves = study.first_moves().into_iter().map(|(played, Prospect { outcome, odds })| {
        let mut object = outcome_json(outcome);
        object["odds"] = odds_json(odds);
        object["length"] = odds.length().into();
        (study.game.rules.move_name(played), object)
    });
    object["moves"] = Value::Object(moves.collect());
    object["census"] = census_json(study.census);
    object
}

pub fn suggestion_json(name: &str, slip: f64, (suggestion, file): &Row) -> Value {
    let names = |recipe: &Recipe| recipe.iter().map(|(remedy, _)| remedy.name()).collect::<Value>();
    let mut object = game_json(name, slip, suggestion.prospect);
    object["remedies"] = names(&suggestion.recipe);
    object["same"] = suggestion.same.iter().map(names).collect();
    object["rules"] = suggestion.text.as_str().into();
    object["file"] = file.as_ref().map(|file| file.display().to_string()).into();
    object
}

fn game_json(name: &str, slip: f64, Prospect { outcome, odds }: Prospect) -> Value {
    let (result, plies) = (outcome.claim().name(), outcome.plies());
    json!({"game": name, "result": result, "plies": plies, "slip": slip, "odds": odds_json(odds), "length": odds.length()})
}

fn odds_json(odds: Odds) -> Value {
    Map::from_iter(RESULTS.map(|result| (result.name().into(), odds.of(result).into()))).into()
}

pub fn comparison(studies: &[(&str, Study)], slip: f64) -> String {
    let mut rows = vec![
        cells(&["", "", "Share of positions", &odds_heading(slip)]),
        cells(&["Game", "Result", BY_RESULT, BY_RESULT, "Gap", "Length", "First moves"]),
    ];
    for (name, study) in studies {
        let shares = percentages(|result| study.census.of(result) as f64 / study.census.positions() as f64);
        let [result, odds, gap, length] = prospect_cells(study.start());
        let mut figures = vec![printable(name), result, shares, odds, gap, length];
        for moves in first_move_lines(study) {
            let blanks = vec![String::new(); figures.len()];
            rows.push([std::mem::replace(&mut figures, blanks), vec![moves]].concat());
        }
    }
    aligned(&rows)
}

/// The first moves that win, draw and lose for the side that makes them.
fn first_move_lines(study: &Study) -> Vec<String> {
    let (rules, moves, mut lines) = (&study.game.rules, study.first_moves(), Vec::new());
    for (label, merit) in [("win ", Ordering::Greater), ("draw", Ordering::Equal), ("lose", Ordering::Less)] {
        let alike = moves.iter().filter(|(_, prospect)| prospect.outcome.merit(study.root.turn).cmp(&0) == merit);
        let names: Vec<String> = alike.map(|&(played, _)| rules.move_name(played)).collect();
        if !names.is_empty() {
            let label = format!("{label} ");
            let options = textwrap::Options::new(label.len() + MOVES_WIDTH).initial_indent(&label);
            let options = options.subsequent_indent("     ").word_splitter(textwrap::WordSplitter::NoHyphenation);
            lines.extend(textwrap::wrap(&names.join(" "), options).into_iter().map(String::from));
        }
    }
    if lines.is_empty() { vec!["none".into()] } else { lines }
}

pub fn ranking(title: &str, slip: f64, ranked: &[Row], has_folder: bool, is_whole: bool) -> String {
    let mut rows =
        vec![cells(&["", "", &odds_heading(slip)]), cells(&["", "Result", BY_RESULT, "Gap", "Length", "Remedy"])];
    for (rank, (suggestion, file)) in (1..).zip(ranked) {
        let [result, odds, gap, length] = prospect_cells(suggestion.prospect);
        rows.push(vec![format!("{rank:2}"), result, odds, gap, length, suggestion.summary()]);
        rows.extend(
            file.iter().map(|file| cells(&["", "", "", "", "", &format!("  {}", printable(&file.to_string_lossy()))])),
        );
    }
    let next = match has_folder {
        _ if ranked.len() == 1 => "No remedy to show for this game.",
        true => "Each file is ready for `sanzi prove`.",
        false => "Add `-o FOLDER` to write each variant as a rules file.",
    };
    let verdict = match &ranked[0].0 {
        _ if ranked.len() == 1 || !is_whole => "",
        best if best.recipe.is_empty() => "No remedy helps: none makes the game more even than it is.\n",
        best if best.prospect.outcome != Outcome::Draw => "No remedy makes the game a draw.\n",
        _ => "",
    };
    let mut recipes = ranked.iter().flat_map(|(suggestion, _)| suggestion.same.iter().chain([&suggestion.recipe]));
    let note = match recipes.any(|recipe| recipe.iter().any(|(remedy, _)| *remedy == Remedy::SwapRule)) {
        true => "The swap rule is judged by the most even first move; the second player then takes the better side.\n",
        false => "",
    };
    format!("{title}: drawn games first, then by the gap in the odds\n\n{}\n\n{verdict}{note}{next}", aligned(&rows))
}

/// The heading of the variants that are shown one by one, before their widths are known.
pub fn found_heading(title: &str) -> String {
    format!("{title}: each remedy as it is found\n\n{}", found_row(["Result", BY_RESULT, "Gap", "Length"], "Remedy"))
}

pub fn found(suggestion: &Suggestion) -> String {
    found_row(prospect_cells(suggestion.prospect).each_ref().map(String::as_str), &suggestion.summary())
}

fn found_row([result, odds, gap, length]: [&str; 4], remedy: &str) -> String {
    format!("     {result:12}   {odds}   {gap:8}   {length:7}   {remedy}")
}

fn odds_heading(slip: f64) -> String {
    if slip > 0.0 && slip < 1e-4 { format!("Odds at slip {slip:e}") } else { format!("Odds at slip {slip}") }
}

/// The result, the odds, the gap and the expected length.
fn prospect_cells(Prospect { outcome, odds }: Prospect) -> [String; 4] {
    let result = match outcome {
        Outcome::Win { winner, plies } => format!("{winner:?} wins in {plies}"),
        Outcome::Draw => "draw".into(),
    };
    let points = format!("{:.1}", 100.0 * odds.gap());
    let gap = if points == "0.0" { "none".into() } else { format!("{:?} +{points}", odds.favourite()) };
    let length = match odds.length() {
        Some(plies) if plies < 1e4 => format!("{plies:6.1}"),
        Some(plies) => format!("{plies:6.1e}"),
        None => "endless".into(),
    };
    [result, percentages(|result| odds.of(result)), gap, length]
}

fn percentages(share: impl Fn(Claim) -> f64) -> String {
    RESULTS.map(|result| format!("{:5.1}%", 100.0 * share(result))).join(" ")
}

fn cells(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 3));
        padded.collect::<String>().trim_end().to_string()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
