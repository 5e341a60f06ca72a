//! Who sits in a seat, and which lists of seats can be played.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::limits::{ATTACK, MS_PER_PIECE, NAME_BYTES, SEATS, SKILL, TEAM};
use crate::engine::{GarbageFeed, RotationSystem};
use crate::error::{Error, Result};

/// What moves a seat's well. A replay names it by its place here, so new ones go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PlayerKind {
    /// Someone at this device.
    #[default]
    Person,
    /// The game's own bot, which plays as time passes.
    Bot,
    /// Someone on another machine, whose moves come as messages.
    Remote,
    /// Another program at this device, such as a site's own bot.
    Program,
    /// The recording of a game. It runs on the same clock, and no garbage passes.
    Ghost,
}

/// The one who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Player {
    /// What moves the well.
    pub kind: PlayerKind,
    /// Up to 100 bytes. It may be empty.
    pub name: String,
    /// A bot's skill, from 1 to 5. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<u32>,
    /// A bot's pace, from 167 to 3,333. Left out, its skill decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms_per_piece: Option<u32>,
    /// The replay that a ghost plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// The percentage of the rows that this player sends which arrive. Parts of a row add up.
    pub attack: u32,
    /// Players with the same number, from 0 to 3, win together and never attack each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<u32>,
    /// This player's own rotation system, in place of the setup's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<RotationSystem>,
    /// This player's own feed of garbage, in place of the setup's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub garbage: Option<GarbageFeed>,
}

/// A person with no name and no handicap.
impl Default for Player {
    fn default() -> Self {
        Self {
            kind: PlayerKind::Person,
            name: String::new(),
            skill: None,
            ms_per_piece: None,
            replay: None,
            attack: ATTACK.max,
            team: None,
            rotation: None,
            garbage: None,
        }
    }
}

impl Player {
    /// The game's own bot, at a skill from 1 to 5.
    pub fn bot(skill: u32) -> Self {
        Self { kind: PlayerKind::Bot, skill: Some(skill), ..Self::default() }
    }

    pub(crate) fn bot_skill(&self) -> Option<u32> {
        (self.kind == PlayerKind::Bot).then(|| self.skill.unwrap_or(SKILL.min))
    }

    fn check(&self) -> Result<()> {
        NAME_BYTES.check(self.name.len() as u32)?;
        ATTACK.check(self.attack)?;
        TEAM.check(self.team.unwrap_or(0))?;
        for (limit, value) in [(SKILL, self.skill), (MS_PER_PIECE, self.ms_per_piece)] {
            let Some(value) = value else { continue };
            limit.check(value)?;
            if self.kind != PlayerKind::Bot {
                let allowed = "left out unless kind is bot";
                return Err(Error::option(limit.name, allowed, &value.to_string()));
            }
        }
        match (self.kind == PlayerKind::Ghost, self.replay.is_some()) {
            (true, false) => Err(Error::option("replay", "given for a ghost", "left out")),
            (false, true) => Err(Error::option("replay", "left out unless kind is ghost", "given")),
            _ => Ok(()),
        }
    }
}

pub(super) fn check_seats(seats: &[Player]) -> Result<()> {
    SEATS.check(seats.len().max(1) as u32)?;
    seats.iter().try_for_each(Player::check)?;
    let is_ghost = |player: &Player| player.kind == PlayerKind::Ghost;
    let playing = seats.iter().take_while(|player| !is_ghost(player)).count();
    if !seats.is_empty() && (playing == 0 || !seats[playing..].iter().all(is_ghost)) {
        let given = format!("in seat {} of {}", playing + 1, seats.len());
        return Err(Error::option("A ghost", "seated after those who play", &given));
    }
    let team = seats.first().and_then(|player| player.team);
    if team.is_some() && seats[..playing].iter().all(|player| player.team == team) {
        return Err(Error::option("The number of teams", "2 or more", "1"));
    }
    Ok(())
}
