//! Finesse: whether a piece was placed with the fewest presses. It holds for SRS, 10 columns wide.

use super::board::Board;
use super::piece::{Kind, Piece, Turn};

/// The shifts and turns pressed for one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presses {
    count: u8,
    used_half_turn: bool,
}

impl Presses {
    pub fn add_shift(&mut self) {
        self.count = self.count.saturating_add(1);
    }

    pub fn add_turn(&mut self, turn: Turn) {
        self.count = self.count.saturating_add(1);
        self.used_half_turn |= turn == Turn::Half;
    }

    /// Tucks and spins take extra presses, so only a place open to a straight drop is judged.
    pub fn is_fault(self, piece: &Piece, board: &Board) -> bool {
        board.width() == 10
            && board.is_open_above(piece)
            && self.count > self.fewest_by_column(piece)[piece.bounds().left as usize]
    }

    fn fewest_by_column(self, piece: &Piece) -> &'static [u8] {
        match (piece.kind, piece.rotation) {
            (Kind::O, _) => &[1, 2, 2, 1, 0, 1, 2, 2, 1],
            (Kind::I, 0 | 2) => &[1, 2, 1, 0, 1, 2, 1],
            (Kind::I, _) => &[2, 2, 2, 2, 1, 1, 2, 2, 2, 2],
            (Kind::S | Kind::Z, 1 | 3) => &[2, 2, 2, 1, 1, 2, 3, 2, 2],
            (Kind::S | Kind::Z, _) | (_, 0) => &[1, 2, 1, 0, 1, 2, 2, 1],
            (_, 1) => &[2, 2, 3, 2, 1, 2, 3, 3, 2],
            (_, 3) => &[2, 3, 2, 1, 2, 3, 3, 2, 2],
            _ if self.used_half_turn => &[2, 3, 2, 1, 2, 3, 3, 2],
            _ => &[3, 4, 3, 2, 3, 4, 4, 3],
        }
    }
}
