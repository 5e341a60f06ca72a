//! How fast pieces fall. A row's period is kept in thousandths of a tick, so no float is needed.

use serde::{Deserialize, Deserializer, Serialize};
use strum::{VariantArray, VariantNames};

use super::number_or_name::NumberOrName;
use super::timing::Tick;

const PER_TICK: u64 = 1000;

/// Levels 1 to 20.
const MODERN_MICROS_PER_ROW: [u32; 20] = [
    1_000_000, 793_000, 617_800, 472_730, 355_200, 262_000, 189_680, 134_730, 93_880, 64_150,
    42_980, 28_220, 18_150, 11_440, 7_060, 4_260, 2_520, 1_460, 820, 460,
];

/// Levels 0 to 29.
const CLASSIC_FRAMES_PER_ROW: [u8; 30] = [
    48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    1,
];

/// Master's levels, each with the 256ths of a row that a piece falls in a frame from there on.
#[rustfmt::skip]
const MASTER_SPEEDS: [(u16, u16); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024),
    (400, 1280), (420, 1024), (450, 768), (500, 5120),
];

/// A speed for each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Deserialize, VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Curve {
    /// From 1,000 ms a row at level 1 to under half a millisecond at level 20.
    Modern,
    /// The console's table of frames.
    Classic,
    /// 55 ms quicker with each level.
    Steady,
    /// A piece stays where it is.
    Off,
    /// 1.2 rows a second, and after two minutes 0.21 more with each second.
    League,
    /// The arcade's table, which drops a piece at once from level 500.
    Master,
}

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Gravity {
    /// A speed that follows the level.
    Curve(Curve),
    /// One speed, from 1 to 60,000 ms a row.
    MsPerRow(u32),
}

impl<'de> Deserialize<'de> for Gravity {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(match NumberOrName::read(input, <Curve as VariantNames>::VARIANTS)? {
            NumberOrName::Number(ms) => Self::MsPerRow(ms),
            NumberOrName::Name(place) => Self::Curve(<Curve as VariantArray>::VARIANTS[place]),
        })
    }
}

impl Gravity {
    /// No gravity.
    pub const OFF: Self = Self::Curve(Curve::Off);

    /// The pace of a fall `factor` times as fast as this gravity, or `None` if it is off.
    /// The league's `level` is its seconds of overtime.
    pub(super) fn pace(self, level: u32, tick: Tick, factor: u32) -> Option<Pace> {
        let level = level as usize;
        let from_micros = |micros: u64| tick.count_in(micros);
        let period = match self {
            Self::MsPerRow(ms) => from_micros(u64::from(ms) * 1000),
            Self::Curve(Curve::Off) => return None,
            Self::Curve(Curve::League) => {
                return Some(Pace::of_speed(256 * (1200 + 210 * level as u64), tick, factor));
            }
            Self::Curve(Curve::Master) => {
                let (_, speed) = MASTER_SPEEDS.iter().rfind(|it| usize::from(it.0) <= level)?;
                return Some(Pace::of_speed(60_000 * u64::from(*speed), tick, factor));
            }
            Self::Curve(Curve::Modern) => {
                from_micros(MODERN_MICROS_PER_ROW[level.clamp(1, 20) - 1].into())
            }
            Self::Curve(Curve::Steady) => {
                from_micros(950_u64.saturating_sub(55 * level as u64).max(15) * 1000)
            }
            Self::Curve(Curve::Classic) => {
                let frames = u64::from(CLASSIC_FRAMES_PER_ROW[level.min(29)]) * PER_TICK;
                match tick {
                    Tick::ConsoleFrame => frames,
                    _ => from_micros(Tick::ConsoleFrame.ms_of(frames)),
                }
            }
        };
        Some(Pace { period, gain: PER_TICK * u64::from(factor) })
    }
}

/// Each tick adds `gain`, and each `period` gathered is one row.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    period: u64,
    gain: u64,
}

impl Pace {
    /// `speed` is in 256,000ths of a row a second. The period is the same at every speed, so a
    /// piece's progress holds when the speed changes under it.
    fn of_speed(speed: u64, tick: Tick, factor: u32) -> Self {
        Self { period: 256_000_000, gain: tick.ms_of(speed) * u64::from(factor) }
    }

    pub(super) fn micros_per_row(self, tick: Tick) -> u64 {
        tick.ms_of(1000 * self.period / self.gain).max(1)
    }
}

/// A piece's progress toward its next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FallTimer {
    progress: u64,
    /// Ticks before it may fall. Progress gathers meanwhile, but no further than one row.
    pub hover: u64,
}

impl FallTimer {
    pub fn ticks_until_row(&self, pace: Pace) -> u64 {
        (pace.period - self.progress).div_ceil(pace.gain).max(self.hover)
    }

    /// Returns the rows that fall due.
    pub fn elapse(&mut self, ticks: u64, pace: Pace) -> i32 {
        self.progress += ticks * pace.gain;
        if self.hover > 0 {
            self.hover = self.hover.saturating_sub(ticks);
            let one_tick_short = pace.period.saturating_sub(pace.gain);
            let most = if self.hover > 0 { one_tick_short } else { pace.period };
            self.progress = self.progress.min(most);
        }
        if self.progress < pace.period {
            return 0;
        }
        let rows = self.progress / pace.period;
        self.progress %= pace.period;
        rows as i32
    }
}
