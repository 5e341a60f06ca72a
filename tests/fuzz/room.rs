//! What a host and a guest could send each other, among their honest messages. Whatever it is, each
//! goes on, and holds a match that can be replayed.

#![no_main]

use fourfall::bench::{Arrival, Room, Wish};
use fourfall::{Action, Tetris};

fn exchange(rooms: &mut [Room; 2], games: &mut [Option<Tetris>; 2]) {
    for place in [0, 1] {
        let room = &mut rooms[place];
        room.advance(500);
        games[place] = games[place].take().or(room.game());
        if let Some(game) = &mut games[place] {
            game.advance(500);
            game.step(Action::HardDrop);
            room.sync(game);
        }
        room.outlook();
        for letter in room.take_letters() {
            rooms[1 - place].receive("other", &letter.bytes);
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(bool, &[u8])>)| {
    let (mut rooms, mut games) =
        ([0, 1].map(|id| Room::new(Arrival { id, ..Arrival::default() })), [None, None]);
    rooms.iter_mut().for_each(|room| room.connect("other"));
    // The messages begin at any moment from the first hello to the first round.
    for _ in 0..input.0 % 10 {
        rooms.iter_mut().for_each(|room| room.wish(Wish::Ready(0)));
        exchange(&mut rooms, &mut games);
    }
    for (is_for_guest, bytes) in input.1 {
        rooms[usize::from(is_for_guest)].receive("other", bytes);
        exchange(&mut rooms, &mut games);
    }
    // A page keeps the match as it stands once it has left. Until then, its own well may be ahead.
    for (mut room, game) in rooms.into_iter().zip(games) {
        let Some(mut game) = game else { continue };
        room.leave();
        room.sync(&mut game);
        let copy = Tetris::from_replay(&game.replay()).expect("a match's own replay opens");
        assert_eq!(copy.summary().winner, game.summary().winner);
    }
});
