//! T-spins, by the three-corner rule.

use serde::Serialize;

use super::board::Board;
use super::piece::{Kind, Piece, Turn};

const FIFTH_TEST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    None,
    Mini,
    Full,
}

impl Spin {
    /// The spin of a piece that `turn` has just placed with its test number `test`.
    pub(super) fn after(turn: Turn, test: usize, piece: &Piece, board: &Board) -> Self {
        if piece.kind != Kind::T {
            return Self::None;
        }
        // Rotation systems put the origin in different places, so this reads the cells. The arms
        // cancel out, which leaves their sum at four times the centre plus one step to the point.
        let sum = piece.cells().iter().fold((0, 0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1));
        let (x, y) = ((sum.0 + 1) / 4, (sum.1 + 1) / 4);
        let (dx, dy) = (sum.0 - 4 * x, sum.1 - 4 * y);
        let corners_beside = |x, y| {
            u8::from(board.is_blocked((x + dy, y + dx)))
                + u8::from(board.is_blocked((x - dy, y - dx)))
        };
        let (front, back) = (corners_beside(x + dx, y + dy), corners_beside(x - dx, y - dy));
        if front + back < 3 {
            Self::None
        } else if front == 2 || (turn != Turn::Half && test == FIFTH_TEST) {
            Self::Full
        } else {
            Self::Mini
        }
    }
}
