//! The keys that are down, and how a held side repeats. Times are in frames.

use super::options::Handling;
use crate::engine::{Action, Turn};

/// An instant repeat shifts this often, which is more than any piece can.
const TO_THE_WALL: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Charge {
    is_held: bool,
    /// How long it has been held, up to the delay.
    das: f64,
    /// The time since its last repeat.
    arr: f64,
}

#[derive(Default)]
pub struct Keys {
    /// Left, and right.
    sides: [Charge; 2],
    /// Which of those counts if both are held.
    latest: usize,
    pub soft_drop: bool,
    pub hold: bool,
    /// By the quarter turns that each makes, less one.
    turns: [bool; 3],
}

impl Keys {
    pub fn side(&self) -> Action {
        [Action::Left, Action::Right][self.latest]
    }

    /// A side that was held before the round began is `charged`.
    pub fn press_side(&mut self, side: Action, charged: bool, handling: &Handling) {
        let das = if charged { handling.das - handling.das_cut } else { 0.0 };
        self.latest = usize::from(side == Action::Right);
        self.sides[self.latest] = Charge { is_held: true, das, arr: handling.arr };
    }

    pub fn release_side(&mut self, side: Action, handling: &Handling) {
        let (own, other) = if side == Action::Right { (1, 0) } else { (0, 1) };
        self.sides[own] = Charge::default();
        if self.sides[other].is_held {
            self.latest = other;
        }
        if handling.cancels_charge {
            self.sides[other].das = 0.0;
            self.sides[other].arr = handling.arr;
        }
    }

    pub fn set_turn(&mut self, turn: Turn, is_down: bool) {
        self.turns[turn as usize - 1] = is_down;
    }

    /// What the turns that are held add up to.
    pub fn held_turn(&self) -> Option<Action> {
        let quarters: usize = (1..).zip(self.turns).filter(|it| it.1).map(|it| it.0).sum();
        [None, Some(Action::RotateCw), Some(Action::Rotate180), Some(Action::RotateCcw)]
            [quarters % 4]
    }

    /// Lets time pass, and returns how often the held side repeats in it.
    pub fn repeats_in(&mut self, frames: f64, handling: &Handling) -> u32 {
        let side = &mut self.sides[self.latest];
        if !side.is_held {
            return 0;
        }
        let past_delay = (frames - (handling.das - side.das).max(0.0)).max(0.0);
        side.das = (side.das + frames).min(handling.das);
        if side.das < handling.das {
            return 0;
        }
        if handling.arr == 0.0 {
            return TO_THE_WALL;
        }
        side.arr += past_delay;
        let repeats = (side.arr / handling.arr).floor();
        side.arr -= handling.arr * repeats;
        (repeats as u32).min(TO_THE_WALL)
    }

    /// Holds back the next repeat, after a turn or a new piece.
    pub fn cut(&mut self, handling: &Handling) {
        if handling.das_cut > 0.0 {
            for side in &mut self.sides {
                side.das = side.das.min(handling.das - handling.das_cut);
                side.arr = handling.arr;
            }
        }
    }
}
