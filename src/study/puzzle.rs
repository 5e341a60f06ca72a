//! A position with a goal, and the game in which it is played.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use crate::catalog::limits::{HEIGHT, LOCK_DELAY, Limit, QUEUE_LENGTH};
use crate::catalog::{Custom, Mode, Options};
use crate::engine::Kind;
use crate::error::Result;
use crate::replay::{Entry, Position, Session};

/// A low well has large cells, and a short way down.
const LEAST_HEIGHT: u32 = 12;
const HEADROOM: u32 = 5;

/// A position, and what is to be done with it.
///
/// It is played under modern rules with nothing to hurry the player: no gravity, and a minute of
/// lock delay. It has no half turn, so that every device can solve it.
///
/// ```
/// use fourfall::{Action, Puzzle, Status, Tetris};
///
/// let board = vec!["XXX....XXX".into()];
/// let puzzle = Puzzle { board, queue: "I".into(), goal: "lines 1".into(), hold: None };
/// let mut tetris = Tetris::from_puzzle(&puzzle)?;
/// tetris.step(Action::HardDrop);
/// assert_eq!(tetris.verdict()?.unwrap().status, Status::Won);
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Puzzle {
    /// Rows from the top down to the floor, 10 wide, as in the options.
    pub board: Vec<String>,
    /// With a goal, these and the held piece are all the pieces that there are.
    pub queue: String,
    /// The held piece.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<Kind>,
    /// An [`Aim`](crate::Aim), and then `in` and a number of pieces if it may not take them all:
    /// `t-spin-double`, `lines 2 in 3`, `shape OO......../OO........`. Empty is free play.
    pub goal: String,
}

impl Puzzle {
    pub(crate) fn session(&self) -> Result<Session> {
        let Self { board, queue, hold, goal } = self.clone();
        let rows = u32::try_from(board.len()).unwrap_or(u32::MAX);
        Limit::new("The number of rows in board", 0, HEIGHT.max - HEADROOM).check(rows)?;
        let custom = Custom {
            height: Some(LEAST_HEIGHT.max(rows + HEADROOM)),
            lock_delay: Some(LOCK_DELAY.max),
            rotate_180: Some(false),
            ..Custom::default()
        };
        let options = Options { mode: Mode::Practice, custom, ..Options::default() };
        let mut session = Session::new(options, &mut ())?;
        session.apply(&Entry::Edit(Position { board, queue, hold }), &mut ())?;
        if !goal.is_empty() {
            Limit { min: 1, ..QUEUE_LENGTH }.check(self.queue.len() as u32)?;
            session.apply(&Entry::Goal(goal), &mut ())?;
            Attempt::so_far(&session)?;
        }
        Ok(session)
    }
}
