//! What each action does. No time passes here, and a refused action changes nothing.

use super::{Game, Phase};
use crate::engine::action::Action;
use crate::engine::event::{Event, Listener};
use crate::engine::handling::Handling;
use crate::engine::piece::{Side, Turn};

impl Game {
    /// False if the action is refused.
    pub fn step(&mut self, action: Action, events: &mut dyn Listener) -> bool {
        if self.outcome().is_some() || !self.rules.allows(action) {
            return false;
        }
        let pieces = self.tally.pieces;
        let took_effect = match action {
            Action::Fall => self.fall(events),
            Action::Left => self.tap(Side::Left, events),
            Action::Right => self.tap(Side::Right, events),
            Action::RotateCw => self.turn(Turn::Clockwise, events),
            Action::RotateCcw => self.turn(Turn::Anticlockwise, events),
            Action::Rotate180 => self.turn(Turn::Half, events),
            Action::Hold => self.hold(events),
            Action::SoftDrop => self.soft_drop(1, events),
            Action::SonicDrop => self.soft_drop(i32::MAX, events),
            Action::HardDrop => self.can_hard_drop() && self.hard_drop(events),
            Action::PressLeft => self.press(Side::Left, events),
            Action::PressRight => self.press(Side::Right, events),
            Action::PressDown => self.press_down(events),
            Action::ReleaseLeft => self.release(Side::Left),
            Action::ReleaseRight => self.release(Side::Right),
            Action::ReleaseDown => self.release_down(),
        };
        if took_effect {
            self.tally.stats.keys += u32::from(action.is_key_press());
            if self.tally.pieces > pieces {
                self.tally.keys_placed = self.tally.stats.keys;
            }
            self.idle_pieces_left = Self::MOST_IDLE_PIECES.min(self.idle_pieces_left + 2);
            self.settle(events);
        }
        took_effect
    }

    /// Applies actions that nobody listens to, as when a move is tried on a copy.
    pub fn play(&mut self, actions: &[Action]) {
        for &action in actions {
            self.step(action, &mut ());
        }
    }

    /// Between pieces, brings the next one at once.
    pub fn skip_delay(&mut self) {
        if self.piece().is_none() {
            self.step(Action::Fall, &mut ());
        }
    }

    /// Credits the held side with `ms` of holding from before the clock started. False if refused.
    pub fn charge(&mut self, ms: u64, events: &mut dyn Listener) -> bool {
        let applies = self.time_ms == 0 && self.repeating_side().is_some();
        if applies {
            let wait = self.buttons.wait;
            let charged = wait.saturating_sub(self.rules.timing.tick.count_in(ms));
            // The press has just shifted, so the next shift is no nearer than one interval.
            self.buttons.wait = charged.max(self.repeat().interval.min(wait));
            self.settle(events);
        }
        applies
    }

    /// False if it is the handling that the game has already.
    pub fn set_handling(&mut self, handling: Handling, events: &mut dyn Listener) -> bool {
        let differs = std::mem::replace(&mut self.handling, handling) != handling;
        self.settle(events);
        differs
    }

    fn fall(&mut self, events: &mut dyn Listener) -> bool {
        match &mut self.phase {
            Phase::Falling(falling) if !falling.is_resting() => {
                falling.drop(1);
                falling.soft_rows = 0;
            }
            Phase::Falling(_) => self.lock(events),
            _ => self.bring_next_piece(events),
        }
        true
    }

    pub(super) fn shift(&mut self, side: Side, events: &mut dyn Listener) -> bool {
        let Phase::Falling(falling) = &mut self.phase else { return false };
        let moved = falling.shift(side, &self.board);
        if moved {
            events.hear(Event::Move);
        }
        moved
    }

    pub(super) fn tap(&mut self, side: Side, events: &mut dyn Listener) -> bool {
        let moved = self.shift(side, events);
        if moved && let Phase::Falling(falling) = &mut self.phase {
            falling.presses.add_shift();
            let rate = self.tally.tapping.count(side, self.tally.pieces, self.time_ms);
            self.tally.stats.best_taps = self.tally.stats.best_taps.max(rate.unwrap_or(0));
        }
        moved
    }

