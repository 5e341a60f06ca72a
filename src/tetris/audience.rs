//! Those who follow a game's events: its picture, and the caller of `take_events`.

use crate::engine::Event;
use crate::versus::{MOST_SEATS, Seat};
use crate::view::View;

/// Older events are dropped, so memory stays bounded if nobody takes them.
const KEPT_EVENTS: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Audience {
    pub view: View,
    untaken: [Vec<Event>; MOST_SEATS],
}

impl Audience {
    pub fn listen(&mut self) -> impl FnMut(Seat, Event) {
        |seat, event| {
            self.view.hear(seat as usize, event);
            let untaken = &mut self.untaken[seat as usize];
            if untaken.len() == KEPT_EVENTS {
                untaken.remove(0);
            }
            untaken.push(event);
        }
    }

    pub fn take(&mut self, seat: Seat) -> Vec<Event> {
        std::mem::take(&mut self.untaken[seat as usize])
    }

    /// The game has jumped, so what happened lately is no longer true.
    pub fn forget(&mut self) {
        self.view.forget();
        self.untaken.iter_mut().for_each(Vec::clear);
    }
}
