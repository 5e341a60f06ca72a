//! A column beside the well, which is filled from the top down.

use super::layout::Layout;
use super::{Align, Font, Ink, Paint, Picture, Rect};
use crate::words::{Phrase, Word};

/// Lengths given to a column are in hundredths of the layout's unit.
pub struct Column<'a> {
    pub picture: &'a mut Picture,
    pub layout: Layout,
    /// What is still empty.
    pub free: Rect,
    pub align: Align,
}

impl Column<'_> {
    pub fn take(&mut self, height: i32) -> Rect {
        let taken = Rect { height: self.layout.pixels(height), ..self.free };
        self.free.y += taken.height;
        self.free.height -= taken.height;
        taken
    }

    /// Skips down until only `height` is left.
    pub fn leave(&mut self, height: i32) {
        let height = self.layout.pixels(height);
        self.free = Rect { y: self.free.bottom() - height, height, ..self.free };
    }

    pub fn write(&mut self, words: Phrase, size: i32, weight: u32, paint: Paint) {
        let font = Font { size: self.layout.pixels(size), weight, align: self.align };
        let line = self.take(size + 12);
        self.picture.text(words, line, font, paint);
    }

    pub fn label(&mut self, word: Word) {
        self.write(word.into(), 52, 600, Ink::Muted.into());
    }

    pub fn counter(&mut self, label: Word, figure: Phrase, size: i32) {
        self.label(label);
        self.write(figure, size, 700, Ink::Text.into());
    }

    pub fn small_counter(&mut self, label: Word, figure: Phrase) {
        self.take(8);
        self.write(label.into(), 42, 600, Ink::Muted.into());
        self.write(figure, 62, 700, Ink::Text.into());
    }

    pub fn bar(&mut self, done: u32, whole: u32, ink: Ink) {
        self.take(20);
        let track = self.take(20);
        let filled =
            (i64::from(track.width) * i64::from(done.min(whole)) / i64::from(whole)) as i32;
        self.picture.fill(track, track.height / 2, Ink::Rim.into());
        self.picture.fill(Rect { width: filled, ..track }, track.height / 2, ink.into());
    }
}
