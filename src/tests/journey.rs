//! The journey's stages, the daily, and the stars of both.

use super::traveller::{play_carelessly, play_well};
use crate::{
    Action, Aim, Chase, Event, Measure, Setup, Spin, StarMarks, Status, Tetris, daily_seed, stages,
};

/// Every stage, and a week of dailies.
fn setups() -> Vec<(String, Setup)> {
    let journey = stages().into_iter().map(|it| (it.id.clone(), Setup::stage(&it.id).unwrap()));
    let week = (21..28).map(|date| daily_seed(2026, 12, date));
    journey.chain(week.map(|day| (day.to_string(), Setup::daily(day).unwrap()))).collect()
}

fn stars(tetris: &Tetris) -> u32 {
    tetris.verdict().unwrap().unwrap().stars
}

#[test]
fn there_are_six_worlds_of_eight_stages_and_each_ends_in_a_duel() {
    let all = stages();
    assert_eq!((all.len(), all[0].id.as_str(), all[47].id.as_str()), (48, "1-1", "6-8"));
    for (place, stage) in (0..).zip(&all) {
        let aim = Tetris::from_stage(&stage.id).unwrap().verdict().unwrap().unwrap().goal.aim;
        assert_eq!((stage.world, aim == Aim::Duel), (place / 8 + 1, place % 8 == 7));
    }
    assert!(Tetris::from_stage("7-1").unwrap_err().message.contains("such as 2-5"));
}

#[test]
fn every_stage_is_won_with_three_stars_and_its_replay_says_so() {
    for (id, setup) in setups() {
        let tetris = play_well(setup);
        assert_eq!(stars(&tetris), 3, "{id}");
        assert_eq!(stars(&Tetris::from_replay(&tetris.replay()).unwrap()), 3, "{id}");
    }
}

#[test]
fn no_stage_is_won_by_dropping_alone_at_any_pace_or_by_waiting() {
    for (id, setup) in setups() {
        for pause_ms in [0, 1000, 3000, 6000, 600_000] {
            let mut tetris = Tetris::new(setup.clone()).unwrap();
            while tetris.state().status == Status::Playing {
                tetris.advance(pause_ms);
                tetris.step(Action::HardDrop);
            }
            assert_eq!(stars(&tetris), 0, "{id}, with {pause_ms} ms a piece");
        }
    }
}

#[test]
fn a_slow_and_careless_player_wins_each_stage_of_the_first_world_in_half_of_the_tries() {
    for (id, setup) in &setups()[..8] {
        let wins = (0..20).filter(|&seed| stars(&play_carelessly(setup.clone(), seed)) > 0).count();
        assert!(wins >= 10, "{id}: {wins} of 20");
    }
}

/// That player never aims for a four or uncovers a hole, so Tuesday and Wednesday are left out.
#[test]
fn a_slow_and_careless_player_wins_the_daily_in_half_of_the_tries() {
    // In each of these years, February begins on a Monday.
    const YEARS: [u32; 5] = [2027, 2038, 2044, 2049, 2055];
    for first in [1, 4, 5, 6, 7] {
        let day = |it: u32| daily_seed(YEARS[it as usize / 4], 2, first + 7 * (it % 4));
        let setup = |it| Setup::daily(day(it)).unwrap();
        let wins = (0..20).filter(|&it| stars(&play_carelessly(setup(it), it.into())) > 0).count();
        assert!(wins >= 10, "day {first} of the week: {wins} of 20");
    }
}

#[test]
fn the_first_two_pieces_of_the_first_stage_of_spins_can_each_spin_a_double() {
    let mut tetris = Tetris::from_stage("5-1").unwrap();
    for lines in [2, 4] {
        let spin = tetris.placements().into_iter().find(|it| it.spin == Spin::Full).unwrap();
        tetris.step_all(&spin.actions);
        assert_eq!(tetris.state().lines, lines);
    }
}

