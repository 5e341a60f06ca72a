//! The low part of a well as one vector, so that a move is tried everywhere at once.
//!
//! Lane x is column x, and its bit y is row y.

use std::array::from_fn;

use wide::u16x16;

/// A move is three cells at most. What leaves by one wall comes round to the three spare lanes
/// beyond the other, where nothing fits.
pub const COLUMNS: usize = 13;
pub const TOP: u32 = 15;

/// A set of cells, or of a piece's places.
pub type Lanes = u16x16;

pub trait Cells: Sized {
    /// Nothing may lie above `TOP`.
    fn of(columns: &[u64; 16]) -> Self;
    /// Every row of the first `width` columns.
    fn columns(width: usize) -> Self;
    fn moved(self, dx: i32, dy: i32) -> Self;
    /// These, and all that is under them.
    fn shadow(self) -> Self;
    fn is_empty(&self) -> bool;
    fn len(&self) -> u32;
    fn each(self, visit: impl FnMut(usize, u32));
}

impl Cells for Lanes {
    #[inline(always)]
    fn of(columns: &[u64; 16]) -> Self {
        Self::from_array(from_fn(|x| columns[x] as u16))
    }

    fn columns(width: usize) -> Self {
        Self::from_array(from_fn(|x| if x < width { u16::MAX } else { 0 }))
    }

    #[inline(always)]
    fn moved(self, dx: i32, dy: i32) -> Self {
        const LANES: Lanes =
            Lanes::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        let across = if dx == 0 { self } else { self.shuffle_wrapping(LANES - dx as u16) };
        if dy < 0 { across >> -dy } else { across << dy }
    }

    #[inline(always)]
    fn shadow(self) -> Self {
        let two = self | self >> 1;
        let four = two | two >> 2;
        let eight = four | four >> 4;
        eight | eight >> 8
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.simd_eq(Self::ZERO).all()
    }

    #[inline(always)]
    fn len(&self) -> u32 {
        words(*self).into_iter().map(u64::count_ones).sum()
    }

    #[inline(always)]
    fn each(self, mut visit: impl FnMut(usize, u32)) {
        for (quarter, mut word) in words(self).into_iter().enumerate() {
            while word != 0 {
                let bit = word.trailing_zeros();
                visit(4 * quarter + bit as usize / 16, bit % 16);
                word &= word - 1;
            }
        }
    }
}

#[inline(always)]
fn words(cells: Lanes) -> [u64; 4] {
    wide::bytemuck::cast(cells)
}
