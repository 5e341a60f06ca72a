//! Referees games between two programs that speak the Tetris Bot Protocol.
//!
//! `cargo run --profile bench --example referee -- GAMES FIRST MS SECOND MS`
//!
//! Both get the same pieces, five previews and the bag, and neither is told of garbage until it has
//! risen. Each turn they think side by side, each for its own milliseconds, and then both move.

mod player;

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, thread};

use fourfall::{Custom, Mode, Options, Seat, State, Status, Tetris};
use player::Player;

const SEATS: [Seat; 2] = [Seat::First, Seat::Second];
/// A game that lasts longer is a draw.
const MOST_PIECES: u32 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [games, first, first_ms, second, second_ms] = &arguments[..] else {
        return Err(
            "Give the number of games, and then each program with its milliseconds a piece.".into(),
        );
    };
    let sides = [(first, first_ms.parse()?), (second, second_ms.parse()?)];
    let mut wins = [0; 2];
    for seed in 0..games.parse()? {
        // Within a turn the first seat moves first, so the programs change seats after each game.
        let order = if seed % 2 == 0 { [0, 1] } else { [1, 0] };
        let seated =
            order.map(|side| (sides[side].0.as_str(), Duration::from_millis(sides[side].1)));
        match play(seed, seated)? {
            Some((loser, cause)) => {
                wins[order[1 - loser]] += 1;
                println!("Game {seed}: {} {cause}.", seated[loser].0);
            }
            None => println!("Game {seed}: a draw."),
        }
    }
    println!("{first} won {}, and {second} won {}.", wins[0], wins[1]);
    Ok(())
}

/// The seat that lost, and how.
fn play(
    seed: u32,
    sides: [(&str, Duration); 2],
) -> Result<Option<(usize, String)>, Box<dyn Error>> {
    let custom = Custom { rotate_180: Some(false), ..Custom::default() };
    let mut tetris =
        Tetris::new(Options { mode: Mode::Versus, seed, custom, ..Options::default() })?;
    tetris.seat_player();
    let mut players = [Player::launch(sides[0].0)?, Player::launch(sides[1].0)?];
    let mut by_time = [0, 1];
    by_time.sort_by_key(|&seat| sides[seat].1);

    let outcome = (|| {
        (0..2).try_for_each(|seat| players[seat].greet().map_err(|cause| (seat, cause)))?;
        for _ in 0..MOST_PIECES {
            let begun = Instant::now();
            let mut moves = [Vec::new(), Vec::new()];
            (0..2).for_each(|seat| players[seat].show(well(&tetris, seat)));
            for seat in by_time {
                thread::sleep(sides[seat].1.saturating_sub(begun.elapsed()));
                moves[seat] = players[seat].suggest().map_err(|cause| (seat, cause))?;
            }
            for seat in 0..2 {
                let incoming = well(&tetris, seat).incoming;
                let played = moves[seat].iter().find(|&&it| tetris.play_move(SEATS[seat], it));
                let pieces = well(&tetris, seat).pieces;
                let lack = if moves[seat].is_empty() { "no move" } else { "no legal move" };
                let played = played.ok_or((seat, format!("gave {lack} after {pieces} pieces")))?;
                players[seat].note(*played, incoming);
                if well(&tetris, seat).status == Status::Lost {
                    return Err((seat, format!("topped out after {pieces} pieces")));
                }
            }
        }
        Ok(())
    })();
    Ok(outcome.err())
}

fn well(tetris: &Tetris, seat: usize) -> State {
    let state = tetris.state();
    state.opponent.clone().filter(|_| seat == 1).map_or(state, |other| *other)
}
