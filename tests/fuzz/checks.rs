//! What must hold of any input that a reader is given.

use fourfall::{Action, Result, Tetris};

/// A refusal is a sentence. A game that is accepted can be played, and its replay opens the same.
pub fn refused_or_playable(read: Result<Tetris>) {
    let mut tetris = match read {
        Ok(tetris) => tetris,
        Err(error) => return assert!(error.to_string().ends_with('.'), "{error}"),
    };
    for action in [Action::Left, Action::RotateCw, Action::Hold, Action::HardDrop] {
        tetris.step(action);
    }
    tetris.advance(3000);
    tetris.placements();
    let copy = Tetris::from_replay(&tetris.replay()).expect("a game's own replay opens");
    assert_eq!(copy.state(), tetris.state());
}
