//! The picture of a game, as a list of marks, so that it needs no browser.
//!
//! The picture is always read from the real state. Effects are laid over it, and never hold it up.

mod column;
mod damage;
mod effects;
mod ink;
mod layout;
mod opponent;
mod panels;
mod picture;
mod race;
mod rect;
mod tile;
mod well;

pub use damage::Damage;
pub use ink::{Ink, Paint};
pub use layout::Layout;
pub use picture::{Align, Font, Mark, Picture, Shape};
pub use race::Race;
pub use rect::Rect;
pub use tile::Sprite;

use crate::catalog::Mode;
use crate::engine::{Event, Game, sooner};
use effects::Effects;

/// The player's choices about the picture. Colours belong to the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub ghost: bool,
    pub effects: bool,
    /// A mark on each kind of piece, for players who cannot tell the colours apart.
    pub patterns: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { ghost: true, effects: true, patterns: false }
    }
}

#[derive(Clone, Debug, Default)]
pub struct View {
    pub style: Style,
    pub race: Option<Race>,
    effects: Effects,
}

/// All that one frame is painted from.
struct Scene<'a> {
    mode: Mode,
    game: &'a Game,
    style: Style,
    effects: &'a Effects,
    race: Option<&'a Race>,
    layout: Layout,
}

impl View {
    pub fn hear(&mut self, event: Event) {
        self.effects.hear(event, self.style.effects);
        if let Some(race) = &mut self.race {
            race.hear(event);
        }
    }

    /// The game has jumped, so what happened lately is no longer true.
    pub fn forget(&mut self) {
        self.effects = Effects::default();
    }

    /// Call this before the game's own `advance`, so that the events it sends are not yet old.
    pub fn advance(&mut self, game: &Game, ms: u64) {
        self.effects.advance(game.time_ms(), ms);
    }

    /// With the counters of the default mode.
    pub fn draw(&self, game: &Game, picture: &mut Picture, width: i32, height: i32) {
        self.draw_mode(Mode::default(), game, None, picture, (width, height));
    }

    pub fn draw_mode(
        &self,
        mode: Mode,
        game: &Game,
        opponent: Option<&Game>,
        picture: &mut Picture,
        (width, height): (i32, i32),
    ) {
        let own_width = opponent.map_or(width, |_| opponent::own_width(game, width, height));
        let layout = Layout::fit(game, own_width, height);
        let scene = Scene {
            mode,
            game,
            style: self.style,
            effects: &self.effects,
            race: self.race.as_ref(),
            layout,
        };
        picture.fill(Rect::new(0, 0, width, height), 0, Ink::Page.into());
        scene.draw_frame(picture);
        scene.draw_panels(picture);
        scene.draw_contents(picture);
        if let Some(opponent) = opponent {
            scene.draw_opponent(opponent, own_width < width, picture);
        }
    }

    /// How long the picture stays as it is; `None` if only input can change it.
    pub fn ms_until_change(&self, game: &Game) -> Option<u64> {
        let own = sooner(self.effects.ms_until_change(), panels::ms_until_clock_ticks(game));
        let own = sooner(own, well::ms_until_dimmer(game).filter(|_| self.style.effects));
        let own = sooner(own, self.race.as_ref().and_then(|race| race.ms_until_change(game)));
        sooner(own, game.ms_until_change())
    }
}
