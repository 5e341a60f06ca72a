//! A board without its colours, small enough to copy for every node of a search.

use crate::engine::{Board, column_height, holes_in, remove_full_rows};

pub const MAX_WIDTH: usize = Board::MAX_WIDTH as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Bit y of column x is set where (x, y) is filled. Columns past the width are empty.
    pub columns: [u64; MAX_WIDTH],
    pub width: usize,
}

impl Field {
    pub fn of(board: &Board) -> Self {
        Self { columns: *board.columns(), width: board.width() as usize }
    }

    pub fn used(&self) -> &[u64] {
        &self.columns[..self.width]
    }

    pub fn stack_height(&self) -> u32 {
        column_height(self.columns.iter().fold(0, |any, column| any | column))
    }

    pub fn holes(&self) -> u32 {
        holes_in(self.used())
    }

    /// Fills `cells` and removes the full rows. Returns how many there were.
    pub fn place(&mut self, cells: [(usize, u32); 4]) -> u32 {
        self.place_for_rows(cells).count_ones()
    }

    /// As `place`, but returns the rows themselves, as one bit a row.
    #[inline]
    pub fn place_for_rows(&mut self, cells: [(usize, u32); 4]) -> u64 {
        for &(x, y) in &cells {
            // A wide read of what was written a word at a time stalls, so wide registers write all columns.
            if cfg!(target_feature = "avx2") {
                self.columns = std::array::from_fn(|it| self.columns[it] | u64::from(it == x) << y);
            } else {
                self.columns[x] |= 1 << y;
            }
        }
        remove_full_rows(&mut self.columns[..self.width])
    }
}
