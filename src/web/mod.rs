//! The `Tetris` class that JavaScript sees. It checks its input and forwards; it decides nothing.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `undefined` or text into 0.

mod bots;
mod canvas;
mod convert;
mod history;
mod menu;
mod options;
mod pair;
mod reader;
#[cfg(feature = "searches")]
mod room;
#[cfg(feature = "searches")]
mod searches;
mod seats;
mod sprites;
mod study;
mod tbp;

use wasm_bindgen::prelude::*;

use crate::catalog::{Setup, limits};
use crate::error::Result;
use canvas::Painter;
use convert::{Returned, to_js};

// The other types are derived from their Rust ones.
#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"
/** `[x, y]`, with x from 0 at the left wall and y from 0 at the floor. */
export type Cell = [number, number];
export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Handling = Required<HandlingOptions>;
export type Options = Setup;
export type Custom = Required<CustomOptions>;
"#;

#[wasm_bindgen(start, skip_typescript)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The module that is running. A worker can start from it without fetching or compiling anything.
#[wasm_bindgen(js_name = compiledModule, unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> Returned {
    Ok(wasm_bindgen::module())
}

/// One game. Bad input throws an `Error` with a `code`, and leaves the game as it was.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Tetris {
    game: crate::Tetris,
    painter: Painter,
}

