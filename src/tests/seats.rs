//! Matches of more than two, the events of their flow, and their summaries.

use crate::Action::{HardDrop, RotateCw};
use crate::view::{Picture, Rect, Shape};
use crate::{
    Cause, Flow, Match, Mode, Player, PlayerKind, RotationSystem, Seat, Setup, Status, Tetris,
};

fn versus(seats: Vec<Player>, first_to: u32) -> Setup {
    Setup { mode: Mode::Versus, seed: Some(3), seats, first_to: Some(first_to), ..Setup::default() }
}

fn people(count: usize) -> Vec<Player> {
    vec![Player::default(); count]
}

fn of_kind(kind: PlayerKind) -> Player {
    let replay = (kind == PlayerKind::Ghost).then(|| Tetris::default().replay());
    Player { kind, replay, ..Player::default() }
}

fn top_out(contest: &mut Match, seat: Seat) {
    for _ in 0..30 {
        contest.step(seat, HardDrop);
    }
}

#[test]
fn a_match_of_five_bots_replays_exactly() {
    let named = |skill| Player { name: format!("Bot {skill}"), ..Player::bot(skill) };
    let mut contest = Match::from_setup(versus([1, 2, 4, 2, 3].map(named).into(), 2)).unwrap();
    let states =
        |contest: &Match| Vec::from_iter(Seat::ALL[..5].iter().map(|&it| contest.state(it)));
    let mut seen = Vec::new();
    loop {
        for ms in (7000..).step_by(7000) {
            contest.advance(7000);
            seen.push((contest.round(), ms, states(&contest)));
            if contest.summary().rounds[contest.round()].is_over {
                break;
            }
        }
        if !contest.next_round() {
            break;
        }
    }
    let summary = contest.summary();
    assert_eq!((summary.status, summary.seats[summary.winner.unwrap()].wins), (Status::Lost, 2));
    // The first seat's clock stopped while the others played on, and garbage reached every seat.
    assert!(seen.iter().any(|(_, ms, all)| all[0].time_ms < *ms && all[2].time_ms == *ms));
    for seat in 0..5 {
        assert!(seen.iter().any(|(_, _, all)| all[seat].board.concat().contains('X')), "{seat}");
    }

    let mut copy = Match::from_replay(&contest.replay()).unwrap();
    assert_eq!((copy.setup(), copy.summary()), (contest.setup(), summary));
    assert_eq!(copy.replay(), contest.replay());
    for (round, ms, all) in seen.into_iter().rev() {
        copy.seek(round, ms);
        assert_eq!(states(&copy), all, "{ms} ms into round {round}");
    }
}

#[test]
fn an_attack_goes_to_the_next_seat_that_is_still_playing() {
    let (board, queue) = (vec!["XXXXX.XXXX".into(); 5], "IO".into());
    let mut contest = Match::from_setup(Setup { board, queue, ..versus(people(4), 1) }).unwrap();
    top_out(&mut contest, Seat::Fourth);
    contest.step(Seat::Third, RotateCw);
    contest.step(Seat::Third, HardDrop);
    let incoming = Seat::ALL[..3].iter().map(|&seat| contest.state(seat).incoming);
    assert_eq!(Vec::from_iter(incoming), [4, 0, 0]);
}

#[test]
fn the_bots_of_a_group_play_games_of_their_own() {
    let mut contest = Match::from_setup(versus(vec![Player::bot(3); 8], 1)).unwrap();
    contest.advance(4000);
    let boards = std::collections::HashSet::<_>::from_iter(
        Seat::ALL.iter().map(|&it| contest.state(it).board),
    );
    assert_eq!(boards.len(), 8);
}

#[test]
fn a_round_lasts_until_one_is_left_and_orders_them_by_how_long_they_lasted() {
    let mut contest = Match::from_setup(versus(people(3), 2)).unwrap();
    for loser in [Seat::First, Seat::Third] {
        assert_eq!(contest.take_flow(), []);
        contest.advance(100);
        top_out(&mut contest, loser);
    }
    assert_eq!(contest.take_flow(), [Flow::RoundOver { winner: Some(1) }]);
    let round = &contest.summary().rounds[0];
    assert_eq!((&round.order[..], round.time_ms), (&[1, 2, 0][..], 200));

    assert!(contest.next_round());
    [Seat::Third, Seat::First].into_iter().for_each(|loser| top_out(&mut contest, loser));
    assert_eq!(contest.take_flow(), [Flow::MatchOver { winner: Some(1) }]);
    let seats = contest.summary().seats;
    assert_eq!(Vec::from_iter(seats.iter().map(|it| it.wins)), [0, 2, 0]);
    let last_round = contest.state(Seat::First).pieces;
    contest.seek(0, u64::MAX);
    assert_eq!(seats[0].totals.pieces, contest.state(Seat::First).pieces + last_round);
}

