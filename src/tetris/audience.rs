//! Those who follow a game's events: its picture, and the caller of `take_events`.

use crate::engine::{Event, Listener};
use crate::versus::Seat;
use crate::view::View;

/// Older events are dropped, so memory stays bounded if nobody takes them.
const KEPT_EVENTS: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Audience {
    pub view: View,
    untaken: Vec<Event>,
}

impl Audience {
    pub fn of_match(&mut self) -> impl FnMut(Seat, Event) {
        |seat, event| match seat {
            Seat::First => self.hear(event),
            Seat::Second => self.view.hear_opponent(event),
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.untaken)
    }

    /// The game has jumped, so what happened lately is no longer true.
    pub fn forget(&mut self) {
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
