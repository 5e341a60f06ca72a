//! The picture of a game, as a list of marks, so that it needs no browser.
//!
//! The picture is always read from the real state. Effects are laid over it, and never hold it up.

mod column;
mod counters;
mod damage;
mod effects;
mod fading;
mod flourish;
mod group;
mod ink;
mod layout;
mod meters;
mod opponents;
mod pacer;
mod panels;
mod picture;
mod progress;
mod rect;
mod tile;
mod trays;
mod well;

pub use damage::Damage;
pub use ink::{Ink, Paint};
pub use layout::Layout;
pub use pacer::Pacer;
pub use picture::{Align, Font, Mark, Picture, Shape};
pub use rect::Rect;
pub use tile::{Skin, Sprite};
pub use well::glow;

use crate::catalog::{Counter, Counters, Mode};
use crate::engine::{Event, Game, sooner};
use crate::words::{Figure, Phrase, Word};
use effects::Effects;
use group::{Arrangement, team_ink};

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
    /// The page has layers under the canvas for the back of the player's well and for celebrations,
    /// so the picture leaves those out.
    pub is_layered: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            ghost: true,
            effects: true,
            patterns: false,
            skin: Skin::default(),
            fills_width: false,
            is_layered: false,
        }
    }
}

/// What the picture needs to know of a seat. The first in a list is the player's own.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub game: &'a Game,
    /// It may be empty.
    pub name: &'a str,
    /// That of a bot.
    pub skill: Option<u32>,
    /// A person plays it on this canvas.
    pub is_played_here: bool,
    /// It trades garbage, which a ghost and a game alone do not.
    pub attacks: bool,
    /// The place of the seat that its next attack goes to, and of the one that its last went to.
    pub target: Option<usize>,
    pub last_target: Option<usize>,
    pub is_target_chosen: bool,
    pub team: Option<u32>,
    pub has_left: bool,
    /// The rounds that it has won.
    pub wins: u32,
}

#[derive(Clone, Debug)]
pub struct View {
    pub style: Style,
    pub pacer: Option<Pacer>,
    /// With none, the mode has its usual ones.
    pub chosen_counters: Counters,
    /// The wells are all shown alike, for one who only watches.
    pub is_gallery: bool,
    /// Those of each seat, up to the last that has been heard. The first is always there.
    effects: Vec<Effects>,
}

impl Default for View {
    fn default() -> Self {
        Self {
            style: Style::default(),
            pacer: None,
            chosen_counters: Counters::new(),
            is_gallery: false,
            effects: vec![Effects::default()],
        }
    }
}

/// All that one well is painted from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    mode: Mode,
    game: &'a Game,
    /// There is at least one.
    counters: &'a [Counter],
    /// The player has chosen the counters, and so wants them even where there is little room.
    has_own_counters: bool,
    /// Only a well that has another beside it has a name.
    name: Option<Phrase>,
    /// Its attacks go somewhere.
    is_match: bool,
    /// It is one of a group, with no panels.
    is_small: bool,
    style: Style,
    glow: Ink,
    effects: &'a Effects,
    pacer: Option<&'a Pacer>,
    layout: Layout,
}

impl View {
    pub fn hear(&mut self, seat: usize, event: Event) {
        if seat >= self.effects.len() {
            self.effects.resize(seat + 1, self.effects[0].blank());
        }
        let is_layered = self.style.is_layered && seat == 0;
        self.effects[seat].hear(event, Style { is_layered, ..self.style });
        if let (0, Some(pacer)) = (seat, &mut self.pacer) {
            pacer.hear(event);
        }
    }

    /// The game has jumped, so what happened lately is no longer true.
    pub fn forget(&mut self) {
        self.effects.fill(Effects::default());
    }

    /// Call this before the game's own `advance`, so that the events it sends are not yet old.
    pub fn advance(&mut self, game: &Game, ms: u64) {
        self.effects.iter_mut().for_each(|effects| effects.advance(game.time_ms(), ms));
    }

