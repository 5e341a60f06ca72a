//! The native figures of docs/performance.md: `cargo bench --bench native -- [part]`.

#[cfg(not(target_arch = "wasm32"))]
mod engine;
mod moves;
#[path = "../play/mod.rs"]
mod play;
mod strength;

use std::time::Instant;

/// How many things `work` does a second, at its best of five runs.
fn best_rate(mut work: impl FnMut() -> u64) -> f64 {
    let rate = |_| {
        let start = Instant::now();
        work() as f64 / start.elapsed().as_secs_f64()
    };
    (0..5).map(rate).fold(0.0, f64::max)
}

fn main() {
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        #[cfg(not(target_arch = "wasm32"))]
        ("engine", engine::run),
        ("moves", moves::run),
        ("alone", strength::alone),
        ("versus", strength::versus),
    ];
    for (_, run) in parts.iter().filter(|(name, _)| wanted.as_deref().is_none_or(|it| it == *name))
    {
        run();
    }
}
