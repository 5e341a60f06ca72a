//! An opponent's well: beside the player's where there is room, and otherwise under the queue.

use super::effects::Effects;
use super::{Layout, Picture, Rect, Scene, Style};
use crate::engine::Game;

/// The share of the canvas's height that an opponent at the side takes in width, in hundredths.
const SIDE_SHARE: i32 = 33;

/// The width that is left for the player's own game.
pub(super) fn own_width(game: &Game, width: i32, height: i32) -> i32 {
    let shared = width - height * SIDE_SHARE / 100;
    let (alone, beside) = (Layout::fit(game, width, height), Layout::fit(game, shared, height));
    if !beside.is_narrow && beside.cell * 10 >= alone.cell * 8 { shared } else { width }
}

impl Layout {
    /// The player's part of a canvas that has an opponent on it too.
    pub fn fit_versus(game: &Game, width: i32, height: i32) -> Self {
        let own = Self::fit(game, own_width(game, width, height), height);
        // The last two hundredths allow for rounding, and for the gap to the opponent.
        Self { widest: own.widest + SIDE_SHARE + 2, ..own }
    }
}

impl Scene<'_> {
    pub(super) fn draw_opponent(&self, opponent: &Game, is_beside: bool, picture: &mut Picture) {
        let own = self.layout;
        let room = if is_beside {
            Rect::new(
                own.side.right() + own.pixels(80),
                own.well.y,
                own.pixels(660),
                own.well.height,
            )
        } else {
            Rect::new(
                own.side.x + own.pixels(25),
                own.well.y + own.pixels(1330),
                own.side.width,
                own.pixels(470),
            )
        };
        let board = opponent.board();
        let cell = (room.width / board.width()).min(room.height / board.height()).max(1);
        let well = Rect { width: cell * board.width(), height: cell * board.height(), ..room };
        let (layout, style) = (Layout { cell, well, ..own }, Style { ghost: false, ..self.style });
        let scene = Scene {
            game: opponent,
            style,
            effects: &Effects::default(),
            race: None,
            layout,
            ..*self
        };
        scene.draw_frame(picture);
        scene.draw_contents(picture);
    }
}
