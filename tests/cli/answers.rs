//! Solving: inputs, formats and exit statuses.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use slide_tests::{distances, joined, shuffled};

use crate::{HARDEST_3X3, HARDEST_4X4, Sandbox, finish, slide};

#[test]
fn it_answers_the_judge() {
    for algorithm in ["auto", "bfs", "Bidirectional", "iddfs", "ucs", "A*", "ida*:Gaschnig"] {
        assert_eq!(slide(&["-a", algorithm], "1 0 3\n4 2 5\n7 8 6\n").exits(0), "3\n");
        assert_eq!(slide(&["-a", algorithm], "3 6 0\n8 1 2\n7 4 5\n").exits(0), "-1\n");
    }
}

#[test]
fn boards_come_from_arguments_files_and_stdin() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("123456780"), "123456708").unwrap();
    for (args, expected) in [
        (&["1", "-", "3", "4", "2", "5", "7", "8", "6"][..], "3\n"),
        (&["1", "-1", "3", "4", "2", "5", "7", "8", "6"], "3\n"),
        (&["1 0 3", "4 2 5", "7 8 6"], "3\n"),
        (&["103", "425", "786"], "3\n"),
        (&["103425786", "123456780", "-", "1 2/0 3"], "3\n1\n31\n1\n"),
        (&["--goal", "123456780", "103425786"], "4\n"),
    ] {
        assert_eq!(sandbox.slide(args, HARDEST_3X3).exits(0), expected, "{args:?}");
    }
    sandbox.slide(&["boards.txt"], "").complains(2, "boards.txt: no such file");
}

#[test]
fn a_batch_keeps_its_order_on_any_threads() {
    let known = distances(&Vec::from_iter(0..8), 4);
    // Boards of up to nine cells alone would never reach the threads. A slow one among them lets
    // those after it finish first.
    let case = |seed| match (seed % 500, shuffled(8, seed)) {
        (1, _) => ("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15".to_owned(), "45".to_owned()),
        (2, _) => ("1 1/2 0".to_owned(), "error".to_owned()),
        (_, tiles) => {
            (joined(&tiles, 4, " ", "\n"), known.get(&tiles).map_or("-1".into(), u64::to_string))
        }
    };
    let (input, expected): (String, String) =
        (0..3000).map(case).map(|(board, count)| (board + "\n\n", count + "\n")).unzip();
    for args in [&["-j1"][..], &["-j5"], &["-j5", "-a", "astar", "--heuristic", "patterns"]] {
        assert!(
            slide(&[args, &["-g", "blank-first"]].concat(), &input).exits(2) == expected,
            "{args:?}"
        );
    }
}

#[test]
fn each_format_has_a_line_for_each_kind_of_answer() {
    let input = format!("103425786\n123456870\n{HARDEST_3X3}\n113425786\n");
    let run = |format| slide(&["-a", "astar", "--node-limit", "50", "-f", format], &input);
    assert_eq!(run("count").exits(2), "3\n-1\n?\nerror\n");
    assert_eq!(run("moves").exits(2), "DRD\nunsolvable\n?\nerror\n");
    run("text")
        .complains(2, "stdin, line 4, column 2: tile 1 is repeated, and the blank is missing");

    let mut records = run("json").records(2);
    assert!(records[0]["seconds"].take().is_f64());
    let expected = json!({
        "board": "1 0 3/4 2 5/7 8 6", "goal": "1 2 3/4 5 6/7 8 0", "status": "solved", "length": 3, "optimal": true,
        "lower_bound": 3, "moves": "DRD", "notation": "blank", "algorithm": "astar", "heuristic": "manhattan", "weight": null,
        "expanded": 3, "generated": 10, "stored": 9, "seconds": null, "reason": null, "error": null, "label": null,
        "max_depth": null, "max_frontier": null, "metric": "single", "puzzle": "tiles",
    });
    assert_eq!(records[0], expected);
    assert_eq!(
        [
            &records[1]["status"],
            &records[2]["status"],
            &records[2]["reason"],
            &records[3]["status"]
        ],
        ["unsolvable", "stopped", "nodes", "invalid"]
    );

    let csv = run("csv");
    let lines: Vec<_> = csv.exits(2).lines().collect();
    assert_eq!(
        lines[0],
        "board,goal,status,length,optimal,lower_bound,moves,notation,algorithm,heuristic,weight,expanded,generated,stored,seconds,reason,error,label,max_depth,max_frontier,metric,puzzle"
    );
    assert!(lines[4].ends_with(
        ",\"stdin, line 4, column 2: tile 1 is repeated, and the blank is missing\",,,,,"
    ));
}

