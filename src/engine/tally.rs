//! The running totals of a game.

use serde::Serialize;

use super::scoring::Clear;
use super::spin::Spin;
use super::tempo::Tempo;

/// Figures for the results. None of them affects play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// Presses and moves that took effect.
    pub keys: u32,
    /// Clears without a spin, of one to four lines.
    pub clears: [u32; 4],
    /// T-spins, full or mini, that cleared lines.
    pub spins: u32,
    /// Clears that left the well empty.
    pub perfect_clears: u32,
    /// The highest that the combo reached.
    pub best_combo: u32,
    /// The percentage of lines that were cleared four at a time.
    pub four_line_rate: u32,
    /// Pieces dealt since the last I.
    pub drought: u32,
    /// What is left of the goal, and its whole size.
    pub goal_left: Option<(u32, u32)>,
    /// Whether pieces fall by themselves.
    pub has_gravity: bool,
    /// The pace through the game.
    pub tempo: Tempo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub attack: u32,
    /// The attack that was left after cancelling.
    pub sent: u32,
    pub finesse_faults: u32,
    /// When a line last cleared.
    pub cleared_ms: u64,
    pub chain: Chain,
    pub stats: Stats,
}

/// What earlier clears add to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    /// The next four-line clear or line-clearing spin earns the bonus.
    pub back_to_back: bool,
    clears_in_a_row: u32,
}

impl Chain {
    pub fn after(clears_in_a_row: u32, back_to_back: bool) -> Self {
        // Far more than any table of combos lists, and far from overflowing.
        Self { back_to_back, clears_in_a_row: clears_in_a_row.min(1 << 16) }
    }

    pub fn combo(&self) -> u32 {
        self.clears_in_a_row.saturating_sub(1)
    }

    /// Takes in a lock, and says what it amounts to after the locks before it.
    pub fn extend(&mut self, lines: u32, spin: Spin, perfect: bool) -> Clear {
        let is_difficult = lines >= 4 || (lines > 0 && spin != Spin::None);
        let back_to_back = is_difficult && self.back_to_back;
        self.clears_in_a_row = if lines > 0 { self.clears_in_a_row + 1 } else { 0 };
        self.back_to_back = is_difficult || (lines == 0 && self.back_to_back);
        Clear { lines, spin, combo: self.combo(), back_to_back, perfect }
    }
}

impl Tally {
    pub(super) fn count_lock(&mut self, lines: u32, spin: Spin, perfect: bool) -> Clear {
        let clear = self.chain.extend(lines, spin, perfect);
        self.pieces += 1;
        if lines > 0 {
            self.lines += lines;
            self.attack += clear.attack();
            self.stats.count_clear(&clear, self.lines);
        }
        clear
    }
}

impl Stats {
    fn count_clear(&mut self, clear: &Clear, total_lines: u32) {
        match clear.spin {
            Spin::None => self.clears[clear.lines.min(4) as usize - 1] += 1,
            Spin::Mini | Spin::Full => self.spins += 1,
        }
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
        self.four_line_rate = (u64::from(self.clears[3]) * 400 / u64::from(total_lines)) as u32;
    }
}
