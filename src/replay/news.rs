//! A tape in pieces, for a copy of the well that follows it while it is being played.
//!
//! A piece of news is the well's checksum, and then the entries since the last piece.

use super::entry::Entry;
use super::envelope::CHECKSUM;
use super::playhead::Playhead;
use super::session::Session;
use super::wire::{Reader, Writer};
use crate::engine::Listener;

/// How far the news of a well may go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// All the garbage that has been sent to it.
    pub rows: u32,
    pub until_ms: u64,
    pub may_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Invalid,
    Ahead,
    Mismatch,
}

impl Session {
    /// The news from byte `told` of the tape up to now. It moves `told` on.
    pub(crate) fn news(&self, told: &mut usize) -> Vec<u8> {
        let mut news = Vec::new();
        Writer(&mut news).number(self.head.checksum());
        news.extend_from_slice(self.tape.get(*told..self.head.played).unwrap_or_default());
        self.head.write_time_since_entry(&mut Writer(&mut news));
        *told = self.head.played;
        news
    }

    /// The bytes of the tape that have been played.
    pub(crate) fn told(&self) -> usize {
        self.head.played
    }

    /// Tries the news on a copy, so that bad news leaves no trace.
    pub(crate) fn check_news(&self, news: &[u8], allowed: Allowance) -> Result<(), Fault> {
        let mut head = self.head.clone();
        let mut input = Reader::new(news);
        let checksum = input.number();
        while !input.rest.is_empty() {
            let (entry, delay_ms) = Entry::read(&mut input);
            let is_allowed = match entry {
                Entry::Step(_) | Entry::Charge(_) | Entry::Wait | Entry::Aim(_) => true,
                Entry::Handling(_) | Entry::KeepCharge(_) | Entry::HoldTurn(_) => true,
                Entry::Garbage(rows) => head.rows_taken.saturating_add(rows) <= allowed.rows,
                Entry::Win => allowed.may_win,
                _ => false,
            };
            let time_ms = head.played_ms + delay_ms;
            let wait_ms = time_ms.checked_sub(head.game.time_ms());
            let wait_ms = wait_ms.filter(|_| is_allowed && !input.is_damaged);
            let wait_ms = wait_ms.ok_or(Fault::Invalid)?;
            if time_ms > allowed.until_ms {
                return Err(Fault::Ahead);
            }
            head.game.advance(wait_ms, &mut ());
            if head.apply(&entry, &self.setup, &mut ()).map_err(|_| Fault::Invalid)? {
                head.played_ms = head.game.time_ms();
            }
        }
        match (input.is_damaged, head.checksum() == checksum) {
            (true, _) => Err(Fault::Invalid),
            (_, false) => Err(Fault::Mismatch),
            _ => Ok(()),
        }
    }

    /// Plays news that is known to be sound, and shows the well to `look` whenever it has moved.
    pub(crate) fn play_news(
        &mut self,
        news: &[u8],
        events: &mut dyn Listener,
        look: &mut dyn FnMut(&Self),
    ) {
        let mut input = Reader::new(news);
        input.number();
        while !input.rest.is_empty() {
            let (entry, delay_ms) = Entry::read(&mut input);
            let time_ms = self.head.played_ms + delay_ms;
            self.advance(time_ms.saturating_sub(self.game().time_ms()), events);
            look(self);
            let _ = self.apply(&entry, events);
            look(self);
        }
    }

    /// Becomes the same as another copy of this well. What it has missed is heard.
    pub(crate) fn catch_up_with(&mut self, other: &Self, events: &mut dyn Listener) {
        let is_behind = |well: &Self| well.game().time_ms() <= other.game().time_ms();
        if is_behind(self) && other.tape.starts_with(&self.tape) {
            self.play_news(&other.news(&mut self.told()), events, &mut |_| ());
        }
        if self.tape != other.tape || self.game().time_ms() != other.game().time_ms() {
            // It had run on past the end that the other was given.
            let ending = other.entries().last().map(|(entry, _)| entry);
            if let Some(ending @ (Entry::Win | Entry::Concede)) = ending {
                let _ = self.apply(&ending, events);
            }
            self.clone_from(other);
        }
    }
}

impl Playhead {
    /// Two copies that have drifted apart soon differ in this.
    fn checksum(&self) -> u32 {
        let game = &self.game;
        let mut digest = CHECKSUM.digest();
        let piece =
            game.piece().map_or(0, |it| it.origin.0 + 64 * (it.origin.1 + 64 * it.kind as i32));
        let figures =
            [game.time_ms(), game.tally().score, game.incoming_garbage().into(), piece as u64];
        for number in figures.iter().chain(game.board().columns()) {
            digest.update(&number.to_le_bytes());
        }
        digest.finalize()
    }
}
