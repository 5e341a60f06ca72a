//! What a move cost against the best that the bot finds, under the game's own aim.

use serde::Serialize;

use super::grade::{BLUNDER_FROM, LOOSE_FROM, MISTAKE_FROM};
use super::playout::is_surely_better;
use super::reason::{Finding, Reason};
use crate::bot::{Field, Search, Spot, USUAL_MICROS_PER_TAP, Weights};
use crate::catalog::board_text::board_rows;
use crate::catalog::{Mode, Ranking};
use crate::engine::{Aim, Cell, Game, Goal, Kind, Lock, Loss, Outcome, Scoring, Spin};
use crate::replay::Session;

/// A longer game shares out the nodes that this many pieces get, down to `LEAST_NODES` each.
const PIECES_IN_FULL: u32 = 400;
const LEAST_NODES: u32 = 1000;
/// What it costs to top out.
const MOST_COST: i32 = 10_000;
/// What a hole costs even if the search can mend it.
const LEAST_HOLE_COST: i32 = 250;

/// A piece, and where it locks.
type Placed = (Kind, [Cell; 4]);

/// One move of a line that the bot would play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineStep {
    /// The board before it.
    pub board: Vec<String>,
    pub kind: Kind,
    pub cells: [Cell; 4],
}

/// A move as it was played.
pub(super) struct Turn<'a> {
    pub before: &'a Game,
    pub lock: &'a Lock,
    pub after: &'a Game,
    /// The rows of garbage that came while the piece was in play.
    pub arrived: u32,
}

pub struct Judge {
    /// The game is played for time, so a row is a row however it is cleared.
    pub is_race: bool,
    weights: Weights,
    /// A move that is no worse by these is a matter of style, unless it leaves a hole.
    usual: Weights,
    nodes: u32,
    micros_per_tap: u32,
}

impl Judge {
    pub fn new(session: &Session, micros_per_tap: Option<u32>) -> Self {
        let setup = session.setup();
        let game = session.game();
        let aim = game.goal().map(|goal| goal.aim);
        let is_timed =
            setup.mode == Mode::Imported || setup.ranking_in_force() == Some(Ranking::Time);
        let is_for_rows = matches!(aim, Some(Aim::Lines | Aim::Dig | Aim::Pearl));
        let usual = Weights::for_rules(game.rules());
        let is_race = is_timed && is_for_rows;
        let weights = match aim {
            Some(Aim::Combo) => Weights::COMBO,
            Some(Aim::Dig | Aim::Pearl) => Weights::RACING,
            _ if is_race || game.rules().scoring == Scoring::Lines => Weights::RACING,
            _ => usual,
        };
        let nodes = Search::NODES * PIECES_IN_FULL / session.turn().max(PIECES_IN_FULL);
        let micros_per_tap = micros_per_tap.unwrap_or(USUAL_MICROS_PER_TAP);
        Self { is_race, weights, usual, nodes: nodes.max(LEAST_NODES), micros_per_tap }
    }

    /// The cost of a move, the better move, and the reason.
    /// `None` if there was no better one.
    pub(super) fn weigh(&self, turn: &Turn) -> Option<(u32, Placed, Finding)> {
        let Turn { before, lock, after, arrived } = *turn;
        let has_served = after.outcome() == Some(Outcome::Won)
            || after.progress().deeds > before.progress().deeds;
        if has_served || is_above_finish(before, lock) {
            return None;
        }
        let played = Spot::from(lock);
        let mut game = before.clone();
        if has_topped_out(after) {
            // The better move has to meet all the garbage that the real one may have.
            game.receive_garbage(arrived, &mut ());
            game.ripen_garbage();
        }
        let mut search = self.search(&game, self.nodes, self.weights);
        let ((kind, better), _) = search.appraise(None).filter(|((_, it), _)| *it != played)?;
        let placed = (kind, better.engine_cells());
        if has_topped_out(after) {
            let finding = Finding { reason: Reason::ToppedOut, column: 0, count: 0 };
            let survives = !has_topped_out(&played_on(&game, &search)?);
            return survives.then_some((MOST_COST as u32, placed, finding));
        }
        let mut cost = self.cost(before, played, better, self.weights)?;
        if self.weights == Weights::RACING && extra_holes(before, played, better) <= 0 {
            cost = cost.min(self.cost(before, played, better, self.usual)?);
        }
        // Another move may be worth more, but a spin or a four in hand is never a fault.
        if lock.clear.lines >= 4 || lock.clear.lines >= 2 && lock.clear.spin == Spin::Full {
            cost = cost.min(LOOSE_FROM - 1);
        }
        if cost >= BLUNDER_FROM {
            let mut own = self.search(before, 1, self.weights);
            own.appraise(Some(played))?;
            let better = search.suggestion()?.actions;
            let played = own.suggestion()?.actions;
            if !is_surely_better(before, &better, &played, self.weights) {
                cost = BLUNDER_FROM - 1;
            }
        }
        let counts_style = self.weights == self.usual;
        Some((
            cost,
            placed,
            Finding::between(before, (lock.kind, played), (kind, better), counts_style),
        ))
    }

