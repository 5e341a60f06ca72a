//! What a menu asks of the catalog: its choices, the game that they come to, and where that ranks.

use wasm_bindgen::prelude::*;

use super::convert::{self, Returned, to_js};
use super::reader::{field, read};
use super::{Tetris, options};
use crate::catalog::limits::{Limit, SEED, SKILL};
use crate::catalog::{Choices, Mark, Mode, Plan, Player, Setup, listing};
use crate::engine::Attack;
use crate::error::Result;

/// The rule sets, modes, ranges and defaults that options may use.
#[wasm_bindgen(unchecked_return_type = "Catalog")]
pub fn catalog() -> Returned {
    to_js(&listing())
}

/// The stages of the journey, in order.
#[wasm_bindgen(unchecked_return_type = "StageEntry[]")]
pub fn stages() -> Returned {
    to_js(&crate::stages())
}

/// The pace and the attack of each of the bot's skills, under one way of attacking.
#[wasm_bindgen(unchecked_return_type = "Rung[]")]
pub fn ladder(#[wasm_bindgen(unchecked_param_type = "Attack")] attack: &JsValue) -> Returned {
    let attack = read::<Option<Attack>>("attack", attack, &[])?;
    to_js(&crate::ladder(attack.unwrap_or(Attack::Modern)))
}

/// The goals, skills or speeds that a menu offers beside a mode.
#[wasm_bindgen(js_name = variantsOf, unchecked_return_type = "number[]")]
pub fn variants_of(
    #[wasm_bindgen(unchecked_param_type = "Mode")] mode: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "RuleSet")] rules: &JsValue,
) -> Returned {
    to_js(&read::<Mode>("mode", mode, &[])?.variants(read("rules", rules, &[])?))
}

/// The game that a menu's choices come to.
#[wasm_bindgen(js_name = planFor, unchecked_return_type = "Plan")]
pub fn plan_for(#[wasm_bindgen(unchecked_param_type = "Choices")] choices: &JsValue) -> Returned {
    to_js(&Plan::from(read::<Choices>("choices", choices, &[])?.setup()))
}

/// The table of records that a game on this plan will compete in, or why it will not.
#[wasm_bindgen(js_name = prospectOf, unchecked_return_type = "Standing")]
pub fn prospect_of(
    #[wasm_bindgen(unchecked_param_type = "Partial<Plan>")] plan: &JsValue,
) -> Returned {
    let setup = setup_of(plan)?;
    to_js(&setup.prospect(options::seed_for(&setup)?))
}

/// A number that is the greater for the better of two games in one mode, as in a summary.
#[wasm_bindgen(js_name = meritOf)]
pub fn merit_of(
    #[wasm_bindgen(unchecked_param_type = "Mode")] mode: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Mark")] mark: &JsValue,
) -> Result<f64> {
    Ok(read::<Mode>("mode", mode, &[])?.merit(read::<Mark>("mark", mark, &[])?) as f64)
}

#[wasm_bindgen]
impl Tetris {
    /// One of the journey's `stages()`.
    #[wasm_bindgen(js_name = fromStage)]
    pub fn from_stage(
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
    ) -> Result<Tetris> {
        crate::Tetris::from_stage(&read::<String>("id", id, &[])?).map(Self::around)
    }

    /// The game of a date, such as 20261225. Its kind follows the day of the week.
    #[wasm_bindgen(js_name = fromDay)]
    pub fn from_day(
        #[wasm_bindgen(unchecked_param_type = "number")] day: &JsValue,
    ) -> Result<Tetris> {
        let day = convert::number(day, &Limit { name: "day", ..SEED })?;
        crate::Tetris::new(Setup::daily(day)?).map(Self::around)
    }

    /// The table that this game, begun from `plan`, enters if it stops now, or why it enters none.
    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue,
    ) -> Returned {
        let asked = setup_of(plan)?;
        let summary = self.game.summary();
        let setup =
            Setup { mode: asked.mode, seed: asked.seed, seats: asked.seats, ..self.game.setup() };
        to_js(&setup.standing(summary.seed, summary.seats[0].mark()))
    }
}

/// A plan's `mode` and `skill`, where it has them, take the place of those in its options.
fn setup_of(plan: &JsValue) -> Result<Setup> {
    let mut setup = options::read_setup(&field(plan, "options"))?;
    let mode = convert::optional(&field(plan, "mode"), |mode| read("mode", mode, &[]))?;
    setup.mode = mode.unwrap_or(setup.mode);
    if let Some(skill) = convert::optional(&field(plan, "skill"), |it| convert::number(it, &SKILL))?
    {
        setup.seats = vec![Player::default(), Player::bot(skill)];
    }
    Ok(setup)
}

/// The code of the challenge that a replay is of.
#[wasm_bindgen(js_name = challengeOf)]
pub fn challenge_of(
    #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
) -> crate::Result<String> {
    Ok(crate::Challenge::of_replay(&super::convert::replay(replay)?)?.code())
}
