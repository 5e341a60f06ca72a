//! What is typed for a queue, a pattern or a board. A form and the engine never read it differently.

#![no_main]

use fourfall::bench::{TypedBoard, TypedQueue, read_board, read_queue};
use fourfall::{Options, Tetris};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let game_of = |queue| Tetris::new(Options { queue, ..Options::default() }).map(|it| it.state());
    match (read_queue(text), game_of(text.into())) {
        (TypedQueue::Queue { text: letters }, direct) => {
            let state = game_of(letters).expect("the engine takes plain letters");
            assert_eq!(direct.ok(), Some(state));
        }
        (TypedQueue::Pattern { .. }, direct) => {
            assert!(direct.is_ok(), "the engine deals a pattern")
        }
        // Of a pattern with one line too long, the seed may deal another line.
        (TypedQueue::TooLong, _) => {}
        (_, direct) => assert!(direct.is_err(), "the engine takes what a form refuses"),
    }
    if let TypedBoard::Board { rows } = read_board(text) {
        assert_eq!(read_board(&rows.join("\n")), TypedBoard::Board { rows });
    }
});
