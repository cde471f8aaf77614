//! Other metrics, goals and questions.

use serde_json::json;

use super::{HARDEST_3X3, Sandbox, slide};

const ROW: &str = "1 2 3/? ? ?/? ? ?";
const TWO_BLANKS: &str = "1 2 3/4 5 6/7 0 0";

#[test]
fn the_metric_is_named_wherever_it_counts() {
    let record = |args: &[&str]| {
        slide(&[args, &["--metric", "multi", "-f", "json"]].concat(), "123456078")
            .records(0)
            .remove(0)
    };
    for args in [&["solve"][..], &["compare"], &["check", "-m", "7 8"], &["review", "-m", "RR"]] {
        let record = record(args);
        assert_eq!(
            (&record["length"], &record["metric"]),
            (&json!(1), &json!("multi")),
            "{args:?}"
        );
    }
    assert_eq!(record(&["solve"])["moves"], "RR");
    assert_eq!(record(&["census"])["metric"], "multi");
    let steps = slide(&["solve", "--metric", "multi", "--steps", "123456078"], "");
    assert!(
        steps.exits(0).contains("1. Tiles 7 8 left\n") && steps.stdout.contains("|[7]|[8]|   |")
    );
}

#[test]
fn all_lists_each_solution_in_each_format() {
    assert_eq!(slide(&["--all"], "0 3/2 1\n2 1/3 0\n").exits(0), "DRULDR\nRDLURD\nunsolvable\n");
    assert_eq!(slide(&["--all", "-f", "json", HARDEST_3X3], "").records(0).len(), 40);
    assert!(
        slide(&["solve", "--all", "0 3/2 1"], "").exits(0).ends_with("short:\nDRULDR\nRDLURD\n")
    );
    assert_eq!(slide(&["--all", "--node-limit", "5", HARDEST_3X3], "").exits(3), "?\n");
    slide(&["--all", "-f", "count", HARDEST_3X3], "").complains(2, "count the lines");
    slide(&["--all", "-a", "bfs", HARDEST_3X3], "").complains(2, "--algorithm auto");
}

#[cfg(unix)]
#[test]
fn all_streams_a_list_that_has_no_end_in_sight() {
    let goal = format!("1 ? ? ? ? ? ? ?{}", "/? ? ? ? ? ? ? ?".repeat(7));
    let script = format!(
        "slide scramble -s 8 --seed 4 | slide --all -g '{goal}' | head -n 3 | sort -u | wc -l"
    );
    assert_eq!(Sandbox::new().shell(&script).exits(0).trim(), "3");
}

#[test]
fn a_move_names_its_cell_among_several_blanks() {
    let moves = |notation| {
        slide(&["-g", TWO_BLANKS, "-f", "moves", "--notation", notation, "1 2 0/4 5 3/0 7 6"], "")
    };
    assert_eq!(moves("blank").exits(0), "1:3D 2:3D 3:1R\n");
    assert_eq!(moves("tile").exits(0), "2:3U 3:3U 3:2L\n");
    let check = |moves| slide(&["check", "-g", TWO_BLANKS, "-m", moves, "1 2 0/4 5 3/0 7 6"], "");
    check("3:1r, 1:3D2").exits(0);
    assert_eq!(check("1:3D 9:9U").exits(1), "No: move 2 (9:9U) is illegal on 1 2 3/4 5 0/0 7 6.\n");
    check("DDR").complains(2, "such as 3:2U");
}

#[test]
fn a_goal_decides_how_boards_are_read() {
    assert_eq!(slide(&["-g", ROW], "{\"board\": \"1 0 3/4 2 5/7 8 6\"}").exits(0), "1\n");
    slide(&["-g", ROW, "1 1 3/4 2 5/7 8 0"], "").complains(2, "tile 1 is repeated");
    let several = slide(&["-g", "CAT/DOG/HI_"], "C_T/DAO/HIG\nC A T/D O G/H X _\nCAT\nDOG\nH_I\n");
    assert_eq!(several.exits(2), "3\nerror\n1\n");
    several.complains(2, "line 2: the goal has 1 of tile I, but the board has 0");
    slide(&["-g", "1 2 3/? ?/? ? ?", HARDEST_3X3], "")
        .complains(2, "row 2 is too short: it has 2 values");
    slide(&["-g", "C A T/D O G/H I J", HARDEST_3X3], "").complains(2, "it needs a blank");
    assert_eq!(slide(&[], "goal: 1 2 3/? ? ?/? ? ?\n103425786").exits(0), "1\n");
    assert_eq!(slide(&[], "goal\n1 0 3\n? ? ?\n? ? ?\nstart\n123405786").exits(0), "1\n");
}

