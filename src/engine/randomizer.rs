//! Which piece comes next.
//!
//! A seed must give the same game in every release, so the bounded draw and the shuffle are ours:
//! `rand` may change its own between versions.

use std::sync::Arc;

use arrayvec::ArrayVec;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::piece::Kind;

/// Each use of chance has its own stream, so that garbage never changes the pieces.
#[derive(Clone, Copy)]
pub enum Stream {
    Pieces,
    Garbage,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32, stream: Stream) -> Self {
        Self(Pcg32::new(seed.into(), stream as u64))
    }

    /// A number from 0 to `bound - 1`. The bias, under 2⁻²⁸ for our bounds, cannot be seen in play.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}

/// How the next piece is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Randomizer {
    /// Each seven pieces are one of each, shuffled.
    Bag,
    /// The console's draw, which rolls once more after a repeat.
    Classic,
    /// Every piece is as likely, whatever came before.
    Uniform,
    /// The arcade's, which draws up to four times to avoid the last four pieces.
    History,
}

/// Deals a scripted queue first, then the randomizer's pieces, and always knows the next few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    upcoming: [Kind; Self::LOOKAHEAD],
    /// Shared by the copies of a game, which may be on other threads.
    script: Arc<[Kind]>,
    scripted: usize,
    dealt: usize,
    /// How many more it will deal, if it ends with its script.
    left: Option<usize>,
    randomizer: Randomizer,
    dice: Dice,
    bag: ArrayVec<Kind, 7>,
    last: Option<Kind>,
    history: [Kind; 4],
}

impl Dealer {
    pub const LOOKAHEAD: usize = 6;

    pub fn new(randomizer: Randomizer, seed: u32, script: &[Kind]) -> Self {
        let mut dealer = Self {
            upcoming: [Kind::I; Self::LOOKAHEAD],
            script: script.into(),
            scripted: 0,
            dealt: 0,
            left: None,
            randomizer,
            dice: Dice::new(seed, Stream::Pieces),
            bag: ArrayVec::new(),
            last: None,
            history: [Kind::Z; 4],
        };
        dealer.upcoming = std::array::from_fn(|_| dealer.draw());
        dealer
    }

    pub fn upcoming(&self) -> &[Kind] {
        &self.upcoming[..self.left.unwrap_or(usize::MAX).min(Self::LOOKAHEAD)]
    }

    /// Deals nothing after the script, of which only the first piece has been dealt so far.
    pub fn end_with_script(&mut self) {
        self.left = Some(self.script.len().saturating_sub(1));
    }

    /// The next pieces, as far ahead as is asked.
    pub fn foresee(&self, count: usize) -> Vec<Kind> {
        let mut dealer = self.clone();
        (0..count.min(self.left.unwrap_or(count))).map(|_| dealer.deal()).collect()
    }

    /// All that is settled already: the next few, and the rest of the script or of the open bag.
    pub fn settled(&self) -> Vec<Kind> {
        let mut dealer = self.clone();
        let mut kinds = self.upcoming.to_vec();
        while dealer.scripted < dealer.script.len() || !dealer.bag.is_empty() {
            kinds.push(dealer.draw());
        }
        kinds
    }

    /// Keeps the next `shown` pieces, and deals all the others anew. An open bag keeps what is left in it.
    pub fn reseed(&mut self, seed: u32, shown: usize) {
        let future = self.foresee(shown + 7);
        let drawn = self.dealt + shown;
        let (seen, unseen) = future.split_at(shown.min(future.len()));
        let into_bag = drawn.checked_sub(self.script.len()).unwrap_or(drawn) % 7;
        let left_in_bag = if self.randomizer == Randomizer::Bag { (7 - into_bag) % 7 } else { 0 };
        // The order of a bag's pieces must not tell of the order in which they would have come.
        let rest = &unseen[..left_in_bag.min(unseen.len())];
        self.bag = Kind::VARIANTS.iter().copied().filter(|kind| rest.contains(kind)).collect();
        self.script = seen.into();
        self.scripted = 0;
        self.dice = Dice::new(seed, Stream::Pieces);
        // The count goes on as if the script had ended with a whole bag.
        self.dealt = 7 + into_bag;
        self.upcoming = std::array::from_fn(|_| self.draw());
    }

    pub fn deal(&mut self) -> Kind {
        let next = self.upcoming[0];
        self.dealt += 1;
        self.left = self.left.map(|left| left.saturating_sub(1));
        self.upcoming.copy_within(1.., 0);
        self.upcoming[Self::LOOKAHEAD - 1] = self.draw();
        next
    }

    fn draw(&mut self) -> Kind {
        if let Some(&kind) = self.script.get(self.scripted) {
            self.scripted += 1;
            return kind;
        }
        let kind = match self.randomizer {
            Randomizer::Bag => self.draw_from_bag(),
            Randomizer::Classic => self.draw_with_one_reroll(),
            Randomizer::Uniform => Kind::VARIANTS[self.dice.below(7)],
            Randomizer::History => self.draw_against_history(),
        };
        self.last = Some(kind);
        kind
    }

    fn draw_from_bag(&mut self) -> Kind {
        if self.bag.is_empty() {
            self.bag.extend(Kind::VARIANTS.iter().copied());
        }
        self.bag.swap_remove(self.dice.below(self.bag.len()))
    }

    fn draw_against_history(&mut self) -> Kind {
        // On an empty floor, an S or a Z must leave an overhang, and an O may force one.
        const FIRST: [Kind; 4] = [Kind::I, Kind::J, Kind::L, Kind::T];
        let kinds = if self.last.is_none() { &FIRST } else { Kind::VARIANTS };
        let mut kind = Kind::Z;
        for _ in 0..4 {
            kind = kinds[self.dice.below(kinds.len())];
            if !self.history.contains(&kind) {
                break;
            }
        }
        self.history.rotate_right(1);
        self.history[0] = kind;
        kind
    }

    fn draw_with_one_reroll(&mut self) -> Kind {
        use Kind::{I, J, L, O, S, T, Z};
        const ORDER: [(Kind, usize); 7] =
            [(T, 2), (J, 7), (Z, 8), (O, 10), (S, 11), (L, 14), (I, 18)];
        let is_last = |kind| Some(kind) == self.last;
        match ORDER.get(self.dice.below(8)) {
            Some(&(kind, _)) if !is_last(kind) => kind,
            _ => {
                let last_id = ORDER.iter().find(|(kind, _)| is_last(*kind)).map_or(0, |e| e.1);
                ORDER[(self.dice.below(8) + last_id) % 7].0
            }
        }
    }
}
