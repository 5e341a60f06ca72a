//! Chooses the bot's weights by self-play: `cargo bench -F bench --bench tune -- [generations]`.
//!
//! Candidates play matches against the mean, turn by turn, and games alone. The mean then moves
//! toward the best of them. Seeds here start at one million; figures are reported on lower ones.

mod play;

use fourfall::bench::{Game, Weights};
use play::{new_game, play_piece};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const CANDIDATES: usize = 32;
const ELITE: usize = 8;
const GAMES: u32 = 3;
const PIECES: u32 = 200;
const NODES: u32 = 1500;

/// Attack a piece, less a price for losing.
fn worth(game: &Game) -> f64 {
    f64::from(game.tally().attack) / f64::from(PIECES)
        - if game.outcome().is_some() { 0.3 } else { 0.0 }
}

fn fitness(candidate: Weights, mean: Weights, seed: u32) -> f64 {
    let mut alone = new_game(seed);
    let mut sides = [new_game(seed), new_game(seed + 500_000)];
    for _ in 0..PIECES {
        play_piece(&mut alone, NODES, candidate);
        for (side, weights) in [candidate, mean].into_iter().enumerate() {
            let sent = play_piece(&mut sides[side], NODES, weights);
            sides[1 - side].receive_garbage(sent, &mut ());
        }
    }
    worth(&alone) + worth(&sides[0])
}

fn main() {
    let generations = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(30_u32);
    let mut dice = Pcg32::new(1, 1);
    // The sum of twelve even draws is close to normal.
    let mut normal =
        || (0..12).map(|_| f64::from(dice.next_u32()) / 2_f64.powi(32)).sum::<f64>() - 6.0;
    let mut mean = Weights::TUNED;
    for generation in 0..generations {
        let spread = 0.35 - 0.2 * f64::from(generation) / f64::from(generations);
        let vary = |weight: i32, draw: f64| {
            weight + (draw * spread * f64::from(weight.abs() + 8)).round() as i32
        };
        let seeds = (0..GAMES).map(|game| 1_000_000 + generation * GAMES + game);
        let mut ranked: Vec<_> = (0..CANDIDATES)
            .map(|_| Weights(mean.0.map(|weight| vary(weight, normal()))))
            .map(|weights| {
                (seeds.clone().map(|seed| fitness(weights, mean, seed)).sum::<f64>(), weights)
            })
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let elite_mean = |index| {
            ranked[..ELITE]
                .iter()
                .map(|(_, weights): &(f64, Weights)| f64::from(weights.0[index]))
                .sum::<f64>()
                / ELITE as f64
        };
        mean = Weights(std::array::from_fn(|index: usize| elite_mean(index).round() as i32));
        println!(
            "{generation}: median {:.3} {:?}",
            ranked[CANDIDATES / 2].0 / f64::from(2 * GAMES),
            mean.0
        );
    }
}
