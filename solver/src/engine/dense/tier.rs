//! Tiers: the positions that agree in everything but where the pieces stand.
//!
//! Play leaves a tier for good, except that slides and passes can alternate between two partner tiers.

use super::moves::{Exit, Moves};
use crate::rules::{Game, Points, Position, Side};
use std::cmp::Reverse;
use std::collections::HashSet;

/// Counts are given for the *mover*, whose turn it is, and then for the *opponent*.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tier {
    pub mover: u8,
    pub opponent: u8,
    pub hands: [u8; 2],
    pub turn: Side,
    pub ply: u8,
}

impl Tier {
    /// As in `7v8`, or `2v3-hand7v6-o-ply5`.
    pub fn name(self) -> String {
        let Tier { mover, opponent, hands: [held, other], turn, ply } = self;
        let hands = if [held, other] == [0, 0] { String::new() } else { format!("-hand{held}v{other}") };
        let ply = if ply == 0 { String::new() } else { format!("-ply{ply}") };
        format!("{mover}v{opponent}{hands}{}{ply}", if turn == Side::X { "" } else { "-o" })
    }

    #[inline(always)]
    pub fn position(self, mine: Points, theirs: Points) -> Position {
        let mut position = Position { pieces: [mine, theirs], hand: self.hands, turn: self.turn, ply: self.ply };
        if self.turn == Side::O {
            position.pieces.reverse();
            position.hand.reverse();
        }
        position
    }
}

/// How the tiers of a game lead to each other.
pub struct Tiers<'a> {
    pub moves: Moves<'a>,
    /// Whether a position with O to move is filed as the one with the colours exchanged, where the rules allow.
    merges_colours: bool,
}

impl<'a> Tiers<'a> {
    pub fn new(game: &'a Game, merge_colours: bool) -> Tiers<'a> {
        let moves = Moves::new(game);
        Tiers { merges_colours: merge_colours && moves.are_alike(), moves }
    }

    #[inline(always)]
    pub fn of(&self, position: &Position) -> Tier {
        let sides = [position.turn as usize, position.turn.other() as usize];
        let [mover, opponent] = sides.map(|side| position.pieces[side].count_ones() as u8);
        self.filed(Tier {
            mover,
            opponent,
            hands: sides.map(|side| position.hand[side]),
            turn: position.turn,
            ply: position.ply,
        })
    }

    #[inline(always)]
    fn filed(&self, tier: Tier) -> Tier {
        let first_slide = self.moves.game.rules.first_slide;
        let colour_matters = !self.merges_colours || first_slide.is_some() && tier.hands != [0, 0];
        if colour_matters { tier } else { Tier { turn: Side::X, ..tier } }
    }

    /// The tier after one of its kinds of move, and whether the mover moves again.
    pub fn after(&self, tier: Tier, exit: Exit) -> (Tier, bool) {
        let (game, placed) = (self.moves.game, u8::from(exit.places));
        let (pieces, hand, enemies) = (tier.mover + placed, tier.hands[0] - placed, tier.opponent - exit.takes);
        let ply = tier.ply.saturating_add(1).min(game.last_only);
        let moves_again = exit.places && [hand, tier.hands[1]] == [0, 0] && game.rules.first_slide == Some(tier.turn);
        let next = match moves_again {
            true => Tier { mover: pieces, opponent: enemies, hands: [0, 0], turn: tier.turn, ply },
            false => {
                Tier { mover: enemies, opponent: pieces, hands: [tier.hands[1], hand], turn: tier.turn.other(), ply }
            }
        };
        (self.filed(next), moves_again)
    }

    pub fn children(&self, tier: Tier) -> impl Iterator<Item = Tier> {
        self.moves.exits(tier).map(move |exit| self.after(tier, exit).0)
    }

    /// The tier, perhaps the same one, with which play can alternate for ever.
    pub fn partner(&self, tier: Tier) -> Option<Tier> {
        let stay = |tier| self.moves.exits(tier).find(|&exit| exit == Exit::STAY).map(|exit| self.after(tier, exit).0);
        stay(tier).filter(|&child| stay(child) == Some(tier))
    }

    /// The tiers that play from `root` may reach, partners together, each after all that it leads to.
    pub fn bottom_up(&self, root: Tier) -> Vec<Vec<Tier>> {
        self.bottom_up_while(root, |_, _| true).expect("nothing stops the listing")
    }

    /// The same, or `None` once `goes_on` refuses a tier and the number found so far.
    pub fn bottom_up_while(&self, root: Tier, goes_on: impl Fn(Tier, usize) -> bool) -> Option<Vec<Vec<Tier>>> {
        let (mut found, mut pending) = (HashSet::from([root]), vec![root]);
        while let Some(tier) = pending.pop() {
            if !goes_on(tier, found.len()) {
                return None;
            }
            pending.extend(self.children(tier).filter(|&child| found.insert(child)));
        }
        let mut tiers: Vec<Tier> = found.into_iter().collect();
        // Ply by ply and not depth first, so that few tiers are needed at a time.
        let height =
            |tier: Tier| (tier.hands.map(u16::from).iter().sum::<u16>(), Reverse(tier.ply), tier.mover + tier.opponent);
        tiers.sort_by_cached_key(|&tier| {
            (height(tier), self.children(tier).any(|next| height(next) == height(tier)), tier)
        });
        let with_partner = |tier: Tier| match self.partner(tier) {
            Some(partner) if partner < tier => None,
            Some(partner) if partner > tier => Some(vec![tier, partner]),
            _ => Some(vec![tier]),
        };
        Some(tiers.into_iter().filter_map(with_partner).collect())
    }
}
