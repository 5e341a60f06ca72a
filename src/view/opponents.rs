//! The other seats' wells. One opponent's is as large as the player's where there is room. Otherwise
//! they are small, and stand in a grid beside the player's or under the queue.

use arrayvec::ArrayVec;

use super::column::Column;
use super::effects::Effects;
use super::{Align, Ink, Layout, Picture, Rect, Scene, Shown, Style, glow, name_of};
use crate::catalog::limits::SEATS;

/// Half of the canvas, if two people share it or if the player's cells stay large enough there.
fn half(seats: &[Shown], (width, height): (i32, i32)) -> Option<Layout> {
    let (game, is_shared) = (seats[0].game, seats[1..].iter().any(|seat| seat.is_played_here));
    let half = Layout::fit(game, width / 2, height);
    (is_shared || half.cell * 10 >= Layout::fit(game, width, height).cell * 7).then_some(half)
}

impl Layout {
    /// The player's part of a canvas that has other seats on it too.
    pub(super) fn fit_beside(seats: &[Shown], size: (i32, i32)) -> Self {
        let own = half(seats, size).unwrap_or(Self::narrow(seats[0].game, size.0, size.1));
        // A little more keeps the two sides apart.
        Self { widest: 2 * own.widest + 6, ..own }
    }
}

/// One of `count` equal boxes in `area`, in the number of columns that suits a tall well best.
fn box_in_grid(area: Rect, count: i32, place: i32) -> Rect {
    let size =
        |columns: i32| (area.width / columns, area.height / ((count + columns - 1) / columns));
    let fit = |&columns: &i32| (2 * size(columns).0).min(size(columns).1);
    let columns = (1..=count).rev().max_by_key(fit).unwrap_or(1);
    let (width, height) = size(columns);
    Rect::new(area.x + place % columns * width, area.y + place / columns * height, width, height)
}

impl Scene<'_> {
    /// `room` is what the player's own panels have left of their column.
    pub(super) fn draw_opponents(
        &self,
        seats: &[Shown],
        effects: &[Effects],
        (width, height): (i32, i32),
        room: Rect,
        out: &mut Picture,
    ) {
        let (quiet, count) = (Effects::default(), seats.len() as i32 - 1);
        let is_halved = half(seats, (width, height)).is_some();
        let other_half = Rect { x: width / 2, width: width / 2, ..self.layout.side };
        let mut scenes = ArrayVec::<_, { SEATS.max as usize }>::from_iter([*self]);
        for (place, seat) in seats.iter().enumerate().skip(1) {
            let mut scene = Scene {
                game: seat.game,
                name: Some(name_of(place, seat)),
                is_match: seat.attacks,
                style: Style {
                    ghost: self.style.ghost && seat.is_played_here,
                    is_layered: false,
                    ..self.style
                },
                glow: if glow(seat.game) == Ink::Danger { Ink::Danger } else { Ink::T },
                effects: effects.get(place).unwrap_or(&quiet),
                pacer: None,
                ..*self
            };
            if is_halved && count == 1 {
                scene.layout = Layout::fit(seat.game, width / 2, height).moved(width / 2);
                scene.draw_frame(out);
                scene.draw_panels(out);
            } else {
                let area = if is_halved { other_half } else { room };
                scene.layout = scene.draw_name(box_in_grid(area, count, place as i32 - 1), out);
                scene.draw_frame(out);
            }
            scene.draw_contents(out);
            scenes.push(scene);
        }
        for (scene, seat) in scenes.iter().zip(seats) {
            seat.target.inspect(|&target| scene.draw_volley(&scenes[target], out));
        }
    }

    /// Writes a small well's name at the top of `area`, and returns the layout of the well under it.
    fn draw_name(&self, area: Rect, out: &mut Picture) -> Layout {
        let own = self.layout;
        let mut column = Column { picture: out, layout: own, free: area, align: Align::Left };
        self.name.inspect(|&name| column.write(name, 50, 600, Ink::Muted.into()));
        column.take(30);
        let (board, free) = (self.game.board(), column.free.inset(own.pixels(12)));
        let cell = (free.width / board.width()).min(free.height / board.height()).max(1);
        let (width, height) = (cell * board.width(), cell * board.height());
        Layout { cell, well: Rect { width, height, ..free }, ..own }.rimmed(0)
    }

    /// An attack on its way, as a spark with a tail, in an arc to the foot of the other well.
    fn draw_volley(&self, target: &Scene, picture: &mut Picture) {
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
