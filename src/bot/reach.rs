//! Where a person can take the piece in time, while it falls. It plays the presses on the real game.

use rustc_hash::FxHashSet;

use super::hint::{Hint, Press};
use super::routes::PRESSES;
use super::search::Search;
use crate::engine::{Action, Cell, Game, Gravity, Spin};

/// Eight presses a second, which a practised player can keep up.
pub const USUAL_MICROS_PER_TAP: u32 = 125_000;

/// A resting place, and whether the piece for it comes from the hold.
pub type Place = ([Cell; 4], Spin, bool);

impl Hint {
    /// This hint if a person can play it at the game's speed, and otherwise the best that they can.
    pub(crate) fn in_time(self, game: &Game, micros_per_tap: Option<u32>) -> Self {
        let micros_per_tap = micros_per_tap.unwrap_or(USUAL_MICROS_PER_TAP);
        let press_ms = u64::from(micros_per_tap.div_ceil(1000));
        // The last press only locks the piece.
        let moves = &self.presses[..self.presses.len() - 1];
        let end =
            moves.iter().try_fold(hands_off(game), |game, &press| after(&game, press, press_ms));
        if game.rules().gravity == Gravity::OFF
            || end.and_then(|it| place_of(&it)).is_some_and(|it| it.0 == self.cells)
        {
            return self;
        }
        let routes = routes(game, press_ms);
        let mut search = Search::usual(game, Search::NODES).tapping(Some(micros_per_tap));
        search.allow_only(routes.iter().map(|(place, _)| *place).collect());
        search.think(u32::MAX);
        let best = search.choices().find_map(|(spot, holds)| {
            routes.iter().find(|(place, _)| *place == (spot.engine_cells(), spot.spin, holds))
        });
        best.map_or(self, |((cells, ..), presses)| Self::ending(*cells, presses.clone(), game))
    }
}

/// Each place that can be reached, with the fewest presses that lead there.
fn routes(game: &Game, press_ms: u64) -> Vec<(Place, Vec<Press>)> {
    let start = hands_off(game);
    let hold = Press::tap(Action::Hold);
    let held =
        game.can_hold().then(|| after(&start, hold, press_ms)).flatten().map(|it| (it, vec![hold]));
    let mut stops: Vec<_> = [(start, Vec::new())].into_iter().chain(held).collect();
    let mut seen = FxHashSet::default();
    let mut routes = Vec::new();
    let mut next = 0;
    while let Some((game, presses)) = stops.get(next).cloned() {
        next += 1;
        let holds = presses.first() == Some(&hold);
        routes.extend(place_of(&game).map(|(cells, spin)| ((cells, spin, holds), presses.clone())));
        for press in PRESSES.into_iter().filter(|press| game.rules().allows(press.action)) {
            let Some(moved) = after(&game, press, press_ms) else { continue };
            let piece = moved.piece().map(|piece| (piece.cells(), piece.rotation));
            if seen.insert((piece, moved.spin() as u8, holds)) {
                stops.push((moved, [&presses[..], &[press]].concat()));
            }
        }
    }
    routes
}

fn hands_off(game: &Game) -> Game {
    let mut game = game.clone();
    for release in game.releases() {
        game.step(release, &mut ());
    }
    game
}

/// The game after the time that a press takes, and the press. `None` if the piece locks meanwhile.
fn after(before: &Game, press: Press, press_ms: u64) -> Option<Game> {
    let mut game = before.clone();
    let is_same_piece =
        |game: &Game| game.piece().is_some() && game.tally().pieces == before.tally().pieces;
    game.advance(press_ms, &mut ());
    match (press.is_held, press.action) {
        (true, side) => {
            let (down, dx) = if side == Action::Left {
                (Action::PressLeft, -1)
            } else {
                (Action::PressRight, 1)
            };
            game.step(down, &mut ());
            let can_shift =
                |game: &Game| game.piece().is_some_and(|it| game.board().fits(&it.moved(dx, 0)));
            while is_same_piece(&game) && can_shift(&game) {
                game.advance(game.ms_until_change()?.max(1), &mut ());
            }
            game = hands_off(&game);
        }
        (false, action) => game.play(&[action]),
    }
    is_same_piece(&game).then_some(game)
}

fn place_of(game: &Game) -> Option<([Cell; 4], Spin)> {
    let landing = game.landing()?;
    Some((landing.cells(), if game.piece() == Some(landing) { game.spin() } else { Spin::None }))
}
