//! Tells a plan from a mistake by what came of it. A player who knows a setup looks further ahead
//! than the previews, and so further than the bot.

use super::{Mistake, Reason};
use crate::engine::{Board, Cell, Lock, Spin, column_height};

/// An opener pays off within three bags, and one of a single bag by the piece after that bag.
const OPENER_PIECES: usize = 22;
const FIRST_BAG_PIECES: usize = 8;
/// Any other setup pays off within this many pieces, and a plain slot within half as many.
const SETUP_PIECES: usize = 10;
/// The most empty cells that the roof of a slot for two rows covers.
const SLOT_ROOF_CELLS: u32 = 2;

/// A spin of two rows or more, or a perfect clear.
#[derive(Clone, Copy)]
pub struct Payoff {
    cells: [Cell; 4],
    /// It is a triple or a perfect clear, which no player makes by chance.
    is_rare: bool,
    /// It left no hole but garbage's.
    is_clean: bool,
}

impl Payoff {
    pub fn of(&Lock { cells, clear, .. }: &Lock, after: &Board) -> Option<Self> {
        let spun = if clear.spin == Spin::Full { clear.lines } else { 0 };
        let covered = |&column: &u64| !column & ((1 << column_height(column)) - 1);
        let is_clean = after.columns().iter().all(|it| covered(it) & !after.grey_rows() == 0);
        (clear.perfect || spun >= 2).then_some(Self {
            cells,
            is_rare: clear.perfect || spun >= 3,
            is_clean,
        })
    }
}

/// `payoffs` has what came of each move of the game.
pub fn is_planned(mistake: &Mistake, payoffs: &[Option<Payoff>]) -> bool {
    let piece = mistake.piece as usize;
    let mut later = payoffs.iter().enumerate().skip(piece + 1).take(OPENER_PIECES);
    let explains = |at: usize, Payoff { cells, is_rare, is_clean }| {
        let ends_opener = at < if is_rare { OPENER_PIECES } else { FIRST_BAG_PIECES };
        let is_in_time =
            at - piece <= if is_clean || is_rare { SETUP_PIECES } else { SETUP_PIECES / 2 };
        let is_under_roof = cells.iter().any(|&(x, _)| x as u32 == mistake.column);
        match mistake.reason {
            Reason::ToppedOut | Reason::WastedPresses => false,
            _ if ends_opener => true,
            Reason::CoveredGap => {
                is_in_time && (is_rare || is_under_roof && mistake.count <= SLOT_ROOF_CELLS)
            }
            reason => is_in_time && (is_clean || is_rare) && reason.is_about_shape(),
        }
    };
    later.any(|(at, payoff)| payoff.is_some_and(|payoff| explains(at, payoff)))
}
