//! Those who follow a game's events: its picture, and the caller of `take_events`.

use crate::engine::Event;
use crate::versus::Seat;
use crate::view::View;

/// Older events are dropped, so memory stays bounded if nobody takes them.
const KEPT_EVENTS: usize = 256;

#[derive(Clone, Debug)]
pub struct Audience {
    pub view: View,
    /// Those of each seat, up to the last that has been heard.
    untaken: Vec<Vec<Event>>,
}

impl Default for Audience {
    /// A program may make a game for each node of a search, so a new one has room only for its spawn.
    fn default() -> Self {
        Self { view: View::default(), untaken: vec![Vec::with_capacity(1)] }
    }
}

impl Audience {
    pub fn listen(&mut self) -> impl FnMut(Seat, Event) {
        |seat, event| {
            self.view.hear(seat as usize, event);
            if seat as usize >= self.untaken.len() {
                self.untaken.resize(seat as usize + 1, Vec::new());
            }
            let untaken = &mut self.untaken[seat as usize];
            if untaken.len() == KEPT_EVENTS {
                untaken.remove(0);
            }
            untaken.push(event);
        }
    }

    pub fn take(&mut self, seat: Seat) -> Vec<Event> {
        self.untaken.get_mut(seat as usize).map(std::mem::take).unwrap_or_default()
    }

    /// The game has jumped, so what happened lately is no longer true.
    pub fn forget(&mut self) {
        self.view.forget();
        self.untaken.clear();
    }
}