    fn press(&mut self, side: Side, events: &mut dyn Listener) -> bool {
        let is_fresh = self.buttons.press(side);
        if is_fresh && self.is_console() {
            self.press_on_console(events);
        } else if is_fresh && self.charging_side().is_some() {
            let repeat = self.repeat();
            let moved = self.tap(side, events);
            self.buttons.wait = if moved { repeat.delay } else { repeat.retry_press };
        }
        is_fresh
    }

    fn release(&mut self, side: Side) -> bool {
        let was_held = self.buttons.is_held(side);
        let hands_over = self.buttons.release(side) && self.charging_side().is_some();
        if hands_over && !self.is_console() {
            let keeps_charge = self.handling.keep_charge && self.rules.timing.repeat.is_none();
            self.buttons.wait =
                if keeps_charge { self.buttons.earlier_wait } else { self.repeat().delay };
        }
        was_held
    }

    fn press_down(&mut self, events: &mut dyn Listener) -> bool {
        if std::mem::replace(&mut self.buttons.down, true) {
            return false;
        }
        let is_blocked = self.is_console() && self.buttons.side.is_some();
        match (self.rules.timing.push, &mut self.phase) {
            (None, _) => _ = self.soft_drop(1, events),
            (Some(push), Phase::Falling(falling)) => {
                falling.start_pushing(push);
                // A blocked press has ended the first piece's wait all the same.
                if is_blocked {
                    falling.stop_pushing();
                }
            }
            _ => {}
        }
        true
    }

    fn release_down(&mut self) -> bool {
        let was_held = std::mem::take(&mut self.buttons.down);
        if was_held && let Phase::Falling(falling) = &mut self.phase {
            falling.stop_pushing();
        }
        was_held
    }

    fn turn(&mut self, turn: Turn, events: &mut dyn Listener) -> bool {
        if self.is_console() && !self.repeat_before(turn, events) {
            return false;
        }
        let Phase::Falling(falling) = &mut self.phase else { return self.turn_early(turn) };
        let turned = falling.turn(turn, &self.rules, &self.board);
        if turned {
            events.hear(Event::Rotate { spin: falling.spin });
            self.cut_das();
        }
        turned
    }

    fn hold(&mut self, events: &mut dyn Listener) -> bool {
        let Some(piece) = self.piece().filter(|_| self.can_hold()) else { return false };
        let incoming = self.held.replace(piece.kind).unwrap_or_else(|| self.deal());
        self.has_swapped = true;
        events.hear(Event::Hold);
        self.spawn(incoming, events);
        true
    }

    pub(super) fn soft_drop(&mut self, rows: i32, events: &mut dyn Listener) -> bool {
        let Phase::Falling(falling) = &mut self.phase else { return false };
        let rows = falling.drop(rows);
        self.count_soft_rows(rows, events);
        rows > 0
    }

    pub(super) fn count_soft_rows(&mut self, rows: i32, events: &mut dyn Listener) {
        if rows > 0
            && let Phase::Falling(falling) = &mut self.phase
        {
            falling.soft_rows += rows;
            falling.dropped_rows += rows;
            self.tally.score += self.rules.scoring.soft_drop_points(rows);
            events.hear(Event::SoftDrop { rows });
        }
    }

    fn hard_drop(&mut self, events: &mut dyn Listener) -> bool {
        let is_in_play = self.drop_to_floor(events);
        self.lock(events);
        is_in_play
    }

    /// False if no piece is in play.
    pub(super) fn drop_to_floor(&mut self, events: &mut dyn Listener) -> bool {
        let Phase::Falling(falling) = &mut self.phase else { return false };
        let rows = falling.drop(i32::MAX);
        let kind = falling.piece.kind;
        let cells = falling.piece.cells();
        self.tally.score += self.rules.scoring.hard_drop_points(rows);
        events.hear(Event::HardDrop { kind, cells, rows });
        true
    }
}
