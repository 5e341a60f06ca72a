//! The way to the goal, or to the next level or grade.

use super::column::Column;
use super::counters::count;
use super::{Ink, Scene};
use crate::catalog::Mode;
use crate::engine::{Aim, LAST_LEVEL, Levels};
use crate::words::{Figure, Phrase, Word};

impl Scene<'_> {
    pub(super) fn draw_progress(&self, column: &mut Column) {
        if let Some((label, left, done, whole)) = self.goal() {
            column.counter(label, left.into(), self.scaled(92));
            column.bar(done, whole, Ink::Accent);
            self.draw_pacer(column, whole);
        } else if let Some((left, whole)) = self.game.level_left() {
            // A console player plans the lines before the transition, which can be over a hundred.
            if self.game.rules().levels == Levels::Classic {
                column.counter(Word::NextLevel, Word::Left.with(count(left)), self.scaled(80));
            } else {
                column.label(Word::NextLevel);
            }
            column.bar(whole - left, whole, Ink::Accent);
        } else if let Some(section) = self.section() {
            column.counter(Word::Level, section, self.scaled(80));
            column.bar(self.game.level() % 100, 99, Ink::Accent);
            self.draw_next_grade(column);
        }
        column.take(40);
    }

    /// Master's level, and the end of its section.
    pub(super) fn section(&self) -> Option<Phrase> {
        let end = LAST_LEVEL.min(100 * (self.game.stage() + 1));
        let section = Word::Section.with_both(count(self.game.level()), count(end));
        (self.game.rules().levels == Levels::Master).then_some(section)
    }

    fn draw_next_grade(&self, column: &mut Column) {
        let Some((from, to)) = self.game.grade().and_then(|grade| grade.span()) else { return };
        column.take(40);
        column.counter(Word::NextGrade, Figure::Count(to).into(), self.scaled(80));
        column.bar((self.game.tally().score - from) as u32, (to - from) as u32, Ink::O);
    }

    /// Its label, what is left of it, and how much is done of the whole.
    pub(super) fn goal(&self) -> Option<(Word, Figure, u32, u32)> {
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
}
