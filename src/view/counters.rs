//! The figures of a game in play: those of its mode, and the way to its goal.

use super::column::Column;
use super::{Ink, Scene};
use crate::catalog::{Counter, Mode};
use crate::engine::{Aim, Game, Scoring};
use crate::words::{Figure, Phrase, Word};

/// A game that is driven by steps alone has no time to show.
fn is_timed(game: &Game) -> bool {
    game.time_ms() > 0 || game.tally().pieces == 0
}

pub fn ms_until_tick(mode: Mode, game: &Game) -> Option<u64> {
    let shows = |counter| mode.row().counters.contains(&counter);
    let to_next = |step: u64| step - game.time_ms() % step;
    let countdown = match (game.goal().map(|goal| goal.aim), game.goal_left()) {
        (Some(Aim::Time), Some((left, _))) => Some((u64::from(left) + 999) % 1000 + 1),
        _ => None,
    };
    let clock = shows(Counter::Time).then(|| to_next(10));
    // A stage's stars may go by the second.
    let rates = (shows(Counter::Pace) || mode == Mode::Journey).then(|| to_next(1000));
    [countdown, clock, rates].into_iter().flatten().min().filter(|_| game.outcome().is_none())
}

pub fn count(number: u32) -> Figure {
    Figure::Count(number.into())
}

impl Scene<'_> {
    pub(super) fn draw_counters(&self, column: &mut Column) {
        let counters = self.mode.row().counters;
        column.leave(counters.len() as i32 * 224 + 20);
        for &counter in counters {
            let (label, figure) = self.read(counter);
            column.take(56);
            column.counter(label, figure.into(), 92);
        }
    }

    /// The mode's first counter, for where there is room for no more.
    pub(super) fn headline(&self) -> Phrase {
        match self.read(self.mode.row().counters[0]) {
            (Word::Pace, figure) => Word::PerSecond.with(figure),
            (_, figure) => figure.into(),
        }
    }

    /// The few words that go with the headline.
    pub(super) fn detail(&self) -> Phrase {
        let (game, row) = (self.game, self.mode.row());
        match self.goal() {
            Some((_, left, ..)) if self.layout.is_upright() => Word::Left.with(left),
            _ if row.counters.contains(&Counter::Attack) => {
                Word::PerMinute.with(self.read(Counter::Attack).1)
            }
            _ if row.counters.contains(&Counter::Pace) => {
                Word::PerSecond.with(self.read(Counter::Pace).1)
            }
            _ => Word::LevelAndLines.with_both(count(game.level()), count(game.tally().lines)),
        }
    }

    pub(super) fn draw_progress(&self, column: &mut Column) {
        let (rules, size) = (self.game.rules(), self.scaled(92));
        if let Some((label, left, done, whole)) = self.goal() {
            column.counter(label, left.into(), size);
            column.bar(done, whole, Ink::Accent);
            self.draw_pacer(column, whole);
        } else if let Some((left, whole)) = self.game.level_left() {
            column.label(Word::NextLevel);
            column.bar(whole - left, whole, Ink::Accent);
        }
        column.take(40);
        if rules.scoring == Scoring::Classic && rules.previews <= 2 && self.name.is_none() {
            let stats = &self.game.tally().stats;
            let rate = Word::Percent.with(count(stats.four_line_rate));
            column.counter(Word::FourLineRate, rate, size);
            column.take(40);
            column.counter(Word::Drought, count(stats.drought).into(), size);
            column.take(40);
        }
    }

    /// Its label, what is left of it, and how much is done of the whole.
    fn goal(&self) -> Option<(Word, Figure, u32, u32)> {
        // A page with layers shows a stage's goal above the canvas.
        let is_shown_above = self.style.is_layered && self.mode == Mode::Journey;
        let (left, whole) = self.game.goal_left().filter(|_| !is_shown_above)?;
        Some(match self.game.goal()?.aim {
            Aim::Time => {
                let [left, whole] = [left, whole].map(|ms| ms.div_ceil(1000));
                (Word::TimeLeft, Figure::Seconds(left.into()), whole - left, whole)
            }
            Aim::Dig | Aim::Pearl => {
                (Word::RowsLeft, count(left), whole.saturating_sub(left), whole.max(1))
            }
            Aim::Lines => (Word::LinesLeft, count(left), whole - left, whole),
            _ => (Word::ToGo, count(left), whole - left, whole),
        })
    }

    fn draw_pacer(&self, column: &mut Column, goal: u32) {
        let Some(pacer) = self.pacer else { return };
        column.bar(pacer.their_lines(self.game), goal, Ink::Muted);
        column.take(8);
        let Some(lead_ms) = pacer.lead_ms() else { return column.label(Word::YourBest) };
        let (word, ink) =
            if lead_ms < 0 { (Word::Behind, Ink::Danger) } else { (Word::Ahead, Ink::Accent) };
        column.write(word.with(Figure::Tenths(lead_ms.unsigned_abs() / 100)), 52, 700, ink.into());
    }

    fn read(&self, counter: Counter) -> (Word, Figure) {
        let (game, tally) = (self.game, self.game.tally());
        // A rate changes with each lock and each second, which is as fast as it can be read.
        let ms = game.last_lock().map_or(0, |lock| lock.time_ms).max(game.time_ms() / 1000 * 1000);
        let rate = |amount: u32, per: u64| (u64::from(amount) * per + ms / 2) / ms.max(1000);
        match counter {
            Counter::Score => {
                (Word::Score, Figure::Count(tally.score.saturating_sub(self.effects.uncounted())))
            }
            Counter::Level => (Word::Level, count(game.level())),
            Counter::Lines => (Word::Lines, count(tally.lines)),
            Counter::Pace => (Word::Pace, Figure::Hundredths(rate(tally.pieces, 100_000))),
            Counter::Attack => (Word::Attack, Figure::Tenths(rate(tally.attack, 600_000))),
            Counter::Time if is_timed(game) => (Word::Time, Figure::Clock(game.time_ms())),
            Counter::Time | Counter::Pieces => (Word::Pieces, count(tally.pieces)),
        }
    }
}
