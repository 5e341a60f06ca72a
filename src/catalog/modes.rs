//! Every mode, as one row each. A replay names a mode by its place here, so new ones go last.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::counter::Counter::{Attack, Grade, Level, Lines, Pace, Pieces, Score, Time};
use super::mode_row::{Dial, Row};
use super::{Ranking, RuleSet};
use crate::engine::Aim;

macro_rules! modes {
    ($($(#[$about:meta])* $name:ident => $row:expr,)*) => {
        /// What a game is played for.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(Deserialize, Serialize, IntoStaticStr, VariantArray)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Mode {
            $($(#[$about])* $name,)*
        }

        pub(super) static ROWS: &[Row] = &[$($row,)*];
    };
}

const PLAIN: Row = Row {
    goal: None,
    dial: Dial::None,
    ranking: None,
    countdown: false,
    counters: &[Score, Level, Lines],
    speeds_up: false,
    forgiving: false,
    hints: false,
    races_best: false,
    daily_of: None,
    rules: None,
};

const TIMED: Row =
    Row { ranking: Some(Ranking::Time), countdown: true, counters: &[Time, Pieces, Pace], ..PLAIN };

modes! {
    /// Last as long as you can, while the speed rises.
    #[default]
    Endless => Row { ranking: Some(Ranking::Score), speeds_up: true, ..PLAIN },
    /// Clear 150 lines, while the speed rises.
    Marathon => Row {
        goal: Some((Aim::Lines, 150)),
        ranking: Some(Ranking::Score),
        speeds_up: true,
        ..PLAIN
    },
    /// Clear 40 lines quickly.
    Sprint => Row {
        goal: Some((Aim::Lines, 40)),
        dial: Dial::Goal(&[20, 40, 100]),
        races_best: true,
        ..TIMED
    },
    /// Score for two minutes.
    Ultra => Row {
        goal: Some((Aim::Time, 120_000)),
        ranking: Some(Ranking::Score),
        countdown: true,
        counters: &[Score, Lines, Pace],
        ..PLAIN
    },
    /// Clear ten rows of garbage quickly.
    Dig => Row { goal: Some((Aim::Dig, 10)), dial: Dial::Goal(&[10, 18, 100]), ..TIMED },
    /// Play at one speed. Topping out only empties the well.
    Zen => Row { dial: Dial::Speed, counters: &[Score, Lines], forgiving: true, hints: true, ..PLAIN },
    /// Try things, with undo and edits. Gravity is off unless a level is given.
    Practice => Row { counters: &[Score, Lines, Pieces], hints: true, ..PLAIN },
    /// Outlast an opponent.
    Versus => Row { dial: Dial::Skill, counters: &[Pace, Attack], ..TIMED },
    /// A sprint on the day's pieces, which are those of [`daily_seed`](crate::daily_seed).
    Daily => Row { goal: Some((Aim::Lines, 40)), daily_of: Some(Mode::Sprint), ..TIMED },
    /// A stage of the journey, whose setup has its goal and its stars.
    Journey => Row { counters: &[Score, Lines, Pieces], ..PLAIN },
    /// Climb to level 999 under master's rules, for a grade.
    Master => Row {
        rules: Some(RuleSet::Master),
        ranking: Some(Ranking::Grade),
        counters: &[Grade, Score, Time],
        speeds_up: true,
        ..TIMED
    },
    /// One of the [`drills`](crate::drills), whose setup has its goal and its ranking.
    Drill => Row { ranking: Some(Ranking::Score), ..TIMED },
    /// A game that [`import_replay`](crate::import_replay) has brought from elsewhere.
    Imported => Row { counters: &[Time, Pace, Attack], ..PLAIN },
}

/// The seed of the daily game on a UTC date, with its month from 1.
///
/// ```
/// assert_eq!(fourfall::daily_seed(2026, 12, 25), 20_261_225);
/// ```
pub fn daily_seed(year: u32, month: u32, day: u32) -> u32 {
    (year * 100 + month) * 100 + day
}
