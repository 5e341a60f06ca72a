//! A move, as the protocol names one: by the cell about which its piece turns.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::bot::Spot;
use crate::engine::{Cell, Kind, RotationSystem, Spin};

/// Which piece is played, where, and how it gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BotMove"))]
pub struct Move {
    /// Where it locks.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BotLocation"))]
    pub location: Location,
    /// How it gets there.
    pub spin: Spin,
}

/// A piece at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BotLocation"))]
pub struct Location {
    /// Which piece it is.
    #[serde(rename = "type")]
    pub kind: Kind,
    /// How it is turned.
    pub orientation: Orientation,
    /// The column of its centre.
    pub x: u32,
    /// The row of its centre.
    pub y: u32,
}

/// In clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    /// As it enters.
    North,
    /// Turned clockwise.
    East,
    /// Upside down.
    South,
    /// Turned anticlockwise.
    West,
}

/// A piece's cells about its centre, sorted. Here even the O moves as it turns.
fn shape(kind: Kind, orientation: Orientation) -> [Cell; 4] {
    let turn = |cell| (0..orientation as u8).fold(cell, |(x, y): Cell, _| (y, -x));
    let mut cells = RotationSystem::Srs.piece(kind).cells().map(turn);
    cells.sort();
    cells
}

impl Move {
    pub(crate) fn to(spot: Spot) -> Option<Self> {
        let (x, y) = spot.cells[0];
        let ways = Kind::VARIANTS
            .iter()
            .flat_map(|&it| Orientation::VARIANTS.iter().map(move |&way| (it, way)));
        let placed = |(kind, orientation)| {
            let (dx, dy) = shape(kind, orientation)[0];
            let (x, y) = ((x as u32).checked_add_signed(-dx)?, y.checked_add_signed(-dy)?);
            Some(Self { location: Location { kind, orientation, x, y }, spin: spot.spin })
        };
        ways.filter_map(placed).find(|it| it.spot() == Some(spot))
    }

    /// `None` if a cell lies outside a well of the protocol's size.
    pub(crate) fn spot(self) -> Option<Spot> {
        let Location { kind, orientation, x, y } = self.location;
        let [a, b, c, d] = shape(kind, orientation).map(|(dx, dy)| {
            let (x, y) = (x.checked_add_signed(dx)?, y.checked_add_signed(dy)?);
            (x < 10 && y < 40).then_some((x as usize, y))
        });
        Some(Spot { cells: [a?, b?, c?, d?], spin: self.spin })
    }
}
