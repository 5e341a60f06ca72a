//! The option objects that `Tetris` takes.

use strum::VariantArray;
use wasm_bindgen::JsValue;

use super::canvas::Colours;
use super::convert::to_js;
use super::fields::{Fields, NumberOrName};
use crate::catalog::{Custom, Mode, Options, RuleSet, limits};
use crate::engine::{Curve, Gravity, Handling, SoftDrop};
use crate::error::{Code, Error, Result};
use crate::replay::Position;
use crate::view::{Ink, Style};

pub fn read(value: &JsValue) -> Result<Options> {
    let mut fields = Fields::open("options", value);
    let rules: RuleSet = fields.choice("rules").unwrap_or_default();
    let mode: Mode = fields.choice("mode").unwrap_or_default();
    let options = Options {
        rules,
        mode,
        seed: fields.number(&limits::SEED).map_or_else(random_seed, Ok)?,
        goal: fields.number(&mode.goals()),
        level: fields.number(&rules.levels()),
        board: fields.lines("board").unwrap_or_default(),
        queue: fields.text("queue").unwrap_or_default(),
        handling: fields.nested("handling", handling),
        custom: fields.nested("custom", custom),
    };
    fields.finish().map(|()| options)
}

pub fn read_handling(value: &JsValue) -> Result<Handling> {
    let mut fields = Fields::open("handling", value);
    let handling = handling(&mut fields);
    fields.finish().map(|()| handling)
}

pub fn read_style(value: &JsValue) -> Result<(Style, Colours)> {
    let usual = Style::default();
    let mut fields = Fields::open("style", value);
    let style = Style {
        ghost: fields.flag("ghost").unwrap_or(usual.ghost),
        effects: fields.flag("effects").unwrap_or(usual.effects),
        patterns: fields.flag("patterns").unwrap_or(usual.patterns),
    };
    let colours = fields.nested("colors", colours);
    fields.finish().map(|()| (style, colours))
}

pub fn read_position(value: &JsValue) -> Result<Position> {
    let mut fields = Fields::open("position", value);
    let position = Position {
        board: fields.lines("board").unwrap_or_default(),
        queue: fields.text("queue").unwrap_or_default(),
        hold: fields.choice("hold"),
    };
    fields.finish().map(|()| position)
}

fn random_seed() -> Result<u32> {
    getrandom::u32().map_err(|_| Error {
        code: Code::NoRandomness,
        message: "No random numbers are available here, so the seed option is needed.".into(),
    })
}

fn handling(fields: &mut Fields) -> Handling {
    let usual = Handling::default();
    let speeds = to_js([SoftDrop::Instant].as_slice());
    Handling {
        das: fields.number(&limits::DAS).unwrap_or(usual.das),
        arr: fields.number(&limits::ARR).unwrap_or(usual.arr),
        das_cut: fields.number(&limits::DAS_CUT).unwrap_or(usual.das_cut),
        hard_drop_guard: fields.number(&limits::HARD_DROP_GUARD).unwrap_or(usual.hard_drop_guard),
        soft_drop_factor: match fields.number_or_name(&limits::SOFT_DROP_FACTOR, &speeds) {
            Some(NumberOrName::Number(factor)) => SoftDrop::Factor(factor),
            Some(NumberOrName::Name(_)) => SoftDrop::Instant,
            None => usual.soft_drop_factor,
        },
    }
}

fn custom(fields: &mut Fields) -> Custom {
    let gravity = |choice| match choice {
        NumberOrName::Number(ms) => Gravity::MsPerRow(ms),
        NumberOrName::Name(index) => Gravity::Curve(Curve::VARIANTS[index]),
    };
    Custom {
        width: fields.number(&limits::WIDTH),
        height: fields.number(&limits::HEIGHT),
        previews: fields.number(&limits::PREVIEWS),
        rotation: fields.choice("rotation"),
        randomizer: fields.choice("randomizer"),
        scoring: fields.choice("scoring"),
        gravity: fields.number_or_name(&limits::GRAVITY, &to_js(Curve::VARIANTS)).map(gravity),
        lock_delay: fields.number(&limits::LOCK_DELAY),
        hold: fields.flag("hold"),
        ghost: fields.flag("ghost"),
        rotate_180: fields.flag("rotate180"),
    }
}

fn colours(fields: &mut Fields) -> Colours {
    let colour = |ink: &Ink| {
        let name = to_js(ink).as_string().unwrap_or_default();
        fields.text(&name).unwrap_or_else(|| ink.default_colour().into())
    };
    Ink::VARIANTS.iter().map(colour).collect()
}
