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

/// For a move of -3 to 3 columns, the lane that each takes its cells from.
const SHUFFLES: [Lanes; 7] =
    [shuffle(-3), shuffle(-2), shuffle(-1), shuffle(0), shuffle(1), shuffle(2), shuffle(3)];

const fn shuffle(dx: i32) -> Lanes {
    let mut sources = [0; 16];
    let mut x = 0;
    while x < 16 {
        sources[x] = (x as i32 - dx).rem_euclid(16) as u16;
        x += 1;
    }
    Lanes::from_array(sources)
}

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
        let across =
            if dx == 0 { self } else { self.shuffle_wrapping(SHUFFLES[(dx + 3) as usize]) };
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
