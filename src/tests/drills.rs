//! The drills, and named setups that are ranked against themselves.

use super::table::*;
use crate::engine::{Loss, Outcome};
use crate::{
    Action, Custom, Mode, Player, PlayerKind, Ranking, RotationSystem, Setup, Standing, Status,
    Tetris, Unranked, drills,
};

fn drill(name: &str) -> Setup {
    drills().into_iter().find(|it| it.name == name).unwrap()
}

fn table(setup: Setup, queue: &str) -> Table {
    let start = Setup { queue: queue.into(), ..setup }.start().unwrap();
    Table { game: crate::engine::Game::new(start, &mut ()), events: Vec::new() }
}

fn id_of(setup: &Setup) -> Option<u32> {
    match setup.prospect(0) {
        Standing::Table(table) => table.setup_id,
        Standing::Unranked(_) => None,
    }
}

#[test]
fn each_drill_keeps_the_id_that_its_records_are_stored_under() {
    let ids: Vec<_> = drills().iter().filter_map(id_of).collect();
    assert_eq!(
        ids,
        [477_302_158, 738_431_641, 3_442_733_678, 2_730_999_406, 3_737_004_050, 676_954_851]
    );
}

#[test]
fn an_id_goes_by_the_challenge_and_not_by_its_name_or_player() {
    let own = Setup { mode: Mode::Sprint, name: "Mine".into(), ..Setup::default() };
    let plus = Custom { rotation: Some(RotationSystem::SrsPlus), ..Custom::default() };
    let wide = Custom { width: Some(12), ..Custom::default() };
    assert_eq!(id_of(&Setup { name: "Yours".into(), custom: plus, ..own.clone() }), id_of(&own));
    let other = id_of(&Setup { custom: wide, ..own.clone() });
    assert!(other.is_some() && other != id_of(&own));
    assert_eq!(Setup { seed: Some(1), ..own }.prospect(1), Standing::Unranked(Unranked::Seed));
}

#[test]
fn a_drills_replay_has_its_name_its_ranking_and_its_result() {
    for setup in drills() {
        let mut tetris = Tetris::new(setup.clone()).unwrap();
        tetris.autoplay(3).unwrap();
        tetris.advance(30_000);
        let (own, copy) =
            (tetris.summary(), Tetris::from_replay(&tetris.replay()).unwrap().summary());
        assert_eq!(
            (&copy.name, Some(copy.ranking), &copy.seats),
            (&setup.name, setup.ranking, &own.seats)
        );
    }
}

#[test]
fn four_wide_counts_the_combo_and_ends_when_it_breaks() {
    let mut table = table(drill("four-wide"), "IIIOO");
    assert_eq!((table.play("!!!").count(), table.outcome()), (2, None));
    assert_eq!((table.play("!").count(), table.outcome()), (2, Some(Outcome::Lost(Loss::Missed))));
}

#[test]
fn twenty_doubles_ends_at_any_other_clear() {
    let board = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"].map(String::from).into();
    let mut table = table(Setup { board, ..drill("twenty-doubles") }, "TIO");
    assert_eq!((table.play("CDC!").goal_left(), table.outcome()), (Some((19, 20)), None));
    assert_eq!(table.play("R!").outcome(), None);
    assert_eq!(table.play("RRRR!").outcome(), Some(Outcome::Lost(Loss::Missed)));
}

#[test]
fn a_run_of_perfect_clears_allows_ten_pieces_for_each() {
    let mut table = table(drill("perfect-run"), &"O".repeat(20));
    assert_eq!(table.play("LLLL! LL! ! RR! RRRR!").count(), 1);
    assert_eq!(table.play(&"LLLL! LL! RR! ".repeat(3)).outcome(), None);
    assert_eq!(table.play("!").outcome(), Some(Outcome::Lost(Loss::Missed)));
}

#[test]
fn survival_rises_under_the_piece_so_that_waiting_gains_nothing() {
    let mut table = table(drill("survival"), "O");
    assert_eq!(table.wait(3000).board().stack_height(), 2);
    let row = table.play("D").wait(499).play("L").wait(499).play("R").wait(499).play("L").row();
    assert_eq!((table.wait(3).row(), table.pieces()), (row + 1, 0));
    assert!(table.wait(32_000).outcome().is_some());
}

#[test]
fn a_dig_ranks_by_fewer_pieces_and_only_when_it_is_won() {
    let mut tetris = Tetris::dealt(drill("thrift"), 1).unwrap();
    tetris.step(Action::HardDrop);
    assert_eq!(tetris.summary().standing, Standing::Unranked(Unranked::Unfinished));
    let mark = |pieces, time_ms| crate::catalog::Mark {
        status: Status::Won,
        pieces,
        time_ms,
        ..Default::default()
    };
    let merits =
        [mark(41, 1000), mark(40, 90_000), mark(40, 80_000)].map(|it| Ranking::Pieces.merit(it));
    assert!(merits.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_setup_that_makes_no_sense_is_refused_with_its_cause() {
    let named = Setup { name: "Mine".into(), ..Setup::default() };
    let no_spins = Custom { spins: Some(crate::Spins::None), ..Custom::default() };
    let cases = [
        (Setup { ranking: Some(Ranking::Score), ..Setup::default() }, "unless there is a name"),
        (Setup { ranking: Some(Ranking::Time), ..named.clone() }, "no goal to reach"),
        (Setup { garbage: None, custom: drill("thrift").custom, ..drill("survival") }, "waiting"),
        (Setup { ranking: Some(Ranking::Grade), ..named.clone() }, "no grades to earn"),
        (Setup { seats: vec![Default::default(); 2], ..named }, "name must be left out of a match"),
        (Setup { custom: no_spins, ..drill("twenty-doubles") }, "for a goal of spins"),
        (Setup { goal: Some("surge".into()), ..Setup::default() }, "\"league\" for a surge"),
        (Setup { goal: Some("lines 4 unbroken".into()), ..Setup::default() }, "to be unbroken"),
    ];
    for (setup, cause) in cases {
        let message = Tetris::new(setup).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_race_of_endurance_is_led_by_the_seconds_past_the_ghosts_end() {
    let mut friend = Tetris::dealt(drill("survival"), 1).unwrap();
    friend.advance(1000);
    (0..20).for_each(|_| friend.step(Action::HardDrop));
    let ghost =
        Player { kind: PlayerKind::Ghost, replay: Some(friend.replay()), ..Player::default() };
    let seats = vec![Player::default(), ghost];
    let mut race = Tetris::new(Setup { seats, ..drill("survival") }).unwrap();
    race.advance(4000);
    assert_eq!(race.lead(), Some(3));
}
