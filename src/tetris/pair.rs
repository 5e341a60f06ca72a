//! The short forms of [`Tetris`] for a match of two, which name the second seat the opponent.

use super::Tetris;
use crate::catalog::{Player, Setup};
use crate::engine::{Action, Event, Handling};
use crate::error::Result;
use crate::replay::Session;
use crate::versus::{Feed, Scoreboard, Seat, Terms};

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
        let well = self.seats.well(Seat::Second).cloned().unwrap_or_else(|| self.session().twin());
        let player = self.seats.opponent_as(Player::default());
        self.seats.sit(Seat::Second, player, well, Feed::default());
    }

    /// Seats the bot as the opponent. It plays the same pieces, or goes on from `replay`.
    ///
    /// # Errors
    /// If `skill` is not from 1 to 5, or the replay cannot be opened.
    ///
    /// ```
    /// let mut tetris = fourfall::Tetris::default();
    /// tetris.challenge(5, None)?;
    /// tetris.advance(3000);
    /// assert!(tetris.state().opponent.unwrap().pieces > 5);
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn challenge(&mut self, skill: u32, replay: Option<&str>) -> Result<()> {
        let well = match replay {
            Some(text) => Session::from_text(text)?,
            None => self.session().twin(),
        };
        let bot = Player { ms_per_piece: self.hands.ms_per_piece, ..Player::bot(skill) };
        let feed = Feed::at(0, std::slice::from_ref(&bot))?;
        self.seats.sit(Seat::Second, self.seats.opponent_as(bot), well, feed);
        Ok(())
    }

    /// As [`step`](Self::step), for the second player at this device.
    pub fn step_opponent(&mut self, action: Action) {
        self.step_seat(Seat::Second, action);
    }

    /// Replaces the second player's handling.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_opponent_handling(&mut self, handling: Handling) -> Result<()> {
        self.set_seat_handling(Seat::Second, handling)
    }

    /// As [`take_events`](Self::take_events), for the other well.
    pub fn take_opponent_events(&mut self) -> Vec<Event> {
        self.audience.take(Seat::Second)
    }

    /// Seats a player on another machine. See [`Match::link`](crate::Match::link).
    ///
    /// # Errors
    /// If an option is out of range.
    pub fn link(&mut self, setup: impl Into<Setup>) -> Result<()> {
        self.seats.link(setup)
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

    /// The opponent's own well so far, if there is an opponent.
    pub fn opponent_replay(&self) -> Option<String> {
        self.seats.well(Seat::Second).map(Session::text)
    }

    /// Shows the recording of a game beside this one, on the same clock. No garbage passes, and the
    /// replay stays that of a game played alone.
    ///
    /// # Errors
    /// If the replay cannot be opened.
    pub fn chase(&mut self, replay: &str) -> Result<()> {
        self.seats.chase(replay)
    }
}
