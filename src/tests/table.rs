//! A game with shorthand for playing and reading it.

use std::ops::Deref;

use serde_json::Value;

use crate::catalog::board_text::board_rows;
use crate::catalog::{Custom, Options, Setup};
use crate::engine::{Action, Cell, Event, Game, Gravity, Kind, Lock};
use crate::view::Shown;
use crate::{Hint, Tetris};

#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Deref for Table {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

/// Modern options. `board` is its rows, parted by white space.
pub fn position(queue: &str, board: &str) -> Options {
    let board = board.split_whitespace().map(String::from).collect();
    Options { queue: queue.into(), board, ..Options::default() }
}

pub fn weightless(options: Options) -> Options {
    Options { custom: Custom { gravity: Some(Gravity::OFF), ..options.custom }, ..options }
}

pub fn start(options: Options) -> Table {
    let mut events = Vec::new();
    let game = Game::new(Setup::from(options).start().unwrap(), &mut events);
    Table { game, events }
}

/// A game as the first release played it, which its replays still need.
pub fn at_first_revision(options: Options) -> Table {
    let mut events = Vec::new();
    let game = Game::at_revision(1, Setup::from(options).start().unwrap(), &mut events);
    Table { game, events }
}

pub fn modern(queue: &str, board: &str) -> Table {
    start(position(queue, board))
}

pub fn practice(queue: &str, board: &str) -> Tetris {
    Tetris::new(Options { mode: crate::Mode::Practice, ..position(queue, board) }).unwrap()
}

impl Table {
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.game.step(action, &mut self.events);
        self
    }

    /// L and R shift; C, A and 2 or F turn; v soft drops, D sonic drops, ! hard drops; . falls; H holds.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for letter in moves.chars().filter(|letter| *letter != ' ') {
            self.act(match letter {
                'L' => Action::Left,
                'R' => Action::Right,
                'C' => Action::RotateCw,
                'A' => Action::RotateCcw,
                '2' | 'F' => Action::Rotate180,
                'v' => Action::SoftDrop,
                'D' => Action::SonicDrop,
                '!' => Action::HardDrop,
                '.' => Action::Fall,
                'H' => Action::Hold,
                _ => panic!("no move is written {letter}"),
            });
        }
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.game.advance(ms, &mut self.events);
        self
    }

    pub fn cells(&self) -> [Cell; 4] {
        self.piece().unwrap().cells()
    }

    pub fn column(&self) -> i32 {
        self.piece().unwrap().bounds().left
    }

    pub fn row(&self) -> i32 {
        self.piece().unwrap().bounds().bottom
    }

    pub fn piece_kind(&self) -> Option<Kind> {
        self.piece().map(|piece| piece.kind)
    }

    pub fn pieces(&self) -> u32 {
        self.tally().pieces
    }

    pub fn score(&self) -> u64 {
        self.tally().score
    }

    pub fn lock(&self) -> Lock {
        *self.last_lock().unwrap()
    }

    pub fn picture(&self) -> String {
        board_rows(self.board()).join(" ")
    }

    pub fn queue(&self) -> String {
        self.previews().iter().map(|kind| kind.letter()).collect()
    }

    /// Asserts that `action` changes nothing and reports nothing.
    #[track_caller]
    pub fn refuses(&mut self, action: Action) {
        let before = self.clone();
        self.act(action);
        assert_eq!((&self.game, &self.events), (&before.game, &before.events), "{action:?}");
    }

    /// Waits a millisecond at a time until `read` gives a new value, and returns how long it took.
    pub fn ms_until<T: PartialEq>(&mut self, read: impl Fn(&Self) -> T) -> u64 {
        let before = read(self);
        (1..=100_000).find(|_| read(self.wait(1)) != before).expect("nothing changed")
    }
}

impl Tetris {
    pub(super) fn step_all(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.step(action));
    }

    pub(super) fn play_solution(&mut self) {
        for step in self.solution().unwrap().steps.unwrap() {
            self.step_all(&step.actions);
        }
    }

    /// A hint is worked out a slice at a time.
    pub(super) fn finished_hint(&mut self) -> Hint {
        std::iter::repeat_with(|| self.hint()).flatten().next().unwrap()
    }
}

/// The first `count` pieces that a game deals.
pub fn dealt(options: Options, count: usize) -> String {
    let mut table = start(Options { mode: crate::catalog::Mode::Zen, ..options });
    let mut letters = String::new();
    while letters.len() < count {
        letters.extend(table.events.drain(..).filter_map(|event| match event {
            Event::Spawn { kind } => Some(kind.letter()),
            _ => None,
        }));
        table.play(".");
    }
    letters
}

/// A person's seat with no name, which attacks nobody.
pub fn shown(game: &Game) -> Shown<'_> {
    Shown {
        game,
        name: "",
        skill: None,
        is_played_here: false,
        attacks: false,
        target: None,
        last_target: None,
        is_target_chosen: false,
        team: None,
        has_left: false,
        wins: 0,
    }
}

/// `now`, without the members that have been added since `then` was recorded.
pub fn as_recorded(mut now: Value, then: &Value) -> Value {
    if let Some(members) = now.as_object_mut() {
        members.retain(|key, _| then.get(key).is_some());
        members.iter_mut().for_each(|(key, value)| *value = as_recorded(value.take(), &then[key]));
    }
    now
}
