//! A second seat that is played on another machine.
//!
//! Each side plays its own well with no delay, and sends its tape. The other runs that tape on its
//! copy of the well, and so works out every attack itself. Garbage enters a well on that well's own
//! tape, when it is heard of, which keeps both copies exact under any lag.

use serde::Serialize;
use strum::VariantArray;

use super::trade::{self, FromSeat, Hear};
use super::{Cause, Feed, Match, Seat};
use crate::catalog::{Player, PlayerKind, Setup};
use crate::engine::{Event, Outcome};
use crate::error::{Error, Result};
use crate::replay::{Entry, Reader, Session, Writer};

const SILENCE_MS: u64 = 10_000;
/// The other side may have begun the round while this one stood still for all but a silence.
const MOST_AHEAD_MS: u64 = SILENCE_MS + 2000;

/// What the two machines have to agree on.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Protocol {
    /// It rises with any change to the messages, to the tape, or to the rules of a match.
    version: u32,
    /// A round in which nothing comes from a seat for this long ends the match.
    silence_ms: u64,
    /// Every reason for a forfeit.
    causes: &'static [Cause],
}

pub const PROTOCOL: Protocol =
    Protocol { version: 2, silence_ms: SILENCE_MS, causes: Cause::VARIANTS };

/// What has passed between the two sides in this round.
#[derive(Clone, Debug, Default)]
pub(super) struct Link {
    /// The round's time, which goes on when the well's has stopped.
    now_ms: u64,
    heard_ms: u64,
    told_bytes: usize,
    /// The garbage that is on the other side's tape.
    rows_taken: u32,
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
        self.link = Some(Box::default());
        Ok(())
    }

    /// The first well's checksum, and its tape since the last call.
    pub fn tell(&mut self) -> Vec<u8> {
        let mut message = Vec::new();
        if let Some(link) = &mut self.link {
            let (well, out) = (&self.rounds[self.current].wells[0], &mut Writer(&mut message));
            out.number(well.checksum());
            link.told_bytes = well.write_news(link.told_bytes, out);
        }
        message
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
        match self.follow(message, sent_before[0], hear) {
            Ok(()) => self.play_on(|seats| trade::hand_over(seats, sent_before, hear)),
            Err(cause) => self.end_early(Seat::Second, cause, hear),
        }
    }

    /// Silence is alike from both ends, so neither side may take it as a win.
    pub(super) fn keep_watch(&mut self, ms: u64, hear: Hear) {
        let is_round_over = self.is_round_over();
        let Some(link) = self.link.as_mut().filter(|_| !is_round_over) else { return };
        link.now_ms = link.now_ms.saturating_add(ms);
        if link.now_ms - link.heard_ms >= SILENCE_MS {
            self.end_early(Seat::Second, Cause::Cut, hear);
        }
    }

    /// Plays a message on the second well, which may take no more garbage than `rows_sent`.
    fn follow(
        &mut self,
        message: &[u8],
        rows_sent: u32,
        hear: Hear,
    ) -> std::result::Result<(), Cause> {
        let round = &mut self.rounds[self.current];
        let (Some(link), [ours, theirs]) = (&mut self.link, &mut round.wells[..]) else {
            return Ok(());
        };
        let (input, events) = (&mut Reader::new(message), &mut FromSeat(Seat::Second, hear));
        let checksum = input.number();
        link.heard_ms = link.now_ms;
        while !input.rest.is_empty() {
            let (entry, time_ms) = theirs.read_news(input);
            let is_allowed = match entry {
                Entry::Garbage(rows) => {
                    link.rows_taken = link.rows_taken.saturating_add(rows);
                    link.rows_taken <= rows_sent
                }
                Entry::Win => matches!(ours.game().outcome(), Some(Outcome::Lost(_))),
                Entry::Step(_) | Entry::Charge(_) | Entry::Wait => true,
                Entry::Handling(_) | Entry::KeepCharge(_) | Entry::HoldTurn(_) => true,
                Entry::Edit(_) | Entry::TakeOver { .. } | Entry::Goal(_) => false,
            };
            let wait_ms = time_ms.checked_sub(theirs.game().time_ms());
            let wait_ms = wait_ms.filter(|_| is_allowed && !input.is_damaged);
            let wait_ms = wait_ms.ok_or(Cause::Invalid)?;
            if time_ms > link.now_ms + MOST_AHEAD_MS {
                return Err(Cause::Ahead);
            }
            theirs.advance(wait_ms, events);
            theirs.apply(&entry, events).map_err(|_| Cause::Invalid)?;
        }
        // The two end at different times, and a replay must reach both ends.
        round.leads_ms[1] = ours.game().time_ms() as i64 - theirs.game().time_ms() as i64;
        match (input.is_damaged, theirs.checksum() == checksum) {
            (true, _) => Err(Cause::Invalid),
            (_, false) => Err(Cause::Mismatch),
            _ => Ok(()),
        }
    }
}
