//! The rules of a round. A file leaves out each option that is at its default.

use serde::Deserialize;

use super::damaged;
use super::file::{Fields, field, parse, unknown_version};
use crate::catalog::limits::{ARR, DAS, DAS_CUT, GARBAGE_CAP, GARBAGE_DELAY, SOFT_DROP_FACTOR};
use crate::catalog::{Custom, Mode, RuleSet, Setup};
use crate::engine::{self, Attack, RotationSystem, SoftDrop, Spins};
use crate::error::{Code, Error, Result};
use crate::words::Refusal;

const OPTIONS_VERSION: &str = "19";
/// The soft drop factor that stands for an instant one.
const INSTANT: f64 = 41.0;

/// The options that are known only at their defaults, with those as the file writes them.
const ONLY_AT_DEFAULT: &str = r#"are 0, lineclear_are 0, levels false, masterlevels false,
    bagtype "7-bag", no_szo false, map "", boardwidth 10, boardheight 20, boardbuffer 20,
    stock 0, infinite_stock false, infinite_hold false, infinite_movement false, clutch true,
    allow_harddrop true, can_undo false, inverted false, room_handling false, shielded 0,
    invisible false, master_invisible false, survivalmode "none", zenith false, usebombs false,
    receivemultiplier 1, cancelmultiplier 1, garbageholesize 1, garbagephase 0,
    garbagequeue false, garbageentry "instant", garbagecapincrease 0, garbageabsolutecap 0,
    garbageattackcap 0, garbagetargetbonus "none", garbageblocking "combo blocking",
    passthrough "zero", roundmode "down", combotable "multiplier", b2bextras false,
    messiness_nosame false, messiness_center false, messiness_timeout 0, allclears true,
    allclear_charges false, display_next true"#;

/// A figure that grows by `gain` a second once `margin` frames have passed.
#[derive(Clone, Copy)]
pub struct Growing {
    pub value: f64,
    gain: f64,
    margin: f64,
}

impl Growing {
    pub fn enter(&mut self, frame: u32) {
        if f64::from(frame) > self.margin {
            self.value += self.gain / 60.0;
        }
    }
}

/// Times are in frames.
#[derive(Clone, Copy)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    pub das_cut: f64,
    /// `None` is instant.
    pub soft_drop: Option<f64>,
    /// A hard drop is ignored just after a piece has locked by itself.
    pub guards_hard_drop: bool,
    /// Letting one side go empties the other's charge.
    pub cancels_charge: bool,
    /// An instant soft drop comes before a shift.
    pub prefers_soft_drop: bool,
    /// A turn or a hold whose key is down applies to each new piece.
    pub turns_on_entry: bool,
    pub holds_on_entry: bool,
}

/// Times are in frames, and gravity is in rows a frame.
pub struct Options {
    pub seed: u32,
    pub handling: Handling,
    pub rotation: RotationSystem,
    pub spins: Spins,
    pub has_hold: bool,
    pub has_half_turn: bool,
    pub gravity: Growing,
    pub lock_time: f64,
    pub lock_resets: u32,
    pub multiplier: Growing,
    /// A longer chain adds more.
    pub has_chain_levels: bool,
    /// The length from which a chain is charged, and its surge at that length.
    pub surge: Option<(u32, u32)>,
    pub perfect_rows: u32,
    pub perfect_links: u32,
    pub has_dig_bonus: bool,
    pub opening_pieces: u32,
    pub garbage_delay: u32,
    pub garbage_cap: u32,
    /// The chance that the hole moves between two attacks.
    pub messiness_between: f64,
    /// The chance that it moves between two rows of one attack.
    pub messiness_within: f64,
    previews: u32,
    /// The lines that end a race.
    lines: Option<u32>,
}

/// Reads options, each with the default that applies if it is left out.
struct Given<'a>(&'a Fields<'a>);

impl<'a> Given<'a> {
    fn get<T: Deserialize<'a>>(&self, name: &str, default: T) -> Result<T> {
        self.0.get(name).map_or(Ok(default), |value| parse(value).map_err(|_| self.lacking(name)))
    }

    /// No real option is negative or in the millions, and a forged one must not hang the simulator.
    fn number(&self, name: &str, default: f64) -> Result<f64> {
        let number = Some(self.get(name, default)?).filter(|it| (0.0..1e6).contains(it));
        number.ok_or_else(|| self.lacking(name))
    }

    fn count(&self, name: &str, default: u32) -> Result<u32> {
        self.number(name, default.into()).map(|number| number as u32)
    }

    fn growing(&self, [value, gain, margin]: [(&str, f64); 3]) -> Result<Growing> {
        let number = |(name, default)| self.number(name, default);
        Ok(Growing { value: number(value)?, gain: number(gain)?, margin: number(margin)? })
    }

    fn lacking(&self, name: &str) -> Error {
        let value = self.0.get(name).map_or("", |value| value.get());
        Error::naming(Code::ImportUnsupported, Refusal::ImportRule, &format!("{name} = {value}"))
    }
}

