//! The named rule sets and modes, the options that choose among them, and which games are ranked.

pub mod board_text;
pub mod limits;
mod listing;
mod mode_row;
mod modes;
mod options;
mod plan;
mod rule_sets;
mod standing;

pub use listing::listing;
pub use mode_row::{Counter, Ranking};
pub use modes::Mode;
pub use options::{Custom, Options, daily_seed};
pub use plan::{Choices, Chosen, Plan};
pub use rule_sets::RuleSet;
pub use standing::{Entrant, Standing, Table, Unranked};
