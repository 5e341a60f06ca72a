//! The methods of [`Tetris`] for a match: its terms and rounds, and a person in the other seat.

use super::Tetris;
use crate::catalog::Options;
use crate::engine::{Action, Event, Handling};
use crate::error::Result;
use crate::replay::Session;
use crate::versus::{Cause, Feed, Scoreboard, Seat, Terms};

impl Tetris {
    /// Seats a second player at this device, on the same pieces. A second well that is there
    /// already, as in a replay, goes on.
    ///
    /// ```
    /// use fourfall::{Action, Seat, Terms, Tetris};
    ///
    /// let mut tetris = Tetris::default();
    /// tetris.seat_player();
    /// tetris.set_terms(Terms { first_to: 2, ..Terms::default() })?;
    /// loop {
    ///     (0..30).for_each(|_| tetris.step_opponent(Action::HardDrop));
    ///     if !tetris.next_round() {
    ///         break;
    ///     }
    /// }
    /// let board = tetris.scoreboard().unwrap();
    /// assert_eq!((board.wins, board.winner), ([2, 0], Some(Seat::First)));
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn seat_player(&mut self) {
        let well = self.seats.well(Seat::Second).cloned();
        self.seats.sit(
            Seat::Second,
            well.unwrap_or_else(|| self.session().twin()),
            Feed::default(),
        );
        self.audience.view.is_shared = true;
    }

    /// As [`step`](Self::step), for the second player at this device.
    pub fn step_opponent(&mut self, action: Action) {
        self.press(Seat::Second, action);
    }

    /// Replaces the second player's handling.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_opponent_handling(&mut self, handling: Handling) -> Result<()> {
        self.set_handling_of(Seat::Second, handling)
    }

    /// As [`take_events`](Self::take_events), for the other well.
    pub fn take_opponent_events(&mut self) -> Vec<Event> {
        self.audience.take(Seat::Second)
    }

    /// Seats a player on another machine. See [`Match::link`](crate::Match::link).
    ///
    /// # Errors
    /// If an option is out of range.
    pub fn link(&mut self, options: Options) -> Result<()> {
        self.seats.link(options)
    }

    /// The next message for the other machine.
    pub fn tell(&mut self) -> Vec<u8> {
        self.seats.tell()
    }

    /// Takes in a message from the other machine. A bad one forfeits the match.
    pub fn hear(&mut self, message: &[u8]) {
        self.seats.receive(message, &mut self.audience.of_match());
    }

    /// Ends the match against a seat, unless it is over already.
    pub fn forfeit(&mut self, by: Seat, cause: Cause) {
        self.seats.end_early(by, cause, &mut self.audience.of_match());
    }

    /// Sets the length of the match, its handicap and its names.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_terms(&mut self, terms: Terms) -> Result<()> {
        self.seats.set_terms(terms)
    }

    /// How the match stands, if there is an opponent.
    pub fn scoreboard(&self) -> Option<Scoreboard> {
        self.seats.well(Seat::Second).map(|_| self.seats.scoreboard())
    }

    /// Begins the next round, on new pieces. False while a round goes on, and after the last.
    pub fn next_round(&mut self) -> bool {
        let goes_on = self.seats.next_round();
        if goes_on {
            self.audience.forget();
            self.countdown = None;
        }
        goes_on
    }

    /// Moves to the end of a round, counted from 0. [`seek`](Self::seek) then moves within it.
    pub fn seek_round(&mut self, round: u32) {
        self.seats.seek(round as usize, u64::MAX);
        self.audience.forget();
    }

    /// Shows the recording of a game beside this one, on the same clock. No garbage passes, and the
    /// replay stays that of a game played alone.
    ///
    /// # Errors
    /// If the replay cannot be opened.
    pub fn chase(&mut self, replay: &str) -> Result<()> {
        self.rival = Some(Box::new(Session::from_text(replay)?));
        self.audience.view.is_chase = true;
        self.move_rival(false);
        Ok(())
    }

    /// How far this game is ahead of the one that it chases: in rows where the quicker wins, and
    /// otherwise in points.
    pub fn lead(&self) -> Option<i64> {
        let row = self.session().mode().row();
        Some(row.progress(self.game()) - row.progress(self.rival.as_ref()?.game()))
    }
}
