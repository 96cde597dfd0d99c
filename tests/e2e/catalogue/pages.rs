//! The tables of docs/results.md say what the certificates do.

use super::markdown::{entries, page, page_path, rows, with_commas};
use super::{Published, published};
use sanzi_check::Claim;

const GAMES: &str = "| Game | Result | Bytes |";
const OPENINGS: &str = "| Position | Result | Claim |";
const GOMOKU: &str = "| Opening | Moves | Result |";
const FIRST_MOVES: &str = "| Game | `a1` |";

/// The certificate's result, as a link to it.
fn link(proof: &Published) -> String {
    let stated = proof.statement();
    let (bound, unit) = (if stated.exact { "" } else { "at most " }, if stated.plies == 1 { "ply" } else { "plies" });
    let result = match stated.claim {
        Claim::XWins => format!("X wins in {bound}{} {unit}", stated.plies),
        Claim::OWins => format!("O wins in {bound}{} {unit}", stated.plies),
        Claim::Draw => "draw".into(),
    };
    format!("[{result}](../certs/{})", proof.file)
}

fn position(proof: &Published) -> String {
    match proof.entry.opening.join(" ").as_str() {
        "" => format!("`{}`", proof.game),
        opening => format!("`{}` after `{opening}`", proof.game),
    }
}

#[test]
fn each_certificate_stands_once_with_its_position_and_result() {
    let (proofs, results) = (published(), page("results.md"));
    let named = [GAMES, OPENINGS].into_iter().flat_map(|heading| rows(&results, heading)).map(entries);
    let mut shown: Vec<(String, String)> = named.map(|row| (row[0].into(), row[1].into())).collect();
    let settled = rows(&results, GOMOKU).into_iter().map(entries).filter(|row| row[2].starts_with('['));
    shown.extend(settled.map(|row| (format!("`gomoku` after {}", row[1]), row[2].into())));
    let moves = entries(results.lines().find(|line| line.starts_with(FIRST_MOVES)).unwrap());
    for row in rows(&results, FIRST_MOVES).into_iter().map(entries) {
        let cells = moves.iter().zip(&row).skip(1);
        shown.extend(cells.map(|(played, link)| (format!("{} after {played}", row[0]), link.to_string())));
    }
    for stated in proofs.iter().map(|proof| (position(proof), link(proof))) {
        assert!(shown.contains(&stated), "no row has {stated:?}");
    }
    assert_eq!(shown.len(), proofs.len(), "a row is there twice, or is not in a manifest");
}

#[test]
fn the_openings_of_gomoku_are_all_those_within_two_points_of_the_centre() {
    let offset = |name: &str| (i32::from(name.as_bytes()[0]) - i32::from(b'h'), name[1..].parse::<i32>().unwrap() - 8);
    let results = page("results.md");
    let mut openings = Vec::new();
    for row in rows(&results, GOMOKU).into_iter().map(entries) {
        let [(0, 0), second, (x, y)] = Vec::from_iter(row[1].trim_matches('`').split(' ').map(offset))[..] else {
            panic!("not three moves from the centre: {row:?}")
        };
        assert!([(0, 1), (1, 1)].contains(&second) && ![(0, 0), second].contains(&(x, y)) && x.abs().max(y.abs()) <= 2);
        openings.push((second, (x, y).max(if second.0 == 0 { (-x, y) } else { (y, x) })));
    }
    openings.sort_unstable();
    openings.dedup();
    assert_eq!(openings.len(), 26);
}

/// With `SANZI_UPDATE_SIZES` set, writes the sizes into the page. It never writes a result.
#[test]
fn each_game_has_the_size_of_its_certificate() {
    let (proofs, written) = (published(), page("results.md"));
    let mut updated = written.clone();
    for row in rows(&written, GAMES) {
        let [_, result, shown, _] = entries(row)[..] else { panic!("not four entries: {row}") };
        let proof = proofs.iter().find(|proof| result.ends_with(&format!("(../certs/{})", proof.file))).expect(row);
        let size = with_commas(proof.bytes.len() as u64);
        if std::env::var_os("SANZI_UPDATE_SIZES").is_none() {
            assert_eq!(shown, size, "{}: run this test again with SANZI_UPDATE_SIZES=1", proof.file);
        }
        updated = updated.replace(&format!("{result} | {shown} |"), &format!("{result} | {size} |"));
    }
    if updated != written {
        // Other tests read the page meanwhile, so it is replaced in one step.
        let draft = page_path("results.md.new");
        std::fs::write(&draft, updated).unwrap();
        std::fs::rename(draft, page_path("results.md")).unwrap();
    }
}
