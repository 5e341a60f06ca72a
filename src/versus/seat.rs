//! The places at a match.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::catalog::limits::SEATS;

pub const MOST_SEATS: usize = SEATS.max as usize;

/// A place in a [`Match`](super::Match). `seat as usize` is its place in every list of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Seat {
    /// The seat through whose eyes the match is seen, and whose clock a replay goes by.
    #[default]
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
}

const _: () = assert!(Seat::ALL.len() == MOST_SEATS);

impl Seat {
    /// Every seat, in order.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its opponent in a match of two.
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// Each of `items` with the seat that has its place.
    pub(crate) fn each<I: IntoIterator>(items: I) -> impl Iterator<Item = (Self, I::Item)> {
        Self::ALL.iter().copied().zip(items)
    }
}
