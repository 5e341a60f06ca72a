//! What a game reports as it happens. Events drive sound and animation, never the rules.

use serde::Serialize;

use super::action::Action;
use super::piece::{Cell, Kind};
use super::scoring::Clear;
use super::spin::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lock {
    pub kind: Kind,
    /// Where it lay before any rows cleared.
    pub cells: [Cell; 4],
    pub clear: Clear,
    /// One bit a row.
    #[serde(skip)]
    pub cleared_rows: u64,
    pub points: u64,
    /// The attack that was left after cancelling incoming rows.
    pub sent: u32,
    /// It took more presses than it needed.
    pub is_fault: bool,
    pub time_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// A replay is about to apply this action.
    Input {
        action: Action,
    },
    Spawn {
        kind: Kind,
    },
    Move,
    Rotate {
        spin: Spin,
    },
    Hold,
    SoftDrop {
        rows: i32,
    },
    /// `cells` is where it landed.
    HardDrop {
        kind: Kind,
        cells: [Cell; 4],
        rows: i32,
    },
    Lock(Lock),
    LevelUp {
        level: u32,
    },
    /// A forgiving game topped out, and its well was emptied.
    Wipe,
    End {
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
