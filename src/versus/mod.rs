//! A match of seats. It passes garbage between their wells, and does not know who sits in them.
//!
//! This file holds the match and its rounds. `feed` is what moves a well, and `trade` runs the
//! wells side by side.

#![deny(missing_docs)]

mod feed;
mod history;
mod trade;

pub use feed::Feed;
pub(crate) use feed::{Keys, Source};
use trade::{Hear, ms_until_due};
pub(crate) use trade::{Sitting, advance, hand_over};

use crate::catalog::Options;
use crate::catalog::limits::FIRST_TO;
use crate::engine::{Action, Event, Outcome};
use crate::error::Result;
#[doc(hidden)]
pub use crate::released::{Bots, Opponent};
use crate::replay::{Entry, MOST_ROUNDS, Round, Session};
use crate::state::State;

/// One side of a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The side whose clock a replay goes by.
    First,
    /// Its opponent.
    Second,
}

impl Seat {
    const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat across from this one.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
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
    first_to: u32,
    rounds: Vec<Round>,
    /// The round that is being played or watched.
    current: usize,
    feeds: [Feed; 2],
}

impl Match {
    /// A match that goes to the first seat to win `first_to` rounds.
    ///
    /// # Errors
    /// If an option is out of range, or `first_to` is not from 1 to 50.
    pub fn new(options: Options, first_to: u32) -> Result<Self> {
        let well = Session::new(options, &mut ())?;
        Ok(Self::of(FIRST_TO.check(first_to)?, vec![vec![well.clone(), well].into()]))
    }

    /// A game played alone is a match whose second seat is empty.
    pub(crate) fn alone(well: Session) -> Self {
        Self::of(1, vec![vec![well].into()])
    }

    fn of(first_to: u32, rounds: Vec<Round>) -> Self {
        Self { first_to, current: rounds.len() - 1, rounds, feeds: Default::default() }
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
        ms_until_due(self.wells().iter().zip(sources))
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

    /// The rounds that each seat has won so far. If both top out at once, neither wins.
    pub fn wins(&self) -> [u32; 2] {
        let winners = self.rounds[..=self.current].iter().filter_map(|it| winner_of(&it.wells));
        Seat::BOTH.map(|seat| winners.clone().filter(|winner| *winner == seat).count() as u32)
    }

    /// The seat that has won the match, if either has.
    pub fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins()[seat as usize] >= self.first_to)
    }

    /// Begins the next round, on new pieces. False while a round goes on, once the match is won, and
    /// if a seat holds a recording, which has no more to play.
    pub fn next_round(&mut self) -> bool {
        let goes_on = trade::is_over(self.wells().iter())
            && self.winner().is_none()
            && self.current + 1 < MOST_ROUNDS
            && self.feeds.iter().all(|feed| feed.0.is_live());
        if goes_on {
            let wells: Vec<_> = self.wells().iter().map(Session::on_next_seed).collect();
            self.rounds.truncate(self.current + 1);
            self.rounds.push(wells.into());
            self.current += 1;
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
        self.play_on(|seats| trade::apply(seats, seat, entry, hear))
    }

    pub(crate) fn run(&mut self, ms: u64, hear: Hear) {
        self.play_on(|seats| advance(seats, ms, hear));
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
        let seats = round.wells.iter_mut().zip(&mut self.feeds);
        let seats = seats.map(|(well, feed)| Sitting { well, source: &mut *feed.0 });
        play(&mut seats.collect::<arrayvec::ArrayVec<_, 2>>())
    }

    fn restart_feeds(&mut self) {
        self.feeds.iter_mut().for_each(|feed| feed.0.restart());
    }
}

/// Where both reach a goal, the quicker wins.
fn winner_of(wells: &[Session]) -> Option<Seat> {
    let merit = |well: &Session| match well.game().outcome() {
        Some(Outcome::Lost(_)) => 0,
        None => 1,
        Some(Outcome::Won) => u64::MAX - well.game().time_ms(),
    };
    let [first, second] = wells else { return None };
    let leader = if merit(first) > merit(second) { Seat::First } else { Seat::Second };
    (trade::is_over(wells.iter()) && merit(first) != merit(second)).then_some(leader)
}
