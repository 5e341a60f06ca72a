//! The one ordering of games: for records, for races against a ghost, and for the rounds of a match.

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::engine::{Game, Status};

/// Above every time, score and count of lines. Twice this is still exact in JavaScript.
const FINISH_LINE: u64 = 1 << 52;

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    /// More points.
    Score,
    /// A quicker win. Of games that were not won, more lines.
    Time,
    /// A quicker win, then still playing, then a later loss. It orders the wells of a round.
    Survival,
}

/// The figures by which a game is ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub status: Status,
    pub score: u64,
    pub lines: u32,
    pub time_ms: u64,
}

impl Mark {
    pub fn of(game: &Game) -> Self {
        let (status, tally) = (game.status(), game.tally());
        Self { status, score: tally.score, lines: tally.lines, time_ms: game.time_ms() }
    }
}

impl Ranking {
    /// The greater for the better game. Two wins differ by their milliseconds, and two scores by
    /// their points.
    pub fn merit(self, mark: Mark) -> u64 {
        let time_ms = mark.time_ms.min(FINISH_LINE - 1);
        match (self, mark.status) {
            (Self::Score, _) => mark.score,
            (Self::Time | Self::Survival, Status::Won) => 2 * FINISH_LINE - 1 - time_ms,
            (Self::Time, _) => mark.lines.into(),
            (Self::Survival, Status::Playing) => FINISH_LINE,
            (Self::Survival, Status::Lost) => time_ms,
        }
    }
}

impl Mode {
    /// A game's merit in this mode. A mode that keeps no records goes by the score.
    pub(crate) fn merit(self, mark: Mark) -> u64 {
        self.row().ranking.unwrap_or(Ranking::Score).merit(mark)
    }
}
