//! How good a board is, and how good a clear. Both are sums of features times weights.

use super::field::Field;
use super::surface::Surface;
use crate::engine::{Attack, Chain, Clear, Rules, Scoring, Spin};

#[derive(Clone, Copy)]
enum Feature {
    Height,
    /// Squared, from half of the well up.
    Danger,
    /// Between neighbours, leaving out the deepest column.
    Bumps,
    SquaredBumps,
    /// Empty cells under a block.
    Holes,
    /// Blocks over a column's highest hole.
    Cover,
    RowChanges,
    /// Rows that an I in the deepest column would clear.
    ReadyRows,
    WellAtWall,
    /// A T-spin slot that would clear 0, 1 or 2 rows: three weights.
    Slot,
    BackToBack = Self::Slot as isize + 3,
    /// A plain clear of 1 to 4 rows: four weights.
    Clear,
    /// A full T-spin of 1 to 3 rows: three weights.
    Spin = Self::Clear as isize + 4,
    MiniSpin = Self::Spin as isize + 3,
    Attack,
    WastedT,
    HeldT,
    /// The square of an attack, since a large one is harder to dig out of.
    Spike,
    /// An attack, times the pieces that follow it in the search.
    Haste,
    /// The last piece cleared a row.
    InCombo,
    /// A slot for two rows, with a T in the hold.
    SlotInReach,
    /// The square of the height over a quarter of the well, after every piece on the way.
    Exposure,
    /// A link of the chain, up to the sixth.
    Links,
    /// A row of the surge that is charged.
    Surge,
    /// A mini spin of any piece but the T.
    OtherSpin,
    /// A clear of the combo that is going on.
    Combo,
    /// An I would clear four rows.
    FourIsReady,
    /// A block in the last column, where the console's players keep their well.
    InLastColumn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Feature::InLastColumn as usize + 1]);

impl Weights {
    /// As `cargo bench -F bench --bench tune` left them, in the order of the features.
    pub const TUNED: Self = Self([
        -11, -59, -12, -12, -291, -36, -40, 68, -53, 125, 594, 476, 154, -123, -142, -131, 261, 71,
        356, 310, -128, 73, -76, 34, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    ]);

    /// For a game in which garbage comes unannounced, as `cargo bench -F bench --bench duel` left them.
    pub const UNWARNED: Self = Self([
        -15, -49, -8, -11, -388, -68, -190, 29, -42, 131, 818, 366, 92, -76, -126, -141, 148, 75,
        209, 197, -97, 178, -72, 45, 47, -10, 18, 8, -19, 0, 0, 0, 0, 0, 0,
    ]);

    /// For league attacks, as `cargo bench -F bench --bench duel -- league` left them.
    pub const LEAGUE: Self = Self([
        -11, -37, -2, -4, -302, -49, -111, 35, -44, 142, 594, 433, 90, -80, -142, -126, 142, 73,
        178, 195, -22, 153, -83, 46, 13, -16, 14, 5, -6, 20, 130, 59, 17, -2, 3,
    ]);

    /// For the console's score, as `cargo bench -F bench --bench console` left them.
    pub const CONSOLE: Self = Self([
        0, -18, -11, -9, -670, -43, -93, 77, 140, 0, 0, 0, 0, -347, -540, -398, 119, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, -8, 0, 0, 0, 0, 195, -170,
    ]);

    /// For a race, in which a row is a row however it is cleared.
    pub const RACING: Self = {
        let mut weights = Self::TUNED.0;
        let mut place = Feature::ReadyRows as usize;
        while place < weights.len() {
            weights[place] = 0;
            place += 1;
        }
        Self(weights)
    };

    /// For a game whose goal is a long combo.
    pub const COMBO: Self = {
        let mut weights = Self::RACING.0;
        weights[Feature::InCombo as usize] = 800;
        weights[Feature::Combo as usize] = 300;
        Self(weights)
    };

    /// Those that play best for what these rules reward.
    pub fn for_rules(rules: &Rules) -> Self {
        match (rules.attack, rules.scoring) {
            (Attack::League | Attack::Levels, _) => Self::LEAGUE,
            (_, Scoring::Classic) => Self::CONSOLE,
            _ => Self::TUNED,
        }
    }

    /// The same, with little fear of the top.
    pub(crate) fn calmed(mut self) -> Self {
        self.0[Feature::Danger as usize] /= 10;
        self
    }

