//! How a puzzle stands, and how it would stand after the moves that a search tries.

use serde::Serialize;

use crate::bot::{Field, Spot};
use crate::catalog::board_text::letters;
use crate::catalog::{Chase, MOST_PUZZLE_PIECES, StarMarks};
use crate::engine::{Attack, Chain, Game, Goal, Kind, Progress, Status, holes_in, without_rows};

/// How a puzzle stands, or a game that has stars to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// What it asks for.
    pub goal: Goal,
    /// It is won once the goal is met, and lost once the pieces are spent.
    pub status: Status,
    /// The pieces that may still be placed, if the goal limits them.
    pub pieces_left: u32,
    /// The pieces after the one in play: all of a puzzle's, or else the previews.
    pub queue: String,
    /// The stack has an empty cell under a block.
    pub has_holes: bool,
    /// The stars that have been won, from 0 to 3. A puzzle has none to win.
    pub stars: u32,
    /// The figure that the stars go by, so far.
    pub figure: u64,
    /// The next star to play for.
    pub chase: Option<Chase>,
}

/// `None` unless the game is a puzzle, or has marks for its stars.
pub fn verdict(game: &Game, marks: Option<StarMarks>) -> Option<Verdict> {
    let marks = marks.filter(|_| game.puzzle_goal().is_none());
    let progress = game.progress();
    let goal = game.puzzle_goal().or(marks.and(game.deciding_goal()))?.clone();
    let is_stuck = progress.status == Status::Playing && game.outcome().is_some();
    let (status, queue) = match marks {
        Some(_) => (game.status(), letters(game.previews())),
        None => (
            if is_stuck { Status::Lost } else { progress.status },
            letters(game.foresee(MOST_PUZZLE_PIECES as usize).get(1..).unwrap_or_default()),
        ),
    };
    Some(Verdict {
        status,
        pieces_left: goal.pieces.saturating_sub(progress.pieces),
        queue,
        has_holes: holes_in(game.board().columns()) > 0,
        stars: marks.map_or(0, |marks| marks.stars(game)),
        figure: marks.map_or(0, |marks| marks.by.read(game)),
        chase: marks.and_then(|marks| marks.chase(game)),
        goal,
    })
}

/// As much of a game as a goal is judged by, small enough to copy for every node of a search.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub field: Field,
    pub chain: Chain,
    attack: Attack,
    /// One bit a row.
    pub grey_rows: u64,
    pub pieces_left: u32,
    pub progress: Progress,
}

impl Attempt {
    pub fn new(game: &Game, goal: &Goal, progress: Progress) -> Self {
        Self {
            field: Field::of(game.board()),
            chain: game.tally().chain,
            attack: game.rules().attack,
            grey_rows: game.board().grey_rows(),
            pieces_left: goal.pieces - progress.pieces,
            progress,
        }
    }

    pub fn place(&mut self, (kind, spot): (Kind, Spot), goal: &Goal) {
        let full = self.field.place_for_rows(spot.cells);
        self.grey_rows = without_rows(self.grey_rows, full);
        let is_perfect = self.field.stack_height() == 0;
        let clear = self.chain.extend(full.count_ones(), spot.spin, is_perfect, self.attack);
        self.pieces_left -= 1;
        self.progress.count_lock(
            goal,
            (kind, &clear),
            full,
            &self.field.columns,
            self.grey_rows == 0,
        );
    }
}
