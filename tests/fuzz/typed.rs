//! What is typed for a queue, a pattern or a board. The engine takes whatever the editor's reader has.

#![no_main]

use fourfall::bench::{TypedBoard, TypedQueue, read_board, read_queue};
use fourfall::{Options, Tetris};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let TypedQueue::Queue { text: read } = read_queue(text) {
        let game_of =
            |queue| Tetris::new(Options { queue, ..Options::default() }).map(|it| it.state());
        assert_eq!(game_of(text.into()).ok(), Some(game_of(read).expect("plain letters")));
    }
    if let TypedBoard::Board { rows } = read_board(text) {
        assert_eq!(read_board(&rows.join("\n")), TypedBoard::Board { rows });
    }
});
