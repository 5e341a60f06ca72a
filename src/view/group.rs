//! More than two wells. The player's stays large, and the others are small: on both sides of it, or in
//! a strip above it on a tall canvas. In a gallery, all are alike.

use arrayvec::ArrayVec;

use super::effects::Effects;
use super::{Align, Font, Ink, Layout, Picture, Rect, Scene, Shown, Style, name_of};
use crate::catalog::limits::SEATS;
use crate::engine::{Game, Status};
use crate::words::{Figure, Phrase, Word};

const MOST: usize = SEATS.max as usize;
/// A small well's name, its rim, its tag and the gap to the next take this many cells.
const EXTRA_ROWS: i32 = 6;
const EXTRA_COLUMNS: i32 = 1;

/// Where each seat stands.
pub(super) struct Arrangement {
    pub own: Layout,
    /// The first seat has one only in a gallery.
    pub boxes: ArrayVec<Option<Rect>, MOST>,
}

impl Arrangement {
    pub fn of(
        seats: &[Shown],
        style: Style,
        is_gallery: bool,
        (width, height): (i32, i32),
    ) -> Self {
        let game = seats[0].game;
        let count = seats.len() as i32;
        let whole = Layout::fit(game, width, height);
        let mut boxes = ArrayVec::from_iter([None]);
        let own = if is_gallery {
            boxes = grid(game, Rect::new(0, 0, width, height), count).map(Some).collect();
            small(game, boxes[0].unwrap_or(whole.well), whole)
        } else if width * 100 >= height * 95 {
            let middle = (whole.widest * height / 100).min(width * 58 / 100);
            let side = (width - middle) / 2;
            let right = count / 2;
            // The left side mirrors the right, so that all the wells are of one size.
            let area = |x| Rect::new(x, height / 40, side, height - height / 20);
            boxes.extend(grid(game, area(width - side), right).map(Some));
            let left = grid(game, area(width - side), right).take((count - 1 - right) as usize);
            boxes.extend(left.map(|it| Some(Rect { x: width - it.right(), ..it })));
            Layout::fit(game, middle, height).moved(side, 0)
        } else {
            let rows = game.board().height() + EXTRA_ROWS;
            let strip = (height / 5).min(rows * cell_in(game, width / (count - 1), height));
            boxes.extend(grid(game, Rect::new(0, 0, width, strip), count - 1).map(Some));
            let fit = if style.fills_width { Layout::fit_upright } else { Layout::fit };
            fit(game, width, height - strip).moved(0, strip)
        };
        Self { own: Layout { widest: 2 * whole.widest + 6, ..own }, boxes }
    }
}

fn cell_in(game: &Game, width: i32, height: i32) -> i32 {
    let board = game.board();
    (width / (board.width() + EXTRA_COLUMNS)).min(height / (board.height() + EXTRA_ROWS)).max(1)
}

/// So many equal boxes in the middle of `area`, in the number of columns that makes them largest.
fn grid(game: &Game, area: Rect, count: i32) -> impl Iterator<Item = Rect> {
    let rows_with = |columns: i32| (count + columns - 1) / columns;
    let cell_with =
        |&columns: &i32| cell_in(game, area.width / columns, area.height / rows_with(columns));
    let columns = (1..=count).rev().max_by_key(cell_with).unwrap_or(1);
    let cell = cell_with(&columns);
    let rows = rows_with(columns);
    let width = (area.width / columns).min(cell * (game.board().width() + 5));
    let height = cell * (game.board().height() + EXTRA_ROWS);
    let (x, y) = (area.centre().0 - width * columns / 2, area.centre().1 - height * rows / 2);
    (0..count).map(move |it| {
        Rect::new(x + it % columns * width, y + it / columns * height, width, height)
    })
}

/// The well in a box, under its name.
fn small(game: &Game, area: Rect, like: Layout) -> Layout {
    let cell = cell_in(game, area.width, area.height);
    let (width, height) = (cell * game.board().width(), cell * game.board().height());
    let well = Rect::new(
        area.centre().0 - width / 2,
        area.bottom() - height - 9 * cell / 4,
        width,
        height,
    );
    Layout { cell, well, side: Rect { x: well.right(), width: 0, ..well }, is_narrow: true, ..like }
        .rimmed(0)
}

