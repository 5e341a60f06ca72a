//! One player's well in that game, frame by frame.
//!
//! A key event comes at a fraction of a frame. Held sides and gravity run up to that moment first.

mod events;
mod falling;

use super::attack::{Cleared, Streaks};
use super::chance::Bags;
use super::file::Recording;
use super::garbage::Garbage;
use super::keys::Keys;
use super::options::{Growing, Options, ms_of};
use super::transcript::Transcript;
use crate::catalog::RuleSet;
use crate::engine::{Action, Board, Kind, Rules, Ruling, Spawn, Spin};
use crate::error::Result;
use crate::replay::Entry;
use falling::Falling;

struct Well<'a> {
    options: &'a Options,
    /// For where pieces enter, and what counts as a spin.
    rules: Rules,
    board: Board,
    bags: Bags,
    falling: Falling,
    held: Option<Kind>,
    has_swapped: bool,
    keys: Keys,
    guarded_steps: u32,
    streaks: Streaks,
    garbage: Garbage,
    gravity: Growing,
    multiplier: Growing,
    pieces: u32,
    has_cleared: bool,
    is_over: bool,
    frame: u32,
    subframe: f64,
    transcript: Transcript,
}

/// Plays a round to its end.
pub fn play(recording: &Recording, options: &Options) -> Result<Transcript> {
    let mut well = Well::new(options);
    for event in &recording.events {
        while well.frame < event.frame && !well.is_over {
            well.finish_frame();
        }
        if well.is_over || event.r#type == "end" {
            break;
        }
        well.take(event)?;
    }
    // A piece that locks by itself in the last frame may be what ended the round.
    if !well.is_over {
        well.finish_frame();
    }
    let has_won = matches!(recording.results.gameoverreason.as_deref(), Some("winner" | "clear"));
    well.write(if has_won { Entry::Win } else { Entry::Concede });
    well.transcript.pieces = well.bags.pieces;
    Ok(well.transcript)
}

impl<'a> Well<'a> {
    fn new(options: &'a Options) -> Self {
        let rotation = options.rotation;
        let spins = options.spins;
        let spawn = Spawn::HighMayRise;
        let rules = Rules { rotation, spins, spawn, ..RuleSet::League.rules() };
        let mut bags = Bags::new(options.seed);
        Self {
            options,
            rules,
            board: Board::new(rules.width, rules.height),
            falling: Falling::new(rules.at_spawn(bags.deal())),
            bags,
            held: None,
            has_swapped: false,
            keys: Keys::default(),
            guarded_steps: 0,
            streaks: Streaks::default(),
            garbage: Garbage::new(options.seed),
            gravity: options.gravity,
            multiplier: options.multiplier,
            pieces: 0,
            has_cleared: false,
            is_over: false,
            frame: 0,
            subframe: 0.0,
            transcript: Transcript::default(),
        }
    }

    fn now_ms(&self) -> u64 {
        ms_of(f64::from(self.frame) + self.subframe)
    }

    fn write(&mut self, entry: Entry) {
        self.transcript.write(self.now_ms(), entry);
    }

    fn finish_frame(&mut self) {
        let frames = 1.0 - std::mem::take(&mut self.subframe);
        self.frame += 1;
        self.elapse(frames);
        self.gravity.enter(self.frame);
        self.multiplier.enter(self.frame);
    }

    fn hold(&mut self) {
        if self.options.has_hold && !std::mem::replace(&mut self.has_swapped, true) {
            let kind = self.held.replace(self.falling.piece.kind);
            let kind = kind.unwrap_or_else(|| self.bags.deal());
            self.write(Entry::Step(Action::Hold));
            self.spawn(kind);
        }
    }

    fn lock(&mut self, is_hard_drop: bool) {
        let rows = self.board.drop_distance(&self.falling.piece);
        let spin = if rows > 0 { Spin::None } else { self.falling.spin };
        let grey_rows = self.board.grey_rows();
        self.board.place(&self.falling.piece.moved(0, -rows));
        let full_rows = self.board.clear_full_rows();
        let cleared = Cleared {
            lines: full_rows.count_ones(),
            spin,
            is_perfect: self.board.stack_height() == 0,
            has_garbage: grey_rows & full_rows != 0,
        };
        let attacks = self.streaks.attacks(&cleared, self.multiplier.value, self.options);
        let is_opening = self.pieces < self.options.opening_pieces;
        let sent = self.garbage.counter(&attacks, is_opening, self.options);
        let frame = self.frame.saturating_sub((!is_hard_drop).into());
        let holes =
            if full_rows == 0 { self.garbage.rise(frame, self.options) } else { Vec::new() };
        self.is_over = !holes.iter().all(|&hole| self.board.raise(hole as i32));
        let attack = attacks.iter().sum();
        let waiting = self.garbage.rows_waiting();
        self.write(Entry::Lock(Ruling { spin, attack, sent, waiting, holes }));
        self.pieces += 1;
        self.has_cleared = full_rows != 0;
        self.has_swapped = false;
        let kind = self.bags.deal();
        self.spawn(kind);
    }

    fn spawn(&mut self, kind: Kind) {
        self.cut_charge();
        let most_rows = if self.has_cleared { self.board.ceiling() } else { 0 };
        let mut places = (0..=most_rows).map(|rows| self.rules.at_spawn(kind).moved(0, rows));
        let Some(piece) = places.find(|piece| self.board.fits(piece) && !self.is_over) else {
            self.is_over = true;
            return;
        };
        self.falling = Falling::new(piece);
        let handling = &self.options.handling;
        if handling.holds_on_entry && self.keys.hold && self.options.has_hold && !self.has_swapped {
            return self.hold();
        }
        if let Some(turn) = self.keys.held_turn().filter(|_| handling.turns_on_entry) {
            self.turn(turn);
        }
        self.slam_if_instant();
    }
}
