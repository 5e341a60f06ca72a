//! Finesse: whether a piece was placed with the fewest presses. It holds for SRS, 10 columns wide.

use arrayvec::ArrayVec;
use serde::Serialize;
use strum::VariantArray;

use super::board::Board;
use super::piece::{Bounds, Cell, Kind, Piece, Turn};
use super::rules::Rules;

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
    pub fn wasted(self, piece: &Piece, board: &Board) -> u32 {
        let fewest = self.fewest_by_column(piece)[piece.bounds().left as usize];
        if board.is_open_above(piece) { self.count.saturating_sub(fewest).into() } else { 0 }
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

/// One press, as finesse counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "FinesseKey"))]
#[serde(rename_all = "camelCase")]
pub enum Key {
    /// Left, held until the piece reaches the wall.
    WallLeft,
    /// Right, held until the piece reaches the wall.
    WallRight,
    /// A tap of left.
    Left,
    /// A tap of right.
    Right,
    /// A quarter turn, clockwise.
    RotateCw,
    /// A quarter turn, anticlockwise.
    RotateCcw,
    /// A half turn.
    Rotate180,
}

/// The fewest presses that put a new piece over `cells`, on an empty board.
pub fn shortest_keys(kind: Kind, cells: [Cell; 4], rules: &Rules) -> ArrayVec<Key, 4> {
    let board = Board::new(rules.width, rules.height);
    let start = rules.at_spawn(kind);
    let keys = &Key::VARIANTS[..Key::VARIANTS.len() - usize::from(!rules.rotate_180)];
    let is_over = |piece: Piece| {
        piece.moved(0, Bounds::of(&cells).bottom - piece.bounds().bottom).cells() == cells
    };
    // Each number, in bijective base `keys.len()`, spells a sequence; the shorter ones come first.
    for mut number in 0..=(1..=4).map(|length| keys.len().pow(length)).sum() {
        let mut piece = start;
        let mut pressed = ArrayVec::new();
        while number > 0 {
            let key = keys[(number - 1) % keys.len()];
            number = (number - 1) / keys.len();
            piece = key.press(piece, rules, &board);
            pressed.push(key);
        }
        if is_over(piece) {
            return pressed;
        }
    }
    ArrayVec::new()
}

impl Key {
    fn press(self, piece: Piece, rules: &Rules, board: &Board) -> Piece {
        let turn =
            |turn| rules.rotation.turn(piece, turn, board, true).map_or(piece, |turned| turned.0);
        let to_left = piece.bounds().left;
        let to_right = board.width() - 1 - piece.bounds().right;
        match self {
            Self::WallLeft => piece.moved(-to_left, 0),
            Self::WallRight => piece.moved(to_right, 0),
            Self::Left => piece.moved(-to_left.min(1), 0),
            Self::Right => piece.moved(to_right.min(1), 0),
            Self::RotateCw => turn(Turn::Clockwise),
            Self::RotateCcw => turn(Turn::Anticlockwise),
            Self::Rotate180 => turn(Turn::Half),
        }
    }
}
