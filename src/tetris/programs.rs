//! The methods of [`Tetris`] for a program that searches for its moves.

use super::Tetris;
use crate::bot::{Boards, boards, route_to};
use crate::error::{Error, Result};
use crate::replay::Entry;
use crate::versus::Seat;

impl Tetris {
    /// The board that each placement leaves, with its lines and its attack: first the
    /// [`placements`](Self::placements), and then those after a hold. There are none between pieces.
    ///
    /// ```
    /// use fourfall::{Options, Tetris};
    ///
    /// let (board, queue) = (vec!["XXXXXX....".into()], "IO".into());
    /// let mut tetris = Tetris::new(Options { board, queue, ..Options::default() })?;
    /// let moves = tetris.moves();
    /// assert_eq!((moves.count, moves.boards.len()), (17 + 9, 26 * 20));
    ///
    /// tetris.place(moves.lines.iter().position(|&lines| lines == 1).unwrap())?;
    /// assert!(tetris.state().board.is_empty());
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn moves(&self) -> Boards {
        boards(self.game())
    }

    /// Plays one of the [`moves`](Self::moves), by the same actions as a person would.
    ///
    /// # Errors
    /// If there is no move with this number.
    pub fn place(&mut self, index: usize) -> Result<()> {
        let refuse = |count| {
            Error::option(
                "index",
                &format!("under {count}, the number of moves"),
                &index.to_string(),
            )
        };
        route_to(index, self.game()).map_err(refuse)?.into_iter().for_each(|it| self.step(it));
        Ok(())
    }

    /// Deals anew all that the previews do not show, in every well that is played here: the later
    /// pieces, and the holes of garbage. A search on a clone then cannot see the future. The replay
    /// stays true, and the game sets no record.
    pub fn reseed(&mut self, seed: u32) {
        for &seat in Seat::ALL {
            // Any seed will do, so this cannot be refused.
            let _ = self.seats.apply(seat, &Entry::Reseed(seed), &mut self.audience.listen());
        }
    }
}
