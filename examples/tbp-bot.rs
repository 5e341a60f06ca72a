//! Our bot as a program that speaks the Tetris Bot Protocol on stdin and stdout.
//!
//! `cargo build --profile bench --example tbp-bot` writes it to `target/release/examples/`.

use std::error::Error;
use std::sync::mpsc::{TryRecvError, channel};
use std::{io, thread};

use fourfall::tbp::{Bot, Move};
use fourfall::{Kind, Position};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Rules,
    Start {
        hold: Option<Kind>,
        queue: Vec<Kind>,
        combo: u32,
        back_to_back: bool,
        /// From the floor up.
        board: Vec<Vec<Option<String>>>,
    },
    Stop,
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Kind,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

fn main() -> Result<(), Box<dyn Error>> {
    // Lines are read on a thread of their own, so that this one can think between them.
    let (sender, lines) = channel();
    thread::spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line)));
    let name = "Fourfall";
    let version = env!("CARGO_PKG_VERSION");
    println!(
        "{}",
        json!({ "type": "info", "name": name, "version": version, "author": name, "features": [] })
    );

    let mut bot = Bot::default();
    loop {
        let line = match lines.try_recv() {
            Err(TryRecvError::Empty) if bot.think() => continue,
            Ok(line) => line?,
            Err(_) => match lines.recv() {
                Ok(line) => line?,
                Err(_) => return Ok(()),
            },
        };
        if line.trim().is_empty() {
            continue;
        }
        match serde_json::from_str(&line)? {
            Message::Rules => println!("{}", json!({ "type": "ready" })),
            Message::Start { hold, queue, combo, back_to_back, board } => {
                let row = |cells: &Vec<Option<_>>| {
                    cells.iter().map(|it| if it.is_some() { 'X' } else { '.' }).collect()
                };
                let board = board.iter().rev().map(row).collect();
                let queue = queue.into_iter().map(Kind::letter).collect();
                bot.start(&Position { board, queue, hold }, combo, back_to_back)?;
            }
            Message::Stop => bot.stop(),
            Message::Suggest => {
                println!("{}", json!({ "type": "suggestion", "moves": bot.suggest().as_slice() }));
            }
            Message::Play { r#move } => bot.play(r#move)?,
            Message::NewPiece { piece } => bot.new_piece(piece),
            Message::Quit => return Ok(()),
            Message::Unknown => {}
        }
    }
}
