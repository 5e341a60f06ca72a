//! What can be counted on a stack. A search spends most of its time here, and a wrong guess at a
//! branch costs more than a whole count, so these have hardly any.

use super::field::MAX_WIDTH;
use crate::engine::column_height;

pub struct Surface<'a> {
    columns: &'a [u64],
    heights: [u32; MAX_WIDTH],
    pub tallest: u32,
}

impl<'a> Surface<'a> {
    #[inline(always)]
    pub fn of(columns: &'a [u64]) -> Self {
        let mut heights = [0; MAX_WIDTH];
        let mut any = 0;
        for x in 0..columns.len() {
            heights[x] = column_height(columns[x]);
            any |= columns[x];
        }
        Self { columns, heights, tallest: column_height(any) }
    }

    /// The deepest column, or the first of several.
    #[inline(always)]
    pub fn well(&self) -> usize {
        let mut least = usize::MAX;
        for x in 0..self.columns.len() {
            least = least.min(self.heights[x] as usize * MAX_WIDTH + x);
        }
        least % MAX_WIDTH
    }

    /// The empty cells under a block, and the blocks over each column's highest one.
    #[inline(always)]
    pub fn holes_and_cover(&self) -> (u32, u32) {
        let mut holes = 0;
        let mut cover = 0;
        for x in 0..self.columns.len() {
            let gaps = !self.columns[x] & ((1 << self.heights[x]) - 1);
            holes += gaps.count_ones();
            cover += (self.heights[x] - column_height(gaps)).min(6) * u32::from(gaps != 0);
        }
        (holes, cover)
    }

    /// How often a row goes from filled to empty or back. The walls count as filled.
    #[inline(always)]
    pub fn row_changes(&self) -> u32 {
        let stack = (1 << self.tallest) - 1;
        let mut changes = 0;
        let mut left = stack;
        for &column in self.columns {
            changes += (column ^ left).count_ones();
            left = column;
        }
        changes + (left ^ stack).count_ones()
    }

    /// The sum of the steps between neighbours, and of their squares, as if `well` were not there.
    #[inline(always)]
    pub fn bumps(&self, well: usize) -> (u32, u32) {
        let height = |place: usize| self.heights[(place + usize::from(place >= well)) % MAX_WIDTH];
        let mut bumps = 0;
        let mut squares = 0;
        for place in 1..self.columns.len() - 1 {
            let bump = height(place).abs_diff(height(place - 1));
            bumps += bump;
            squares += bump * bump;
        }
        (bumps, squares)
    }

    /// The rows that are full but for `well`, from its floor up.
    #[inline(always)]
    pub fn ready_rows(&self, well: usize) -> u32 {
        let mut full = u64::MAX;
        for x in 0..self.columns.len() {
            full &= self.columns[x] | u64::from(x == well).wrapping_neg();
        }
        (full >> self.heights[well]).trailing_ones().min(8)
    }

    /// The cells of a slot for a T pointing down, under one overhang.
    #[inline(always)]
    pub fn t_slot(&self) -> Option<[(usize, u32); 4]> {
        for x in 1..self.columns.len() - 1 {
            let from_left = self.is_slot(x - 1, x, x + 1);
            let from_right = self.is_slot(x + 1, x, x - 1);
            if from_left | from_right {
                let y = self.heights[if from_left { x - 1 } else { x + 1 }];
                return Some([(x - 1, y), (x, y - 1), (x, y), (x + 1, y)]);
            }
        }
        None
    }

    #[inline(always)]
    fn is_slot(&self, open: usize, middle: usize, covered: usize) -> bool {
        let y = self.heights[open];
        (self.heights[middle] < y) & (self.columns[covered] << 1 >> y & 0b111 == 0b101)
    }
}
