//! Every word and figure on the canvas. Text is built on the stack, so a frame allocates nothing.

use std::fmt::{self, Display, Formatter};

use crate::engine::{Clear, Goal, Outcome, Spin};

pub const HOLD: &str = "HOLD";
pub const NEXT: &str = "NEXT";
pub const SCORE: &str = "SCORE";
pub const LEVEL: &str = "LEVEL";
pub const LINES: &str = "LINES";
pub const PIECES: &str = "PIECES";
pub const TIME: &str = "TIME";
pub const NEXT_LEVEL: &str = "NEXT LEVEL";
pub const FOUR_LINE_RATE: &str = "4-LINE RATE";
pub const DROUGHT: &str = "SINCE AN I";
pub const BACK_TO_BACK: &str = "BACK-TO-BACK";
pub const PERFECT: &str = "PERFECT CLEAR";
pub const YOUR_BEST: &str = "YOUR BEST";
pub const COMBO: &str = "COMBO";

pub fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::TimeMs(_) => "TIME LEFT",
        Goal::GarbageRows(_) => "ROWS LEFT",
        Goal::Lines(_) | Goal::None => "LINES LEFT",
    }
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "Finished",
        Outcome::Lost(_) => "Game over",
    }
}

/// A clear's name, as the lines that it is set on.
pub fn clear_name(clear: &Clear) -> impl Iterator<Item = &'static str> {
    let spin = match clear.spin {
        Spin::None => "",
        Spin::Mini => "Mini T-spin",
        Spin::Full => "T-spin",
    };
    let size = ["", "Single", "Double", "Triple", "Fourfall"][clear.lines.min(4) as usize];
    [spin, size].into_iter().filter(|line| !line.is_empty())
}

pub fn level_and_lines(level: u32, lines: u32) -> impl Display {
    let plural = if lines == 1 { "" } else { "s" };
    fmt::from_fn(move |out| write!(out, "Level {level} · {lines} line{plural}"))
}

pub fn lead(ms: i64) -> impl Display {
    let (word, tenths) = (if ms < 0 { "behind" } else { "ahead" }, ms.unsigned_abs() / 100);
    fmt::from_fn(move |out| write!(out, "{}.{} s {word}", tenths / 10, tenths % 10))
}

#[derive(Clone, Copy)]
pub enum Figure {
    Count(u64),
    Seconds(u64),
    Percent(u32),
}

impl Display for Figure {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Count(count @ ..1000) => write!(out, "{count}"),
            Self::Count(count) => write!(out, "{},{:03}", Self::Count(count / 1000), count % 1000),
            Self::Seconds(seconds) => write!(out, "{}:{:02}", seconds / 60, seconds % 60),
            Self::Percent(percent) => write!(out, "{percent}%"),
        }
    }
}
