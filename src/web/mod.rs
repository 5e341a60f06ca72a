//! The `Tetris` class that JavaScript sees. It checks its input and forwards; it decides nothing.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `undefined` or text into 0.

#[cfg(feature = "bot")]
mod bots;
mod canvas;
mod company;
mod convert;
mod fields;
mod history;
mod options;

use wasm_bindgen::prelude::*;

use crate::catalog::{limits, listing};
use crate::engine::{Event, Listener, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};
use crate::state::State;
use crate::view::View;
use canvas::Painter;
use company::{Company, Others};
use convert::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A fifth of the size of the standard allocator, and play itself allocates nothing.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Older events are dropped, so memory stays bounded if nobody takes them.
const KEPT_EVENTS: usize = 256;

#[wasm_bindgen(start, skip_typescript)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The rule sets, modes, ranges and defaults that options may use.
#[wasm_bindgen(unchecked_return_type = "Catalog")]
pub fn catalog() -> JsValue {
    to_js(&listing())
}

/// Those who follow a game's events: its picture, and the caller of `takeEvents`.
#[derive(Clone)]
struct Audience {
    view: View,
    untaken: Vec<Event>,
}

impl Audience {
    fn new() -> Self {
        Self { view: View::default(), untaken: Vec::with_capacity(KEPT_EVENTS) }
    }

    fn forget(&mut self) {
        self.view.forget();
        self.untaken.clear();
    }
}

impl Listener for Audience {
    fn hear(&mut self, event: Event) {
        self.view.hear(event);
        if self.untaken.len() == KEPT_EVENTS {
            self.untaken.remove(0);
        }
        self.untaken.push(event);
    }
}

/// One game. Bad input throws an `Error` with a `code`, and leaves the game as it was.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Tetris {
    session: Session,
    audience: Audience,
    painter: Painter,
    company: Others,
}

#[wasm_bindgen]
impl Tetris {
    /// A game with its first piece already in play.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
    ) -> Result<Tetris> {
        let mut audience = Audience::new();
        Ok(Self::with(Session::new(options::read(options)?, &mut audience)?, audience))
    }

    fn with(session: Session, audience: Audience) -> Self {
        Self { session, audience, painter: Painter::default(), company: Others::default() }
    }

    fn apply(&mut self, entry: &Entry) -> Result<()> {
        self.session.apply(entry, &mut self.audience)
    }

    /// Applies one action now. No time passes, and a refused move changes nothing.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<()> {
        self.apply(&Entry::Step(convert::action(action)?))
    }

    /// Lets whole milliseconds pass: gravity, auto-repeat, lock delay and goals.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<()> {
        let ms = convert::milliseconds(ms)?;
        self.audience.view.advance(self.session.game(), ms);
        self.company.advance(&mut self.session, ms, &mut self.audience);
        Ok(())
    }

    pub fn score(&self) -> f64 {
        self.session.game().tally().score as f64
    }

    /// Paints the whole game, centred and fitted to `ctx.canvas`.
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Context2D")] ctx: &JsValue,
    ) -> Result<()> {
        self.painter.forget();
        self.redraw(ctx)
    }

    /// As `draw`, but paints only what changed. The canvas must be as the last of either left it.
    pub fn redraw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Context2D")] ctx: &JsValue,
    ) -> Result<()> {
        let view = &self.audience.view;
        self.painter.frame(ctx, &|picture, width, height| {
            self.company.draw(&self.session, view, picture, width, height)
        })
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&State::of(&self.session))
    }

    /// The cells where the piece in play would land.
    #[wasm_bindgen(unchecked_return_type = "Cell[] | null")]
    pub fn landing(&self) -> JsValue {
        to_js(&self.session.game().landing().map(|piece| piece.cells()))
    }

    /// Whether the rule set has this move at all.
    pub fn allows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<bool> {
        Ok(self.session.game().rules().allows(convert::action(action)?))
    }

    /// Figures for a results screen.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        to_js(&self.session.game().stats())
    }

    /// What happened since the last call, in order: the latest 256 events at most.
    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "GameEvent[]")]
    pub fn take_events(&mut self) -> JsValue {
        let events = to_js(&self.audience.untaken);
        self.audience.untaken.clear();
        events
    }

    /// How long until there is something new to paint; `Infinity` if only input can change it.
    #[wasm_bindgen(js_name = msUntilChange)]
    pub fn ms_until_change(&self) -> f64 {
        let own = self.audience.view.ms_until_change(self.session.game());
        sooner(own, self.company.ms_until_due(&self.session)).map_or(f64::INFINITY, |ms| ms as f64)
    }

    /// Queues incoming garbage, which rises after the next lock that clears nothing.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
    ) -> Result<()> {
        self.apply(&Entry::Garbage(convert::number(rows, &limits::GARBAGE)?))
    }

    /// An independent copy.
    #[wasm_bindgen(js_name = clone)]
    pub fn duplicate(&self) -> Tetris {
        self.clone()
    }

    /// Credits the held side with `ms` of holding from before the clock started, as in a countdown.
    pub fn charge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<()> {
        self.apply(&Entry::Charge(convert::milliseconds(ms)?))
    }

    /// Replaces the handling. A value that is left out takes its default.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Partial<Handling>")] handling: &JsValue,
    ) -> Result<()> {
        self.apply(&Entry::Handling(options::read_handling(handling)?))
    }

    /// Replaces the look of `draw`. A value that is left out takes its default.
    #[wasm_bindgen(js_name = setStyle)]
    pub fn set_style(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: &JsValue,
    ) -> Result<()> {
        let (style, colours) = options::read_style(style)?;
        self.audience.view.style = style;
        self.painter = Painter::new(colours);
        Ok(())
    }

    /// Where `draw(ctx)` puts things, in canvas pixels.
    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn layout(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Context2D")] ctx: &JsValue,
    ) -> Result<JsValue> {
        let (width, height) = canvas::size(ctx)?;
        Ok(to_js(&self.company.layout(&self.session, width, height)))
    }
}
