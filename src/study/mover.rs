//! Where each new piece can come to rest, under one set of rules.

use strum::VariantArray;

use crate::bot::{Field, Moves, Spot};
use crate::engine::{Kind, Piece, Rules, Spin, column_height};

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
        let (moves, start) = &self.0[kind as usize];
        let mut spots = Vec::with_capacity(48);
        let mut dropped = 0;
        moves.each_spot(field, start, Spin::None, &mut |spot| {
            let mut taken = 0_u64;
            let mut above = 0;
            for &(x, y) in &spot.cells {
                taken |= 1 << y;
                above |= field.columns[x] >> y;
            }
            if column_height(taken) <= rows {
                spots.insert(if above == 0 { dropped } else { spots.len() }, spot);
                dropped += usize::from(above == 0);
            }
        });
        spots
    }
}
