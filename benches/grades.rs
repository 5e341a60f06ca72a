//! Shows that the grades mean something. Give it TETR.IO match files for the last two of its tests.
//!
//! `cargo bench -F bench --bench grades -- FILE...`

use fourfall::{
    Event, GarbageFeed, Grades, Mistake, MoveGrade, RuleSet, Seat, Setup, Status, Tetris,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const GAMES: u32 = 20;
const PIECES: u32 = 150;
/// How long the bot plays on after a blunder, and at what pace.
const PIECES_ON: usize = 14;
const MS_PER_PIECE: u64 = 600;

/// Ways to compare two runs of standings. In each, the one that survives longer is the better.
type Measure = fn(&[i64]) -> (usize, i64);
const MEASURES: [Measure; 3] = [
    |run| (run.len().min(PIECES_ON / 2), run.get(PIECES_ON / 2 - 1).copied().unwrap_or(0)),
    |run| (run.len(), run.get(PIECES_ON - 1).copied().unwrap_or(0)),
    |run| (run.len(), run.iter().sum()),
];

fn main() {
    for percent in [0, 2, 5, 10, 20, 40, 100] {
        let sum: f64 = (0..GAMES).map(|seed| muddled(seed, percent).accuracy).sum();
        println!("{percent:>3}% random moves: accuracy {:.1}", sum / f64::from(GAMES));
    }
    let mut findings = Findings::default();
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let text = std::fs::read_to_string(path).expect("the file can be read");
        let replay = fourfall::import_replay(&text).expect("the file can be imported");
        findings.add(Tetris::from_replay(&replay).expect("an import opens"));
    }
    println!("{findings:?}");
}

/// The grades of a bot's game under league rules, in which some moves are drawn by lot.
fn muddled(seed: u32, percent: u32) -> Grades {
    let garbage = Some(GarbageFeed { rows: 2, every_ms: 6000, at_once: false });
    let setup = Setup { rules: RuleSet::League, seed: Some(seed), garbage, ..Setup::default() };
    let mut tetris = Tetris::new(setup).expect("the setup is in range");
    let mut dice = Pcg32::new(seed.into(), 0);
    while tetris.state().status == Status::Playing && tetris.state().pieces < PIECES {
        let mut placements = tetris.placements();
        let drawn = placements.swap_remove(dice.next_u32() as usize % placements.len()).actions;
        let actions = if dice.next_u32() % 100 < percent { drawn } else { tetris.suggest() };
        tetris.advance(400);
        actions.into_iter().for_each(|action| tetris.step(action));
    }
    tetris.grades(Seat::First)
}

#[derive(Debug, Default)]
struct Findings {
    /// From best to blunder.
    moves_by_grade: [u32; 5],
    rounds: u32,
    winner_more_accurate: u32,
    /// The blunders after which the better move did better, as well, and worse: as things stood after
    /// half of the pieces, after all of them, and on average over them.
    better_move: [[u32; 3]; 3],
}

impl Findings {
    fn add(&mut self, mut contest: Tetris) {
        for (round, summary) in contest.summary().rounds.iter().enumerate() {
            contest.seek_round(round as u32);
            let accuracies = [Seat::First, Seat::Second].map(|seat| {
                let mut own = contest.clone();
                own.take_seat(seat);
                self.add_well(&own)
            });
            let leader = usize::from(accuracies[1] > accuracies[0]);
            self.rounds += 1;
            self.winner_more_accurate += u32::from(summary.winner == Some(leader));
        }
    }

    fn add_well(&mut self, tetris: &Tetris) -> f64 {
        let grades = tetris.grades(Seat::First);
        grades.moves.iter().for_each(|it| self.moves_by_grade[it.grade as usize] += 1);
        let is_blunder =
            |it: &&Mistake| grades.moves[it.piece as usize].grade == MoveGrade::Blunder;
        for blunder in tetris.review().iter().filter(is_blunder) {
            let mut before = tetris.clone();
            before.seek_pieces(blunder.turn as i32 - tetris.turns() as i32);
            let garbage = garbage_to_come(before.clone(), tetris);
            let [own, better] =
                [blunder.cells, blunder.better].map(|cells| play_on(&before, cells, &garbage));
            for (counts, measure) in self.better_move.iter_mut().zip(MEASURES) {
                counts[(measure(&own).cmp(&measure(&better)) as i32 + 1) as usize] += 1;
            }
        }
        grades.accuracy
    }
}

/// The rows that really arrived during each of the next pieces.
fn garbage_to_come(mut tetris: Tetris, end: &Tetris) -> [u32; PIECES_ON] {
    let mut garbage = [0; PIECES_ON];
    let mut piece = 0;
    for ms in (tetris.state().time_ms..end.state().time_ms + 100).step_by(100) {
        tetris.seek(ms);
        for event in tetris.take_events() {
            match (event, garbage.get_mut(piece)) {
                (_, None) => return garbage,
                (Event::GarbageComing { rows }, Some(sum)) => *sum += rows,
                (Event::Lock(_), _) => piece += 1,
                _ => {}
            }
        }
    }
    garbage
}

/// How the bot stands after each piece that it survives: the rows that it has sent, less those of
/// its stack and those that wait.
fn play_on(before: &Tetris, first: [(i32, i32); 4], garbage: &[u32]) -> Vec<i64> {
    let mut tetris = before.clone();
    tetris.practise(None).expect("any game can be taken over");
    let mut sent = 0;
    let mut standings = Vec::new();
    for (piece, &rows) in garbage.iter().enumerate() {
        tetris.receive_garbage(rows).expect("the rows were taken before");
        tetris.advance(MS_PER_PIECE);
        let actions = if piece == 0 { way_to(&tetris, first) } else { tetris.suggest() };
        actions.into_iter().for_each(|action| tetris.step(action));
        if tetris.state().status == Status::Lost {
            break;
        }
        for event in tetris.take_events() {
            if let Event::Lock(lock) = event {
                sent += i64::from(lock.sent);
            }
        }
        let state = tetris.state();
        standings.push(sent - state.board.len() as i64 - i64::from(state.incoming));
    }
    standings
}

/// The actions that lock a piece in these cells with its best spin, after a hold if that is needed.
fn way_to(tetris: &Tetris, cells: [(i32, i32); 4]) -> Vec<fourfall::Action> {
    let ways = [vec![], vec![fourfall::Action::Hold]].into_iter().flat_map(|hold| {
        let mut tetris = tetris.clone();
        hold.iter().for_each(|&action| tetris.step(action));
        let found = tetris.placements().into_iter().filter(|it| it.cells == cells);
        found.max_by_key(|it| it.spin).map(|it| [hold, it.actions].concat())
    });
    ways.into_iter().next().expect("a move that was graded can be played")
}
