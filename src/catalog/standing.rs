//! Which table of records a game competes in, or why it competes in none.

use serde::Serialize;

use super::mode_row::Ranking;
use super::{Custom, Mode, Options, RuleSet};
use crate::engine::{Game, RotationSystem};

/// Games that can fairly be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Table {
    pub rules: RuleSet,
    pub mode: Mode,
    /// The size of the goal or the skill of the bot, where the mode has a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u32>,
    /// A daily's date, such as 20261225.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<u32>,
}

/// What keeps a game out of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Unranked {
    Mode,
    Rules,
    Seed,
    Position,
    Level,
    Goal,
    Unfinished,
    Scoreless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Table(Table),
    Unranked(Unranked),
}

/// A game as it was asked for.
pub struct Entrant {
    pub mode: Mode,
    pub options: Options,
    /// The seed was chosen, so the pieces may have been known.
    pub is_seeded: bool,
    pub skill: Option<u32>,
}

impl Entrant {
    /// Where it will compete, if it is played well enough.
    pub fn prospect(&self) -> Standing {
        let (Self { mode, options, .. }, row) = (self, self.mode.row());
        let goal = if row.has_opponent() { self.skill } else { options.goal };
        let is_raised = options.level.is_some_and(|level| level != options.rules.levels().min);
        // SRS+ only evens out the I's kicks, so players choose it as they choose their handling.
        let fair = (options.rules == RuleSet::Modern).then_some(RotationSystem::SrsPlus);
        let rotation = options.custom.rotation.filter(|&chosen| Some(chosen) != fair);
        let bars = [
            // A person is no measure, so only a match against the bot ranks.
            (Unranked::Mode, row.ranking.is_none() || row.has_opponent() && goal.is_none()),
            (Unranked::Rules, Custom { rotation, ..options.custom } != Custom::default()),
            (Unranked::Seed, self.is_seeded),
            (Unranked::Position, !options.board.is_empty() || !options.queue.is_empty()),
            (Unranked::Level, is_raised && !row.speeds_up),
            (Unranked::Goal, goal.is_some_and(|it| !mode.variants(options.rules).contains(&it))),
        ];
        match bars.into_iter().find(|(_, applies)| *applies) {
            Some((reason, _)) => Standing::Unranked(reason),
            None => Standing::Table(Table {
                rules: options.rules,
                mode: *mode,
                goal: goal.or(mode.usual_variant()),
                day: row.daily_of.map(|_| options.seed),
            }),
        }
    }

    /// Where `game` competes if it stops now. A score counts even if the game is given up.
    pub fn standing(&self, game: &Game, is_won: bool) -> Standing {
        match (self.prospect(), self.mode.row().ranking) {
            (Standing::Table(_), Some(Ranking::Time)) if !is_won => {
                Standing::Unranked(Unranked::Unfinished)
            }
            (Standing::Table(_), Some(Ranking::Score)) if game.tally().score == 0 => {
                Standing::Unranked(Unranked::Scoreless)
            }
            (standing, _) => standing,
        }
    }
}
