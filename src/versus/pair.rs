//! The short forms for a match of two, which name the second seat the opponent.

use serde::{Deserialize, Serialize};

use super::seating::put;
use super::{Forfeit, Match, Seat};
use crate::catalog::Player;
use crate::catalog::limits::{ATTACK, FIRST_TO, NAME_BYTES, OPPONENT_ATTACK};
use crate::error::Result;

/// The length of a [`Match`], its handicap, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Terms {
    /// The rounds that win it, from 1 to 50.
    pub first_to: u32,
    /// The percentage of the rows that the first seat sends which arrive. Parts of a row add up.
    pub attack: u32,
    /// The same for the second seat.
    pub opponent_attack: u32,
    /// That of the first seat, in up to 100 bytes. It may be empty.
    pub name: String,
    /// That of the second seat.
    pub opponent_name: String,
}

/// One round between equals.
impl Default for Terms {
    fn default() -> Self {
        Self {
            first_to: 1,
            attack: ATTACK.max,
            opponent_attack: ATTACK.max,
            name: String::new(),
            opponent_name: String::new(),
        }
    }
}

/// How a match of two stands. A [`Summary`](super::Summary) says the same of any match.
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
    /// Sets its length, and the handicap and the names of its first two seats.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_terms(&mut self, terms: Terms) -> Result<()> {
        let Terms { first_to, attack, opponent_attack, name, opponent_name } = terms;
        FIRST_TO.check(first_to)?;
        ATTACK.check(attack)?;
        OPPONENT_ATTACK.check(opponent_attack)?;
        NAME_BYTES.check(name.len().max(opponent_name.len()) as u32)?;
        self.setup.first_to = Some(first_to);
        for (seat, (name, attack)) in Seat::each([(name, attack), (opponent_name, opponent_attack)])
        {
            let player = Player { name, attack, ..self.player(seat) };
            put(&mut self.setup.seats, seat as usize, player);
        }
        self.report_phase();
        Ok(())
    }

    /// How it stands.
    pub fn scoreboard(&self) -> Scoreboard {
        let (first, second) = (self.player(Seat::First), self.player(Seat::Second));
        Scoreboard {
            terms: Terms {
                first_to: self.first_to(),
                attack: first.attack,
                opponent_attack: second.attack,
                name: first.name,
                opponent_name: second.name,
            },
            round: self.current as u32,
            wins: self.wins(),
            is_round_over: self.is_round_over(),
            is_over: self.is_over(),
            winner: self.winner(),
            forfeit: self.forfeit,
        }
    }

    /// The rounds that the first two seats have won so far. If both top out at once, neither wins.
    pub fn wins(&self) -> [u32; 2] {
        [Seat::First, Seat::Second].map(|seat| self.wins_of(seat))
    }

    /// A player of another kind for the second seat, who keeps its name and its handicap.
    pub(crate) fn opponent_as(&self, player: Player) -> Player {
        let Player { name, attack, .. } = self.player(Seat::Second);
        Player { name, attack, ..player }
    }
}
