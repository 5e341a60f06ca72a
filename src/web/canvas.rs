//! The view's [`Surface`] on a 2D canvas.

use std::fmt::Write;

use arrayvec::ArrayString;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, ImageBitmap, OffscreenCanvas};

use super::convert::describe;
use crate::error::{Code, Error, Result};
use crate::view::{Align, Damage, Font, Ink, Paint, Rect, Sprite, Surface};

/// A CSS colour for each [`Ink`], or none at all for the defaults.
pub type Colours = Vec<String>;

type Sprites = Vec<(Sprite, ImageBitmap)>;

/// Enough for every block at the sizes of one layout.
const KEPT_SPRITES: usize = 40;

/// What lasts from one frame to the next.
#[derive(Clone, Default)]
pub struct Painter {
    colours: Colours,
    sprites: Sprites,
    pub damage: Damage,
}

/// The size of a context's canvas. A context is known by its shape, so that one from an
/// `OffscreenCanvas` or from another window serves too.
pub fn size(ctx: &JsValue) -> Result<(i32, i32)> {
    let get = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).unwrap_or_default();
    let canvas = get(ctx, "canvas");
    match (get(&canvas, "width").as_f64(), get(&canvas, "height").as_f64()) {
        (Some(width), Some(height)) if get(ctx, "fillRect").is_function() => {
            Ok((i32::from(width as i16), i32::from(height as i16)))
        }
        _ => {
            Err(Error::expected(Code::InvalidContext, "ctx", "a 2D canvas context", &describe(ctx)))
        }
    }
}

impl Painter {
    pub fn new(colours: Colours) -> Self {
        Self { colours, ..Self::default() }
    }

    /// Paints what differs from the last frame, and hands the context back with the state that it had.
    pub fn frame(
        &mut self,
        ctx: &JsValue,
        paint: &dyn Fn(&mut dyn Surface, i32, i32),
    ) -> Result<()> {
        let (width, height) = size(ctx)?;
        let paint = |surface: &mut dyn Surface| paint(surface, width, height);
        let Some(area) = self.damage.measure(&paint) else { return Ok(()) };
        let [x, y, width, height] = sides(area);
        let context: &Context = ctx.unchecked_ref();
        context.save();
        let _ = context.reset_transform();
        let _ = context.set_global_composite_operation("source-over");
        context.set_text_baseline("alphabetic");
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.clear_rect(x, y, width, height);
        Damage::repaint(area, &mut Canvas::new(context, &self.colours, &mut self.sprites), &paint);
        context.restore();
        Ok(())
    }
}

/// Remembers what it last set, since each call into the context has a price. The calls that can
/// fail do so only for sizes that leave nothing to see, so their errors are dropped.
struct Canvas<'a> {
    context: &'a Context,
    colours: &'a Colours,
    sprites: &'a mut Sprites,
    ink: Option<Ink>,
    opacity: Option<f32>,
    font: Option<Font>,
}

impl<'a> Canvas<'a> {
    fn new(context: &'a Context, colours: &'a Colours, sprites: &'a mut Sprites) -> Self {
        Self { context, colours, sprites, ink: None, opacity: None, font: None }
    }

    fn colour(&self, ink: Ink) -> &str {
        self.colours.get(ink as usize).map_or(ink.default_colour(), String::as_str)
    }

    fn use_opacity(&mut self, opacity: f32) {
        if self.opacity.replace(opacity) != Some(opacity) {
            self.context.set_global_alpha(opacity.into());
        }
    }

    fn use_fill(&mut self, paint: Paint) {
        self.use_opacity(paint.opacity);
        if self.ink.replace(paint.ink) != Some(paint.ink) {
            self.context.set_fill_style_str(self.colour(paint.ink));
        }
    }

    fn trace(&self, rect: Rect, inset: f64, radius: i32) {
        let [x, y, width, height] = sides(rect);
        let radius = (f64::from(radius) - inset).max(0.0);
        let (width, height) = (width - 2.0 * inset, height - 2.0 * inset);
        self.context.begin_path();
        let _ = self.context.round_rect_with_f64(x + inset, y + inset, width, height, radius);
    }

    fn render(&self, sprite: Sprite) -> Option<ImageBitmap> {
        let image = OffscreenCanvas::new(sprite.size as u32, sprite.size as u32).ok()?;
        let context = image.get_context("2d").ok()??;
        sprite.paint(&mut Canvas::new(context.unchecked_ref(), self.colours, &mut Sprites::new()));
        image.transfer_to_image_bitmap().ok()
    }
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into()]
}

impl Surface for Canvas<'_> {
    fn fill(&mut self, rect: Rect, radius: i32, paint: Paint) {
        self.use_fill(paint);
        if radius == 0 {
            let [x, y, width, height] = sides(rect);
            self.context.fill_rect(x, y, width, height);
        } else {
            self.trace(rect, 0.0, radius);
            self.context.fill();
        }
    }

    fn outline(&mut self, rect: Rect, radius: i32, thickness: i32, paint: Paint) {
        self.use_opacity(paint.opacity);
        self.context.set_stroke_style_str(self.colour(paint.ink));
        self.context.set_line_width(thickness.into());
        self.trace(rect, f64::from(thickness) / 2.0, radius);
        self.context.stroke();
    }

    fn text(&mut self, text: &str, line: Rect, font: Font, paint: Paint) {
        let (align, x) = match font.align {
            Align::Left => ("left", line.x),
            Align::Centre => ("center", line.centre().0),
            Align::Right => ("right", line.right()),
        };
        if self.font.replace(font) != Some(font) {
            let mut css = ArrayString::<48>::new();
            let _ = write!(css, "{} {}px system-ui,sans-serif", font.weight, font.size);
            self.context.set_font(&css);
            self.context.set_text_align(align);
        }
        self.use_fill(paint);
        let (x, y, most) = (x.into(), line.bottom().into(), line.width.into());
        let _ = self.context.fill_text_with_max_width(text, x, y, most);
    }

    fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, opacity: f32) {
        if !self.sprites.iter().any(|(kept, _)| *kept == sprite) {
            if self.sprites.len() == KEPT_SPRITES {
                self.sprites.clear();
            }
            self.sprites.extend(self.render(sprite).map(|image| (sprite, image)));
        }
        self.use_opacity(opacity);
        if let Some((_, image)) = self.sprites.iter().find(|(kept, _)| *kept == sprite) {
            let _ = self.context.draw_image_with_image_bitmap(image, x.into(), y.into());
        }
    }
}
