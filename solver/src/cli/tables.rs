//! `sanzi tables`

use super::Opening;
use super::machine::Machine;
use super::messages::Trouble;
use super::output::{print, print_json};
use crate::engine::{Counts, StepInfo, Steps, TableInfo, show_bytes};
use crate::error::{Error, Result};
use crate::units::{count, counted};
use clap::Args;
use sanzi_check::internal::printable;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// Fill a folder with a game's tables, all at once or step by step
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi tables nine-mens-morris --list
  sanzi tables nine-mens-morris --tables morris
  sanzi tables nine-mens-morris --tables morris --step 3v3 --counts")]
pub struct TablesArgs {
    /// A built-in game, or the path of a rules file
    game: PathBuf,
    #[command(flatten)]
    opening: Opening,
    /// Only list the steps, with what each needs and takes
    #[arg(long, conflicts_with_all = ["step", "counts"])]
    list: bool,
    /// Run only this step, whose needs must be in the folder; may be repeated
    #[arg(long, value_name = "NAME")]
    step: Vec<String>,
    /// Include the tables of the opening, which `solve` and `play` can do without
    #[arg(long)]
    all: bool,
    /// Also count each table's wins, losses and draws
    #[arg(long)]
    counts: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &TablesArgs, machine: &Machine) -> Result<()> {
    let question = args.opening.of(&args.game)?;
    let report = machine.work(|resources| {
        let folder = resources.tables.or(args.list.then_some(Path::new(""))).ok_or(Trouble::NoTableFolder)?;
        let with_opening = args.all || !args.step.is_empty();
        let (game, root) = question.on_small_board()?;
        let steps = Steps::new(game, &root, with_opening, folder, resources.memory)?;
        if args.list {
            let list = steps.list();
            return Ok((json!({"steps": list.iter().map(step_json).collect::<Value>()}), list_text(&list)));
        }
        let built = steps.run(&args.step, resources)?;
        let (names, counts) = (built.names(), if args.counts { built.counts(resources)? } else { Vec::new() });
        let (all, folder) = (counted(names.len() as u64, "table"), printable(&folder.display().to_string()));
        let summary =
            format!("{all} in {folder}: {} solved now, {} there before", built.solved, names.len() - built.solved);
        let mut tables: Vec<Value> = names.iter().map(|name| json!({"name": name})).collect();
        tables.iter_mut().zip(&counts).for_each(|(table, counts)| table["counts"] = counts_json(counts));
        Ok::<_, Error>((json!({"solved": built.solved, "tables": tables}), counts_text(&names, &counts) + &summary))
    });
    let (object, text) = report?;
    if args.json { print_json(&object) } else { print(&format!("{}\n{text}", question.subject())) }
}

/// A whole number, unless it is too large for one.
fn whole(size: f64) -> Value {
    if size < 1e18 { (size.ceil() as u64).into() } else { size.into() }
}

fn step_json(StepInfo { name, tables, needs, inputs, memory }: &StepInfo) -> Value {
    let table = |TableInfo { name, file, pieces, hands, entries, bytes }: &TableInfo| json!({"name": name, "file": file, "pieces": pieces, "hands": hands, "entries": whole(*entries), "bytes": whole(*bytes)});
    let tables: Value = tables.iter().map(table).collect();
    json!({"name": name, "needs": needs, "inputs": inputs, "memory": whole(*memory), "tables": tables})
}

fn counts_json(&Counts { wins, losses, draws, longest_win, longest_loss }: &Counts) -> Value {
    json!({"wins": wins, "losses": losses, "draws": draws, "longest-win": longest_win, "longest-loss": longest_loss})
}

fn list_text(steps: &[StepInfo]) -> String {
    let disk = |step: &StepInfo| step.tables.iter().map(|table| table.bytes).sum::<f64>();
    let width = steps.iter().map(|step| step.name.len()).fold("Step".len(), usize::max);
    let row = |name: &str, disk: &str, memory: &str, needs: &str| {
        format!("{name:width$}  {disk:>9}  {memory:>9}  {needs}").trim_end().to_string()
    };
    let mut lines = vec![row("Step", "Disk", "Memory", "Needs")];
    for step in steps {
        lines.push(row(&step.name, &show_bytes(disk(step)), &show_bytes(step.memory), &step.needs.join(" ")));
    }
    let tables = counted(steps.iter().map(|step| step.tables.len() as u64).sum(), "table");
    let [disk, memory] = [steps.iter().map(disk).sum(), steps.iter().map(|step| step.memory).fold(0.0, f64::max)];
    let (steps, disk, memory) = (counted(steps.len() as u64, "step"), show_bytes(disk), show_bytes(memory));
    lines.push(format!("{tables} in {steps}: {disk} of disk, and at most {memory} of memory"));
    lines.join("\n")
}

fn counts_text(names: &[String], counts: &[Counts]) -> String {
    let width = names.iter().map(String::len).fold("Table".len(), usize::max);
    let row = |name: &str, [wins, losses, draws, win, loss]: [String; 5]| {
        format!("{name:width$}  {wins:>14}  {losses:>14}  {draws:>14}  {win:>11}  {loss:>12}\n")
    };
    let head = row("Table", ["Wins", "Losses", "Draws", "Longest win", "Longest loss"].map(String::from));
    let rows = names.iter().zip(counts).map(|(name, of)| {
        row(name, [of.wins, of.losses, of.draws, of.longest_win.into(), of.longest_loss.into()].map(count))
    });
    counts.first().map(|_| head).into_iter().chain(rows).collect()
}
