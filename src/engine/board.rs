//! The well and its locked blocks.
//!
//! One integer a column answers every question of play; `tiles` keeps the colours. The two always
//! agree.

use super::block::{Block, Tile};
use super::piece::{Cell, Piece};

const MAX_WIDTH: usize = 16;
const MAX_HEIGHT: usize = 30;
pub(super) const HIDDEN_ROWS: usize = 20;
const EMPTY_ROW: [Block; MAX_WIDTH] = [Block::EMPTY; MAX_WIDTH];

/// One bit a cell: bit y of column x is set where (x, y) is filled.
pub type Columns = [u64; MAX_WIDTH];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: i32,
    height: i32,
    columns: Columns,
    tiles: [[Block; MAX_WIDTH]; MAX_HEIGHT + HIDDEN_ROWS],
}

impl Board {
    pub const MAX_WIDTH: u32 = MAX_WIDTH as u32;
    pub const MAX_HEIGHT: u32 = MAX_HEIGHT as u32;

    pub fn new(width: u32, height: u32) -> Self {
        assert!(width <= Self::MAX_WIDTH && height <= Self::MAX_HEIGHT);
        Self {
            width: width as i32,
            height: height as i32,
            columns: [0; MAX_WIDTH],
            tiles: [EMPTY_ROW; MAX_HEIGHT + HIDDEN_ROWS],
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    /// The visible rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The visible and hidden rows together.
    pub fn ceiling(&self) -> i32 {
        self.height + HIDDEN_ROWS as i32
    }

    /// The rows from the floor to the highest block.
    pub fn stack_height(&self) -> i32 {
        column_height(self.columns.iter().fold(0, |any, column| any | column)) as i32
    }

    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.block(cell).tile()
    }

    /// The rows that have a grey block, as one bit a row.
    pub fn grey_rows(&self) -> u64 {
        let is_grey = |&y: &i32| (0..self.width).any(|x| self.tile((x, y)) == Some(Tile::Grey));
        (0..self.stack_height()).filter(is_grey).map(|y| 1 << y).sum()
    }

    /// Whether a block and the next one toward a side are of one piece.
    pub fn joins(&self, (x, y): Cell, (across, up): Cell) -> bool {
        let own = self.block((x, y));
        let next = self.block((x + across, y + up));
        own.goes_on((across, up)) && next.goes_on((-across, -up)) && own.tile() == next.tile()
    }

    /// A block that came from no piece joins others like it: by colour, or along a grey row.
    pub fn fill(&mut self, cell: Cell, tile: Tile) {
        self.set(cell, Block::new(tile, |(_, up)| up == 0 || tile != Tile::Grey));
    }

    pub fn place(&mut self, piece: &Piece) {
        let cells = piece.cells();
        // A piece and its neighbours span under eight cells, so wrapping keeps them all apart.
        let bit = |(x, y): Cell| 1_u64 << ((y & 7) * 8 + (x & 7));
        let own = cells.into_iter().fold(0, |own, cell| own | bit(cell));
        for (x, y) in cells {
            let goes_on = |(across, up): Cell| own & bit((x + across, y + up)) != 0;
            self.set((x, y), Block::new(Tile::Piece(piece.kind), goes_on));
        }
    }

    fn block(&self, (x, y): Cell) -> Block {
        *self.tiles.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&Block::EMPTY)
    }

    fn set(&mut self, (x, y): Cell, block: Block) {
        self.columns[x as usize] |= 1 << y;
        self.tiles[y as usize][x as usize] = block;
    }

    /// Whether a block, a wall, the floor or the ceiling is there.
    pub fn is_blocked(&self, (x, y): Cell) -> bool {
        // As unsigned numbers, those left of the wall or under the floor are too large as well.
        let is_outside = (x as u32 >= self.width as u32) | (y as u32 >= self.ceiling() as u32);
        is_outside | (self.column(x).wrapping_shr(y as u32) & 1 == 1)
    }

    pub fn fits(&self, piece: &Piece) -> bool {
        let [a, b, c, d] = piece.cells();
        !(self.is_blocked(a) | self.is_blocked(b) | self.is_blocked(c) | self.is_blocked(d))
    }

    pub fn drop_distance(&self, piece: &Piece) -> i32 {
        // Each column is moved up until its cell is just past the top bit, with the floor under it.
        let below = |(x, y): Cell| (self.column(x) << 1 | 1) << (63 - y);
        let [a, b, c, d] = piece.cells();
        (below(a) | below(b) | below(c) | below(d)).leading_zeros() as i32
    }

    fn column(&self, x: i32) -> u64 {
        self.columns[x as usize % MAX_WIDTH]
    }

    /// Whether a straight drop could bring the piece to where it is.
    pub fn is_open_above(&self, piece: &Piece) -> bool {
        let is_open = |(x, y): Cell| self.columns[x as usize] >> y == 0;
        piece.cells().into_iter().all(is_open)
    }

    /// Removes the full rows, and returns them as one bit a row.
    pub fn clear_full_rows(&mut self) -> u64 {
        let top = self.stack_height() as usize;
        let full = remove_full_rows(&mut self.columns[..self.width as usize]);
        for y in (0..column_height(full) as usize).rev().filter(|y| full >> y & 1 == 1) {
            self.tiles.copy_within(y + 1..top, y);
            self.tiles[top - 1] = EMPTY_ROW;
        }
        full
    }

    /// As `clear_full_rows`, but blocks above the well stay where they are.
    pub(super) fn clear_within_well(&mut self) -> u64 {
        let before = self.clone();
        let height = self.height as usize;
        let above = u64::MAX << height;
        self.columns = self.columns.map(|column| column & !above);
        self.tiles[height..].fill(EMPTY_ROW);
        let full = self.clear_full_rows();
        self.columns = std::array::from_fn(|x| self.columns[x] | before.columns[x] & above);
        self.tiles[height..].copy_from_slice(&before.tiles[height..]);
        full
    }

    /// Lifts the stack onto a grey row with one hole. Refused if the stack is at the ceiling.
    pub fn raise(&mut self, hole: i32) -> bool {
        let top = self.stack_height();
        if top == self.ceiling() {
            return false;
        }
        self.columns = self.columns.map(|column| column << 1);
        self.tiles.copy_within(..top as usize, 1);
        self.tiles[0] = EMPTY_ROW;
        for x in (0..self.width).filter(|&x| x != hole) {
            self.fill((x, 0), Tile::Grey);
        }
        true
    }

    pub(super) fn empty(&mut self) {
        *self = Self::new(self.width as u32, self.height as u32);
    }
}

pub fn column_height(column: u64) -> u32 {
    u64::BITS - column.leading_zeros()
}

/// Returns the rows that were removed, as one bit a row.
pub fn remove_full_rows(columns: &mut [u64]) -> u64 {
    let full = columns.iter().fold(u64::MAX, |all, column| all & column);
    let mut left = full;
    while left != 0 {
        let below = (1 << left.ilog2()) - 1;
        left &= below;
        for column in &mut *columns {
            *column = *column & below | *column >> 1 & !below;
        }
    }
    full
}

/// A column, or any marks for its rows, after those rows have cleared.
pub fn without_rows(column: u64, rows: u64) -> u64 {
    let mut marks = [column | rows, rows];
    remove_full_rows(&mut marks);
    marks[0]
}

/// The empty cells that have a block above them.
pub fn holes_in(columns: &[u64]) -> u32 {
    columns.iter().map(|&column| column_height(column) - column.count_ones()).sum()
}
