//! Plays in real time: it thinks in slices, and then presses one key after another.

use super::ladder::Skill;
use super::moves::{Fall, Spot};
use super::placements::Placement;
use super::routes::Routes;
use super::search::Search;
use crate::engine::{Action, Game};
use crate::versus::Hands;

/// A slice takes well under a millisecond, so thinking never holds up a frame.
const SLICE_NODES: u32 = 500;
const SLICE_MS: u64 = 8;
/// A piece that falls fast cannot wait for slices, so it gets this many nodes at once.
const HURRIED_NODES: u32 = 1500;
/// A slow bot still presses its last keys this close together, or the piece would lock under them.
const GROUNDED_KEY_MS: u64 = 120;
/// The console's soft drop takes two frames a row.
const PUSH_MS: u64 = 33;

#[derive(Clone, Debug)]
enum Task {
    Look,
    Think(Box<Search>),
    /// With whether the hold is still to be pressed.
    Steer(Spot, bool),
    /// The actions that are left, the next one last, each with its time. A straight drop follows.
    Tap(Vec<(u64, Action)>),
}

#[derive(Clone, Debug)]
pub struct Pilot {
    pub hands: Hands,
    skill: Skill,
    task: Task,
    /// The number of the piece that the task is for.
    piece: Option<u32>,
    due_ms: u64,
    /// When that piece should lock, if there is a pace to keep.
    lock_ms: Option<u64>,
}

/// The key to press, if any, and the time until there is more to do.
type Step = (Option<Action>, u64);

impl Pilot {
    pub fn new(skill: Skill, hands: Hands) -> Self {
        Self { hands, skill, task: Task::Look, piece: None, due_ms: 0, lock_ms: None }
    }

    pub(super) fn forget(&mut self) {
        *self = Self::new(self.skill, self.hands);
    }

    pub fn ms_until_due(&self, game: &Game) -> Option<u64> {
        let is_stale = self.lock_ms.is_some() && self.piece != Some(game.tally().pieces);
        let wait_ms = if is_stale { 0 } else { self.due_ms.saturating_sub(game.time_ms()) };
        game.outcome().is_none().then_some(wait_ms)
    }

    /// Does whatever is due, and returns the key to press, if any.
    pub fn act(&mut self, game: &Game) -> Option<Action> {
        self.ms_until_due(game).filter(|&wait| wait == 0)?;
        if self.piece.replace(game.tally().pieces) != self.piece {
            self.task = Task::Look;
            self.keep_pace(game.time_ms());
        }
        let (action, wait_ms) = match game.piece() {
            Some(_) => self.work(game),
            None => (None, game.ms_until_change().unwrap_or(SLICE_MS)),
        };
        self.due_ms = game.time_ms() + wait_ms;
        action
    }

    /// A piece that was late is made up for, but by no more than half of the next one's time.
    fn keep_pace(&mut self, now_ms: u64) {
        let last_ms = self.lock_ms.unwrap_or(now_ms);
        let next = |each: u64| (last_ms + each).clamp(now_ms + each / 2, now_ms + each);
        self.lock_ms = self.hands.ms_per_piece.map(u64::from).map(next);
    }

    fn work(&mut self, game: &Game) -> Step {
        let spare_ms = self.lock_ms.map(|lock_ms| lock_ms.saturating_sub(game.time_ms()));
        match &mut self.task {
            Task::Look => self.look(game),
            Task::Think(search) => {
                if !search.think(SLICE_NODES) {
                    return (None, SLICE_MS);
                }
                let rank = if game.tally().pieces == 0 { self.hands.quirk } else { 0 };
                let choice = search.opening(rank).or(search.choices().next());
                self.task = choice.map_or(Task::Look, |(spot, holds)| Task::Steer(spot, holds));
                let pause_ms = spare_ms.map_or(self.skill.pause_ms, |spare| 1 + spare / 4);
                (choice.is_none().then_some(Action::Fall), pause_ms)
            }
            Task::Steer(_, holds @ true) => {
                *holds = false;
                (Some(Action::Hold), self.key_ms(spare_ms.map(|spare| spare / 6)))
            }
            // Gravity moves the piece between keys, so the route is found afresh for each.
            Task::Steer(spot, _) => match Placement::reach(*spot, &mut Routes::new(game), game) {
                Some(route) => self.steer(&route.actions, spare_ms),
                None => {
                    self.task = Task::Look;
                    (None, self.key_ms(spare_ms.map(|_| 1)))
                }
            },
            Task::Tap(actions) => match actions.pop_if(|(due_ms, _)| *due_ms <= game.time_ms()) {
                Some((_, action)) => (Some(action), 0),
                None => match actions.last() {
                    Some((due_ms, _)) => (None, due_ms - game.time_ms()),
                    None => drop_straight(game, spare_ms.unwrap_or(0)),
                },
            },
        }
    }

    fn look(&mut self, game: &Game) -> Step {
        let micros_per_tap = self.hands.micros_per_tap.unwrap_or(1000 * self.skill.key_ms as u32);
        let Some(fall) = Fall::of(game, micros_per_tap) else {
            self.task = Task::Think(Box::new(Search::usual(game, self.skill.nodes)));
            return (None, if self.lock_ms.is_some() { 0 } else { SLICE_MS });
        };
        let nodes = self.skill.nodes.min(HURRIED_NODES);
        let mut search = Search::usual(game, nodes).tapping(Some(micros_per_tap));
        search.think(u32::MAX);
        let (taps, holds) = search.taps().unwrap_or_default();
        let due =
            |(tap, action)| (game.time_ms() + u64::from(tap) * fall.micros_per_tap / 1000, action);
        let hold = holds.then_some((0, Action::Hold));
        let mut actions: Vec<_> = hold.into_iter().chain(taps.actions()).map(due).collect();
        actions.reverse();
        self.task = Task::Tap(actions);
        // A millisecond passes, so that a game with no delays cannot be played in no time at all.
        (None, u64::from(game.rules().lock_delay > 0))
    }

    /// The next key of a route. With a pace to keep, the keys share the time that is to spare.
    fn steer(&self, route: &[Action], spare_ms: Option<u64>) -> Step {
        let action = route[0];
        let keys_after = route.len() as u64 - 1;
        let descends = matches!(action, Action::SoftDrop | Action::SonicDrop) || keys_after == 0;
        let Some(spare_ms) = spare_ms else {
            // A soft drop is one key held down, not a press for each row.
            let key_ms = self.key_ms(None);
            return (
                Some(action),
                if action == Action::SoftDrop { key_ms.min(50) } else { key_ms },
            );
        };
        match spare_ms.saturating_sub(GROUNDED_KEY_MS * keys_after) {
            idle_ms @ 1.. if descends => (None, idle_ms),
            _ => (Some(action), self.key_ms(Some((spare_ms / keys_after.max(1)).min(400)))),
        }
    }

    /// The time after a key: what the pace leaves for it, or else the skill's own, within the tap rate.
    fn key_ms(&self, paced_ms: Option<u64>) -> u64 {
        let least_ms = self.hands.micros_per_tap.map_or(1, |micros| u64::from(micros) / 1000);
        paced_ms.unwrap_or(self.skill.key_ms).max(least_ms)
    }
}

fn drop_straight(game: &Game, spare_ms: u64) -> Step {
    match spare_ms {
        1.. => (None, spare_ms),
        _ if game.can_hard_drop() => (Some(Action::HardDrop), PUSH_MS),
        _ if game.piece() == game.landing() => (Some(Action::Fall), PUSH_MS),
        _ => (Some(Action::SoftDrop), PUSH_MS),
    }
}
