//! Whole games through the public actions, against falling-tetromino-engine.
//!
//! Both get the same pieces and the same keys, a millisecond apart, and must clear the same lines.

use std::time::Duration;

use falling_tetromino_engine as peer;
use fourfall::bench::{Field, Game, column_height, placements};
use fourfall::{Action, Custom, Kind, Mode, Options, Placement};
use peer::{Button, Input, Tetromino};

use crate::best_rates;

const PIECES: usize = 2000;
const GAMES: u64 = 50;

fn new_game() -> Game {
    let custom = Custom { rotate_180: Some(false), ..Custom::default() };
    fourfall::bench::game(Options { mode: Mode::Zen, custom, ..Options::default() })
}

/// Straight drops that keep the stack low, which both engines play alike.
fn script() -> (Vec<Kind>, Vec<Action>, u32) {
    let mut game = new_game();
    let mut kinds = Vec::new();
    let mut keys = Vec::new();
    for _ in 0..PIECES {
        let cost = |placement: &Placement| {
            let mut field = Field::of(game.board());
            field.place(placement.cells.map(|(x, y)| (x as usize, y as u32)));
            let heights = field.used().iter().map(|&column| column_height(column));
            let holes = heights.clone().sum::<u32>()
                - field.used().iter().map(|column| column.count_ones()).sum::<u32>();
            let bumps: u32 =
                heights.clone().zip(heights.clone().skip(1)).map(|(a, b)| a.abs_diff(b)).sum();
            30 * holes + 3 * bumps + heights.map(|height| height * height / 4).sum::<u32>()
        };
        let is_straight = |it: &Placement| {
            !it.actions.iter().any(|action| matches!(action, Action::SoftDrop | Action::SonicDrop))
        };
        let best = placements(&game).into_iter().filter(is_straight).min_by_key(cost).unwrap();
        kinds.push(game.piece().unwrap().kind);
        game.play(&best.actions);
        keys.extend(best.actions);
    }
    (kinds, keys, game.tally().lines)
}

fn play_ours(keys: &[Action]) -> u32 {
    let mut game = new_game();
    for &action in keys {
        game.advance(1, &mut ());
        game.step(action, &mut ());
    }
    game.tally().lines
}

#[derive(Clone)]
struct Dealt(std::vec::IntoIter<Tetromino>);

impl peer::TetrominoGenerator for Dealt {
    fn from_rng(_: &mut peer::GameRng) -> Self {
        Self(Vec::new().into_iter())
    }

    fn using_rng<'a>(
        &'a mut self,
        _: &'a mut peer::GameRng,
    ) -> impl Iterator<Item = Tetromino> + 'a {
        self.0.by_ref().chain(std::iter::repeat(Tetromino::O))
    }
}

fn play_theirs(kinds: &[Kind], keys: &[Action]) -> u32 {
    use Tetromino::{I, J, L, O, S, T, Z};
    let pieces: Vec<_> = kinds.iter().map(|&kind| [I, J, L, O, S, T, Z][kind as usize]).collect();
    let mut game = peer::prelude_generic::Game::<Dealt, peer::SuperRot, Tetromino>::builder()
        .tetromino_generator(Dealt(pieces.into_iter()))
        .spawn_delay(Duration::ZERO)
        .line_clear_duration(Duration::ZERO)
        .update_delays_every_n_lineclears(u32::MAX)
        .send_notifications(false)
        .build();
    for (ms, action) in (1..).zip(keys) {
        let button = match action {
            Action::Left => Button::MoveLeft,
            Action::Right => Button::MoveRight,
            Action::RotateCw => Button::RotateRight,
            Action::RotateCcw => Button::RotateLeft,
            _ => Button::DropHard,
        };
        // It has no tap, so a key is a press and a release.
        for input in [Input::Activate(button), Input::Deactivate(button)] {
            game.update(Duration::from_millis(ms), Some(input)).unwrap();
        }
    }
    game.state().lineclears
}

pub fn run() {
    let (kinds, keys, lines) = script();
    let games = |play: &dyn Fn() -> u32| {
        (0..GAMES).for_each(|_| assert_eq!(play(), lines));
        GAMES * PIECES as u64
    };
    let [ours, theirs] =
        best_rates([&|| games(&|| play_ours(&keys)), &|| games(&|| play_theirs(&kinds, &keys))]);
    println!(
        "Whole games: {:.2} million pieces a second, {:.1} × falling-tetromino-engine's {:.2} million",
        ours / 1e6,
        ours / theirs,
        theirs / 1e6
    );
}
