//! From one piece to the next: lock, clear, score, then spawn or end.

use super::{Game, Loss, Outcome, Phase, Ruling};
use crate::engine::event::{Event, Listener, Lock};
use crate::engine::falling::Falling;
use crate::engine::grade::LAST_LEVEL;
use crate::engine::piece::{Kind, Piece};
use crate::engine::rules::{Levels, Spawn};
use crate::engine::scoring::{Clear, Scoring};

impl Game {
    pub(super) fn lock(&mut self, events: &mut dyn Listener) {
        self.lock_by(None, events);
    }

    /// With a ruling, that decides the attack and the garbage.
    pub(super) fn lock_by(&mut self, ruling: Option<&Ruling>, events: &mut dyn Listener) {
        let was_in_danger = self.is_in_danger();
        self.turn_over(ruling, events);
        self.report_danger(was_in_danger, events);
    }

    pub(super) fn report_danger(&self, was_in_danger: bool, events: &mut dyn Listener) {
        if self.is_in_danger() != was_in_danger && self.outcome().is_none() {
            events.hear(Event::Danger { present: !was_in_danger });
        }
    }

    fn turn_over(&mut self, ruling: Option<&Ruling>, events: &mut dyn Listener) {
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
        let lock = self.place(&falling, ruling, events);
        let is_above_well = piece.bounds().bottom >= self.board.height();
        let delay = self.entry_delay(piece.origin.1, lock.clear.lines > 0);
        if let Some(outcome) = self.outcome_by_goal() {
            self.end(outcome, events);
        } else if self.rules.levels == Levels::Master && self.level == LAST_LEVEL {
            self.end(Outcome::Won, events);
        } else if is_above_well && self.rules.spawn == Spawn::Above {
            self.top_out(Loss::LockOut, events);
        } else if lock.clear.lines == 0 && !self.raise_garbage(ruling, events) {
            self.top_out(Loss::Garbage, events);
        } else if delay > 0 {
            self.phase = Phase::BetweenPieces { ticks_left: delay };
        } else {
            self.bring_next_piece(events);
        }
    }

    /// The ticks from a lock, with its pivot in `row`, to the next piece.
    fn entry_delay(&self, row: i32, cleared: bool) -> u64 {
        let timing = &self.rules.timing;
        let entry = self.rules.timing.entry_at(row);
        if cleared { entry + timing.clear + self.wait_for_counter(entry) } else { entry }
    }

    /// Writes the piece into the board, and counts all that follows from it.
    fn place(
        &mut self,
        falling: &Falling,
        ruling: Option<&Ruling>,
        events: &mut dyn Listener,
    ) -> Lock {
        let kind = falling.piece.kind;
        let cells = falling.piece.cells();
        let time_ms = self.time_ms;
        let is_fault = self.judge_finesse(falling);
        let stage = self.stage();
        let combo = self.tally.chain.combo();
        let (clear, cleared_rows) = self.clear_rows(falling);
        self.tally.count_lock(&clear);
        self.tally.stats.tempo.count_piece(time_ms);
        self.judge_lock(kind, &clear, cleared_rows);
        let points = self.score(&clear, falling);
        let sent = match ruling {
            Some(ruling) => self.attack_as_ruled(ruling),
            None => self.attack_with(&clear),
        };
        let lock = Lock { kind, cells, clear, cleared_rows, points, sent, is_fault, time_ms };
        self.last_lock = Some(lock);
        events.hear(Event::Lock(lock));
        if clear.lines > 0 {
            self.tally.cleared_ms = time_ms;
        } else if combo > 0 {
            events.hear(Event::ComboEnd { combo });
        }
        if self.stage() > stage {
            self.tally.stats.transition_score.get_or_insert(self.tally.score);
            events.hear(Event::LevelUp { level: self.level });
        }
        lock
    }

    /// Returns whether the piece took more presses than it needed.
    fn judge_finesse(&mut self, falling: &Falling) -> bool {
        let is_judged = self.rules.judges_finesse();
        let wasted =
            if is_judged { falling.presses.wasted(&falling.piece, &self.board) } else { 0 };
        self.tally.stats.wasted_presses += wasted;
        self.tally.finesse_faults += u32::from(wasted > 0);
        wasted > 0
    }

    /// Returns what the piece achieves, and the rows that it clears as one bit a row.
    fn clear_rows(&mut self, falling: &Falling) -> (Clear, u64) {
        let attack = self.rules.attack;
        let grey_rows = self.bonus_rows();
        self.board.place(&falling.piece);
        let cleared_rows = if self.is_console() {
            self.board.clear_within_well()
        } else {
            self.board.clear_full_rows()
        };
        self.garbage.dig(cleared_rows);
        let is_perfect = cleared_rows != 0 && self.board.stack_height() == 0;
        let lines = cleared_rows.count_ones();
        let clear = self.tally.chain.extend(lines, falling.spin, is_perfect, attack);
        (Clear { digs: grey_rows & cleared_rows != 0, ..clear }, cleared_rows)
    }

    /// Raises the level and the score. Returns the clear's points, without those for dropping.
    fn score(&mut self, clear: &Clear, falling: &Falling) -> u64 {
        let before = self.level;
        let levels = self.rules.levels;
        self.level = levels.after_clear(before, clear.lines, self.starting_level, self.tally.lines);
        let points = match self.rules.scoring {
            Scoring::Master => self.tally.career.points(clear, before, falling.dropped_rows),
            scoring => scoring.clear_points(clear, before, self.level),
        };
        self.tally.score += points + self.landing_points(falling);
        if levels == Levels::Master {
            self.tally.career.climb(before, self.level, self.tally.score, self.time_ms);
            if self.level / 100 > before / 100 || self.level == LAST_LEVEL {
                let time_ms = self.time_ms.try_into().unwrap_or(u32::MAX);
                self.tally.stats.section_ms[before as usize / 100] = time_ms;
            }
        }
        points
    }

    pub(super) fn bring_next_piece(&mut self, events: &mut dyn Listener) {
        if !self.garbage.top_up(&mut self.board) {
            return self.top_out(Loss::Garbage, events);
        }
        self.has_swapped = false;
        if self.tally.pieces > 0 {
            self.level = self.rules.levels.after_piece(self.level);
        }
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
        let piece = self.entering(kind);
        let is_blocked = !self.board.fits(&piece) && self.rules.spawn != Spawn::InsideMayOverlap;
        if is_blocked && !self.survives(Loss::BlockOut, events) {
            return;
        }
        let mut falling = Falling::new(piece, &self.rules, &self.board);
        if self.rules.spawn.falls_at_once() {
            falling.descend(1);
        }
        self.phase = Phase::Falling(falling);
        if self.is_arcade() {
            self.enter_arcade();
        }
        self.cut_das();
        events.hear(Event::Spawn { kind });
    }

    /// Where a new piece appears, which may be on a block.
    fn entering(&mut self, kind: Kind) -> Piece {
        let piece = self.turned_on_entry(self.rules.at_spawn(kind));
        let has_cleared = self.last_lock.is_some_and(|lock| lock.clear.lines > 0);
        let may_rise = has_cleared && self.rules.spawn.may_rise();
        let higher = (0..self.board.ceiling()).map(|rows| piece.moved(0, rows));
        higher.take_while(|_| may_rise).find(|it| self.board.fits(it)).unwrap_or(piece)
    }

    pub(super) fn top_out(&mut self, loss: Loss, events: &mut dyn Listener) {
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
