//! Chooses the weights for the console's score: `cargo bench -F bench --bench console -- [generations]`.
//!
//! Candidates play 130 lines from levels 18 and 19 at 12 taps a second, and the mean moves toward the
//! best of them. Seeds start at one million; figures are reported on lower ones.

mod play;

use std::array::from_fn;
use std::thread;

use fourfall::Action;
use fourfall::bench::{Search, Weights};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const CANDIDATES: usize = 24;
const ELITE: usize = 6;
const GAMES: u32 = 60;
const MICROS_PER_TAP: u32 = 83_333;

/// The taps are planned for the game's speed, so they can be played here with no time passing.
fn score(weights: Weights, seed: u32) -> u64 {
    let level = if seed.is_multiple_of(3) { 19 } else { 18 };
    let mut game = fourfall::bench::game(play::console_options(level, seed));
    while game.outcome().is_none() {
        let pieces = game.tally().pieces;
        let mut search = Search::new(&game, 1500, weights).tapping(Some(MICROS_PER_TAP));
        search.think(u32::MAX);
        for (_, action) in search.taps().unwrap_or_default().0.actions() {
            game.step(action, &mut ());
        }
        while game.outcome().is_none() && (game.tally().pieces == pieces || game.piece().is_none())
        {
            game.step(Action::Fall, &mut ());
        }
    }
    // A coach that often tops out teaches badly, whatever its median.
    game.tally().score / if game.tally().lines < 130 { 2 } else { 1 }
}

fn main() {
    let generations = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(20_u32);
    let mut dice = Pcg32::new(1, 1);
    let mut mean = Weights::CONSOLE;
    for generation in 0..generations {
        let spread = 0.6 - 0.4 * f64::from(generation) / f64::from(generations);
        // A weight of 0 is one that the console has no use for.
        let mut vary = |weight: i32| {
            let draw = f64::from(dice.next_u32()) / 2_f64.powi(31) - 1.0;
            weight + (draw * spread * f64::from(weight.abs() + 8 * weight.signum().abs())) as i32
        };
        let seeds = (0..GAMES).map(move |game| 1_000_000 + generation * GAMES + game);
        let play = |weights: Weights| {
            let seeds = seeds.clone();
            thread::spawn(move || (seeds.map(|seed| score(weights, seed)).sum::<u64>(), weights))
        };
        let threads: Vec<_> =
            (0..CANDIDATES).map(|_| Weights(mean.0.map(&mut vary))).map(play).collect();
        let mut ranked: Vec<_> = threads.into_iter().map(|it| it.join().unwrap()).collect();
        ranked.sort_by_key(|&(total, _)| u64::MAX - total);
        let sum_at = |place: usize| ranked[..ELITE].iter().map(|it| it.1.0[place]).sum::<i32>();
        mean = Weights(from_fn(|place| (f64::from(sum_at(place)) / ELITE as f64).round() as i32));
        println!(
            "{generation}: median {} {:?}",
            ranked[CANDIDATES / 2].0 / u64::from(GAMES),
            mean.0
        );
    }
}
