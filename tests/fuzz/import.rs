//! The text of a TETR.IO file.

#![no_main]

use fourfall::{Tetris, import_replay};
use fourfall_fuzz::refused_or_playable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let open = |replay: String| Tetris::from_replay(&replay).expect("an import opens");
    refused_or_playable(import_replay(text).map(open));
});
