//! The well: its rim, the stack, and the piece in play.

use super::tile::{Joins, Skin, Sprite};
use super::{Align, Font, Ink, Picture, Rect, Scene, fading};
use crate::engine::{Cell, Game, Outcome, Piece, Spawn, Tile};
use crate::words::{Phrase, Word};

const LEVEL_INKS: [Ink; 6] = [Ink::O, Ink::J, Ink::I, Ink::S, Ink::T, Ink::L];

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

/// The colour of the light around a well, which follows the level until the stack nears the top.
pub fn glow(game: &Game) -> Ink {
    if game.is_in_danger() {
        Ink::Danger
    } else {
        LEVEL_INKS[game.stage() as usize % LEVEL_INKS.len()]
    }
}

impl Scene<'_> {
    pub(super) fn draw_contents(&self, picture: &mut Picture) {
        self.draw_trail(picture);
        self.draw_stack(picture);
        self.draw_glint(picture);
        if let Some(burst) = &self.effects.burst {
            self.draw_burst(picture, burst);
        }
        if let Some(piece) = self.game.piece() {
            self.draw_piece(picture, self.as_shown(piece));
        }
        let word = match self.game.outcome() {
            Some(Outcome::Won) if self.is_match => Word::Winner,
            Some(Outcome::Won) => Word::Finished,
            // In a group, such a well shows its rank.
            Some(_) if !(self.is_small && self.is_match) => Word::GameOver,
            _ => return,
        };
        self.draw_banner(picture, word.into());
    }

    /// An imported game's piece enters higher than the picture has room for, so it shows where ours would.
    fn as_shown(&self, piece: Piece) -> Piece {
        let board = self.game.board();
        let is_high = self.game.rules().spawn == Spawn::HighMayRise;
        let above = if is_high { piece.bounds().bottom + 1 - board.height() } else { 0 };
        piece.moved(0, -above.clamp(0, board.drop_distance(&piece)))
    }

    pub(super) fn draw_frame(&self, picture: &mut Picture) {
        let layout = &self.layout;
        let glow = self.glow;
        let rim = layout.rim();
        let radius = layout.cell / 3;
        let line = ((layout.cell + 7) / 15).max(1);
        if self.is_small {
            picture.fill(rim, radius, Ink::Well.into());
        } else if !self.style.is_layered {
            for reach in (1..4).map(|ring| ring * line) {
                picture.outline(rim.inset(-reach), radius + reach, reach, glow.at(0.07));
            }
            picture.fill(rim, radius, Ink::Well.into());
            self.draw_dots(picture, line);
        }
        picture.outline(rim, radius, line, Ink::Rim.into());
        picture.outline(rim, radius, line, glow.at(if glow == Ink::Danger { 1.0 } else { 0.55 }));
        if layout.well.y - rim.y > layout.cell {
            picture.fill(
                Rect { height: line.div_euclid(2).max(1), ..layout.well },
                0,
                Ink::Rim.into(),
            );
        }
        self.draw_meters(picture);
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
        // Where the rules wait for a clear, the rows above it come down when it has burst.
        let burst = self.effects.burst.filter(|_| self.game.piece().is_none());
        let gaps = burst.map_or(0, |brief| brief.subject.cleared_rows);
        let shown_rows = (0..board.ceiling()).filter(|row| gaps >> row & 1 == 0);
        for (y, shown_y) in (0..board.stack_height()).zip(shown_rows) {
            for x in 0..board.width() {
                let Some(tile) = board.tile((x, y)) else { continue };
                let is_joined = |from: Cell, toward| board.joins((x + from.0, y + from.1), toward);
                let sprite = self.sprite(tile, self.layout.cell, &is_joined);
                let opacity = if is_lost { 0.55 } else { fading::opacity_at(self.game, (x, y)) };
                self.stamp(picture, (x, shown_y), sprite, opacity);
            }
        }
        self.draw_pearl(picture);
    }

    fn draw_pearl(&self, picture: &mut Picture) {
        let Some(cell) = self.game.pearl().map(|cell| self.layout.cell_at(cell)) else { return };
        let mut disc = |inset: i32, paint| {
            let rect = cell.inset(cell.width * inset / 100);
            picture.fill(rect, rect.width / 2, paint);
        };
        disc(-18, Ink::O.at(0.16));
        disc(0, Ink::O.at(0.4));
        disc(12, Ink::Shine.into());
        disc(12, Ink::T.at(0.22));
        let glint = Rect {
            x: cell.x + cell.width / 4,
            y: cell.y + cell.width / 5,
            ..cell.inset(cell.width / 3)
        };
        picture.fill(glint, glint.width / 2, Ink::Shine.into());
    }

    fn draw_piece(&self, picture: &mut Picture, piece: Piece) {
        let size = self.layout.cell;
        let has_ghost = self.style.ghost && self.game.rules().ghost;
        if let Some(landing) = self.game.landing().filter(|ghost| has_ghost && *ghost != piece) {
            for cell in landing.cells() {
                let sprite = self.piece_sprite(&landing, cell, size);
                self.stamp(picture, cell, Sprite { is_ghost: true, ..sprite }, 1.0);
            }
        }
        if self.style.effects && self.style.skin != Skin::Console {
            let halo =
                self.sprite(Tile::Piece(piece.kind), size + size * 9 / 20 * 2, &|_, _| false);
            for cell in piece.cells() {
                self.stamp(picture, cell, Sprite { is_halo: true, ..halo }, 1.0);
            }
        }
        let steps = dimming(self.game).filter(|_| self.style.effects).map_or(0, |(steps, _)| steps);
        for cell in piece.cells() {
            let sprite = self.piece_sprite(&piece, cell, size);
            self.stamp(picture, cell, sprite, 1.0 - 0.1 * steps as f32);
        }
    }

    pub(super) fn draw_banner(&self, picture: &mut Picture, words: Phrase) {
        let well = self.layout.well;
        let height = self.layout.pixels(if self.is_small { 480 } else { 240 });
        let band = Rect { y: well.centre().1 - height / 2, height, ..well };
        picture.fill(band, 0, Ink::Well.at(0.9));
        let font = Font { size: height / 2, weight: 700, align: Align::Centre };
        picture.text(words, Rect { height: height * 2 / 3, ..band }, font, Ink::Text.into());
    }

    fn stamp(&self, picture: &mut Picture, cell: Cell, sprite: Sprite, opacity: f32) {
        // A small well has its name where a large one has headroom.
        if self.is_small && cell.1 >= self.game.board().height() {
            return;
        }
        let at = self.layout.cell_at(cell).inset((self.layout.cell - sprite.size) / 2);
        picture.block(sprite, at.x, at.y, opacity);
    }

    pub(super) fn piece_sprite(&self, piece: &Piece, (x, y): Cell, size: i32) -> Sprite {
        let cells = piece.cells();
        let is_joined =
            |from: Cell, to: Cell| cells.contains(&(x + from.0 + to.0, y + from.1 + to.1));
        self.sprite(Tile::Piece(piece.kind), size, &is_joined)
    }

    fn sprite(&self, tile: Tile, size: i32, is_joined: &dyn Fn(Cell, Cell) -> bool) -> Sprite {
        let skin = self.style.skin;
        let has_pattern = self.style.patterns;
        let joins = if skin == Skin::Joined { Joins::find(is_joined) } else { Joins::default() };
        let ink = skin.ink_of(tile, self.game.stage());
        Sprite { tile, ink, size, is_ghost: false, is_halo: false, has_pattern, skin, joins }
    }
}
