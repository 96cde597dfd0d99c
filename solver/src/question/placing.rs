//! Solving and proving a placing game by zones.

use super::{Options, Question, Refutation};
use crate::engine::search::ZonesLearnt;
use crate::engine::{GivenWin, Outcome, ZoneSearch, has_few_points, is_searched};
use crate::error::{Error, Result};
use crate::messages::{Limit, Warning};
use crate::prove::{Format, LineEnd, Proof, from_zones};
use crate::using::Used;
use sanzi_check::internal::v3::Strategy;
use sanzi_check::internal::{ByZones, Strategies, printable};

impl Question {
    pub(super) fn zone_search<'a>(&'a self, options: &Options<'a>, learnt: Option<ZonesLearnt>) -> ZoneSearch<'a> {
        let (small, clock) = (self.on_small_board().ok(), (options.time, options.progress));
        let mut search = ZoneSearch::new(&self.source.rules, &self.board, small, options.memory, clock, learnt);
        (search.aids.adviser, search.aids.tables) = (options.adviser.clone(), options.tables);
        search
    }

    /// The proofs of [`Options::using`] that a proof by zones can build on. It warns of the others.
    fn given_wins<'a>(&self, options: &Options<'a>) -> Result<Vec<GivenWin<'a>>> {
        let proofs = options.using.map_or(Ok(&[][..]), |proofs| proofs.of(&self.source.rules))?;
        let win = |used: &'a Used| {
            let Strategies::Zones(ByZones { rules, symmetries, strategies }) = &used.strategies else { return None };
            let [Strategy { prover, graph, .. }] = &strategies[..] else { return None };
            let mut boards = vec![rules.start.clone()];
            for &played in &used.theorem.statement().opening {
                boards.push(rules.place(boards.last()?, played)?);
            }
            Some(GivenWin { prover: *prover, boards, graph, symmetries })
        };
        let warn =
            |used: &Used| options.progress.warn(&Warning::NoWinByZones { file: printable(&used.name) }.to_string());
        Ok(proofs.iter().filter_map(|used| win(used).ok_or_else(|| warn(used)).ok()).collect())
    }

    /// Whether it is a placing game with too many moves, or too many points and odd lines, for the other engines.
    #[doc(hidden)]
    pub fn needs_zones(&self) -> bool {
        let suits_others = |(game, root)| has_few_points(game) || is_searched(game, &root);
        let is_hard =
            || ZoneSearch::is_wide(&self.source.rules, &self.board) || !self.on_small_board().is_ok_and(suits_others);
        self.source.rules.not_placing().is_none() && is_hard()
    }

    /// `None` where the other engines do better: they prove what the zone rule cannot, and show best play.
    pub(super) fn prove_by_zones(&self, options: &Options<'_>) -> Result<Option<Proof>> {
        let (mut search, board) = (self.zone_search(options, None), &self.board);
        search.aids.wins = self.given_wins(options)?;
        search.aids.prepare()?;
        let Some(mut decided) = search.decide(board, options.claim)? else {
            let has_no_other_way = self.on_small_board().is_err() || options.format == Some(Format::V3);
            return if has_no_other_way { Err(Error::Limit(Limit::NoZoneProof.into())) } else { Ok(None) };
        };
        let false_claim = options.claim.filter(|&claim| claim != decided.outcome.claim());
        let fastest = search.cheap_fastest(board, &decided)?;
        let within = options.within.map(|plies| u32::try_from(plies).unwrap_or(u32::MAX));
        let most = fastest.into_iter().chain(within).min();
        let is_short_enough = false_claim.is_some()
            || fastest.is_none_or(|fastest| Some(fastest) == most) && search.shrink(board, &mut decided, most)?;
        if false_claim.is_none() && is_short_enough {
            let is_fastest = fastest.is_some() || decided.outcome == Outcome::Draw;
            return Ok(Some(Proof {
                fastest: is_fastest,
                ..from_zones(&self.source.text, &self.opening, &decided, options.progress)
                    .map_err(|error| error.knowing(decided.outcome.worded(is_fastest)))?
            }));
        } else if self.on_small_board().is_ok() && !(self.needs_zones() && fastest.is_none() && is_short_enough) {
            return Ok(None);
        }
        let (result, is_fastest) = (decided.outcome.claim(), !is_short_enough || decided.outcome == Outcome::Draw);
        let outcome = if is_short_enough { decided.outcome } else { search.fastest(board, decided)? };
        let claim = options.claim.ok_or(Error::Limit(Limit::NoZoneProof.into()))?;
        let line = search.line(board, result)?.into_iter().map(|played| self.source.rules.move_name(played)).collect();
        let (within, end) = (options.within, LineEnd::GameOver);
        let is_best_play = outcome == Outcome::Draw;
        Err(Error::Refuted(Box::new(Refutation { claim, within, line, outcome, is_fastest, is_best_play, end })))
    }
}
