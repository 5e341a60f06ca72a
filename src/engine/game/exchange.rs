//! Attacks that go out, and garbage that comes in.

use super::{Game, Loss, Phase, Ruling};
use crate::engine::attack::Attack;
use crate::engine::event::{Event, Listener};
use crate::engine::garbage::GarbageFeed;
use crate::engine::scoring::Clear;

impl Game {
    pub fn incoming_garbage(&self) -> u32 {
        self.garbage.incoming()
    }

    /// The rows that would rise if the piece locked now and cleared nothing.
    pub fn ripe_garbage(&self) -> u32 {
        self.garbage.due(self.time_ms)
    }

    pub fn ms_until_ripe(&self) -> Option<u64> {
        self.garbage.ms_until_ripe(self.time_ms).filter(|_| self.outcome().is_none())
    }

    /// Queues rows, which rise after a lock that clears nothing. False if refused.
    pub fn receive_garbage(&mut self, rows: u32, events: &mut dyn Listener) -> bool {
        let is_taken = rows > 0 && self.outcome().is_none();
        if is_taken {
            self.garbage.receive(rows, self.time_ms);
            events.hear(Event::GarbageComing { rows });
        }
        is_taken
    }

    /// The rows whose clearing adds to an attack, as one bit a row. Only league rules have any.
    pub fn bonus_rows(&self) -> u64 {
        if self.rules.attack == Attack::League { self.board.grey_rows() } else { 0 }
    }

    /// Returns what is left of a clear's attacks once they have cancelled incoming rows.
    pub(super) fn attack_with(&mut self, clear: &Clear) -> u32 {
        let mut volley = self.rules.attack.volley(clear, self.time_ms);
        self.tally.attack += volley.iter().sum::<u32>();
        let is_opening = self.rules.attack.is_opening(self.tally.pieces - 1);
        for rows in &mut volley {
            let doubles = is_opening && self.garbage.incoming() >= self.tally.first_sent;
            let extra = if doubles { *rows } else { 0 };
            *rows = self.garbage.cancel(*rows);
            self.garbage.cancel(extra);
        }
        self.tally.first_sent += volley.into_iter().find(|&rows| rows > 0).unwrap_or(0);
        let sent = volley.iter().sum();
        self.tally.volley = volley;
        self.tally.sent += sent;
        sent
    }

    /// False if the stack hit the ceiling.
    pub(super) fn raise_garbage(
        &mut self,
        ruling: Option<&Ruling>,
        events: &mut dyn Listener,
    ) -> bool {
        if let Some(ruling) = ruling {
            return self.raise_as_ruled(ruling, events);
        }
        let rows = self.ripe_garbage();
        if rows > 0 {
            events.hear(Event::GarbageRisen { rows });
        }
        self.garbage.land(rows, &mut self.board)
    }

    pub(super) fn feed(&mut self, feed: GarbageFeed, events: &mut dyn Listener) {
        if !feed.at_once {
            self.receive_garbage(feed.rows, events);
        } else if self.outcome().is_none() {
            let was_in_danger = self.is_in_danger();
            events.hear(Event::GarbageRisen { rows: feed.rows });
            if !self.garbage.raise(feed.rows, false, &mut self.board) || !self.lift_piece() {
                self.top_out(Loss::Garbage, events);
            }
            self.report_danger(was_in_danger, events);
        }
    }

    /// Moves the piece up until it fits on a stack that has risen. False if it has no room.
    fn lift_piece(&mut self) -> bool {
        let Phase::Falling(falling) = &mut self.phase else { return true };
        let mut places = (0..self.board.ceiling()).map(|rows| falling.piece.moved(0, rows));
        let Some(piece) = places.find(|piece| self.board.fits(piece)) else { return false };
        let spin = falling.spin;
        falling.move_to(piece, self.board.drop_distance(&piece));
        falling.spin = spin;
        true
    }
}
