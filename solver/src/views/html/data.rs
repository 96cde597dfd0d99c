//! The proof that a page holds, with every legal move spelled out, so that its script needs no move generator.
//! Only a zone proof leaves out the moves that are anything else. `page/proof.js` describes the fields.

use super::describe::describe;
use super::scene::{of_ending, of_move, source_of};
use super::steps::Steps;
use crate::error::{Error, Result};
use crate::messages::Limit;
use crate::rules::{Move, Point};
use crate::units;
use crate::views::Excerpt;
use crate::views::strategy::Strategy;
use crate::views::tour::{Plays, Tour};
use indexmap::IndexSet;
use sanzi_check::internal::Goal;
use serde::Serialize;
use serde_json::{Value, json};

/// A page of this many takes over ten megabytes, which is as much as a reader should have to load.
const MOST_MOVES: usize = 500_000;

#[derive(Serialize)]
struct Node {
    turn: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    safe: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edges: Vec<[usize; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<Vec<[Point; 2]>>,
}

#[derive(Serialize)]
struct Proof {
    #[serde(flatten)]
    source: Value,
    #[serde(flatten)]
    rest: Value,
    nodes: Vec<Vec<Node>>,
}

/// What nodes refer to by number.
#[derive(Default)]
struct Lists {
    moves: IndexSet<Move>,
    endings: IndexSet<Value>,
}

/// `sequels` has the command for the next page of each strategy.
pub fn json(excerpt: &Excerpt<'_>, sequels: &[String]) -> Result<String> {
    let (verified, mut lists) = (excerpt.verified, Lists::default());
    let steps = Vec::from_iter(excerpt.strategies.iter().map(|strategy| Steps::of(strategy, &excerpt.root)));
    let tours = excerpt.strategies.iter().zip(tours(excerpt, &steps)?);
    let nodes = tours.map(|(strategy, tour)| nodes(excerpt, strategy, &tour, &mut lists)).collect();
    let rest = json!({
        "rules": describe(verified.referee(), excerpt.language),
        "sequels": sequels,
        "symmetries": verified.symmetries().iter().map(|symmetry| &symmetry.0).collect::<Vec<_>>(),
        "moves": lists.moves.into_iter().map(of_move).collect::<Vec<_>>(),
        "endings": Vec::from_iter(lists.endings),
    });
    Ok(serde_json::to_string(&Proof { source: source_of(excerpt), rest, nodes }).expect("every key is a string"))
}

/// The shallowest node is opened first, whichever strategy has it, so that the depth named at the limit fits them all.
fn tours<'a>(excerpt: &'a Excerpt<'_>, steps: &'a [Option<Steps<'_>>]) -> Result<Vec<Tour<'a>>> {
    let tour = |(strategy, steps): (&'a Strategy<'_>, &'a Option<Steps<'_>>)| match steps {
        Some(steps) => Tour::new(steps, steps.root.clone()),
        None => Tour::new(strategy, strategy.root(&excerpt.root)),
    };
    let mut tours: Vec<Tour<'a>> = excerpt.strategies.iter().zip(steps).map(tour).collect();
    let mut count = 0;
    while let Some((depth, index)) =
        (0..tours.len()).filter_map(|index| Some((tours[index].frontier(excerpt.depth)?, index))).min()
    {
        count += tours[index].open();
        if count > MOST_MOVES {
            let limit = units::count(MOST_MOVES as u64);
            return Err(Error::Limit(Limit::PageTooLarge { limit, depth }.into()));
        }
    }
    Ok(tours)
}

fn nodes(excerpt: &Excerpt<'_>, strategy: &Strategy<'_>, tour: &Tour<'_>, lists: &mut Lists) -> Vec<Node> {
    let (verified, mut nodes) = (excerpt.verified, Vec::new());
    for (index, won) in strategy.longest_wins(tour).into_iter().enumerate() {
        let (place, mut edges, mut rest) = (&tour[index].place, Vec::new(), None);
        for (branch, child) in tour.branches(index) {
            let turns = |symmetry| strategy.takes(symmetry, &tour[child].place, &branch.next);
            let symmetry = verified.symmetries().iter().position(turns).expect("the symmetries form a group");
            if branch.is_rest {
                rest = Some([child, symmetry]);
            } else {
                edges.extend(branch.covered.iter().map(|&played| [lists.moves.insert_full(played).0, child, symmetry]));
            }
        }
        let may_err = strategy.goal == Goal::Holds && won.is_none() && place.state.turn != strategy.prover;
        let safe = (may_err && !edges.is_empty()).then(|| verified.safe_move(None, &place.state)).flatten();
        nodes.push(Node {
            turn: place.state.turn as usize,
            left: won,
            end: verified.referee().ending(&place.state).map(|ending| lists.endings.insert_full(of_ending(ending)).0),
            safe: safe.map(|safe| lists.moves.insert_full(safe).0),
            edges,
            rest,
            pairs: strategy.pairs(place),
        });
    }
    nodes
}
