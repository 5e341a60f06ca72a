//! Players for the journey's stages: one who plans for the goal, and one who is slow and careless.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::bot::{Field, Situation, Weights, placements};
use crate::engine::{Action, Aim, Game, Status};
use crate::{Setup, Tetris};

/// The planner waits this long before each piece, as a practised player would.
const THINK_MS: u64 = 1000;
const BEAM: usize = 10;
const MOST_PIECES: usize = 150;

/// How good a position is for the goal of its game.
fn worth(game: &Game) -> i32 {
    let (aim, tally) = (game.goal().unwrap().aim, game.tally());
    let has_spins = matches!(aim, Aim::TSpin | Aim::TSpinDouble);
    let builds = has_spins || matches!(aim, Aim::Fourfall | Aim::BackToBack);
    let situation = Situation {
        well_height: game.rules().height,
        incoming: game.incoming_garbage(),
        has_spins,
        chain: tally.chain,
        ..Situation::default()
    };
    let weights = if builds { Weights::TUNED } else { Weights::RACING };
    let shape = weights.judge(&Field::of(game.board()), situation).worth;
    let progress = match aim {
        Aim::Dig | Aim::Pearl => -500 * game.goal_left().unwrap().0 as i32,
        Aim::Combo => {
            900 * (tally.chain.combo() + game.last_lock().unwrap().clear.lines.min(1)) as i32
        }
        Aim::BackToBack => {
            3000 * (game.progress().deeds as i32 + i32::from(tally.chain.back_to_back()))
        }
        _ if builds => 3000 * game.progress().deeds as i32 - 150 * tally.lines as i32,
        _ => 3000 * game.progress().deeds as i32 + 100 * tally.lines as i32,
    };
    shape + progress
}

/// The actions for each piece of the first win that a beam search finds.
fn plan(start: &Game) -> Option<Vec<Vec<Action>>> {
    let mut beam = vec![(start.clone(), Vec::new())];
    for _ in 0..MOST_PIECES {
        let mut children = Vec::new();
        for (mut game, path) in beam {
            game.advance(THINK_MS, &mut ());
            if game.status() == Status::Won {
                return Some([path, vec![vec![]]].concat());
            }
            let mut swapped = game.clone();
            let has_swapped = swapped.step(Action::Hold, &mut ());
            let starts = [(game, None), (swapped, Some(Action::Hold))];
            for (game, hold) in &starts[..1 + usize::from(has_swapped)] {
                for placement in placements(game) {
                    let mut child = game.clone();
                    child.play(&placement.actions);
                    let moves = Vec::from_iter(hold.iter().copied().chain(placement.actions));
                    match child.status() {
                        Status::Won => return Some([path, vec![moves]].concat()),
                        Status::Playing => {
                            children.push((worth(&child), child, path.clone(), moves))
                        }
                        Status::Lost => {}
                    }
                }
            }
        }
        children.sort_by_key(|child| -child.0);
        children.dedup_by(|a, b| {
            a.1.board().columns() == b.1.board().columns() && a.1.held() == b.1.held()
        });
        let best = children.into_iter().take(BEAM);
        beam = best.map(|(_, game, path, moves)| (game, [path, vec![moves]].concat())).collect();
    }
    None
}

/// Plays at a piece a second. A duel is left to the bot at level 4, which plays two.
pub fn play_well(setup: Setup) -> Tetris {
    let mut tetris = Tetris::new(setup).unwrap();
    if tetris.state().opponent.is_some() {
        tetris.autoplay(4).unwrap();
        tetris.advance(600_000);
        return tetris;
    }
    for moves in plan(tetris.session().game()).unwrap_or_default() {
        tetris.advance(THINK_MS);
        tetris.step_all(&moves);
    }
    tetris
}

/// Takes three seconds over each piece, never holds, tucks or looks ahead, and puts every fifth piece
/// in one of the eight best places instead of the best.
pub fn play_carelessly(setup: Setup, seed: u64) -> Tetris {
    let (mut tetris, mut dice) = (Tetris::new(setup).unwrap(), Pcg32::seed_from_u64(seed));
    while tetris.state().status == Status::Playing {
        tetris.advance(3000);
        let game = tetris.session().game();
        let mut options = placements(game);
        options.retain(|it| {
            !it.actions.iter().any(|it| matches!(it, Action::SoftDrop | Action::SonicDrop))
        });
        options.sort_by_cached_key(|placement| {
            let mut after = game.clone();
            after.play(&placement.actions);
            let situation = Situation { well_height: game.rules().height, ..Situation::default() };
            let lines = (after.tally().lines - game.tally().lines) as i32;
            let left = after.goal_left().map_or(0, |(left, _)| left as i32);
            -Weights::RACING.judge(&Field::of(after.board()), situation).worth
                - 300 * (lines - left)
        });
        let is_careless = dice.next_u32() % 5 == 0;
        let choice = if is_careless { dice.next_u32() as usize % 8 } else { 0 };
        let actions = options.into_iter().take(choice + 1).next_back().map(|it| it.actions);
        tetris.step_all(&actions.unwrap_or(vec![Action::HardDrop]));
    }
    tetris
}