impl Options {
    pub fn read(fields: &Fields) -> Result<Self> {
        let given = Given(fields);
        let version = fields.get("version").ok_or_else(damaged)?.get();
        if version != OPTIONS_VERSION {
            return Err(unknown_version(version));
        }
        for (name, default) in ONLY_AT_DEFAULT.split(',').filter_map(|it| it.trim().split_once(' '))
        {
            if fields.get(name).is_some_and(|value| value.get() != default) {
                return Err(given.lacking(name));
            }
        }
        let surge = (given.count("b2bcharge_at", 4)?, given.count("b2bcharge_base", 0)? + 1);
        Ok(Self {
            seed: field(fields, "seed")?,
            handling: Handling::read(&Given(&field(fields, "handling")?))?,
            rotation: match given.get("kickset", "SRS+")? {
                "SRS+" => RotationSystem::SrsPlus,
                "SRS" => RotationSystem::Srs,
                _ => return Err(given.lacking("kickset")),
            },
            spins: match given.get("spinbonuses", "T-spins")? {
                "T-spins" => Spins::T,
                "all-mini+" => Spins::All,
                "none" => Spins::None,
                _ => return Err(given.lacking("spinbonuses")),
            },
            has_hold: given.get("display_hold", true)?,
            has_half_turn: given.get("allow180", false)?,
            gravity: given.growing([("g", 0.02), ("gincrease", 0.0), ("gmargin", 0.0)])?,
            lock_time: given.number("locktime", 30.0)?,
            lock_resets: given.count("lockresets", 15)?,
            multiplier: given.growing([
                ("garbagemultiplier", 1.0),
                ("garbageincrease", 0.0),
                ("garbagemargin", 0.0),
            ])?,
            has_chain_levels: given.get("b2bchaining", false)?,
            surge: given.get("b2bcharging", false)?.then_some(surge),
            perfect_rows: given.count("allclear_garbage", 10)?,
            perfect_links: given.count("allclear_b2b", 0)?.min(100),
            has_dig_bonus: given.get("garbagespecialbonus", false)?,
            opening_pieces: given.count("openerphase", 0)?,
            garbage_delay: given.count("garbagespeed", 20)?,
            garbage_cap: given.count("garbagecap", 8)?.min(GARBAGE_CAP.max),
            messiness_between: given.number("messiness_change", 1.0)?,
            messiness_within: given.number("messiness_inner", 0.0)?,
            previews: given.count("nextcount", 5)?.min(engine::Rules::MAX_PREVIEWS),
            lines: match given.get("objective_type", "none")? {
                "none" | "timed" => None,
                "lines" => Some(given.count("objective_count", 40)?.max(1)),
                _ => return Err(given.lacking("objective_type")),
            },
        })
    }

    /// The nearest rules of ours, by which the game is graded and can be taken over.
    pub fn setup(&self, queue: String) -> Setup {
        let custom = Custom {
            previews: Some(self.previews),
            rotation: Some(self.rotation),
            hold: Some(self.has_hold),
            rotate_180: Some(self.has_half_turn),
            spins: Some(self.spins),
            attack: Some(if self.surge.is_some() { Attack::League } else { Attack::Levels }),
            garbage_delay: Some(GARBAGE_DELAY.nearest(ms_of(self.garbage_delay.into()) as u32)),
            garbage_cap: Some(self.garbage_cap),
            ..Custom::default()
        };
        let goal = self.lines.map(|lines| format!("lines {lines}").as_str().into());
        let rules = RuleSet::League;
        let mode = Mode::Imported;
        let seed = Some(self.seed);
        Setup { rules, mode, seed, goal, queue, custom, ..Setup::default() }
    }
}

impl Handling {
    fn read(given: &Given) -> Result<Self> {
        Ok(Self {
            das: given.number("das", 10.0)?,
            arr: given.number("arr", 2.0)?,
            das_cut: given.number("dcd", 0.0)?,
            soft_drop: Some(given.number("sdf", 6.0)?).filter(|&factor| factor != INSTANT),
            guards_hard_drop: given.get("safelock", true)?,
            cancels_charge: given.get("cancel", false)?,
            prefers_soft_drop: given.get("may20g", true)?,
            turns_on_entry: given.get("irs", "tap")? == "hold",
            holds_on_entry: given.get("ihs", "tap")? == "hold",
        })
    }

    pub fn as_ours(&self) -> engine::Handling {
        // That game lowers a piece by at least a twentieth of a row a frame for each step of the
        // factor, which is 2.5 times its usual gravity.
        let factor = |factor: f64| SOFT_DROP_FACTOR.nearest((2.5 * factor).round() as u32);
        engine::Handling {
            das: DAS.nearest(ms_of(self.das) as u32),
            arr: ARR.nearest(ms_of(self.arr) as u32),
            das_cut: DAS_CUT.nearest(ms_of(self.das_cut) as u32),
            hard_drop_guard: if self.guards_hard_drop { ms_of(7.0) as u32 } else { 0 },
            soft_drop_factor: self
                .soft_drop
                .map(factor)
                .map_or(SoftDrop::Instant, SoftDrop::Factor),
            keep_charge: !self.cancels_charge,
        }
    }
}

pub fn ms_of(frames: f64) -> u64 {
    (frames * 1000.0 / 60.0).round() as u64
}
