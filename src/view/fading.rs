//! A stack that fades from sight, and shows again with each clear.

use crate::engine::{Cell, Game};

/// It fades in steps, since each one repaints the whole stack.
const STEPS: u64 = 10;

/// The steps by which the stack has faded, and the time to the next.
fn faded(game: &Game) -> Option<(u64, u64)> {
    let fade_ms = game.rules().fade_ms.filter(|_| game.outcome().is_none())?;
    let step = u64::from(fade_ms).div_ceil(STEPS);
    let age = game.time_ms() - game.tally().cleared_ms;
    Some(((age / step).min(STEPS), step - age % step))
}

pub fn ms_until_dimmer(game: &Game) -> Option<u64> {
    faded(game).filter(|&(steps, _)| steps < STEPS).map(|(_, wait)| wait)
}

/// The piece that was placed last stays in sight, which gives the eye something to go by.
pub fn opacity_at(game: &Game, cell: Cell) -> f32 {
    let Some((steps, _)) = faded(game) else { return 1.0 };
    let is_last =
        game.last_lock().is_some_and(|lock| lock.clear.lines == 0 && lock.cells.contains(&cell));
    let left = 1.0 - steps as f32 / STEPS as f32;
    if is_last { left.max(0.5) } else { left * left }
}
