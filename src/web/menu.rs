//! What a menu asks of the catalog: its choices, the game that they come to, and where that ranks.

use wasm_bindgen::prelude::*;

use super::convert::{self, Returned, to_js};
use super::reader::{field, read};
use super::{Tetris, options};
use crate::catalog::limits::SKILL;
use crate::catalog::{Choices, Entrant, Mode, listing};
use crate::error::Result;

/// The rule sets, modes, ranges and defaults that options may use.
#[wasm_bindgen(unchecked_return_type = "Catalog")]
pub fn catalog() -> Returned {
    to_js(&listing())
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
    to_js(&read::<Choices>("choices", choices, &[])?.plan())
}

/// The table of records that a game on this plan will compete in, or why it will not.
#[wasm_bindgen(js_name = prospectOf, unchecked_return_type = "Standing")]
pub fn prospect_of(#[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue) -> Returned {
    to_js(&entrant(plan)?.prospect())
}

#[wasm_bindgen]
impl Tetris {
    /// The table that this game, begun from `plan`, enters if it stops now, or why it enters none.
    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: &JsValue,
    ) -> Returned {
        let session = self.game.session();
        let entrant = Entrant { options: session.options().clone(), ..entrant(plan)? };
        to_js(&entrant.standing(session.game(), self.game.is_won()))
    }
}

fn entrant(plan: &JsValue) -> Result<Entrant> {
    let given = field(plan, "options");
    Ok(Entrant {
        mode: read("mode", &field(plan, "mode"), &[])?,
        options: options::read(&given)?,
        is_seeded: options::is_seeded(&given),
        skill: convert::optional(&field(plan, "skill"), |skill| convert::number(skill, &SKILL))?,
    })
}
