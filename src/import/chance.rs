//! That game's random numbers, which are the Park–Miller generator's, and the bags that it deals.

use crate::engine::Kind::{self, I, J, L, O, S, T, Z};

const MODULUS: u64 = (1 << 31) - 1;

pub struct Chance(u64);

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self(Some(u64::from(seed) % MODULUS).filter(|&state| state > 0).unwrap_or(MODULUS - 1))
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0 * 16_807 % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.fraction() * bound as f64) as usize
    }
}

pub struct Bags {
    chance: Chance,
    /// Every piece so far, in whole bags, and at least one bag that is still to come.
    pub pieces: Vec<Kind>,
    dealt: usize,
}

impl Bags {
    pub fn new(seed: u32) -> Self {
        Self { chance: Chance::new(seed), pieces: Vec::new(), dealt: 0 }
    }

    pub fn deal(&mut self) -> Kind {
        while self.pieces.len() < self.dealt + 14 {
            let mut bag = [Z, L, O, S, I, J, T];
            (1..bag.len()).rev().for_each(|last| bag.swap(last, self.chance.below(last + 1)));
            self.pieces.extend(bag);
        }
        self.dealt += 1;
        self.pieces[self.dealt - 1]
    }
}
