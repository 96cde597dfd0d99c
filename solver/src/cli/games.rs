//! `sanzi games`

use super::game::no_such_game;
use super::output::{print, print_json};
use crate::engine::{is_searched, show_bytes, table_bytes};
use crate::error::Result;
use crate::messages::Refusal;
use crate::rules::{Source, built_in_text, listed_names};
use clap::Args;
use sanzi::Question;
use serde_json::json;

/// A game with larger tables may have a proof of megabytes, or not fit in memory at all.
const LARGE_TABLE_BYTES: f64 = 1e6;

/// List the built-in games, or print one's rules
#[derive(Args)]
#[command(after_help = "\
mnk-M-N-K (K in a row on a board M wide and N high) and connect-four-WxH come in other sizes than those listed.

Examples:
  sanzi games
  sanzi games placing-three > mine.rules
  sanzi games mnk-7-6-5")]
pub struct GamesArgs {
    /// The game whose rules to print
    name: Option<String>,
    /// Print one JSON object a game
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &GamesArgs) -> Result<()> {
    let Some(typed) = &args.name else {
        return listed_names().try_for_each(|name| describe(name, args));
    };
    if built_in_text(typed).is_none() {
        return Err(no_such_game(Refusal::NoSuchGame { name: typed.clone() }.into(), typed));
    }
    describe(&typed.to_ascii_lowercase(), args)
}

fn describe(name: &str, args: &GamesArgs) -> Result<()> {
    let source = Source::built_in(name)?;
    let question = Question::new(source.clone(), Vec::new())?;
    let game = question.on_small_board().ok().map(|(game, _)| game);
    let tabled = game.filter(|game| !question.needs_zones() && !is_searched(game, &game.rules.start));
    let (is_searched, tables) = (tabled.is_none(), tabled.map_or(0.0, table_bytes));
    let is_large = tables > LARGE_TABLE_BYTES;
    if args.json {
        print_json(
            &json!({"name": name, "title": source.title(), "large": is_large, "rules": source.text, "searched": is_searched}),
        )
    } else if args.name.is_some() {
        print(source.text.trim_end())
    } else if is_searched {
        print(&format!("{name:25} {} (searched)", source.title()))
    } else if is_large {
        print(&format!("{name:25} {} (large: tables of {})", source.title(), show_bytes(tables)))
    } else {
        print(&format!("{name:25} {}", source.title()))
    }
}
