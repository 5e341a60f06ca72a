//! The named rule sets and modes, and the options that choose among them.

pub mod board_text;
pub mod limits;
mod listing;
mod modes;
mod options;
mod rule_sets;

pub use listing::listing;
pub use modes::Mode;
pub use options::{Custom, Options};
pub use rule_sets::RuleSet;
