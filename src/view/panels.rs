//! Arranges all that stands around the well, and names the last clear.

use super::column::Column;
use super::counters::count;
use super::effects::{Callout, power_of};
use super::{Align, Ink, Picture, Rect, Scene};
use crate::engine::{Attack, Kind, Lock, Spin};
use crate::words::{Figure, Phrase, Word};

impl Scene<'_> {
    /// Returns what is left of the column to the right of the well.
    pub(super) fn draw_panels(&self, picture: &mut Picture) -> Rect {
        let layout = self.layout;
        let mut column = Column { picture, layout, free: layout.side, align: Align::Left };
        let mut left_counters = self.counters;
        if !layout.is_upright() {
            if layout.is_narrow {
                self.draw_hold(&mut column);
            }
            self.draw_queue(&mut column);
            self.draw_progress(&mut column);
            left_counters = self.draw_right_counters(&mut column);
        }
        let room = column.free;
        if layout.is_narrow {
            self.draw_header(&mut column);
            self.draw_well_counters(&mut column);
            // With no room beside the well, a clear is named inside it, behind the pieces.
            column.free = layout.well;
            column.align = Align::Centre;
            column.take(200);
            self.draw_chain(&mut column);
            self.draw_callout(&mut column);
        } else {
            column.free = layout.header(115);
            column.align = Align::Centre;
            if let Some(name) = self.name {
                column.write(name, 72, 700, Ink::Text.into());
            }
            column.free = layout.left_column();
            column.align = Align::Right;
            self.draw_hold(&mut column);
            self.draw_chain(&mut column);
            self.draw_callout(&mut column);
            self.draw_left_counters(left_counters, &mut column);
        }
        room
    }

    /// A length for a wide layout, or less of it for a narrow one.
    pub(super) fn scaled(&self, length: i32) -> i32 {
        if self.layout.is_narrow { length * 3 / 4 } else { length }
    }

    fn draw_header(&self, column: &mut Column) {
        let layout = self.layout;
        let headline = self.name.filter(|_| self.is_match).unwrap_or(self.headline());
        let strip = layout.header(150);
        if layout.is_upright() {
            let strip = Rect { height: layout.pixels(160), ..layout.header(190) };
            column.free = self.draw_tray_row(strip, column.picture).inset(layout.pixels(12));
            column.free.y = strip.y - layout.pixels(8);
            self.draw_stacked(headline, column);
        } else if strip.width < layout.pixels(800) {
            // A narrow well has no room for the headline and its detail side by side.
            column.free = layout.header(165);
            self.draw_stacked(headline, column);
        } else {
            let half = strip.width / 2;
            column.free = Rect { width: half, ..strip };
            column.write(headline, 100, 700, Ink::Text.into());
            column.free = Rect::new(strip.x + half, strip.y + layout.pixels(42), half, 0);
            column.align = Align::Right;
            column.write(self.detail().0, 56, 500, Ink::Muted.into());
        }
    }

    fn draw_stacked(&self, headline: Phrase, column: &mut Column) {
        column.align = Align::Centre;
        column.write(headline, 82, 700, Ink::Text.into());
        column.write(self.detail().0, 40, 500, Ink::Muted.into());
    }

    fn draw_callout(&self, column: &mut Column) {
        let Some(callout) = &self.effects.callout else { return };
        let Callout { lock, new_level } = callout.subject;
        let Lock { clear, points, sent, .. } = lock;
        // The page's own layer names a great deed inside the well.
        let is_named_below = self.style.is_layered && self.style.effects && power_of(&lock) > 3;
        if is_named_below && self.layout.is_narrow {
            return;
        }
        let opacity = callout.strength();
        let mut write = |words: Phrase, size, ink: Ink| {
            column.write(words, size, 700, ink.at(opacity));
        };
        if clear.surge > 0 {
            write(Word::Surge.with(count(clear.surge)), 58, Ink::O);
        } else if clear.back_to_back && self.game.rules().attack == Attack::Modern {
            write(Word::BackToBack.into(), 46, Ink::O);
        }
        let spin = match (clear.spin, lock.kind) {
            (Spin::None, _) => None,
            (Spin::Full, _) => Some(Word::Spin.into()),
            (Spin::Mini, Kind::T) => Some(Word::MiniSpin.into()),
            (Spin::Mini, kind) => Some(Word::PieceSpin.with(Figure::Sign(kind.name()))),
        };
        let sizes = [Word::Single, Word::Double, Word::Triple, Word::Fourfall];
        let size = clear.lines.min(4).checked_sub(1).map(|place| sizes[place as usize].into());
        let ink = if power_of(&lock) > 3 { lock.kind.into() } else { Ink::Text };
        for words in spin.into_iter().chain(size) {
            write(words, 52 + 9 * power_of(&lock).min(6), ink);
        }
        if clear.combo > 0 {
            write(Word::Combo.with(count(clear.combo)), 46 + 3 * clear.combo.min(8) as i32, Ink::L);
        }
        if !self.is_match {
            write(Word::Points.with(Figure::Count(points)), 54, Ink::Text);
        } else if sent > 0 {
            write(Word::Sent.with(count(sent)), 58, Ink::Text);
        }
        if let Some(level) = new_level {
            write(Word::NewLevel.with(count(level)), 62, Ink::Accent);
        }
        if clear.perfect && !is_named_below {
            let well = self.layout.well;
            let free = Rect { y: well.centre().1, ..well.inset(self.layout.pixels(40)) };
            let mut middle =
                Column { free, align: Align::Centre, picture: column.picture, ..*column };
            middle.write(Word::PerfectClear.into(), 125, 700, Ink::O.at(opacity));
        }
    }
}