    /// The bot's line from a move of this game on, through the pieces that can be seen.
    pub fn line(&self, game: &Game, first: [Cell; 4]) -> Vec<LineStep> {
        let mut game = game.clone();
        let mut line = Vec::new();
        // Where the holes of waiting garbage will be is not known yet.
        game.forget_garbage();
        let mut seen = 1 + game.previews().len();
        while seen > 0 && game.outcome().is_none() {
            game.skip_delay();
            let mut search = self.search(&game, Search::NODES, self.weights).seeing(seen);
            if line.is_empty() {
                search.allow_cells(first);
            }
            search.think(u32::MAX);
            let Some(next) = played_on(&game, &search) else { break };
            let Some(&Lock { kind, cells, .. }) = next.last_lock() else { break };
            line.push(LineStep { board: board_rows(game.board()), kind, cells });
            seen = seen
                .saturating_sub(1 + usize::from(game.held().is_none() && next.held().is_some()));
            game = next;
        }
        line
    }

    /// What is still lost at the end of the previews, and the harm that is done at once: a search can
    /// often mend a bad move, by play that no person would find.
    fn cost(&self, game: &Game, played: Spot, better: Spot, weights: Weights) -> Option<u32> {
        // Near the top, any move would seem to cost more than those that led there.
        let value = |nodes, first| self.search(game, nodes, weights.calmed()).appraise(Some(first));
        // Each of the two gets a beam of its own, so that neither is crowded out.
        let loss = |nodes| {
            let loss = value(nodes, better)?.1 - value(nodes, played)?.1;
            Some(loss.clamp(-MOST_COST, MOST_COST))
        };
        let mut lasting = loss(self.nodes / 4)?;
        let at_once = loss(1)?;
        // A narrow beam may have missed the way out, so a grave cost gets a second look.
        if lasting + at_once >= MISTAKE_FROM as i32 {
            lasting = lasting.min(loss(self.nodes)?);
        }
        let by_holes = at_once.min(LEAST_HOLE_COST * extra_holes(game, played, better));
        let by_search = if lasting > 0 { lasting + at_once.min(lasting) } else { 0 };
        Some(by_search.max(by_holes).clamp(0, MOST_COST) as u32)
    }

    fn search(&self, game: &Game, nodes: u32, weights: Weights) -> Search {
        Search::new(game, nodes, weights).tapping(Some(self.micros_per_tap)).daring()
    }
}

/// The holes that one move leaves, less those that another does.
fn extra_holes(game: &Game, played: Spot, better: Spot) -> i32 {
    let [played, better] = [played, better].map(|spot| {
        let mut field = Field::of(game.board());
        field.place(spot.cells);
        field.holes() as i32
    });
    played - better
}

/// The game after the search's choice.
fn played_on(game: &Game, search: &Search) -> Option<Game> {
    let mut game = game.clone();
    game.play(&search.suggestion()?.actions);
    Some(game)
}

fn has_topped_out(game: &Game) -> bool {
    matches!(game.outcome(), Some(Outcome::Lost(loss)) if loss != Loss::Missed)
}

/// Near the end of a race, a piece may be dumped above the rows that are still needed.
fn is_above_finish(game: &Game, lock: &Lock) -> bool {
    let Some(&Goal { aim: Aim::Lines, lines, .. }) = game.deciding_goal() else { return false };
    lock.cells.iter().all(|&(_, y)| y as u32 + game.tally().lines >= lines)
}
