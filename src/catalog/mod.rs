//! What can be played: a setup, the named rule sets and modes in it, and how its games are ranked.

pub mod board_text;
mod custom;
mod daily;
mod goal_text;
mod journey;
pub mod limits;
mod listing;
mod merit;
mod mode_row;
mod modes;
mod options;
mod pattern;
mod plan;
mod player;
mod rule_sets;
mod setup;
mod stage;
mod standing;
mod stars;

pub use custom::Custom;
pub use goal_text::{MOST_PUZZLE_PIECES, Objective, read_puzzle_goal};
pub use journey::{StageEntry, WORLDS, World, stages};
pub use listing::listing;
pub use merit::{Mark, Ranking};
pub use mode_row::Counter;
pub use modes::{Mode, daily_seed};
pub use options::Options;
pub use pattern::{Pattern, PatternFault, tidy_queue};
pub use plan::{Choices, Plan};
pub use player::{Player, PlayerKind};
pub use rule_sets::RuleSet;
pub use setup::Setup;
pub use standing::{Standing, Table, Unranked};
pub use stars::{Chase, Measure, StarMarks};