    #[inline(always)]
    fn weigh(&self, feature: Feature, amount: u32) -> i32 {
        self.of(feature, 0) * amount as i32
    }

    #[inline(always)]
    fn of(&self, feature: Feature, step: u32) -> i32 {
        self.0[feature as usize + step as usize]
    }

    /// `is_t` is for a T that could have spun.
    pub(crate) fn reward(&self, clear: &Clear, attack: u32, is_t: bool, pieces_left: usize) -> i32 {
        let own = match (clear.spin, clear.lines) {
            (_, 0) => 0,
            (Spin::None, lines) => self.of(Feature::Clear, lines.min(4) - 1),
            (Spin::Full, lines) => self.of(Feature::Spin, lines.min(3) - 1),
            (Spin::Mini, _) if is_t => self.of(Feature::MiniSpin, 0),
            (Spin::Mini, _) => self.of(Feature::OtherSpin, 0),
        };
        let is_wasted = is_t && (clear.spin != Spin::Full || clear.lines == 0);
        let attack = attack.min(100) as i32;
        let a_row = self.of(Feature::Attack, 0)
            + self.of(Feature::Spike, 0) * attack
            + self.of(Feature::Haste, 0) * pieces_left as i32;
        own + a_row * attack + self.of(Feature::WastedT, 0) * i32::from(is_wasted)
    }

    pub(crate) fn judge(&self, field: &Field, situation: Situation) -> Judgement {
        // With the usual width as a constant, the compiler lays the loops out in full.
        match field.width {
            10 => self.judge_as(field, 10, situation),
            width => self.judge_as(field, width, situation),
        }
    }

    #[inline(always)]
    fn judge_as(&self, field: &Field, width: usize, situation: Situation) -> Judgement {
        let mut surface = Surface::of(&field.columns[..width]);
        let danger =
            (surface.tallest + situation.incoming).saturating_sub(situation.well_height / 2);
        let exposure = surface.tallest.saturating_sub(situation.well_height / 4);
        let mut value = self.weigh(Feature::Danger, danger * danger)
            + self.weigh(Feature::BackToBack, situation.chain.back_to_back().into())
            + self.weigh(Feature::Links, situation.chain.links.min(6))
            + self.weigh(Feature::Surge, situation.surge.min(100))
            + self.weigh(Feature::InCombo, (situation.chain.clears_in_a_row > 0).into())
            + self.weigh(Feature::Combo, situation.chain.combo().min(10))
            + self.weigh(Feature::InLastColumn, field.columns[width - 1].count_ones())
            + self.weigh(Feature::HeldT, situation.holds_t.into());

        // A slot that is ready is judged as if it had been used, so its overhang is not a hole.
        let mut after;
        if let Some(slot) = surface.t_slot().filter(|_| situation.has_spins) {
            after = *field;
            let lines = after.place(slot);
            value += self.of(Feature::Slot, lines.min(2));
            if lines >= 2 {
                value += self.weigh(Feature::SlotInReach, situation.holds_t.into());
                surface = Surface::of(&after.columns[..width]);
            }
        }

        let well = surface.well();
        let (holes, cover) = surface.holes_and_cover();
        let (bumps, squared_bumps) = surface.bumps(well);
        let ready_rows = surface.ready_rows(well);
        let worth = value
            + self.weigh(Feature::Height, surface.tallest)
            + self.weigh(Feature::Bumps, bumps)
            + self.weigh(Feature::SquaredBumps, squared_bumps)
            + self.weigh(Feature::Holes, holes)
            + self.weigh(Feature::Cover, cover)
            + self.weigh(Feature::RowChanges, surface.row_changes())
            + self.weigh(Feature::ReadyRows, ready_rows)
            + self.weigh(Feature::FourIsReady, (ready_rows >= 4).into())
            + self.weigh(Feature::WellAtWall, (well == 0 || well == width - 1).into());
        Judgement { worth, risk: self.weigh(Feature::Exposure, exposure * exposure) / 16 }
    }
}

pub(crate) struct Judgement {
    /// Counts only where the search ends.
    pub worth: i32,
    /// Counts for every board on the way.
    pub risk: i32,
}

/// What matters about a position, apart from its blocks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Situation {
    pub well_height: u32,
    pub incoming: u32,
    pub has_spins: bool,
    pub chain: Chain,
    pub surge: u32,
    pub holds_t: bool,
}