#[test]
fn the_daily_follows_the_day_of_the_week() {
    let goal = |day| Setup::daily(day).unwrap().goal.unwrap();
    // These are Mondays, on both sides of a leap day and of a year that has none.
    for monday in [20_261_228, 20_280_228, 20_280_306, 21_000_301] {
        assert_eq!(goal(monday), "lines 15".into());
    }
    assert_eq!(goal(20_270_103), "duel".into());
    assert_eq!(Setup::daily(20_261_229).unwrap().seed, Some(20_261_229));
    assert!(Setup::daily(20_261_329).unwrap_err().message.contains("a date such as"));
}

/// A well four wide, in which each flat I clears a line.
fn lines_of_one_piece(goal: &str, stars: Option<StarMarks>) -> crate::Result<Tetris> {
    let custom = crate::Custom { width: Some(4), ..crate::Custom::default() };
    let (goal, queue) = (Some(goal.into()), "IIIIO".into());
    Tetris::new(Setup { goal, stars, queue, custom, ..Setup::default() })
}

#[test]
fn the_star_in_sight_is_the_best_that_can_still_be_won_and_then_the_first_that_was_missed() {
    let marks = StarMarks { by: Measure::Pieces, two: 3, three: 2 };
    let mut tetris = lines_of_one_piece("lines 3", Some(marks)).unwrap();
    let mut seen = Vec::new();
    for _ in 0..3 {
        tetris.step(Action::HardDrop);
        let verdict = tetris.verdict().unwrap().unwrap();
        seen.push((verdict.stars, verdict.chase.map(|Chase { stars, mark }| (stars, mark))));
    }
    assert_eq!(seen, [(0, Some((2, 3))), (0, Some((2, 3))), (2, Some((3, 2)))]);
}

#[test]
fn a_star_is_in_sight_only_while_its_pieces_could_fill_the_gaps_that_are_left() {
    let board = ["X.........", "XXXXXXXX..", "XXXXXXXX.."].map(String::from).to_vec();
    let stars = Some(StarMarks { by: Measure::Pieces, two: 6, three: 1 });
    for (goal, in_sight) in [
        ("lines 2", Some(3)),
        ("lines 3", Some(2)),
        ("fourfall", Some(2)),
        ("lines 5", None),
        ("combo 2", Some(2)),
        ("pearl", Some(3)),
    ] {
        let setup =
            Setup { goal: Some(goal.into()), board: board.clone(), stars, ..Setup::default() };
        let verdict = Tetris::new(setup).unwrap().verdict().unwrap().unwrap();
        assert_eq!(verdict.chase.map(|chase| chase.stars), in_sight, "{goal}");
    }
}

#[test]
fn a_deed_can_be_asked_for_several_times_and_a_combo_by_its_length() {
    for (goal, pieces) in [("perfect-clear 3", 3), ("combo 3", 4), ("perfect-clear", 1)] {
        let mut tetris = lines_of_one_piece(goal, None).unwrap();
        (0..5).for_each(|_| tetris.step(Action::HardDrop));
        assert_eq!((tetris.state().status, tetris.state().pieces), (Status::Won, pieces), "{goal}");
    }
}

#[test]
fn a_goal_or_marks_that_make_no_sense_are_refused() {
    let message = |goal, stars| lines_of_one_piece(goal, stars).unwrap_err().message;
    assert!(message("pearl", None).contains("grey for a pearl"));
    assert!(message("duel", None).contains("2 or more for a duel"));
    let backwards = StarMarks { by: Measure::Lines, two: 9, three: 5 };
    assert!(message("lines 3", Some(backwards)).contains("as hard a mark as two"));
}

#[test]
fn danger_garbage_and_the_end_of_a_combo_are_reported() {
    let mut tetris = lines_of_one_piece("lines 9", None).unwrap();
    (0..4).for_each(|_| tetris.step(Action::HardDrop));
    tetris.take_events();
    tetris.receive_garbage(14).unwrap();
    tetris.step(Action::HardDrop);
    let mut events = tetris.take_events();
    events
        .retain(|it| !matches!(it, Event::HardDrop { .. } | Event::Lock(_) | Event::Spawn { .. }));
    let expected = [
        Event::GarbageComing { rows: 14 },
        Event::ComboEnd { combo: 3 },
        Event::GarbageRisen { rows: 14 },
        Event::Danger { present: true },
    ];
    assert_eq!(events, expected);
}
