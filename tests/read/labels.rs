//! Words and numbers among boards.

use slide_engine::grid::Shape;
use slide_read::{Framing, ReadErrorKind, Reader};

use crate::expect;

#[test]
#[rustfmt::skip]
fn words_neither_hide_a_board_nor_cost_one() {
    expect(Framing::default(), &[
        ("103425786 easy\n867254301", "A#easy, B"),
        ("103425786\nthe next\n867254301\nthe end", "A, B#the next"),
        ("Case 1:\n1 0 3\n4 2 5\n7 8 6\nCase 2:\n8 6 7\n2 5 4\n3 0 1\nEOF", "A#Case 1, B#Case 2"),
        ("warm-up: 1 0 3 4 2 5 7 8 6\nworst: 8 6 7 2 5 4 3 0 1", "A#warm-up, B#worst"),
        ("Level 4: 1 0 3 4 2 5 7 8 6", "A#Level 4"),
        ("start = torch.tensor([[1, 0, 3], [4, 2, 5], [7, 8, 6]], dtype=int64)", "A#start dtype=int64"),
        ("拼图\n103425786", "A#拼图"),
        ("103425786,3\n867254301,31", "A, B"),
        ("103425786\n1 2 3 4 five 6 7 8 0\n867254301", "A, BadBoard, B"),
        ("103425786\n10342578o easy\n867254301", "A, BadBoard, B"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_list_is_not_taken_for_pairs() {
    expect(Framing::default(), &[
        ("easy puzzle <A>\nhard puzzle <B>", "A#easy puzzle, B#hard puzzle"),
        ("easy <A>\nhard <B>\neasy <A>", "A#easy, B#hard, A#easy"),
        ("solved <S>\neasy <A>\nhard <B>", "S#solved, A#easy, B#hard"),
        ("<A>\nEND\n<B>\nEND", "A, B#END"),
        ("<A>\nDistance to goal: 3\n<B>\nDistance to goal: 31", "A, B#Distance to goal: 3"),
        ("Find the way to the goal:\n<A>", "A#Find the way to the goal"),
        ("<A> <B> <S>", "A, B, S"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_index_is_a_label() {
    expect(Framing::default(), &[
        ("12  1 0 3 4 2 5 7 8 6  3", "A#12"),
        ("12,<A>,3\n13,<B>,31", "A#12, B#13"),
        ("1. 1 0 3/4 2 5/7 8 6", "A#1."),
        ("1\n<A>\n2\n<B>\n3\n<S>", "A#1, B#2, S#3"),
        ("#1 <A>\n#2: <B>\n#3 113425786", "A#1, B#2, BadBoard"),
        ("#1 0 3/4 2 5/7 8 6\n# <A>\n<B>", "B"),
        ("1 0 3 4 2 5 7 8 6 1", "UnclearIndex"),
        ("1 0 3 4 2 5 7 8 6 1\n8 6 7 2 5 4 3 0 1 31", "A, B"),
        ("6 1 0 3 4 2 5 7 8 6\n7 8 6 7 2 5 4 3 0 1", "A#6, B#7"),
    ]);
    let index = |index| Framing { index: Some(index), ..Framing::default() };
    expect(index(true), &[("6 1 0 3 4 2 5 7 8 6", "A#6")]);
    expect(index(false), &[("1 0 3 4 2 5 7 8 6 1", "A")]);
}

#[test]
fn only_two_plain_boards_get_the_note() {
    for (text, expected) in [
        ("103425786\n867254301", true),
        ("Input:\n[[1,0,3],[4,2,5],[7,8,6]]\n[[8,6,7],[2,5,4],[3,0,1]]", true),
        ("mine 103425786\nyours 867254301", true),
        ("0 1 2\n3 4 5\n6 7 8", false),
        ("2\n103425786\n867254301", false),
        ("Case 1: 103425786\nCase 2: 867254301", false),
        ("name,board\na,103425786\nb,867254301", false),
        ("103425786\n867254301\n123804765", false),
    ] {
        let mut reader = Reader::new(text.as_bytes(), Framing::default());
        assert!(reader.by_ref().all(|read| read.is_ok()), "{text}");
        assert_eq!(reader.may_be_pair(), expected, "{text}");
    }
}

#[test]
fn an_error_has_a_kind_and_a_span_and_names_no_option() {
    let error = |text: &str| Reader::new(text.as_bytes(), Framing::default()).only().unwrap_err();
    assert_eq!(error("1 2 3\n4 5 6\n7 0 99").span(), 5..7);
    let unclear = error("1 2 3 4 0 5");
    assert_eq!(unclear.kind(), ReadErrorKind::UnclearShape(Shape::new(2, 3).unwrap()));
    assert!(!unclear.to_string().contains("--"));
}

#[test]
fn one_line_may_list_any_number_of_boards() {
    let list = |item: &str| format!("[{}]", vec![item; 20_000].join(", "));
    for (item, is_board) in [
        ("[1,0,3,4,2,5,7,8,6]", true),
        ("[[1,0,3],[4,2,5],[7,8,6]]", true),
        (r#"{"board": "103425786"}"#, true),
        ("103425786", true),
        ("\"1 0 3/4 2 5/7 8 6\"", true),
        ("[1,0,3,4,2,5,7,8,8]", false),
    ] {
        let read = Vec::from_iter(
            Reader::new(list(item).as_bytes(), Framing::default()).map(|read| read.is_ok()),
        );
        assert!(read == [is_board; 20_000], "{item}");
    }
}

#[test]
fn each_bad_board_of_a_long_line_has_its_column() {
    for item in ["113425786 ", "113425786,", "1 1 3/4 2 5/7 8 6\t"] {
        let text = item.repeat(20_000);
        let errors = Reader::new(text.as_bytes(), Framing::default()).map(Result::unwrap_err);
        let first = item.rfind('1').unwrap() + 1;
        assert!(errors.map(|it| it.span().start).eq((first..).step_by(item.len()).take(20_000)));
    }
}
