//! A game as the plain object that `state()` returns.

use serde::Serialize;

use crate::catalog::board_text::{board_rows, letters};
use crate::catalog::{Mode, RuleSet};
use crate::engine::{Cell, Grade, Kind, Loss, Outcome, Spin, Status};
use crate::replay::Session;

/// All that a player can see of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// Whether it goes on.
    pub status: Status,
    /// How it was lost.
    pub loss_reason: Option<Loss>,
    /// The rule set that it began from.
    pub rules: RuleSet,
    /// A game that was taken over is practice, and the daily is a sprint.
    pub mode: Mode,
    /// What deals its pieces.
    pub seed: u32,
    /// The points so far.
    pub score: u64,
    /// The lines cleared.
    pub lines: u32,
    /// The level, which sets the speed.
    pub level: u32,
    /// The pieces locked.
    pub pieces: u32,
    /// The time played.
    pub time_ms: u64,
    /// The well's columns.
    pub width: i32,
    /// The well's visible rows.
    pub height: i32,
    /// From the highest occupied row down to the floor.
    pub board: Vec<String>,
    /// There is none between pieces and after the end.
    pub piece: Option<PieceState>,
    /// The held piece.
    pub hold: Option<Kind>,
    /// Whether a hold would be taken now.
    pub can_hold: bool,
    /// The visible previews.
    pub queue: String,
    /// The piece that locked last.
    pub last_lock: Option<LockState>,
    /// The second clear in a row counts 1.
    pub combo: u32,
    /// The next four-line clear or line-clearing spin earns the bonus.
    pub back_to_back: bool,
    /// The pieces that took more presses than they needed.
    pub finesse_faults: u32,
    /// The rows of attack earned, before any were cancelled.
    pub attack: u32,
    /// The rows of garbage that are waiting to rise.
    pub incoming: u32,
    /// The next seat's state, which has no opponent of its own.
    pub opponent: Option<Box<State>>,
    /// The fours and spins in a row, of which the second counts 1.
    pub chain: u32,
    /// Master's grade, from `9` to `GM`, under its scoring.
    pub grade: Option<&'static str>,
}

/// The piece in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PieceState {
    /// Which piece it is.
    pub kind: Kind,
    /// Clockwise quarter turns since it spawned, from 0 to 3.
    pub rotation: u32,
    /// Sorted by x, and then y.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
    pub cells: [Cell; 4],
}

/// A piece that has locked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LockState {
    /// Which piece it was.
    pub kind: Kind,
    /// Where it lay before any rows cleared.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
    pub cells: [Cell; 4],
    /// How it got there.
    pub spin: Spin,
    /// The rows that it cleared.
    pub lines: u32,
}

impl State {
    pub(crate) fn of(session: &Session) -> Self {
        let game = session.game();
        let loss_reason = match game.outcome() {
            Some(Outcome::Lost(loss)) => Some(loss),
            _ => None,
        };
        let tally = game.tally();
        Self {
            status: game.status(),
            loss_reason,
            rules: session.setup().rules,
            mode: session.mode(),
            seed: game.seed(),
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
            back_to_back: tally.chain.back_to_back(),
            chain: tally.chain.length(),
            grade: game.grade().map(Grade::name),
            finesse_faults: tally.finesse_faults,
            attack: tally.attack,
            incoming: game.incoming_garbage(),
            opponent: None,
        }
    }
}
