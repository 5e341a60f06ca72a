//! Blocks as bitmaps, each painted once. Games in the same colours share them, so that a new game
//! or a resumed one does not paint them all again.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Object;
use rustc_hash::FxHashMap;
use web_sys::{ImageBitmap, OffscreenCanvas};

use crate::view::Sprite;

/// Enough for every block at the sizes of one layout.
const MOST_KEPT: usize = 400;

pub type Shared = Rc<Cell<Sprites>>;

thread_local! {
    static LATEST: Cell<(Vec<Option<String>>, Shared)> = Cell::default();
}

#[derive(Default)]
pub struct Sprites {
    kept: FxHashMap<Sprite, ImageBitmap>,
    /// Each is painted here, since a new canvas costs as much as the painting.
    easel: Option<OffscreenCanvas>,
}

impl Sprites {
    pub fn in_colours(colours: &[Option<String>]) -> Shared {
        let (known, latest) = LATEST.take();
        let shared = if known == colours { latest } else { Shared::default() };
        LATEST.set((colours.to_vec(), shared.clone()));
        shared
    }

    /// If it is new, `paint` is given a blank 2D context for it.
    pub fn bitmap(&mut self, sprite: Sprite, paint: impl FnOnce(&Object)) -> Option<&ImageBitmap> {
        if !self.kept.contains_key(&sprite) {
            if self.kept.len() == MOST_KEPT {
                self.kept.clear();
            }
            let side = sprite.size as u32;
            let fitting = self.easel.take().filter(|easel| easel.width() == side);
            let easel =
                self.easel.insert(fitting.or_else(|| OffscreenCanvas::new(side, side).ok())?);
            paint(&easel.get_context("2d").ok()??);
            self.kept.insert(sprite, easel.transfer_to_image_bitmap().ok()?);
        }
        self.kept.get(&sprite)
    }
}
