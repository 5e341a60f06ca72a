//! The range of every numeric option. Checks, error messages and forms all read these.

use serde::Serialize;

use crate::engine::{Board, GarbageFeed, Handling, Rules, SoftDrop};
use crate::error::{Error, Result};
use crate::words::{Figure, Phrase};

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Limit {
    pub name: &'static str,
    pub min: u32,
    pub max: u32,
}

pub const SEED: Limit = Limit::new("seed", 0, u32::MAX);
pub const DAS: Limit = Limit::new("das", 0, 500);
pub const ARR: Limit = Limit::new("arr", 0, 500);
pub const DAS_CUT: Limit = Limit::new("dasCut", 0, 500);
pub const HARD_DROP_GUARD: Limit = Limit::new("hardDropGuard", 0, 500);
pub const SOFT_DROP_FACTOR: Limit = Limit::new("softDropFactor", 1, 1000);
pub const WIDTH: Limit = Limit::new("width", 4, Board::MAX_WIDTH);
pub const HEIGHT: Limit = Limit::new("height", 10, Board::MAX_HEIGHT);
pub const PREVIEWS: Limit = Limit::new("previews", 0, Rules::MAX_PREVIEWS);
pub const GRAVITY: Limit = Limit::new("gravity", 1, 60_000);
pub const LOCK_DELAY: Limit = Limit::new("lockDelay", 0, 60_000);
pub const GARBAGE_DELAY: Limit = Limit::new("garbageDelay", 0, 10_000);
pub const GARBAGE_CAP: Limit = Limit::new("garbageCap", 0, 40);
pub const MESSINESS: Limit = Limit::new("messiness", 0, 100);
/// From 6 pieces a second down to 0.3.
pub const MS_PER_PIECE: Limit = Limit::new("msPerPiece", 167, 3333);
pub const SKILL: Limit = Limit::new("skill", 1, 5);
pub const SEATS: Limit = Limit::new("The number of seats", 1, 8);
pub const TEAM: Limit = Limit::new("team", 0, 3);
pub const COUNTERS: Limit = Limit::new("The number of counters", 1, 9);
pub const FIRST_TO: Limit = Limit::new("firstTo", 1, 50);
pub const ROUND: Limit = Limit::new("round", 0, 199);
pub const ATTACK: Limit = Limit::new("attack", 0, 100);
pub const OPPONENT_ATTACK: Limit = Limit { name: "opponentAttack", ..ATTACK };
pub const NAME_BYTES: Limit = Limit::new("The length of a name in bytes", 0, 100);
pub const GARBAGE: Limit = Limit::new("rows", 0, 1000);
pub const FEED_ROWS: Limit = Limit::new("rows", 1, 20);
pub const FEED_MS: Limit = Limit::new("everyMs", 100, 600_000);
pub const FADE: Limit = Limit::new("fade", 1, 600_000);
pub const GOAL_ROWS: Limit = Limit::new("goal", 1, 1_000_000);
pub const GOAL_MS: Limit = Limit::new("goal", 1, 24 * 60 * 60 * 1000);
pub const QUEUE_LENGTH: Limit = Limit::new("The length of queue", 0, 10_000);
pub const PUZZLE_QUEUE: Limit = Limit { min: 1, max: 100, ..QUEUE_LENGTH };

/// The ranges that a form needs, and that are the same in every game.
pub const FIXED: &[Limit] = &[
    DAS,
    ARR,
    DAS_CUT,
    HARD_DROP_GUARD,
    SOFT_DROP_FACTOR,
    WIDTH,
    HEIGHT,
    PREVIEWS,
    GRAVITY,
    LOCK_DELAY,
    GARBAGE_DELAY,
    GARBAGE_CAP,
    MESSINESS,
    MS_PER_PIECE,
    SKILL,
    SEED,
    FIRST_TO,
    ATTACK,
    FEED_ROWS,
    FEED_MS,
    FADE,
    Limit { name: "puzzleQueue", ..PUZZLE_QUEUE },
    Limit { name: "counters", ..COUNTERS },
    Limit { name: "seats", ..SEATS },
    Limit { name: "name", ..NAME_BYTES },
    Limit { name: "queue", ..QUEUE_LENGTH },
];

pub fn check_handling(handling: Handling) -> Result<Handling> {
    DAS.check(handling.das)?;
    ARR.check(handling.arr)?;
    DAS_CUT.check(handling.das_cut)?;
    HARD_DROP_GUARD.check(handling.hard_drop_guard)?;
    if let SoftDrop::Factor(factor) = handling.soft_drop_factor {
        SOFT_DROP_FACTOR.check(factor)?;
    }
    Ok(handling)
}

pub fn check_feed(feed: GarbageFeed) -> Result<GarbageFeed> {
    FEED_ROWS.check(feed.rows)?;
    FEED_MS.check(feed.every_ms)?;
    Ok(feed)
}

/// The microseconds between things that come so many times a second.
pub fn interval_of(name: &str, rate: f64, (least, most): (f64, f64)) -> Result<u32> {
    if (least..=most).contains(&rate) {
        return Ok((1e6 / rate).round() as u32);
    }
    let written = |value: f64| Phrase::from(Figure::Hundredths((value * 100.0).round() as u64));
    let given = if rate > 0.0 { written(rate).to_string() } else { "0 or less".into() };
    let least = written(least);
    let most = written(most);
    Err(Error::option(name, &format!("a number from {least} to {most}"), &given))
}

impl Limit {
    pub const fn new(name: &'static str, min: u32, max: u32) -> Self {
        Self { name, min, max }
    }

    pub fn allowed(&self) -> String {
        if self.min == self.max {
            self.min.to_string()
        } else {
            format!("a whole number from {} to {}", self.min, self.max)
        }
    }

    pub fn allows(&self, value: u32) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub fn nearest(&self, value: u32) -> u32 {
        value.max(self.min).min(self.max)
    }

    pub fn check(&self, value: u32) -> Result<u32> {
        if self.allows(value) {
            Ok(value)
        } else {
            Err(Error::option(self.name, &self.allowed(), &value.to_string()))
        }
    }
}
