//! Every game is a replay: its setup and a tape of timed inputs, from which it can be rebuilt.
//!
//! `docs/replays.md` describes the format. Once released, it only ever gains new versions.

mod entry;
mod envelope;
mod header;
mod news;
mod pages;
mod playback;
mod playhead;
mod session;
mod undo;
mod wire;

pub use entry::{Entry, Position, Sight};
pub use envelope::{seal, unseal};
pub(crate) use news::{Allowance, Fault};
pub(crate) use pages::PAGE_BYTES;
pub use pages::ReplayPages;
pub(crate) use playback::Budget;
pub use playback::Target;
pub use session::Session;
pub(crate) use wire::{Reader, Writer};

use crate::error::{Code, Error};
use crate::words::Refusal;

pub(crate) fn damaged() -> Error {
    Error::refusal(Code::ReplayAltered, Refusal::Altered)
}

pub(crate) fn newer() -> Error {
    Error::refusal(Code::ReplayNewer, Refusal::Newer)
}

fn too_long(limit: Refusal) -> Error {
    Error::refusal(Code::ReplayTooLong, limit)
}
