//! What moves a seat's well as time passes.

use std::fmt;

use dyn_clone::DynClone;

use crate::catalog::{Player, PlayerKind};
use crate::engine::Listener;
use crate::error::Result;
use crate::replay::{Session, Target};

/// What moves a seat of a [`Match`](super::Match). The default is the keys that `step` passes on.
#[derive(Clone)]
pub struct Feed(pub(crate) Box<dyn Source>);

impl fmt::Debug for Feed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Feed").finish_non_exhaustive()
    }
}

/// How fast a bot plays, apart from how well. What is left out follows from its skill.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hands {
    pub ms_per_piece: Option<u32>,
    pub micros_per_tap: Option<u32>,
    /// The rank of the bot's first move. Without it, the bots of a group would all play the same game.
    pub quirk: usize,
}

pub(crate) trait Source: DynClone + Send + Sync {
    /// How long until it, or the well by itself, does something.
    fn ms_until_due(&self, well: &Session) -> Option<u64> {
        well.game().ms_until_change()
    }

    /// Lets `ms` pass, which is never more than `ms_until_due`, and does what is due then.
    fn run(&mut self, well: &mut Session, ms: u64, events: &mut dyn Listener) {
        well.advance(ms, events);
    }

    /// Whether its tape is being written here. A tape from elsewhere has its garbage on it already.
    fn is_live(&self) -> bool {
        true
    }

    /// Its tape has been written already, so it has no more rounds to play.
    fn is_recording(&self) -> bool {
        false
    }

    /// The well has jumped, so any plan for it is stale.
    fn restart(&mut self) {}

    /// Only a bot has them.
    fn hands(&mut self) -> Option<&mut Hands> {
        None
    }
}

dyn_clone::clone_trait_object!(Source);

#[derive(Clone, Debug)]
struct Keys;

impl Source for Keys {}

/// Plays the rest of the well's own tape. At its end, the well stands still.
#[derive(Clone, Debug)]
struct Recording;

impl Source for Recording {
    fn ms_until_due(&self, well: &Session) -> Option<u64> {
        well.ms_until_played()
    }

    fn run(&mut self, well: &mut Session, ms: u64, events: &mut dyn Listener) {
        well.seek(Target::Time(well.game().time_ms() + ms), events);
    }

    fn is_live(&self) -> bool {
        false
    }

    fn is_recording(&self) -> bool {
        true
    }
}

/// Its well moves only when a message comes.
#[derive(Clone, Debug)]
struct Remote;

impl Source for Remote {
    fn ms_until_due(&self, _: &Session) -> Option<u64> {
        None
    }

    fn run(&mut self, _: &mut Session, _: u64, _: &mut dyn Listener) {}

    fn is_live(&self) -> bool {
        false
    }
}

impl Feed {
    /// For the player at `place` of `seats`.
    pub(crate) fn at(place: usize, seats: &[Player]) -> Result<Self> {
        let player = &seats[place];
        let quirk = if seats.len() > 2 { place } else { 0 };
        match player.bot_skill() {
            Some(skill) => Self::bot_with(
                skill,
                Hands { ms_per_piece: player.ms_per_piece, micros_per_tap: None, quirk },
            ),
            None if player.kind == PlayerKind::Remote => Ok(Self::remote()),
            None => Ok(Self::default()),
        }
    }

    pub(super) fn hands(&mut self) -> Option<&mut Hands> {
        self.0.hands()
    }

    pub(super) fn remote() -> Self {
        Self(Box::new(Remote))
    }

    pub(super) fn recording() -> Self {
        Self(Box::new(Recording))
    }
}

impl Default for Feed {
    fn default() -> Self {
        Self(Box::new(Keys))
    }
}
