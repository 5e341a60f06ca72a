//! Pasted text, in which a replay has to be found.

#![no_main]

use fourfall::Tetris;
use fourfall_fuzz::refused_or_playable;

libfuzzer_sys::fuzz_target!(|text: &str| refused_or_playable(Tetris::from_replay(text)));
