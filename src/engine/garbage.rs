//! Grey rows that rise from below: a dig game's supply, a feed, and an opponent's attacks.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::randomizer::{Dice, Stream};

const MOST_SHOWN: u32 = 10;

/// Rows that come by the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GarbageFeed {
    /// How many come at once, from 1 to 20.
    pub rows: u32,
    /// The time between them, from 100 to 600,000 ms.
    pub every_ms: u32,
    /// They rise at once, under the piece in play. Otherwise they wait, as an attack does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_once: bool,
}

/// How an attack's rows wait and rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rising {
    /// From their arrival until they are ripe, which is when they can rise.
    pub delay_ms: u32,
    /// The most that rise at one lock, or 0 for any number.
    pub cap: u32,
    /// The percentage chance that the hole moves between two rows of one attack.
    pub messiness: u32,
    /// An attack's hole may be where the last one was.
    pub holes_repeat: bool,
}

impl Rising {
    /// As many of `rows` as rise at one lock.
    pub fn capped(&self, rows: u32) -> u32 {
        if self.cap == 0 { rows } else { rows.min(self.cap) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Batch {
    rows: u32,
    ripe_ms: u64,
    /// Some of its rows have risen, and the rest keep their hole.
    is_begun: bool,
}

/// Garbage only enters from below, so it is always the bottom `shown` rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    to_dig: u32,
    shown: u32,
    /// Each attack that waits, oldest first.
    incoming: ArrayVec<Batch, 12>,
    rising: Rising,
    last_hole: Option<usize>,
    dice: Dice,
}

impl Garbage {
    pub fn new(to_dig: u32, seed: u32, rising: Rising) -> Self {
        let dice = Dice::new(seed, Stream::Garbage);
        Self { to_dig, shown: 0, incoming: ArrayVec::new(), rising, last_hole: None, dice }
    }

    pub fn rows_left(&self) -> u32 {
        self.to_dig + self.shown
    }

    pub fn incoming(&self) -> u32 {
        rows_in(self.incoming.iter())
    }

    /// The rows that would rise if a piece locked now and cleared nothing.
    pub fn due(&self, now_ms: u64) -> u32 {
        self.rising.capped(rows_in(self.incoming.iter().filter(|batch| batch.ripe_ms <= now_ms)))
    }

    pub fn ms_until_ripe(&self, now_ms: u64) -> Option<u64> {
        self.incoming.iter().find(|batch| batch.ripe_ms > now_ms).map(|it| it.ripe_ms - now_ms)
    }

    pub fn receive(&mut self, rows: u32, now_ms: u64) {
        let ripe_ms = now_ms + u64::from(self.rising.delay_ms);
        if self.incoming.try_push(Batch { rows, ripe_ms, is_begun: false }).is_err()
            && let Some(last) = self.incoming.last_mut()
        {
            last.rows = last.rows.saturating_add(rows);
        }
    }

    /// Returns what is left of `attack` once it has cancelled incoming rows.
    pub fn cancel(&mut self, mut attack: u32) -> u32 {
        self.incoming.retain(|batch| {
            let cancelled = attack.min(batch.rows);
            attack -= cancelled;
            batch.rows -= cancelled;
            batch.rows > 0
        });
        attack
    }

    pub fn reseed(&mut self, seed: u32) {
        self.dice = Dice::new(seed, Stream::Garbage);
    }

    pub fn ripen(&mut self) {
        self.incoming.iter_mut().for_each(|batch| batch.ripe_ms = 0);
    }

    /// Takes note of cleared rows, given as one bit a row.
    pub fn dig(&mut self, cleared: u64) {
        self.shown -= (cleared & ((1 << self.shown) - 1)).count_ones();
    }

    /// The board is another one now, so none of its rows is ours.
    pub fn forget_board(&mut self) {
        self.shown = 0;
    }

    /// Raises the first `rows` of those that wait. False if the stack hit the ceiling.
    pub fn land(&mut self, mut rows: u32, board: &mut Board) -> bool {
        while rows > 0 {
            let batch = self.incoming[0];
            let taken = rows.min(batch.rows);
            rows -= taken;
            self.incoming[0] = Batch { rows: batch.rows - taken, is_begun: true, ..batch };
            self.incoming.retain(|batch| batch.rows > 0);
            if !self.raise(taken, batch.is_begun, board) {
                // Those that had no room are spent all the same.
                self.cancel(rows);
                return false;
            }
        }
        true
    }

    /// Raises rows to dig, to half the well at most. False if the stack hit the ceiling.
    pub fn top_up(&mut self, board: &mut Board) -> bool {
        while self.to_dig > 0 && self.shown < MOST_SHOWN.min(board.height() as u32 / 2) {
            self.move_hole(false, board);
            if !self.raise(1, true, board) {
                return false;
            }
            self.to_dig -= 1;
        }
        true
    }

    /// Raises the rows of one attack. False if the stack hit the ceiling.
    pub fn raise(&mut self, rows: u32, keeps_hole: bool, board: &mut Board) -> bool {
        let Rising { messiness, holes_repeat, .. } = self.rising;
        (0..rows).all(|row| {
            if row == 0 && !keeps_hole {
                self.move_hole(holes_repeat, board);
            } else if row > 0 && messiness > 0 && self.dice.below(100) < messiness as usize {
                self.move_hole(false, board);
            }
            let has_risen = board.raise(self.last_hole.unwrap_or(0) as i32);
            self.shown += u32::from(has_risen);
            has_risen
        })
    }

    fn move_hole(&mut self, may_stay: bool, board: &Board) {
        let width = board.width() as usize;
        self.last_hole = Some(match self.last_hole.filter(|_| !may_stay) {
            Some(last) => (last + 1 + self.dice.below(width - 1)) % width,
            None => self.dice.below(width),
        });
    }
}

fn rows_in<'a>(batches: impl Iterator<Item = &'a Batch>) -> u32 {
    batches.fold(0, |sum, batch| sum.saturating_add(batch.rows))
}
