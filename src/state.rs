//! A game as the plain object that `Tetris.state()` returns.

use serde::Serialize;

use crate::catalog::board_text::{board_rows, letters};
use crate::catalog::{Mode, RuleSet};
use crate::engine::{Cell, Kind, Loss, Outcome, Spin};
use crate::replay::Session;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    status: &'static str,
    loss_reason: Option<Loss>,
    rules: RuleSet,
    mode: Mode,
    seed: u32,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    time_ms: u64,
    width: i32,
    height: i32,
    board: Vec<String>,
    piece: Option<PieceState>,
    hold: Option<Kind>,
    can_hold: bool,
    queue: String,
    last_lock: Option<LockState>,
    combo: u32,
    back_to_back: bool,
    finesse_faults: u32,
    attack: u32,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
struct PieceState {
    kind: Kind,
    rotation: u32,
    cells: [Cell; 4],
}

#[derive(Debug, PartialEq, Eq, Serialize)]
struct LockState {
    kind: Kind,
    cells: [Cell; 4],
    spin: Spin,
    lines: u32,
}

impl State {
    pub fn of(session: &Session) -> Self {
        let (game, options) = (session.game(), session.options());
        let (status, loss_reason) = match game.outcome() {
            None => ("playing", None),
            Some(Outcome::Won) => ("won", None),
            Some(Outcome::Lost(loss)) => ("lost", Some(loss)),
        };
        let tally = game.tally();
        Self {
            status,
            loss_reason,
            rules: options.rules,
            mode: session.mode(),
            seed: options.seed,
            score: tally.score,
            lines: tally.lines,
            level: game.level(),
            pieces: tally.pieces,
            time_ms: game.time_ms(),
            width: game.board().width(),
            height: game.board().height(),
            board: board_rows(game.board()),
            piece: game.piece().map(|piece| PieceState {
                kind: piece.kind,
                rotation: piece.rotation as u32,
                cells: piece.cells(),
            }),
            hold: game.held(),
            can_hold: game.can_hold(),
            queue: letters(game.previews()),
            last_lock: game.last_lock().map(|lock| LockState {
                kind: lock.kind,
                cells: lock.cells,
                spin: lock.clear.spin,
                lines: lock.clear.lines,
            }),
            combo: tally.chain.combo(),
            back_to_back: tally.chain.back_to_back,
            finesse_faults: tally.finesse_faults,
            attack: tally.attack,
        }
    }
}
