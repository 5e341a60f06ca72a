//! Repainting only what changed. A frame is first painted as a list of marks; where that list
//! differs from the last frame's is the damage, and only what touches it reaches the real surface.

use super::surface::{Font, Ink, Paint, Rect, Surface};
use super::tile::Sprite;

/// One call to a surface: the pixels that it may touch, and a digest of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark {
    area: Rect,
    look: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Damage {
    before: Vec<Mark>,
    now: Vec<Mark>,
}

impl Damage {
    /// The next frame counts as changed everywhere.
    pub fn forget(&mut self) {
        self.now.clear();
    }

    /// The area in which `paint` differs from the last frame, if any.
    pub fn measure(&mut self, paint: &dyn Fn(&mut dyn Surface)) -> Option<Rect> {
        std::mem::swap(&mut self.before, &mut self.now);
        self.now.clear();
        paint(&mut Sieve::Listing(&mut self.now));
        let mut area = None;
        for (marks, others) in [(&self.before, &self.now), (&self.now, &self.before)] {
            // Marks keep their order, so each is looked for first just after the last one found.
            let mut next = 0;
            for mark in marks {
                match others[next..].iter().position(|other| other == mark) {
                    Some(skipped) => next += skipped + 1,
                    None => area = Some(area.map_or(mark.area, |area| mark.area.joined(area))),
                }
            }
        }
        area
    }

    /// Passes on the part of `paint` that touches `area`. The caller clips to it.
    pub fn repaint(area: Rect, surface: &mut dyn Surface, paint: &dyn Fn(&mut dyn Surface)) {
        paint(&mut Sieve::Painting(area, surface));
    }
}

enum Sieve<'a, 'b> {
    Listing(&'a mut Vec<Mark>),
    Painting(Rect, &'a mut (dyn Surface + 'b)),
}

impl<'b> Sieve<'_, 'b> {
    fn pass(
        &mut self,
        area: Rect,
        opacity: f32,
        details: &[i32],
        text: &str,
    ) -> Option<&mut (dyn Surface + 'b)> {
        let values = details.iter().map(|&detail| detail as u64).chain(text.bytes().map(u64::from));
        // FNV-1a.
        let look = values.fold(opacity.to_bits().into(), |hash: u64, value| {
            (hash ^ value).wrapping_mul(0x100_0000_01b3)
        });
        let mark = Mark { area, look };
        match self {
            Self::Listing(marks) => marks.push(mark),
            Self::Painting(damage, surface) if area.touches(*damage) => return Some(*surface),
            Self::Painting(..) => {}
        }
        None
    }
}

impl Surface for Sieve<'_, '_> {
    fn fill(&mut self, rect: Rect, radius: i32, paint: Paint) {
        if let Some(surface) = self.pass(rect, paint.opacity, &[radius, paint.ink as i32], "") {
            surface.fill(rect, radius, paint);
        }
    }

    fn outline(&mut self, rect: Rect, radius: i32, thickness: i32, paint: Paint) {
        if let Some(surface) =
            self.pass(rect, paint.opacity, &[radius, thickness, paint.ink as i32], "")
        {
            surface.outline(rect, radius, thickness, paint);
        }
    }

    fn text(&mut self, text: &str, line: Rect, font: Font, paint: Paint) {
        // Letters hang below their line, and overhang its ends.
        let area = Rect { y: line.bottom() - font.size, height: font.size, ..line }
            .inset(-font.size / 3 - 1);
        if let Some(surface) = self.pass(
            area,
            paint.opacity,
            &[font.weight as i32, font.align as i32, paint.ink as i32],
            text,
        ) {
            surface.text(text, line, font, paint);
        }
    }

    fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, opacity: f32) {
        let details =
            [Ink::from(sprite.tile) as i32, sprite.is_ghost.into(), sprite.has_pattern.into()];
        if let Some(surface) =
            self.pass(Rect::new(x, y, sprite.size, sprite.size), opacity, &details, "")
        {
            surface.stamp(sprite, x, y, opacity);
        }
    }
}
