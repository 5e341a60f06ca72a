//! Paints the view's pictures on a 2D canvas.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::convert::describe;
use super::sprites::{Shared, Sprites};
use crate::error::{Code, Error, Result};
use crate::view::{Align, Damage, Font, Ink, Mark, Picture, Rect, Shape, Sprite};
use crate::words::{Language, Phrase};

/// What the marks' inks and phrases come to on this canvas.
#[derive(Clone, Default)]
pub struct Look {
    /// A CSS colour for each [`Ink`]. Where there is none, the ink has its default.
    pub colours: Vec<Option<String>>,
    pub font: Option<String>,
    pub language: Language,
}

/// What lasts from one frame to the next.
#[derive(Clone, Default)]
pub struct Painter {
    look: Look,
    sprites: Shared,
    /// What is on the canvas, and room for the next picture.
    shown: Picture,
    spare: Picture,
    damage: Damage,
}

#[wasm_bindgen]
extern "C" {
    /// A context and its canvas are known by their shape, so that an `OffscreenCanvas` or one from
    /// another window serves too.
    type Shaped;
    #[wasm_bindgen(method, getter)]
    fn canvas(this: &Shaped) -> Option<Shaped>;
    #[wasm_bindgen(method, getter, js_name = fillRect)]
    fn fill_rect(this: &Shaped) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Shaped) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Shaped) -> JsValue;
}

/// The size of a context's canvas.
pub fn size(ctx: &JsValue) -> Result<(i32, i32)> {
    let read = |context: &Shaped| {
        let canvas = context.canvas().filter(|_| context.fill_rect().is_function())?;
        let side = |length: JsValue| Some(i32::from(length.as_f64()? as i16));
        side(canvas.width()).zip(side(canvas.height()))
    };
    let wrong =
        || Error::expected(Code::InvalidContext, "ctx", "a 2D canvas context", &describe(ctx));
    ctx.is_object().then(|| ctx.unchecked_ref()).and_then(read).ok_or_else(wrong)
}

impl Painter {
    pub fn new(look: Look) -> Self {
        Self { sprites: Sprites::in_colours(&look.colours), look, ..Self::default() }
    }

    pub fn drop_bitmaps(&self) {
        self.sprites.take();
    }

    /// The next frame counts as changed everywhere.
    pub fn forget(&mut self) {
        self.shown.marks.clear();
    }

    /// Paints what differs from the last frame, and hands the context back with the state that it had.
    pub fn frame(&mut self, ctx: &JsValue, draw: &dyn Fn(&mut Picture, i32, i32)) -> Result<()> {
        let (width, height) = size(ctx)?;
        self.spare.marks.clear();
        draw(&mut self.spare, width, height);
        if self.spare.names != self.shown.names {
            self.forget();
        }
        self.damage.measure(&self.shown, &self.spare);
        std::mem::swap(&mut self.shown, &mut self.spare);

        let context: &Context = ctx.unchecked_ref();
        let mut sprites = self.sprites.take();
        for &patch in &self.damage.patches {
            let [x, y, width, height] = sides(patch);
            context.save();
            let _ = context.reset_transform();
            let _ = context.set_global_composite_operation("source-over");
            context.begin_path();
            context.rect(x, y, width, height);
            context.clip();
            context.clear_rect(x, y, width, height);
            let mut canvas = Canvas::new(context, &self.look, &mut sprites);
            canvas.names = &self.shown.names;
            for mark in self.shown.marks.iter().filter_map(|mark| mark.within(patch)) {
                canvas.paint(&mark);
            }
            context.restore();
        }
        self.sprites.set(sprites);
        Ok(())
    }
}

/// Remembers what it last set, since each call into the context has a price. The calls that can
/// fail do so only for sizes that leave nothing to see, so their errors are dropped.
struct Canvas<'a> {
    context: &'a Context,
    look: &'a Look,
    names: &'a [String],
    sprites: &'a mut Sprites,
    ink: Option<Ink>,
    opacity: Option<f32>,
    font: Option<Font>,
}

