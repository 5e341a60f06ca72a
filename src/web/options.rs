//! The option objects that need more than their Rust type says.

use std::fmt;

use js_sys::Date;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use strum::VariantNames;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::canvas::Look;
use super::reader::{self, field};
use crate::catalog::{Mode, RuleSet, Setup, daily_seed};
use crate::error::{Code, Error, Result};
use crate::view::{self, Ink, Skin};
use crate::words::{Language, Word};

/// The ranges of `level` and `goal` follow from the rules and the mode, so those are read first.
pub fn read_setup(value: &JsValue) -> Result<Setup> {
    let rules: RuleSet = reader::read("rules", &field(value, "rules"), &[])?;
    let mode: Mode = reader::read("mode", &field(value, "mode"), &[])?;
    let Setup { rules, .. } = Setup { rules, mode, ..Setup::default() }.with_own_rules();
    reader::read("options", value, &[rules.levels(), mode.goals()]).map(Setup::with_own_rules)
}

/// The setup's own seed, or else the day's for a daily game and a random one for any other.
pub fn seed_for(setup: &Setup) -> Result<u32> {
    match setup.seed {
        Some(seed) => Ok(seed),
        None if setup.mode.row().daily_of.is_some() => Ok(todays_seed()),
        None => random_seed(),
    }
}

fn todays_seed() -> u32 {
    let now = Date::new_0();
    daily_seed(now.get_utc_full_year(), now.get_utc_month() + 1, now.get_utc_date())
}

fn random_seed() -> Result<u32> {
    getrandom::u32().map_err(|_| Error {
        code: Code::NoRandomness,
        message: "No random numbers are available here, so the seed option is needed.".into(),
    })
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct Style {
    #[tsify(optional)]
    ghost: Option<bool>,
    #[tsify(optional)]
    effects: Option<bool>,
    #[tsify(optional)]
    patterns: Option<bool>,
    #[tsify(optional)]
    skin: Skin,
    /// On a tall canvas the well may take the whole width, with the hold and three previews above it.
    #[tsify(optional)]
    fills_width: bool,
    /// The page draws the back of the well and the celebrations under the canvas, so `draw` leaves them out.
    #[tsify(optional)]
    is_layered: bool,
    /// A CSS font family.
    #[tsify(optional)]
    font: Option<String>,
    /// CSS colours.
    #[serde(deserialize_with = "colours")]
    #[tsify(type = "Partial<Record<Ink, string>>")]
    colors: Vec<Option<String>>,
    /// A translation of the catalogue's `canvas.` keys.
    #[serde(deserialize_with = "words")]
    #[tsify(type = "Record<string, string>")]
    words: Vec<Option<String>>,
}

/// The view's part of a style, and the canvas's.
pub fn read_style(value: &JsValue) -> Result<(view::Style, Look)> {
    let given = reader::read::<Style>("style", value, &[])?;
    let usual = view::Style::default();
    let style = view::Style {
        ghost: given.ghost.unwrap_or(usual.ghost),
        effects: given.effects.unwrap_or(usual.effects),
        patterns: given.patterns.unwrap_or(usual.patterns),
        skin: given.skin,
        fills_width: given.fills_width,
        is_layered: given.is_layered,
    };
    Ok((style, Look { colours: given.colors, font: given.font, language: Language(given.words) }))
}

type Texts<E> = std::result::Result<Vec<Option<String>>, E>;

fn colours<'de, D: Deserializer<'de>>(input: D) -> Texts<D::Error> {
    input.deserialize_struct("colors", Ink::VARIANTS, TextFor(Ink::VARIANTS))
}

fn words<'de, D: Deserializer<'de>>(input: D) -> Texts<D::Error> {
    input.deserialize_struct("words", Word::KEYS, TextFor(Word::KEYS))
}

/// Reads an object that may have a text for each of these keys.
struct TextFor(&'static [&'static str]);

impl<'de> Visitor<'de> for TextFor {
    type Value = Vec<Option<String>>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Texts<A::Error> {
        self.0.iter().map(|_| fields.next_element()).collect()
    }
}
