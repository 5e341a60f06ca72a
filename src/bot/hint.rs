//! A suggestion as a person would play it: with the fewest presses, some of them held.

use serde::Serialize;

use super::routes::Routes;
use super::search::Suggestion;
use crate::engine::{Action, Cell, Game};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Press {
    /// What the key does.
    pub action: Action,
    /// It is kept down until the piece can go no further.
    pub is_held: bool,
}

/// The bot's choice, for a person to follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    /// Where the piece will lock.
    pub cells: [Cell; 4],
    /// The fewest presses that lock it there.
    pub presses: Vec<Press>,
}

impl Press {
    pub(super) const fn tap(action: Action) -> Self {
        Self { action, is_held: false }
    }

    pub(super) const fn held(action: Action) -> Self {
        Self { action, is_held: true }
    }
}

impl Hint {
    pub(crate) fn following(Suggestion { cells, actions }: Suggestion, game: &Game) -> Self {
        let (mut start, mut end) = (game.clone(), game.clone());
        end.play(&actions);
        let mut presses = Vec::new();
        if actions.contains(&Action::Hold) {
            start.step(Action::Hold, &mut ());
            presses.push(Press::tap(Action::Hold));
        }
        let spin = end.last_lock().map_or(start.spin(), |lock| lock.clear.spin);
        presses.extend(Routes::by_hand(&start).presses_to(cells, spin).unwrap_or_default().0);
        Self::ending(cells, presses, game)
    }

    /// These presses, and then the one that locks the piece.
    pub(super) fn ending(cells: [Cell; 4], mut presses: Vec<Press>, game: &Game) -> Self {
        presses.push(match game.rules().allows(Action::HardDrop) {
            true => Press::tap(Action::HardDrop),
            false => Press::held(Action::SoftDrop),
        });
        Self { cells, presses }
    }
}
