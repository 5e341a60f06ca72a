//! The methods of `Tetris` that need the bot. The page's first download is built without them.

use wasm_bindgen::prelude::*;

use super::company::Company;
use super::convert::{self, to_js};
use super::{Tetris, history};
use crate::bot::{Pilot, Search, Skill, Weights, placements, suggest};
use crate::catalog::limits::SKILL;
use crate::engine::Listener;
use crate::error::Result;
use crate::replay::Session;
use crate::versus::{Bots, Opponent};
use crate::view::{Layout, Picture, View};

const _: () = assert!(SKILL.max as usize == Skill::LEVELS.len());

const PONDER_NODES: u32 = 1500;

#[derive(Clone, Default)]
pub struct WithBots {
    bots: Bots,
    pondering: Option<Box<Search>>,
}

impl Company for WithBots {
    fn advance(&mut self, session: &mut Session, ms: u64, events: &mut dyn Listener) {
        if self.bots.stand_in.is_some() || self.bots.opponent.is_some() {
            self.bots.advance(session, ms, events);
        } else {
            session.advance(ms, events);
        }
    }

    fn ms_until_due(&self, session: &Session) -> Option<u64> {
        self.bots.ms_until_due(session)
    }

    fn layout(&self, session: &Session, width: i32, height: i32) -> Layout {
        let fit = if self.bots.opponent.is_some() { Layout::fit_versus } else { Layout::fit };
        fit(session.game(), width, height)
    }

    fn draw(&self, session: &Session, view: &View, picture: &mut Picture, width: i32, height: i32) {
        match &self.bots.opponent {
            Some(opponent) => {
                view.draw_versus(session.game(), opponent.session.game(), picture, width, height)
            }
            None => view.draw(session.game(), picture, width, height),
        }
    }
}

#[wasm_bindgen]
impl Tetris {
    /// Every place where the piece in play can come to rest, with the actions that lock it there.
    #[wasm_bindgen(unchecked_return_type = "Placement[]")]
    pub fn placements(&self) -> JsValue {
        to_js(&placements(self.session.game()))
    }

    /// The bot's choice, as actions that end with the piece locked. Empty between pieces.
    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn suggest(&self) -> JsValue {
        to_js(&suggest(self.session.game(), Search::NODES, Weights::TUNED))
    }

    /// Does a slice of the work of `suggest`, and returns null until the whole is done.
    #[wasm_bindgen(unchecked_return_type = "Suggestion | null")]
    pub fn ponder(&mut self) -> JsValue {
        let (game, pondering) = (self.session.game(), &mut self.company.pondering);
        pondering.take_if(|search| !search.is_for(game));
        let search = pondering
            .get_or_insert_with(|| Box::new(Search::new(game, Search::NODES, Weights::TUNED)));
        to_js(&search.think(PONDER_NODES).then(|| search.suggestion()))
    }

    /// From now on, `advance` has the bot play this game, at a skill from 1 to 5.
    pub fn autoplay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] skill: &JsValue,
    ) -> Result<()> {
        self.company.bots.stand_in = Some(Pilot::new(read_skill(skill)?));
        Ok(())
    }

    /// Adds an opponent with a skill from 1 to 5. It plays the same pieces, or goes on from `replay`.
    pub fn challenge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] skill: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] replay: &JsValue,
    ) -> Result<()> {
        let session = match replay.is_undefined() {
            true => Session::new(self.session.options().clone(), &mut ())?,
            false => history::open(replay)?,
        };
        self.company.bots.opponent =
            Some(Opponent::new(read_skill(skill)?, session, &self.session));
        Ok(())
    }

    /// The opponent's game so far, if there is one.
    #[wasm_bindgen(js_name = opponentReplay)]
    pub fn opponent_replay(&self) -> Option<String> {
        self.company.bots.opponent.as_ref().map(|opponent| opponent.session.text())
    }
}

fn read_skill(value: &JsValue) -> Result<Skill> {
    Ok(Skill::LEVELS[convert::number(value, &SKILL)? as usize - 1])
}
