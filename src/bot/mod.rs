//! A bot that plays by the same actions as a person, and sees no more than a person does.

mod boards;
mod evaluation;
mod field;
mod hint;
mod ladder;
mod moves;
mod node;
mod pilot;
mod placements;
mod reach;
mod routes;
mod search;
mod seat;
mod surface;

pub use boards::{Boards, boards, route_to};
pub(crate) use evaluation::Situation;
pub use evaluation::Weights;
pub use field::Field;
pub use hint::{Hint, Press};
pub use ladder::{Rung, ladder};
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use moves::Fall;
pub use moves::{Moves, Spot};
use pilot::Pilot;
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "bench"))]
pub use placements::perft;
pub use placements::{Placement, placements};
pub(crate) use reach::USUAL_MICROS_PER_TAP;
pub(crate) use routes::Routes;
pub use search::{Search, Suggestion, suggest};
pub(crate) use surface::Surface;
