//! The well: its rim, the stack, the piece in play, and the effects among them.

use super::effects::{Brief, Trail};
use super::tile::{Sprite, body};
use super::{Align, Font, Ink, Picture, Rect, Scene};
use crate::engine::{Cell, Game, Outcome, Piece, Tile};
use crate::words::Word;

/// The rim starts to warm when the stack is this near the top.
const DANGER_ROWS: i32 = 6;
const TRAIL_ROWS: i32 = 6;

/// A resting piece dims in steps, which costs a few frames instead of thirty.
const DIM_STEPS: u64 = 5;

/// The steps by which a resting piece has dimmed, and the time to the next.
fn dimming(game: &Game) -> Option<(u64, u64)> {
    let (left, delay) = game.lock_ms_left()?;
    let step = delay.div_ceil(DIM_STEPS);
    let used = delay.saturating_sub(left);
    Some((used / step, step - used % step))
}

pub fn ms_until_dimmer(game: &Game) -> Option<u64> {
    dimming(game).map(|(_, wait)| wait)
}

impl Scene<'_> {
    pub(super) fn draw_contents(&self, picture: &mut Picture) {
        if let Some(trail) = &self.effects.trail {
            self.draw_trail(picture, trail);
        }
        self.draw_stack(picture);
        if let Some(glint) = &self.effects.glint {
            for cell in glint.subject {
                let (block, radius) = body(self.layout.cell_at(cell));
                picture.fill(block, radius, Ink::Shine.at(0.55 * glint.strength()));
            }
        }
        if let Some(dissolve) = &self.effects.dissolve {
            self.draw_dissolve(picture, dissolve);
        }
        if let Some(piece) = self.game.piece() {
            self.draw_piece(picture, piece);
        }
        if let Some(outcome) = self.game.outcome() {
            let is_won = outcome == Outcome::Won;
            self.draw_banner(picture, if is_won { Word::Finished } else { Word::GameOver });
        }
    }

    pub(super) fn draw_frame(&self, picture: &mut Picture) {
        let (board, layout) = (self.game.board(), &self.layout);
        let (rim, radius) = (layout.rim(), layout.cell / 3);
        let line = ((layout.cell + 7) / 15).max(1);
        picture.fill(rim, radius, Ink::Well.into());
        picture.outline(rim, radius, line, Ink::Rim.into());
        let danger = (board.stack_height() + DANGER_ROWS - board.height()).min(DANGER_ROWS);
        if danger > 0 {
            picture.outline(rim, radius, line, Ink::Danger.at(danger as f32 / DANGER_ROWS as f32));
        }
        let incoming = self.game.incoming_garbage().min(board.height() as u32) as i32 * layout.cell;
        if incoming > 0 {
            let width = (layout.cell / 4).max(2);
            let meter = Rect::new(rim.x - width, layout.well.bottom() - incoming, width, incoming);
            picture.fill(meter, width / 2, Ink::Danger.into());
        }
        self.draw_dots(picture, line);
    }

    /// A dot at each corner between four empty cells.
    fn draw_dots(&self, picture: &mut Picture, size: i32) {
        let board = self.game.board();
        for x in 1..board.width() {
            let filled = board.columns()[x as usize - 1] | board.columns()[x as usize];
            for y in (0..board.height() - 1).filter(|y| filled >> y & 0b11 == 0) {
                let corner = self.layout.cell_at((x, y));
                let dot = Rect::new(corner.x - size / 2, corner.y - size / 2, size, size);
                picture.fill(dot, 0, Ink::Rim.at(0.8));
            }
        }
    }

    fn draw_stack(&self, picture: &mut Picture) {
        let board = self.game.board();
        let is_lost = matches!(self.game.outcome(), Some(Outcome::Lost(_)));
        // Where the rules wait for a clear, the rows above it come down when it has dissolved.
        let is_waiting = self.game.piece().is_none();
        let gaps = self.effects.dissolve.filter(|_| is_waiting).map_or(0, |brief| brief.subject);
        let shown_rows = (0..board.ceiling()).filter(|row| gaps >> row & 1 == 0);
        for (y, shown_y) in (0..board.stack_height()).zip(shown_rows) {
            for x in 0..board.width() {
                if let Some(tile) = board.tile((x, y)) {
                    self.stamp(picture, (x, shown_y), tile, false, if is_lost { 0.4 } else { 1.0 });
                }
            }
        }
    }

    fn draw_piece(&self, picture: &mut Picture, piece: Piece) {
        let tile = Tile::Piece(piece.kind);
        let has_ghost = self.style.ghost && self.game.rules().ghost;
        if let Some(landing) = self.game.landing().filter(|ghost| has_ghost && *ghost != piece) {
            for cell in landing.cells() {
                self.stamp(picture, cell, tile, true, 1.0);
            }
        }
        let steps = dimming(self.game).filter(|_| self.style.effects).map_or(0, |(steps, _)| steps);
        for cell in piece.cells() {
            self.stamp(picture, cell, tile, false, 1.0 - 0.1 * steps as f32);
        }
    }

    fn draw_trail(&self, picture: &mut Picture, trail: &Brief<Trail>) {
        let Trail { kind, cells, rows } = trail.subject;
        let length = rows.min(TRAIL_ROWS);
        for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
            for above in 1..=length {
                let nearness = (length + 1 - above) as f32 / length as f32;
                let paint = Ink::from(kind).at(0.3 * nearness * trail.strength());
                picture.fill(self.layout.cell_at((x, y + above)), 0, paint);
            }
        }
    }

    /// Each cleared cell shrinks away, from the middle of its row outward.
    fn draw_dissolve(&self, picture: &mut Picture, dissolve: &Brief<u64>) {
        let board = self.game.board();
        for x in 0..board.width() {
            let outward = (2 * x + 1 - board.width()).abs() as f32 / board.width() as f32;
            let left = (1.5 * dissolve.strength() - 0.5 * (1.0 - outward)).min(1.0);
            let inset = ((1.0 - left) * self.layout.cell as f32 / 2.4) as i32;
            for y in (0..board.ceiling()).filter(|y| left > 0.0 && dissolve.subject >> y & 1 == 1) {
                // Forty rounded corners a frame are slow to paint, and too brief to be missed.
                let (square, _) = body(self.layout.cell_at((x, y)));
                picture.fill(square.inset(inset), 0, Ink::Text.at(0.75 * left));
            }
        }
    }

    fn draw_banner(&self, picture: &mut Picture, word: Word) {
        let well = self.layout.well;
        let height = self.layout.pixels(240);
        let band = Rect { y: well.centre().1 - height / 2, height, ..well };
        picture.fill(band, 0, Ink::Well.at(0.9));
        let line = Rect { height: height * 2 / 3, ..band };
        picture.text(
            word.into(),
            line,
            Font { size: height / 2, weight: 700, align: Align::Centre },
            Ink::Text.into(),
        );
    }

    fn stamp(&self, picture: &mut Picture, cell: Cell, tile: Tile, is_ghost: bool, opacity: f32) {
        let at = self.layout.cell_at(cell);
        picture.block(Sprite { is_ghost, ..self.sprite(tile, at.width) }, at.x, at.y, opacity);
    }

    pub(super) fn sprite(&self, tile: Tile, size: i32) -> Sprite {
        Sprite { tile, size, is_ghost: false, has_pattern: self.style.patterns }
    }
}
