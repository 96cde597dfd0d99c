//! The parts of a long search for a win, as files in a folder of tables.

use crate::engine::TableFolder;
use crate::error::Result;
use crate::messages::Stage;
use crate::progress::Progress;
use sanzi_check::internal::{Board, sha256_hex};
use sanzi_placing::{Case, Graph, Keeper, Problem, Step};
use std::path::Path;

/// Keeps the parts of one side's win in the folder, if there is one.
pub struct PartsKeeper<'a> {
    pub problem: &'a Problem,
    pub tables: Option<&'a Path>,
    pub progress: &'a dyn Progress,
}

impl PartsKeeper<'_> {
    /// The folder, and the part's name there.
    fn place(&self, board: &Board) -> Option<(TableFolder, String)> {
        let (Problem { lines, prover, symmetries, .. }, path) = (self.problem, self.tables?);
        let own: Vec<_> = lines[*prover as usize].iter().map(|line| [&line.points, &line.beside]).collect();
        let threats: Vec<_> = self.problem.threats().map(|line| &line.points).collect();
        let images: Vec<_> = symmetries.iter().map(|symmetry| &symmetry.0).collect();
        let folder = TableFolder::of(path, &serde_json::json!([own, threats, images]).to_string());
        let marks: Vec<u8> =
            board.owners.iter().map(|owner| owner.map_or(2, |side| (side == *prover).into())).collect();
        Some((folder, format!("part-{}", &sha256_hex(&marks)[..32])))
    }

    /// A part that cannot be read or kept is only work that is done again.
    fn or_warn<T>(&self, done: Result<T>) -> Option<T> {
        done.inspect_err(|error| self.progress.warn(&error.to_string())).ok()
    }
}

impl Keeper for PartsKeeper<'_> {
    fn load(&self, board: &Board) -> Option<Graph> {
        let (folder, name) = self.place(board)?;
        from_entries(self.or_warn(folder.read(&name, self.progress))??.as_chunks().0)
    }

    fn save(&self, board: &Board, graph: &Graph) {
        if let Some((folder, name)) = self.place(board) {
            self.or_warn(folder.write(&name, &[entries(graph).as_flattened()]));
        }
    }

    fn report(&self, proved: usize, replies: usize) {
        self.progress.enter(Stage::ProvingReplies { proved, replies }, None);
    }
}

const WON: u16 = 0;
const MOVE: u16 = 1;
const IMAGE: u16 = 2;
const CASES: u16 = 3;
/// In the first entry. A file with another number is of another encoding, and so its part is made again.
const ENCODING: u16 = 1;

fn entry(kind: u16, small: u16, large: u32) -> [u8; 8] {
    (u64::from(kind) | u64::from(small) << 16 | u64::from(large) << 32).to_le_bytes()
}

/// The root, and then each step, with its cases after it.
fn entries(graph: &Graph) -> Vec<[u8; 8]> {
    let mut entries = vec![entry(ENCODING, 0, graph.root)];
    for step in &graph.steps {
        match step {
            Step::Won | Step::Paired(_) => entries.push(entry(WON, 0, 0)),
            &Step::Move { to, next } => entries.push(entry(MOVE, to, next)),
            &Step::Image { symmetry, of } => entries.push(entry(IMAGE, symmetry, of)),
            Step::Cases { cases, otherwise } => {
                entries.push(entry(CASES, cases.len() as u16, *otherwise));
                entries.extend(cases.iter().map(|case| entry(0, case.reply, case.next)));
            }
        }
    }
    entries
}

fn from_entries(entries: &[[u8; 8]]) -> Option<Graph> {
    let words = entries.iter().map(|&bytes| u64::from_le_bytes(bytes));
    let mut entries = words.map(|word| (word as u16, (word >> 16) as u16, (word >> 32) as u32));
    let (ENCODING, _, root) = entries.next()? else { return None };
    let (mut graph, case) = (Graph { root, steps: Vec::new() }, |(_, reply, next)| Case { reply, next });
    while let Some((kind, small, large)) = entries.next() {
        graph.steps.push(match kind {
            WON => Step::Won,
            MOVE => Step::Move { to: small, next: large },
            IMAGE => Step::Image { symmetry: small, of: large },
            _ => Step::Cases { cases: entries.by_ref().take(small.into()).map(case).collect(), otherwise: large },
        });
    }
    Some(graph)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_read_back_unless_it_has_another_encoding() {
        let cases = Step::Cases { cases: [Case { reply: 7, next: 2 }].into(), otherwise: 1 };
        let steps = vec![Step::Won, Step::Move { to: 7, next: 0 }, Step::Image { symmetry: 3, of: 1 }, cases];
        let graph = Graph { steps, root: 3 };
        let mut written = entries(&graph);
        assert_eq!(from_entries(&written), Some(graph));
        written[0] = entry(0, 0, 3);
        assert_eq!(from_entries(&written), None);
    }
}
