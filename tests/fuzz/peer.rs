//! The messages of the other machine in a live match. Whatever they are, the match can be replayed.

#![no_main]

use fourfall::{Action, Mode, Options, Tetris};

libfuzzer_sys::fuzz_target!(|messages: Vec<&[u8]>| {
    let options = Options { mode: Mode::Versus, seed: 1, ..Options::default() };
    let mut tetris = Tetris::new(options.clone()).expect("the options are in range");
    tetris.link(options).expect("the options are in range");
    for message in messages {
        tetris.hear(message);
        tetris.step(Action::HardDrop);
        tetris.advance(500);
        tetris.tell();
    }
    let copy = Tetris::from_replay(&tetris.replay()).expect("a match's own replay opens");
    assert_eq!(copy.summary().winner, tetris.summary().winner);
});
