//! The methods of [`Tetris`] for a match: its seats, its rounds and its flow.

use super::Tetris;
use crate::engine::{Action, Event, Handling, Status};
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

    /// Fixes the first seat's attacks on a rival. See [`Match::aim`](crate::Match::aim).
    pub fn aim(&mut self, target: Option<Seat>) {
        self.seats.aim(Seat::First, target);
    }

    /// Fixes them on the rival after the chosen one. After the last, they go to each in turn again.
    pub fn aim_at_next(&mut self) {
        let chosen = self.seats.chosen_target_of(Seat::First).map_or(0, |seat| seat as usize);
        let later =
            self.seats.rivals_of(Seat::First).into_iter().filter(|&it| it as usize > chosen);
        self.aim(later.min_by_key(|&seat| seat as usize));
    }

    /// The rival that the first seat has fixed its attacks on.
    pub fn chosen_target(&self) -> Option<Seat> {
        self.seats.chosen_target_of(Seat::First)
    }

    /// If only bots stand in a group, puts the one with the highest stack out of the round.
    pub fn cull_bot(&mut self) {
        if let Some(bot) = self.seats.weakest_bot() {
            self.seats.knock_out(bot, &mut self.audience.listen());
        }
    }

    /// How each seat's well stands in this round.
    pub fn statuses(&self) -> Vec<Status> {
        self.seats.wells().iter().map(|well| well.game().status()).collect()
    }

    /// Takes a seat out of the match. See [`Match::forfeit`](crate::Match::forfeit).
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

    /// Sees a replay through the eyes of another seat, which becomes the first. The others keep
    /// their order round the table. A seat that nobody plays changes nothing.
    pub fn take_seat(&mut self, seat: Seat) {
        self.seats.turn_to(seat);
        self.audience.forget();
    }

    /// How far this game is ahead of its ghost: in rows where the quicker wins, and otherwise in
    /// points.
    pub fn lead(&self) -> Option<i64> {
        self.seats.lead()
    }
}
