//! Who still stands in a round, and against whom.

use arrayvec::ArrayVec;

use super::MOST_SEATS;
use crate::catalog::Player;
use crate::engine::Status;
use crate::replay::{Session, Sight};

/// Those who win or lose together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Team(u32),
    /// The place of a player who is in no team.
    Alone(usize),
}

impl Side {
    pub fn of(place: usize, player: &Player) -> Self {
        player.team.map_or(Self::Alone(place), Self::Team)
    }
}

/// Each seat's side, and how its well stands.
pub(super) struct Contenders(ArrayVec<(Side, Status), MOST_SEATS>);

impl Contenders {
    pub fn of<'a>(seats: impl Iterator<Item = (&'a Player, &'a Session)>) -> Self {
        let seats = seats.enumerate();
        Self(
            seats
                .map(|(place, (player, well))| (Side::of(place, player), well.game().status()))
                .collect(),
        )
    }

    /// A round ends when the first well wins, or when the wells of all sides but one have topped out.
    pub fn is_over(&self) -> bool {
        self.0[0].1 == Status::Won
            || self.0.iter().all(|&(_, status)| status != Status::Playing)
            || self.survivors().next().is_some()
    }

    /// The places of those who stand, once they are all on one side. A well alone has nobody to outlast.
    pub fn survivors(&self) -> impl Iterator<Item = usize> {
        let standing = || (0..self.0.len()).filter(|&place| self.0[place].1 != Status::Lost);
        let side = standing().next().map(|place| self.0[place].0);
        let is_decided = self.0.len() > 1 && standing().all(|it| Some(self.0[it].0) == side);
        standing().filter(move |_| is_decided)
    }

    /// The places of the rivals who still play, in the order in which a sight passes over them.
    pub fn rivals(&self, place: usize, sight: Sight) -> impl Iterator<Item = usize> {
        let count = self.0.len();
        let side = self.0[place].0;
        let places = (0..count).map(move |step| (place + 1 + sight.skips as usize + step) % count);
        places.filter(move |&it| self.0[it].0 != side && self.0[it].1 == Status::Playing)
    }

    /// The sight that rests on a seat.
    pub fn sight(&self, place: usize, target: usize, is_fixed: bool) -> Sight {
        Sight { skips: ((target + self.0.len() - place - 1) % self.0.len()) as u32, is_fixed }
    }
}
