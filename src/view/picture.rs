//! A frame as plain data: its marks, in the order in which they are painted.

use super::tile::Sprite;
use super::{Ink, Paint, Rect};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    pub size: i32,
    pub weight: u32,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Fill {
        radius: i32,
    },
    /// The line lies wholly inside the mark.
    Outline {
        radius: i32,
        thickness: i32,
    },
    /// Set on the mark's bottom edge, and squeezed if it would be wider.
    Text {
        text: Phrase,
        font: Font,
    },
    /// Takes away what was painted before, which only a sprite does.
    Cut {
        radius: i32,
    },
    /// What [`Sprite::picture`] shows. A canvas may keep and reuse that.
    Block(Sprite),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub rect: Rect,
    pub paint: Paint,
    pub shape: Shape,
}

impl Mark {
    /// The plainest mark that looks the same within `patch`, if any of it shows there.
    pub fn within(&self, patch: Rect) -> Option<Self> {
        // Clear of the line, and of the rounded corners at either its sides or its ends.
        let misses_edge = |radius: i32, line: i32| {
            let inner = self.rect.inset(line + 1);
            let core = self.rect.inset(radius + 1);
            Rect { x: core.x, width: core.width, ..inner }.holds(patch)
                || Rect { y: core.y, height: core.height, ..inner }.holds(patch)
        };
        match self.shape {
            _ if !self.extent().touches(patch) => None,
            Shape::Outline { radius, thickness }
                if misses_edge(radius.max(thickness), thickness) =>
            {
                None
            }
            Shape::Fill { radius } if misses_edge(radius, 0) => {
                Some(Self { shape: Shape::Fill { radius: 0 }, ..*self })
            }
            _ => Some(*self),
        }
    }

    /// All the pixels that it may touch.
    pub fn extent(&self) -> Rect {
        let Shape::Text { font: Font { size, .. }, .. } = self.shape else { return self.rect };
        // Letters hang below their line, and overhang its ends.
        Rect { y: self.rect.bottom() - size, height: size, ..self.rect }.inset(-size / 3 - 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub marks: Vec<Mark>,
    /// The players' names, which a text refers to by their places.
    pub names: Vec<String>,
    /// The box of the first hold that was drawn, which is the player's own.
    pub hold: Option<Rect>,
}

impl Picture {
    /// It reuses the strings of the last frame, so that a frame allocates nothing.
    pub(super) fn set_names<'a>(&mut self, names: impl ExactSizeIterator<Item = &'a str>) {
        self.names.resize(names.len(), String::new());
        names.zip(&mut self.names).for_each(|(name, kept)| name.clone_into(kept));
    }

    pub(super) fn fill(&mut self, rect: Rect, radius: i32, paint: Paint) {
        self.add(rect, paint, Shape::Fill { radius });
    }

    pub(super) fn cut(&mut self, rect: Rect, radius: i32) {
        self.add(rect, Ink::Shade.into(), Shape::Cut { radius });
    }

    pub(super) fn outline(&mut self, rect: Rect, radius: i32, thickness: i32, paint: Paint) {
        self.add(rect, paint, Shape::Outline { radius, thickness });
    }

    pub(super) fn text(&mut self, text: Phrase, line: Rect, font: Font, paint: Paint) {
        self.add(line, paint, Shape::Text { text, font });
    }

    pub(super) fn block(&mut self, sprite: Sprite, x: i32, y: i32, opacity: f32) {
        let rect = Rect::new(x, y, sprite.size, sprite.size);
        self.add(rect, sprite.ink.at(opacity), Shape::Block(sprite));
    }

    fn add(&mut self, rect: Rect, paint: Paint, shape: Shape) {
        self.marks.push(Mark { rect, paint, shape });
    }
}
