//! An opponent's well: as large as the player's where there is room, and otherwise under the queue.

use super::column::Column;
use super::{Align, Ink, Layout, Picture, Rect, Scene};
use crate::engine::Game;

/// Half of the canvas, if two share it or if the player's cells stay large enough there.
pub(super) fn half(game: &Game, (width, height): (i32, i32), is_shared: bool) -> Option<Layout> {
    let half = Layout::fit(game, width / 2, height);
    (is_shared || half.cell * 10 >= Layout::fit(game, width, height).cell * 7).then_some(half)
}

impl Layout {
    /// The player's part of a canvas that has an opponent on it too.
    pub fn fit_beside(game: &Game, size: (i32, i32), is_shared: bool) -> Self {
        let own = half(game, size, is_shared).unwrap_or(Self::narrow(game, size.0, size.1));
        // A little more keeps the two sides apart.
        Self { widest: 2 * own.widest + 6, ..own }
    }
}

impl Scene<'_> {
    /// `halved` is the canvas, if each well has half of it. Otherwise the opponent's has `room`,
    /// which is what the player's own panels have left of their column.
    pub(super) fn draw_opponent(
        &self,
        theirs: Scene,
        halved: Option<(i32, i32)>,
        room: Rect,
        out: &mut Picture,
    ) {
        let own = self.layout;
        let layout = match halved {
            Some((width, height)) => Layout::fit(theirs.game, width / 2, height).moved(width / 2),
            None => {
                let mut column =
                    Column { picture: out, layout: own, free: room, align: Align::Left };
                theirs.name.inspect(|&name| column.write(name, 50, 600, Ink::Muted.into()));
                column.take(30);
                let (board, free) = (theirs.game.board(), column.free.inset(own.pixels(12)));
                let cell = (free.width / board.width()).min(free.height / board.height()).max(1);
                let (width, height) = (cell * board.width(), cell * board.height());
                Layout { cell, well: Rect { width, height, ..free }, ..own }.rimmed(0)
            }
        };
        let theirs = Scene { layout, ..theirs };
        theirs.draw_frame(out);
        if layout.well.x > own.side.right() {
            theirs.draw_panels(out);
        }
        theirs.draw_contents(out);
        self.draw_volley(&theirs, out);
        theirs.draw_volley(self, out);
    }

    /// An attack on its way, as a spark with a tail, in an arc to the foot of the other well.
    fn draw_volley(&self, target: &Scene, picture: &mut Picture) {
        let Some(volley) = self.effects.volley.as_ref().filter(|_| self.is_match) else { return };
        let (from, to) = (self.layout.well, target.layout.well);
        let (start, end) = (if from.x < to.x { from.right() } else { from.x }, to.x);
        for back in 0..10 {
            let along = (100 - (100.0 * volley.strength()) as i32 - 2 * back).max(0);
            let lift = self.layout.pixels(along * (100 - along) / 4 + 200);
            let x = start + (end - start) * along / 100;
            let y = from.bottom() + (to.bottom() - from.bottom()) * along / 100 - lift;
            let radius =
                self.layout.pixels((22 + 3 * volley.subject.min(6) as i32) * (10 - back) / 10);
            let paint = Ink::Text.at(1.0 - 0.09 * back as f32);
            picture.fill(Rect::new(x, y, 0, 0).inset(-radius), radius, paint);
        }
    }
}
