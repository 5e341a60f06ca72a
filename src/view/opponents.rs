//! One opponent's well. It is as large as the player's where there is room, and otherwise stands
//! small under the queue.

use super::column::Column;
use super::effects::Effects;
use super::{Align, Ink, Layout, Picture, Rect, Scene, Shown, Style, glow, name_of};

/// Half of the canvas, if two people share it or nobody plays on it, or if the player's cells stay large enough there.
fn half(seats: &[Shown], is_gallery: bool, (width, height): (i32, i32)) -> Option<Layout> {
    let game = seats[0].game;
    let is_shared = seats[1].is_played_here || is_gallery;
    let half = Layout::fit(game, width / 2, height);
    (is_shared || half.cell * 10 >= Layout::fit(game, width, height).cell * 7).then_some(half)
}

impl Layout {
    /// The player's part of a canvas that has an opponent on it too.
    pub(super) fn fit_beside(seats: &[Shown], is_gallery: bool, size: (i32, i32)) -> Self {
        let own =
            half(seats, is_gallery, size).unwrap_or(Self::narrow(seats[0].game, size.0, size.1));
        // A little more keeps the two sides apart.
        Self { widest: 2 * own.widest + 6, ..own }
    }
}

impl Scene<'_> {
    /// `room` is what the player's own panels have left of their column.
    pub(super) fn draw_opponent(
        &self,
        seats: &[Shown],
        effects: Option<&Effects>,
        is_gallery: bool,
        (width, height): (i32, i32),
        room: Rect,
        out: &mut Picture,
    ) {
        let quiet = Effects::default();
        let seat = &seats[1];
        let ghost = self.style.ghost && seat.is_played_here;
        let mut scene = Scene {
            game: seat.game,
            name: Some(name_of(1, seat)),
            is_match: seat.attacks,
            style: Style { ghost, is_layered: false, ..self.style },
            glow: if glow(seat.game) == Ink::Danger { Ink::Danger } else { Ink::T },
            effects: effects.unwrap_or(&quiet),
            pacer: None,
            ..*self
        };
        if half(seats, is_gallery, (width, height)).is_some() {
            scene.layout = Layout::fit(seat.game, width / 2, height).moved(width / 2, 0);
            scene.draw_frame(out);
            scene.draw_panels(out);
        } else {
            scene.layout = scene.draw_name(room, out);
            scene.draw_frame(out);
        }
        scene.draw_contents(out);
        if seats[0].target.is_some() {
            self.draw_volley(&scene, out);
            scene.draw_volley(self, out);
        }
    }

    /// Writes a small well's name at the top of `area`, and returns the layout of the well under it.
    fn draw_name(&self, area: Rect, out: &mut Picture) -> Layout {
        let own = self.layout;
        let mut column = Column { picture: out, layout: own, free: area, align: Align::Left };
        if let Some(name) = self.name {
            column.write(name, 50, 600, Ink::Muted.into());
        }
        column.take(30);
        let board = self.game.board();
        let free = column.free.inset(own.pixels(12));
        let cell = (free.width / board.width()).min(free.height / board.height()).max(1);
        let (width, height) = (cell * board.width(), cell * board.height());
        Layout { cell, well: Rect { width, height, ..free }, ..own }.rimmed(0)
    }

    /// An attack on its way, as a spark with a tail, in an arc to the foot of the other well.
    pub(super) fn draw_volley(&self, target: &Scene, picture: &mut Picture) {
        let Some(volley) = &self.effects.volley else { return };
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
