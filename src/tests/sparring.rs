//! The bot under other rules than modern, at a given pace, and within a given tap rate.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::properties::seeded;
use super::table::*;
use crate::bot::{Fall, Field, Moves};
use crate::{Action, Mode, Options, Player, RuleSet, Setup, Spin, Status, Tetris};

#[test]
fn a_bot_keeps_its_pace_at_any_skill() {
    for (skill, pace) in [(1, 6.0), (5, 6.0), (3, 2.5), (1, 0.3), (5, 0.3)] {
        let options = Options { rules: RuleSet::League, mode: Mode::Zen, ..Options::default() };
        let mut tetris = Tetris::new(options).unwrap();
        tetris.set_bot_pace(pace).unwrap();
        tetris.autoplay(skill).unwrap();
        tetris.advance((60_000.0 / pace) as u64 + 100);
        assert_eq!(tetris.state().pieces, 60, "skill {skill} at {pace}");
    }
}

#[test]
fn a_matchs_replay_keeps_the_bots_pace_and_such_a_match_sets_no_record() {
    let seats = vec![Player::default(), Player::bot(2)];
    let mut tetris = Tetris::new(Setup { mode: Mode::Versus, seats, ..Setup::default() }).unwrap();
    tetris.set_bot_pace(4.0).unwrap();
    tetris.advance(2600);
    let copy = Tetris::from_replay(&tetris.replay()).unwrap();
    assert_eq!(
        (copy.setup().seats[1].ms_per_piece, copy.state().opponent.unwrap().pieces),
        (Some(250), 10)
    );
    assert_eq!(tetris.summary().prospect, crate::Standing::Unranked(crate::Unranked::Pace));
    let message = tetris.set_bot_pace(6.5).unwrap_err().message;
    assert_eq!(message, "piecesPerSecond must be a number from 0.30 to 6.00, not 6.50.");
}

#[test]
fn under_league_rules_the_bot_spins_other_pieces_and_releases_surges() {
    let mut table = start(Options { rules: RuleSet::League, ..Options::default() });
    let (mut other_spins, mut surges) = (0, 0);
    for _ in 0..400 {
        let mut search = crate::bot::Search::usual(&table, 1500);
        search.think(u32::MAX);
        search.suggestion().unwrap().actions.into_iter().for_each(|action| _ = table.act(action));
        let lock = table.lock();
        other_spins += u32::from(
            lock.kind != crate::Kind::T && lock.clear.spin == Spin::Mini && lock.clear.lines > 0,
        );
        surges += u32::from(lock.clear.surge > 0);
    }
    assert!(other_spins >= 5 && surges >= 1, "{other_spins} spins, {surges} surges");
}

fn console(level: u32, hertz: f64, seed: u32) -> Tetris {
    let (rules, mode) = (RuleSet::Classic, Mode::Marathon);
    let options =
        Options { rules, mode, seed, level: Some(level), goal: Some(130), ..Options::default() };
    let mut tetris = Tetris::new(options).unwrap();
    tetris.autoplay(5).unwrap();
    tetris.set_tap_rate(hertz).unwrap();
    tetris
}

#[test]
fn from_level_18_at_12_taps_a_second_it_plays_for_fours_and_never_taps_faster() {
    let mut scores = [0, 1, 2, 3, 4].map(|seed| {
        let mut tetris = console(18, 12.0, seed);
        tetris.advance(3_600_000);
        assert!(tetris.stats().best_taps <= 121, "{}", tetris.stats().best_taps);
        tetris.score()
    });
    scores.sort_unstable();
    assert!(scores[2] >= 400_000, "{scores:?}");
}

#[test]
fn at_level_29_only_fast_hands_last() {
    let [slow, fast] = [8.0, 30.0].map(|hertz| {
        let mut tetris = console(29, hertz, 1);
        tetris.advance(3_600_000);
        tetris.state()
    });
    assert_eq!((slow.status, fast.status), (Status::Lost, Status::Won));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn planned_taps_lead_where_they_say_in_the_real_game(
        (rules, level) in select(&[(RuleSet::Classic, 18), (RuleSet::Classic, 19), (RuleSet::Classic, 29), (RuleSet::Master, 500)][..]),
        micros_per_tap in select(&[50_000, 83_333, 125_000u32][..]),
        heights in vec(0..12usize, 10),
        piece in "[IJLOSTZ]",
    ) {
        let row = |y| heights.iter().map(|&height| if y < height && y % 10 != height { 'X' } else { '.' }).collect();
        let board = (0..12).rev().map(row).collect();
        let mut table = start(Options { rules, board, queue: piece, level: Some(level), ..Options::default() });
        // This ends the wait of the console's first piece.
        table.act(Action::PressDown).act(Action::ReleaseDown);
        let (piece, fall) = (table.piece().unwrap(), Fall::of(&table, micros_per_tap).unwrap());
        let mut plans = Vec::new();
        Moves::new(piece.kind, table.rules()).each_tapped(&Field::of(table.board()), (&piece, false), fall, &mut |spot, taps| plans.push((spot, taps)));
        prop_assert!(!plans.is_empty());
        for (spot, taps) in plans {
            let mut trial = table.clone();
            for (tap, action) in taps.actions() {
                trial.wait(u64::from(tap * micros_per_tap / 1000) - trial.time_ms()).act(action);
            }
            prop_assert_eq!(trial.landing().map(|it| it.cells()), Some(spot.engine_cells()), "{:?}", taps);
        }
    }
}
