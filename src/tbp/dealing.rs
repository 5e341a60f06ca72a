//! What the protocol's `randomizer` extension tells a bot about the pieces that it cannot see.

use serde::Serialize;
use strum::VariantArray;

use crate::engine::{Game, Kind, Randomizer};

/// The `randomizer` of a `start` message.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Dealing {
    /// Each seven pieces are one of each.
    SevenBag {
        /// What is left in the bag after the previews, in no telling order.
        bag_state: Vec<Kind>,
    },
    /// Every piece is as likely.
    Uniform,
    /// The protocol has no name for it.
    Unknown,
}

impl Dealing {
    pub(crate) fn of(game: &Game) -> Self {
        match game.rules().randomizer {
            Randomizer::Bag => Self::SevenBag { bag_state: bag_after_previews(game) },
            Randomizer::Uniform => Self::Uniform,
            Randomizer::Classic | Randomizer::History => Self::Unknown,
        }
    }
}

fn bag_after_previews(game: &Game) -> Vec<Kind> {
    let settled = game.settled_pieces();
    let unseen = &settled[usize::from(game.piece().is_some()) + game.previews().len()..];
    // What is settled ends with a bag, so only the first of its bags can be partly dealt.
    let left = &unseen[..unseen.len() % Kind::VARIANTS.len()];
    Kind::VARIANTS.iter().copied().filter(|kind| left.is_empty() || left.contains(kind)).collect()
}
