//! Incoming garbage.

use crate::engine::{Loss, Outcome};

use super::table::*;

#[test]
fn it_rises_after_a_lock_that_clears_nothing_with_one_hole_an_attack() {
    let mut table = modern("IO", "XXX....XXX X.XXXXXXXX");
    table.game.receive_garbage(2, &mut ());
    table.game.receive_garbage(1, &mut ());
    assert_eq!((table.play("!").picture().as_str(), table.incoming_garbage()), ("X.XXXXXXXX", 3));
    let picture = table.play("!").picture();
    let rows: Vec<_> = picture.split(' ').collect();
    assert_eq!((rows.len(), table.incoming_garbage()), (6, 0));
    assert!(rows[3] == rows[4] && rows[4] != rows[5] && rows[5].matches('.').count() == 1);
}

#[test]
fn an_attack_cancels_first_and_sends_the_rest() {
    for (incoming, left, sent) in [(3, 0, 1), (6, 2, 0)] {
        let mut table = modern("I", &"XXXXX.XXXX ".repeat(5));
        table.game.receive_garbage(incoming, &mut ());
        let lock = table.play("C!").lock();
        assert_eq!((table.incoming_garbage(), lock.sent, table.tally().attack), (left, sent, 4));
    }
}

#[test]
fn a_stack_pushed_through_the_ceiling_loses() {
    let mut table = modern("O", "");
    for _ in 0..100 {
        table.game.receive_garbage(1000, &mut ());
    }
    assert_eq!(table.play("!").outcome(), Some(Outcome::Lost(Loss::Garbage)));
}
