//! Our bot, for a front end that keeps the game itself.

use super::location::Move;
use crate::bot::{Search, Spot, Weights};
use crate::catalog::board_text::{parse_board, parse_queue};
use crate::catalog::{Custom, Options};
use crate::engine::{Board, Chain, Game, Kind, Rules, Tile};
use crate::error::{Error, Result};
use crate::replay::Position;

/// Each search has twice the nodes of the last, from the first of these up to the second.
const NODES: (u32, u32) = (2000, 256_000);
/// About a tenth of a millisecond.
const SLICE_NODES: u32 = 300;

/// It thinks for as long as it is let, and always has an answer.
///
/// ```
/// use fourfall::Position;
/// use fourfall::tbp::{Bot, Orientation};
///
/// let board = vec!["XXXXXXXXX.".to_string(); 4];
/// let mut bot = Bot::start(&Position { board, queue: "I".into(), hold: None }, 0, false)?;
/// while bot.think() {}
/// let place = bot.suggest().unwrap().location;
/// assert_eq!((place.x, place.orientation), (9, Orientation::East));
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    board: Board,
    queue: Vec<Kind>,
    held: Option<Kind>,
    chain: Chain,
    /// The search that is under way, and its budget.
    search: Option<Search>,
    nodes: u32,
    /// The choice of the widest search that has ended.
    best: Option<Spot>,
}

impl Bot {
    /// `clears_in_a_row` is what the protocol calls the combo.
    ///
    /// # Errors
    /// If the board is not ten wide, or it or the queue has a stray letter.
    pub fn start(position: &Position, clears_in_a_row: u32, back_to_back: bool) -> Result<Self> {
        Ok(Self {
            board: parse_board(&position.board, 10, 20)?,
            queue: parse_queue(&position.queue)?.to_vec(),
            held: position.hold,
            chain: Chain::after(clears_in_a_row, back_to_back),
            search: None,
            nodes: NODES.0,
            best: None,
        })
    }

    /// Adds a piece to the end of the queue.
    pub fn new_piece(&mut self, kind: Kind) {
        self.queue.push(kind);
        self.forget();
    }

    /// Goes on from the position after a move. A piece that is not the first comes by the hold.
    ///
    /// # Errors
    /// If the piece cannot be had, or does not lie in the well.
    pub fn play(&mut self, played: Move) -> Result<()> {
        let (kind, current) = (played.location.kind, self.queue.first().copied());
        let swapped = self.held.or(self.queue.get(1).copied());
        let spot =
            played.spot().filter(|_| current.is_some() && [current, swapped].contains(&Some(kind)));
        let spot = spot.ok_or_else(|| Error::option("move", "one that can be played", "this"))?;
        if current != Some(kind) && std::mem::replace(&mut self.held, current).is_none() {
            self.queue.remove(0);
        }
        self.queue.remove(0);
        for (x, y) in spot.cells {
            self.board.fill((x as i32, y as i32), Tile::Piece(kind));
        }
        let lines = self.board.clear_full_rows().count_ones();
        self.chain.extend(lines, spot.spin, false);
        self.forget();
        Ok(())
    }

    /// Does a slice of work. False once more would change nothing.
    pub fn think(&mut self) -> bool {
        if self.nodes > NODES.1 || self.queue.is_empty() {
            return false;
        }
        let mut search = self.search.take().unwrap_or_else(|| self.begin());
        if search.think(SLICE_NODES) {
            self.best = search.choices().next().map(|(spot, _)| spot);
            self.nodes *= 2;
        } else {
            self.search = Some(search);
        }
        true
    }

    /// Its choice so far. If it has had no time, it takes about a millisecond.
    pub fn suggest(&mut self) -> Option<Move> {
        while self.nodes == NODES.0 && self.think() {}
        Move::to(self.best?)
    }

    fn forget(&mut self) {
        (self.search, self.nodes, self.best) = (None, NODES.0, None);
    }

    fn begin(&self) -> Search {
        let (previews, rotate_180) = (Some(Rules::MAX_PREVIEWS), Some(false));
        let custom = Custom { previews, rotate_180, ..Custom::default() };
        let setup = Options { custom, ..Options::default() }.setup();
        let mut game = Game::new(setup.unwrap_or_else(|_| unreachable!()), &mut ());
        game.edit(self.board.clone(), self.queue[..].into(), self.held, &mut ());
        game.end_with_queue();
        Search::new(&game, self.nodes, Weights::TUNED).after(self.chain)
    }
}
