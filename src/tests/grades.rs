//! Grades, the cards, and the truth of their reasons.

use crate::Action::*;
use crate::engine::{Dice, Stream};
use crate::review::Splits;
use crate::{Custom, Mistake, Mode, MoveGrade, Options, Reason, RuleSet, Seat, Status, Tetris};

fn position(mode: Mode, board: &str, queue: &str) -> Tetris {
    let board = board.split_whitespace().map(Into::into).collect();
    let custom = Custom { hold: Some(false), ..Custom::default() };
    Tetris::new(Options { mode, board, queue: queue.into(), custom, ..Options::default() }).unwrap()
}

/// The bot's game under garbage, in which some moves are drawn by lot.
fn muddled(seed: u32, percent: usize) -> Tetris {
    let mut tetris =
        Tetris::new(Options { seed, rules: RuleSet::League, ..Options::default() }).unwrap();
    let mut dice = Dice::new(seed, Stream::Puzzles);
    while tetris.state().pieces < 40 && tetris.state().status == Status::Playing {
        tetris.receive_garbage(2 * u32::from(tetris.state().pieces % 8 == 1)).unwrap();
        tetris.advance(400);
        let mut all = tetris.placements();
        let drawn = all.swap_remove(dice.below(all.len())).actions;
        let actions = if dice.below(100) < percent { drawn } else { tetris.suggest() };
        tetris.step_all(&actions);
    }
    tetris
}

#[test]
fn accuracy_falls_as_random_moves_are_mixed_in() {
    let mean = |percent| {
        (0..3).map(|seed| muddled(seed, percent).grades(Seat::First).accuracy / 3.0).sum()
    };
    let accuracies: [f64; 4] = [0, 10, 35, 100].map(mean);
    assert!(accuracies[0] > 97.0 && accuracies[3] < 40.0, "{accuracies:?}");
    assert!(accuracies.is_sorted_by(|more, less| *more > less + 3.0), "{accuracies:?}");
}

/// The rows after a move, from the floor up, worked out from the card's own picture.
fn rows_after(mistake: &Mistake, cells: [(i32, i32); 4]) -> (Vec<Vec<bool>>, u32) {
    let mut rows: Vec<Vec<_>> =
        mistake.board.iter().rev().map(|row| row.chars().map(|it| it != '.').collect()).collect();
    rows.resize(44, vec![false; 10]);
    cells.iter().for_each(|&(x, y)| rows[y as usize][x as usize] = true);
    rows.retain(|row| row.contains(&false));
    let lines = 44 - rows.len() as u32;
    (rows, lines)
}

fn holes_in(rows: &[Vec<bool>], x: usize) -> usize {
    rows.iter().rev().skip_while(|row| !row[x]).filter(|row| !row[x]).count()
}

#[test]
fn each_reason_is_true_of_its_board() {
    let mistakes: Vec<_> = (0..12).flat_map(|seed| muddled(seed, 30).review()).collect();
    let mut seen = Vec::new();
    for it in &mistakes {
        let ((own, lines), (best, best_lines)) =
            (rows_after(it, it.cells), rows_after(it, it.better));
        let (x, count) = (it.column as usize, it.count as usize);
        let height = |rows: &[Vec<bool>]| rows.iter().filter(|row| row.contains(&true)).count();
        let open_rows = it.board.iter().take_while(|row| row.as_bytes()[x] == b'.');
        let ready = open_rows.filter(|row| row.matches('.').count() == 1);
        let is_true = match it.reason {
            Reason::BlockedDig => {
                ready.filter(|row| row.contains('X')).count() >= count && holes_in(&own, x) >= count
            }
            Reason::BlockedWell => ready.count() >= count && holes_in(&own, x) >= count,
            Reason::CoveredGap => holes_in(&own, x) > holes_in(&best, x),
            Reason::BuriedHole => holes_in(&own, x) > 0,
            Reason::MissedClear | Reason::MissedSpin | Reason::MissedFourfall => {
                best_lines == it.count
            }
            Reason::RoughSurface => {
                let top = |x: usize| own.iter().rposition(|row| row[x]).map_or(0, |y| y + 1);
                [x.wrapping_sub(1), x + 1]
                    .iter()
                    .any(|&next| next < 10 && top(x) == top(next) + count)
            }
            Reason::SmallClear => lines == it.count,
            Reason::BuiltHigh => height(&own) == height(&best) + count,
            _ => continue,
        };
        assert!(is_true, "{it:?}");
        seen.push(it.reason);
    }
    for reason in [Reason::BlockedDig, Reason::CoveredGap, Reason::BuriedHole, Reason::MissedClear]
    {
        assert!(seen.contains(&reason), "{reason:?}");
    }
}

