//! Plays in real time: it thinks in slices, and then presses one key after another.

use super::evaluation::Weights;
use super::moves::Spot;
use super::placements::Placement;
use super::routes::Routes;
use super::search::Search;
use crate::engine::{Action, Game};

/// A slice takes well under a millisecond, so thinking never holds up a frame.
const SLICE_NODES: u32 = 500;
const SLICE_MS: u64 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    nodes: u32,
    /// From the end of its thinking to its first key.
    pause_ms: u64,
    key_ms: u64,
}

impl Skill {
    /// From a beginner's match to an expert's.
    pub const LEVELS: [Self; 5] = [
        Self { nodes: 50, pause_ms: 1700, key_ms: 280 },
        Self { nodes: 300, pause_ms: 900, key_ms: 150 },
        Self { nodes: 1500, pause_ms: 450, key_ms: 90 },
        Self { nodes: 4000, pause_ms: 200, key_ms: 50 },
        Self { nodes: Search::NODES, pause_ms: 20, key_ms: 30 },
    ];
}

#[derive(Clone, Debug)]
enum Task {
    Look,
    Think(Box<Search>),
    /// With whether the hold is still to be pressed.
    Steer(Spot, bool),
}

#[derive(Clone, Debug)]
pub struct Pilot {
    skill: Skill,
    task: Task,
    /// The number of the piece that the task is for.
    piece: u32,
    due_ms: u64,
}

impl Pilot {
    pub fn new(skill: Skill) -> Self {
        Self { skill, task: Task::Look, piece: 0, due_ms: 0 }
    }

    pub(super) fn forget(&mut self) {
        *self = Self::new(self.skill);
    }

    pub fn ms_until_due(&self, game: &Game) -> Option<u64> {
        game.outcome().is_none().then(|| self.due_ms.saturating_sub(game.time_ms()))
    }

    /// Does whatever is due, and returns the key to press, if any.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        self.ms_until_due(game).filter(|&wait| wait == 0)?;
        if std::mem::replace(&mut self.piece, game.tally().pieces) != self.piece
            || game.piece().is_none()
        {
            self.task = Task::Look;
        }
        let (action, wait_ms) = self.work(game);
        self.due_ms = game.time_ms() + wait_ms;
        action
    }

    fn work(&mut self, game: &Game) -> (Option<Action>, u64) {
        let action = match &mut self.task {
            Task::Look => {
                self.task =
                    Task::Think(Box::new(Search::new(game, self.skill.nodes, Weights::TUNED)));
                return (None, SLICE_MS);
            }
            Task::Think(search) => {
                if !search.think(SLICE_NODES) {
                    return (None, SLICE_MS);
                }
                let choice = search.choices().next();
                self.task = choice.map_or(Task::Look, |(spot, holds)| Task::Steer(spot, holds));
                return (choice.is_none().then_some(Action::Fall), self.skill.pause_ms);
            }
            Task::Steer(_, holds @ true) => {
                *holds = false;
                Some(Action::Hold)
            }
            // Gravity moves the piece between keys, so the route is found afresh for each.
            Task::Steer(spot, _) => {
                Placement::reach(*spot, &mut Routes::new(game), game).map(|route| route.actions[0])
            }
        };
        if action.is_none() {
            self.task = Task::Look;
        }
        // A soft drop is one key held down, not a press for each row.
        let wait_ms = if action == Some(Action::SoftDrop) {
            self.skill.key_ms.min(50)
        } else {
            self.skill.key_ms
        };
        (action, wait_ms)
    }
}