impl Scene<'_> {
    pub(super) fn draw_group(
        &self,
        seats: &[Shown],
        boxes: &[Option<Rect>],
        effects: &[Effects],
        out: &mut Picture,
    ) {
        let quiet = Effects::default();
        let is_gallery = boxes[0].is_some();
        let mut scenes = ArrayVec::<_, MOST>::new();
        for (place, (seat, area)) in seats.iter().zip(boxes).enumerate() {
            let Some(area) = *area else {
                scenes.push(*self);
                continue;
            };
            let is_in_danger = seat.game.is_in_danger() && seat.game.outcome().is_none();
            let scene = Scene {
                game: seat.game,
                is_match: seat.attacks,
                is_small: true,
                style: Style { ghost: false, effects: false, ..self.style },
                glow: seat.team.map_or(if is_in_danger { Ink::Danger } else { Ink::T }, team_ink),
                effects: &quiet,
                pacer: None,
                layout: small(seat.game, area, self.layout),
                ..*self
            };
            scene.draw_frame(out);
            scene.draw_contents(out);
            scene.draw_label(name_of(place, seat), seat, out);
            if seat.game.status() == Status::Lost && seat.attacks {
                let rank = Word::Place.with(Figure::Count(rank_of(seat, seats)));
                scene.draw_banner(out, if seat.has_left { Word::Gone.into() } else { rank });
            }
            match seat.target.filter(|_| is_gallery) {
                Some(target) => scene.draw_tag(name_of(target, &seats[target]), "→", Ink::Rim, out),
                None if !is_gallery && seats[0].target == Some(place) => {
                    scene.draw_sight(seats[0].is_target_chosen, out)
                }
                None if !is_gallery && seat.team.is_some() && seat.team == seats[0].team => {
                    scene.draw_tag(Word::Ally.into(), "", Ink::Rim, out)
                }
                None => {}
            }
            scenes.push(scene);
        }
        for ((scene, seat), effects) in
            scenes.iter().zip(seats).zip(effects).take(if is_gallery { MOST } else { 1 })
        {
            if let Some(target) = seat.last_target {
                Scene { effects, ..*scene }.draw_volley(&scenes[target], out);
            }
        }
    }

    /// The name, and under it a dot for each round that has been won.
    fn draw_label(&self, name: Phrase, seat: &Shown, out: &mut Picture) {
        let rim = self.layout.rim();
        let cell = self.layout.cell;
        let ink = if seat.game.status() == Status::Lost {
            Ink::Muted
        } else {
            seat.team.map_or(Ink::Text, team_ink)
        };
        let font = Font { size: self.small_text(), weight: 700, align: Align::Centre };
        let line = Rect { y: rim.y - 2 * font.size + font.size / 4, height: font.size, ..rim };
        // A scene can be bright behind a name.
        out.fill(Rect { height: font.size * 4 / 3, ..line }, font.size / 3, Ink::Panel.at(0.8));
        out.text(name, line, font, ink.into());
        let dot = (cell / 2).max(4);
        for win in 0..seat.wins.min(5) as i32 {
            let x = rim.centre().0 + (2 * win - seat.wins.min(5) as i32) * dot * 3 / 4;
            out.fill(Rect::new(x, rim.y - dot - dot / 4, dot, dot), dot / 2, Ink::O.into());
        }
    }

    /// A small cell needs letters that are larger in proportion.
    fn small_text(&self) -> i32 {
        let cell = self.layout.cell;
        (cell * 9 / 5).min(cell * 3 / 4 + 12)
    }

    fn draw_sight(&self, is_chosen: bool, out: &mut Picture) {
        let line = (self.layout.cell / if is_chosen { 3 } else { 6 }).max(2);
        out.outline(
            self.layout.rim().inset(-line / 2),
            self.layout.cell / 2,
            line,
            Ink::Danger.into(),
        );
        self.draw_tag(
            if is_chosen { Word::Locked } else { Word::Target }.into(),
            "",
            Ink::Danger,
            out,
        );
    }

    /// A pill on the foot of the rim.
    fn draw_tag(&self, words: Phrase, sign: &'static str, ink: Ink, out: &mut Picture) {
        let well = self.layout.well;
        let size = self.small_text() * 4 / 5;
        let pill =
            Rect { y: well.bottom(), height: size * 4 / 3, ..well.inset(self.layout.cell / 2) };
        let line = Rect { y: pill.y, height: size, ..pill.inset(size / 4) };
        let font = Font { size, weight: 700, align: Align::Centre };
        let paint = if ink == Ink::Danger { Ink::Well } else { Ink::Text }.into();
        out.fill(pill, pill.height / 2, ink.into());
        if !sign.is_empty() {
            out.text(Figure::Sign(sign).into(), line, Font { align: Align::Left, ..font }, paint);
        }
        let indent = if sign.is_empty() { 0 } else { size };
        out.text(
            words,
            Rect { x: line.x + indent, width: line.width - indent, ..line },
            font,
            paint,
        );
    }
}

pub(super) fn team_ink(team: u32) -> Ink {
    [Ink::I, Ink::L, Ink::S, Ink::T][team as usize % 4]
}

/// Of a well that has topped out, how many were left with it.
fn rank_of(seat: &Shown, seats: &[Shown]) -> u64 {
    let outlasts =
        |it: &&Shown| it.game.status() != Status::Lost || it.game.time_ms() > seat.game.time_ms();
    1 + seats.iter().filter(outlasts).count() as u64
}
