//! The language of goals: `t-spin-double`, `lines 3 in 4`, `dig 10 within 60000`, `time 120000`,
//! `fourfall 3`, `combo unbroken`.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;

use super::board_text::{parse_board, tidy_rows};
use super::limits::{GOAL_MS, GOAL_ROWS, Limit, PUZZLE_QUEUE};
use crate::engine::{Aim, Goal, Rules};
use crate::error::{Error, Result};

/// The solver looks no further than this.
pub const MOST_PUZZLE_PIECES: u32 = PUZZLE_QUEUE.max;

const LENGTH: Limit = Limit::new("The length of goal", 1, 1000);
const LINES: Limit = Limit { name: "The number of lines in goal", ..GOAL_ROWS };
const PIECES: Limit = Limit { name: "The number of pieces in goal", ..GOAL_ROWS };
const COUNT: Limit = Limit { name: "The number in goal", ..GOAL_ROWS };
const TIME: Limit = Limit { name: "The time in goal", ..GOAL_MS };

/// A goal as a [`Setup`](super::Setup) states it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Objective {
    /// The size of the mode's own goal: lines, rows of garbage or milliseconds.
    Size(u32),
    /// An [`Aim`] with its number or its rows, then perhaps `unbroken`, and then the limits `in <pieces>` and `within <ms>`.
    Text(String),
}

impl From<&str> for Objective {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<'de> Deserialize<'de> for Objective {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        input.deserialize_any(SizeOrText)
    }
}

/// Serde's own reading of an untagged enum could not say what is allowed.
struct SizeOrText;

impl Visitor<'_> for SizeOrText {
    type Value = Objective;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a goal in words")
    }

    fn visit_u64<E: de::Error>(self, size: u64) -> std::result::Result<Objective, E> {
        size.try_into().map(Objective::Size).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> std::result::Result<Objective, E> {
        Ok(text.into())
    }
}

/// A goal that ends the game when it is met or missed.
pub(super) fn read_goal(text: &str, rules: &Rules) -> Result<Goal> {
    let goal = read(text, Aim::VARIANTS, LINES, PIECES, rules)?;
    if goal.aim == Aim::NoHoles && goal.pieces == 0 {
        return Err(Error::option("goal", "like \"no-holes in 7\"", &format!("\"{text}\"")));
    }
    Ok(goal)
}

/// The goal of a puzzle that has `dealt` pieces. A puzzle has no clock, no garbage and no opponent,
/// and asks for a deed once. Its aims are those that come before [`Aim::Time`].
pub fn read_puzzle_goal(text: &str, dealt: u32, rules: &Rules) -> Result<Goal> {
    let aims: Vec<_> = Aim::VARIANTS.iter().copied().take_while(|&aim| aim != Aim::Time).collect();
    let pieces = Limit { max: dealt.clamp(1, MOST_PUZZLE_PIECES), ..PIECES };
    let goal = read(text, &aims, Limit { max: MOST_PUZZLE_PIECES, ..LINES }, pieces, rules)?;
    let is_repeated = goal.is_unbroken || (goal.count > 1 && goal.aim != Aim::Combo);
    if goal.time_ms > 0 || goal.rows_to_dig() > 0 || is_repeated {
        return Err(refusal(text, &aims));
    }
    Ok(Goal { pieces: if goal.pieces == 0 { pieces.max } else { goal.pieces }, ..goal })
}

fn read(text: &str, aims: &[Aim], lines: Limit, pieces: Limit, rules: &Rules) -> Result<Goal> {
    LENGTH.check(text.len().try_into().unwrap_or(u32::MAX))?;
    let number =
        |word: &str, limit: Limit| limit.check(word.parse().map_err(|_| refusal(text, aims))?);
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let (words, time_ms) = match words[..] {
        [ref words @ .., "within", ms] => (words, number(ms, TIME)?),
        _ => (&words[..], 0),
    };
    let (words, pieces) = match words {
        [words @ .., "in", count] => (words, number(count, pieces)?),
        _ => (words, 0),
    };
    let (words, is_unbroken) = match words {
        [words @ .., "unbroken"] => (words, true),
        _ => (words, false),
    };
    let (name, values) = words.split_first().ok_or_else(|| refusal(text, aims))?;
    let aim = aims.iter().copied().find(|aim| name.eq_ignore_ascii_case(aim.into()));
    let can_run =
        |aim: Aim| aim.is_spin() || [Aim::Fourfall, Aim::PerfectClear, Aim::Combo].contains(&aim);
    let goal = match (aim, values) {
        (Some(aim), _) if is_unbroken && !can_run(aim) => {
            let allowed = "of spins, fours, perfect clears or a combo, to be unbroken";
            return Err(Error::option("goal", allowed, &format!("\"{text}\"")));
        }
        (Some(aim), []) if is_unbroken => Goal::sized(aim, 0),
        (Some(aim @ (Aim::Lines | Aim::Dig)), [size]) => Goal::sized(aim, number(size, lines)?),
        (Some(Aim::Time), [ms]) if time_ms == 0 => Goal::sized(Aim::Time, number(ms, TIME)?),
        (Some(aim), [count]) if aim.is_deed() || aim == Aim::Combo => {
            Goal::sized(aim, number(count, COUNT)?)
        }
        (Some(Aim::Shape), [rows]) => {
            let shape = tidy_rows(&[rows.to_string()]);
            let cells = *parse_board(&shape, rules.width, rules.height)?.columns();
            Goal { shape, cells, ..Goal::of(Aim::Shape) }
        }
        (Some(Aim::Lines | Aim::Time | Aim::Shape | Aim::Combo) | None, _) | (_, [_, ..]) => {
            return Err(refusal(text, aims));
        }
        (Some(aim), []) => Goal::of(aim),
    };
    Ok(Goal { pieces, is_unbroken, time_ms: time_ms.max(goal.time_ms), ..goal })
}

fn refusal(text: &str, aims: &[Aim]) -> Error {
    let names: Vec<&str> = aims.iter().map(Into::into).collect();
    let allowed = format!("one of {}, as in \"lines 2 in 3\"", names.join(", "));
    Error::option("goal", &allowed, &format!("\"{text}\""))
}
