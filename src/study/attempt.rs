//! How a puzzle stands, and how it would stand after the moves that a search tries.

use serde::Serialize;

use crate::bot::{Field, Spot};
use crate::catalog::MOST_PUZZLE_PIECES;
use crate::catalog::board_text::letters;
use crate::engine::{Chain, Game, Goal, Progress, Status, remove_full_rows, without_rows};

/// How a puzzle stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// What it asks for.
    pub goal: Goal,
    /// It is won once the goal is met, and lost once the pieces are spent.
    pub status: Status,
    /// The pieces that may still be placed.
    pub pieces_left: u32,
    /// All the pieces that are still to come after the one in play.
    pub queue: String,
}

/// `None` unless the game is a puzzle.
pub fn verdict(game: &Game) -> Option<Verdict> {
    let (goal, progress) = (game.puzzle_goal()?.clone(), game.progress());
    let is_stuck = progress.status == Status::Playing && game.outcome().is_some();
    Some(Verdict {
        status: if is_stuck { Status::Lost } else { progress.status },
        pieces_left: goal.pieces - progress.pieces,
        queue: letters(game.foresee(MOST_PUZZLE_PIECES as usize).get(1..).unwrap_or_default()),
        goal,
    })
}

/// As much of a game as a goal is judged by, small enough to copy for every node of a search.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub field: Field,
    pub chain: Chain,
    /// One bit a row.
    pub grey_rows: u64,
    pub pieces_left: u32,
    pub progress: Progress,
}

impl Attempt {
    pub fn new(game: &Game, goal: &Goal, progress: Progress) -> Self {
        Self {
            field: Field::of(game.board()),
            chain: game.tally().chain,
            grey_rows: game.grey_rows(),
            pieces_left: goal.pieces - progress.pieces,
            progress,
        }
    }

    pub fn place(&mut self, spot: Spot, goal: &Goal) {
        for (x, y) in spot.cells {
            self.field.columns[x] |= 1 << y;
        }
        let full = remove_full_rows(&mut self.field.columns[..self.field.width]);
        self.grey_rows = without_rows(self.grey_rows, full);
        let clear = self.chain.extend(full.count_ones(), spot.spin, self.field.stack_height() == 0);
        self.pieces_left -= 1;
        self.progress.count_lock(goal, &clear, full, &self.field.columns, self.grey_rows == 0);
    }
}
