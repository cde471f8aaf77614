//! Boards and goals with named and like tiles, as text.

use proptest::prelude::proptest;
use slide_read::{Diagram, Framing};

use crate::{boards, expect, pairs, seeded, with_goal};

/// The boards of `text`, for this `goal`.
fn read(text: &str, goal: &str) -> Vec<String> {
    let each = boards(text.as_bytes(), with_goal(goal));
    each.map(|read| read.unwrap_or_else(|it| format!("{}: {}", it.line(), it.cause()))).collect()
}

#[test]
fn each_form_is_the_same_diagram() {
    let forms = [
        "C A T/D O G/H 7 _",
        "C A T\r\nD O G\r\nH 07 0\r\n",
        "C,A,T,D,O,G,H,7,*",
        "C\tA\tT\nD\tO\tG\nH\t7.0\t0.0e+00",
        "CAT/DOG/H7_",
        "CAT\nDOG\nH70",
        "CATDOGH7_",
        "# a toy\n3\nC A T\nD O G\nH 7 .",
        "[['C', 'A', 'T'],\n ['D', 'O', 'G'],\n ['H', 7, 0]]",
        "[C A T; D O G; H 7 -]",
        "+---+---+---+\n| C | A | T |\n| D | O | G |\n| H | 7 |   |\n+---+---+---+",
    ];
    for form in forms {
        assert_eq!(form.parse::<Diagram>().unwrap().to_string(), "C A T/D O G/H 7 _", "{form}");
        assert_eq!(read(form, "C A T/D O G/7 H _"), ["C A T/D O G/H 7 _"], "{form}");
    }
    assert!("_ #NUM!a/b\n_ c".parse::<Diagram>().is_err());
    assert!("a _\n#DIV/0! c".parse::<Diagram>().is_err());
    assert_eq!("red/T7".parse::<Diagram>().unwrap().to_string(), "red/T7");
    assert!("4208,/42,".parse::<Diagram>().is_err());
    assert!("CAT/DOG,".parse::<Diagram>().is_err());
    assert_eq!("1 2 1 0/".parse::<Diagram>().unwrap().shape().rows(), 1);
}

#[test]
fn a_spreadsheet_may_leave_its_blanks_empty() {
    assert_eq!(
        read("1;;2\n\"A\";3;\n,,\n1,2,\n,,A\n", "1 2 A/? _ _"),
        ["1 _ 2/A 3 _", "1 2 _/_ _ A"]
    );
}

#[test]
fn a_bad_board_keeps_its_place() {
    let text = "1 1\n2\n1 1/2 0\n1 1\n\n1 1/2 0/3 3\n1 \u{1b}\n2 0\n0 0\n1 2";
    let expected = [
        "2: row 2 is too short: it has 1 value, not 2; if it has the blank, write 0 for that",
        "1 1/2 0",
        "4: the board has 1 row, not 2",
        "6: the board has 3 rows, not 2",
        "7: \u{fffd} has a character that cannot be shown",
        "0 0/1 2",
    ];
    assert_eq!(read(text, "1 1/2 0"), expected);
    assert_eq!(read("# nothing\n", "1 1/2 0"), ["1: there is no board in the input"]);
}

#[test]
#[rustfmt::skip]
fn named_tiles_have_labels_and_records() {
    expect(with_goal("red red green/blue blue _"), &[
        ("My toy\nred red blue\nblue _ green\n\nNumber 2:\nred _ blue\nblue red green", "red red blue/blue _ green#My toy, red _ blue/blue red green#Number 2"),
        ("first: red red blue/blue _ green\n7 red _ blue/blue red green hard", "red red blue/blue _ green#first, red _ blue/blue red green#7 hard"),
        ("2\nred red blue blue _ green\nred _ blue blue red green", "red red blue/blue _ green, red _ blue/blue red green"),
        ("id,board\n1,red red blue/blue _ green", "red red blue/blue _ green#1"),
        ("a,b,c\nred,red,blue,\nblue,,green,", "red red blue/blue _ green#a,b,c"),
        ("t0,t1,t2,t3,t4,t5\nred,red,blue,blue,,green", "red red blue/blue _ green"),
        (r#"{"tiles": [["red","red","blue"],["blue",null,"green"]], "name": "x"}"#, "red red blue/blue _ green#x"),
    ]);
    expect(with_goal("1 1 2/2 3 3/4 4 0"), &[("3\n432\n104\n321\nCase 2: 432104321", "4 3 2/1 0 4/3 2 1, 4 3 2/1 0 4/3 2 1#Case 2")]);
    // Any word may be a tile here, so a title of a row's width cannot be told from one.
    expect(with_goal("C A T/? ? ?"), &[("My toy\nC _ T\nD A O", "C _ T/D A O#My toy"), ("My nice toy\nC _ T\nD A O", "BadBoard")]);
}

#[test]
#[rustfmt::skip]
fn the_input_may_state_any_goal() {
    let both = "red red blue/blue _ green>red red green/blue blue _";
    expect(Framing::default(), &[
        ("start: red red blue/blue _ green\ngoal: red red green/blue blue _", &format!("{both}#start")),
        ("Goal\nred red green\nblue blue _\n\nStart\nred red blue\nblue _ green", &format!("{both}#Start")),
        ("Start            Goal\nred red blue     red red green\nblue _ green     blue blue _", &format!("{both}#Start")),
        ("board,goal\nred red blue/blue _ green,red red green/blue blue _", both),
        (r#"{"goal": "red red green/blue blue _", "board": ["red","red","blue","blue","_","green"]}"#, both),
        ("goal: 1 2 3/? ? ?/? ? ?\n<A>\n<B>", "A>1 2 3/? ? ?/? ? ?, B>1 2 3/? ? ?/? ? ?"),
        ("goal\n1 2 0\n? ? ?\n? ? ?\nstart\n<A>", "A>1 2 0/? ? ?/? ? ?#start"),
        ("start: 1 2 1/2 0 3\ngoal: 1 1 2/2 3 0", "1 2 1/2 0 3>1 1 2/2 3 0#start"),
        ("start RATE/YOUR/MIND/PLA_\ngoal RATE/YOUR/MIND/PAL_", "R A T E/Y O U R/M I N D/P L A _>R A T E/Y O U R/M I N D/P A L _#start"),
        ("start: red red blue/blue _ green\ngoal: nobody has said yet", "UnclearGoal"),
    ]);
    expect(pairs(), &[("red red blue/blue _ green\nred red green/blue blue _", both)]);
    let framing = Framing { pairs: true, ..with_goal("red red green/blue blue _") };
    expect(framing, &[("red red blue\nblue _ green\nred red green\nblue blue _", both)]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_boards_or_sanitise_errors(text in "[0-3AB_?é\u{1b} /|\n\\[\\],;#x+-]{0,24}") {
        let whole = text.parse::<Diagram>().map_or_else(|error| error.to_string(), |it| it.to_string());
        assert!(!read(&text, "A A/1 0").concat().contains(char::is_control) && !whole.contains(char::is_control));
    }
}
