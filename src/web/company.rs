//! The seam at which the bot joins a game, so that a build without it needs no other change.

use crate::engine::Listener;
use crate::replay::Session;
use crate::view::{Layout, Picture, View};

/// Who else takes part in a game. By default, nobody does.
pub trait Company: Clone + Default {
    fn advance(&mut self, session: &mut Session, ms: u64, events: &mut dyn Listener) {
        session.advance(ms, events);
    }

    fn ms_until_due(&self, _: &Session) -> Option<u64> {
        None
    }

    fn layout(&self, session: &Session, width: i32, height: i32) -> Layout {
        Layout::fit(session.game(), width, height)
    }

    fn draw(&self, session: &Session, view: &View, picture: &mut Picture, width: i32, height: i32) {
        view.draw(session.game(), picture, width, height);
    }
}

#[cfg(not(feature = "bot"))]
#[derive(Clone, Default)]
pub struct Alone {}

#[cfg(not(feature = "bot"))]
impl Company for Alone {}

#[cfg(feature = "bot")]
pub type Others = super::bots::WithBots;
#[cfg(not(feature = "bot"))]
pub type Others = Alone;
