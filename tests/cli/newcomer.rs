//! What people type before they have read the manual.

use crate::{COMMANDS, HARDEST_3X3, Sandbox, slide};

fn typed(line: &str) -> crate::Finished {
    slide(&Vec::from_iter(line.split(' ')), "")
}

#[test]
fn a_mistyped_command_is_named_and_nothing_is_solved() {
    for (word, meant) in [("slove", "solve"), ("Solve", "solve"), ("scrambel", "scramble")] {
        let run = typed(&format!("{word} 123456708"));
        assert_eq!(run.exits(2), "");
        run.complains(2, &format!("`slide {meant}`"));
    }
}

#[test]
fn options_may_come_before_the_command() {
    assert_eq!(typed("-f json solve 123456708").records(0)[0]["moves"], "R");
    assert_eq!(typed("-n 2 --seed 1 scramble").exits(0).lines().count(), 2);
}

#[test]
fn a_file_or_a_value_with_the_name_of_a_command_stays_one() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("slove"), "check,other\n123456708,103425786").unwrap();
    assert_eq!(sandbox.slide(&["--column", "check", "slove"], "").exits(0), "1\n");
    std::fs::write(sandbox.path().join("census"), HARDEST_3X3).unwrap();
    assert_eq!(sandbox.slide(&["-j1", "census"], "").exits(0), "31\n");
}

#[test]
fn a_batch_for_another_goal_gets_one_hint_and_a_single_board_none() {
    let board = "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15\n";
    let batch = slide(&[], &board.repeat(3));
    assert_eq!((batch.exits(0), batch.stderr.lines().count()), ("-1\n-1\n-1\n", 1));
    batch.complains(0, "--goal blank-first");
    for input in [board, &format!("{board}{HARDEST_3X3}")] {
        assert_eq!(slide(&[], input).stderr, "");
    }
}

#[test]
fn other_spellings_mean_the_same() {
    for (spelled, plain) in [
        ("-a a-star", "-a astar"),
        ("-a IDA_Star:linear_conflict", "-a idastar:linear-conflict"),
        ("-a ids", "-a iddfs"),
        ("-g spiral", "-g snail"),
        ("-g blank_first", "-g blank-first"),
        ("--time-limit 5m", "--time-limit 300"),
        ("--time-limit 20s", "--time-limit 20"),
    ] {
        let [spelled, plain] = [spelled, plain].map(|options| {
            let mut record = typed(&format!("-f json {options} 103425786")).records(0).remove(0);
            record["seconds"].take();
            record
        });
        assert_eq!(spelled, plain);
    }
    assert_eq!(typed("-f json --time-limit 1us -a bfs 867254301").records(3)[0]["reason"], "time");
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    for (option, meant) in [
        ("-a astra", "astar"),
        ("-g snial", "snail"),
        ("--heuristic manhatten", "manhattan"),
        ("--effort thorugh", "thorough"),
    ] {
        typed(&format!("{option} 103425786")).complains(2, &format!("did you mean {meant}?"));
    }
}

#[test]
fn the_short_help_is_one_screen() {
    for command in COMMANDS {
        let help = typed(format!("{command} -h").trim());
        let lines: usize =
            help.exits(0).lines().map(|line| line.chars().count().div_ceil(100).max(1)).sum();
        assert!(lines <= 24, "{}", help.stdout);
    }
    assert!(typed("solve --help").exits(0).contains("--move-order"));
}

#[test]
fn a_table_of_no_boards_has_its_header() {
    assert_eq!(typed("scramble -n 0 -f csv").exits(0), "board,length,goal\n");
}
