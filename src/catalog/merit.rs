//! The one ordering of games: for records, for races against a ghost, and for the rounds of a match.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Mode, Setup};
use crate::engine::{Game, Grade, Status};

/// Above every time, score and count of lines. Twice this is still exact in JavaScript.
const FINISH_LINE: u64 = 1 << 52;
/// Where time only breaks ties, it takes the lowest bits of a merit. This many hold twelve days.
const TIE_BITS: u32 = 30;

/// What makes one game better than another. A replay names it by its place here, so new ones go last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ranking {
    /// More points.
    Score,
    /// A quicker win. Of games that were not won, more lines.
    Time,
    /// A quicker win, then still playing, then a later loss. It orders the wells of a round.
    Survival,
    /// A longer game.
    Endurance,
    /// A win with fewer pieces, and then a quicker one. Of games that were not won, more lines.
    Pieces,
    /// More of what the goal counts, and then a quicker game.
    Count,
    /// A higher grade, then a higher level, and then a quicker game.
    Grade,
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
    #[serde(default)]
    pub pieces: u32,
    #[serde(default)]
    pub level: u32,
    #[serde(default)]
    pub count: u32,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub grade: Option<Grade>,
    /// The setup's own, in place of the mode's.
    #[serde(default)]
    pub ranking: Option<Ranking>,
}

impl Mark {
    pub fn of(game: &Game) -> Self {
        let tally = game.tally();
        Self {
            status: game.status(),
            score: tally.score,
            lines: tally.lines,
            time_ms: game.time_ms(),
            pieces: tally.pieces,
            level: game.level(),
            count: game.count(),
            grade: game.grade(),
            ranking: None,
        }
    }
}

impl Ranking {
    /// A figure that is the greater for the better of two games at one moment.
    pub(crate) fn progress(self, game: &Game) -> i64 {
        match (self, game.goal_left()) {
            (Self::Time | Self::Pieces, Some((left, _))) => -i64::from(left),
            (Self::Count, _) => game.count().into(),
            (Self::Endurance, _) => (game.time_ms() / 1000) as i64,
            _ => game.tally().score as i64,
        }
    }

    /// The greater for the better game. Two wins differ by their milliseconds, and two scores by
    /// their points.
    pub(crate) fn merit(self, mark: Mark) -> u64 {
        let time_ms = mark.time_ms.min(FINISH_LINE - 1);
        let most = (FINISH_LINE >> TIE_BITS) - 1;
        let then_quicker = |figure: u64| {
            (figure.min(most) << TIE_BITS) + ((1 << TIE_BITS) - 1_u64).saturating_sub(time_ms)
        };
        match (self, mark.status) {
            (Self::Score, _) => mark.score,
            (Self::Time | Self::Survival, Status::Won) => 2 * FINISH_LINE - 1 - time_ms,
            (Self::Pieces, Status::Won) => {
                FINISH_LINE + then_quicker(most.saturating_sub(mark.pieces.into()))
            }
            (Self::Time | Self::Pieces, _) => mark.lines.into(),
            (Self::Survival, Status::Playing) => FINISH_LINE,
            (Self::Survival, Status::Lost) | (Self::Endurance, _) => time_ms,
            (Self::Count, _) => then_quicker(mark.count.into()),
            (Self::Grade, _) => {
                let grade = mark.grade.map_or(0, |grade| u64::from(grade.0));
                then_quicker(1000 * grade + u64::from(mark.level.min(999)))
            }
        }
    }
}

impl Mode {
    /// A game's merit in this mode. A mode that keeps no records goes by the score.
    pub(crate) fn merit(self, mark: Mark) -> u64 {
        mark.ranking.or(self.row().ranking).unwrap_or(Ranking::Score).merit(mark)
    }
}

impl Setup {
    /// With none, it keeps no records.
    pub(crate) fn ranking_in_force(&self) -> Option<Ranking> {
        self.ranking.or(self.mode.row().ranking)
    }
}
