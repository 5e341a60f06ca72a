//! The drills: short games that each train one skill, and keep records of their own.

use super::{Custom, Mode, Ranking, Setup};
use crate::engine::{GarbageFeed, Gravity};

/// The drills, in the order of a menu. Each one's `name` is its id.
///
/// A drill's records go by its setup, so a change to one here begins a new table.
///
/// ```
/// let four_wide = fourfall::Tetris::new(fourfall::drills().remove(0))?;
/// assert_eq!(four_wide.state().width, 4);
/// # Ok::<(), fourfall::Error>(())
/// ```
pub fn drills() -> Vec<Setup> {
    let drill = |name: &str, goal: Option<&str>, ranking| Setup {
        mode: Mode::Drill,
        name: name.into(),
        goal: goal.map(Into::into),
        ranking: Some(ranking),
        ..Setup::default()
    };
    let unhurried = Custom { gravity: Some(Gravity::OFF), ..Custom::default() };
    vec![
        // Three blocks are what a 4-wide combo carries from each clear to the next.
        Setup {
            board: vec!["XXX.".into()],
            custom: Custom { width: Some(4), ..unhurried },
            ..drill("four-wide", Some("combo unbroken"), Ranking::Count)
        },
        Setup {
            garbage: Some(GarbageFeed { rows: 1, every_ms: 1500, at_once: true }),
            ..drill("survival", None, Ranking::Endurance)
        },
        Setup { custom: unhurried, ..drill("thrift", Some("dig 18"), Ranking::Pieces) },
        Setup {
            custom: unhurried,
            ..drill("perfect-run", Some("perfect-clear unbroken"), Ranking::Count)
        },
        drill("twenty-doubles", Some("t-spin-double 20 unbroken"), Ranking::Count),
        // A ghost would trace the stack's surface.
        Setup {
            fade: Some(500),
            custom: Custom { ghost: Some(false), ..Custom::default() },
            ..drill("invisible", Some("lines 40"), Ranking::Count)
        },
    ]
}
