//! Chooses the weights for games in which garbage comes unannounced: `cargo bench -F bench --bench duel -- [rounds]`.
//!
//! In each duel the weights are nudged one way for one side and the opposite way for the other, and
//! then move a little toward the winner's. Seeds start at one million; figures are reported on lower ones.

use std::array::from_fn;
use std::thread;

use fourfall::Options;
use fourfall::bench::{Search, Weights};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const COUNT: usize = Weights::UNWARNED.0.len();
const NODES: u32 = 2500;
const THREADS: u32 = 2;
/// For each thread, in a round.
const DUELS: u32 = 20;
const MOST_PIECES: u32 = 1500;

/// 1 if the first side wins, -1 if the second does, and 0 for a draw.
fn duel(sides: [Weights; 2], seed: u32) -> f64 {
    let game = fourfall::bench::game(Options { seed, ..Options::default() });
    let mut games = [game.clone(), game];
    for side in (seed..seed + MOST_PIECES).map(|turn| turn as usize % 2) {
        let (game, before) = (games[side].clone(), games[side].tally().sent);
        let mut search = Search::new(&game, NODES, sides[side]).unwarned();
        search.think(u32::MAX);
        for action in search.suggestion().map(|it| it.actions).unwrap_or_default() {
            games[side].step(action, &mut ());
        }
        if games[side].outcome().is_some() {
            return [-1.0, 1.0][side];
        }
        let sent = games[side].tally().sent - before;
        // Large attacks count for more, as those of a longer search would. It also shortens a duel.
        games[1 - side].receive_garbage(sent + sent / 3, &mut ());
    }
    0.0
}

/// The nudge that won.
fn better_nudge(mean: [f64; COUNT], seed: u32) -> [f64; COUNT] {
    let signs = Pcg32::new(seed.into(), 1).next_u64();
    let sign = |place: usize| if signs >> place & 1 == 1 { 1.0 } else { -1.0 };
    let nudge: [f64; COUNT] = from_fn(|place| sign(place) * (0.2 * mean[place].abs() + 6.0));
    let nudged = |way: f64| Weights(from_fn(|place| (mean[place] + way * nudge[place]) as i32));
    let result = duel([nudged(1.0), nudged(-1.0)], seed);
    nudge.map(|step| step * result)
}

fn main() {
    let rounds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(200_u32);
    let mut mean = Weights::UNWARNED.0.map(f64::from);
    for round in 0..rounds {
        let batch = move |thread: u32| {
            let first = 1_000_000 + (round * THREADS + thread) * DUELS;
            (first..first + DUELS).map(|seed| better_nudge(mean, seed)).collect::<Vec<_>>()
        };
        let threads: Vec<_> = (0..THREADS).map(|it| thread::spawn(move || batch(it))).collect();
        let rate = 0.012 - 0.01 * f64::from(round) / f64::from(rounds);
        for nudge in threads.into_iter().flat_map(|it| it.join().unwrap()) {
            mean = from_fn(|place| mean[place] + rate * nudge[place]);
        }
        println!("{round}: {:?}", mean.map(|weight| weight.round() as i32));
    }
}
