//! Runs the commands that the manual and `--help` show.

use std::fs;
use std::path::Path;

use crate::{COMMANDS, Sandbox, slide};

/// The words of some output, without the times and sizes that vary between runs and platforms.
fn steady_words(output: &str) -> Vec<&str> {
    let words: Vec<_> = output.split([' ', '\n', ',']).filter(|word| !word.is_empty()).collect();
    let is_unit = |index: usize| {
        words.get(index).is_some_and(|word| {
            ["µs", "ms", "s", "B", "kB", "MB"].contains(&word.trim_end_matches('.'))
        })
    };
    let is_steady = |&index: &usize| {
        !is_unit(index) && !is_unit(index + 1) && !words[index].starts_with("\"seconds\"")
    };
    (0..words.len()).filter(is_steady).map(|index| words[index]).collect()
}

#[test]
fn each_console_session_in_the_manual_is_real() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let mut commands = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let (text, sandbox) = (fs::read_to_string(&page).unwrap(), Sandbox::new());
        for session in
            text.split("```console").skip(1).map(|block| block.split_once("```").unwrap().0)
        {
            for (command, shown) in session
                .split("\n$ ")
                .skip(1)
                .map(|entry| entry.split_once('\n').unwrap_or((entry, "")))
            {
                let run = sandbox.shell(&format!("exec 2>&1; {command}"));
                assert_eq!(
                    steady_words(&run.stdout),
                    steady_words(shown),
                    "{}: {command}\n{}",
                    page.display(),
                    run.stdout
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 10);
}

#[test]
fn each_form_in_the_gallery_is_read() {
    let page = include_str!("../../docs/input.md").replace('⏎', "\r");
    let forms = page.split("\n## ").find(|section| section.starts_with("Forms")).unwrap();
    let rows = forms.split('\n').filter(|line| line.starts_with("| ") && line.ends_with("` |"));
    let mut examples = 0;
    for row in rows {
        // Cells end at a bar with a space before it, which an escaped one lacks.
        let cells = Vec::from_iter(row.split(" |"));
        let quoted = |cell: usize| cells[cell].split('`').skip(1).step_by(2);
        let board = quoted(2).next().unwrap_or("1 0 3/4 2 5/7 8 6");
        for example in quoted(1) {
            let run = slide(&["-f", "json"], &example.replace("\\|", "|"));
            let boards = Vec::from_iter(run.records(0).iter().map(|it| it["board"].clone()));
            assert!(boards == [board] && run.stderr.is_empty(), "{example:?}");
            examples += 1;
        }
    }
    assert!(examples >= 25);
}

#[test]
fn each_example_in_the_help_works() {
    for command in COMMANDS {
        let help = slide(&[command, "--help"][usize::from(command.is_empty())..], "");
        let examples = help.exits(0).split_once("Examples:\n").unwrap().1;
        let sandbox = Sandbox::new();
        for example in examples.lines().take_while(|line| !line.is_empty()) {
            sandbox.shell(&format!("set -o pipefail; {example}")).exits(0);
        }
    }
}
