//! The methods of [`Tetris`] for studying: puzzles, their solutions, and the review of a game.

use super::Tetris;
use crate::catalog::Setup;
use crate::engine::Cell;
use crate::error::Result;
use crate::review::{Grades, Judge, LineStep, Mistake, Reviewer};
use crate::study::{self, Puzzle, Solution, Verdict};
use crate::versus::Seat;

impl Tetris {
    /// A practice game at the start of a puzzle. Its replay carries the goal.
    ///
    /// # Errors
    /// If the board, the queue or the goal is bad.
    pub fn from_puzzle(puzzle: &Puzzle) -> Result<Self> {
        Self::new(puzzle.setup()?)
    }

    /// One of the journey's [`stages`](crate::stages).
    ///
    /// # Errors
    /// If no stage has this id.
    pub fn from_stage(id: &str) -> Result<Self> {
        Self::new(Setup::stage(id)?)
    }

    /// How the game stands against its goal, if it is a puzzle or has stars. Any way of meeting it counts.
    ///
    /// # Errors
    /// None today, since a goal that cannot be read is refused when its game is made.
    pub fn verdict(&self) -> Result<Option<Verdict>> {
        Ok(study::verdict(self.game(), self.session().setup().stars))
    }

    /// A way from here to the goal of a puzzle. In any other game, a way to a perfect clear with
    /// the next ten pieces, whether they can be seen or not.
    ///
    /// # Errors
    /// As for [`verdict`](Self::verdict).
    pub fn solution(&self) -> Result<Solution> {
        Ok(study::solution(self.game()))
    }

    /// The mistakes of the game so far, costliest first. Of a match, it takes the present round.
    ///
    /// ```
    /// use fourfall::{Action, Options, Reason, Tetris};
    ///
    /// let (board, queue) = (vec!["XXXX.XXXXX".into()], "O".into());
    /// let mut tetris = Tetris::new(Options { board, queue, ..Options::default() })?;
    /// tetris.step(Action::HardDrop);
    /// let worst = &tetris.review()[0];
    /// assert_eq!((worst.piece, worst.reason), (0, Reason::CoveredGap));
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn review(&self) -> Vec<Mistake> {
        self.reviewer().finish().mistakes
    }

    /// A grade for each of a seat's moves so far, and their accuracy. Of a match, it takes the present
    /// round. A seat that nobody plays has no moves.
    ///
    /// ```
    /// use fourfall::{MoveGrade, Seat, Tetris};
    ///
    /// let mut tetris = Tetris::default();
    /// tetris.suggest().into_iter().for_each(|action| tetris.step(action));
    /// let grades = tetris.grades(Seat::First);
    /// assert_eq!((grades.accuracy, grades.moves[0].grade), (100.0, MoveGrade::Best));
    /// ```
    pub fn grades(&self, seat: Seat) -> Grades {
        let well = self.seats.well(seat).cloned().unwrap_or_else(|| self.session().twin());
        Reviewer::new(&well, self.hands.micros_per_tap).finish().grades
    }

    /// The bot's line from here, if its first move is into these cells.
    pub(crate) fn line_from(&self, cells: [Cell; 4]) -> Vec<LineStep> {
        Judge::new(self.session(), self.hands.micros_per_tap).line(self.game(), cells)
    }

    pub(crate) fn reviewer(&self) -> Reviewer {
        Reviewer::new(self.session(), self.hands.micros_per_tap)
    }
}
