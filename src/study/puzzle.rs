//! A position with a goal, and the setup that it comes to.

use serde::{Deserialize, Serialize};

use crate::catalog::board_text::tidy_rows;
use crate::catalog::limits::{HEIGHT, Limit};
use crate::catalog::{Custom, Mode, Objective, RuleSet, Setup};
use crate::engine::{Aim, Game, Kind};
use crate::error::Result;

/// A low well has large cells, and a short way down.
const LEAST_HEIGHT: u32 = 12;
const HEADROOM: u32 = 5;

/// A position, and what is to be done with it.
///
/// It is played under modern rules with nothing to hurry the player: no gravity, and no lock
/// but their own. It has no half turn, so that every device can solve it. The goals `spin` and
/// `surge` are played under league rules, which they need.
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
    /// Rows from the top down to the floor, 10 wide, as in a setup.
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
    /// The practice game that it comes to.
    ///
    /// # Errors
    /// If the board is too high to leave room above it.
    pub fn setup(&self) -> Result<Setup> {
        let Self { board, queue, hold, goal } = self.clone();
        let board = tidy_rows(&board);
        let rows = u32::try_from(board.len()).unwrap_or(u32::MAX);
        Limit::new("The number of rows in board", 0, HEIGHT.max - HEADROOM).check(rows)?;
        let custom = Custom {
            height: Some(LEAST_HEIGHT.max(rows + HEADROOM)),
            rotate_180: Some(false),
            ..Custom::default()
        };
        let aim = goal.split_ascii_whitespace().next().unwrap_or_default();
        let is_league =
            [Aim::Spin, Aim::Surge].iter().any(|it| aim.eq_ignore_ascii_case(it.into()));
        let rules = if is_league { RuleSet::League } else { RuleSet::Modern };
        let goal = (!goal.is_empty()).then_some(Objective::Text(goal));
        let mode = Mode::Practice;
        let seed = Some(0);
        Ok(Setup { rules, mode, seed, custom, board, queue, hold, goal, ..Setup::default() })
    }

    pub(super) fn game(&self) -> Result<Game> {
        Ok(Game::new(self.setup()?.start()?, &mut ()))
    }
}