#[test]
fn covering_the_garbage_names_its_column_and_its_rows() {
    let mut tetris = position(Mode::Endless, &"XXXX.XXXXX ".repeat(4), "OIOOOO");
    tetris.step(HardDrop);
    let worst = &tetris.review()[0];
    assert_eq!((worst.reason, worst.column, worst.count), (Reason::BlockedDig, 4, 4));
    let line = tetris_before(&tetris).line_from(worst.better);
    assert_eq!((line.len(), line[0].cells), (6, worst.better));
}

fn tetris_before(tetris: &Tetris) -> Tetris {
    let mut before = tetris.clone();
    before.seek_pieces(-1);
    before
}

#[test]
fn the_cards_of_a_lost_game_go_to_where_the_trouble_began() {
    for seed in 0..4 {
        let mut tetris = Tetris::new(Options { seed, ..Options::default() }).unwrap();
        while tetris.state().status == Status::Playing {
            let actions =
                if tetris.state().pieces < 20 { tetris.suggest() } else { vec![HardDrop] };
            tetris.step_all(&actions);
        }
        let review = tetris.reviewer().finish();
        let moves = &review.grades.moves;
        assert!((20..25).contains(&review.turning_point.unwrap()), "{seed}");
        assert!(review.cards.iter().all(|&piece| moves[piece as usize - 1].height <= 14));
        assert!(
            review.cards.is_sorted_by(|&a, &b| moves[a as usize].grade >= moves[b as usize].grade)
        );
    }
}

#[test]
fn wasted_presses_count_against_a_move_in_a_race_alone() {
    let grade = |mode| {
        let mut tetris = position(mode, "", "OOOOOO");
        tetris.step_all(&[Left, Left, Left, Left, HardDrop]);
        let review = tetris.reviewer().finish();
        assert_eq!((review.wastes[0].presses, review.wastes[0].cells[0]), (3, (0, 0)));
        (review.grades.moves[0].grade, review.mistakes.first().map(|it| it.reason))
    };
    assert_eq!(grade(Mode::Sprint), (MoveGrade::Loose, Some(Reason::WastedPresses)));
    assert_eq!(grade(Mode::Endless).1, None);
}

#[test]
fn a_place_that_could_not_be_reached_at_that_speed_is_not_the_better_move() {
    let reasons = |level| {
        let board = vec!["JJJJJJJJJ.".to_string(); 13];
        let (rules, level, queue) = (RuleSet::Classic, Some(level), "IO".into());
        let mut tetris =
            Tetris::new(Options { rules, level, board, queue, ..Options::default() }).unwrap();
        while tetris.state().pieces == 0 {
            tetris.step(Fall);
        }
        tetris.review().iter().map(|it| it.reason).collect::<Vec<_>>()
    };
    assert_eq!(reasons(0), [Reason::MissedFourfall]);
    assert!(!reasons(29).contains(&Reason::MissedFourfall));
}

