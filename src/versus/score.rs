//! Who has won a round, and who the match.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::trade::{self, Hear};
use super::{MOST_ROUNDS, Match, Seat, Terms};
use crate::engine::Outcome;
use crate::replay::{Entry, Session};

/// Why a match ended early. A replay names it by its place here, so new ones go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The player left.
    #[default]
    Left,
    /// Nothing came from the seat for ten seconds of a round.
    Silent,
    /// Its messages were too large or too many.
    Flood,
    /// Its clock ran ahead of ours.
    Ahead,
    /// It sent what no player can do.
    Invalid,
    /// The two copies of its well differ. That is nobody's fault, so nobody wins by it.
    Mismatch,
}

/// The early end of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Forfeit {
    /// The seat that ended it.
    pub by: Seat,
    /// How it did so.
    pub cause: Cause,
}

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Scoreboard {
    /// What was agreed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Required<Terms>"))]
    pub terms: Terms,
    /// The round that is being played or watched, counted from 0.
    pub round: u32,
    /// The rounds that each seat has won so far.
    pub wins: [u32; 2],
    /// Nothing more can happen in this round.
    pub is_round_over: bool,
    /// No round will follow.
    pub is_over: bool,
    /// The seat that has won the match, if either has.
    pub winner: Option<Seat>,
    /// How it ended early, if it did.
    pub forfeit: Option<Forfeit>,
}

impl Match {
    /// How it stands.
    pub fn scoreboard(&self) -> Scoreboard {
        Scoreboard {
            terms: self.terms.clone(),
            round: self.current as u32,
            wins: self.wins(),
            is_round_over: self.is_round_over(),
            is_over: self.is_over(),
            winner: self.winner(),
            forfeit: self.forfeit,
        }
    }

    /// The rounds that each seat has won so far. If both top out at once, neither wins.
    pub fn wins(&self) -> [u32; 2] {
        let mut wins = [0; 2];
        for round in &self.rounds[..self.current + usize::from(self.is_round_over())] {
            winner_of(&round.wells).inspect(|&seat| wins[seat as usize] += 1);
        }
        wins
    }

    /// The seat that has won the match, if either has.
    pub fn winner(&self) -> Option<Seat> {
        let by_rounds = |&seat: &Seat| self.wins()[seat as usize] >= self.terms.first_to;
        let by_forfeit = self.forfeit.filter(|it| it.cause != Cause::Mismatch);
        Seat::BOTH.into_iter().find(by_rounds).or(by_forfeit.map(|it| it.by.other()))
    }

    /// Ends the match against a seat, unless it is over already.
    pub fn forfeit(&mut self, by: Seat, cause: Cause) {
        self.end_early(by, cause, &mut |_, _| ());
    }

    pub(crate) fn end_early(&mut self, by: Seat, cause: Cause, hear: Hear) {
        if self.is_over() {
            return;
        }
        self.forfeit = Some(Forfeit { by, cause });
        let stayer = self.rounds[self.current].wells.get_mut(by.other() as usize);
        if let Some(well) = stayer.filter(|_| cause != Cause::Mismatch) {
            // A win has no value that could be out of range.
            let _ = well.apply(&Entry::Win, &mut trade::FromSeat(by.other(), hear));
        }
    }

    /// Over a link, the other well may yet turn out to have topped out too.
    pub(super) fn is_round_over(&self) -> bool {
        let is_awaited = |well: &Session| self.link.is_some() && well.game().outcome().is_none();
        self.forfeit.is_some()
            || trade::is_over(self.wells().iter()) && !self.wells().iter().any(is_awaited)
    }

    pub(super) fn is_over(&self) -> bool {
        self.forfeit.is_some()
            || self.winner().is_some()
            || self.is_round_over() && self.current + 1 == MOST_ROUNDS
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
    let has_ended = wells.iter().any(|well| well.game().outcome().is_some());
    (has_ended && merit(first) != merit(second)).then_some(leader)
}
