//! How many of a pattern's queues can make a perfect clear.

use serde::{Deserialize, Serialize};

use super::hand::Hand;
use super::perfect::{Cavity, LINES, PerfectClearRequest, Solver};
use crate::bot::Field;
use crate::catalog::Pattern;
use crate::catalog::board_text::{parse_board, tidy_rows};
use crate::catalog::limits::Limit;
use crate::engine::Kind;
use crate::error::Result;

const QUEUES: Limit = Limit::new("The number of queues in pattern", 1, 250_000);

/// A question for [`perfect_clear_odds`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct OddsRequest {
    /// Rows from the top down to the floor, as in the options. Full rows count as cleared already.
    pub board: Vec<String>,
    /// The rows to clear, from 1 to 6. They may take 10 pieces at most.
    pub lines: u32,
    /// Up to 250,000 queues, in solution-finder's notation.
    pub pattern: String,
    /// Whether the hold may be used, which it may by default.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub hold: Option<bool>,
    /// Whether the half turn may be used.
    pub rotate_180: bool,
    /// The piece that is held at the start.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub held: Option<Kind>,
}

/// The share of some queues that can make a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Odds {
    /// Those that can.
    pub solved: u32,
    /// All of them.
    pub total: u32,
}

/// Tries [`perfect_clear`](crate::perfect_clear) on every queue of a pattern.
///
/// # Errors
/// If the board or the pattern is bad, or the request is past a limit.
///
/// ```
/// use fourfall::{Odds, OddsRequest, perfect_clear_odds};
///
/// let (board, pattern) = (vec!["XXXXXX....".into()], "*p2".into());
/// let odds = perfect_clear_odds(&OddsRequest { board, pattern, lines: 1, ..Default::default() })?;
/// assert_eq!(odds, Odds { solved: 12, total: 42 });
/// # Ok::<(), fourfall::Error>(())
/// ```
pub fn perfect_clear_odds(request: &OddsRequest) -> Result<Odds> {
    let mut counter = OddsCounter::new(request)?;
    while counter.work() < 1.0 {}
    Ok(counter.odds)
}

/// The queues that [`perfect_clear_odds`] does not count as solved, in the pattern's order.
///
/// # Errors
/// If the board or the pattern is bad, or the request is past a limit.
///
/// ```
/// use fourfall::{OddsRequest, failing_queues};
///
/// let (board, pattern) = (vec!["XXXXXX....".into()], "[IOT]p2".into());
/// let failing = failing_queues(&OddsRequest { board, pattern, lines: 1, ..Default::default() })?;
/// assert_eq!(failing, ["OT", "TO"]);
/// # Ok::<(), fourfall::Error>(())
/// ```
pub fn failing_queues(request: &OddsRequest) -> Result<Vec<String>> {
    let mut counter = OddsCounter::new(request)?;
    while counter.work() < 1.0 {}
    Ok(counter.failing_queues())
}

/// Why no queue at all can make the clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Obstacle {
    /// Blocks lie above the rows to clear.
    Above,
    /// Whole pieces cannot fill this many empty cells.
    Cells { count: u32 },
    /// The clear takes this many pieces, and no queue has them.
    Pieces { count: u32 },
}

/// Counts the odds one queue at a time.
pub struct OddsCounter {
    pub odds: Odds,
    pub obstacle: Option<Obstacle>,
    tried: u32,
    /// The numbers of the queues that have failed.
    failed: Vec<u32>,
    pattern: Pattern,
    has_hold: bool,
    held: Option<Kind>,
    cavity: Option<Cavity>,
    solver: Solver,
}

impl OddsCounter {
    pub fn new(request: &OddsRequest) -> Result<Self> {
        let OddsRequest { board, lines, pattern, hold, rotate_180, held } = request.clone();
        let pattern: Pattern = pattern.parse()?;
        let odds = Odds { solved: 0, total: QUEUES.check(pattern.size())? };
        let (full, board): (Vec<_>, _) =
            tidy_rows(&board).into_iter().partition(|row| row.len() == 10 && !row.contains('.'));
        parse_board(&full, 10, 20)?;
        let lines = LINES.check(lines)?.saturating_sub(full.len() as u32);
        let queue = String::new();
        let rows = lines.max(1);
        let (game, cavity) =
            PerfectClearRequest { board, lines: rows, queue, hold, rotate_180 }.set_up()?;
        let cavity = cavity.filter(|_| lines > 0);
        let field = Field::of(game.board());
        let blocks: u32 = field.used().iter().map(|column| column.count_ones()).sum();
        let obstacle = match cavity {
            None if field.stack_height() > lines => Some(Obstacle::Above),
            None => Some(Obstacle::Cells { count: 10 * lines - blocks }),
            Some(cavity) => Some(Obstacle::Pieces { count: cavity.pieces() }).filter(|_| {
                cavity.pieces() as usize > pattern.length() + usize::from(held.is_some())
            }),
        };
        let solver = Solver::new(game.rules(), rows);
        let has_hold = game.rules().hold;
        Ok(Self {
            odds,
            obstacle,
            tried: 0,
            failed: Vec::new(),
            pattern,
            has_hold,
            held,
            cavity,
            solver,
        })
    }

    pub fn failing_queues(&self) -> Vec<String> {
        let letters = |&number| self.pattern.queue(number).into_iter().map(Kind::name).collect();
        self.failed.iter().map(letters).collect()
    }

    /// Tries the next queue, and returns the share that has been tried.
    pub fn work(&mut self) -> f64 {
        if self.tried < self.odds.total {
            // A held piece gives the same choices as one that stands first in the queue.
            let queue: Vec<_> =
                self.held.into_iter().chain(self.pattern.queue(self.tried)).collect();
            let hand = Hand::new(&queue, self.has_hold);
            let is_solved =
                self.cavity.is_some_and(|cavity| self.solver.is_solvable(&cavity, hand));
            self.odds.solved += u32::from(is_solved);
            self.failed.extend((!is_solved).then_some(self.tried));
            self.tried += 1;
        }
        f64::from(self.tried) / f64::from(self.odds.total)
    }
}
