//! The running totals of a game.

use serde::Serialize;

use super::attack::{Attack, SURGE_FROM, Volley};
use super::grade::{Career, SECTIONS};
use super::scoring::Clear;
use super::spin::Spin;
use super::tapping::Tapping;
use super::tempo::Tempo;

/// Figures for the results. None of them affects play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// Presses and moves that took effect.
    pub keys: u32,
    /// The presses beyond the fewest that would have done, where finesse is judged.
    pub wasted_presses: u32,
    /// Clears without a spin, of one to four lines.
    pub clears: [u32; 4],
    /// Spins, full or mini, that cleared lines.
    pub spins: u32,
    /// Clears that left the well empty.
    pub perfect_clears: u32,
    /// The highest that the combo reached.
    pub best_combo: u32,
    /// The highest that the chain reached.
    pub best_chain: u32,
    /// The percentage of lines that were cleared four at a time.
    pub four_line_rate: u32,
    /// Pieces dealt since the last I.
    pub drought: u32,
    /// Lines cleared since the last four.
    pub burn: u32,
    /// The score when the level first rose.
    pub transition_score: Option<u64>,
    /// The quickest run of three taps or more, in tenths of a tap a second.
    pub best_taps: u32,
    /// Under master's levels, the time at which each hundred ended, or 0 if it has not.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub section_ms: [u32; SECTIONS],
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
    /// Of that, the first attack of each lock. The league's opening counts only these as sent.
    pub first_sent: u32,
    /// What the last lock sent, as its separate attacks.
    pub volley: Volley,
    pub finesse_faults: u32,
    /// The keys that had been pressed at the last lock.
    pub keys_placed: u32,
    /// When a line last cleared.
    pub cleared_ms: u64,
    pub chain: Chain,
    pub career: Career,
    pub tapping: Tapping,
    pub stats: Stats,
}

/// What earlier clears add to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    /// The fours and spins since the last plain clear.
    pub links: u32,
    pub clears_in_a_row: u32,
}

impl Chain {
    pub fn after(clears_in_a_row: u32, back_to_back: bool) -> Self {
        // Far more than any table of combos lists, and far from overflowing.
        Self { links: back_to_back.into(), clears_in_a_row: clears_in_a_row.min(1 << 16) }
    }

    pub fn combo(&self) -> u32 {
        self.clears_in_a_row.saturating_sub(1)
    }

    /// The next four-line clear or line-clearing spin earns the bonus.
    pub fn back_to_back(&self) -> bool {
        self.links > 0
    }

    /// The second four or spin in a row counts 1.
    pub fn length(&self) -> u32 {
        self.links.saturating_sub(1)
    }

    /// The rows that a plain clear would release now.
    pub fn surge(&self, attack: Attack) -> u32 {
        if attack == Attack::League && self.length() >= SURGE_FROM { self.length() } else { 0 }
    }

    /// Takes in a lock, and says what it amounts to after the locks before it.
    #[inline]
    pub fn extend(&mut self, lines: u32, spin: Spin, perfect: bool, attack: Attack) -> Clear {
        let is_link = lines >= 4 || spin != Spin::None || (perfect && attack == Attack::League);
        let mut back_to_back = false;
        let mut surge = 0;
        match (lines, is_link) {
            (0, _) => {}
            (_, true) => {
                back_to_back = self.back_to_back();
                self.links += 1;
            }
            (_, false) => {
                surge = self.surge(attack);
                self.links = 0;
            }
        }
        self.clears_in_a_row = if lines > 0 { self.clears_in_a_row + 1 } else { 0 };
        let combo = self.combo();
        let chain = self.length();
        Clear { lines, spin, combo, back_to_back, perfect, surge, digs: false, chain }
    }
}

impl Tally {
    /// For a clear that the chain has taken in already.
    pub(super) fn count_lock(&mut self, clear: &Clear) {
        self.pieces += 1;
        self.keys_placed = self.stats.keys;
        if clear.lines == 0 {
            return;
        }
        self.lines += clear.lines;
        let stats = &mut self.stats;
        match clear.spin {
            Spin::None => stats.clears[clear.lines.min(4) as usize - 1] += 1,
            Spin::Mini | Spin::Full => stats.spins += 1,
        }
        stats.perfect_clears += u32::from(clear.perfect);
        stats.best_combo = stats.best_combo.max(clear.combo);
        stats.best_chain = stats.best_chain.max(self.chain.length());
        stats.burn = if clear.lines >= 4 { 0 } else { stats.burn + clear.lines };
        stats.four_line_rate = (u64::from(stats.clears[3]) * 400 / u64::from(self.lines)) as u32;
    }
}
