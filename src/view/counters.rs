//! The figures of a game in play, and where they stand.

use super::column::Column;
use super::{Align, Rect, Scene};
use crate::catalog::{Counter, Mode};
use crate::engine::{Aim, Game};
use crate::words::{Figure, Phrase, Word};

/// This many stand to the left of the well at their full size.
const LARGE: usize = 3;
/// The height that each of the others takes.
const SMALL_HEIGHT: i32 = 136;

/// A game that is driven by steps alone has no time to show.
fn is_timed(game: &Game) -> bool {
    game.time_ms() > 0 || game.tally().pieces == 0
}

pub fn ms_until_tick(mode: Mode, counters: &[Counter], game: &Game) -> Option<u64> {
    let shows = |counter| counters.contains(&counter);
    let to_next = |step: u64| step - game.time_ms() % step;
    let countdown = match (game.goal().map(|goal| goal.aim), game.goal_left()) {
        (Some(Aim::Time), Some((left, _))) => Some((u64::from(left) + 999) % 1000 + 1),
        _ => None,
    };
    let clock = shows(Counter::Time).then(|| to_next(10));
    // A stage's stars may go by the second.
    let has_rates = shows(Counter::Pace) || shows(Counter::Attack) || mode == Mode::Journey;
    let charge = game.ms_until_charged().filter(|_| shows(Counter::Charge));
    let waits = [countdown, clock, has_rates.then(|| to_next(1000)), charge];
    waits.into_iter().flatten().min().filter(|_| game.outcome().is_none())
}

pub fn count(number: u32) -> Figure {
    Figure::Count(number.into())
}

