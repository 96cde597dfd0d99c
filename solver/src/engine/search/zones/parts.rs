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
const PASS: u16 = u16::MAX;

fn entry(kind: u16, small: u16, large: u32) -> [u8; 8] {
    (u64::from(kind) | u64::from(small) << 16 | u64::from(large) << 32).to_le_bytes()
}

/// The root, and then each step, with its cases after it.
fn entries(graph: &Graph) -> Vec<[u8; 8]> {
    let mut entries = vec![entry(0, 0, graph.root)];
    for step in &graph.steps {
        match step {
            Step::Won | Step::Paired(_) => entries.push(entry(WON, 0, 0)),
            &Step::Move { to, next } => entries.push(entry(MOVE, to, next)),
            &Step::Image { symmetry, of } => entries.push(entry(IMAGE, symmetry, of)),
            Step::Cases(cases) => {
                entries.push(entry(CASES, cases.len() as u16, 0));
                entries
                    .extend(cases.iter().map(|case| entry(case.is_wide.into(), case.reply.unwrap_or(PASS), case.next)));
            }
        }
    }
    entries
}

fn from_entries(entries: &[[u8; 8]]) -> Option<Graph> {
    let words = entries.iter().map(|&bytes| u64::from_le_bytes(bytes));
    let mut entries = words.map(|word| (word as u16, (word >> 16) as u16, (word >> 32) as u32));
    let mut graph = Graph { root: entries.next()?.2, steps: Vec::new() };
    let case = |(wide, reply, next)| Case { reply: (reply != PASS).then_some(reply), is_wide: wide == 1, next };
    while let Some((kind, small, large)) = entries.next() {
        graph.steps.push(match kind {
            WON => Step::Won,
            MOVE => Step::Move { to: small, next: large },
            IMAGE => Step::Image { symmetry: small, of: large },
            _ => Step::Cases(entries.by_ref().take(small.into()).map(case).collect()),
        });
    }
    Some(graph)
}
