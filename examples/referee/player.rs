//! One bot's process, and the messages that keep it up to date with its well.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use fourfall::State;
use fourfall::tbp::Move;
use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(10);

pub struct Player {
    process: Child,
    input: ChildStdin,
    messages: Receiver<Value>,
    /// Every piece that it has been shown.
    dealt: String,
    /// Its last move, and whether garbage was waiting when it made it.
    last: Option<(Move, bool)>,
}

impl Player {
    pub fn launch(program: &str) -> io::Result<Self> {
        let mut process =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, messages) = channel();
        thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter_map(|line| serde_json::from_str(&line).ok())
                .try_for_each(|it| sender.send(it))
        });
        Ok(Self { process, input, messages, dealt: String::new(), last: None })
    }

    /// An error says how the bot has forfeited.
    pub fn greet(&mut self) -> Result<(), String> {
        self.expect("info")?;
        self.send(json!({ "type": "rules", "randomizer": "seven_bag" }));
        self.expect("ready").map(drop)
    }

    /// Sets it thinking about its well as it stands.
    pub fn show(&mut self, well: State) {
        let queue: String =
            well.piece.iter().map(|it| it.kind.letter()).chain(well.queue.chars()).collect();
        let dealt = well.pieces as usize + usize::from(well.hold.is_some()) + queue.len();
        let new = &queue[queue.len() - (dealt - self.dealt.len())..];
        self.dealt.push_str(new);
        let has_cleared = well.last_lock.is_some_and(|lock| lock.lines > 0);
        if let Some((played, was_threatened)) = self.last {
            if has_cleared || !was_threatened {
                self.send(json!({ "type": "play", "move": played }));
                return new
                    .chars()
                    .for_each(|piece| self.send(json!({ "type": "new_piece", "piece": piece })));
            }
            // The protocol has no message for garbage.
            self.send(json!({ "type": "stop" }));
        }
        let cell = |letter| (letter != '.').then_some(if letter == 'X' { 'G' } else { letter });
        let mut board: Vec<Vec<_>> =
            well.board.iter().rev().map(|row| row.chars().map(cell).collect()).collect();
        board.resize(40, vec![None; 10]);
        let open_bag = &self.dealt[dealt - dealt % 7..];
        let bag: Vec<_> = "IJLOSTZ".chars().filter(|&it| !open_bag.contains(it)).collect();
        self.send(json!({
            "type": "start",
            "hold": well.hold,
            "queue": queue.chars().collect::<Vec<_>>(),
            "combo": well.combo + u32::from(has_cleared),
            "back_to_back": well.back_to_back,
            "board": board,
            "randomizer": { "type": "seven_bag", "bag_state": bag },
        }));
    }

    /// What cannot be read as a move is left out.
    pub fn suggest(&mut self) -> Result<Vec<Move>, String> {
        self.send(json!({ "type": "suggest" }));
        let moves = self.expect("suggestion")?["moves"].as_array().cloned().unwrap_or_default();
        Ok(moves.into_iter().filter_map(|it| serde_json::from_value(it).ok()).collect())
    }

    pub fn note(&mut self, played: Move, incoming: u32) {
        self.last = Some((played, incoming > 0));
    }

    /// A bot that has gone is found out by its silence.
    fn send(&mut self, message: Value) {
        let _ = self.input.write_all(format!("{message}\n").as_bytes());
    }

    fn expect(&self, kind: &str) -> Result<Value, String> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(message) if message["type"] == kind => return Ok(message),
                Ok(message) if message["type"] == "error" => {
                    return Err(format!("refused: {}", message["reason"]));
                }
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => {
                    return Err(format!("sent no {kind} in {PATIENCE:?}"));
                }
                Err(RecvTimeoutError::Disconnected) => return Err("crashed".into()),
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.send(json!({ "type": "quit" }));
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
