//! What a course needs: the textbook's searches, `trace`, `heuristics`, and test sets.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{HARDEST_3X3, Sandbox, slide};

fn run(command: &str) -> crate::Finished {
    slide(&Vec::from_iter(command.split(' ')), "")
}

fn column(records: &[Value], name: &str) -> Value {
    records.iter().map(|record| record[name].clone()).collect()
}

/// A board that many courses set, with the figures that they expect.
#[test]
fn searches_give_the_textbooks_counts() {
    for (options, moves, figures) in [
        ("-a bfs --goal-test late", "ULL", [10, 4]),
        ("-a dfs", "ULL", [181_437, 66_125]),
        ("-a astar", "ULL", [3, 3]),
    ] {
        let command = format!("-f json --stats -g blank-first {options} 125340678");
        let record = &run(&command).records(0)[0];
        assert_eq!(record["moves"], moves);
        assert_eq!([&record["expanded"], &record["max_depth"]], figures, "{options}");
    }
    let unasked = &run("-f json -a bfs 125340678").records(0)[0];
    assert!(unasked["max_depth"].is_null() && unasked["max_frontier"].is_null());
}

#[test]
fn compare_takes_two_weights_and_shows_stats() {
    let command = format!("compare --stats -a astar:manhattan,astar:manhattan:2,ucs {HARDEST_3X3}");
    let records = run(&format!("{command} -f json")).records(0);
    assert_eq!(column(&records, "weight"), json!([null, 2, null]));
    assert_eq!(column(&records, "optimal"), json!([true, false, true]));
    assert_eq!(records[2]["max_depth"], 31);
    assert!(run(&command).exits(0).contains("depth  frontier"));
    let sweep = run("compare --sweep --stats -a bfs --max-distance 2 --count 3 -f json").records(0);
    assert_eq!(sweep[0]["max_depth"], 2);
}

#[test]
fn senseless_options_are_refused_with_the_reason() {
    for (command, reason) in [
        ("-a astar --goal-test late 103425786", "is for --algorithm bfs"),
        ("--goal-test late 103425786", "is for --algorithm bfs"),
        ("--move-order LRUD 103425786", "needs a named --algorithm"),
        ("-a bfs --move-order UDLL 103425786", "once"),
        ("-a bfs:manhattan 103425786", "heuristic"),
        ("-a idastar:manhattan:2 103425786", "weight"),
        ("-a bfs --heuristic manhattan 103425786", "the others use none"),
        ("-a auto --heuristic manhattan 103425786", "auto chooses its own"),
        ("compare -a bfs,idastar --weight 2 103425786", "--weight is for"),
        ("-a dfs --heuristic manhattan 103425786", "the others use none"),
        ("-a astar:misplaced --heuristic manhattan 103425786", "names another heuristic"),
        ("-a astar:manhattan:2 --weight 3 103425786", "names another weight"),
        ("compare -a astar,ucs --goal-test late 103425786", "is for --algorithm bfs"),
        ("trace -a auto 103425786", "cannot be traced"),
        ("trace -a bfs --weight 2 103425786", "--weight is for"),
        ("trace 103425786 413726580", "of one board"),
        ("scramble --unsolvable --distance 3", "never reaches"),
        ("scramble --distance 5..3", "smaller end first"),
        ("scramble --distance 31 --count 3 --distinct", "only 2 such 3x3 boards, not 3"),
        ("scramble --size 1x2 --unsolvable", "no such 1x2 board"),
    ] {
        let run = run(command);
        run.complains(2, reason);
        assert_eq!(run.stdout, "", "{command}");
    }
}

#[test]
fn a_heuristic_alone_asks_for_astar() {
    let record = &run("-f json --heuristic Hamming 103425786").records(0)[0];
    assert_eq!([&record["algorithm"], &record["heuristic"]], ["astar", "misplaced"]);
    assert_eq!(run("-a astar:hamming 103425786").exits(0), "3\n");
}

#[test]
fn a_trace_has_a_record_for_each_expansion() {
    for algorithm in ["bfs", "dfs", "ucs", "bidirectional", "iddfs", "astar", "idastar", "greedy"] {
        let options =
            format!("-f json -a {algorithm} --move-order RDLU --node-limit 300 413726580");
        let steps = run(&format!("trace {options}")).records(0);
        let answer: Value = serde_json::from_str(&run(&options).stdout).unwrap();
        assert_eq!(answer["expanded"], steps.len(), "{algorithm}");
        assert_eq!(column(&steps, "step"), Value::from_iter(1..=steps.len()));
        for step in steps.iter().filter(|step| !step["parent"].is_null()) {
            let parent = &steps[step["parent"].as_u64().unwrap() as usize - 1];
            assert_eq!(step["g"].as_u64(), parent["g"].as_u64().map(|g| g + 1));
        }
    }
}

#[test]
fn a_trace_names_moves_in_the_notation_asked_for() {
    for (notation, name) in [("blank", "D"), ("tile", "U"), ("numbers", "2")] {
        let steps = run(&format!("trace -f json --notation {notation} 103425786")).records(0);
        let expected = json!({
            "step": 2, "board": "1 2 3/4 0 5/7 8 6", "parent": 1, "move": name,
            "g": 1, "h": 2, "f": 3, "frontier": 5,
        });
        assert_eq!(steps[1], expected);
    }
}

