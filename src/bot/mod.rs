//! A bot that plays by the same actions as a person, and sees no more than a person does.

mod evaluation;
mod field;
mod hint;
mod moves;
mod pilot;
mod placements;
mod reach;
mod routes;
mod search;
mod seat;
mod surface;

pub(crate) use evaluation::Outlook;
pub use evaluation::Weights;
pub use field::Field;
pub use hint::{Hint, Press};
pub use moves::{Moves, Spot};
pub use pilot::{Pilot, Skill};
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "bench"))]
pub use placements::perft;
pub use placements::{Placement, placements};
pub(crate) use routes::Routes;
pub use search::{Search, Suggestion, suggest};
