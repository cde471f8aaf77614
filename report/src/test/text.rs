//! How a program did, for people.

use std::collections::BTreeMap;

use slide_read::sanitise;

use super::results::Results;
use super::verdict::{Marked, Verdict};
use crate::output::{bytes, counted, seconds};

/// How much is shown of what a program printed.
const MOST_LINES: usize = 8;
const WIDEST: usize = 200;

impl Results<'_> {
    /// The smallest failure, if there is one, and then the totals.
    pub fn text(&self) -> String {
        match self.shown() {
            Some(Marked { verdict: Verdict::Missing, reason: Some(reason), .. }) => {
                format!("{}: {}.\n", Verdict::Missing.names().1, sanitise(reason))
            }
            Some(shown) => format!("{}\n{}", self.failure(shown), self.totals()),
            None => self.totals(),
        }
    }

    fn failure(&self, shown: &Marked) -> String {
        let Marked { case, execution, verdict, reason, .. } = shown;
        let board = match case.answer.length() {
            None => "an unsolvable board".into(),
            Some(0) => "a board that is already solved".into(),
            Some(length) if case.answer.is_shortest() => {
                format!("a board {} from the goal", case.task.count_moves(length))
            }
            Some(_) => "a board far from the goal".into(),
        };
        let (place, whose) = match case.boards {
            1 => (String::new(), ""),
            boards => (format!(", the last of {boards}"), " for the last board"),
        };
        let mut text = format!(
            "{} on {board}{place}: {}.\n",
            verdict.names().1,
            sanitise(reason.as_deref().unwrap_or_default())
        );
        // Not indented, so that it can be pasted.
        text += "\nInput:\n";
        text.extend(case.input.lines().map(|line| sanitise(line) + "\n"));
        text += &section("It printed", execution.output.lines());
        if *verdict == Verdict::Crash && !execution.errors.trim().is_empty() {
            let lines = execution.errors.lines();
            text += &section(
                "Its errors end with",
                lines.clone().skip(lines.count().saturating_sub(MOST_LINES)),
            );
        }
        let right = sanitise(&self.exam.right_answer(case));
        text += &format!(
            "\nA right answer{whose}:\n  {}\n",
            if right.is_empty() { "(an empty line)" } else { &right }
        );
        text.extend(
            self.exam.cause(shown, &self.marked).map(|cause| format!("\nLikely cause: {cause}.\n")),
        );
        text
    }

    fn totals(&self) -> String {
        let mut counts = BTreeMap::<_, u64>::new();
        self.marked.iter().for_each(|it| *counts.entry(it.verdict).or_default() += 1);
        let (right, all) = (
            counts.remove(&Verdict::Right).unwrap_or(0),
            (self.marked.len() + self.skipped.len()) as u64,
        );
        let mut text = if right == all {
            format!("Right on all {}.", counted(all, "board"))
        } else {
            format!("Right on {right} of {}.", counted(all, "board"))
        };
        text.extend(
            counts.iter().map(|(verdict, count)| format!(" {}: {count}.", verdict.names().1)),
        );
        text.extend(
            (!self.skipped.is_empty()).then(|| format!(" Skipped: {}.", self.skipped.len())),
        );

        let (rules, runs) = (&self.exam.rules, || self.marked.iter().map(|it| &it.execution));
        if let Some(slowest) = runs().map(|it| it.time).max() {
            let [slowest, most] = [slowest, rules.time_limit].map(|it| seconds(it.as_secs_f64()));
            text += &format!("\nSlowest run: {slowest} of {most}.");
        }
        if let Some(peak) = runs().filter_map(|it| it.peak_bytes).max() {
            let most = rules.memory_limit.map(|most| format!(" of {}", bytes(most as f64)));
            text += &format!(" Peak memory: {}{}.", bytes(peak as f64), most.unwrap_or_default());
        }
        text + "\n"
    }
}

/// The first `lines` of a program's own text, under a `title`.
fn section<'a>(title: &str, mut lines: impl Iterator<Item = &'a str>) -> String {
    let cut = |line: &str| match line.char_indices().nth(WIDEST) {
        Some((end, _)) => format!("  {}…\n", sanitise(&line[..end])),
        None => format!("  {}\n", sanitise(line)),
    };
    let shown = String::from_iter(lines.by_ref().take(MOST_LINES).map(cut));
    let shown = if shown.trim().is_empty() { "  (nothing)\n" } else { &shown };
    format!("\n{title}:\n{shown}{}", if lines.next().is_some() { "  …\n" } else { "" })
}
