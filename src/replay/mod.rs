//! Every game is a replay: its options and a tape of timed inputs, from which it can be rebuilt.
//!
//! `docs/replays.md` describes the format. Once released, it only ever gains new versions.

mod entry;
mod envelope;
mod header;
mod playback;
mod session;
mod undo;
mod wire;

pub use entry::{Entry, Position};
pub use envelope::{seal, unseal};
pub use playback::Target;
pub use session::Session;

use crate::error::{Code, Error};

fn refusal(code: Code, cause: &str) -> Error {
    Error { code, message: format!("This replay {cause}.") }
}

fn damaged() -> Error {
    refusal(Code::ReplayAltered, "has been altered, or is damaged")
}

fn newer() -> Error {
    refusal(Code::ReplayNewer, "is from a newer version of Fourfall")
}

fn too_long(limit: &str) -> Error {
    refusal(Code::ReplayTooLong, &format!("is past the limit of {limit}"))
}
