//! Rotation systems: how a piece looks when it spawns, and where a turn takes it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::board::Board;
use super::kicks::{SRS_I, SRS_PLUS_I, kicks};
use super::piece::{Cell, Kind, Piece, Turn};
use super::shapes;

/// Where a turn takes a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum RotationSystem {
    /// The Super Rotation System, with its kicks.
    Srs,
    /// As SRS, with kicks for the I that are the same on both sides.
    #[serde(rename = "srs+")]
    SrsPlus,
    /// The console's, with no kicks.
    Classic,
    /// About the corner of the piece's bounding box.
    Box,
    /// The modern shapes, about their bottom middle block, with no kicks.
    Pivot,
    /// The arcade's, which kicks one column right or left.
    Ars,
}

impl RotationSystem {
    /// A piece in its spawn state, with its origin at (0, 0).
    pub(crate) fn piece(self, kind: Kind) -> Piece {
        self.rotated(kind, 0, (0, 0))
    }

    pub(crate) fn is_srs(self) -> bool {
        matches!(self, Self::Srs | Self::SrsPlus)
    }

    /// The leftmost column of a new piece. Systems differ in how they centre an odd width.
    pub(super) fn spawn_column(self, well_width: i32, piece_width: i32) -> i32 {
        match self {
            Self::Classic | Self::Box => well_width / 2 - piece_width / 2,
            Self::Srs | Self::SrsPlus | Self::Pivot | Self::Ars => (well_width - piece_width) / 2,
        }
    }

    /// The turned piece and the index of the test that placed it, or `None` if it is refused.
    pub(crate) fn turn(
        self,
        piece: Piece,
        turn: Turn,
        board: &Board,
        may_rise: bool,
    ) -> Option<(Piece, usize)> {
        if piece.kind == Kind::O && !self.is_srs() {
            return None;
        }
        let rotation = (piece.rotation + turn as usize) % 4;
        let mut turned = self.rotated(piece.kind, rotation, piece.origin);
        if self == Self::Box {
            let past_wall = turned.bounds().right + 1 - board.width();
            turned = turned.moved(-past_wall.max(0), 0);
        }
        let is_barred = self.minds_centre(piece.kind, piece.rotation) && {
            let blocked = turned.cells().into_iter().filter(|&cell| board.is_blocked(cell));
            blocked.min_by_key(|&(x, y)| (-y, x)).is_some_and(|(x, _)| x == piece.origin.0)
        };
        let tests = [(0, 0)].iter().chain(if is_barred { &[] } else { self.kicks(piece, turn) });
        tests
            .enumerate()
            .filter(|&(_, &(_, dy))| may_rise || dy <= 0)
            .map(|(index, &(dx, dy))| (turned.moved(dx, dy), index))
            .find(|(kicked, _)| board.fits(kicked))
    }

    /// Whether a turn from this rotation may not kick if its first blocked cell, in reading order,
    /// is in the piece's centre column.
    pub(crate) fn minds_centre(self, kind: Kind, rotation: usize) -> bool {
        self == Self::Ars
            && matches!(kind, Kind::J | Kind::L | Kind::T)
            && rotation.is_multiple_of(2)
    }

    /// The offsets that a turn tries, in order, when it does not fit in place.
    pub const fn kicks(self, piece: Piece, turn: Turn) -> &'static [Cell] {
        match self {
            Self::Srs => kicks(piece.kind, piece.rotation, turn, &SRS_I),
            Self::SrsPlus => kicks(piece.kind, piece.rotation, turn, &SRS_PLUS_I),
            Self::Ars if !matches!(piece.kind, Kind::I) => &[(1, 0), (-1, 0)],
            Self::Classic | Self::Box | Self::Pivot | Self::Ars => &[],
        }
    }

    pub(crate) const fn rotated(self, kind: Kind, rotation: usize, origin: Cell) -> Piece {
        let table = match self {
            Self::Srs | Self::SrsPlus => &shapes::SRS,
            Self::Classic => &shapes::CLASSIC,
            Self::Box => &shapes::BOX,
            Self::Pivot => &shapes::PIVOT,
            Self::Ars => &shapes::ARS,
        };
        Piece { kind, rotation, origin, shape: &table[kind as usize][rotation] }
    }
}
