//! Puzzles from a seed. Each is drafted by chance, and kept only once the engine has played a solution.

use serde::Deserialize;
use strum::VariantArray;

use super::attempt::verdict;
use super::carving::{DOUBLE, TRIPLE, WIDTH, around_slot, filled_to, lift, rows_of};
use super::puzzle::Puzzle;
use super::solution::solution_within;
use crate::bot::Field;
use crate::catalog::Pattern;
use crate::catalog::board_text::{board_rows, letters};
use crate::catalog::limits::Limit;
use crate::engine::{Action, Dice, Kind, Status, Stream};
use crate::error::{Error, Result};

pub const LEVELS: Limit = Limit::new("level", 1, 8);
/// A draft that takes longer than this to solve is dropped.
const NODES: u32 = 20_000;
/// The bags that are dealt before a shape is taken to fit none.
const MOST_BAGS: u32 = 200;

/// What a generated puzzle asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleKind {
    /// Finish a slot, and spin a T into it.
    #[default]
    Spin,
    /// Clear the grey rows.
    Dig,
    /// Leave the well empty.
    PerfectClear,
}

impl Puzzle {
    /// A puzzle that can be solved, though not by drops alone. The same arguments give the same one.
    ///
    /// # Errors
    /// If `level` is not from 1 to 8.
    ///
    /// ```
    /// use fourfall::{Puzzle, PuzzleKind, Tetris};
    ///
    /// let tetris = Tetris::from_puzzle(&Puzzle::generate(PuzzleKind::Spin, 3, 42)?)?;
    /// assert!(tetris.solution()?.steps.is_some());
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn generate(kind: PuzzleKind, level: u32, seed: u32) -> Result<Self> {
        let level = LEVELS.check(level)? as usize;
        let dice = &mut Dice::new(seed, Stream::Puzzles);
        loop {
            let draft = match kind {
                PuzzleKind::Spin => draft_spin(level, dice),
                PuzzleKind::Dig => draft_dig(level, dice),
                PuzzleKind::PerfectClear => draft_perfect_clear(level, dice),
            };
            if let Some(puzzle) = draft.and_then(|draft| draft.prove(dice)) {
                return Ok(puzzle);
            }
        }
    }

    /// A fresh bag, and a shape to build from it: the one given, or else its mirror image.
    ///
    /// # Errors
    /// If the shape is a bad board, or fits none of 200 bags.
    pub fn opener(shape: &[String], seed: u32) -> Result<Self> {
        let swapped = |letter| "JLSZ".find(letter).map_or(letter, |at| b"LJZS"[at].into());
        let mirrored: Vec<String> =
            shape.iter().map(|row| row.chars().rev().map(swapped).collect()).collect();
        let pieces = shape.concat().chars().filter(|&cell| cell != '.').count() / 4;
        let bag: Pattern = "*!".parse()?;
        let dice = &mut Dice::new(seed, Stream::Puzzles);
        for queue in (0..MOST_BAGS).map(|_| bag.deal(dice.below(1 << 30) as u32)) {
            for rows in [shape, &mirrored] {
                let goal = format!("shape {} in {pieces}", rows.join("/"));
                let puzzle = Self { queue: queue.clone(), goal, ..Self::default() };
                if puzzle.is_built_as_drawn(rows)? {
                    return Ok(puzzle);
                }
            }
        }
        Err(Error::option("shape", "one that a bag can build", &shape.join("/")))
    }

    /// Whether a solution is found that puts each piece where the shape shows it.
    fn is_built_as_drawn(&self, rows: &[String]) -> Result<bool> {
        let mut game = self.game()?;
        let steps = solution_within(&game, NODES).steps.unwrap_or_default();
        for action in steps.into_iter().flat_map(|step| step.actions) {
            game.step(action, &mut ());
        }
        Ok(board_rows(game.board()) == rows)
    }
}

struct Draft {
    board: Vec<String>,
    /// In an order that is likely to solve it.
    queue: Vec<Kind>,
    aim: &'static str,
    /// The order is upset, so that the hold is needed.
    is_shuffled: bool,
}