#[test]
fn a_game_alone_reports_its_beats_and_its_end_once_each() {
    let mut tetris = Tetris::default();
    tetris.count_down();
    (0..16).for_each(|_| tetris.advance(100));
    assert_eq!(tetris.take_flow(), [3, 2, 1, 0].map(|count| Flow::Beat { count }));
    (0..40).for_each(|_| tetris.step(HardDrop));
    tetris.advance(1000);
    assert_eq!(tetris.take_flow(), [Flow::MatchOver { winner: None }]);

    let mut watched = Tetris::from_replay(&tetris.replay()).unwrap();
    [0, 100].into_iter().for_each(|ms| watched.seek(ms));
    assert_eq!((watched.summary().status, watched.take_flow()), (Status::Lost, vec![]));
}

#[test]
fn a_forfeit_ends_the_match_and_is_in_its_summary() {
    let mut contest = Match::from_setup(versus(people(2), 3)).unwrap();
    contest.forfeit(Seat::First, Cause::Left);
    assert_eq!(contest.take_flow(), [Flow::MatchOver { winner: Some(1) }]);
    let summary = Match::from_replay(&contest.replay()).unwrap().summary();
    let seats = summary.seats.iter().map(|seat| (seat.status, seat.forfeit));
    assert_eq!(Vec::from_iter(seats), [(Status::Lost, Some(Cause::Left)), (Status::Won, None)]);
}

#[test]
fn a_race_against_a_ghost_goes_by_the_modes_own_ranking() {
    let sprint = Setup { mode: Mode::Sprint, goal: Some("lines 4".into()), ..Setup::default() };
    let run = |skill, seats| {
        let mut tetris = Tetris::new(Setup { seats, ..sprint.clone() }).unwrap();
        tetris.autoplay(skill).unwrap();
        tetris.advance(600_000);
        tetris
    };
    let recorded = run(3, Vec::new());
    let ghost = Player { replay: Some(recorded.replay()), ..of_kind(PlayerKind::Ghost) };
    for (skill, winner) in [(5, Some(0)), (3, None), (1, Some(1))] {
        let mut raced = run(skill, vec![Player::default(), ghost.clone()]);
        assert_eq!(raced.take_flow(), [Flow::MatchOver { winner }]);
        assert_eq!(raced.summary().seats[1].totals, recorded.summary().seats[0].totals);
        assert_eq!(raced.replay(), run(skill, Vec::new()).replay());
    }
}

#[test]
fn a_resumed_match_has_its_bots_back_and_a_watched_one_does_not() {
    let setup = versus(vec![Player::default(), Player::bot(5), Player::bot(5)], 1);
    let mut played = Tetris::new(setup.clone()).unwrap();
    played.advance(1000);
    let pieces_later = |mut tetris: Tetris| {
        tetris.advance(2000);
        tetris.seat_state(Seat::Third).unwrap().pieces
    };
    let before = played.seat_state(Seat::Third).unwrap().pieces;
    assert_eq!(pieces_later(Tetris::from_replay(&played.replay()).unwrap()), before);
    assert!(pieces_later(Tetris::resume(&played.replay(), setup).unwrap()) > before);
}

#[test]
fn each_players_own_rotation_goes_through_a_replay() {
    let own = Player { rotation: Some(RotationSystem::SrsPlus), ..Player::default() };
    for seats in [vec![own.clone(), Player::default()], vec![Player::default(), own]] {
        let contest = Match::from_setup(versus(seats, 1)).unwrap();
        assert_eq!(Match::from_replay(&contest.replay()).unwrap().setup(), contest.setup());
    }
}

#[test]
fn seats_that_cannot_play_together_are_refused() {
    use PlayerKind::{Ghost, Person, Remote};
    let message = |seats| Match::from_setup(versus(seats, 1)).unwrap_err().message;
    let kinds = |kinds: &[PlayerKind]| message(kinds.iter().copied().map(of_kind).collect());
    assert_eq!(
        message(people(9)),
        "The number of seats must be a whole number from 1 to 8, not 9."
    );
    assert_eq!(message(vec![Player::bot(6)]), "skill must be a whole number from 1 to 5, not 6.");
    assert_eq!(
        kinds(&[Person, Remote, Person]),
        "A remote player must be the second of two, not in seat 2 of 3."
    );
    for seats in [&[Ghost][..], &[Person, Ghost, Person]] {
        assert!(kinds(seats).starts_with("A ghost must be seated after those who play"));
    }
}

#[test]
fn every_seats_well_is_drawn_on_the_canvas_and_clear_of_the_others() {
    for (count, size) in (1..=8).flat_map(|count| [(count, (1280, 720)), (count, (390, 800))]) {
        let mut seats = vec![Player::bot(1); count];
        seats[0] = Player::default();
        let mut picture = Picture::default();
        Tetris::new(versus(seats, 1)).unwrap().draw(&mut picture, size.0, size.1);
        let is_well = |mark: &&crate::view::Mark| {
            matches!(mark.shape, Shape::Fill { .. }) && mark.paint.ink == crate::view::Ink::Well
        };
        let wells = Vec::from_iter(picture.marks.iter().filter(is_well).map(|mark| mark.rect));
        assert_eq!(wells.len(), count, "{size:?}");
        for (place, &well) in wells.iter().enumerate() {
            assert!(Rect::new(0, 0, size.0, size.1).holds(well), "{count} on {size:?}");
            assert!(!wells[..place].iter().any(|it| it.touches(well)), "{count} on {size:?}");
        }
    }
}
