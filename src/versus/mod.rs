//! A match of one to eight seats. A game played alone is a match with one.
//!
//! This file holds the match and plays it. `seating` fills its seats from a setup, `feed` is what
//! moves a well, `trade` runs the wells side by side, and `contenders` says who stands against whom.
//! `link` follows a well on another machine, and `follow` those of a room. `flow` reports beats and
//! rounds, `score` says who has won, and `summary` sums it all up.

mod contenders;
mod countdown;
mod feed;
mod flow;
mod follow;
mod ghost;
mod history;
mod link;
mod pair;
mod score;
mod seat;
mod seating;
mod summary;
mod text;
mod trade;

use arrayvec::ArrayVec;

use contenders::Contenders;
pub(crate) use contenders::Side;
use countdown::Countdown;
pub use feed::Feed;
pub(crate) use feed::{Hands, Source};
pub use flow::Flow;
use flow::Phase;
use ghost::Ghost;
use link::Link;
pub(crate) use link::{MOST_AHEAD_MS, SILENCE_MS};
pub use pair::{Scoreboard, Terms};
pub(crate) use score::CULL_MS;
pub use score::{Cause, Forfeit};
pub(crate) use seat::MOST_SEATS;
pub use seat::Seat;
pub use summary::{RoundSummary, SeatSummary, Summary, Totals};
pub(crate) use trade::Hear;
use trade::{Sitting, advance};

use crate::catalog::limits::ROUND;
use crate::catalog::{Player, Setup};
use crate::engine::{Action, Event, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};
use crate::state::State;

const MOST_ROUNDS: usize = ROUND.max as usize + 1;

/// The wells that are played side by side, one for each seat.
#[derive(Clone, Debug)]
struct Round {
    wells: Vec<Session>,
    /// How far the first well's clock is ahead of each well's, which may have joined at any time.
    leads_ms: [i64; MOST_SEATS],
}

impl From<Vec<Session>> for Round {
    fn from(wells: Vec<Session>) -> Self {
        Self { wells, leads_ms: [0; MOST_SEATS] }
    }
}

/// Up to eight wells that get the same pieces and trade garbage, over one or more rounds.
///
/// A [`Setup`] says who sits in each seat. A person's seat is moved by [`step`](Self::step) until
/// it is given another [`Feed`].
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
    /// What was asked for. Its seats are those who play, and are at least as many as the wells.
    setup: Setup,
    rounds: Vec<Round>,
    /// The round that is being played or watched.
    current: usize,
    feeds: [Feed; MOST_SEATS],
    /// They have the seats after the last well.
    ghosts: Vec<Ghost>,
    link: Link,
    forfeit: Option<Forfeit>,
    /// Why each seat left a match that went on without it.
    departures: [Option<Cause>; MOST_SEATS],
    countdown: Option<Box<Countdown>>,
    /// The phase that was last reported, and the reports that have not been taken.
    phase: Phase,
    flow: Vec<Flow>,
}