#[test]
fn an_unproven_solution_fails_only_where_proof_was_asked_for() {
    let board = slide(&["scramble", "-s", "7", "--seed", "1"], "").stdout;
    let count = slide(&["--effort", "quick"], &board);
    assert_eq!(count.exits(3), "?\n");
    count.complains(3, "more than the shortest");
    slide(&["solve", "--effort", "quick"], &board).exits(0);
    for (flags, code) in [(&[][..], 0), (&["--optimal"], 3)] {
        let record =
            &slide(&[&["solve", "-f", "json", "--node-limit", "999"], flags].concat(), &board)
                .records(code)[0];
        assert_eq!(
            [&record["status"], &record["optimal"], &record["reason"]],
            [&json!("solved"), &json!(false), &json!("nodes")]
        );
    }
    assert_eq!(
        slide(&["solve", "-f", "json", "--time-limit", "0.05", HARDEST_4X4], "").records(3)[0]["reason"],
        "time"
    );
}

#[test]
fn no_solution_is_built_only_to_print_that_it_is_unproven() {
    let board = slide(&["scramble", "-s", "200", "--seed", "1"], "").stdout;
    let count = slide(&["--stats"], &board);
    assert_eq!(count.exits(3), "?\n");
    count.complains(3, "`slide solve`");
    count.complains(3, " 0 expanded");
}

#[test]
fn a_goal_that_is_asked_for_wins_over_one_in_the_input() {
    let input = "2 2\nstarting positions for each tile:\n1 0 2 3\ngoal positions:\n0 1 2 3\n";
    assert_eq!(slide(&[], input).exits(0), "1\n");
    assert_eq!(slide(&["-g", "1 0/2 3"], input).exits(0), "0\n");
    slide(&["-g", "123456780"], input).complains(2, "the board is 2x2 but the goal is 3x3");
}

#[test]
fn each_step_is_drawn_in_a_form_that_reads_back() {
    let steps = slide(&["solve", "--steps", "103425786"], "");
    let drawings: Vec<_> =
        steps.exits(0).split("\n\n").skip(1).map(|step| step.split_once('\n').unwrap().1).collect();
    assert!(drawings[0].contains("[2]") && !steps.stdout.contains('\x1b'));
    assert_eq!(slide(&[], &drawings.join("\n")).exits(0), "2\n1\n0\n");
}

#[test]
fn a_program_can_talk_to_it_over_a_pipe() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn(&["--size", "2x5"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, expected) in [("1 2 3 4 5\n6 7 8 0 9\n", "1"), ("1 2 3 4 5 6 7 0 8 9\n", "2")] {
        child.stdin.as_ref().unwrap().write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    finish(child, "").exits(0);
}

#[test]
fn absurd_options_get_a_clear_error() {
    for (args, about) in [
        ("--threads=0", "1 to 1024"),
        ("--threads=99999999", "1 to 1024"),
        ("--weight=0.5", "from 1"),
        ("--weight=NaN", "from 1"),
        ("--time-limit=-1", "seconds"),
        ("--time-limit=inf", "seconds"),
        ("--node-limit=-5", "node-limit"),
        ("--memory-limit=lots", "500M"),
        ("--size=0", "two cells"),
        ("--size=99999999999999999999x2", "1000 rows"),
        ("--size=3x", "rows by columns"),
        ("--goal=coil", "snail"),
        ("--algorithm=best", "bfs"),
        ("--algorithm=bfs --weight=2", "astar"),
        ("--algorithm=greedy --optimal", "prove"),
        ("--steps --format=json", "text"),
    ] {
        slide(&args.split(' ').collect::<Vec<_>>(), HARDEST_3X3).complains(2, about);
    }
    let vast = [
        "--time-limit=1e300",
        "--memory-limit=999999PB",
        "--node-limit=18446744073709551615",
        "-j1024",
        "1 2 3 4 5/6 7 8 0 9",
    ];
    assert_eq!(slide(&vast, "").exits(0), "1\n");
}
