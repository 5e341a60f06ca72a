//! Where everything goes on a canvas of any size. Cells are a whole number of device pixels.

use serde::Serialize;

use super::Rect;
use crate::engine::Game;

// Lengths are in hundredths of a unit, which is a twentieth of the well's height. The panels so
// keep their proportions beside a well of any size.
const WELL_HEIGHT: i32 = 2000;
const MARGIN: i32 = 35;
const WIDE: Form = Form { columns: 2, width: 440, gap: 60, header: 100, foot: 70 };
const NARROW: Form = Form { columns: 1, width: 290, gap: 45, header: 165, foot: 50 };
const UPRIGHT: Form = Form { columns: 0, width: 0, gap: 0, header: 215, foot: 45 };

/// Rows kept clear above the well, which a piece reaches when it turns there.
const HEADROOM: i32 = 2;

/// The room that is kept beside, above and under the well.
#[derive(Clone, Copy)]
struct Form {
    columns: i32,
    width: i32,
    gap: i32,
    header: i32,
    foot: i32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    /// The side of a cell.
    pub cell: i32,
    /// The visible cells.
    pub well: Rect,
    /// The column to the right of the well. In a game alone, its bottom tenth stays empty.
    pub side: Rect,
    /// With no room for a left column, the counters stand above the well.
    pub is_narrow: bool,
    /// The most width that the game has use for, as a percentage of the height.
    pub widest: i32,
}

impl Layout {
    pub fn fit(game: &Game, width: i32, height: i32) -> Self {
        Self::with(WIDE, game, width, height).or_larger(Self::narrow(game, width, height))
    }

    pub(super) fn narrow(game: &Game, width: i32, height: i32) -> Self {
        Self::with(NARROW, game, width, height)
    }

    /// As `fit`, but the hold and the queue may go above the well too.
    pub(super) fn fit_upright(game: &Game, width: i32, height: i32) -> Self {
        let upright = Self::with(UPRIGHT, game, width, height);
        // The header is as wide as the well, and a slim well has no room for it.
        let has_room = upright.well.width * 2 >= upright.well.height;
        let usual = Self::fit(game, width, height);
        if has_room { usual.or_larger(upright) } else { usual }
    }

    /// A slightly larger cell is not worth the loss of a column.
    fn or_larger(self, other: Self) -> Self {
        if other.cell * 100 > self.cell * 107 { other } else { self }
    }

    fn with(form: Form, game: &Game, width: i32, height: i32) -> Self {
        let (across, rows) = (game.board().width(), game.board().height());
        let rows_above = game.piece().map_or(0, |piece| piece.bounds().top + 1 - rows);
        let in_cells = |length: i32| length * rows * 100 / WELL_HEIGHT;
        let headroom_for = |form: Form, rows_above: i32| {
            (rows_above.max(HEADROOM) * 100).max(100 + in_cells(form.header)) + 20
        };
        let tall_with = |form: Form, headroom: i32| rows * 100 + headroom + in_cells(form.foot);
        let beside = |form: Form| form.columns * (form.width + form.gap);
        let wide_with = |form| across * 100 + in_cells(beside(form) + 2 * MARGIN);
        let headroom = headroom_for(form, rows_above);
        let tall = tall_with(form, headroom);
        let cell = (width * 100 / wide_with(form)).min(height * 100 / tall).max(1);
        let widest = wide_with(WIDE) * 100 / tall_with(WIDE, headroom_for(WIDE, 0)) + 1;

        let pixels = |length: i32| length * cell * rows / WELL_HEIGHT;
        let overhang = if form.columns == 1 { pixels(beside(form) - MARGIN / 3) } else { 0 };
        let well = Rect::new(
            (width - cell * across - overhang) / 2,
            (height - cell * tall / 100) / 2 + cell * headroom / 100,
            cell * across,
            cell * rows,
        );
        let side = Rect { x: well.right() + pixels(form.gap), width: pixels(form.width), ..well };
        Self { cell, well, side, is_narrow: form.columns < 2, widest }.rimmed(1)
    }

    /// The rim, and the columns with it, take in this many rows above the well, where a new piece shows.
    pub(super) fn rimmed(self, lip: i32) -> Self {
        let rim = self.well.inset(-rim_width(self.cell));
        let (y, height) = (rim.y - lip * self.cell, rim.height + lip * self.cell);
        Self { side: Rect { y, height, ..self.side }, ..self }
    }

    pub(super) fn moved(self, right: i32, down: i32) -> Self {
        let [well, side] =
            [self.well, self.side].map(|it| Rect { x: it.x + right, y: it.y + down, ..it });
        Self { well, side, ..self }
    }

    pub(super) fn is_upright(&self) -> bool {
        self.side.width == 0
    }

    /// A length given in hundredths of a unit.
    pub(super) fn pixels(&self, length: i32) -> i32 {
        length * self.well.height / WELL_HEIGHT
    }

    pub(super) fn rim(&self) -> Rect {
        Rect { y: self.side.y, height: self.side.height, ..self.well.inset(-rim_width(self.cell)) }
    }

    /// The strip of this height that stands over the rim.
    pub(super) fn header(&self, height: i32) -> Rect {
        let rim = self.rim();
        Rect { y: rim.y - self.pixels(height), height: self.pixels(height), ..rim }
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
