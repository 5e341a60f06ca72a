//! One thing done to a game. On the tape, it is `delay << 5 | code` and then any values.

use serde::Deserialize;

use super::header::{read_handling, write_handling};
use super::wire::{Reader, Writer};
use crate::catalog::board_text::tidy_rows;
use crate::catalog::{limits, tidy_queue};
use crate::engine::{Action, Handling, Kind, Rules, Ruling};

const CODE_BITS: u32 = 5;

/// The codes under this are the actions.
const ACTIONS: u32 = 16;
const CHARGE: u64 = 16;
const HANDLING: u64 = 17;
const GARBAGE: u64 = 18;
const EDIT: u64 = 19;
const WIN: u64 = 21;
const WAIT: u64 = 22;
const KEEP_CHARGE: u64 = 23;
const GOAL: u64 = 25;
const HOLD_TURN: u64 = 27;
const REPEAT: u64 = 28;
const LOCK: u64 = 29;
const CONCEDE: u64 = 30;
/// The last code. The number after it says which entry it is.
const MORE: u64 = 31;
/// The numbers under this are sights.
const RESEED: u32 = 2 * limits::SEATS.max;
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

/// Whom a well attacks: the first rival who still plays, looking from `skips` seats past the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    pub skips: u32,
    /// The player chose it. Otherwise it moves on to the next rival after each attack.
    pub is_fixed: bool,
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
    /// In an imported game, what gravity or a held key did, and how often.
    Repeat(Action, u32),
    /// In an imported game, a drop and what came of it there.
    Lock(Ruling),
    /// The round was lost, though the well had room.
    Concede,
    Aim(Sight),
    /// All that the previews do not show is dealt anew.
    Reseed(u32),
}

impl Entry {
    pub fn take_over(level: Option<u32>) -> Self {
        Self::TakeOver { level, revision: Rules::LAST_REVISION }
    }

    /// The action that a viewer shows it as.
    pub(super) fn action(&self) -> Option<Action> {
        match *self {
            Self::Step(action) | Self::Repeat(action, _) => Some(action),
            Self::Lock(_) => Some(Action::HardDrop),
            _ => None,
        }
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
            Self::Repeat(..) => REPEAT,
            Self::Lock(_) => LOCK,
            Self::Concede => CONCEDE,
            Self::Aim(_) | Self::Reseed(_) => MORE,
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
            Self::Repeat(action, times) => out.number(times * ACTIONS + *action as u32),
            Self::Lock(ruling) => write_ruling(out, ruling),
            Self::Aim(sight) => out.number(sight.skips << 1 | u32::from(sight.is_fixed)),
            Self::Reseed(seed) => [RESEED, *seed].into_iter().for_each(|it| out.number(it)),
            Self::Step(_) | Self::Win | Self::Wait | Self::Concede => {}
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
            REPEAT => {
                let both = input.number();
                let action = Action::from_repr((both % ACTIONS) as usize);
                Self::Repeat(input.or_damaged(action, Action::Fall), both / ACTIONS)
            }
            LOCK => Self::Lock(read_ruling(input)),
            CONCEDE => Self::Concede,
            MORE => match input.number() {
                both @ ..RESEED => Self::Aim(Sight { skips: both >> 1, is_fixed: both & 1 == 1 }),
                RESEED => Self::Reseed(input.number()),
                _ => input.or_newer(None, Self::Wait),
            },
            WIN => Self::Win,
            WAIT => Self::Wait,
            KEEP_CHARGE => Self::KeepCharge(input.number() != 0),
            HOLD_TURN => {
                Self::HoldTurn(input.optional().and_then(|it| Action::from_repr(it as usize)))
            }
            code => match (1..).zip(TAKE_OVERS).find(|&(_, known)| known == code) {
                Some((revision, _)) => Self::TakeOver { level: input.optional(), revision },
                None => Action::from_repr(code as usize).map_or(Self::Wait, Self::Step),
            },
        };
        (entry, word >> CODE_BITS)
    }
}

/// Most locks have nothing to tell, so one number's bits say which of the figures follow.
fn write_ruling(out: &mut Writer, ruling: &Ruling) {
    let Ruling { spin, attack, sent, waiting, ref holes } = *ruling;
    let figures = [spin as u32, attack, sent, waiting, holes.len() as u32];
    out.number(figures.iter().rfold(0, |bits, &figure| bits << 1 | u32::from(figure > 0)));
    figures.iter().filter(|&&figure| figure > 0).chain(holes).for_each(|&it| out.number(it));
}

fn read_ruling(input: &mut Reader) -> Ruling {
    let bits = input.number();
    let [spin, attack, sent, waiting, rows] = std::array::from_fn(|place| {
        let figure = if bits >> place & 1 == 1 { input.number() } else { 0 };
        input.or_damaged(Some(figure).filter(|&it| it <= 5 * limits::GARBAGE.max), 0)
    });
    let holes = (0..rows).map(|_| input.number()).collect();
    Ruling { spin: input.variant(spin), attack, sent, waiting, holes }
}
