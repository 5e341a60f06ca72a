//! All that stands around the well: hold, queue, counters, and the name of the last clear.

use super::column::Column;
use super::effects::Callout;
use super::{Align, Ink, Picture, Rect, Scene};
use crate::catalog::Counter;
use crate::engine::{Game, Goal, Gravity, Kind, Lock, Scoring, Spin, Tile};
use crate::words::{Figure, Phrase, Word};

/// Where nothing hurries the player, no clock shows and so nothing needs painting.
fn has_clock(game: &Game) -> bool {
    let is_untimed = game.time_ms() == 0 && game.tally().pieces > 0;
    !is_untimed && (game.rules().gravity != Gravity::OFF || game.rules().goal != Goal::None)
}

pub fn ms_until_clock_ticks(game: &Game) -> Option<u64> {
    let wait = match (game.rules().goal, game.goal_left()) {
        (Goal::TimeMs(_), Some((left, _))) => (u64::from(left) + 999) % 1000 + 1,
        _ => 1000 - game.time_ms() % 1000,
    };
    (has_clock(game) && game.outcome().is_none()).then_some(wait)
}

impl Scene<'_> {
    pub(super) fn draw_panels(&self, picture: &mut Picture) {
        let layout = self.layout;
        let mut column = Column { picture, layout, free: layout.side, align: Align::Left };
        if layout.is_narrow {
            self.draw_hold(&mut column);
            self.draw_queue(&mut column);
            self.draw_progress(&mut column);
            self.draw_header(&mut column);
            // With no room beside the well, a clear is named inside it, behind the pieces.
            (column.free, column.align) = (layout.well, Align::Centre);
            column.take(350);
            self.draw_callout(&mut column);
        } else {
            self.draw_queue(&mut column);
            self.draw_progress(&mut column);
            (column.free, column.align) = (layout.left_column(), Align::Right);
            self.draw_hold(&mut column);
            column.leave(1500);
            self.draw_callout(&mut column);
            self.draw_counters(&mut column);
        }
    }

    /// A length for a wide layout, or less of it for a narrow one.
    fn scaled(&self, length: i32) -> i32 {
        if self.layout.is_narrow { length * 3 / 4 } else { length }
    }

    fn draw_hold(&self, column: &mut Column) {
        if self.game.rules().hold {
            let opacity = if self.game.can_hold() { 1.0 } else { 0.35 };
            self.draw_tray(column, Word::Hold, self.game.held().as_slice(), opacity);
        }
    }

    fn draw_queue(&self, column: &mut Column) {
        if !self.game.previews().is_empty() {
            self.draw_tray(column, Word::Next, self.game.previews(), 1.0);
        }
    }

    fn draw_tray(&self, column: &mut Column, label: Word, kinds: &[Kind], opacity: f32) {
        const HEADING: i32 = 100;
        let (layout, slot) = (self.layout, self.scaled(if kinds.len() > 5 { 190 } else { 220 }));
        let panel = column.take(HEADING + slot * kinds.len().max(1) as i32 + 25);
        column.take(self.scaled(45));
        let picture = &mut *column.picture;
        picture.fill(panel, layout.pixels(35), Ink::Panel.into());

        let padding = layout.pixels(self.scaled(45));
        let free = Rect { y: panel.y + layout.pixels(22), ..panel.inset(padding) };
        let mut inside = Column { picture, layout, free, align: Align::Left };
        inside.label(label);
        inside.take(20);
        let size = layout.pixels(self.scaled(76)).max(1);
        for &kind in kinds {
            let (x, y) = inside.take(slot).centre();
            let piece = self.game.rules().rotation.piece(kind);
            let bounds = piece.bounds();
            let (left, top) = (x - bounds.width() * size / 2, y - bounds.height() * size / 2);
            let sprite = self.sprite(Tile::Piece(kind), size);
            for (x, y) in piece.cells() {
                let (across, down) = (x - bounds.left, bounds.top - y);
                inside.picture.block(sprite, left + across * size, top + down * size, opacity);
            }
        }
    }

    fn draw_progress(&self, column: &mut Column) {
        let (rules, size) = (self.game.rules(), self.scaled(92));
        if let Some((left, whole)) = self.game.goal_left() {
            let is_time = matches!(rules.goal, Goal::TimeMs(_));
            let [left, whole] = [left, whole].map(|n| if is_time { n.div_ceil(1000) } else { n });
            let figure = if is_time { Figure::Seconds } else { Figure::Count }(left.into());
            let label = match rules.goal {
                Goal::TimeMs(_) => Word::TimeLeft,
                Goal::GarbageRows(_) => Word::RowsLeft,
                Goal::Lines(_) | Goal::None => Word::LinesLeft,
            };
            column.counter(label, figure.into(), size);
            column.bar(whole - left, whole, Ink::Accent);
            self.draw_race(column, whole);
        } else if let Some((left, whole)) = self.game.level_left() {
            column.label(Word::NextLevel);
            column.bar(whole - left, whole, Ink::Accent);
        }
        column.take(40);
        if rules.scoring == Scoring::Classic && rules.previews <= 2 {
            let stats = &self.game.tally().stats;
            column.counter(
                Word::FourLineRate,
                Word::Percent.with(count(stats.four_line_rate)),
                size,
            );
            column.take(40);
            column.counter(Word::Drought, count(stats.drought).into(), size);
            column.take(40);
        }
    }

    fn draw_race(&self, column: &mut Column, goal: u32) {
        let Some(race) = self.race else { return };
        column.bar(race.their_lines(self.game), goal, Ink::Muted);
        column.take(8);
        match race.lead_ms() {
            Some(lead_ms) => {
                let (word, ink) = if lead_ms < 0 {
                    (Word::Behind, Ink::Danger)
                } else {
                    (Word::Ahead, Ink::Accent)
                };
                column.write(
                    word.with(Figure::Tenths(lead_ms.unsigned_abs() / 100)),
                    52,
                    700,
                    ink.into(),
                );
            }
            None => column.label(Word::YourBest),
        }
    }

    fn draw_callout(&self, column: &mut Column) {
        let Some(callout) = &self.effects.callout else { return };
        let Callout { lock: Lock { clear, points, .. }, new_level } = callout.subject;
        let opacity = callout.strength();
        let mut write = |words: Phrase, size, weight, ink: Ink| {
            column.write(words, size, weight, ink.at(opacity));
        };
        if clear.perfect {
            write(Word::PerfectClear.into(), 46, 700, Ink::Accent);
        }
        if clear.back_to_back {
            write(Word::BackToBack.into(), 46, 700, Ink::O);
        }
        let ink = match (clear.spin, clear.lines) {
            (Spin::Mini | Spin::Full, _) => Ink::T,
            (_, 4..) => Ink::I,
            _ => Ink::Text,
        };
        let spin = [None, Some(Word::MiniSpin), Some(Word::Spin)][clear.spin as usize];
        let sizes = [Word::Single, Word::Double, Word::Triple, Word::Fourfall];
        let size = clear.lines.min(4).checked_sub(1).map(|place| sizes[place as usize]);
        for word in spin.into_iter().chain(size) {
            write(word.into(), 76, 700, ink);
        }
        if clear.combo > 0 {
            write(Word::Combo.with(count(clear.combo)), 46, 700, Ink::L);
        }
        write(Word::Points.with(Figure::Count(points)), 54, 500, Ink::Text);
        if let Some(level) = new_level {
            write(Word::NewLevel.with(count(level)), 62, 700, Ink::Accent);
        }
    }

    fn draw_counters(&self, column: &mut Column) {
        let counters = self.mode.row().counters;
        column.leave(counters.len() as i32 * 224 + 20);
        for &counter in counters {
            let (label, figure) = self.read(counter);
            column.take(56);
            column.counter(label, figure.into(), 92);
        }
    }

    /// The narrow layout's counters, in the row above the one that a new piece reaches.
    fn draw_header(&self, column: &mut Column) {
        let (layout, tally) = (self.layout, self.game.tally());
        let top = layout.well.y - layout.pixels(205);
        let (_, headline) = self.read(self.mode.row().headline);
        let half = (layout.side.right() - layout.well.x) / 2;
        column.free = Rect { y: top, width: half, ..layout.well };
        column.write(headline.into(), 100, 700, Ink::Text.into());
        column.free = Rect::new(layout.well.x + half, top + layout.pixels(30), half, 0);
        column.align = Align::Right;
        let detail = Word::LevelAndLines.with_both(count(self.game.level()), count(tally.lines));
        column.write(detail, 56, 500, Ink::Muted.into());
    }

    fn read(&self, counter: Counter) -> (Word, Figure) {
        let (game, tally) = (self.game, self.game.tally());
        match counter {
            Counter::Score => (Word::Score, Figure::Count(tally.score)),
            Counter::Level => (Word::Level, count(game.level())),
            Counter::Lines => (Word::Lines, count(tally.lines)),
            Counter::Time if shows_elapsed(game) => {
                (Word::Time, Figure::Seconds(game.time_ms() / 1000))
            }
            Counter::Time | Counter::Pieces => (Word::Pieces, count(tally.pieces)),
        }
    }
}

/// A game has one clock, and where its goal is a time, that clock counts down.
fn shows_elapsed(game: &Game) -> bool {
    has_clock(game) && !matches!(game.rules().goal, Goal::TimeMs(_))
}

fn count(number: u32) -> Figure {
    Figure::Count(number.into())
}
