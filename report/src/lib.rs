//! What every front end of `slide` says about any puzzle: answers, comparisons, traces and reviews, as records,
//! text and pages. It reads no arguments and no files, and prints nothing.
//!
//! ```
//! use slide_npuzzle::{Algorithm, Board, Heuristic, Method, Options, Problem};
//! use slide_report::{Comparison, Task};
//!
//! let task = Task::new(Problem::new("103425786".parse()?, "123456780".parse::<Board>()?)?);
//! let methods = [Algorithm::Bfs, Algorithm::AStar].map(|name| Method::Named(name, Heuristic::Manhattan));
//! let mut comparison = Comparison::new(&methods, Options::default());
//! let runs: Vec<_> = comparison.run(&task, |_| ()).collect::<Result<_, _>>()?;
//! assert!(runs[1].answer.costs.expanded < runs[0].answer.costs.expanded);
//! assert!(runs[0].peak_bytes.is_none(), "only a `CountingAllocator` measures memory");
//! assert!(comparison.text().contains("astar:manhattan"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod census;
mod check;
mod claim;
mod compare;
mod heuristics;
mod html;
mod output;
mod puzzle;
mod request;
mod review;
mod scramble;
mod solve;
mod stage;
mod task;
mod test;
mod trace;
mod wording;

pub use census::{census_records, census_text};
pub use check::Judgement;
pub use claim::Claim;
pub use compare::{Comparison, CountingAllocator, Run, Sweep, SweepPlan};
pub use heuristics::Estimates;
pub use html::Figures;
pub use output::{Record, RecordWriter, Table, bytes, counted};
pub use puzzle::{Answer, Auditor, Boards, Game, Moves, Puzzle, Review, Seen, TraceStep, Written};
pub use request::{BadInput, Choice, HEURISTICS, Request, TaskReader, near_miss, one_of};
pub use review::Reviewed;
pub use scramble::{board_text, scramble_record};
pub use solve::{
    Replay, answer_record, stats, steps, unread_record, verdict, write_answer, write_count,
    write_listed, write_moves,
};
pub use stage::Stage;
pub use task::{NoSolve, Task};
pub use test::{Case, Ending, Exam, Execution, Form, Opening, Prints, Results, Rules};
pub use trace::{Trace, TraceFormat, step_record};
pub use wording::Wording;
