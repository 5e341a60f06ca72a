//! A match of seats. It passes garbage between their wells, and does not know who sits in them.
//!
//! This file holds the match and its rounds. `feed` is what moves a well, `trade` runs the wells
//! side by side, `link` follows a well on another machine, and `score` says who has won.

mod feed;
mod history;
mod link;
mod score;
mod terms;
mod text;
mod trade;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use feed::Feed;
pub(crate) use feed::Source;
use link::Link;
pub use score::{Cause, Forfeit, Scoreboard};
pub use terms::Terms;
pub(crate) use trade::FromSeat;
use trade::{Hear, Sitting, advance, ms_until_due};

use crate::catalog::Options;
use crate::catalog::limits::ROUND;
use crate::engine::{Action, Event};
use crate::error::Result;
use crate::replay::{Entry, Session};
use crate::state::State;

const MOST_ROUNDS: usize = ROUND.max as usize + 1;

/// One side of a [`Match`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The side whose clock a replay goes by.
    #[default]
    First,
    /// Its opponent.
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat across from this one.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// One well, or two that are played side by side.
#[derive(Clone, Debug)]
struct Round {
    wells: Vec<Session>,
    /// How far the first well's clock is ahead of the second's, which may have joined at any time.
    lead_ms: i64,
}

impl From<Vec<Session>> for Round {
    fn from(wells: Vec<Session>) -> Self {
        Self { wells, lead_ms: 0 }
    }
}

/// Two wells that get the same pieces and trade garbage, over one or more rounds.
///
/// Each seat is moved by [`step`](Self::step) until it is given another [`Feed`].
///
/// ```
/// use fourfall::{Feed, Match, Mode, Options, Seat};
///
/// let mut contest = Match::new(Options { mode: Mode::Versus, ..Options::default() }, 2)?;
/// contest.feed(Seat::Second, Feed::bot(3)?);
/// // Nobody presses the first seat's keys.
/// contest.advance(600_000);
/// while contest.next_round() {
///     contest.advance(600_000);
/// }
/// assert_eq!((contest.wins(), contest.winner()), ([0, 2], Some(Seat::Second)));
///
/// let mut again = Match::from_replay(&contest.replay())?;
/// again.seek(0, 5_000);
/// assert_eq!(again.state(Seat::Second).time_ms, 5_000);
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    terms: Terms,
    rounds: Vec<Round>,
    /// The round that is being played or watched.
    current: usize,
    feeds: [Feed; 2],
    link: Option<Link>,
    forfeit: Option<Forfeit>,
}

impl Match {
    /// A match that goes to the first seat to win `first_to` rounds.
    ///
    /// # Errors
    /// If an option is out of range, or `first_to` is not from 1 to 50.
    pub fn new(options: Options, first_to: u32) -> Result<Self> {
        let well = Session::new(options, &mut ())?;
        let mut contest = Self::of(vec![vec![well.clone(), well].into()]);
        contest.set_terms(Terms { first_to, ..Terms::default() })?;
        Ok(contest)
    }

