//! Who has won a round, and who the match.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::link::Link;
use super::trade::{FromSeat, Hear};
use super::{MOST_ROUNDS, Match, Round, Seat, Side};
use crate::catalog::{Mark, Player, PlayerKind, Ranking};
use crate::engine::Status;
use crate::replay::{Entry, Fault, Session};

/// Where only bots stand, one is put out after each of these.
pub(crate) const CULL_MS: u64 = 2000;

/// Why a seat left a match early. A replay names it by its place here, so new ones go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The player left.
    #[default]
    Left,
    /// A program at this device gave no answer for ten seconds, or a room went on without a player.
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

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Invalid => Self::Invalid,
            Fault::Ahead => Self::Ahead,
            Fault::Mismatch => Self::Mismatch,
        }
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
    /// The seat that has won the match, if any has. Of a team, it is the first that stayed.
    pub fn winner(&self) -> Option<Seat> {
        let by_rounds = |seat: &Seat| self.wins_of(*seat) >= self.first_to();
        let mut seats = Seat::ALL[..self.wells().len()].iter().copied();
        let by_rounds = seats.find(|it| by_rounds(it) && self.departures[*it as usize].is_none());
        let by_forfeit = || {
            let leaver = self.forfeit.filter(|it| it.cause.leaves_winner())?.by;
            self.stayers(leaver).next().filter(|_| !self.has_two_sides_without(leaver))
        };
        by_rounds.or_else(by_forfeit)
    }

    /// Takes a seat out of the match, unless that is over already. The others go on if two sides are
    /// left, with more than bots on them. A cut always ends the match.
    pub fn forfeit(&mut self, by: Seat, cause: Cause) {
        self.end_early(by, cause, &mut |_, _| ());
    }

    pub(crate) fn end_early(&mut self, by: Seat, cause: Cause, hear: Hear) {
        let is_bot = |seat: Seat| self.setup.seats[seat as usize].kind == PlayerKind::Bot;
        let goes_on = self.has_two_sides_without(by) && !self.stayers(by).all(is_bot);
        if cause == Cause::Cut || !goes_on {
            self.break_off(by, cause, hear);
        } else if !self.is_over() && self.well(by).is_some() {
            self.departures[by as usize].get_or_insert(cause);
            self.knock_out(by, hear);
        }
    }

    /// Ends the match, whoever is left.
    pub(crate) fn break_off(&mut self, by: Seat, cause: Cause, hear: Hear) {
        if self.is_over() {
            return;
        }
        self.forfeit = Some(Forfeit { by, cause });
        // Here the other side has won by our top-out, but it gave up before it could hear of that.
        if matches!(self.link, Link::Pair(_)) && self.winner() == Some(by) {
            self.forfeit = Some(Forfeit { by, cause: Cause::Cut });
        }
        if let Some(stayer) = self.winner() {
            self.end_well(stayer, &Entry::Win, hear);
        }
        self.report_phase();
    }

    /// Nobody wants to wait for bots to finish each other off. Once only they stand in a group, this
    /// is the one to put out next: that with the highest stack.
    pub(crate) fn weakest_bot(&self) -> Option<Seat> {
        let seats = || Seat::each(self.setup.seats.iter().zip(self.wells()));
        let standing = || seats().filter(|(_, (_, well))| well.game().outcome().is_none());
        let is_bot = |(_, (player, _)): (Seat, (&Player, _))| player.kind == PlayerKind::Bot;
        let is_among_bots = standing().all(is_bot) && !seats().all(is_bot);
        let height = |well: &Session| {
            well.game().board().stack_height() as u32 + well.game().incoming_garbage()
        };
        let weakest = standing().max_by_key(|(_, (_, well))| height(well)).map(|(seat, _)| seat);
        weakest.filter(|_| is_among_bots && self.wells().len() > 2 && !self.is_round_over())
    }

    /// Costs a seat this round.
    pub(crate) fn knock_out(&mut self, seat: Seat, hear: Hear) {
        self.end_well(seat, &Entry::Concede, hear);
        self.crown(hear);
    }

    pub(super) fn crown(&mut self, hear: Hear) {
        for place in self.contenders().survivors() {
            self.end_well(Seat::ALL[place], &Entry::Win, hear);
        }
        self.report_phase();
    }

    fn end_well(&mut self, seat: Seat, ending: &Entry, hear: Hear) {
        let well = &mut self.rounds[self.current].wells[seat as usize];
        // An ending has no value that could be out of range.
        let _ = well.apply(ending, &mut FromSeat(seat, hear));
    }

    pub(crate) fn side_of(&self, seat: Seat) -> Side {
        let player = self.setup.seats.get(seat as usize);
        player.map_or(Side::Alone(seat as usize), |player| Side::of(seat as usize, player))
    }

    /// How a seat left the match, if it did.
    pub(crate) fn cause_of(&self, seat: Seat) -> Option<Cause> {
        self.departures[seat as usize]
            .or(self.forfeit.filter(|it| it.by == seat).map(|it| it.cause))
    }

    fn stayers(&self, leaver: Seat) -> impl Iterator<Item = Seat> {
        let seats = Seat::ALL[..self.wells().len()].iter().copied();
        seats.filter(move |&seat| seat != leaver && self.departures[seat as usize].is_none())
    }

    fn has_two_sides_without(&self, leaver: Seat) -> bool {
        let mut sides = self.stayers(leaver).map(|seat| self.side_of(seat));
        sides.next().is_some_and(|first| sides.any(|side| side != first))
    }

    pub(crate) fn first_to(&self) -> u32 {
        self.setup.first_to.unwrap_or(1)
    }

    /// The rounds that a seat's side has won so far.
    pub(crate) fn wins_of(&self, seat: Seat) -> u32 {
        let winners = (0..=self.current).filter_map(|round| self.winner_of(round));
        winners.filter(|&place| self.side_of(Seat::ALL[place]) == self.side_of(seat)).count() as u32
    }

    /// A round that was broken off with no winner counts only if every well had ended.
    pub(super) fn winner_of(&self, round: usize) -> Option<usize> {
        let is_void = self.forfeit.is_some_and(|it| !it.cause.leaves_winner())
            && self.wells().iter().any(|well| well.game().outcome().is_none());
        let is_decided = round < self.current || self.is_round_over() && !is_void;
        is_decided.then(|| self.best_of(&self.rounds[round])).flatten()
    }

    /// The best well, unless it has topped out too or a rival's is as good. A well alone has nobody to beat.
    fn best_of(&self, round: &Round) -> Option<usize> {
        let best = round.merits().max()?;
        let mut seats = Seat::each(round.merits()).filter(|it| it.1 == best).map(|it| it.0);
        let first = seats.next()?;
        let is_sole = seats.all(|seat| self.side_of(seat) == self.side_of(first));
        let stands = round.wells[first as usize].game().status() != Status::Lost;
        (round.wells.len() > 1 && is_sole && stands).then_some(first as usize)
    }

    /// Over a link, the other well may yet turn out to have topped out too.
    pub(crate) fn is_round_over(&self) -> bool {
        let is_linked = !matches!(self.link, Link::None);
        let is_awaited = |well: &Session| is_linked && well.game().outcome().is_none();
        self.forfeit.is_some()
            || self.contenders().is_over() && !self.wells().iter().any(is_awaited)
    }

    pub(crate) fn is_over(&self) -> bool {
        let is_last_round = self.wells().len() == 1 || self.current + 1 == MOST_ROUNDS;
        let is_decided = || is_last_round || self.winner().is_some();
        self.forfeit.is_some() || self.is_round_over() && is_decided()
    }
}

impl Round {
    /// Each well's merit, by which the round orders them.
    pub(super) fn merits(&self) -> impl Iterator<Item = u64> {
        self.wells.iter().map(|well| Ranking::Survival.merit(Mark::of(well.game())))
    }
}

/// The place of the greatest, unless it is shared.
pub(super) fn sole_best<T: Ord>(merits: impl Iterator<Item = T>) -> Option<usize> {
    let merits: Vec<_> = merits.collect();
    let best = merits.iter().max()?;
    let mut places = (0..merits.len()).filter(|&place| merits[place] == *best);
    places.next().filter(|_| places.next().is_none())
}
