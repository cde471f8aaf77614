//! `test` on right programs and faulty ones. Most are `slide` itself in a shell, made wrong.

use std::path::Path;

use crate::{Finished, Sandbox, slide, wait_for};

/// Runs `script` as the program, with the `options`.
fn tested(options: &str, script: &str) -> Finished {
    slide(
        &[&["test"], &Vec::from_iter(options.split_whitespace())[..], &["--", "sh", "-c", script]]
            .concat(),
        "",
    )
}

#[track_caller]
fn fails(options: &str, script: &str, says: &[&str]) {
    let run = tested(options, script);
    assert!(says.iter().all(|it| run.exits(1).contains(it)), "{script}\n{}", run.stdout);
    assert_eq!(
        run.stdout.contains("Likely cause"),
        says.iter().any(|it| it.contains("cause")),
        "{}",
        run.stdout
    );
}

/// The limits are wide, since the tests share the machine and their `slide` is not the fastest.
const NEAR: &str = "--max-distance 8 --time-limit 60 --memory-limit 1G";
const POJ: &str = "--judge poj1077 --max-distance 8 --time-limit 60";
const UVA: &str = "--judge uva10181 --max-distance 10";
const UVA_RIGHT: &str = "slide -f moves | sed 's/unsolvable/This puzzle is not solvable./'";

#[test]
fn right_programs_pass() {
    for (options, script) in [
        (NEAR, "slide | sed 's/$/ \r/'"),
        (POJ, "slide -a greedy -f moves | tr UDLR udlr"),
        (UVA, UVA_RIGHT),
        (
            "--size 2x3 --first size --goal blank-first --metric multi",
            "slide -g blank-first --metric multi",
        ),
        (
            "--size 2 --form packed --prints moves --notation numbers --unsolvable unsolvable",
            "slide -f moves --notation numbers",
        ),
        (
            "--size 2 --prints moves --notation tile --letters wsad --unsolvable unsolvable",
            "slide -f moves | tr UDLR swda",
        ),
        (
            "--size 2 --prints both --shortest",
            "b=$(cat); slide \"$b\"; slide -f moves \"$b\" | grep -v un; true",
        ),
        ("--puzzle cars --form rows --max-distance 3", "slide --puzzle cars"),
        (
            "--puzzle blocks --prints moves HAAI/HAAI/JBBK/JNOK/P..Q",
            "slide --puzzle blocks -f moves",
        ),
    ] {
        let run = tested(options, script);
        assert!(run.exits(0).starts_with("Right on all"), "{options}");
    }
}

#[test]
fn the_boards_catch_the_usual_faults_and_are_the_same_each_time() {
    let records = || tested("--time-limit 60 --memory-limit 1G -f json", "echo 0").records(1);
    let (first, second) = (records(), records());
    let boards = Vec::from_iter(first.iter().map(|it| it["board"].as_str().unwrap()));
    assert!(second.iter().map(|it| &it["board"]).eq(&boards));
    let lengths = Vec::from_iter(first.iter().map(|it| it["length"].as_u64().unwrap_or(99)));
    assert!(lengths.is_sorted() && (0..=31).chain([99]).all(|it| lengths.contains(&it)));
    for board in
        ["1 2 3/4 5 6/7 8 0", "1 2 3/4 5 6/8 7 0", "8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"]
    {
        assert!(boards.contains(&board), "{board}");
    }
    assert!(
        [0, 2, 3, 5, 6].iter().all(|cell| boards.iter().any(|it| it.as_bytes()[2 * cell] == b'0'))
    );
    for (record, length) in first.iter().zip(lengths) {
        let expected = if length == 99 { "-1".into() } else { length.to_string() };
        assert_eq!([&record["expected"], &record["output"]], [&expected, "0"]);
        assert_eq!(record["verdict"], if length == 0 { "right" } else { "wrong" });
        assert!(record["peak_bytes"].as_u64() > Some(100_000) && record["seconds"].is_number());
    }
}

#[test]
fn each_usual_fault_is_named() {
    fails(NEAR, "slide -g blank-first", &["cause: it solves to another goal, blank-first"]);
    fails(NEAR, "slide -g snail", &["cause: it solves to another goal, snail"]);
    fails(NEAR, "slide --metric multi", &["cause: it counts moves in another metric"]);
    fails(
        NEAR,
        "slide | awk '{ print $1 + ($1 > 0) }'",
        &["1 move from the goal", "cause: its count is one too high"],
    );
    fails(NEAR, "slide | awk '{ print $1 - ($1 >= 0) }'", &["cause: its count is one too low"]);
    fails(NEAR, "echo Board?; slide", &["cause: it prints more than the answer"]);
    fails(NEAR, "slide >&2", &["cause: it prints nothing"]);
    fails(
        POJ,
        "slide -f moves | tr UDLR durl",
        &["cause: it names a move by the way the tile goes"],
    );
    fails(POJ, "slide -f moves", &["cause: its letters are in the other case"]);
    fails(UVA, "slide -f moves", &["an unsolvable board", "cause: it has other words"]);
    fails(
        UVA,
        &format!("{UVA_RIGHT} | head -n 1"),
        &["the last of 3", "cause: it is right on the last board alone"],
    );
    fails(
        &format!("{UVA} --max-moves 4"),
        UVA_RIGHT,
        &["at most 4", "cause: its solutions work, but are too long"],
    );
    // A fault that fits one answer, but not the others, is not named.
    fails(NEAR, "echo 1", &["already solved"]);
    fails(NEAR, "echo -1", &["already solved"]);
}

