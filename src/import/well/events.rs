//! What each event of a file does to a well: the player's keys, and the server's messages.

use super::Well;
use crate::engine::Action;
use crate::error::Result;
use crate::import::damaged;
use crate::import::file::{Event, Fields, KeyEvent, field, parse};
use crate::replay::Entry;
use crate::versus::MOST_SEATS;

impl Well<'_> {
    pub(super) fn take(&mut self, event: &Event) -> Result<()> {
        match event.r#type {
            "keydown" | "keyup" => {
                let key: KeyEvent = parse(event.data)?;
                if !(0.0..=1.0).contains(&key.subframe) {
                    return Err(damaged());
                }
                if key.subframe > self.subframe {
                    let frames = key.subframe - std::mem::replace(&mut self.subframe, key.subframe);
                    self.elapse(frames);
                }
                self.work_key(&key, event.r#type == "keydown");
                Ok(())
            }
            "ige" => self.hear_server(&parse(event.data)?),
            _ => Ok(()),
        }
    }

    fn hear_server(&mut self, message: &Fields) -> Result<()> {
        let data = || field::<Fields>(message, "data");
        let is_garbage = || data().and_then(|data| field(&data, "type")) == Ok("garbage");
        match field(message, "type")? {
            "target" => {
                self.garbage.targets = field(&data()?, "targets")?;
                self.garbage.targets.truncate(MOST_SEATS);
            }
            "interaction" if is_garbage() => {
                let rows = self.garbage.receive(&field(message, "data")?)?;
                self.write(Entry::Garbage(rows));
            }
            "interaction_confirm" if is_garbage() => {
                let ripe = self.frame + self.options.garbage_delay;
                self.garbage.confirm(&field(message, "data")?, ripe);
            }
            _ => {}
        }
        Ok(())
    }

    fn work_key(&mut self, event: &KeyEvent, is_down: bool) {
        let handling = &self.options.handling;
        let action = match event.key {
            _ if self.is_over => return,
            "moveLeft" => Action::Left,
            "moveRight" => Action::Right,
            "rotateCW" => Action::RotateCw,
            "rotateCCW" => Action::RotateCcw,
            "rotate180" if self.options.has_half_turn => Action::Rotate180,
            "softDrop" => {
                self.keys.soft_drop = is_down;
                return;
            }
            "hardDrop" => Action::HardDrop,
            "hold" => Action::Hold,
            _ => return,
        };
        if let Some(turn) = action.turn() {
            self.keys.set_turn(turn, is_down);
        }
        match (action, is_down) {
            (Action::Left | Action::Right, true) => {
                self.keys.press_side(action, event.hoisted, handling);
                self.shift(true);
            }
            (Action::Left | Action::Right, false) => self.keys.release_side(action, handling),
            (Action::Hold, _) => {
                self.keys.hold = is_down;
                if is_down {
                    self.hold();
                }
            }
            (Action::HardDrop, true) if self.guarded_steps == 0 => self.lock(true),
            (_, true) => self.turn(action),
            (_, false) => {}
        }
    }
}
