//! T-spins, by the three-corner rule.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::piece::{Cell, Kind, Piece, Turn};
use super::rules::Rules;

const FIFTH_TEST: usize = 4;

/// Whether a T was turned into a place with three of its corners filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// It was not.
    None,
    /// It was, with a corner beside its point left open.
    Mini,
    /// It was, with both corners beside its point filled, or by the last kick.
    Full,
}

impl Spin {
    /// The spin of a piece that `turn` has just placed with its test number `test`.
    pub(crate) fn after(
        turn: Turn,
        test: usize,
        piece: &Piece,
        board: &Board,
        rules: &Rules,
    ) -> Self {
        if piece.kind != Kind::T || !rules.scoring.counts_spins() {
            return Self::None;
        }
        let ((x, y), (dx, dy)) = Self::centre_and_point(piece.cells());
        let corners_beside = |x, y| {
            u8::from(board.is_blocked((x + dy, y + dx)))
                + u8::from(board.is_blocked((x - dy, y - dx)))
        };
        let (front, back) = (corners_beside(x + dx, y + dy), corners_beside(x - dx, y - dy));
        if front + back < 3 { Self::None } else { Self::of_three_corners(front == 2, turn, test) }
    }

    /// `is_faced` says that both corners beside the point are filled.
    pub(crate) fn of_three_corners(is_faced: bool, turn: Turn, test: usize) -> Self {
        if is_faced || (turn != Turn::Half && test == FIFTH_TEST) { Self::Full } else { Self::Mini }
    }

    /// A T's centre, and the step from there to its point.
    pub(crate) fn centre_and_point(cells: [Cell; 4]) -> (Cell, Cell) {
        // Rotation systems put the origin in different places, so this reads the cells. The arms
        // cancel out, which leaves their sum at four times the centre plus that step.
        let sum = cells.iter().fold((0, 0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1));
        let (x, y) = ((sum.0 + 1) / 4, (sum.1 + 1) / 4);
        ((x, y), (sum.0 - 4 * x, sum.1 - 4 * y))
    }
}