impl<'a> Canvas<'a> {
    fn new(context: &'a Context, look: &'a Look, sprites: &'a mut Sprites) -> Self {
        Self { context, look, names: &[], sprites, ink: None, opacity: None, font: None }
    }

    fn paint(&mut self, &Mark { rect, paint, ref shape }: &Mark) {
        if self.opacity.replace(paint.opacity) != Some(paint.opacity) {
            self.context.set_global_alpha(paint.opacity.into());
        }
        match *shape {
            Shape::Fill { radius } => self.fill(rect, radius, paint.ink),
            Shape::Cut { radius } => {
                let _ = self.context.set_global_composite_operation("destination-out");
                self.fill(rect, radius, paint.ink);
                let _ = self.context.set_global_composite_operation("source-over");
            }
            Shape::Outline { radius, thickness } => {
                self.outline(rect, radius, thickness, paint.ink)
            }
            Shape::Text { ref text, font } => self.text(text, rect, font, paint.ink),
            Shape::Block(sprite) => self.stamp(sprite, rect),
        }
    }

    fn fill(&mut self, rect: Rect, radius: i32, ink: Ink) {
        self.use_fill(ink);
        if radius == 0 {
            let [x, y, width, height] = sides(rect);
            self.context.fill_rect(x, y, width, height);
        } else {
            self.trace(rect, 0.0, radius);
            self.context.fill();
        }
    }

    fn outline(&self, rect: Rect, radius: i32, thickness: i32, ink: Ink) {
        self.context.set_stroke_style_str(self.colour(ink));
        self.context.set_line_width(thickness.into());
        self.trace(rect, f64::from(thickness) / 2.0, radius);
        self.context.stroke();
    }

    fn text(&mut self, phrase: &Phrase, line: Rect, font: Font, ink: Ink) {
        let (align, x) = match font.align {
            Align::Left => ("left", line.x),
            Align::Centre => ("center", line.centre().0),
            Align::Right => ("right", line.right()),
        };
        if self.font.is_none() {
            self.context.set_text_baseline("alphabetic");
        }
        if self.font.replace(font) != Some(font) {
            let family = self.look.font.as_deref().unwrap_or("system-ui,sans-serif");
            self.context.set_font(&format!("{} {}px {family}", font.weight, font.size));
            self.context.set_text_align(align);
        }
        self.use_fill(ink);
        let x = x.into();
        let y = line.bottom().into();
        let most = line.width.into();
        let mut text = String::new();
        let _ = self.look.language.write(phrase, self.names, &mut text);
        let _ = self.context.fill_text_with_max_width(&text, x, y, most);
    }

    fn stamp(&mut self, sprite: Sprite, at: Rect) {
        let image = self.sprites.bitmap(sprite, |easel| {
            let mut none = Sprites::default();
            let mut canvas = Canvas::new(easel.unchecked_ref(), self.look, &mut none);
            sprite.picture().marks.iter().for_each(|mark| canvas.paint(mark));
        });
        if let Some(image) = image {
            let _ = self.context.draw_image_with_image_bitmap(image, at.x.into(), at.y.into());
        }
    }

    fn colour(&self, ink: Ink) -> &str {
        let chosen = self.look.colours.get(ink as usize).and_then(Option::as_deref);
        chosen.unwrap_or(ink.default_colour())
    }

    fn use_fill(&mut self, ink: Ink) {
        if self.ink.replace(ink) != Some(ink) {
            self.context.set_fill_style_str(self.colour(ink));
        }
    }

    fn trace(&self, rect: Rect, inset: f64, radius: i32) {
        let [x, y, width, height] = sides(rect);
        let radius = (f64::from(radius) - inset).max(0.0);
        let (width, height) = (width - 2.0 * inset, height - 2.0 * inset);
        self.context.begin_path();
        let _ = self.context.round_rect_with_f64(x + inset, y + inset, width, height, radius);
    }
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into()]
}