    /// Sets its length, its handicap and its names.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_terms(&mut self, terms: Terms) -> Result<()> {
        terms.check().map(|()| self.terms = terms)
    }

    /// A game played alone is a match whose second seat is empty.
    pub(crate) fn alone(well: Session) -> Self {
        Self::of(vec![vec![well].into()])
    }

    fn of(rounds: Vec<Round>) -> Self {
        let (terms, feeds, link, forfeit) = Default::default();
        Self { terms, current: rounds.len() - 1, rounds, feeds, link, forfeit }
    }

    /// From now on, `feed` moves this seat.
    pub fn feed(&mut self, seat: Seat, feed: Feed) {
        self.feeds[seat as usize] = feed;
    }

    /// Puts the recording of a game in a seat, from its start. It attacks as it did, and takes no
    /// garbage but what it took when it was played.
    ///
    /// # Errors
    /// If the replay cannot be opened.
    pub fn feed_recording(&mut self, seat: Seat, replay: &str) -> Result<()> {
        let mut well = Session::from_text(replay)?;
        well.rewind();
        self.sit(seat, well, Feed::recording());
        Ok(())
    }

    /// Applies one action to a seat's well, and returns what happened in both.
    pub fn step(&mut self, seat: Seat, action: Action) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        self.press(seat, action, &mut |seat, event| events.push((seat, event)));
        events
    }

    /// Lets time pass in both wells, and returns what happened. It stops at the end of the round.
    pub fn advance(&mut self, ms: u64) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        self.run(ms, &mut |seat, event| events.push((seat, event)));
        events
    }

    /// How long until a well or a feed does something; `None` if only `step` can change anything.
    pub fn ms_until_change(&self) -> Option<u64> {
        let sources = self.feeds.iter().map(|feed| &*feed.0);
        ms_until_due(self.wells().iter().zip(sources)).filter(|_| self.forfeit.is_none())
    }

    /// What a seat sees, with the other's state as its `opponent`.
    pub fn state(&self, seat: Seat) -> State {
        let own = self.well(seat).unwrap_or(self.first());
        let opponent = self.well(seat.other()).map(|well| Box::new(State::of(well)));
        State { opponent, ..State::of(own) }
    }

    /// The round that is being played or watched, counted from 0.
    pub fn round(&self) -> usize {
        self.current
    }

    /// Begins the next round, on new pieces. False while a round goes on, once the match is won, and
    /// if a seat holds a recording, which has no more to play.
    pub fn next_round(&mut self) -> bool {
        let goes_on = self.is_round_over()
            && !self.is_over()
            && self.wells().len() == Seat::BOTH.len()
            && (self.link.is_some() || self.feeds.iter().all(|feed| feed.0.is_live()));
        if goes_on {
            let wells: Vec<_> = self.wells().iter().map(Session::on_next_seed).collect();
            self.rounds.truncate(self.current + 1);
            self.rounds.push(wells.into());
            self.current += 1;
            self.link = self.link.as_ref().map(|_| Link::default());
            self.restart_feeds();
        }
        goes_on
    }

    pub(crate) fn first(&self) -> &Session {
        &self.wells()[0]
    }

    pub(crate) fn well(&self, seat: Seat) -> Option<&Session> {
        self.wells().get(seat as usize)
    }

    /// Gives a seat a well of its own, in place of any that it had.
    pub(crate) fn sit(&mut self, seat: Seat, well: Session, feed: Feed) {
        let wells = &mut self.rounds[self.current].wells;
        match wells.get_mut(seat as usize) {
            Some(place) => *place = well,
            None => wells.push(well),
        }
        self.feed(seat, feed);
        self.play_on(|_| ());
    }

    pub(crate) fn press(&mut self, seat: Seat, action: Action, hear: Hear) {
        // An action has no value that could be out of range.
        let _ = self.apply(seat, &Entry::Step(action), hear);
    }

    pub(crate) fn apply(&mut self, seat: Seat, entry: &Entry, hear: Hear) -> Result<()> {
        match self.forfeit {
            Some(_) => Ok(()),
            None => self.play_on(|seats| trade::apply(seats, seat, entry, hear)),
        }
    }

    pub(crate) fn run(&mut self, ms: u64, hear: Hear) {
        self.keep_watch(ms, hear);
        if self.forfeit.is_none() {
            self.play_on(|seats| advance(seats, ms, hear));
        }
    }

    fn wells(&self) -> &[Session] {
        &self.rounds[self.current].wells
    }

    /// Play goes on from here, so any later rounds are dropped.
    fn play_on<T>(&mut self, play: impl FnOnce(&mut [Sitting]) -> T) -> T {
        self.rounds.truncate(self.current + 1);
        let round = &mut self.rounds[self.current];
        // A clock that has stopped says nothing of how the two stood while it ran.
        if let [first, second] = &round.wells[..]
            && second.game().outcome().is_none()
            && (self.feeds[1].0.is_live() || second.ms_until_entry().is_some())
        {
            round.lead_ms = first.game().time_ms() as i64 - second.game().time_ms() as i64;
        }
        let shares = [self.terms.attack, self.terms.opponent_attack];
        let seats = round.wells.iter_mut().zip(&mut self.feeds).zip(shares);
        let seats =
            seats.map(|((well, feed), share)| Sitting { well, source: &mut *feed.0, share });
        play(&mut seats.collect::<arrayvec::ArrayVec<_, 2>>())
    }

    fn restart_feeds(&mut self) {
        self.feeds.iter_mut().for_each(|feed| feed.0.restart());
    }
}