#[test]
fn names_stay_text() {
    let (sandbox, goal, board) = (Sandbox::new(), "=A1 <b>/&猫 _", "=A1 <b>/_ &猫");
    let csv = sandbox.slide(&["-g", goal, "-f", "csv", "--notation", "numbers", board], "");
    assert!(csv.exits(0).contains("\n'=A1 <b>/_ &猫,'=A1 <b>/&猫 _,solved,1,true,1,&猫,"));
    assert!(
        sandbox
            .slide(&["solve", "-g", goal, board], "")
            .exits(0)
            .contains("|     | &猫 |    | &猫 |     |")
    );
    for command in ["solve", "compare"] {
        sandbox.slide(&[command, "-g", goal, "--html", "page.html", board], "").exits(0);
        assert!(
            !std::fs::read_to_string(sandbox.path().join("page.html")).unwrap().contains("<b>")
        );
    }
}

#[test]
fn every_command_takes_every_goal_and_metric() {
    for goal in
        [ROW, TWO_BLANKS, "1 1 2/2 3 3/4 4 0", "C A T/D O G/? ? ?", "a b c/d e f/g h _", "snail"]
    {
        for metric in ["single", "multi"] {
            let run = |args: &[&str], stdin: &str| {
                slide(&[args, &["-g", goal, "--metric", metric]].concat(), stdin)
            };
            let boards = run(&["scramble", "--distance", "6", "-n", "3", "--seed", "1"], "")
                .exits(0)
                .to_owned();
            assert_eq!(run(&[], &boards).exits(0), "6\n6\n6\n", "{goal} {metric}");
            let grids =
                run(&["scramble", "-n", "3", "--seed", "1", "-f", "grid"], "").exits(0).to_owned();
            assert_eq!(run(&["check"], &grids).exits(0).lines().count(), 3, "{goal} {metric}");

            let board = boards.lines().next().unwrap();
            let expanded = &run(&["-a", "astar", "-f", "json"], board).records(0)[0]["expanded"];
            assert_eq!(
                run(&["trace", "-f", "json"], board).records(0).len(),
                expanded.as_u64().unwrap() as usize
            );
            let estimates = &run(&["heuristics", "-f", "json"], board).records(0)[0];
            assert!(
                ["misplaced", "manhattan", "patterns"]
                    .iter()
                    .all(|it| (1..=6).contains(&estimates[it].as_u64().unwrap()))
            );
            let swept = run(
                &[
                    "compare",
                    "--sweep",
                    "--max-distance",
                    "4",
                    "--count",
                    "2",
                    "-a",
                    "bfs",
                    "-f",
                    "json",
                ],
                "",
            );
            assert_eq!(
                Vec::from_iter(swept.records(0).iter().map(|it| it["length"].clone())),
                [2, 4]
            );
            let census = run(&["census"], "").exits(0).to_owned();
            let (levels, hardest) = (
                run(&["census", "-f", "json"], "").records(0).len(),
                census.lines().last().unwrap(),
            );
            assert_eq!(run(&[], hardest).exits(0), format!("{}\n", levels - 1), "{goal} {metric}");
        }
    }
}

#[test]
fn what_cannot_take_such_a_goal_says_why() {
    slide(&["tables", "build", "-g", TWO_BLANKS], "")
        .complains(2, "each numbered tile once and one blank");
    slide(&["census", "-g", "1 2 3 4/5 6 7 8/9 10 0 0"], "")
        .complains(2, "up to 25 million boards");
    slide(&["scramble", "--unsolvable", "-g", TWO_BLANKS], "").complains(2, "no such 3x3 board");
    slide(&["-g", ROW, "-a", "astar:linear-conflict", HARDEST_3X3], "")
        .complains(2, "only for the ordinary puzzle");
    slide(&["-g", ROW, "-a", "bidirectional", HARDEST_3X3], "")
        .complains(2, "starts from the goal");
}

#[test]
fn review_judges_a_solve_and_finds_its_board() {
    let csv = slide(&["review", "-m", "LRDLRRD", "-f", "csv", "103425786"], "");
    assert!(csv.exits(0).starts_with("board,length,best,optimal,moves,wasted,"));
    assert!(csv.stdout.contains("\n1 0 3/4 2 5/7 8 6,7,3,true,DRD,1 4,"));
    for (moves, notation) in [("DRD", "blank"), ("ULU", "tile"), ("2 5 6", "numbers")] {
        let records =
            slide(&["review", "-s", "3", "-m", moves, "--notation", notation, "-f", "json"], "")
                .records(0);
        assert_eq!(
            (&records[0]["board"], &records[0]["wasted"]),
            (&json!("1 0 3/4 2 5/7 8 6"), &json!([]))
        );
    }
    slide(&["review", "-m", "ULU", "103425786"], "").complains(1, "do work with --notation tile");
    slide(&["review", "-s", "3", "-m", "RRR"], "").complains(1, "no 3x3 board");
    slide(&["review", "-s", "3", "-g", ROW, "-m", "D"], "").complains(2, "give the board too");
}

#[test]
fn a_review_page_does_not_replace_the_moves() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("solve.txt"), "DRD").unwrap();
    sandbox
        .slide(&["review", "-s", "3", "-m", "@solve.txt", "--html", "solve.txt"], "")
        .complains(2, "also an input");
}