#[test]
fn a_trace_says_why_it_is_short() {
    let cut = run(&format!("trace -a bfs -f csv {HARDEST_3X3}"));
    cut.complains(0, "stops after 10,000 steps");
    assert_eq!(cut.stdout.lines().count(), 10_001);
    for (board, reason) in [("123456870", "Unsolvable"), ("123456780", "Solved already")] {
        let empty = run(&format!("trace -f csv {board}"));
        empty.complains(0, reason);
        assert_eq!(empty.stdout, "step,board,parent,move,g,h,f,frontier\n");
    }
}

#[cfg(unix)]
#[test]
fn a_trace_streams_and_its_page_outlasts_a_closed_pipe() {
    let sandbox = Sandbox::new();
    let endless = format!("slide trace -a iddfs -f csv --node-limit {} {HARDEST_3X3}", u64::MAX);
    let first = sandbox.shell(&format!("set -o pipefail; {endless} | head -n 2"));
    assert!(first.exits(0).contains("\n1,8 6 7/2 5 4/3 0 1,"));

    for _ in 0..2 {
        let page = format!("set -o pipefail; slide trace --html tree.html {HARDEST_3X3} | true");
        sandbox.shell(&page).exits(0);
        let page = std::fs::read_to_string(sandbox.path().join("tree.html")).unwrap();
        assert!(page.contains("Solved in 31 moves"));
    }
}

#[test]
fn a_graph_has_each_step_and_marks_the_solution() {
    let graph = run("trace -f dot 413726580");
    let count = |part| graph.exits(0).matches(part).count();
    assert_eq!([count("label=\"step "), count(" -> "), count("filled")], [9, 9, 9]);
    assert!(graph.stdout.contains("9 -> goal") && !graph.stdout.contains("  2 [style"));
    assert!(run("trace -f dot --node-limit 2 413726580").exits(0).ends_with("}\n"));
}

#[test]
fn heuristics_gives_each_value_and_goes_on_past_a_bad_board() {
    let input = "hardest: 867254301\n113425786\n213456780\n";
    let records = slide(&["heuristics", "-f", "json"], input).records(2);
    let expected = json!({
        "board": "8 6 7/2 5 4/3 0 1", "goal": "1 2 3/4 5 6/7 8 0",
        "misplaced": 7, "gaschnig": 9, "euclidean": 16, "manhattan": 21, "linear-conflict": 23,
        "patterns": 31, "error": null, "label": "hardest",
    });
    assert_eq!(records[0], expected);
    assert!(records[1]["error"].as_str().unwrap().contains("repeated"));
    assert_eq!([&records[2]["manhattan"], &records[2]["patterns"]], [&json!(2), &Value::Null]);
    assert_eq!(slide(&["heuristics"], input).exits(2).lines().count(), 3);
}

#[test]
fn a_test_set_has_the_lengths_that_bfs_finds() {
    let made = run("scramble --distance 4..6 --count 40 --distinct --seed 1 -f json");
    let (records, solved) = (made.records(0), slide(&["-a", "bfs", "-f", "json"], &made.stdout));
    assert_eq!(column(&records, "length"), column(&solved.records(0), "length"));
    let values = |name: &str| HashSet::<_>::from_iter(records.iter().map(|it| it[name].clone()));
    assert_eq!((values("board").len(), values("length")), (40, [4, 5, 6].map(Value::from).into()));

    let lengths = |options: &str| {
        column(&run(&format!("scramble --seed 1 -f json {options}")).records(0), "length")
    };
    assert_eq!(lengths("--size 3"), json!([20]));
    assert_eq!([lengths("--size 6"), lengths("--unsolvable")], [json!([null]), json!([null])]);
}

#[test]
fn every_form_of_scramble_reads_back() {
    for size in ["3x3", "2x5", "1x4", "4x1"] {
        let made = |format| {
            run(&format!("scramble --unsolvable -n 3 --seed 2 -s {size} -f {format}")).stdout
        };
        for format in ["grid", "json", "csv"] {
            let read = slide(&["check", "-f", "json"], &made(format)).records(1);
            assert_eq!(column(&read, "board"), Value::from_iter(made("text").lines()), "{size}");
            assert_eq!(column(&read, "solvable"), json!([false, false, false]));
        }
    }
}

#[test]
fn check_writes_records() {
    for (moves, code, expected) in [
        ("DRD", 0, json!([true, true, 3, null])),
        ("DR", 1, json!([true, false, 2, null])),
        ("DRR", 1, json!([true, false, null, 3])),
    ] {
        let record = &run(&format!("check -f json --moves {moves} 103425786")).records(code)[0];
        let fields = ["solvable", "solves", "length", "illegal_move"];
        assert_eq!(Value::from_iter(fields.map(|name| record[name].clone())), expected);
    }
    let mixed = slide(&["check", "-f", "json"], "103425786\n113425786\n123456870\n").records(2);
    assert_eq!(column(&mixed, "solvable"), json!([true, null, false]));
}
