//! Goes through a game, and sets each move against the bot's. The bot sees what the player saw.

use serde::Serialize;

use super::mover::Move;
use super::reason::Reason;
use crate::bot::{Field, Search, Spot, Weights};
use crate::catalog::Ranking;
use crate::catalog::board_text::board_rows;
use crate::engine::{Action, Aim, Cell, Game, Goal, Kind, Lock, Outcome, Scoring};
use crate::replay::{Session, Target};

/// A longer game shares out the nodes that this many pieces get, down to `LEAST_NODES` each.
const PIECES_IN_FULL: u32 = 400;
const LEAST_NODES: u32 = 1000;
/// Two good moves differ by less.
const LEAST_COST: i32 = 300;
/// What it costs to top out.
const MOST_COST: i32 = 10_000;

/// A move that cost something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mistake {
    /// The locks before it.
    pub piece: u32,
    /// When it locked.
    pub time_ms: u64,
    /// From 300 to 10,000, in the bot's own units. A hole that stays costs about 800.
    pub cost: u32,
    /// What was wrong with it.
    pub reason: Reason,
    /// Where the piece was put.
    pub cells: [Cell; 4],
    /// Where the bot would have put a piece: that one, or the one that the hold would bring.
    pub better: [Cell; 4],
    /// The piece that the bot would have played, if it is not the same one.
    pub instead: Option<Kind>,
    /// The board before it.
    pub board: Vec<String>,
    /// What [`Tetris::turns`](crate::Tetris::turns) was before it.
    pub turn: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Review {
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// For each lock, its time and the height of the stack after it.
    pub heights: Vec<(u64, i32)>,
}

/// Reviews a game one piece at a time.
pub struct Reviewer {
    pub review: Review,
    session: Session,
    turns: u32,
    nodes: u32,
    is_race: bool,
    /// With this, a move is set only against those that such taps reach in time.
    micros_per_tap: Option<u32>,
}

impl Reviewer {
    pub fn new(game: &Session, micros_per_tap: Option<u32>) -> Self {
        let (setup, turns) = (game.setup(), game.turn());
        let is_race = setup.ranking_in_force() == Some(Ranking::Time)
            && !setup.mode.row().has_opponent()
            || game.game().rules().scoring == Scoring::Lines;
        let nodes = (Search::NODES * PIECES_IN_FULL / turns.max(PIECES_IN_FULL)).max(LEAST_NODES);
        let mut session = game.clone();
        session.seek(Target::Turn(0), &mut ());
        Self { review: Review::default(), session, turns, nodes, is_race, micros_per_tap }
    }

    /// Judges the next piece, and returns the share of the game that has been judged.
    pub fn work(&mut self) -> f64 {
        let (turn, mut before) = (self.session.turn(), self.session.game().clone());
        if turn >= self.turns {
            return 1.0;
        }
        self.session.seek(Target::Turn(turn + 1), &mut ());
        let after = self.session.game();
        if let Some(lock) =
            after.last_lock().filter(|_| after.tally().pieces > before.tally().pieces)
        {
            self.review.heights.push((lock.time_ms, after.board().stack_height()));
            if before.piece().is_none() {
                before.step(Action::Fall, &mut ());
            }
            let matters = after.outcome() != Some(Outcome::Won) && !is_above_finish(&before, lock);
            if let Some(mistake) = matters.then(|| self.judge(&before, lock, turn)).flatten() {
                let mistakes = &mut self.review.mistakes;
                mistakes.insert(mistakes.partition_point(|it| it.cost >= mistake.cost), mistake);
            }
        }
        f64::from(self.session.turn()) / f64::from(self.turns)
    }

    fn judge(&self, game: &Game, lock: &Lock, turn: u32) -> Option<Mistake> {
        let (played, usual) = (Spot::from(lock), Weights::for_rules(game.rules()));
        let ((kind, better), cost) = match self.is_race {
            // A move that is good for any other aim is a matter of style, and no mistake.
            true => {
                let (better, cost) = self.weigh(game, played, Weights::RACING)?;
                (better, cost.min(self.weigh(game, played, usual)?.1))
            }
            false => self.weigh(game, played, usual)?,
        };
        let reason = match cost >= Search::FATAL {
            true => Reason::ToppedOut,
            false => Reason::between(Field::of(game.board()), played, better, self.is_race),
        };
        Some(Mistake {
            piece: game.tally().pieces,
            time_ms: lock.time_ms,
            cost: cost.min(MOST_COST) as u32,
            reason,
            cells: lock.cells,
            better: better.cells.map(|(x, y)| (x as i32, y as i32)),
            instead: (kind != lock.kind).then_some(kind),
            board: board_rows(game.board()),
            turn,
        })
    }

    /// The best move and what `played` costs against it, unless that is too little to tell of.
    ///
    /// The cost is what is still lost at the end of the previews, and the harm that is done at once:
    /// a search can often mend a bad move, by play that no person would find.
    fn weigh(&self, game: &Game, played: Spot, weights: Weights) -> Option<(Move, i32)> {
        let search =
            |nodes, weights| Search::new(game, nodes, weights).tapping(self.micros_per_tap);
        let best = search(self.nodes, weights).appraise(None);
        let (better, _) = best.filter(|&((_, best), _)| best != played)?;
        // Near the top, any move would seem to cost more than those that led there.
        let value = |nodes, first| search(nodes, weights.calmed()).appraise(Some(first));
        // Each of the two gets a beam of its own, so that neither is crowded out.
        let loss = |nodes| Some(value(nodes, better.1)?.1 - value(nodes, played)?.1);
        let (lasting, at_once) = (loss(self.nodes / 4)?, loss(1)?);
        let cost = lasting + at_once.clamp(-MOST_COST, MOST_COST);
        (lasting > 0 && cost >= LEAST_COST).then_some((better, cost))
    }
}

/// Near the end of a race, a piece may be dumped above the rows that are still needed.
fn is_above_finish(game: &Game, lock: &Lock) -> bool {
    let Some(&Goal { aim: Aim::Lines, lines, .. }) = game.deciding_goal() else { return false };
    lock.cells.iter().all(|&(_, y)| y as u32 + game.tally().lines >= lines)
}
