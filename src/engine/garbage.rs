//! Grey rows that rise from below: a dig game's supply, a feed, and an opponent's attacks.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::randomizer::{Dice, Stream};

const MOST_SHOWN: u32 = 10;

/// Rows that come by the clock. They wait and rise as an opponent's attack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GarbageFeed {
    /// How many come at once, from 1 to 20.
    pub rows: u32,
    /// The time between them, from 100 to 600,000 ms.
    pub every_ms: u32,
}

/// Garbage only enters from below, so it is always the bottom `shown` rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    to_dig: u32,
    shown: u32,
    /// The rows of each attack, oldest first.
    incoming: ArrayVec<u32, 12>,
    last_hole: Option<usize>,
    dice: Dice,
}

impl Garbage {
    pub fn new(to_dig: u32, seed: u32) -> Self {
        let dice = Dice::new(seed, Stream::Garbage);
        Self { to_dig, shown: 0, incoming: ArrayVec::new(), last_hole: None, dice }
    }

    pub fn rows_left(&self) -> u32 {
        self.to_dig + self.shown
    }

    pub fn incoming(&self) -> u32 {
        self.incoming.iter().fold(0, |sum, rows| sum.saturating_add(*rows))
    }

    pub fn receive(&mut self, rows: u32) {
        if self.incoming.try_push(rows).is_err()
            && let Some(last) = self.incoming.last_mut()
        {
            *last = last.saturating_add(rows);
        }
    }

    /// Returns what is left of `attack` once it has cancelled incoming rows.
    pub fn cancel(&mut self, mut attack: u32) -> u32 {
        self.incoming.retain(|rows| {
            let cancelled = attack.min(*rows);
            attack -= cancelled;
            *rows -= cancelled;
            *rows > 0
        });
        attack
    }

    /// Takes note of cleared rows, given as one bit a row.
    pub fn dig(&mut self, cleared: u64) {
        self.shown -= (cleared & ((1 << self.shown) - 1)).count_ones();
    }

    /// The board is another one now, so none of its rows is ours.
    pub fn forget_board(&mut self) {
        self.shown = 0;
    }

    /// Raises every attack, each with one hole of its own. False if the stack hit the ceiling.
    pub fn land(&mut self, board: &mut Board) -> bool {
        self.incoming.is_empty() || self.incoming.take().iter().all(|&rows| self.raise(rows, board))
    }

    /// Raises rows to dig, to half the well at most. False if the stack hit the ceiling.
    pub fn top_up(&mut self, board: &mut Board) -> bool {
        while self.to_dig > 0 && self.shown < MOST_SHOWN.min(board.height() as u32 / 2) {
            if !self.raise(1, board) {
                return false;
            }
            self.to_dig -= 1;
        }
        true
    }

    fn raise(&mut self, rows: u32, board: &mut Board) -> bool {
        let width = board.width() as usize;
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.dice.below(width - 1)) % width,
            None => self.dice.below(width),
        };
        self.last_hole = Some(hole);
        let risen = (0..rows).take_while(|_| board.raise(hole as i32)).count() as u32;
        self.shown += risen;
        risen == rows
    }
}
