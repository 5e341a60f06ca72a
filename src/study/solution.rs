//! A way from a game as it stands to its goal, as keys that the engine has played through.

use serde::Serialize;

use super::attempt::Attempt;
use super::hand::Hand;
use super::mover::Move;
use super::perfect::{Cavity, LINES, MOST_WIDTH, PIECES, Solver};
use super::planner::{Finding, Planner};
use crate::bot::{Field, Hint, Placement, Press, Routes, Suggestion};
use crate::engine::{Action, Aim, Cell, Game, Goal, Progress, Status};

/// How to play one piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Step {
    /// Where it will lock.
    pub cells: [Cell; 4],
    /// The actions that lock it there, with a hold if one is needed.
    pub actions: Vec<Action>,
    /// The same with the fewest presses, for a person.
    pub presses: Vec<Press>,
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The way to the goal, if one was found.
    pub steps: Option<Vec<Step>>,
    /// False if the search ended at its limit, so that there may be a way all the same.
    pub is_certain: bool,
}

const NODES: u32 = 2_000_000;
/// Practice asks about a perfect clear at every piece, so a stack that is too high for the exact
/// solver gets only a brief look.
const NODES_ABOVE_SOLVER: u32 = 20_000;

/// The way to a puzzle's goal, or in any other game to a perfect clear.
pub fn solution(game: &Game) -> Solution {
    solution_within(game, NODES)
}

pub fn solution_within(game: &Game, nodes: u32) -> Solution {
    let mut finder = Finder::within(game, nodes);
    while finder.work() < 1.0 {}
    finder.solution()
}

/// Looks for a solution a step at a time.
pub struct Finder {
    game: Game,
    nodes: u32,
    /// There is one for as long as the search goes on.
    planner: Option<Planner>,
    finding: Finding,
}

impl Finder {
    pub fn new(game: &Game) -> Self {
        Self::within(game, NODES)
    }

    fn within(game: &Game, nodes: u32) -> Self {
        let (goal, progress, nodes) = match game.puzzle_goal() {
            Some(goal) => (goal.clone(), game.progress(), nodes),
            None => {
                let goal = Goal { pieces: PIECES.max, ..Goal::of(Aim::PerfectClear) };
                (goal, Progress::default(), NODES_ABOVE_SOLVER)
            }
        };
        let attempt = Attempt::new(game, &goal, progress);
        let finding = match progress.status {
            _ if game.outcome().is_some() => Finding::Impossible,
            Status::Won => Finding::Found(Vec::new()),
            Status::Lost => Finding::Impossible,
            _ if goal.aim == Aim::PerfectClear => find_perfect_clear(game, attempt.pieces_left),
            _ => Finding::Unknown,
        };
        let planner =
            matches!(finding, Finding::Unknown).then(|| Planner::new(game, goal, attempt, nodes));
        Self { game: game.clone(), nodes, planner, finding }
    }

    /// Does a step, and returns the share of its budget that is spent. That is 1 once it has ended.
    pub fn work(&mut self) -> f64 {
        if let Some(finding) = self.planner.as_mut().and_then(Planner::step) {
            self.finding = finding;
            self.planner = None;
        }
        let left = self.planner.as_ref().map_or(0, |planner| planner.nodes.max(1));
        1.0 - f64::from(left) / f64::from(self.nodes)
    }

    pub fn solution(&self) -> Solution {
        let steps =
            if let Finding::Found(moves) = &self.finding { steps(&self.game, moves) } else { None };
        Solution {
            is_certain: steps.is_some() || matches!(self.finding, Finding::Impossible),
            steps,
        }
    }
}

/// Of the heights that `pieces` could fill, the lowest that works.
fn find_perfect_clear(game: &Game, pieces: u32) -> Finding {
    let field = Field::of(game.board());
    let queue = game.foresee(PIECES.max as usize);
    let blocks: u32 = field.used().iter().map(|column| column.count_ones()).sum();
    for lines in field.stack_height().max(1)..=(blocks + 4 * pieces) / field.width as u32 {
        let cells = lines * field.width as u32 - blocks;
        if !cells.is_multiple_of(4) {
            continue;
        }
        if lines > LINES.max || cells > 4 * PIECES.max || field.width > MOST_WIDTH {
            return Finding::Unknown;
        }
        let solve = |cavity| Solver::new(game.rules(), lines).solve(cavity, Hand::of(game, &queue));
        if let Some(moves) = Cavity::new(field, lines).and_then(solve) {
            return Finding::Found(moves);
        }
    }
    Finding::Impossible
}

/// `None` if the engine will not play them, as when the piece in play has fallen past its place.
pub fn steps(game: &Game, moves: &[Move]) -> Option<Vec<Step>> {
    let mut game = game.clone();
    let step = |&(kind, spot): &Move| {
        let mut actions = Vec::from_iter(game.piece().is_none().then_some(Action::Fall));
        game.play(&actions);
        let before = game.clone();
        let hold = (game.piece()?.kind != kind).then_some(Action::Hold);
        game.play(hold.as_slice());
        let Placement { cells, actions: route, .. } =
            Placement::reach(spot, &mut Routes::new(&game), &game)?;
        game.play(&route);
        let own: Vec<_> = hold.into_iter().chain(route).collect();
        actions.extend(&own);
        let Hint { presses, .. } = Hint::following(Suggestion { cells, actions: own }, &before);
        Some(Step { cells, actions, presses })
    };
    moves.iter().map(step).collect()
}
