//! The resting places of a game's piece, each with the actions that lock it there.

use serde::Serialize;

use super::field::Field;
use super::moves::{Moves, Spot};
use super::routes::Routes;
use crate::engine::{Action, Cell, Game, Kind, Piece, Rules, Spin, Spins};

/// A place where the piece in play can come to rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Placement {
    /// Sorted by x, and then y.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
    pub cells: [Cell; 4],
    /// What a lock there counts as.
    pub spin: Spin,
    /// The actions that lock it there.
    pub actions: Vec<Action>,
}

impl Placement {
    /// `None` if no actions lock the piece there. A piece that is out of time locks at its first
    /// rest, which can cut a route short, so each route is played through.
    pub(crate) fn reach(spot: Spot, routes: &mut Routes, game: &Game) -> Option<Self> {
        let cells = spot.engine_cells();
        let spin = spot.spin;
        let mut actions = routes.to(cells, spin)?;
        let mut trial = game.clone();
        let locking = actions.iter().position(|&action| {
            trial.step(action, &mut ());
            trial.tally().pieces > game.tally().pieces
        })?;
        actions.truncate(locking + 1);
        let lock = trial.last_lock()?;
        ((lock.cells, lock.clear.spin) == (cells, spin)).then_some(Self { cells, spin, actions })
    }
}

pub fn placements(game: &Game) -> Vec<Placement> {
    let mut found = Vec::new();
    let mut routes = Routes::new(game);
    if let Some(piece) = game.piece() {
        let mut visit = |spot| found.extend(Placement::reach(spot, &mut routes, game));
        Moves::new(piece.kind, game.rules()).each_spot(
            &Field::of(game.board()),
            &piece,
            game.spin(),
            &mut visit,
        );
    }
    found
}

/// Counts the ways to place `queue` in order, as move generators are compared: with no hold, half
/// turn or spin, and with each piece starting one row below its spawn.
#[allow(dead_code, reason = "only the tests and the benchmarks count moves")]
pub fn perft(field: &Field, queue: &[Kind], rules: &Rules) -> u64 {
    fn count(field: &Field, queue: &[(Moves, Piece)]) -> u64 {
        match queue {
            [] => 1,
            [(moves, start)] => moves.count(field, start).into(),
            [(moves, start), rest @ ..] => {
                let mut total = 0;
                moves.each_spot(field, start, Spin::None, &mut |spot| {
                    let mut next = *field;
                    next.place(spot.cells);
                    total += count(&next, rest);
                });
                total
            }
        }
    }
    let rules = Rules { rotate_180: false, spins: Spins::None, ..*rules };
    let entry = |&kind: &Kind| (Moves::new(kind, &rules), rules.at_spawn(kind).moved(0, -1));
    count(field, &queue.iter().map(entry).collect::<Vec<_>>())
}