impl Draft {
    fn prove(mut self, dice: &mut Dice) -> Option<Puzzle> {
        let pieces = self.queue.len();
        if self.is_shuffled {
            let spares: Vec<_> =
                Kind::VARIANTS.iter().filter(|it| !self.queue.contains(it)).collect();
            self.queue.insert(dice.below(pieces), **spares.get(dice.below(spares.len()))?);
        }
        let board = self.board;
        let queue = letters(&self.queue);
        let within = |pieces| {
            let goal = format!("{} in {pieces}", self.aim);
            Puzzle { board: board.clone(), queue: queue.clone(), goal, hold: None }
        };
        let is_solved = |puzzle: &Puzzle| {
            puzzle.game().is_ok_and(|game| solution_within(&game, NODES).steps.is_some())
        };
        let puzzle = within(pieces);
        let has_full_row = board.iter().any(|row| !row.contains('.'));
        let is_good = !has_full_row
            && is_solved(&puzzle)
            && !is_solved(&within(pieces - 1))
            && !is_solved_by_drops(&puzzle)?;
        is_good.then_some(puzzle)
    }
}

fn is_solved_by_drops(puzzle: &Puzzle) -> Option<bool> {
    let mut game = puzzle.game().ok()?;
    for _ in puzzle.queue.chars() {
        game.step(Action::HardDrop, &mut ());
    }
    Some(verdict(&game, None)?.status == Status::Won)
}

/// Lifts pieces off until there are `count`, and puts them before those that are `last`.
fn carve(field: &mut Field, count: usize, last: &[Kind], dice: &mut Dice) -> Option<Vec<Kind>> {
    let mut queue = last.to_vec();
    while queue.len() < count {
        queue.insert(0, lift(field, &queue, dice)?);
    }
    Some(queue)
}

fn draft_spin(level: usize, dice: &mut Dice) -> Option<Draft> {
    let (slot, lines, aim) = match dice.below(4) {
        0 if level >= 4 => (TRIPLE, 3, "t-spin-triple"),
        _ => (DOUBLE, 2, "t-spin-double"),
    };
    let mut field = around_slot(slot, lines, dice);
    let queue = carve(&mut field, [1, 2, 2, 3, 3, 4, 4, 5][level - 1], &[Kind::T], dice)?;
    Some(Draft { board: rows_of(&field), queue, aim, is_shuffled: matches!(level, 3 | 5 | 7 | 8) })
}

fn draft_perfect_clear(level: usize, dice: &mut Dice) -> Option<Draft> {
    let lines = 2 + dice.below(level.min(3));
    let mut field = filled_to(|_| lines);
    let queue = carve(&mut field, [2, 3, 3, 4, 4, 5, 5, 6][level - 1], &[], dice)?;
    let is_shuffled = matches!(level, 3 | 5 | 7 | 8);
    Some(Draft { board: rows_of(&field), queue, aim: "perfect-clear", is_shuffled })
}

/// Rows of garbage with one hole each, and the pieces of a bag.
fn draft_dig(level: usize, dice: &mut Dice) -> Option<Draft> {
    let (rows, pieces) =
        [(2, 2), (3, 2), (3, 3), (3, 3), (4, 4), (4, 4), (5, 5), (5, 6)][level - 1];
    let mut field = filled_to(|_| rows);
    let mut hole = dice.below(WIDTH);
    for y in 0..rows {
        // A hole above a hole is one shaft, and the easier for it.
        if dice.below(level + 1) > 0 {
            hole = dice.below(WIDTH);
        }
        field.columns[hole] ^= 1 << y;
    }
    // A piece that is missing from the top gives the first move a place to fit.
    let mut queue = carve(&mut field, 1, &[], dice).unwrap_or_default();
    while queue.len() < pieces {
        let kind = Kind::VARIANTS[dice.below(Kind::VARIANTS.len())];
        queue.extend(Some(kind).filter(|kind| !queue.contains(kind)));
    }
    let is_shuffled = matches!(level, 4 | 6 | 7 | 8);
    Some(Draft { board: rows_of(&field), queue, aim: "dig", is_shuffled })
}
