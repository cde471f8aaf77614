//! What the command adds to the reader: advice, notes, typed boards, and labels in its output.

use std::fs;

use crate::{Sandbox, slide};

#[test]
fn unclear_input_names_the_option_that_settles_it() {
    for (input, option, answer) in [
        ("1 2 3 4 0 5", &["--size", "2x3"][..], "1\n"),
        ("1 2 3 4 5 6 7 0 8 1", &["--no-index"], "1\n"),
        ("0,1,2,3,4,5,6,7,8\n1,0,3,4,2,5,7,8,6", &["--header"], "3\n"),
        ("0,1,2,3,4,5,6,7,8\n1,0,3,4,2,5,7,8,6", &["--no-header"], "22\n3\n"),
        ("prima 283164705\ndopo 123804765", &["--pairs"], "5\n"),
        ("prima 283164705\ndopo 123804765", &["--goal", "snail"], "5\n0\n"),
        ("before,after\n103425786,123456708", &["--column", "after"], "1\n"),
    ] {
        let refused = slide(&[], input);
        refused.complains(2, option[0]);
        assert_eq!(refused.stdout, "error\n");
        let settled = slide(option, input);
        assert_eq!(settled.exits(0), answer);
        assert!(settled.stderr.is_empty() || option[0] == "--no-header");
    }
}

#[test]
fn two_plain_boards_get_a_note_unless_a_goal_is_given() {
    let input = "103425786\n123456708\n";
    slide(&[], input).complains(0, "--pairs");
    assert_eq!(slide(&["-g", "blank-last"], input).stderr, "");
    assert_eq!(slide(&[], "1 0 3\n4 2 5\n7 8 6\n").stderr, "");
}

#[test]
fn a_typed_board_may_start_with_its_blank() {
    for board in ["-1 1 3/4 2 5/7 8 6", "-13425786", "- 1 3 4 2 5 7 8 6", "-,1,3,4,2,5,7,8,6"] {
        assert_eq!(slide(&[board], "").exits(0), "4\n");
        assert_eq!(slide(&["-g", board, "103425786"], "").exits(0), "1\n");
    }
}

#[test]
fn its_own_records_are_read_back() {
    let input = "goal 123804765\n283164705 \"one\", two\ngoal 1 2 3/4 5 0\n1 2 3/4 0 5\n";
    let fields = |input: &str| {
        let records = slide(&["-f", "json"], input).records(0);
        Vec::from_iter(
            records.iter().map(|it| ["board", "goal", "label"].map(|key| it[key].clone())),
        )
    };
    for format in ["json", "csv"] {
        for command in [&["solve"][..], &["compare", "-a", "astar"]] {
            let written = slide(&[command, &["-f", format]].concat(), input);
            assert_eq!(fields(written.exits(0)), fields(input), "{command:?} {format}");
        }
    }
}

#[test]
fn a_stated_goal_with_a_mistyped_name_names_that_tile() {
    let text = "start: red red blue/blue _ green\ngoal: red red green/blue pink _\n";
    slide(&[], text).complains(2, "pink");
}

#[test]
fn all_that_it_writes_of_any_puzzle_is_read_back() {
    let wide = Vec::from_iter((1..24).chain([0]).map(|tile| tile.to_string())).join(" ");
    for (goal, board) in [
        ("snail", "2 8 3/1 6 4/7 0 5"),
        ("4 1 2/5 0 3", "1 2 3/4 5 0"),
        ("C A B/D E F/G H _", "C A B/D E F/G _ H"),
        ("1 2 3/? ? ?/? ? ?", "1 0 3/4 2 5/7 8 6"),
        ("1 2 3/4 5 6/0 0 0", "0 0 0/1 2 3/4 5 6"),
        ("red red green/blue blue _", "red red blue/blue _ green"),
        ("=A1 <b>/&猫 _", "=A1 <b>/_ &猫"),
        ("a #b/c _", "#b _/a c"),
        ("1 2 1 0/", "1 2 0 1/"),
        ("blank-last", "1 2 3 0 4 5 6 7 8/"),
        ("blank-last", "0 1/"),
        ("blank-last", "0/1"),
        ("blank-last", "1/2/0/3"),
        ("blank-first", "1/2/3/4/0/5/6/7/8"),
        ("blank-last", &wide.replace("12 ", "12/")),
    ] {
        let fields = |args: &[&str], input: &str| {
            let records = slide(&[&["-f", "json"], args].concat(), input).records(0);
            Vec::from_iter(
                records.iter().map(|it| ["board", "goal", "length"].map(|key| it[key].clone())),
            )
        };
        let expected = fields(&["-g", goal], board);
        assert_eq!(expected[0][0], board);
        for format in ["json", "csv", "text"] {
            let written = slide(&["solve", "-g", goal, "-f", format], board);
            for args in [&[][..], &["-g", goal]] {
                assert_eq!(
                    fields(args, written.exits(0)),
                    expected,
                    "{args:?}\n{}",
                    written.stdout
                );
            }
        }
    }
}

#[test]
fn letters_stay_letters_in_every_output() {
    let board = "A _ C/D B E/G H F";
    let run = |args: &[&str]| {
        slide(&[args, &["--notation", "numbers"]].concat(), board).exits(0).to_owned()
    };
    assert_eq!(run(&["-f", "moves"]), "B E F\n");
    assert!(run(&["solve", "--steps"]).contains("3. Tile F up\n"));
    assert!(run(&["trace", "-f", "csv"]).contains("\n2,A B C/D _ E/G H F,1,B,"));
    assert!(run(&["trace", "-f", "dot"]).contains("A B C\\nD _ E"));
    for moves in ["B E F", "2 5 6"] {
        assert!(run(&["check", "-m", moves]).starts_with("Yes"));
    }
    assert!(slide(&["heuristics", "-f", "csv"], board).exits(0).contains(",A B C/D E F/G H _,"));
}

#[test]
fn labels_and_errors_stay_text() {
    let sandbox = Sandbox::new();
    let label = "=1+1</script><img src=x>\u{1b}[2J\u{9b}\u{202e}";
    let input = serde_json::json!({"name": label, "board": "103425786"}).to_string();
    assert_eq!(sandbox.slide(&["-f", "json"], &input).records(0)[0]["label"], label);
    for command in ["solve", "compare"] {
        for format in ["text", "json", "csv"] {
            let run = sandbox.slide(&[command, "-f", format, "--html", "page.html"], &input);
            let page = fs::read_to_string(sandbox.path().join("page.html")).unwrap();
            assert!(page.contains("=1+1") && !page.contains("<img"));
            assert!(run.exits(0).contains(if format == "csv" { ",'=1+1" } else { "=1+1" }));
            assert!(!run.stdout.contains(['\u{1b}', '\u{9b}', '\u{202e}']));
        }
    }
    fs::write(sandbox.path().join("=sum"), "113425786").unwrap();
    assert!(sandbox.slide(&["-f", "csv", "=sum"], "").exits(2).contains(",\"'=sum, line 1"));
}
