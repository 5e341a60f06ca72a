//! Rules as data. The engine reads these values, and never asks which named set they came from.

use super::action::Action;
use super::attack::Attack;
use super::board::HIDDEN_ROWS;
use super::garbage::{GarbageFeed, Rising};
use super::grade::LAST_LEVEL;
use super::gravity::Gravity;
use super::lock::LockReset;
use super::piece::{Kind, Piece};
use super::randomizer::{Dealer, Randomizer};
use super::rotation::RotationSystem;
use super::scoring::Scoring;
use super::spin::Spins;
use super::timing::{Machine, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub width: u32,
    pub height: u32,
    pub previews: u32,
    pub rotation: RotationSystem,
    pub randomizer: Randomizer,
    pub scoring: Scoring,
    pub spins: Spins,
    pub attack: Attack,
    pub rising: Rising,
    pub gravity: Gravity,
    pub timing: Timing,
    pub spawn: Spawn,
    pub levels: Levels,
    /// In milliseconds; 0 locks when a fall is refused.
    pub lock_delay: u32,
    pub lock_reset: LockReset,
    pub hold: bool,
    pub ghost: bool,
    pub rotate_180: bool,
    /// Covers the sonic drop too.
    pub hard_drop: bool,
    /// A resting piece never locks by itself. From revision 3, that is so with gravity off.
    pub waits_for_player: bool,
    /// Meeting or missing the goal ends the game. Practice goes on, so that it can be undone.
    pub ends_with_goal: bool,
    pub garbage: Option<GarbageFeed>,
    /// The stack fades from sight in this many milliseconds, and shows again with each clear.
    pub fade_ms: Option<u32>,
    /// Topping out empties the well instead of ending the game.
    pub forgiving: bool,
}

impl Rules {
    pub const LAST_REVISION: u32 = 3;
    pub const MAX_PREVIEWS: u32 = Dealer::LOOKAHEAD as u32;

    pub fn ceiling(&self) -> i32 {
        self.height as i32 + HIDDEN_ROWS as i32
    }

    pub fn at_spawn(&self, kind: Kind) -> Piece {
        let piece = self.rotation.piece(kind);
        let bounds = piece.bounds();
        let left = self.rotation.spawn_column(self.width as i32, bounds.width());
        let rows_inside = match self.spawn {
            Spawn::HighMayRise => -1,
            Spawn::Above | Spawn::AboveMayRise => 0,
            Spawn::Inside | Spawn::InsideMayOverlap => bounds.height(),
        };
        piece.moved(left - bounds.left, self.height as i32 - rows_inside - bounds.bottom)
    }

    /// The last revision that changed anything for these rules, so that other replays stay as they were.
    pub fn revision(&self) -> u32 {
        let is_console = self.timing.machine == Some(Machine::Console);
        let is_corrected = is_console || self.lock_delay == 0 || self.forgiving;
        match self.gravity == Gravity::OFF && self.lock_delay > 0 {
            true => 3,
            false if is_corrected => 2,
            false => 1,
        }
    }

    pub fn judges_finesse(&self) -> bool {
        self.rotation.is_srs() && self.width == 10
    }

    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Hold => self.hold,
            Action::Rotate180 => self.rotate_180,
            Action::HardDrop | Action::SonicDrop => self.hard_drop,
            _ => true,
        }
    }
}

/// Where a piece enters, and so how a game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawn {
    /// Just above the well. Lost if it overlaps, or if a piece locks wholly above the well.
    Above,
    /// Just above the well, or after a clear as much higher as it has to. Lost if it overlaps.
    AboveMayRise,
    /// As that, but a row higher, and it does not fall at once.
    HighMayRise,
    /// In the top rows. Lost if it overlaps.
    Inside,
    /// In the top rows. Lost only if it still overlaps when it locks.
    InsideMayOverlap,
}

impl Spawn {
    pub fn is_above(self) -> bool {
        self.falls_at_once() || self == Self::HighMayRise
    }

    pub fn falls_at_once(self) -> bool {
        matches!(self, Self::Above | Self::AboveMayRise)
    }

    pub fn may_rise(self) -> bool {
        matches!(self, Self::AboveMayRise | Self::HighMayRise)
    }
}

/// How the level follows the lines cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Fixed,
    /// A level for every ten lines, counted from `first` and never below the starting level.
    EveryTen {
        first: u32,
    },
    /// The console's first step, then a level for every ten lines.
    Classic,
    /// A level for each piece and for each line, up to 999. Only a line passes into a new hundred.
    Master,
}

impl Levels {
    /// The lines at which a game begun at level `start` first steps up.
    pub fn first_step(self, start: u32) -> Option<u32> {
        match self {
            Self::Fixed | Self::Master => None,
            Self::EveryTen { first } => Some((start + 1 - first) * 10),
            // The console compares the level with the lines' decimal digits, read as binary.
            Self::Classic => {
                Some((10 * start + 10).min((10 * start).saturating_sub(50).clamp(100, 200)))
            }
        }
    }

    /// The level after a clear of `cleared` lines, which has brought the game to `lines`.
    pub fn after_clear(self, level: u32, cleared: u32, start: u32, lines: u32) -> u32 {
        if self == Self::Master {
            return LAST_LEVEL.min(level + cleared);
        }
        let past_first_step = self.first_step(start).and_then(|step| lines.checked_sub(step));
        start + past_first_step.map_or(0, |lines| 1 + lines / 10)
    }

    /// The level at which the next piece is played.
    pub fn after_piece(self, level: u32) -> u32 {
        let is_at_stop = level % 100 == 99 || level + 1 >= LAST_LEVEL;
        level + u32::from(self == Self::Master && !is_at_stop)
    }
}
