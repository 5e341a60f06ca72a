//! The course of a match, from round to round, and the events that report it.

use serde::Serialize;

use super::link::Link;
use super::{Match, Seat};
use crate::replay::Session;

/// Older reports are dropped, so memory stays bounded if nobody takes them.
const KEPT_REPORTS: usize = 64;

/// Something that happened to the match as a whole. A winner is a place in the list of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flow {
    /// The countdown shows another number.
    Beat {
        /// From 3 down to 0, at which the clock starts.
        count: u32,
    },
    /// A round has ended, and another will follow.
    RoundOver {
        /// None if the last wells topped out together.
        winner: Option<usize>,
    },
    /// The match has ended, or the game that was played alone.
    MatchOver {
        /// As in the [`Summary`](super::Summary).
        winner: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Playing,
    BetweenRounds,
    Over,
}

impl Match {
    /// What happened to the match since the last call, in order. Seeking reports nothing.
    pub fn take_flow(&mut self) -> Vec<Flow> {
        std::mem::take(&mut self.flow)
    }

    /// Begins the next round, on new pieces. False while a round goes on, once the match is won, and
    /// if a seat holds a recording, which has no more to play.
    pub fn next_round(&mut self) -> bool {
        let can_go_on = match self.link {
            Link::None => !self.feeds[..self.wells().len()].iter().any(|it| it.0.is_recording()),
            Link::Pair(_) => true,
            Link::Room => false,
        };
        let goes_on = can_go_on && self.phase_now() == Phase::BetweenRounds;
        if goes_on {
            let wells: Vec<_> = self.wells().iter().map(Session::on_next_seed).collect();
            self.rounds.truncate(self.current + 1);
            self.rounds.push(wells.into());
            self.current += 1;
            if let Link::Pair(exchange) = &mut self.link {
                **exchange = Default::default();
            }
            self.countdown = None;
            self.restart_feeds();
            self.phase = Phase::Playing;
            for (seat, _) in Seat::each(self.departures).filter(|it| it.1.is_some()) {
                self.knock_out(seat, &mut |_, _| ());
            }
            self.report_phase();
        }
        goes_on
    }

    pub(super) fn report(&mut self, flow: Flow) {
        if self.flow.len() == KEPT_REPORTS {
            self.flow.remove(0);
        }
        self.flow.push(flow);
    }

    /// Reports the end of a round or of the match, if that has come since the last call.
    pub(super) fn report_phase(&mut self) {
        let phase = self.phase_now();
        if std::mem::replace(&mut self.phase, phase) == phase {
            return;
        }
        match phase {
            Phase::Playing => {}
            Phase::BetweenRounds => {
                self.report(Flow::RoundOver { winner: self.winner_of(self.current) });
            }
            Phase::Over => self.report(Flow::MatchOver { winner: self.summary().winner }),
        }
    }

    /// The match has jumped, so how it came to be where it is goes untold.
    pub(super) fn skip_reports(&mut self) {
        self.phase = self.phase_now();
        self.flow.clear();
    }

    fn phase_now(&self) -> Phase {
        if !self.is_round_over() {
            Phase::Playing
        } else if self.is_over() {
            Phase::Over
        } else {
            Phase::BetweenRounds
        }
    }
}