    pub fn counters(&self, mode: Mode, game: &Game) -> Counters {
        let mut chosen = self.chosen_counters.clone();
        chosen.retain(|counter| counter.applies(game));
        if chosen.is_empty() { mode.usual_counters(game) } else { chosen }
    }

    /// Where the first seat's well and panels go.
    pub fn layout(&self, seats: &[Shown], (width, height): (i32, i32)) -> Layout {
        match seats {
            [alone] if self.style.fills_width => Layout::fit_upright(alone.game, width, height),
            [alone] => Layout::fit(alone.game, width, height),
            [_, _] => Layout::fit_beside(seats, self.is_gallery, (width, height)),
            _ => Arrangement::of(seats, self.style, self.is_gallery, (width, height)).own,
        }
    }

    /// The box of each seat that is small in a group.
    pub fn boxes(&self, seats: &[Shown], size: (i32, i32)) -> Vec<Option<Rect>> {
        let group =
            (seats.len() > 2).then(|| Arrangement::of(seats, self.style, self.is_gallery, size));
        group.map(|it| it.boxes.to_vec()).unwrap_or_default()
    }

    pub fn draw(&self, mode: Mode, seats: &[Shown], picture: &mut Picture, size: (i32, i32)) {
        let game = seats[0].game;
        let has_others = seats.len() > 1;
        let own = Scene {
            mode,
            game,
            counters: &self.counters(mode, game),
            has_own_counters: self.chosen_counters.iter().any(|counter| counter.applies(game)),
            name: has_others.then(|| name_of(0, &seats[0])),
            is_match: seats[0].attacks,
            is_small: false,
            style: self.style,
            glow: seats[0].team.filter(|_| !game.is_in_danger()).map_or(glow(game), team_ink),
            effects: &self.effects[0],
            pacer: self.pacer.as_ref(),
            layout: self.layout(seats, size),
        };
        picture.hold = None;
        picture.fill(Rect::new(0, 0, size.0, size.1), 0, Ink::Page.into());
        if has_others {
            picture.set_names(seats.iter().map(|seat| seat.name));
        }
        if seats.len() <= 2 || !self.is_gallery {
            own.draw_frame(picture);
            let room = own.draw_panels(picture);
            own.draw_contents(picture);
            if seats.len() == 2 {
                own.draw_opponent(seats, self.effects.get(1), self.is_gallery, size, room, picture);
            }
        }
        if seats.len() > 2 {
            let boxes = Arrangement::of(seats, self.style, self.is_gallery, size).boxes;
            own.draw_group(seats, &boxes, &self.effects, picture);
        }
    }

    /// How long the picture stays as it is; `None` if only input can change it.
    pub fn ms_until_change(&self, mode: Mode, game: &Game, seats: usize) -> Option<u64> {
        let waits = [
            counters::ms_until_tick(mode, &self.counters(mode, game), game),
            game.ms_until_ripe(),
            well::ms_until_dimmer(game).filter(|_| self.style.effects),
            fading::ms_until_dimmer(game),
            self.pacer.as_ref().and_then(|pacer| pacer.ms_until_change(game)),
        ];
        // Small wells have no effects, but for the attacks in a gallery.
        let effects = self.effects.iter().enumerate().map(|(place, effects)| match seats {
            3.. if self.is_gallery => effects.volley.map(|_| 1),
            3.. if place > 0 => None,
            _ => effects.ms_until_change(),
        });
        effects.chain(waits).fold(game.ms_until_change(), sooner)
    }
}

fn name_of(place: usize, seat: &Shown) -> Phrase {
    match seat.skill {
        _ if !seat.name.is_empty() => Figure::Name(place).into(),
        Some(skill) => Word::Bot.with(Figure::Count(skill.into())),
        None if place == 0 => Word::You.into(),
        None => Word::Opponent.into(),
    }
}
