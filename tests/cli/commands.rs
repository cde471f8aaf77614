//! `compare`, `check`, `scramble`, `census`, `completions` and `man`.

use crate::{HARDEST_3X3, HARDEST_4X4, Sandbox, slide};

#[test]
fn compare_measures_each_search() {
    let records = slide(&["compare", "-f", "json", HARDEST_3X3], "").records(0);
    let figure = |name: &str| {
        records.iter().map(|record| record[name].as_f64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(figure("length"), [31.0; 3]);
    assert!(
        figure("expanded").is_sorted_by(|a, b| a > b)
            && figure("branching").is_sorted_by(|a, b| a > b)
    );
    assert!(
        figure("peak_bytes")
            .iter()
            .zip(figure("stored"))
            .all(|(bytes, stored)| (24.0..200.0).contains(&(bytes / stored)))
    );
}

#[test]
fn compare_goes_on_past_limits_and_bad_boards() {
    let table = slide(&["compare", "-a", "bfs,greedy", "--memory-limit", "30M", HARDEST_4X4], "");
    assert!(
        table.exits(0).contains("stopped: memory") && table.stdout.contains("unproven"),
        "{}",
        table.stdout
    );
    let (_, note) = table.stdout.split_once("bfs stopped at ").unwrap();
    let sizes = Vec::from_iter(note.split(' ').filter_map(|word| word.parse::<f64>().ok()));
    assert!(sizes[0] < sizes[2] && sizes[2] < sizes[1] && sizes[2] == 17.0, "{note}");
    let means = slide(&["compare"], "103425786\n123456870\n113425786\n123456708\n");
    assert!(means.exits(2).contains("Means over 2 boards, leaving out 1 unsolvable."));
    assert!(slide(&["compare", "123456870"], "").exits(0).contains("Unsolvable"));
}

#[test]
fn a_page_charts_the_boards_that_its_table_has() {
    let sandbox = Sandbox::new();
    let page = |boards: &str| {
        sandbox.slide(&["compare", "-a", "bfs", "--html", "page.html"], boards).exits(0);
        std::fs::read_to_string(sandbox.path().join("page.html")).unwrap()
    };
    // The first board is solved before any state of depth 1 is expanded, and the last has three.
    let both = page("123456870\n123456708\n103425786\n");
    assert!(both.contains("Depth 0: bfs 1&") && both.contains("Depth 1: bfs 1.5&"), "{both}");
    assert_eq!(["Board", "Goal"].map(|name| both.matches(&format!(">{name}<")).count()), [2, 1]);
    let many = page(&("123456708\n".repeat(101) + "1 2/0 3\n"));
    for said in ["first 100 of 102 boards", "And 98 more", "on several sizes"] {
        assert!(many.contains(said), "{said}");
    }
}

#[test]
fn a_sweep_covers_the_distances_that_its_size_allows() {
    let records = slide(
        &["compare", "--sweep", "-s", "2x3", "--count", "3", "-f", "json", "-a", "bfs,astar"],
        "",
    )
    .records(0);
    assert_eq!(records.len(), 2 * 10);
    let subject = ["size", "goal", "seed"].map(|name| records[0][name].to_string());
    assert_eq!(subject, [r#""2x3""#, r#""1 2 3/4 5 0""#, "1"]);
    assert!(
        records.iter().all(|record| record["boards"] == 3
            && record["length"].as_f64() == record["distance"].as_f64())
    );
    let limited = slide(
        &[
            "compare",
            "--sweep",
            "--max-distance",
            "12",
            "--node-limit",
            "200",
            "-f",
            "json",
            "-a",
            "bfs,astar",
        ],
        "",
    )
    .records(0);
    assert!(limited[10]["reason"] == "nodes" && limited[11]["reason"].is_null());
}

#[test]
fn a_sweep_says_how_many_times_fewer_where_both_searches_finished() {
    let sweep = |searches, more: &[&str]| {
        let args = ["compare", "--sweep", "--max-distance", "12", "-a", searches];
        slide(&[&args, more].concat(), "").exits(0).lines().last().unwrap().to_owned()
    };
    let fewer = "At distance 12, astar:manhattan expands 43 times fewer states than bfs.";
    assert_eq!(sweep("bfs,astar", &[]), fewer);
    let more = "At distance 12, bfs expands 43 times as many states as astar:manhattan.";
    assert_eq!(sweep("astar,bfs", &[]), more);
    assert!(sweep("bfs,astar", &["--node-limit", "200"]).starts_with("At distance 8, "));
}

#[test]
fn a_page_that_cannot_be_written_costs_no_answers() {
    for (command, answer) in [
        ("solve", "Solved in 3 moves, proven shortest.\nDRD\n"),
        ("compare", "astar:manhattan       3  yes"),
    ] {
        let run = slide(&[command, "--html", "missing/page.html", "103425786"], "");
        run.complains(1, "cannot write missing/page.html");
        assert!(run.stdout.contains(answer), "{}", run.stdout);
    }
}

#[cfg(unix)]
#[test]
fn a_page_never_replaces_an_input_or_a_file_of_boards() {
    let sandbox = Sandbox::new();
    let target = sandbox.path().join("a.txt");
    sandbox.shell("touch a.txt; ln a.txt hard; ln -s a.txt soft; echo 123456708 > b.txt").exits(0);
    for (content, command, cause) in [
        ("103425786", "solve --html a.txt a.txt", "also an input"),
        ("103425786", "solve --html *.txt", "holds boards"),
        ("", "solve --html hard ./soft", "also an input"),
        ("", "--html a.txt < a.txt", "also an input"),
        ("123456780", "compare --sweep --goal soft --html a.txt", "also an input"),
        ("A puzzle from the book\n1 0 3\n4 2 5\n7 8 6", "compare --html *.txt", "holds boards"),
        ("1 2 3 4 0 5", "solve --html *.txt", "holds boards"),
        ("1 2 3/4 5 6/7 8 8", "solve --html *.txt", "holds boards"),
    ] {
        std::fs::write(&target, content).unwrap();
        sandbox.shell(&format!("slide {command}")).complains(2, cause);
        assert_eq!(std::fs::read_to_string(&target).unwrap(), content, "{command}");
    }
    // First an empty file, and then each page in turn.
    std::fs::write(&target, "").unwrap();
    for (command, title) in [("solve", "solution"), ("compare", "compared"), ("solve", "solution")]
    {
        sandbox.slide(&[command, "--html", "a.txt", "b.txt"], "").exits(0);
        assert!(
            std::fs::read_to_string(&target)
                .unwrap()
                .lines()
                .any(|line| line.starts_with("<title>") && line.contains(title))
        );
    }
}

#[test]
fn check_says_yes_or_no() {
    let sandbox = Sandbox::new();
    std::fs::write(
        sandbox.path().join("moves"),
        "\u{feff}DRD\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    for (args, code, says) in [
        (&["check"][..], 0, "Solvable"),
        (&["check", "-g", "snail"], 1, "--goal blank-last"),
        (&["check", "--moves", "@moves"], 0, "in 3 moves"),
        (&["check", "--moves", "ulu", "--notation", "tile"], 0, "in 3 moves"),
        (&["check", "--moves", "DR"], 1, "1 2 3/4 5 0/7 8 6 is not"),
        (&["check", "--moves", "Up, left, up"], 1, "do work with --notation tile."),
        (&["check", "--moves", "DRD", "-g", "blank-first"], 1, "do work with --goal blank-last."),
        (&["check", "--moves", "DR2"], 1, "move 3 (R2) is illegal"),
    ] {
        assert!(sandbox.slide(args, "103425786").exits(code).contains(says), "{args:?}");
    }
    sandbox.slide(&["check", "--moves", "DRQ"], "103425786").complains(2, "character 3");
    assert_eq!(sandbox.slide(&["check"], "103425786\n113425786").exits(2), "");
}

#[test]
fn scrambles_feed_the_solver() {
    let boards = slide(&["scramble", "-s", "3x4", "-g", "snail", "-n", "5", "-d", "25"], "");
    assert_eq!(slide(&["-g", "snail"], boards.exits(0)).exits(0), "25\n".repeat(5));
    slide(&["scramble", "-d", "32"], "").complains(2, "none is more than 31");
}

#[test]
fn a_census_counts_each_distance() {
    assert_eq!(
        slide(&["census", "-s", "2", "-f", "csv"], "").exits(0),
        "distance,boards\n0,1\n1,2\n2,2\n3,2\n4,2\n5,2\n6,1\n"
    );
    assert!(
        slide(&["census"], "")
            .exits(0)
            .ends_with("at 31 moves:\n6 4 7/8 5 0/3 2 1\n8 6 7/2 5 4/3 0 1\n")
    );
    slide(&["census", "-s", "4"], "").complains(2, "up to 12 cells");
}

#[test]
fn completions_and_the_manual_page_cover_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(slide(&["completions", shell], "").exits(0).contains("max-distance"));
    }
    let page = slide(&["man"], "");
    assert!(page.exits(0).contains(".TH slide 1") && page.stdout.contains(r"\-\-max\-distance"));
}
