//! Chooses the weights for league rules, or else for games in which garbage comes unannounced:
//! `cargo bench -F bench --bench duel -- [league] [rounds]`.
//!
//! In each duel the weights are nudged one way for one side and the opposite way for the other, and
//! then move a little toward the winner's. Seeds start at one million; figures are reported on lower ones.

mod play;

use std::array::from_fn;
use std::thread;

use fourfall::bench::Weights;
use play::{Contest, duel};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const COUNT: usize = Weights::UNWARNED.0.len();
const NODES: u32 = 1500;
const THREADS: u32 = 2;
/// For each thread, in a round.
const DUELS: u32 = 20;

/// The nudge that won.
fn better_nudge(mean: [f64; COUNT], contest: Contest, seed: u32) -> [f64; COUNT] {
    let signs = Pcg32::new(seed.into(), 1).next_u64();
    let sign = |place: usize| if signs >> place & 1 == 1 { 1.0 } else { -1.0 };
    let nudge: [f64; COUNT] = from_fn(|place| sign(place) * (0.2 * mean[place].abs() + 6.0));
    let nudged = |way: f64| Weights(from_fn(|place| (mean[place] + way * nudge[place]) as i32));
    let result = f64::from(duel([nudged(1.0), nudged(-1.0)], contest, NODES, seed));
    nudge.map(|step| step * result)
}

fn main() {
    let rounds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(200_u32);
    let (contest, weights) = match std::env::args().any(|arg| arg == "league") {
        true => (Contest::League, Weights::LEAGUE),
        false => (Contest::Unwarned, Weights::UNWARNED),
    };
    let mut mean = weights.0.map(f64::from);
    for round in 0..rounds {
        let batch = move |thread: u32| {
            let first = 1_000_000 + (round * THREADS + thread) * DUELS;
            (first..first + DUELS).map(|seed| better_nudge(mean, contest, seed)).collect::<Vec<_>>()
        };
        let threads: Vec<_> = (0..THREADS).map(|it| thread::spawn(move || batch(it))).collect();
        let rate = 0.012 - 0.01 * f64::from(round) / f64::from(rounds);
        for nudge in threads.into_iter().flat_map(|it| it.join().unwrap()) {
            mean = from_fn(|place| mean[place] + rate * nudge[place]);
        }
        println!("{round}: {:?}", mean.map(|weight| weight.round() as i32));
    }
}
