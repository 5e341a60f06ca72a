//! The methods of [`Tetris`] for a match: its seats, its rounds and its flow.

use super::Tetris;
use crate::engine::{Action, Event, Handling};
use crate::error::Result;
use crate::replay::Entry;
use crate::state::State;
use crate::versus::{Cause, Flow, Seat};

impl Tetris {
    /// As [`step`](Self::step), for any seat that is played at this device.
    pub fn step_seat(&mut self, seat: Seat, action: Action) {
        self.seats.press(seat, action, &mut self.audience.listen());
    }

    /// As [`set_handling`](Self::set_handling), for any seat that is played at this device.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_seat_handling(&mut self, seat: Seat, handling: Handling) -> Result<()> {
        let hear = &mut self.audience.listen();
        Entry::for_handling(handling).iter().try_for_each(|it| self.seats.apply(seat, it, hear))
    }

    /// As [`take_events`](Self::take_events), for any seat.
    pub fn take_seat_events(&mut self, seat: Seat) -> Vec<Event> {
        self.audience.take(seat)
    }

    /// As [`state`](Self::state), for any seat that is taken.
    pub fn seat_state(&self, seat: Seat) -> Option<State> {
        self.seats.seats().nth(seat as usize).map(|_| self.seats.state(seat))
    }

    /// What happened to the match since the last call: its beats, and the ends of its rounds.
    pub fn take_flow(&mut self) -> Vec<Flow> {
        self.seats.take_flow()
    }

    /// The next message for the other machine.
    pub fn tell(&mut self) -> Vec<u8> {
        self.seats.tell()
    }

    /// Takes in a message from the other machine. A bad one forfeits the match.
    pub fn hear(&mut self, message: &[u8]) {
        self.seats.receive(message, &mut self.audience.listen());
    }

    /// Ends the match against a seat, unless it is over already.
    pub fn forfeit(&mut self, by: Seat, cause: Cause) {
        self.seats.end_early(by, cause, &mut self.audience.listen());
    }

    /// Begins the next round, on new pieces. False while a round goes on, and after the last.
    pub fn next_round(&mut self) -> bool {
        let goes_on = self.seats.next_round();
        if goes_on {
            self.audience.forget();
        }
        goes_on
    }

    /// Moves to the end of a round, counted from 0. [`seek`](Self::seek) then moves within it.
    pub fn seek_round(&mut self, round: u32) {
        self.seats.seek(round as usize, u64::MAX);
        self.audience.forget();
    }

    /// How far this game is ahead of its ghost: in rows where the quicker wins, and otherwise in
    /// points.
    pub fn lead(&self) -> Option<i64> {
        self.seats.lead()
    }
}
