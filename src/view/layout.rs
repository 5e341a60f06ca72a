//! Where everything goes on a canvas of any size. Cells are a whole number of device pixels.

use serde::Serialize;

use super::Rect;
use crate::engine::Game;

// Lengths are in hundredths of a unit, which is a twentieth of the well's height. The panels so
// keep their proportions beside a well of any size.
const WELL_HEIGHT: i32 = 2000;
const MARGIN: i32 = 30;
const FOOT: i32 = 70;
const WIDE: Columns = Columns { count: 2, width: 440, gap: 70 };
const NARROW: Columns = Columns { count: 1, width: 300, gap: 45 };

/// Rows kept clear above the well, where a new piece shows.
const HEADROOM: i32 = 2;

#[derive(Clone, Copy)]
struct Columns {
    count: i32,
    width: i32,
    gap: i32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    /// The side of a cell.
    pub cell: i32,
    /// The visible cells.
    pub well: Rect,
    /// The column to the right of the well. Nothing is painted in its bottom tenth.
    pub side: Rect,
    /// With no room for a left column, the counters stand above the well.
    pub is_narrow: bool,
    /// The most width that the game has use for, as a percentage of the height.
    pub widest: i32,
}

impl Layout {
    pub fn fit(game: &Game, width: i32, height: i32) -> Self {
        let (across, rows) = (game.board().width(), game.board().height());
        let rows_above = game.piece().map_or(0, |piece| piece.bounds().top + 1 - rows);
        // The rim takes a little more, and a narrow layout's counters need a tenth of the well.
        let headroom_for = |rows_above: i32| (rows_above.max(HEADROOM) * 100).max(rows * 10) + 20;
        let in_cells = |length: i32| length * rows * 100 / WELL_HEIGHT;
        let tall_with = |headroom: i32| rows * 100 + headroom + in_cells(FOOT);
        let beside = |columns: Columns| columns.count * (columns.width + columns.gap);
        let wide_with = |columns| across * 100 + in_cells(beside(columns) + 2 * MARGIN);
        let headroom = headroom_for(rows_above);
        let tall = tall_with(headroom);
        let cell_with =
            |columns| (width * 100 / wide_with(columns)).min(height * 100 / tall).max(1);
        let widest = wide_with(WIDE) * 100 / tall_with(headroom_for(0)) + 1;

        // A slightly larger cell is not worth the loss of a column.
        let is_narrow = cell_with(NARROW) * 10 > cell_with(WIDE) * 11;
        let columns = if is_narrow { NARROW } else { WIDE };
        let cell = cell_with(columns);
        let pixels = |length: i32| length * cell * rows / WELL_HEIGHT;
        let overhang = if is_narrow { pixels(beside(columns) - MARGIN / 2) } else { 0 };
        let well = Rect::new(
            (width - cell * across - overhang) / 2,
            (height - cell * tall / 100) / 2 + cell * headroom / 100,
            cell * across,
            cell * rows,
        );
        let rim = well.inset(-rim_width(cell));
        let side =
            Rect { x: well.right() + pixels(columns.gap), width: pixels(columns.width), ..rim };
        Self { cell, well, side, is_narrow, widest }
    }

    /// A length given in hundredths of a unit.
    pub(super) fn pixels(&self, length: i32) -> i32 {
        length * self.well.height / WELL_HEIGHT
    }

    pub(super) fn rim(&self) -> Rect {
        self.well.inset(-rim_width(self.cell))
    }

    pub(super) fn left_column(&self) -> Rect {
        let gap = self.side.x - self.well.right();
        Rect { x: self.well.x - gap - self.side.width, ..self.side }
    }

    pub(super) fn cell_at(&self, (x, y): (i32, i32)) -> Rect {
        let top = self.well.bottom() - (y + 1) * self.cell;
        Rect::new(self.well.x + x * self.cell, top, self.cell, self.cell)
    }
}

fn rim_width(cell: i32) -> i32 {
    (cell / 7).max(2)
}
