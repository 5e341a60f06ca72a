//! Stars: one for meeting the goal, and two more for meeting it well.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::{Aim, Game, Goal, Status};
use crate::error::{Error, Result};
use crate::order::sort_few;

/// The figure that stars go by. A replay names it by its place here, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Measure {
    /// Fewer pieces.
    Pieces,
    /// Fewer whole seconds.
    Seconds,
    /// More lines.
    Lines,
    /// More points.
    Score,
}

/// The figures that earn a won game its second and its third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StarMarks {
    /// What is counted.
    pub by: Measure,
    /// This figure or a better one earns two stars.
    pub two: u32,
    /// This figure or a better one earns three.
    pub three: u32,
}

/// The star that a player has in sight: in play the nearest that can be won or lost, and after a
/// win the first that was missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chase {
    /// 2 or 3.
    pub stars: u32,
    /// The figure that earns them.
    pub mark: u32,
}

impl Measure {
    pub(crate) fn read(self, game: &Game) -> u64 {
        match self {
            Self::Pieces => game.tally().pieces.into(),
            Self::Seconds => game.time_ms() / 1000,
            Self::Lines => game.tally().lines.into(),
            Self::Score => game.tally().score,
        }
    }

    fn is_spent(self) -> bool {
        matches!(self, Self::Pieces | Self::Seconds)
    }
}

impl StarMarks {
    pub(super) fn check(self, goal: Option<&Goal>) -> Result<()> {
        if goal.is_none() {
            return Err(Error::option("stars", "left out unless there is a goal", "given"));
        }
        if !self.is_met(self.two, self.three.into()) {
            return Err(Error::option("three", "as hard a mark as two", &self.three.to_string()));
        }
        Ok(())
    }

    /// From 0 to 3.
    pub(crate) fn stars(self, game: &Game) -> u32 {
        if game.status() == Status::Won { self.stars_for(self.by.read(game)) } else { 0 }
    }

    pub(crate) fn chase(self, game: &Game) -> Option<Chase> {
        let figure = self.by.read(game);
        let stars = match game.status() {
            Status::Lost => return None,
            Status::Playing if self.by == Measure::Pieces => {
                self.stars_for(figure + u64::from(fewest_pieces_to_win(game)))
            }
            Status::Playing if self.by.is_spent() => self.stars_for(figure),
            _ => self.stars_for(figure) + 1,
        };
        let mark = [None, None, Some(self.two), Some(self.three), None][stars as usize]?;
        Some(Chase { stars, mark })
    }

    fn stars_for(self, figure: u64) -> u32 {
        1 + u32::from(self.is_met(self.two, figure)) + u32::from(self.is_met(self.three, figure))
    }

    fn is_met(self, mark: u32, figure: u64) -> bool {
        if self.by.is_spent() { figure <= mark.into() } else { figure >= mark.into() }
    }
}

/// Winning takes this many more pieces at least, however well they fit.
fn fewest_pieces_to_win(game: &Game) -> u32 {
    let left = game.goal_left().map_or(1, |(left, _)| left);
    let fewest = match game.goal().map(|goal| goal.aim) {
        Some(Aim::Lines) => fewest_pieces_to_fill(game, left),
        Some(Aim::Fourfall) => fewest_pieces_to_fill(game, 4 * left),
        Some(Aim::Dig) => left.div_ceil(4),
        Some(Aim::Pearl | Aim::Time) => 1,
        _ => left,
    };
    fewest.max(1)
}

/// The fullest rows count first, and then empty ones. A feed may bring any number with one gap.
fn fewest_pieces_to_fill(game: &Game, rows: u32) -> u32 {
    if game.rules().garbage.is_some() {
        return rows.div_ceil(4);
    }
    let board = game.board();
    let gaps_in = |y| (0..board.width()).filter(|&x| !board.is_blocked((x, y))).count() as u32;
    let mut gaps: Vec<u32> = (0..board.stack_height()).map(gaps_in).collect();
    sort_few(&mut gaps, |&gaps| gaps);
    let gaps_in_nth = |place| gaps.get(place as usize).copied().unwrap_or(board.width() as u32);
    (0..rows).map(gaps_in_nth).sum::<u32>().div_ceil(4)
}
