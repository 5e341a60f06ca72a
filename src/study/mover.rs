//! Where each new piece can come to rest, under one set of rules.

use strum::VariantArray;

use crate::bot::{Field, Moves, Spot};
use crate::engine::{Kind, Piece, Rules, Spin};

/// A piece, and where it locks.
pub type Move = (Kind, Spot);

pub struct Mover(Vec<(Moves, Piece)>);

impl Mover {
    pub fn new(rules: &Rules) -> Self {
        let of = |&kind: &Kind| (Moves::new(kind, rules), rules.at_spawn(kind));
        Self(Kind::VARIANTS.iter().map(of).collect())
    }

    /// The places that lie wholly in the lowest `rows` rows. Those that a plain drop reaches come first.
    pub fn spots(&self, field: &Field, kind: Kind, rows: u32) -> Vec<Spot> {
        let ((moves, start), mut spots) = (&self.0[kind as usize], Vec::with_capacity(48));
        moves.each_spot(field, start, Spin::None, &mut |spot| spots.push(spot));
        spots.retain(|spot| spot.cells.iter().all(|&(_, y)| y < rows));
        spots.sort_by_key(|spot| spot.cells.iter().any(|&(x, y)| field.columns[x] >> y != 0));
        spots
    }
}
