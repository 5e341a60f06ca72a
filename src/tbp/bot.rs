//! Our bot, for a front end that keeps the game itself.

use super::location::Move;
use crate::bot::{Search, Spot, Weights};
use crate::catalog::board_text::{parse_board, parse_queue};
use crate::catalog::{Custom, Setup};
use crate::engine::{Attack, Board, Chain, Game, Kind, Rules, Tile};
use crate::error::{Error, Result};
use crate::replay::Position;

/// The first search is small, so that there is soon an answer. Each later one has twice the nodes.
const LEAST_NODES: u32 = 1000;
const MOST_NODES: u32 = 256_000;
/// Well under a millisecond.
const SLICE_NODES: u32 = 300;

/// It thinks for as long as it is let, and always has an answer.
///
/// ```
/// use fourfall::Position;
/// use fourfall::tbp::{Bot, Orientation};
///
/// let board = vec!["XXXXXXXXX.".to_string(); 4];
/// let mut bot = Bot::default();
/// bot.start(&Position { board, queue: "I".into(), hold: None }, 0, false)?;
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
    /// The nodes that it has had time for in this position, and in the last one that it was asked about.
    spent: u32,
    usual: u32,
}

impl Default for Bot {
    fn default() -> Self {
        Self {
            board: Board::new(10, 20),
            queue: Vec::new(),
            held: None,
            chain: Chain::default(),
            search: None,
            nodes: LEAST_NODES,
            best: None,
            spent: 0,
            usual: 0,
        }
    }
}

impl Bot {
    /// `clears_in_a_row` is what the protocol calls the combo.
    ///
    /// # Errors
    /// If the board is not ten wide, or it or the queue has a stray letter.
    pub fn start(
        &mut self,
        position: &Position,
        clears_in_a_row: u32,
        back_to_back: bool,
    ) -> Result<()> {
        self.board = parse_board(&position.board, 10, 20)?;
        self.queue = parse_queue(&position.queue)?.to_vec();
        self.held = position.hold;
        self.chain = Chain::after(clears_in_a_row, back_to_back);
        self.forget();
        Ok(())
    }

    /// It has nothing to think about until the next `start`.
    pub fn stop(&mut self) {
        self.queue.clear();
        self.forget();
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
        let kind = played.location.kind;
        let current = self.queue.first().copied();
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
        self.chain.extend(lines, spot.spin, false, Attack::Modern);
        self.forget();
        Ok(())
    }

    /// Does a slice of work. False once more would change nothing.
    pub fn think(&mut self) -> bool {
        if self.nodes > MOST_NODES || self.queue.is_empty() {
            return false;
        }
        let mut search = self.search.take().unwrap_or_else(|| self.begin());
        self.spent += SLICE_NODES;
        if search.think(SLICE_NODES) {
            self.best = search.choices().next().map(|(spot, _)| spot);
            // One wide search is worth more than the several that would lead up to it.
            self.nodes = (2 * self.nodes).max(self.usual.min(MOST_NODES) * 3 / 4);
        } else {
            self.search = Some(search);
        }
        true
    }

    /// Its choice so far. If it has had no time, it takes the least that it can.
    pub fn suggest(&mut self) -> Option<Move> {
        self.usual = self.spent;
        while self.nodes == LEAST_NODES && self.think() {}
        let nearly_done = self.search.as_ref().filter(|search| search.depth_left() <= 2);
        let wider = nearly_done.and_then(|search| search.choices().next());
        Move::to(wider.map(|(spot, _)| spot).or(self.best)?)
    }

    fn forget(&mut self) {
        self.search = None;
        self.nodes = LEAST_NODES;
        self.best = None;
        self.spent = 0;
    }

    fn begin(&self) -> Search {
        let previews = Some(Rules::MAX_PREVIEWS);
        let rotate_180 = Some(false);
        let custom = Custom { previews, rotate_180, ..Custom::default() };
        let start = Setup { custom, ..Setup::default() }.start();
        let mut game = Game::new(start.unwrap_or_else(|_| unreachable!()), &mut ());
        game.edit(self.board.clone(), self.queue[..].into(), self.held, &mut ());
        game.end_with_queue();
        Search::new(&game, self.nodes, Weights::UNWARNED).after(self.chain)
    }
}
