//! The reader, through its public interface.

mod forms;
mod goals;
mod labels;
mod layouts;
mod names;
mod properties;
mod records;

use std::io::Read;

use proptest::test_runner::{Config, RngSeed};
use slide_read::{Framing, Goal, ReadError, Reader};

const A: &str = "1 0 3/4 2 5/7 8 6";
const B: &str = "8 6 7/2 5 4/3 0 1";
const SNAIL: &str = "1 2 3/8 0 4/7 6 5";
const WIDE: &str = "1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8";

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1525), failure_persistence: None, ..Config::default() }
}

/// Each board of `source` as it displays, or the error in its place.
fn boards(source: impl Read, framing: Framing) -> impl Iterator<Item = Result<String, ReadError>> {
    Reader::new(source, framing).map(|read| read.map(|it| it.board.into_diagram().to_string()))
}

fn sized(size: Option<&str>) -> Framing {
    Framing { size: size.map(|size| size.parse().unwrap()), ..Framing::default() }
}

fn pairs() -> Framing {
    Framing { pairs: true, ..Framing::default() }
}

fn with_goal(goal: &str) -> Framing {
    let goal = Goal::named(goal)
        .unwrap_or_else(|| Goal::read(slide_read::chunks(goal), None, None).unwrap());
    Framing { goal: Some(goal), ..Framing::default() }
}

/// Each entry as `A>goal#label`, with the names of the boards above, or as its kind of error.
fn entries(text: &str, framing: Framing) -> String {
    let shown = Reader::new(text.as_bytes(), framing).map(|read| match read {
        Ok(entry) => {
            let goal = entry.goal.map(|it| format!(">{}", it.into_diagram())).unwrap_or_default();
            let label = entry.label.map(|label| format!("#{label}")).unwrap_or_default();
            format!("{}{goal}{label}", entry.board.into_diagram())
        }
        Err(error) => format!("{:?}", error.kind()).split('(').next().unwrap().to_owned(),
    });
    let names = [(A, "A"), (B, "B"), (SNAIL, "S"), (WIDE, "W")];
    names
        .iter()
        .fold(Vec::from_iter(shown).join(", "), |all, (board, name)| all.replace(board, name))
}

/// Reports every case that fails, not only the first. In a text, `<A>`, `<B>` and `<S>` stand for
/// those boards packed, and `<W>` for the wide one's tiles on a line.
#[track_caller]
fn expect(framing: Framing, cases: &[(&str, &str)]) {
    let packed = |board: &str| board.replace([' ', '/'], "");
    let wrong = cases.iter().filter_map(|(text, expected)| {
        let text = text.replace("<A>", &packed(A)).replace("<B>", &packed(B));
        let text = text.replace("<S>", &packed(SNAIL)).replace("<W>", &WIDE.replace('/', " "));
        // After a whole line, the reader cannot count on more input.
        let found = ["", "\n"].map(|end| entries(&format!("{text}{end}"), framing.clone()));
        (found != [*expected; 2]).then(|| format!("\n{text:?} gave {found:?}, not {expected}"))
    });
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong}");
}
