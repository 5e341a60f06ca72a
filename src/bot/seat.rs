//! Lets the bot sit in a match.

use super::Pilot;
use super::ladder::SKILLS;
use crate::catalog::limits::SKILL;
use crate::engine::{Listener, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};
use crate::versus::{Feed, Hands, Source};

const _: () = assert!(SKILL.max as usize == SKILLS.len());

impl Feed {
    /// The bot, which thinks and presses keys as the match's time passes.
    ///
    /// # Errors
    /// If `skill` is not from 1 to 5.
    pub fn bot(skill: u32) -> Result<Self> {
        Self::bot_with(skill, Hands::default())
    }

    pub(crate) fn bot_with(skill: u32, hands: Hands) -> Result<Self> {
        Ok(Self(Box::new(Pilot::new(SKILLS[SKILL.check(skill)? as usize - 1], hands))))
    }
}

impl Source for Pilot {
    fn ms_until_due(&self, well: &Session) -> Option<u64> {
        sooner(Pilot::ms_until_due(self, well.game()), well.game().ms_until_change())
    }

    fn run(&mut self, well: &mut Session, ms: u64, events: &mut dyn Listener) {
        well.advance(ms, events);
        if let Some(action) = self.act(well.game()) {
            // An action has no value that could be out of range.
            let _ = well.apply(&Entry::Step(action), events);
        }
    }

    fn restart(&mut self) {
        self.forget();
    }

    fn hands(&mut self) -> Option<&mut Hands> {
        Some(&mut self.hands)
    }
}
