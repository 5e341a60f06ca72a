//! Who has won a round, and who the match.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::trade::{self, Hear};
use super::{MOST_ROUNDS, Match, Round, Seat};
use crate::catalog::{Mark, Ranking};
use crate::engine::Status;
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
    /// A program at this device gave no answer for ten seconds.
    Silent,
    /// Its messages were too large or too many.
    Flood,
    /// Its clock ran ahead of ours.
    Ahead,
    /// It sent what no player can do.
    Invalid,
    /// The two copies of its well differ. That is nobody's fault, so nobody wins by it.
    Mismatch,
    /// The two machines lost touch. Neither can know how it ended for the other, so nobody wins.
    Cut,
}

impl Cause {
    fn leaves_winner(self) -> bool {
        !matches!(self, Self::Mismatch | Self::Cut)
    }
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

impl Match {
    /// The seat that has won the match, if any has. A forfeit leaves a winner only of two seats.
    pub fn winner(&self) -> Option<Seat> {
        let seats = &Seat::ALL[..self.wells().len()];
        let by_rounds = seats.iter().copied().find(|&seat| self.wins_of(seat) >= self.first_to());
        let by_forfeit = self.forfeit.filter(|it| it.cause.leaves_winner() && seats.len() == 2);
        by_rounds.or(by_forfeit.map(|it| it.by.other()))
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
        // Here the other side has won by our top-out, but it gave up before it could hear of that.
        if self.link.is_some() && self.winner() == Some(by) {
            self.forfeit = Some(Forfeit { by, cause: Cause::Cut });
        }
        if let Some(stayer) = self.winner() {
            let well = &mut self.rounds[self.current].wells[stayer as usize];
            // A win has no value that could be out of range.
            let _ = well.apply(&Entry::Win, &mut trade::FromSeat(stayer, hear));
        }
        self.report_phase();
    }

    pub(super) fn first_to(&self) -> u32 {
        self.setup.first_to.unwrap_or(1)
    }

    /// The rounds that a seat has won so far.
    pub(super) fn wins_of(&self, seat: Seat) -> u32 {
        (0..=self.current).filter(|&round| self.winner_of(round) == Some(seat as usize)).count()
            as u32
    }

    /// A round that was broken off with no winner counts only if every well had ended.
    pub(super) fn winner_of(&self, round: usize) -> Option<usize> {
        let is_void = self.forfeit.is_some_and(|it| !it.cause.leaves_winner())
            && self.wells().iter().any(|well| well.game().outcome().is_none());
        let is_decided = round < self.current || self.is_round_over() && !is_void;
        is_decided.then(|| self.rounds[round].winner()).flatten()
    }

    /// Over a link, the other well may yet turn out to have topped out too.
    pub(super) fn is_round_over(&self) -> bool {
        let is_awaited = |well: &Session| self.link.is_some() && well.game().outcome().is_none();
        self.forfeit.is_some()
            || trade::is_over(self.wells().iter()) && !self.wells().iter().any(is_awaited)
    }

    pub(super) fn is_over(&self) -> bool {
        let is_last_round = self.wells().len() == 1 || self.current + 1 == MOST_ROUNDS;
        self.forfeit.is_some() || self.winner().is_some() || self.is_round_over() && is_last_round
    }
}

impl Round {
    /// Each well's merit, by which the round orders them.
    pub(super) fn merits(&self) -> impl Iterator<Item = u64> {
        self.wells.iter().map(|well| Ranking::Survival.merit(Mark::of(well.game())))
    }

    /// The one best well, unless that has topped out too. A well alone has nobody to beat.
    fn winner(&self) -> Option<usize> {
        let place = sole_best(self.merits())?;
        (self.wells.len() > 1 && self.wells[place].game().status() != Status::Lost).then_some(place)
    }
}

/// The place of the greatest, unless it is shared.
pub(super) fn sole_best<T: Ord>(merits: impl Iterator<Item = T>) -> Option<usize> {
    let merits: Vec<_> = merits.collect();
    let best = merits.iter().max()?;
    let mut places = (0..merits.len()).filter(|&place| merits[place] == *best);
    places.next().filter(|_| places.next().is_none())
}
