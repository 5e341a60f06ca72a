//! Where the time of a race went.

use std::cmp::Reverse;

use serde::Serialize;

use crate::engine::Kind;
use crate::replay::{Session, Target};

const PARTS: u32 = 4;
const SLOWEST: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Split {
    /// How much of the goal was done.
    pub done: u32,
    pub time_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SlowPiece {
    /// The locks before it.
    pub piece: u32,
    pub kind: Kind,
    /// From the lock before it to its own.
    pub took_ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Splits {
    /// At each quarter of the goal that was reached.
    pub splits: Vec<Split>,
    /// The slowest first.
    pub slowest: Vec<SlowPiece>,
}

impl Splits {
    pub fn of(game: &Session) -> Self {
        let mut session = game.clone();
        let mut found = Self::default();
        let mut last_ms = 0;
        for turn in 1..=game.turn() {
            session.seek(Target::Turn(turn), &mut ());
            let Some(lock) = session.game().last_lock() else { continue };
            let (left, goal) = session.game().goal_left().unwrap_or_default();
            for done in (1..=PARTS).map(|part| (goal * part).div_ceil(PARTS)) {
                if done <= goal - left && done > found.splits.last().map_or(0, |it| it.done) {
                    found.splits.push(Split { done, time_ms: lock.time_ms });
                }
            }
            let piece = session.game().tally().pieces - 1;
            let took_ms = lock.time_ms - last_ms;
            found.slowest.push(SlowPiece { piece, kind: lock.kind, took_ms });
            found.slowest.sort_by_key(|it| Reverse(it.took_ms));
            found.slowest.truncate(SLOWEST);
            last_ms = lock.time_ms;
        }
        found
    }
}
