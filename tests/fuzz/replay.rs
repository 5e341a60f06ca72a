//! The bytes of a replay, under a true checksum so that they reach the reader.

#![no_main]

use fourfall::Tetris;
use fourfall::bench::seal;
use fourfall_fuzz::refused_or_playable;

libfuzzer_sys::fuzz_target!(|body: &[u8]| refused_or_playable(Tetris::from_replay(&seal(body))));
