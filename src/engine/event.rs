//! What a game reports as it happens. Events drive sound and animation, never the rules.

use serde::Serialize;

use super::action::Action;
use super::piece::{Cell, Kind};
use super::scoring::Clear;
use super::spin::Spin;

/// A piece has been placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lock {
    /// Which piece it was.
    pub kind: Kind,
    /// Where it lay before any rows cleared.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
    pub cells: [Cell; 4],
    /// What it achieved.
    pub clear: Clear,
    /// The rows that it cleared, as one bit a row.
    #[serde(skip)]
    pub cleared_rows: u64,
    /// What that scored, without the points for dropping.
    pub points: u64,
    /// The attack that was left after cancelling incoming rows.
    pub sent: u32,
    /// It took more presses than it needed.
    pub is_fault: bool,
    /// When it locked.
    pub time_ms: u64,
}

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "GameEvent"))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// A replay is about to apply an action.
    Input {
        /// That action.
        action: Action,
    },
    /// A piece came into play.
    Spawn {
        /// Which piece.
        kind: Kind,
    },
    /// The piece moved one column.
    Move,
    /// The piece turned.
    Rotate {
        /// What a lock here would count as.
        spin: Spin,
    },
    /// The piece went into the hold.
    Hold,
    /// The piece was lowered.
    SoftDrop {
        /// How far.
        rows: i32,
    },
    /// The piece was dropped. Its lock follows.
    HardDrop {
        /// Which piece.
        kind: Kind,
        /// Where it landed.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
        cells: [Cell; 4],
        /// How far it fell.
        rows: i32,
    },
    /// The piece was placed.
    Lock(Lock),
    /// The last clear raised the level.
    LevelUp {
        /// The new level.
        level: u32,
    },
    /// The last lock cleared nothing, which ended a combo.
    ComboEnd {
        /// What the combo had reached.
        combo: u32,
    },
    /// Rows of garbage have begun to wait.
    GarbageComing {
        /// How many have been added.
        rows: u32,
    },
    /// The rows that were waiting have lifted the stack.
    GarbageRisen {
        /// How many.
        rows: u32,
    },
    /// The stack has come within six rows of the top, or has come down again.
    Danger {
        /// Otherwise it has passed.
        present: bool,
    },
    /// A forgiving game topped out, and its well was emptied.
    Wipe,
    /// The game is over.
    End {
        /// Otherwise it was lost.
        won: bool,
    },
}

pub trait Listener {
    fn hear(&mut self, event: Event);
}

impl Listener for () {
    fn hear(&mut self, _: Event) {}
}

impl Listener for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}
