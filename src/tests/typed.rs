//! Queues, patterns and boards, as people type them.

use super::table::{position, practice};
use crate::catalog::Pattern;
use crate::study::{read_board, read_queue};
use crate::{Options, Position, Tetris};

#[test]
fn patterns_stand_for_their_queues() {
    let sizes =
        [("*p7", 5040), ("T,*p4", 840), ("[SZO]p2,*!", 30240), ("[^T]p3", 120), ("t, i", 1)];
    for (text, size) in sizes {
        let pattern: Pattern = text.parse().unwrap();
        let mut queues: Vec<_> = (0..size).map(|it| format!("{:?}", pattern.queue(it))).collect();
        queues.sort();
        queues.dedup();
        assert_eq!((pattern.size(), queues.len()), (size, size as usize), "{text}");
    }
    let dealt = "T,[^TIO]!".parse::<Pattern>().unwrap().deal(5);
    assert!(dealt.starts_with('T') && "JLSZ".chars().all(|it| dealt[1..].contains(it)));
    for (bad, cause) in [
        (",", "names no piece"),
        ("[]", "names no piece"),
        ("*p8", "can only draw 1 to 7 from its set"),
        ("*p0", "can only draw 1 to 7 from its set"),
        ("[SZ]p3", "can only draw 1 to 2 from its set"),
        ("[SZ", "leaves a [ open"),
        ("Q", "has a stray \"Q\""),
        ("é", "has a stray \"é\""),
    ] {
        let message = bad.parse::<Pattern>().unwrap_err().message;
        let allowed = "pattern must be like T,*p4 or [SZO]p2,*!";
        assert_eq!(message, format!("{allowed}, not \"{bad}\", which {cause}."));
    }
}

#[test]
fn patterns_are_read_as_people_write_them() {
    let queues = |text: &str| {
        let pattern: Pattern = text.parse().unwrap();
        let letters = |number| crate::catalog::board_text::letters(&pattern.queue(number));
        Vec::from_iter((0..pattern.size()).map(letters)).join(" ")
    };
    assert_eq!(queues("O\nI"), "O I");
    assert_eq!(queues("\u{202a}T\u{ad}IO\u{200b}"), "TIO");
    assert_eq!(queues("\u{feff}# the first bag\r\nt, [sz] # either\r\n\r\no;i;"), "TS TZ O I");
    assert_eq!(queues("#Q=[O](I)TJ;hold the O"), "OITJ");
    assert_eq!(queues("Ｔ，［ＳＺ］ｐ２"), queues("T,[SZ]p2"));
    let read = |text| format!("{:?}", read_queue(text));
    assert_eq!(read("ｔ Ｉ,o"), r#"Queue { text: "TIO" }"#);
    assert_eq!(read("TQ"), r#"StrayLetter { found: "Q" }"#);
    assert_eq!(
        ["*p8", "[TI]p10", "[TI", "[]"].map(read),
        ["BadCount { most: 7 }", "BadCount { most: 2 }", "OpenBracket", "NoPieces"]
    );
    assert_eq!(format!("{:?}", read_board("gg__ xx")), r#"BadRow { found: "gg__" }"#);
}

#[test]
fn the_engine_takes_the_patterns_that_the_editor_takes() {
    let dealt = |queue| {
        let mut edited = practice("", "");
        edited.edit(Position { queue: String::from(queue), ..Position::default() }).unwrap();
        assert_eq!(edited.upcoming(), practice(queue, "").upcoming());
        edited.upcoming()
    };
    assert_eq!(&dealt("#Q=[T](I)OL")[..4], "TIOL");
    assert!(!dealt("O\nO").starts_with("OO"));
    assert!(["TSZ", "TZS"].contains(&&dealt("T,[SZ]!")[..3]));
}

#[test]
fn a_board_and_a_queue_as_typed_give_the_replay_of_the_clean_ones() {
    let typed = Options {
        board: vec![" xG#____ＸＸＸ\r".into()],
        queue: "ｔ, i".into(),
        ..Options::default()
    };
    let replay = |options| Tetris::new(options).unwrap().replay();
    assert_eq!(replay(typed), replay(position("TI", "XXX....XXX")));
}
