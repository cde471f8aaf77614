//! Signals, and the keys of a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::{HARDEST_4X4, Sandbox, finish};

/// Its proof would take hours.
const HARD_5X5: &str = "24 18 16 20 7/11 22 13 19 8/6 23 4 15 0/21 9 2 14 5/17 3 10 12 1";

/// The tests may have been started with signals ignored, as by `nohup` or `&`.
const HEEDING: [&str; 2] = ["env", "--default-signal=INT,TERM,HUP"];

/// Out of reach of the terminal that the tests may be run from.
fn without_terminal(sandbox: &Sandbox, args: &[&str]) -> Child {
    sandbox.command("setsid").args(HEEDING).arg("slide").args(args).spawn().unwrap()
}

/// Runs `script` at a new terminal, and returns its keyboard too.
fn at_terminal(sandbox: &Sandbox, script: &str) -> (Child, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let keyboard = File::from(openpt(flags).unwrap());
    unlockpt(&keyboard).unwrap();
    let mut command = sandbox.command("setsid");
    command.arg("--ctty").args(HEEDING).args(["bash", "-c", script]);
    (command.stdin(ioctl_tiocgptpeer(&keyboard, flags).unwrap()).spawn().unwrap(), keyboard)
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
fn a_request_to_end_keeps_the_best_solution() {
    for (name, number) in [("TERM", 15), ("HUP", 1)] {
        let sandbox = Sandbox::new();
        let mut child = without_terminal(&sandbox, &["solve", "--optimal", "-f", "json", HARD_5X5]);
        wait_for_search(&sandbox);
        sandbox.shell(&format!("kill -{name} {}", child.id())).exits(0);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        let record: serde_json::Value = finish(child, "").stdout.parse().unwrap();
        assert!(record["reason"] == "interrupt" && record["length"].is_u64(), "{record}");
    }
}

#[test]
fn a_signal_that_came_ignored_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("env");
    let mut child = command.args(["--ignore-signal=INT,TERM,HUP", "slide", "-s3"]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"103425786\n").unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    sandbox
        .shell(&format!("for name in INT TERM HUP; do kill -$name {}; done", child.id()))
        .exits(0);
    assert_eq!(finish(child, "867254301").exits(0), "31\n");
}

#[test]
fn one_ctrl_d_ends_the_input() {
    for (typed, code, answer) in [("1 0 3\n4 2 5\n7 8 6\n\x04", 0, "3\n"), ("\x04", 2, "error\n")] {
        let sandbox = Sandbox::new();
        let (mut child, keyboard) = at_terminal(&sandbox, "slide");
        (&keyboard).write_all(typed.as_bytes()).unwrap();
        crate::wait_for(|| child.try_wait().unwrap());
        assert_eq!(finish(child, "").exits(code), answer);
    }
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
    let sandbox = Sandbox::new();
    let script = format!(
        "for i in 1 2; do slide solve --optimal --time-limit 60 -f json '{HARD_5X5}' < /dev/null; done"
    );
    let (child, keyboard) = at_terminal(&sandbox, &script);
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