impl<'a> Scene<'a> {
    /// Draws the counters that the right column has room for, and returns the others.
    pub(super) fn draw_right_counters(&self, column: &mut Column) -> &'a [Counter] {
        let room = column.free.height - self.layout.side.height / 10;
        let fitting = (room / self.layout.pixels(SMALL_HEIGHT).max(1)).max(0) as usize;
        let (left, right) = match self.layout.is_narrow {
            // The other wells take what is left of a narrow column.
            true if self.name.is_some() => return &[],
            true => (&[][..], &self.counters[1..]),
            false => self.counters.split_at(
                LARGE.max(self.counters.len().saturating_sub(fitting)).min(self.counters.len()),
            ),
        };
        let is_unsaid =
            |counter: &&Counter| !self.layout.is_narrow || !self.detail().1.contains(counter);
        right.iter().filter(is_unsaid).take(fitting).for_each(|&it| self.draw_small(it, column));
        left
    }

    pub(super) fn draw_left_counters(&self, counters: &[Counter], column: &mut Column) {
        if counters.len() > LARGE {
            column.leave(counters.len() as i32 * SMALL_HEIGHT);
            return counters.iter().for_each(|&counter| self.draw_small(counter, column));
        }
        column.leave(counters.len() as i32 * 224 + 20);
        for &counter in counters {
            let (label, figure) = self.read(counter);
            column.take(56);
            column.counter(label, figure, 92);
        }
    }

    /// With no column at all, counters stand in the well's top corners, behind the pieces. They do
    /// so only for one who has chosen them, or who plays a machine's rules.
    pub(super) fn draw_well_counters(&self, column: &mut Column) {
        let is_wanted = self.has_own_counters || self.game.rules().timing.machine.is_some();
        if !is_wanted || !self.layout.is_upright() {
            return;
        }
        let well = self.layout.well.inset(self.layout.pixels(15));
        let unsaid = self.counters[1..].iter().filter(|it| !self.detail().1.contains(it));
        for (place, &counter) in (0..).zip(unsaid) {
            let y = well.y + self.layout.pixels(place / 2 * SMALL_HEIGHT);
            column.free = Rect { y, ..well };
            column.align = if place % 2 == 0 { Align::Left } else { Align::Right };
            self.draw_small(counter, column);
        }
    }

    fn draw_small(&self, counter: Counter, column: &mut Column) {
        let (label, figure) = self.read(counter);
        column.small_counter(label, figure);
    }

    /// The first counter, for where there is room for no more.
    pub(super) fn headline(&self) -> Phrase {
        self.with_unit(self.counters[0]).unwrap_or(self.read(self.counters[0]).1)
    }

    /// The few words that go with the headline, and the counters that they tell of.
    pub(super) fn detail(&self) -> (Phrase, &'static [Counter]) {
        let game = self.game;
        let shows = |counter| self.counters.contains(&counter);
        let rate = |counters: &'static [Counter]| {
            Some((self.with_unit(counters[0]).filter(|_| shows(counters[0]))?, counters))
        };
        let left = self.goal().map(|(_, left, ..)| Word::Left.with(left));
        let way = left.or(self.section()).filter(|_| self.layout.is_upright());
        let time = shows(Counter::Run).then(|| (self.read(Counter::Time).1, &[Counter::Time][..]));
        let level = Word::LevelAndLines.with_both(count(game.level()), count(game.tally().lines));
        let is_levelled = !self.has_own_counters || shows(Counter::Level) && shows(Counter::Lines);
        let label = || (self.read(self.counters[0]).0.into(), &[][..]);
        (way.map(|words| (words, &[][..])).or(time))
            .or(rate(&[Counter::Attack]))
            .or(rate(&[Counter::Pace]))
            .or(is_levelled.then_some((level, &[Counter::Level, Counter::Lines][..])))
            .unwrap_or_else(label)
    }

    /// A rate, with the words that tell it from other figures.
    fn with_unit(&self, counter: Counter) -> Option<Phrase> {
        match counter {
            Counter::Pace => Some(Word::PerSecond.with(self.pace())),
            Counter::Attack => Some(Word::PerMinute.with(self.attack())),
            _ => None,
        }
    }

    fn pace(&self) -> Figure {
        Figure::Hundredths(self.rate(self.game.tally().pieces, 100_000))
    }

    fn attack(&self) -> Figure {
        Figure::Tenths(self.rate(self.game.tally().attack, 600_000))
    }

    /// A rate changes with each lock and each second, which is as fast as it can be read.
    fn rate(&self, amount: u32, per_ms: u64) -> u64 {
        let lock_ms = self.game.last_lock().map_or(0, |lock| lock.time_ms);
        let ms = lock_ms.max(self.game.time_ms() / 1000 * 1000);
        (u64::from(amount) * per_ms + ms / 2) / ms.max(1000)
    }

    fn read(&self, counter: Counter) -> (Word, Phrase) {
        let game = self.game;
        let tally = self.game.tally();
        let stats = &tally.stats;
        let unknown = Figure::Sign("–");
        let (label, figure) = match counter {
            Counter::Run if game.goal().is_some_and(|goal| goal.aim == Aim::Combo) => {
                (Word::ComboCount, count(game.count()))
            }
            Counter::Run => (Word::Run, count(game.count())),
            Counter::Grade => {
                (Word::Grade, game.grade().map_or(unknown, |it| Figure::Sign(it.name())))
            }
            Counter::Score => {
                (Word::Score, Figure::Count(tally.score.saturating_sub(self.effects.uncounted())))
            }
            Counter::Level => (Word::Level, count(game.level())),
            Counter::Lines => (Word::Lines, count(tally.lines)),
            Counter::Time if is_timed(game) => (Word::Time, Figure::Clock(game.time_ms())),
            Counter::Time | Counter::Pieces => (Word::Pieces, count(tally.pieces)),
            Counter::Pace => (Word::Pace, self.pace()),
            Counter::Attack => (Word::Attack, self.attack()),
            Counter::Combo => (Word::ComboCount, count(tally.chain.combo())),
            Counter::Wasted => (Word::Wasted, count(stats.wasted_presses)),
            Counter::Keys => {
                let hundredths =
                    (100 * u64::from(tally.keys_placed)).checked_div(tally.pieces.into());
                (Word::Keys, hundredths.map_or(unknown, Figure::Hundredths))
            }
            Counter::FourLineRate => {
                return (Word::FourLineRate, Word::Percent.with(count(stats.four_line_rate)));
            }
            Counter::Drought => (Word::Drought, count(stats.drought)),
            Counter::Burn => (Word::Burn, count(stats.burn)),
            Counter::Transition => {
                (Word::Transition, stats.transition_score.map_or(unknown, Figure::Count))
            }
            Counter::Charge => {
                let (charge, whole) = game.charge_so_far();
                return (
                    Word::Charge,
                    Word::Section.with_both(Figure::Count(charge), Figure::Count(whole)),
                );
            }
            Counter::Taps => (Word::Taps, Figure::Tenths(tally.tapping.rate.into())),
        };
        (label, figure.into())
    }
}
