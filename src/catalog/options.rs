//! The short form of a setup, for one player.

use serde::Deserialize;

use super::{Custom, Mode, Objective, RuleSet, Setup};
use crate::engine::Handling;

/// The short form of a [`Setup`], for one player. The default is a modern, endless game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The rule set.
    pub rules: RuleSet,
    /// What the game is played for.
    pub mode: Mode,
    /// It deals the same pieces in every release.
    pub seed: u32,
    /// Lines for marathon and sprint, garbage rows for dig, milliseconds for ultra.
    pub goal: Option<u32>,
    /// The starting level. The rule set's lowest is the default.
    pub level: Option<u32>,
    /// Rows from the top down to the floor: `.` is empty, `X` is grey, or a piece's letter.
    pub board: Vec<String>,
    /// Piece letters, dealt before the randomizer starts.
    pub queue: String,
    /// How held keys repeat.
    pub handling: Handling,
    /// Overrides of the rule set.
    pub custom: Custom,
}

impl From<Options> for Setup {
    fn from(options: Options) -> Self {
        let Options { rules, mode, seed, goal, level, board, queue, handling, custom } = options;
        let seed = Some(seed);
        let goal = goal.map(Objective::Size);
        Self { rules, mode, seed, goal, level, board, queue, handling, custom, ..Self::default() }
            .with_own_rules()
    }
}