#[wasm_bindgen]
impl Tetris {
    /// A game with its first piece already in play.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Setup")] setup: &JsValue,
    ) -> Result<Tetris> {
        let setup = options::read_setup(setup)?;
        let seed = options::seed_for(&setup)?;
        crate::Tetris::dealt(setup, seed).map(Self::around)
    }

    fn around(game: crate::Tetris) -> Self {
        Self { game, painter: Painter::default() }
    }

    /// Applies one action now. No time passes, and a refused move changes nothing.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<()> {
        convert::action(action).map(|action| self.game.step(action))
    }

    /// Lets whole milliseconds pass: gravity, auto-repeat, lock delay and goals.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<()> {
        convert::milliseconds(ms).map(|ms| self.game.advance(ms))
    }

    /// The points so far.
    pub fn score(&self) -> f64 {
        self.game.score() as f64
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
        self.painter.frame(ctx, &|picture, width, height| self.game.draw(picture, width, height))
    }

    /// For a canvas's `contextrestored`: the blocks' bitmaps were lost with the context.
    #[wasm_bindgen(js_name = dropBitmaps)]
    pub fn drop_bitmaps(&self) {
        self.painter.drop_bitmaps();
    }

    /// All that the player can see, as a plain object.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> Returned {
        to_js(&self.game.state())
    }

    /// The setup that it began from, with the seed that was dealt and the seats that it has now.
    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> Returned {
        to_js(&self.game.setup())
    }

    /// The part of `setup()` that deals the same pieces under the same rules, for any player.
    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn options(&self) -> Returned {
        to_js(&Setup { handling: Default::default(), ..self.game.session().setup().clone() })
    }

    /// The game or the match so far: its totals, its rounds, its winner and its rank.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Returned {
        to_js(&self.game.summary())
    }

    /// The cells where the piece in play would land.
    #[wasm_bindgen(unchecked_return_type = "Cell[] | null")]
    pub fn landing(&self) -> Returned {
        to_js(&self.game.landing())
    }

    /// Whether the rule set has this move at all.
    pub fn allows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<bool> {
        convert::action(action).map(|action| self.game.allows(action))
    }

    /// The value in force of every rule that can be overridden.
    #[wasm_bindgen(unchecked_return_type = "Custom")]
    pub fn rules(&self) -> Returned {
        to_js(&self.game.rules())
    }

    /// Whether wasted presses are counted, which they are under SRS in a well 10 wide.
    #[wasm_bindgen(js_name = judgesFinesse)]
    pub fn judges_finesse(&self) -> bool {
        self.game.judges_finesse()
    }

    /// Figures for a results screen.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> Returned {
        to_js(&self.game.stats())
    }

    /// What happened since the last call, in order: the latest 256 events at most.
    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "GameEvent[]")]
    pub fn take_events(&mut self) -> Returned {
        to_js(&self.game.take_events())
    }

    /// How long until there is something new to paint; `Infinity` if only input can change it.
    #[wasm_bindgen(js_name = msUntilChange)]
    pub fn ms_until_change(&self) -> f64 {
        self.game.ms_until_change().map_or(f64::INFINITY, |ms| ms as f64)
    }

    /// Queues incoming garbage, which rises after the next lock that clears nothing.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
    ) -> Result<()> {
        self.game.receive_garbage(convert::number(rows, &limits::GARBAGE)?)
    }

    /// An independent copy.
    #[wasm_bindgen(js_name = clone)]
    pub fn duplicate(&self) -> Tetris {
        self.clone()
    }

    /// Holds the clock for three beats. A side held meanwhile charges, and a turn or a hold waits.
    #[wasm_bindgen(js_name = countDown)]
    pub fn count_down(&mut self) {
        self.game.count_down();
    }

    /// The number that a countdown shows, or 0 if there is none.
    pub fn beat(&self) -> u32 {
        self.game.beat()
    }

    /// Lets go of every button without moving the piece, and ends any countdown.
    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.game.release_all();
    }

    /// Credits the held side with `ms` of holding from before the clock started.
    pub fn charge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<()> {
        convert::milliseconds(ms).map(|ms| self.game.charge(ms))
    }

    /// Replaces the handling. A value that is left out takes its default.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Partial<Handling>")] handling: &JsValue,
    ) -> Result<()> {
        self.game.set_handling(reader::read("handling", handling, &[])?)
    }

    /// Replaces the look and the words of `draw`. A value that is left out takes its default.
    #[wasm_bindgen(js_name = setStyle)]
    pub fn set_style(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: &JsValue,
    ) -> Result<()> {
        let (style, look) = options::read_style(style)?;
        self.game.set_style(style);
        self.painter = Painter::new(look);
        Ok(())
    }

    /// The counters that `draw` shows beside the well.
    #[wasm_bindgen(unchecked_return_type = "Counter[]")]
    pub fn counters(&self) -> Returned {
        to_js(&self.game.counters()[..])
    }

    /// Every counter that has something to show in this game.
    #[wasm_bindgen(js_name = counterChoices, unchecked_return_type = "Counter[]")]
    pub fn counter_choices(&self) -> Returned {
        to_js(&self.game.counter_choices())
    }

    /// Chooses up to nine counters, of which the first shows where there is room for no more.
    /// With none, they are the mode's usual ones.
    #[wasm_bindgen(js_name = setCounters)]
    pub fn set_counters(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Counter[]")] counters: &JsValue,
    ) -> Result<()> {
        self.game.set_counters(&reader::read::<Vec<_>>("counters", counters, &[])?)
    }

    /// The colour of the light around the well: that of the level, or of danger.
    #[wasm_bindgen(unchecked_return_type = "Ink")]
    pub fn glow(&self) -> Returned {
        to_js(&self.game.glow())
    }

    /// Where `draw(ctx)` puts things, in canvas pixels.
    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn layout(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Context2D")] ctx: &JsValue,
    ) -> Returned {
        let (width, height) = canvas::size(ctx)?;
        to_js(&self.game.layout(width, height))
    }

    /// Where `draw(ctx)` puts the player's hold, if the rules have one.
    #[wasm_bindgen(js_name = holdBox, unchecked_return_type = "Rect | null")]
    pub fn hold_box(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Context2D")] ctx: &JsValue,
    ) -> Returned {
        let (width, height) = canvas::size(ctx)?;
        to_js(&self.game.hold_box(width, height))
    }

    /// Where `draw(ctx)` puts each small well of a group, with its name.
    #[wasm_bindgen(unchecked_return_type = "(Rect | null)[]")]
    pub fn boxes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Context2D")] ctx: &JsValue,
    ) -> Returned {
        let (width, height) = canvas::size(ctx)?;
        to_js(&self.game.boxes(width, height))
    }

    /// Has `draw` show all the wells of a group alike, for one who only watches.
    #[wasm_bindgen(js_name = setGallery)]
    pub fn set_gallery(&mut self, is_gallery: bool) {
        self.game.set_gallery(is_gallery);
    }
}