impl Match {
    /// Applies one action to a seat's well, and returns what happened in all of them.
    pub fn step(&mut self, seat: Seat, action: Action) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        self.press(seat, action, &mut |seat, event| events.push((seat, event)));
        events
    }

    /// Lets time pass in every well, and returns what happened. It stops at the end of the round.
    pub fn advance(&mut self, ms: u64) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        self.run(ms, &mut |seat, event| events.push((seat, event)));
        events
    }

    /// How long until a well or a feed does something; `None` if only `step` can change anything.
    pub fn ms_until_change(&self) -> Option<u64> {
        let waits =
            self.wells().iter().zip(&self.feeds).map(|(well, feed)| feed.0.ms_until_due(well));
        let wells = waits.fold(None, sooner).filter(|_| !self.contenders().is_over());
        let ghosts = self.ghosts.iter().map(|ghost| ghost.well.ms_until_played());
        ghosts.fold(wells, sooner).filter(|_| !self.is_round_over())
    }

    /// What a seat sees, with the next seat's state as its `opponent`.
    pub fn state(&self, seat: Seat) -> State {
        let wells: Vec<_> = self.seats().map(|(_, well)| well).collect();
        let place = if (seat as usize) < wells.len() { seat as usize } else { 0 };
        let next = (wells.len() > 1).then(|| wells[(place + 1) % wells.len()]);
        State { opponent: next.map(|well| Box::new(State::of(well))), ..State::of(wells[place]) }
    }

    /// The round that is being played or watched, counted from 0.
    pub fn round(&self) -> usize {
        self.current
    }

    /// Who sits in each seat, ghosts too, and their well in this round.
    pub(crate) fn seats(&self) -> impl Iterator<Item = (&Player, &Session)> {
        let ghosts = self.ghosts.iter().map(|ghost| (&ghost.player, &ghost.well));
        self.setup.seats.iter().zip(self.wells()).chain(ghosts)
    }

    pub(crate) fn first(&self) -> &Session {
        &self.wells()[0]
    }

    /// A ghost has none.
    pub(crate) fn well(&self, seat: Seat) -> Option<&Session> {
        self.wells().get(seat as usize)
    }

    /// The seat that a seat's attacks go to now.
    pub fn target_of(&self, seat: Seat) -> Option<Seat> {
        self.rivals_of(seat).first().copied()
    }

    /// Fixes a seat's attacks on a rival, until that one is out. With none, or with a seat that is
    /// no rival, they go to each rival in turn, as they do at the start of a round.
    pub fn aim(&mut self, seat: Seat, target: Option<Seat>) {
        let rivals = self.rivals_of(seat);
        let chosen = target.filter(|target| rivals.contains(target));
        if let Some(target) = chosen.or(rivals.first().copied()) {
            let sight = self.contenders().sight(seat as usize, target as usize, chosen.is_some());
            // A sight has no value that could be out of range.
            let _ = self.apply(seat, &Entry::Aim(sight), &mut |_, _| ());
        }
    }

    /// The rival that a seat has fixed its attacks on.
    pub(crate) fn chosen_target_of(&self, seat: Seat) -> Option<Seat> {
        let sight_on = |target: Seat| self.contenders().sight(seat as usize, target as usize, true);
        self.target_of(seat).filter(|&it| sight_on(it) == self.wells()[seat as usize].sight())
    }

    /// Those that still play, from its target on. A seat that is out has none.
    pub(crate) fn rivals_of(&self, seat: Seat) -> ArrayVec<Seat, MOST_SEATS> {
        let contenders = self.contenders();
        let well = self.well(seat).filter(|it| it.game().outcome().is_none());
        let places =
            well.into_iter().flat_map(|well| contenders.rivals(seat as usize, well.sight()));
        places.map(|place| Seat::ALL[place]).collect()
    }

    fn contenders(&self) -> Contenders {
        Contenders::of(self.setup.seats.iter().zip(self.wells()))
    }

    pub(crate) fn press(&mut self, seat: Seat, action: Action, hear: Hear) {
        match &mut self.countdown {
            Some(countdown) => countdown.keep(seat, action),
            // An action has no value that could be out of range.
            None => _ = self.apply(seat, &Entry::Step(action), hear),
        }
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
            self.move_ghosts(hear);
        }
    }

    pub(crate) fn wells(&self) -> &[Session] {
        &self.rounds[self.current].wells
    }

    /// Play goes on from here, so any later rounds are dropped.
    fn play_on<T>(&mut self, play: impl FnOnce(&mut [Sitting]) -> T) -> T {
        self.rounds.truncate(self.current + 1);
        self.note_leads();
        let wells = self.rounds[self.current].wells.iter_mut();
        let is_judged_here = !matches!(self.link, Link::Room);
        let seats =
            wells.zip(&mut self.feeds).zip(&self.setup.seats).map(|((well, feed), player)| {
                Sitting { player, well, source: &mut *feed.0, is_judged_here }
            });
        let result = play(&mut seats.collect::<ArrayVec<_, MOST_SEATS>>());
        self.report_phase();
        result
    }

    /// A clock that has stopped says nothing of how two wells stood while it ran.
    fn note_leads(&mut self) {
        let Round { wells, leads_ms } = &mut self.rounds[self.current];
        let first = wells[0].game();
        for ((well, feed), lead_ms) in wells.iter().zip(&self.feeds).zip(leads_ms).skip(1) {
            let has_more = feed.0.is_live() || well.ms_until_entry().is_some();
            if has_more && first.outcome().is_none() && well.game().outcome().is_none() {
                *lead_ms = first.time_ms() as i64 - well.game().time_ms() as i64;
            }
        }
    }

    fn restart_feeds(&mut self) {
        self.feeds.iter_mut().for_each(|feed| feed.0.restart());
    }
}
