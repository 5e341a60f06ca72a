//! What stands at a well's sides in a match: the garbage that waits, and the chain with its surge.

use super::column::Column;
use super::counters::count;
use super::{Ink, Paint, Picture, Rect, Scene};
use crate::engine::Attack;
use crate::words::Word;

impl Scene<'_> {
    /// On the left, red rows would rise at this lock and pale ones are still on their way. On the
    /// right, gold rows are a surge that is charged.
    pub(super) fn draw_meters(&self, picture: &mut Picture) {
        let game = self.game;
        let layout = &self.layout;
        let rim = layout.rim();
        let width = (layout.cell / 4).max(2);
        let mut meter = |x, rows: u32, paint: Paint| {
            let height = rows.min(game.rules().height) as i32 * layout.cell;
            if height > 0 {
                picture.fill(
                    Rect::new(x, layout.well.bottom() - height, width, height),
                    width / 2,
                    paint,
                );
            }
        };
        let ripe = game.ripe_garbage();
        if game.incoming_garbage() > ripe {
            meter(rim.x - width, game.incoming_garbage(), Ink::Text.at(0.55));
        }
        meter(rim.x - width, ripe, Ink::Danger.into());
        meter(rim.right(), game.tally().chain.surge(game.rules().attack), Ink::O.into());
    }

    /// It keeps its room while there is no chain, so that what stands under it does not jump.
    pub(super) fn draw_chain(&self, column: &mut Column) {
        let chain = self.game.tally().chain;
        let attack = self.game.rules().attack;
        let mut line = Column {
            free: column.take(if attack == Attack::Modern { 60 } else { 100 }),
            picture: column.picture,
            ..*column
        };
        match (chain.length(), chain.surge(attack)) {
            _ if attack == Attack::Modern => {}
            (0, _) => {}
            (length, 0) => line.write(Word::Chain.with(count(length)), 60, 700, Ink::Text.into()),
            (_, surge) => line.write(Word::Charged.with(count(surge)), 60, 700, Ink::O.into()),
        }
    }
}
