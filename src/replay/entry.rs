//! One thing done to a game. On the tape, it is `delay << 5 | code` and then any values.

use serde::Deserialize;

use super::header::{read_handling, write_handling};
use super::wire::{Reader, Writer};
use crate::catalog::board_text::tidy_rows;
use crate::catalog::tidy_queue;
use crate::engine::{Action, Handling, Kind, Rules};

const CODE_BITS: u32 = 5;

// Codes under 16 are the actions.
const CHARGE: u64 = 16;
const HANDLING: u64 = 17;
const GARBAGE: u64 = 18;
const EDIT: u64 = 19;
const WIN: u64 = 21;
const WAIT: u64 = 22;
const KEEP_CHARGE: u64 = 23;
const GOAL: u64 = 25;
const HOLD_TURN: u64 = 27;
/// One for each revision of the rules.
const TAKE_OVERS: [u64; Rules::LAST_REVISION as usize] = [20, 24, 26];

/// A place to practise from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Position {
    /// Rows from the top down to the floor, as in a setup.
    pub board: Vec<String>,
    /// The piece in play and those after it. Empty keeps the pieces as they are.
    pub queue: String,
    /// The held piece.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub hold: Option<Kind>,
}

impl Position {
    /// As a tape holds it, whichever way it was typed.
    pub(crate) fn tidy(self, seed: u32) -> Self {
        Self { board: tidy_rows(&self.board), queue: tidy_queue(&self.queue, seed), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Step(Action),
    Charge(u64),
    /// All of the handling but `keep_charge`, which has an entry of its own.
    Handling(Handling),
    Garbage(u32),
    Edit(Position),
    /// The opponent topped out.
    Win,
    /// Only time passes. A replay ends with one.
    Wait,
    KeepCharge(bool),
    /// The turn whose button is down.
    HoldTurn(Option<Action>),
    /// Goes on as practice, at a level or else with gravity off. Under revision 1 the level fell
    /// back to the starting one, and a game that began without gravity never had any.
    TakeOver {
        level: Option<u32>,
        revision: u32,
    },
    /// Makes a puzzle of the edit before it, as the second release did. A setup now holds the goal.
    Goal(String),
}

impl Entry {
    pub fn take_over(level: Option<u32>) -> Self {
        Self::TakeOver { level, revision: Rules::LAST_REVISION }
    }

    /// The entries that replace the whole handling.
    pub fn for_handling(handling: Handling) -> [Self; 2] {
        [Self::Handling(handling), Self::KeepCharge(handling.keep_charge)]
    }

    pub(super) fn write(&self, out: &mut Writer, delay_ms: u64) {
        let code = match self {
            Self::Step(action) => *action as u64,
            Self::Charge(_) => CHARGE,
            Self::Handling(_) => HANDLING,
            Self::Garbage(_) => GARBAGE,
            Self::Edit(_) => EDIT,
            Self::Win => WIN,
            Self::Wait => WAIT,
            Self::KeepCharge(_) => KEEP_CHARGE,
            Self::HoldTurn(_) => HOLD_TURN,
            Self::TakeOver { revision, .. } => TAKE_OVERS[*revision as usize - 1],
            Self::Goal(_) => GOAL,
        };
        out.long(delay_ms << CODE_BITS | code);
        match self {
            Self::Charge(ms) => out.long(*ms),
            Self::Handling(handling) => write_handling(out, handling),
            Self::Garbage(rows) => out.number(*rows),
            Self::Edit(position) => {
                out.lines(&position.board);
                out.text(&position.queue);
                out.optional(position.hold.map(|kind| kind as u32));
            }
            Self::TakeOver { level, .. } => out.optional(*level),
            Self::KeepCharge(keeps) => out.number((*keeps).into()),
            Self::HoldTurn(action) => out.optional(action.map(|action| action as u32)),
            Self::Goal(goal) => out.text(goal),
            Self::Step(_) | Self::Win | Self::Wait => {}
        }
    }

    /// The entry, and its delay after the one before.
    pub(super) fn read(input: &mut Reader) -> (Self, u64) {
        let word = input.long();
        let entry = match word % (1 << CODE_BITS) {
            CHARGE => Self::Charge(input.long()),
            HANDLING => Self::Handling(read_handling(input)),
            GARBAGE => Self::Garbage(input.number()),
            EDIT => Self::Edit(Position {
                board: input.lines(),
                queue: input.text(),
                hold: input.optional_variant(),
            }),
            GOAL => Self::Goal(input.text()),
            WIN => Self::Win,
            WAIT => Self::Wait,
            KEEP_CHARGE => Self::KeepCharge(input.number() != 0),
            HOLD_TURN => {
                Self::HoldTurn(input.optional().and_then(|it| Action::from_repr(it as usize)))
            }
            code => match (1..).zip(TAKE_OVERS).find(|&(_, known)| known == code) {
                Some((revision, _)) => Self::TakeOver { level: input.optional(), revision },
                None => {
                    input.or_newer(Action::from_repr(code as usize).map(Self::Step), Self::Wait)
                }
            },
        };
        (entry, word >> CODE_BITS)
    }
}
