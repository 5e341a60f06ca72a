//! A tape in pieces, for a copy of the well that follows it while it is being played.

use super::entry::Entry;
use super::envelope::CHECKSUM;
use super::session::Session;
use super::wire::{Reader, Writer};

impl Session {
    /// Writes the tape from byte `from` up to now, and returns where the next piece begins.
    pub(crate) fn write_news(&self, from: usize, out: &mut Writer) -> usize {
        out.0.extend_from_slice(self.tape.get(from..self.head.played).unwrap_or_default());
        self.head.write_time_since_entry(out);
        self.head.played
    }

    /// The entry that comes next on this well's tape, and its time.
    pub(crate) fn read_news(&self, input: &mut Reader) -> (Entry, u64) {
        let (entry, delay_ms) = Entry::read(input);
        (entry, self.head.played_ms + delay_ms)
    }

    /// Two copies that have drifted apart soon differ in this.
    pub(crate) fn checksum(&self) -> u32 {
        let (game, mut digest) = (self.game(), CHECKSUM.digest());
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
