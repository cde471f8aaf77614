//! Boards and goals with named and like tiles, as text.

use proptest::prelude::proptest;
use slide_npuzzle::{Diagram, DiagramReader};

use super::seeded;
use super::variants::games;

fn read(text: &str, shape: &str) -> Vec<String> {
    let each = DiagramReader::new(text.as_bytes(), shape.parse().unwrap());
    each.map(|read| {
        read.map_or_else(
            |error| format!("{}: {}", error.line(), error.cause()),
            |it| it.0.to_string(),
        )
    })
    .collect()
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
        assert_eq!(read(form, "3"), ["C A T/D O G/H 7 _"], "{form}");
    }
    assert_eq!("1 2 1 0/".parse::<Diagram>().unwrap().shape().rows(), 1);
}

#[test]
fn a_spreadsheet_may_leave_its_blanks_empty() {
    assert_eq!(read("1;;2\n\"A\";3;\n,,\n1,2,\n,,A\n", "2x3"), ["1 _ 2/A 3 _", "1 2 _/_ _ A"]);
}

#[test]
fn a_bad_board_keeps_its_place() {
    let text = "1 1\n2\n1 1/2 0\n1 1\n\n1 1/2 0/3 3\n1 \u{1b}\n2 0\n0 0\n1 2";
    let expected = [
        "2: row 2 has 1 value, not 2",
        "1 1/2 0",
        "4: the board has 1 row, not 2",
        "6: the board has 3 rows, not 2",
        "7: \u{fffd} has a character that cannot be shown",
        "0 0/1 2",
    ];
    assert_eq!(read(text, "2"), expected);
    assert_eq!(read("# nothing\n", "2"), ["1: there is no board"]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_diagram_reads_back((game, _) in games(&[(1, 4), (4, 1), (2, 1), (3, 3), (2, 8), (12, 1)])) {
        let diagram: Diagram = game.text(&game.goal).parse().unwrap();
        assert_eq!(diagram.shape().columns(), game.columns);
        assert_eq!(diagram.to_string().parse(), Ok(diagram));
    }

    #[test]
    fn any_text_gives_boards_or_harmless_errors(text in "[0-3AB_?é\u{1b} /|\n\\[\\],;#x+-]{0,24}") {
        let whole = text.parse::<Diagram>().map_or_else(|error| error.to_string(), |it| it.to_string());
        assert!(!read(&text, "2").concat().contains(char::is_control) && !whole.contains(char::is_control));
    }
}
