//! From one piece to the next: lock, clear, score, then spawn or end.

use super::{Game, Loss, Outcome, Phase};
use crate::engine::event::{Event, Listener, Lock};
use crate::engine::falling::Falling;
use crate::engine::piece::Kind;
use crate::engine::rules::Spawn;

impl Game {
    pub(super) fn lock(&mut self, events: &mut dyn Listener) {
        let was_in_danger = self.is_in_danger();
        self.turn_over(events);
        if self.is_in_danger() != was_in_danger && self.outcome().is_none() {
            events.hear(Event::Danger { present: !was_in_danger });
        }
    }

    fn turn_over(&mut self, events: &mut dyn Listener) {
        let Phase::Falling(falling) = self.phase else { return };
        let piece = falling.piece;
        self.idle_pieces_left = self.idle_pieces_left.saturating_sub(1);
        // With no lock delay to stop it, a held Down would run through piece after piece.
        if self.rules.timing.push.is_none() && falling.lock.is_none() && self.revision >= 2 {
            self.buttons.down = false;
        }
        if !self.board.fits(&piece) {
            return self.top_out(Loss::BlockOut, events);
        }
        let lock = self.place(&falling, events);
        let is_above_well = piece.bounds().bottom >= self.board.height();
        let delay = self.entry_delay(piece.origin.1, lock.clear.lines > 0);
        if let Some(outcome) = self.outcome_by_goal() {
            self.end(outcome, events);
        } else if is_above_well && self.rules.spawn == Spawn::Above {
            self.top_out(Loss::LockOut, events);
        } else if lock.clear.lines == 0 && !self.raise_garbage(events) {
            self.top_out(Loss::Garbage, events);
        } else if delay > 0 {
            self.phase = Phase::BetweenPieces { ticks_left: delay };
        } else {
            self.bring_next_piece(events);
        }
    }

    /// False if the stack hit the ceiling.
    fn raise_garbage(&mut self, events: &mut dyn Listener) -> bool {
        let rows = self.garbage.incoming();
        if rows > 0 {
            events.hear(Event::GarbageRisen { rows });
        }
        self.garbage.land(&mut self.board)
    }

    /// The ticks from a lock, with its pivot in `row`, to the next piece.
    fn entry_delay(&self, row: i32, cleared: bool) -> u64 {
        let (timing, entry) = (&self.rules.timing, self.rules.timing.entry_at(row));
        if cleared { entry + timing.clear + self.wait_for_counter(entry) } else { entry }
    }

    /// Writes the piece into the board, and counts all that follows from it.
    fn place(&mut self, falling: &Falling, events: &mut dyn Listener) -> Lock {
        let (kind, cells) = (falling.piece.kind, falling.piece.cells());
        let is_fault =
            self.rules.judges_finesse() && falling.presses.is_fault(&falling.piece, &self.board);
        self.tally.finesse_faults += u32::from(is_fault);
        self.board.place(&falling.piece);
        let cleared_rows = if self.is_console() {
            self.board.clear_within_well()
        } else {
            self.board.clear_full_rows()
        };
        self.garbage.dig(cleared_rows);

        let (level_before, combo) = (self.level(), self.tally.chain.combo());
        let is_perfect = cleared_rows != 0 && self.board.stack_height() == 0;
        let clear = self.tally.count_lock(cleared_rows.count_ones(), falling.spin, is_perfect);
        self.judge_lock(&clear, cleared_rows);
        self.tally.stats.tempo.count_piece(self.time_ms);
        let level = self.rules.levels.level(self.starting_level, self.tally.lines);
        self.level = level;
        let points = self.rules.scoring.clear_points(&clear, level_before, level);
        self.tally.score += points + self.landing_points(falling);

        let sent = self.garbage.cancel(clear.attack());
        self.tally.sent += sent;
        let time_ms = self.time_ms;
        let lock = Lock { kind, cells, clear, cleared_rows, points, sent, is_fault, time_ms };
        self.last_lock = Some(lock);
        events.hear(Event::Lock(lock));
        if clear.lines > 0 {
            self.tally.cleared_ms = time_ms;
        } else if combo > 0 {
            events.hear(Event::ComboEnd { combo });
        }
        if level > level_before {
            events.hear(Event::LevelUp { level });
        }
        lock
    }

    pub(super) fn bring_next_piece(&mut self, events: &mut dyn Listener) {
        if !self.garbage.top_up(&mut self.board) {
            return self.top_out(Loss::Garbage, events);
        }
        self.has_swapped = false;
        // Where the pieces run out, the held one comes last, and then the game waits.
        match if self.dealer.upcoming().is_empty() { self.held.take() } else { Some(self.deal()) } {
            Some(kind) => self.spawn(kind, events),
            None => self.phase = Phase::BetweenPieces { ticks_left: u32::MAX.into() },
        }
    }

    pub(super) fn deal(&mut self) -> Kind {
        let kind = self.dealer.deal();
        let drought = &mut self.tally.stats.drought;
        *drought = if kind == Kind::I { 0 } else { *drought + 1 };
        kind
    }

    pub(super) fn spawn(&mut self, kind: Kind, events: &mut dyn Listener) {
        let piece = self.rules.at_spawn(kind);
        let is_blocked = !self.board.fits(&piece) && self.rules.spawn != Spawn::InsideMayOverlap;
        if is_blocked && !self.survives(Loss::BlockOut, events) {
            return;
        }
        let mut falling = Falling::new(piece, &self.rules, &self.board);
        if self.rules.spawn == Spawn::Above {
            falling.descend(1);
        }
        self.phase = Phase::Falling(falling);
        self.cut_das();
        events.hear(Event::Spawn { kind });
    }

    fn top_out(&mut self, loss: Loss, events: &mut dyn Listener) {
        if self.survives(loss, events) {
            self.bring_next_piece(events);
        }
    }

    /// Empties the well of a forgiving game, and ends any other.
    fn survives(&mut self, loss: Loss, events: &mut dyn Listener) -> bool {
        if self.rules.forgiving {
            self.board.empty();
            self.garbage.forget_board();
            events.hear(Event::Wipe);
        } else {
            self.end(self.outcome_by_goal().unwrap_or(Outcome::Lost(loss)), events);
        }
        self.rules.forgiving
    }

    pub(super) fn end(&mut self, outcome: Outcome, events: &mut dyn Listener) {
        self.phase = Phase::Over(outcome);
        events.hear(Event::End { won: outcome == Outcome::Won });
    }
}
