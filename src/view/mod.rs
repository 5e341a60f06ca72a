//! The picture of a game, as a list of marks, so that it needs no browser.
//!
//! The picture is always read from the real state. Effects are laid over it, and never hold it up.

mod column;
mod counters;
mod damage;
mod effects;
mod flourish;
mod ink;
mod layout;
mod opponent;
mod panels;
mod picture;
mod race;
mod rect;
mod tile;
mod trays;
mod well;

pub use damage::Damage;
pub use ink::{Ink, Paint};
pub use layout::Layout;
pub use picture::{Align, Font, Mark, Picture, Shape};
pub use race::Race;
pub use rect::Rect;
pub use tile::{Skin, Sprite};
pub use well::glow;

use crate::catalog::Mode;
use crate::engine::{Event, Game, sooner};
use crate::words::{Figure, Phrase, Word};
use effects::Effects;
use opponent::half;

/// The player's choices about the picture. Colours belong to the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub ghost: bool,
    pub effects: bool,
    /// A mark on each kind of piece, for players who cannot tell the colours apart.
    pub patterns: bool,
    pub skin: Skin,
    /// On a tall canvas the well may take the whole width, at the cost of some previews.
    pub fills_width: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            ghost: true,
            effects: true,
            patterns: false,
            skin: Skin::default(),
            fills_width: false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct View {
    pub style: Style,
    pub race: Option<Race>,
    /// That of the bot in the other seat.
    pub skill: Option<u32>,
    /// Both seats are played on this canvas.
    pub is_shared: bool,
    /// The other well is only a recording, so no attack passes.
    pub is_chase: bool,
    effects: Effects,
    /// Made when an opponent is first heard, so that a game alone stays small.
    their_effects: Option<Box<Effects>>,
}

/// All that one well is painted from.
struct Scene<'a> {
    mode: Mode,
    game: &'a Game,
    /// Only a well that has another beside it has a name.
    name: Option<Phrase>,
    /// Its attacks go somewhere.
    is_match: bool,
    style: Style,
    glow: Ink,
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

    pub fn hear_opponent(&mut self, event: Event) {
        let effects = self.their_effects.get_or_insert_with(|| Box::new(self.effects.blank()));
        effects.hear(event, self.style.effects);
    }

    /// The game has jumped, so what happened lately is no longer true.
    pub fn forget(&mut self) {
        (self.effects, self.their_effects) = (Effects::default(), None);
    }

    /// Call this before the game's own `advance`, so that the events it sends are not yet old.
    pub fn advance(&mut self, game: &Game, ms: u64) {
        self.effects.advance(game.time_ms(), ms);
        if let Some(effects) = &mut self.their_effects {
            effects.advance(game.time_ms(), ms);
        }
    }

    pub fn layout(&self, game: &Game, has_opponent: bool, (width, height): (i32, i32)) -> Layout {
        match (has_opponent, self.style.fills_width) {
            (true, _) => Layout::fit_beside(game, (width, height), self.is_shared),
            (false, true) => Layout::fit_upright(game, width, height),
            (false, false) => Layout::fit(game, width, height),
        }
    }

    pub fn draw_mode(
        &self,
        mode: Mode,
        game: &Game,
        opponent: Option<&Game>,
        picture: &mut Picture,
        size: (i32, i32),
    ) {
        let scene = Scene {
            mode,
            game,
            name: opponent.map(|_| Word::You.into()),
            is_match: opponent.is_some() && !self.is_chase,
            style: self.style,
            glow: glow(game),
            effects: &self.effects,
            race: self.race.as_ref(),
            layout: self.layout(game, opponent.is_some(), size),
        };
        picture.fill(Rect::new(0, 0, size.0, size.1), 0, Ink::Page.into());
        scene.draw_frame(picture);
        let room = scene.draw_panels(picture);
        scene.draw_contents(picture);
        if let Some(game) = opponent {
            let bot = self.skill.map(|skill| Word::Bot.with(Figure::Count(skill.into())));
            let (name, quiet) = (Some(bot.unwrap_or(Word::Opponent.into())), Effects::default());
            let effects = self.their_effects.as_deref().unwrap_or(&quiet);
            let glow = if glow(game) == Ink::Danger { Ink::Danger } else { Ink::T };
            let style = Style { ghost: self.style.ghost && self.is_shared, ..self.style };
            let theirs = Scene { game, name, style, glow, effects, race: None, ..scene };
            scene.draw_opponent(
                theirs,
                half(scene.game, size, self.is_shared).map(|_| size),
                room,
                picture,
            );
        }
    }

    /// How long the picture stays as it is; `None` if only input can change it.
    pub fn ms_until_change_in(&self, mode: Mode, game: &Game) -> Option<u64> {
        let waits = [
            self.effects.ms_until_change(),
            self.their_effects.as_ref().and_then(|effects| effects.ms_until_change()),
            counters::ms_until_tick(mode, game),
            well::ms_until_dimmer(game).filter(|_| self.style.effects),
            self.race.as_ref().and_then(|race| race.ms_until_change(game)),
        ];
        waits.into_iter().fold(game.ms_until_change(), sooner)
    }
}
