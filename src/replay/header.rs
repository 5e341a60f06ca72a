//! A well's setup, as bytes. A choice is written as its place in its enum, so enums only grow at the end.

use strum::VariantArray;

use super::envelope::CHECKSUM;
use super::wire::{Reader, Writer};
use crate::catalog::board_text::tidy_rows;
use crate::catalog::{Custom, Objective, Setup, StarMarks, limits};
use crate::engine::{Curve, GarbageFeed, Gravity, Handling, SoftDrop};

/// Gravity is a curve's place if it is under this, and otherwise this plus the ms a row.
const FIXED_GRAVITY: u32 = 16;

/// Version 2 is a match, and so is version 4.
const PLAIN_VERSION: u32 = 1;
const FULL_VERSION: u32 = 3;

impl Setup {
    /// The same for setups that deal the same challenge, whatever their names, seeds and players.
    /// Records are stored under it, so it never changes for a setup that has been released.
    pub(crate) fn fingerprint(&self) -> u32 {
        let board = tidy_rows(&self.board);
        let mut bytes = Vec::new();
        let setup = Self { seed: None, name: String::new(), board, ..self.for_anyone() };
        write_plain(&mut Writer(&mut bytes), &setup);
        write_more(&mut Writer(&mut bytes), &setup);
        CHECKSUM.checksum(&bytes)
    }
}

/// Writes the first version that can hold the setup, so that earlier releases can open most replays.
pub fn write_header(out: &mut Writer, setup: &Setup, revision: u32) {
    let mut more = Vec::new();
    write_more(&mut Writer(&mut more), setup);
    // Whatever is left out is written as 0.
    let is_plain = more.iter().all(|&byte| byte == 0);
    out.number(if is_plain { PLAIN_VERSION } else { FULL_VERSION });
    out.number(revision);
    write_plain(out, setup);
    if !is_plain {
        out.0.extend(more);
    }
}

/// The setup, and the revision of its rules.
pub fn read_header(input: &mut Reader) -> (Setup, u32) {
    let version = input.number();
    let revision = input.number();
    let mut setup = read_plain(input);
    match version {
        PLAIN_VERSION => {}
        FULL_VERSION => read_more(input, &mut setup),
        0 => input.is_damaged = true,
        _ => input.is_newer = true,
    }
    (setup, revision)
}

/// What the full version adds to the plain one.
fn write_more(out: &mut Writer, setup: &Setup) {
    out.optional(setup.hold.map(|kind| kind as u32));
    out.text(match &setup.goal {
        Some(Objective::Text(text)) => text,
        _ => "",
    });
    out.optional(setup.garbage.map(|feed| feed.rows));
    if let Some(feed) = setup.garbage {
        out.number(feed.every_ms);
        out.number(feed.at_once.into());
    }
    out.optional(setup.fade);
    out.optional(setup.stars.map(|marks| marks.by as u32));
    if let Some(marks) = setup.stars {
        out.number(marks.two);
        out.number(marks.three);
    }
    let custom = &setup.custom;
    let choices = [
        custom.spins.map(|choice| choice as u32),
        custom.attack.map(|choice| choice as u32),
        custom.garbage_delay,
        custom.garbage_cap,
        custom.messiness,
        setup.ranking.map(|choice| choice as u32),
    ];
    choices.iter().for_each(|&choice| out.optional(choice));
    out.text(&setup.name);
}

fn read_more(input: &mut Reader, setup: &mut Setup) {
    setup.hold = input.optional_variant();
    let words = Some(input.text()).filter(|words| !words.is_empty());
    setup.goal = words.map(Objective::Text).or(setup.goal.take());
    setup.garbage = input.optional().map(|rows| GarbageFeed {
        rows,
        every_ms: input.number(),
        at_once: input.number() != 0,
    });
    setup.fade = input.optional();
    let by = input.optional_variant();
    setup.stars = by.map(|by| StarMarks { by, two: input.number(), three: input.number() });
    setup.custom = Custom {
        spins: input.optional_variant(),
        attack: input.optional_variant(),
        garbage_delay: input.optional(),
        garbage_cap: input.optional(),
        messiness: input.optional(),
        ..setup.custom
    };
    setup.ranking = input.optional_variant();
    setup.name = input.text();
}

fn write_plain(out: &mut Writer, setup: &Setup) {
    let size = match setup.goal {
        Some(Objective::Size(size)) => Some(size),
        _ => None,
    };
    let custom = &setup.custom;
    let gravity = custom.gravity.map(|gravity| match gravity {
        Gravity::Curve(curve) => curve as u32,
        Gravity::MsPerRow(ms) => FIXED_GRAVITY + ms,
    });
    for number in [setup.rules as u32, setup.mode as u32, setup.seed.unwrap_or(0)] {
        out.number(number);
    }
    let choices = [
        size,
        setup.level,
        custom.width,
        custom.height,
        custom.previews,
        custom.rotation.map(|choice| choice as u32),
        custom.randomizer.map(|choice| choice as u32),
        custom.scoring.map(|choice| choice as u32),
        gravity,
        custom.lock_delay,
        custom.hold.map(u32::from),
        custom.ghost.map(u32::from),
        custom.rotate_180.map(u32::from),
    ];
    choices.iter().for_each(|&choice| out.optional(choice));
    write_handling(out, &setup.handling);
    out.lines(&setup.board);
    out.text(&setup.queue);
}

fn read_plain(input: &mut Reader) -> Setup {
    let rules = input.number();
    let mode = input.number();
    Setup {
        rules: input.variant(rules),
        mode: input.variant(mode),
        seed: Some(input.number()),
        goal: input.optional().map(Objective::Size),
        level: input.optional(),
        custom: Custom {
            width: input.optional(),
            height: input.optional(),
            previews: input.optional(),
            rotation: input.optional_variant(),
            randomizer: input.optional_variant(),
            scoring: input.optional_variant(),
            gravity: input.optional().map(|code| match Curve::VARIANTS.get(code as usize) {
                Some(&curve) => Gravity::Curve(curve),
                None => input
                    .or_newer(code.checked_sub(FIXED_GRAVITY).map(Gravity::MsPerRow), Gravity::OFF),
            }),
            lock_delay: input.optional(),
            hold: input.optional().map(|flag| flag != 0),
            ghost: input.optional().map(|flag| flag != 0),
            rotate_180: input.optional().map(|flag| flag != 0),
            ..Custom::default()
        },
        handling: read_handling(input),
        board: input.lines(),
        queue: input.text(),
        ..Setup::default()
    }
}

pub fn write_handling(out: &mut Writer, handling: &Handling) {
    let factor = match handling.soft_drop_factor {
        SoftDrop::Factor(factor) => factor,
        SoftDrop::Instant => 0,
    };
    let numbers = [handling.das, handling.arr, handling.das_cut, handling.hard_drop_guard, factor];
    numbers.iter().for_each(|&number| out.number(number));
}

pub fn read_handling(input: &mut Reader) -> Handling {
    let mut within = |limit: &limits::Limit| {
        let number = Some(input.number()).filter(|&number| number <= limit.max);
        input.or_damaged(number, 0)
    };
    Handling {
        das: within(&limits::DAS),
        arr: within(&limits::ARR),
        das_cut: within(&limits::DAS_CUT),
        hard_drop_guard: within(&limits::HARD_DROP_GUARD),
        soft_drop_factor: match within(&limits::SOFT_DROP_FACTOR) {
            0 => SoftDrop::Instant,
            factor => SoftDrop::Factor(factor),
        },
        keep_charge: false,
    }
}
