//! The native figures of docs/performance.md: `cargo bench -F bench --bench native -- [part]`.

#[cfg(not(target_arch = "wasm32"))]
mod engine;
mod moves;
#[path = "../play/mod.rs"]
mod play;
mod strength;

use std::time::Instant;

/// How many things each piece of work does a second, at its best. They take turns, so that both
/// meet the same load on the machine.
fn best_rates(works: [&dyn Fn() -> u64; 2]) -> [f64; 2] {
    let mut best = [0.0_f64; 2];
    for _ in 0..10 {
        for (best, work) in best.iter_mut().zip(works) {
            let start = Instant::now();
            *best = best.max(work() as f64 / start.elapsed().as_secs_f64());
        }
    }
    best
}

fn main() {
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        #[cfg(not(target_arch = "wasm32"))]
        ("engine", engine::run),
        ("moves", moves::run),
        ("nodes", moves::nodes),
        ("alone", strength::alone),
        ("versus", strength::versus),
        ("league", strength::league),
        ("console", strength::console),
        ("ladder", strength::ladder),
    ];
    for (_, run) in parts.iter().filter(|(name, _)| wanted.as_deref().is_none_or(|it| it == *name))
    {
        run();
    }
}
