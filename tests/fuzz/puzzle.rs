//! A goal, a queue and the rows of a board, one on each line.

#![no_main]

use fourfall::{Puzzle, Tetris};
use fourfall_fuzz::refused_or_playable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines().map(String::from);
    let goal = lines.next().unwrap_or_default();
    let queue = lines.next().unwrap_or_default();
    let puzzle = Puzzle { goal, queue, board: lines.collect(), hold: None };
    refused_or_playable(Tetris::from_puzzle(&puzzle));
});
