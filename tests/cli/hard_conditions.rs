//! What happens when the world around the process goes wrong.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::{HARDEST_4X4, Sandbox, finish};

/// Its proof would take hours.
const HARD_5X5: &str = "24 18 16 20 7/11 22 13 19 8/6 23 4 15 0/21 9 2 14 5/17 3 10 12 1";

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

/// Out of reach of the terminal that the tests may be run from.
fn without_terminal(sandbox: &Sandbox, args: &[&str]) -> Child {
    sandbox.command("setsid").arg("slide").args(args).spawn().unwrap()
}

/// Waits until the process is searching, which the tables' lock in the cache shows.
fn wait_for_search(sandbox: &Sandbox) {
    crate::wait_for(|| sandbox.cached_files().pop());
}

#[test]
fn signals_that_come_together_are_one() {
    let sandbox = Sandbox::new();
    let child = without_terminal(&sandbox, &["solve", "--optimal", "-f", "json", HARD_5X5]);
    wait_for_search(&sandbox);
    sandbox.shell(&format!("for i in {{1..20}}; do kill -INT {}; done", child.id()));
    assert_eq!(finish(child, "").records(130)[0]["reason"], "interrupt");
}

#[test]
fn a_later_signal_ends_a_run_that_cannot_write() {
    let sandbox = Sandbox::new();
    let mut child = without_terminal(&sandbox, &["scramble", "-n", "999999999"]);
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    sandbox.shell(&format!("for i in 1 2; do sleep 0.5; kill -INT {}; done", child.id()));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn ctrl_c_at_a_terminal_ends_a_shell_loop() {
    let (sandbox, flags) =
        (Sandbox::new(), OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC);
    let keyboard = File::from(openpt(flags).unwrap());
    unlockpt(&keyboard).unwrap();
    let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    let script = format!(
        "for i in 1 2; do slide solve --optimal --time-limit 60 -f json '{HARD_5X5}' < /dev/null; done"
    );
    let child = sandbox
        .command("setsid")
        .args(["--ctty", "bash", "-c", &script])
        .stdin(terminal)
        .spawn()
        .unwrap();
    wait_for_search(&sandbox);
    (&keyboard).write_all(b"\x03").unwrap();
    let run = finish(child, "");
    assert_eq!((run.code, run.stdout.lines().count()), (None, 1));
    assert!(run.stdout.contains(r#""reason":"interrupt""#));
}

#[test]
fn ctrl_c_keeps_what_was_answered() {
    // In the middle of a search, and while waiting for input.
    for (rest, expected) in [(format!("{HARDEST_4X4}\n").repeat(3), "?"), (String::new(), "")] {
        let sandbox = Sandbox::new();
        let mut child = without_terminal(&sandbox, &["-j1", "-a", "idastar"]);
        let stdin = child.stdin.take().unwrap();
        (&stdin).write_all(format!("103425786\n{rest}").as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.next().unwrap(), "3");
        sandbox.shell(&format!("sleep 0.2; kill -INT {}", child.id())).exits(0);
        assert_eq!(lines.collect::<String>(), expected);
        finish(child, "").exits(130);
    }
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
