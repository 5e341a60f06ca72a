//! Spins: a T's by its corners, and any piece's by having no way to move.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::board::Board;
use super::piece::{Cell, Kind, Piece, Turn};
use super::rules::Rules;

const FIFTH_TEST: usize = 4;

/// Which pieces can spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Spins {
    /// No piece.
    None,
    /// The T, by its corners.
    T,
    /// Also any piece that a turn leaves unable to move, which is a mini.
    All,
}

/// Whether a piece was turned into a tight place.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// It was not.
    None,
    /// It was a T with a corner beside its point left open, or a piece that could not move.
    Mini,
    /// It was a T with both corners beside its point filled, or by the last kick.
    Full,
}

impl Spins {
    /// Whether a kick into this rotation makes a mini T-spin a full one. With all-spins, as in the
    /// league, only the kick that goes down does, and that one ends upright.
    pub(crate) fn promotes(self, turn: Turn, test: usize, rotation: usize) -> bool {
        turn != Turn::Half && test == FIFTH_TEST && (self == Self::T || rotation % 2 == 1)
    }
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
        let is_blocked = |(dx, dy): Cell| !board.fits(&piece.moved(dx, dy));
        let is_wedged = rules.spins == Spins::All
            && [(0, 1), (0, -1), (-1, 0), (1, 0)].into_iter().all(is_blocked);
        let least = if is_wedged { Self::Mini } else { Self::None };
        if piece.kind != Kind::T || rules.spins == Spins::None {
            return least;
        }
        let ((x, y), (dx, dy)) = Self::centre_and_point(piece.cells());
        let corners_beside = |x, y| {
            u8::from(board.is_blocked((x + dy, y + dx)))
                + u8::from(board.is_blocked((x - dy, y - dx)))
        };
        let front = corners_beside(x + dx, y + dy);
        let back = corners_beside(x - dx, y - dy);
        let is_promoted = rules.spins.promotes(turn, test, piece.rotation);
        if front + back < 3 { least } else { Self::of_three_corners(front == 2 || is_promoted) }
    }

    pub(crate) fn of_three_corners(is_full: bool) -> Self {
        if is_full { Self::Full } else { Self::Mini }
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
