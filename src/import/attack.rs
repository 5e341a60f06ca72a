//! What a clear attacks for in that game, under whichever options a room has chosen.

use super::options::Options;
use crate::engine::Spin;

pub struct Cleared {
    pub lines: u32,
    pub spin: Spin,
    pub is_perfect: bool,
    pub has_garbage: bool,
}

#[derive(Default)]
pub struct Streaks {
    clears: u32,
    /// The fours and spins since the last plain clear.
    links: u32,
}

impl Streaks {
    /// Takes in a lock, and returns its attacks in the order in which they are sent.
    pub fn attacks(&mut self, cleared: &Cleared, multiplier: f64, options: &Options) -> Vec<u32> {
        if cleared.lines == 0 {
            self.clears = 0;
            return Vec::new();
        }
        let is_hard = cleared.lines >= 4 || cleared.spin != Spin::None;
        let chain_before = self.links.saturating_sub(1);
        self.clears += 1;
        self.links = match options.perfect_links {
            links @ 1.. if cleared.is_perfect => self.links + links,
            _ if is_hard => self.links + 1,
            _ => 0,
        };
        // No well survives a thousand rows, and the limit keeps every sum in range.
        let rows = |exact: f64, bonus: f64| ((exact * multiplier + bonus) as u32).min(1000);
        let surge = match options.surge {
            Some((from, least)) if self.links == 0 && chain_before >= from => {
                rows((chain_before - from + least).into(), 0.0)
            }
            _ => 0,
        };
        let third = (surge + 1) / 3;
        let dig_bonus = options.has_dig_bonus && cleared.has_garbage && is_hard;
        let own = rows(self.own_attack(cleared, options), dig_bonus.into());
        let perfect = if cleared.is_perfect { rows(options.perfect_rows.into(), 0.0) } else { 0 };
        [third, third, surge - 2 * third, own, perfect].into_iter().filter(|&it| it > 0).collect()
    }

    fn own_attack(&self, cleared: &Cleared, options: &Options) -> f64 {
        let by_lines = match cleared.spin {
            Spin::None => [0.0, 1.0, 2.0, 4.0],
            Spin::Mini => [0.0, 1.0, 2.0, 10.0],
            Spin::Full => [2.0, 4.0, 6.0, 10.0],
        };
        let chain = self.links.saturating_sub(1);
        let combo = f64::from(self.clears - 1);
        let chain_bonus = if chain >= 2 && options.has_chain_levels {
            let level = (0.8 * f64::from(chain)).ln_1p();
            (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
        } else {
            chain.min(1).into()
        };
        let attack =
            (by_lines[cleared.lines.min(4) as usize - 1] + chain_bonus) * (1.0 + 0.25 * combo);
        if combo > 1.0 { attack.max((1.25 * combo).ln_1p()) } else { attack }
    }
}
