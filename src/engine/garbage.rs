//! The garbage rows that a dig game starts with and keeps topped up.

use super::board::Board;
use super::randomizer::{Dice, Stream};

const MOST_SHOWN: u32 = 10;

/// Garbage only enters from below, so it is always the bottom `shown` rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    waiting: u32,
    shown: u32,
    last_hole: Option<usize>,
    dice: Dice,
}

impl Garbage {
    pub fn new(rows: u32, seed: u32) -> Self {
        Self { waiting: rows, shown: 0, last_hole: None, dice: Dice::new(seed, Stream::Garbage) }
    }

    pub fn rows_left(&self) -> u32 {
        self.waiting + self.shown
    }

    /// Takes note of cleared rows, given as one bit a row.
    pub fn dig(&mut self, cleared: u64) {
        self.shown -= (cleared & ((1 << self.shown) - 1)).count_ones();
    }

    /// Raises waiting rows, to half the well at most. False if the stack hit the ceiling.
    pub fn top_up(&mut self, board: &mut Board) -> bool {
        while self.waiting > 0 && self.shown < MOST_SHOWN.min(board.height() as u32 / 2) {
            let width = board.width() as usize;
            let hole = match self.last_hole {
                Some(last) => (last + 1 + self.dice.below(width - 1)) % width,
                None => self.dice.below(width),
            };
            if !board.raise(hole as i32) {
                return false;
            }
            self.last_hole = Some(hole);
            self.waiting -= 1;
            self.shown += 1;
        }
        true
    }
}
