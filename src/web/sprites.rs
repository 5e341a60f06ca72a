//! Blocks as bitmaps, each painted once. Games in the same colours share them, so that a new game
//! or a resumed one does not paint them all again.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Object;
use rustc_hash::FxHashMap;
use web_sys::{ImageBitmap, OffscreenCanvas};

use crate::view::{Ink, Sprite};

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
    /// Only the inks of blocks count, since a scene changes the colours of words.
    pub fn in_colours(colours: &[Option<String>]) -> Shared {
        let mut colours = colours.to_vec();
        let page_inks = Ink::Page as usize..Ink::Shine as usize;
        colours.get_mut(page_inks).unwrap_or_default().fill(None);
        let (known, latest) = LATEST.take();
        let shared = if known == colours { latest } else { Shared::default() };
        LATEST.set((colours, shared.clone()));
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
