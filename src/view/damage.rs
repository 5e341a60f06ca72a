//! Where one picture differs from the last, so that nothing else has to be painted again.

use super::{Mark, Picture, Rect};

/// Painting one more patch costs about as much as painting this many more pixels.
const PATCH_PIXELS: i64 = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Damage {
    pub patches: Vec<Rect>,
}

impl Damage {
    pub fn measure(&mut self, before: &Picture, now: &Picture) {
        self.patches.clear();
        // Marks keep their order, so each is looked for only after the last one that was found.
        let mut unmatched = &before.marks[..];
        for mark in &now.marks {
            match unmatched.iter().position(|old| old == mark) {
                Some(found) => {
                    self.add(&unmatched[..found]);
                    unmatched = &unmatched[found + 1..];
                }
                None => self.add(std::slice::from_ref(mark)),
            }
        }
        self.add(unmatched);
    }

    fn add(&mut self, marks: &[Mark]) {
        for mark in marks {
            self.patch(mark.extent());
        }
    }

    fn patch(&mut self, mut area: Rect) {
        let is_near = |a: Rect, b: Rect| a.joined(b).area() <= a.area() + b.area() + PATCH_PIXELS;
        while let Some(near) = self.patches.iter().position(|&patch| is_near(patch, area)) {
            area = area.joined(self.patches.swap_remove(near));
        }
        self.patches.push(area);
    }
}