#[test]
fn each_seat_has_its_own_grades_and_an_empty_one_has_none() {
    let mut tetris = Tetris::new(Options { mode: Mode::Versus, ..Options::default() }).unwrap();
    tetris.challenge(5, None).unwrap();
    tetris.step_all(&[HardDrop; 5]);
    tetris.advance(2000);
    let [own, bot, nobody] =
        [Seat::First, Seat::Second, Seat::Third].map(|seat| tetris.grades(seat));
    assert_eq!((own.moves.len(), nobody.moves.len()), (5, 0));
    assert_eq!(bot.moves.len() as u32, tetris.seat_state(Seat::Second).unwrap().pieces);
    assert!(bot.accuracy > own.accuracy + 30.0);
}

#[test]
fn a_future_keeps_the_previews_and_the_bag_and_tells_nothing_of_the_real_one() {
    let future = |real: &str| {
        let mut game = position(Mode::Endless, "", real).session().game().clone();
        for _ in 0..3 {
            game.step(HardDrop, &mut ());
        }
        game.reseed(7);
        crate::catalog::board_text::letters(&game.foresee(17))
    };
    let dealt = future("IJLOSTZZTSOLJI");
    assert_eq!(dealt, future("IJLOSTZZTIJLOS"));
    let sorted = |from: usize, to: usize| {
        let mut letters: Vec<_> = dealt[from..to].chars().collect();
        letters.sort();
        String::from_iter(letters)
    };
    assert_eq!(
        (&dealt[..6], sorted(6, 11), sorted(11, 18)),
        ("OSTZZT", "IJLOS".into(), "IJLOSTZ".into())
    );
}

#[test]
fn splits_come_at_each_quarter_and_the_slowest_piece_is_first() {
    let (board, queue) = (vec!["XXXXXX....".to_string(); 4], "IIII".into());
    let options = Options { mode: Mode::Sprint, goal: Some(4), board, queue, ..Options::default() };
    let mut tetris = Tetris::new(options).unwrap();
    for ms in [100, 200, 900, 300] {
        tetris.advance(ms);
        tetris.step_all(&[Right, Right, Right, HardDrop]);
    }
    let Splits { splits, slowest } = Splits::of(tetris.session());
    let splits: Vec<_> = splits.iter().map(|it| (it.done, it.time_ms)).collect();
    assert_eq!(splits, [(1, 100), (2, 300), (3, 1200), (4, 1500)]);
    assert_eq!(
        slowest.iter().map(|it| (it.piece, it.took_ms)).collect::<Vec<_>>(),
        [(2, 900), (3, 300), (1, 200)]
    );
}

#[test]
fn the_moves_of_an_opener_are_no_mistakes_once_it_has_paid_off() {
    let mistakes = |moves: &str| {
        let mut tetris = position(Mode::Endless, "", "OLJISZTJLIOZSTT");
        for letter in moves.chars() {
            let action = [Left, Right, RotateCw, RotateCcw, SonicDrop, HardDrop]
                ["LRCAD!".find(letter).unwrap()];
            tetris.step(action);
        }
        (tetris.state().lines, tetris.review().len())
    };
    let cannon = "LLLL!!RRRR!CR!!RRRR!!CLLLL!AL!CRRRR!RRR!R!RRRR!";
    assert!(mistakes(cannon).1 > 0);
    assert_eq!(mistakes(&format!("{cannon}CLLLLDAADA!CLLLLDAA!")), (5, 0));
}

#[test]
fn a_top_out_is_blamed_only_if_another_move_would_have_survived_its_garbage() {
    let reasons = |height, garbage| {
        let mut tetris = position(Mode::Endless, &".XXXXXXXX. ".repeat(height), "OOOOOO");
        tetris.receive_garbage(garbage).unwrap();
        tetris.step(HardDrop);
        assert_eq!(tetris.state().status, Status::Lost);
        tetris.review().iter().map(|it| it.reason).collect::<Vec<_>>()
    };
    assert_eq!(reasons(16, 3), [Reason::ToppedOut]);
    assert_eq!(reasons(16, 8), []);
}
