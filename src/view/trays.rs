//! The hold and the queue: in a column beside the well, or in a row above it.

use super::column::Column;
use super::{Align, Ink, Picture, Rect, Scene};
use crate::engine::Kind;
use crate::words::Word;

/// The previews that fit above the well.
const ROW_PREVIEWS: usize = 3;

impl Scene<'_> {
    pub(super) fn draw_hold(&self, column: &mut Column) {
        if self.game.rules().hold {
            let held = self.game.held();
            let panel = self.draw_tray(column, Word::Hold, held.as_slice(), self.hold_opacity());
            column.picture.hold.get_or_insert(panel);
        }
    }

    pub(super) fn draw_queue(&self, column: &mut Column) {
        if !self.game.previews().is_empty() {
            self.draw_tray(column, Word::Next, self.game.previews(), 1.0);
        }
    }

    /// Returns the room between the two. The strip's right end stays free for a pause button.
    pub(super) fn draw_tray_row(&self, strip: Rect, picture: &mut Picture) -> Rect {
        let pixels = |length| self.layout.pixels(length);
        let previews = self.game.previews();
        let previews = &previews[..previews.len().min(ROW_PREVIEWS)];
        let hold = Rect { width: pixels(175) * i32::from(self.game.rules().hold), ..strip };
        let width = pixels(128) * previews.len() as i32 + pixels(16);
        let queue = Rect { x: strip.right() - pixels(150) - width, width, ..strip };
        if self.game.rules().hold {
            self.draw_panel(hold, picture);
            picture.hold.get_or_insert(hold);
            match self.game.held() {
                Some(kind) => self.draw_sample(kind, hold, 35, self.hold_opacity(), picture),
                None => {
                    let free = Rect { y: hold.y + pixels(45), ..hold };
                    let mut inside =
                        Column { picture, layout: self.layout, free, align: Align::Centre };
                    inside.write(Word::Hold.into(), 42, 600, Ink::Muted.into());
                }
            }
        }
        for (place, &kind) in (0..).zip(previews) {
            if place == 0 {
                self.draw_panel(queue, picture);
            }
            let slot = Rect { x: queue.x + pixels(8 + 128 * place), width: pixels(128), ..queue };
            self.draw_sample(kind, slot, 29, 1.0, picture);
        }
        Rect { x: hold.right(), width: queue.x - hold.right(), ..strip }
    }

    fn hold_opacity(&self) -> f32 {
        if self.game.can_hold() { 1.0 } else { 0.35 }
    }

    /// Returns the panel that the tray is drawn on.
    fn draw_tray(&self, column: &mut Column, label: Word, kinds: &[Kind], opacity: f32) -> Rect {
        const HEADING: i32 = 100;
        let layout = self.layout;
        let slot = self.scaled(if kinds.len() > 5 { 190 } else { 215 });
        let panel = column.take(HEADING + slot * kinds.len().max(1) as i32 + 25);
        column.take(self.scaled(45));
        let picture = &mut *column.picture;
        self.draw_panel(panel, picture);

        let padding = layout.pixels(self.scaled(45));
        let free = Rect { y: panel.y + layout.pixels(22), ..panel.inset(padding) };
        let mut inside = Column { picture, layout, free, align: Align::Left };
        inside.label(label);
        inside.take(20);
        for &kind in kinds {
            self.draw_sample(kind, inside.take(slot), self.scaled(76), opacity, inside.picture);
        }
        panel
    }

    fn draw_panel(&self, panel: Rect, picture: &mut Picture) {
        let radius = self.layout.pixels(45);
        picture.fill(panel, radius, Ink::Panel.at(0.85));
        picture.outline(panel, radius, self.layout.pixels(4).max(1), Ink::Rim.into());
    }

    /// A piece as it will spawn, in the middle of `slot`.
    fn draw_sample(&self, kind: Kind, slot: Rect, size: i32, opacity: f32, picture: &mut Picture) {
        let size = self.layout.pixels(size).max(1);
        let piece = self.game.rules().rotation.piece(kind);
        let bounds = piece.bounds();
        let (x, y) = slot.centre();
        let (left, top) = (x - bounds.width() * size / 2, y - bounds.height() * size / 2);
        for (x, y) in piece.cells() {
            let (across, down) = (x - bounds.left, bounds.top - y);
            let sprite = self.piece_sprite(&piece, (x, y), size);
            picture.block(sprite, left + across * size, top + down * size, opacity);
        }
    }
}
