//! A replay's options. A choice is written as its place in its enum, so enums only grow at the end.

use strum::VariantArray;

use super::wire::{Reader, Writer};
use crate::catalog::{Custom, Options, limits};
use crate::engine::{Curve, Gravity, Handling, SoftDrop};

/// Gravity is a curve's place if it is under this, and otherwise this plus the ms a row.
const FIXED_GRAVITY: u32 = 16;

pub fn write_options(out: &mut Writer, options: &Options) {
    let custom = &options.custom;
    let gravity = custom.gravity.map(|gravity| match gravity {
        Gravity::Curve(curve) => curve as u32,
        Gravity::MsPerRow(ms) => FIXED_GRAVITY + ms,
    });
    for number in [options.rules as u32, options.mode as u32, options.seed] {
        out.number(number);
    }
    let choices = [
        options.goal,
        options.level,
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
    write_handling(out, &options.handling);
    out.lines(&options.board);
    out.text(&options.queue);
}

pub fn read_options(input: &mut Reader) -> Options {
    let (rules, mode) = (input.number(), input.number());
    Options {
        rules: input.variant(rules),
        mode: input.variant(mode),
        seed: input.number(),
        goal: input.optional(),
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
        },
        handling: read_handling(input),
        board: input.lines(),
        queue: input.text(),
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
