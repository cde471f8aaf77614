//! What happens when the world around the process goes wrong.

use std::io::{BufRead, BufReader, Write};

use crate::{HARDEST_4X4, Sandbox, finish};

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for producer in [
        "slide scramble -n 999999999999",
        "yes 103425786 | slide solve",
        "slide scramble -s 2x5 -n 999999999 | slide -j3 -f json",
    ] {
        let run =
            Sandbox::new().shell(&format!("{producer} | head -n 1; exit ${{PIPESTATUS[-2]}}"));
        assert_eq!((run.exits(0).lines().count(), run.stderr.as_str()), (1, ""), "{producer}");
    }
}

#[test]
fn a_full_disk_is_reported() {
    for command in [
        "103425786",
        "solve 103425786",
        "compare 103425786",
        "check 103425786",
        "scramble -n 99999",
        "census",
        "tables list",
        "man",
        "completions bash",
    ] {
        let run = Sandbox::new().shell(&format!("slide {command} > /dev/full"));
        run.complains(1, "cannot write the output");
        assert_eq!(run.stderr.lines().count(), 1, "{command}: {}", run.stderr);
    }
    assert_eq!(Sandbox::new().shell("slide 113425786 2> /dev/full").exits(2), "error\n");
}

#[test]
fn no_home_folder_is_needed() {
    let run = Sandbox::new().shell("env -u HOME -u XDG_CACHE_HOME -u SLIDE_CACHE_DIR slide '5 1 3 4/9 2 7 8/0 6 15 11/13 10 14 12'");
    assert_eq!((run.exits(0), run.stderr.as_str()), ("10\n", ""));
}

#[test]
fn hostile_input_is_refused_under_a_memory_cap() {
    for (producer, about) in [
        (r"yes '1 ' | tr -d '\n'", "MiB long"),
        ("cat /dev/zero", "binary"),
        ("yes some words", "no board"),
        ("echo 4000000000 4000000000; echo 1 2 3", "at most 1000 rows"),
        ("echo 999; echo 1 2 3", "999"),
        ("echo '['; yes 1,", "1000x1000"),
    ] {
        Sandbox::new()
            .shell(&format!("ulimit -v 400000; ({producer}) | slide"))
            .complains(2, about);
    }
}

#[test]
fn running_out_under_a_cap_is_a_record_and_not_an_abort() {
    let hard = format!("-a bfs '{HARDEST_4X4}'");
    for (kilobytes, args) in [
        (300_000, hard.as_str()),
        (300_000, &format!("--memory-limit 4G {hard}")),
        (40_000, "$(slide scramble -s 5 --seed 1 | tr ' ' ,)"),
        (60_000, "--effort thorough $(slide scramble -s 6 --seed 1 | tr ' ' ,)"),
    ] {
        let run = Sandbox::new()
            .shell(&format!("ulimit -v {kilobytes}; slide solve -f json 103425786 {args}; true"));
        let records = run.records(0);
        assert!(
            records[0]["length"] == 3 && records[1]["reason"] == "memory",
            "{args}: {}",
            run.stderr
        );
    }
}

#[test]
fn a_board_too_large_to_read_under_a_cap_is_a_record_too() {
    let sandbox = Sandbox::new();
    sandbox.shell("slide scramble -s 1000 --seed 1 > line; tr / '\n' < line > grid").exits(0);
    for (file, kilobytes) in
        [("line", 40_000), ("line", 60_000), ("grid", 60_000), ("grid", 120_000)]
    {
        let run =
            sandbox.shell(&format!("ulimit -v {kilobytes}; slide solve -f json 103425786 {file}"));
        let records = run.records(3);
        assert!(
            records[0]["length"] == 3 && records[1]["reason"] == "memory",
            "{file} in {kilobytes}"
        );
    }
}

/// The most memory, in bytes, that the process has had by the time it answers `boards`.
fn peak_bytes(sandbox: &Sandbox, args: &[&str], boards: &str) -> u64 {
    let mut child = sandbox.spawn(args);
    let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let answers = std::thread::scope(|scope| {
        scope.spawn(|| (&stdin).write_all(boards.as_bytes()).unwrap());
        BufReader::new(stdout).lines().take(boards.lines().count()).count()
    });
    assert_eq!(answers, boards.lines().count());
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdin);
    finish(child, "");
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    1024 * kilobytes.unwrap().parse::<u64>().unwrap()
}

#[test]
fn the_memory_limit_bounds_the_process_for_every_algorithm() {
    for size in ["4", "5", "60"] {
        let boards =
            Sandbox::new().slide(&["scramble", "-s", size, "-n", "3", "--seed", "1"], "").stdout;
        let plain =
            ["auto", "bfs", "bidirectional", "dfs", "iddfs", "ucs", "astar", "idastar", "greedy"];
        let watched = ["bfs --goal-test=late --stats", "dfs --stats", "astar --stats"];
        for algorithm in plain.into_iter().chain(watched) {
            let nodes = if size == "60" { "3000" } else { "600000" };
            let args = format!("-a {algorithm} -j3 --memory-limit 40M --node-limit {nodes}");
            let peak = peak_bytes(&Sandbox::new(), &Vec::from_iter(args.split(' ')), &boards);
            assert!(peak <= 40_000_000, "{algorithm} on {size}x{size} took {peak} bytes");
        }
    }
}

#[test]
fn the_memory_limit_holds_through_every_stage_of_a_large_board() {
    for size in ["12", "2x50", "2x500", "130"] {
        let board = Sandbox::new().slide(&["scramble", "-s", size, "--seed", "1"], "").stdout;
        let peak = peak_bytes(&Sandbox::new(), &["-f", "moves", "--memory-limit", "20M"], &board);
        assert!(peak <= 20_000_000, "{size} took {peak} bytes");
    }
}

#[test]
fn cached_tables_count_against_the_memory_limit() {
    let sandbox = Sandbox::new();
    sandbox.slide(&["tables", "build", "-s", "5"], "").exits(0);
    let boards = sandbox.slide(&["scramble", "-s", "5", "-n", "2", "--seed", "1"], "").stdout;
    for limit in [40, 60, 70] {
        let peak =
            peak_bytes(&sandbox, &["-f", "moves", &format!("--memory-limit={limit}M")], &boards);
        assert!(peak <= limit * 1_000_000, "{peak} bytes under a limit of {limit} MB");
    }
}

#[test]
fn many_more_threads_than_cores_still_answer() {
    let run = Sandbox::new()
        .shell("timeout -s KILL 300 slide -j 256 '14 3 7 5/8 10 9 4/13 12 11 0/1 15 6 2'");
    assert_eq!(run.exits(0), "55\n");
}
