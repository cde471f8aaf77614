//! `check` on tables of answers.

use serde_json::{Value, json};

use crate::slide;

fn marks(args: &[&str], table: &str, code: i32) -> Value {
    let run = slide(&[&["check", "-f", "json"], args].concat(), table);
    run.records(code).iter().map(|it| it["correct"].clone()).collect()
}

#[test]
fn each_kind_of_answer_is_marked() {
    let rows = [
        ("103425786", "DRD", true, true),
        ("103425786", "LRDRD", true, false),
        ("103425786", "DR", false, false),
        ("103425786", "UU", false, false),
        ("103425786", "2 5 6", true, true),
        ("103425786", "no idea", false, false),
        ("103425786", "", false, false),
        ("123456780", "", true, true),
        ("103425786", "3", true, true),
        ("103425786", "3.0", true, true),
        ("103425786", "5", false, false),
        ("103425786", "Unsolvable", false, false),
        ("123456870", "unsolvable", true, true),
        ("123456870", "-1", true, true),
        ("123456870", "'-1", true, true),
        ("123456870", "−1.0", true, true),
        ("103425786", "3.00E+00", true, true),
        ("123456870", "22", false, false),
        ("123456870", "LL", false, false),
    ];
    for header in ["board,moves", "Puzzle,Solution", "state,student_answer", "start,Path"] {
        let table =
            String::from_iter(rows.iter().map(|(board, answer, ..)| format!("{board},{answer}\n")));
        let table = format!("{header}\n{table}");
        assert_eq!(marks(&[], &table, 1), json!(rows.map(|it| it.2)), "{header}");
        assert_eq!(marks(&["--shortest"], &table, 1), json!(rows.map(|it| it.3)), "{header}");
    }
}

#[test]
fn a_table_is_marked_as_people_save_it() {
    for table in [
        "board,length\n103425786,3\n867254301,30\n",
        "Homework 3\r\n\r\nBOARD;Optimal Length\r\n103425786;3\r\n;\r\n867254301;30\r\n",
        "numMoves\tnodes\tboard\n3\t7\t1 0 3 4 2 5 7 8 6\n30\t9\t8 6 7 2 5 4 3 0 1\n",
        "| board | cost |\n|---|---|\n| 103425786 | 3 |\n| 867254301 | 30 |\n",
        "board,moves,length\n103425786,DRD,3\n103425786,DRD,4\n",
        "board,solvable\n123456870,FALSE\n103425786,no\n",
        "board,solution,steps\n103425786,123456780,3\n867254301,123456780,30\n",
        r#"[{"board":"103425786","moves":["down","right","down"]},{"board":"103425786","moves":[]}]"#,
    ] {
        assert_eq!(marks(&[], table, 1), json!([true, false]), "{table}");
    }
}

#[test]
fn text_names_each_row_and_keeps_those_beside_a_bad_one() {
    let table =
        "name,board,length\nfirst\u{1b},103425786,4\n,113425786,3\n,123456870,-1\n,123456708,\n";
    let run = slide(&["check"], table);
    assert_eq!(
        run.exits(2),
        "first\u{fffd}: No: the fewest is 3 moves, not 4.\n1 2 3/4 5 6/8 7 0: Yes: it is unsolvable.\n\
         1 2 3/4 5 6/7 0 8: Solvable: this 3x3 board reaches the blank-last goal.\n1 right, 1 wrong, 1 not marked.\n"
    );
}

#[test]
fn what_slide_writes_is_right() {
    let boards = "867254301\n123456780\n123456708\n123456870\n";
    let solved = [
        "--notation numbers",
        "--notation tile --metric multi",
        "-a greedy",
        "-g snail",
        "--node-limit 1 -a bfs",
    ];
    for (options, format) in solved.iter().flat_map(|it| [(it, "csv"), (it, "json")]) {
        let args = [&["solve", "-f", format][..], &Vec::from_iter(options.split(' '))].concat();
        slide(&["check"], &slide(&args, boards).stdout).exits(0);
    }
    for args in [
        "scramble -n 3 -f csv",
        "scramble -s 6 -f csv",
        "check -m LR -f csv 103425786",
        "review -m LRDRD -f csv 103425786",
    ] {
        slide(&["check"], &slide(&Vec::from_iter(args.split(' ')), "").stdout).exits(0);
    }
    let cars = slide(&["--puzzle", "cars", "-f", "csv", "..B./XXB./..../...."], "").stdout;
    assert_eq!(marks(&["--puzzle", "cars", "--shortest"], &cars, 0), json!([true]));
}

#[test]
fn doubts_about_the_answer_are_named() {
    let table = "board,expected_length,answer,second try\n103425786,3,5,DRD\n";
    slide(&["check"], table)
        .complains(2, "\"expected_length\" and \"answer\" hold different answers; --answer");
    assert_eq!(marks(&["--answer", "ANSWER"], table, 1), json!([false]));
    assert_eq!(marks(&["--answer", "second try"], table, 0), json!([true]));
    slide(&["check", "--answer", "third"], table).complains(2, "no field with the name");
    slide(&["check", "--shortest", "103425786"], "").complains(2, "--shortest needs");
    for length in ["(1)", "2.5", "DRD"] {
        slide(&["check"], &format!("board,length\n103425786,{length}\n"))
            .complains(2, "holds neither a number");
    }
    assert_eq!(marks(&[], "board,length\n103425786,NaN\n103425786,#N/A\n", 0), json!([null, null]));
    slide(&["check"], "board,metric,length\n103425786,manhattan,3\n")
        .complains(2, "the metric \"manhattan\"");
    slide(&["check"], "board,metric\n103425786,manhattan\n").exits(0);
    slide(&["check"], "103425786 DRD\n").complains(0, "were not marked");
}

#[test]
fn a_length_is_never_marked_without_proof() {
    let board = slide(&["scramble", "-s", "7", "--seed", "1"], "").stdout;
    let [answer] = &slide(&["-f", "json", "--effort", "quick"], &board).records(0)[..] else {
        panic!()
    };
    let [lower, upper] = ["lower_bound", "length"].map(|it| answer[it].as_u64().unwrap());
    let table = |length: u64| format!("board,length\n{},{length}\n", board.trim());
    for (length, mark, code) in [
        (lower - 2, json!(false), 1),
        (lower, json!(null), 3),
        (upper, json!(null), 3),
        (upper + 2, json!(false), 1),
    ] {
        assert_eq!(marks(&["--effort", "quick"], &table(length), code), json!([mark]));
    }
}
