//! Proofs that are long enough to be run from both ends.

use std::num::NonZero;
use std::sync::{Arc, Mutex};

use slide_engine::Event;
use slide_npuzzle::{Board, Grid, Layout, Options};

use crate::{replayed, solver};

const LENGTH: u64 = 82;

#[test]
fn a_hard_proof_reports_its_bounds_and_is_the_same_on_any_threads_and_memory() {
    let start: Board =
        "1 7 0 9 18/2 4 13 14 6/3 12 24 8 19/17 22 20 5 23/21 11 16 10 15".parse().unwrap();
    let goal = Board::goal(Layout::BlankLast, start.shape());
    let prove = |configure: &dyn Fn(&mut Options)| {
        let solver = solver(|options| {
            options.optimal = true;
            configure(options);
        });
        let answer = solver.solve(&start, &goal).unwrap();
        // The length is that of plain IDA* from the start.
        assert_eq!(
            (replayed(&start, &goal, &answer), answer.lower_bound, answer.stopped),
            (LENGTH, LENGTH, None)
        );
        answer.moves().cloned()
    };

    let bounds = Arc::new(Mutex::new(Vec::new()));
    let moves = prove(&|options| {
        let bounds = bounds.clone();
        options.observer = Some(Arc::new(move |event| {
            if let Event::Proving { bound, best, elapsed, forecast, .. } = *event {
                assert!(bound < best && best >= LENGTH && elapsed <= forecast);
                bounds.lock().unwrap().push(bound);
            }
        }));
    });
    let bounds = bounds.lock().unwrap();
    assert!(bounds.is_sorted() && bounds.contains(&(LENGTH - 2)));
    assert_eq!(
        moves,
        prove(&|options| (options.threads, options.limits.memory) =
            (NonZero::new(1), Some(250 << 20)))
    );
}
