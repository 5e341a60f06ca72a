//! The exact search for a perfect clear.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::hand::Hand;
use super::mover::{Move, Mover};
use super::solution::steps;
use super::tiling::{STRIDE, Tiler, remember, supply_of};
use crate::bot::Field;
use crate::catalog::board_text::{letters, parse_queue};
use crate::catalog::limits::Limit;
use crate::catalog::{Custom, Setup};
use crate::engine::{Action, Game, Kind, Rules};
use crate::error::Result;

pub const LINES: Limit = Limit::new("lines", 1, STRIDE);
/// Each piece more makes the worst case several times slower.
pub const PIECES: Limit = Limit::new("The number of pieces that the clear takes", 0, 10);
pub const MOST_WIDTH: usize = (u64::BITS / STRIDE) as usize;

/// A question for [`perfect_clear`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct PerfectClearRequest {
    /// Rows from the top down to the floor, as in the options.
    pub board: Vec<String>,
    /// The rows to clear, from 1 to 6. They may take 10 pieces at most.
    pub lines: u32,
    /// The pieces, in order.
    pub queue: String,
    /// Whether the hold may be used, which it may by default.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub hold: Option<bool>,
    /// Whether the half turn may be used.
    pub rotate_180: bool,
}

/// One way to clear exactly the lowest rows of a board, as the actions for each piece.
///
/// # Errors
/// If the board or the queue is bad, or the request is past a limit.
///
/// ```
/// use fourfall::{Options, PerfectClearRequest, Tetris, perfect_clear};
///
/// let (board, queue) = (vec!["XXXXXX....".to_string(); 2], "JTJ".to_string());
/// let request = PerfectClearRequest { board, queue, lines: 2, ..Default::default() };
/// let pieces = perfect_clear(&request)?.unwrap();
///
/// let options = Options { board: request.board, queue: request.queue, ..Options::default() };
/// let mut tetris = Tetris::new(options)?;
/// pieces.concat().into_iter().for_each(|action| tetris.step(action));
/// assert!(tetris.state().board.is_empty());
/// # Ok::<(), fourfall::Error>(())
/// ```
pub fn perfect_clear(request: &PerfectClearRequest) -> Result<Option<Vec<Vec<Action>>>> {
    let (game, cavity) = request.set_up()?;
    let queue = game.foresee(PIECES.max as usize);
    let known = &queue[..queue.len().min(parse_queue(&request.queue)?.len())];
    let hand = Hand::of(&game, known);
    let moves =
        cavity.and_then(|cavity| Solver::new(game.rules(), cavity.lines).solve(cavity, hand));
    let Some(moves) = moves else { return Ok(None) };
    // The last piece may have to come from the hold, whichever piece follows the queue by chance.
    let other =
        if moves.last().is_some_and(|&(kind, _)| kind == Kind::I) { Kind::O } else { Kind::I };
    let queue = letters(&[known, &[other]].concat());
    let steps = steps(&PerfectClearRequest { queue, ..request.clone() }.set_up()?.0, &moves);
    Ok(steps.map(|steps| steps.into_iter().map(|step| step.actions).collect()))
}

impl PerfectClearRequest {
    pub(super) fn set_up(&self) -> Result<(Game, Option<Cavity>)> {
        let custom =
            Custom { hold: self.hold, rotate_180: Some(self.rotate_180), ..Custom::default() };
        let board = self.board.clone();
        let queue = self.queue.clone();
        let game = Game::new(Setup { board, queue, custom, ..Setup::default() }.start()?, &mut ());
        let cavity = Cavity::new(Field::of(game.board()), LINES.check(self.lines)?);
        PIECES.check(cavity.map_or(0, |cavity| cavity.pieces()))?;
        Ok((game, cavity))
    }
}

/// The rows that are left to clear.
#[derive(Clone, Copy)]
pub struct Cavity {
    field: Field,
    pub lines: u32,
    empty: u64,
}

impl Cavity {
    /// `None` if blocks lie above those rows, or if whole pieces cannot fill them.
    pub fn new(field: Field, lines: u32) -> Option<Self> {
        let cavity = Self::around(field, lines);
        let cells = cavity.empty.count_ones();
        (field.stack_height() <= lines && cells > 0 && cells.is_multiple_of(4)).then_some(cavity)
    }

    fn around(field: Field, lines: u32) -> Self {
        let empty_in = |column: &u64| !column & ((1 << lines) - 1);
        let empty = field.used().iter().rfold(0, |empty, it| empty << STRIDE | empty_in(it));
        Self { field, lines, empty }
    }

    pub fn pieces(&self) -> u32 {
        self.empty.count_ones() / 4
    }

    fn after(&self, (_, spot): Move) -> Self {
        let mut field = self.field;
        let cleared = field.place(spot.cells);
        Self::around(field, self.lines - cleared)
    }
}

/// It keeps what it has learnt, so later questions about one board are quicker.
pub struct Solver {
    mover: Mover,
    tiler: Tiler,
    known: FxHashMap<(u64, u64), bool>,
}

impl Solver {
    pub fn new(rules: &Rules, lines: u32) -> Self {
        Self { mover: Mover::new(rules), tiler: Tiler::new(lines), known: FxHashMap::default() }
    }

    pub fn solve(&mut self, mut cavity: Cavity, mut hand: Hand) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while cavity.empty != 0 {
            let found;
            (found, hand) = self.first_move(&cavity, hand)?;
            cavity = cavity.after(found);
            moves.push(found);
        }
        Some(moves)
    }

    pub fn is_solvable(&mut self, cavity: &Cavity, hand: Hand) -> bool {
        if cavity.empty == 0 {
            return true;
        }
        let key = (cavity.empty, hand.key(cavity.pieces()));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let is_solvable =
            self.tiler.can_cover(cavity.empty, supply_of(hand.within(cavity.pieces())))
                && self.first_move(cavity, hand).is_some();
        remember(&mut self.known, key, is_solvable)
    }

    fn first_move<'a>(&mut self, cavity: &Cavity, hand: Hand<'a>) -> Option<(Move, Hand<'a>)> {
        hand.choices().into_iter().find_map(|(kind, rest)| {
            let mut spots = self.mover.spots(&cavity.field, kind, cavity.lines).into_iter();
            let spot = spots.find(|&spot| self.is_solvable(&cavity.after((kind, spot)), rest))?;
            Some(((kind, spot), rest))
        })
    }
}
