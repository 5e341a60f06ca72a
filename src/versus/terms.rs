//! What two players agree on before a match.

use serde::{Deserialize, Serialize};

use crate::catalog::limits::{ATTACK, FIRST_TO, NAME_BYTES, OPPONENT_ATTACK};
use crate::error::Result;
use crate::replay::{Reader, Writer};

/// The length of a [`Match`](super::Match), its handicap, and who plays it.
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
        let (name, opponent_name) = Default::default();
        Self { first_to: 1, attack: ATTACK.max, opponent_attack: ATTACK.max, name, opponent_name }
    }
}

impl Terms {
    pub(super) fn check(&self) -> Result<()> {
        FIRST_TO.check(self.first_to)?;
        ATTACK.check(self.attack)?;
        OPPONENT_ATTACK.check(self.opponent_attack)?;
        NAME_BYTES.check(self.name.len().max(self.opponent_name.len()) as u32).map(drop)
    }

    pub(super) fn write(&self, out: &mut Writer) {
        [self.first_to, self.attack, self.opponent_attack].iter().for_each(|&it| out.number(it));
        out.text(&self.name);
        out.text(&self.opponent_name);
    }

    pub(super) fn read(input: &mut Reader) -> Self {
        Self {
            first_to: input.number(),
            attack: input.number(),
            opponent_attack: input.number(),
            name: input.text(),
            opponent_name: input.text(),
        }
    }
}
