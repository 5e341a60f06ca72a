//! A second seat that is played on another machine.
//!
//! Each side plays its own well with no delay, and sends its tape. The other runs that tape on its
//! copy of the well, and so works out every attack itself. Garbage enters a well on that well's own
//! tape, when it is heard of, which keeps both copies exact under any lag.

use super::trade::{self, FromSeat, Hear};
use super::{Cause, Feed, Match, Seat};
use crate::catalog::{Player, PlayerKind, Setup};
use crate::engine::{Event, Status};
use crate::error::{Error, Result};
use crate::replay::{Allowance, Session};

/// A seat from which nothing comes for this long in a round is given up.
pub(crate) const SILENCE_MS: u64 = 10_000;
/// The other side may have begun the round while this one stood still for all but a silence.
pub(crate) const MOST_AHEAD_MS: u64 = SILENCE_MS + 2000;

/// How a match is joined to other machines.
#[derive(Clone, Debug, Default)]
pub(super) enum Link {
    #[default]
    None,
    Pair(Box<Exchange>),
    /// It is one player's copy of a room's record.
    Room,
}

/// What has passed between the two sides in this round.
#[derive(Clone, Debug, Default)]
pub(super) struct Exchange {
    /// The round's time, which goes on when the well's has stopped.
    now_ms: u64,
    heard_ms: u64,
    told_bytes: usize,
}

impl Match {
    /// Gives the second seat to a player elsewhere, whose well is made from `setup`. They do the
    /// same. From then on, each passes what it [`tell`](Self::tell)s to the other's
    /// [`hear`](Self::hear), in order and several times a second, until the round is over.
    ///
    /// # Errors
    /// If an option is out of range.
    ///
    /// ```
    /// use fourfall::{Action, Match, Options, Seat};
    ///
    /// let mut here = Match::new(Options::default(), 1)?;
    /// here.link(Options::default())?;
    /// let mut there = here.clone();
    ///
    /// here.step(Seat::First, Action::HardDrop);
    /// there.hear(&here.tell());
    /// assert_eq!(there.state(Seat::Second).board, here.state(Seat::First).board);
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn link(&mut self, setup: impl Into<Setup>) -> Result<()> {
        let setup: Setup = setup.into();
        let player = self.opponent_as(Player { kind: PlayerKind::Remote, ..Player::default() });
        let well = Session::new(setup.for_well(&player, setup.seed.unwrap_or(0)), &mut ())?;
        if self.wells().len() > 2 {
            return Err(Error::option("A remote player", "the second of two", "one of more"));
        }
        self.sit(Seat::Second, player, well, Feed::remote());
        self.link = Link::Pair(Box::default());
        Ok(())
    }

    /// The first well's checksum, and its tape since the last call.
    pub fn tell(&mut self) -> Vec<u8> {
        let Link::Pair(exchange) = &mut self.link else { return Vec::new() };
        self.rounds[self.current].wells[0].news(&mut exchange.told_bytes)
    }

    /// Takes in a message, and returns what happened in both wells. A bad one forfeits the match.
    pub fn hear(&mut self, message: &[u8]) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        self.receive(message, &mut |seat, event| events.push((seat, event)));
        events
    }

    pub(crate) fn receive(&mut self, message: &[u8], hear: Hear) {
        if self.is_round_over() {
            return;
        }
        let sent_before = self.play_on(|seats| trade::sent(seats));
        match self.play_message(message, hear) {
            Ok(()) => self.play_on(|seats| trade::hand_over(seats, sent_before, hear)),
            Err(cause) => self.end_early(Seat::Second, cause, hear),
        }
    }

    /// Silence is alike from both ends, so neither side may take it as a win.
    pub(super) fn keep_watch(&mut self, ms: u64, hear: Hear) {
        let is_round_over = self.is_round_over();
        let (Link::Pair(exchange), false) = (&mut self.link, is_round_over) else { return };
        exchange.now_ms = exchange.now_ms.saturating_add(ms);
        if exchange.now_ms - exchange.heard_ms >= SILENCE_MS {
            self.end_early(Seat::Second, Cause::Cut, hear);
        }
    }

    fn play_message(&mut self, message: &[u8], hear: Hear) -> std::result::Result<(), Cause> {
        let round = &mut self.rounds[self.current];
        let (Link::Pair(exchange), [ours, theirs]) = (&mut self.link, &mut round.wells[..]) else {
            return Ok(());
        };
        exchange.heard_ms = exchange.now_ms;
        let allowance = Allowance {
            rows: trade::arriving(ours.game().tally().sent, self.setup.seats[0].attack),
            until_ms: exchange.now_ms.saturating_add(MOST_AHEAD_MS),
            may_win: ours.game().status() == Status::Lost,
        };
        theirs.check_news(message, allowance)?;
        theirs.play_news(message, &mut FromSeat(Seat::Second, hear), &mut |_| ());
        // The two end at different times, and a replay must reach both ends.
        round.leads_ms[1] = ours.game().time_ms() as i64 - theirs.game().time_ms() as i64;
        Ok(())
    }
}