/// Breadth-first search that moves the blank's index by one or three, with no test for a row's end.
const WRAPPING: &str = r#"tr -d ' \n' | tr x 0 | awk '{
    split("-3 3 -1 1", by); queue[last = 0] = $0 ""; way[$0] = ""
    for (at = 0; at <= last; at++) {
        board = queue[at]
        if (board == "123456780") { print MOVES ? way[board] : length(way[board]); exit }
        for (k = 1; k <= 4; k++) if ((to = index(board, "0") + by[k]) >= 1 && to <= 9) {
            tile = substr(board, to, 1); next_ = board ""
            sub(tile, "x", next_); sub("0", tile, next_); sub("x", "0", next_)
            if (!(next_ in way)) { way[next_] = way[board] substr("udlr", k, 1); queue[++last] = next_ }
        }
    }
}'"#;

#[test]
fn a_move_that_wraps_is_named() {
    let boards = "--time-limit 60 123450786 123456708 123450678 123405786";
    fails(boards, &WRAPPING.replace("MOVES", "0"), &["cause: a move wraps"]);
    fails(
        &format!("--judge poj1077 {boards}"),
        &WRAPPING.replace("MOVES", "1"),
        &["is illegal", "cause: a move wraps"],
    );
}

#[test]
fn a_failure_is_shown_on_the_smallest_board() {
    let script = "slide | awk '{ print $1 + 2 * ($1 >= 5) }'";
    fails(
        "867254301",
        script,
        &["a board 5 moves from the goal: the fewest is 5 moves, not 7", "Right on 0 of 1 board"],
    );
    let run = tested(NEAR, script);
    let input = run.stdout.split_once("Input:\n").unwrap().1.split_once("\n\n").unwrap().0;
    assert_eq!(slide(&[], input).exits(0), "5\n");
}

#[test]
fn each_way_to_end_has_its_verdict() {
    let verdict = |options: &str, script| {
        tested(&format!("123456780 -f json {options}"), script).records(1)[0]["verdict"].clone()
    };
    assert_eq!(verdict("", "echo 0; exit 3"), "crash");
    assert_eq!(verdict("", "kill -SEGV $$"), "crash");
    assert_eq!(verdict("", "yes"), "flood");
    assert_eq!(verdict("--time-limit 1ms", "yes >&2"), "hang");
    assert_eq!(verdict("--time-limit 1us", "echo 0"), "time");
    assert_eq!(verdict("--memory-limit 1k", "echo 0"), "memory");
    let missing =
        slide(&["test", "--size", "2", "-f", "json", "--", "no such program; echo 0"], "")
            .records(1);
    assert_eq!([&missing[0]["verdict"], &missing[1]["verdict"]], ["missing", "skipped"]);
}

#[test]
fn a_programs_arguments_and_output_stay_text() {
    let run =
        slide(&["test", "123456780", "--", "printf", "%s\\033[2J\\377|", "$HOME", "-123"], "");
    assert!(run.exits(1).contains("  $HOME\u{fffd}[2J\u{fffd}|-123\u{fffd}"), "{}", run.stdout);
    assert!(
        tested("123456780 -f csv", "echo '=1+1'; echo a,b").exits(1).contains(",\"'=1+1 a,b\",")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_is_left_running() {
    let family = "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! > new; mv new pids";
    for ending in ["echo 0", "sleep 600", "interrupted", "killed"] {
        let sandbox = Sandbox::new();
        let is_cut = ending.ends_with("ed");
        let script = format!("{family}; {}", if is_cut { "sleep 600" } else { ending });
        let limit = if ending == "sleep 600" { "1ms" } else { "600" };
        let mut child =
            sandbox.spawn(&["test", "123456780", "--time-limit", limit, "--", "sh", "-c", &script]);
        let pids = wait_for(|| std::fs::read_to_string(sandbox.path().join("pids")).ok());
        if is_cut {
            sandbox
                .shell(&format!(
                    "kill -{} {}",
                    if ending == "killed" { "KILL" } else { "INT" },
                    child.id()
                ))
                .exits(0);
        }
        assert_eq!(child.wait().unwrap().success(), ending == "echo 0");
        let are_gone = || pids.split_whitespace().all(|pid| !Path::new("/proc").join(pid).exists());
        assert!(ending == "killed" || are_gone(), "{ending}");
        wait_for(|| are_gone().then_some(()));
    }
}

#[test]
fn options_that_cannot_work_are_refused() {
    tested("--letters udlr", "").complains(2, "--prints moves");
    tested("--prints moves --letters uull", "").complains(2, "four different letters");
    tested("--size 4 --form packed --max-distance 1", "")
        .complains(2, "one character for each cell");
    tested("--judge poj1077 --notation numbers --max-distance 1", "")
        .complains(2, "--letters is for");
    tested("--judge poj1007", "").complains(2, "did you mean poj1077");
    slide(&["test", "./a.out"], "").complains(2, "-- <PROGRAM>");
}
