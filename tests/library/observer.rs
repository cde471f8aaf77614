//! What a solver tells its observer.

use std::sync::{Arc, Mutex};

use slide_engine::Event;
use slide_npuzzle::{Algorithm, Answer, Board, Heuristic, Layout, Method, Options};

use crate::{Boards, problem, solver};

/// Solves a random board, and returns what `pick` takes from the events.
fn observed<T: Send + 'static>(
    size: &str,
    cache: Option<std::path::PathBuf>,
    pick: fn(&Event) -> Option<T>,
) -> (Answer, Vec<T>) {
    let goal = Board::goal(Layout::BlankLast, size.parse().unwrap());
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let solver = solver(|options| {
        (options.threads, options.cache) = (1.try_into().ok(), cache);
        options.observer = Some(Arc::new(move |event| log.lock().unwrap().extend(pick(event))));
    });
    let answer = solver.solve(&Boards::new(&goal, 1).uniform(), &goal).unwrap();
    (answer, std::mem::take(&mut seen.lock().unwrap()))
}

#[test]
fn a_search_reports_each_bound_up_to_the_length() {
    let (answer, mut steps) = observed("4", None, |event| match *event {
        Event::Searching { bound, expanded } => Some((bound, expanded)),
        _ => None,
    });
    assert!(
        steps.is_sorted_by_key(|step| step.1) && steps.last().unwrap().1 <= answer.costs.expanded
    );
    steps.dedup_by_key(|step| step.0);
    assert!(steps.len() > 2 && steps.is_sorted_by(|a, b| a.0 < b.0), "{steps:?}");
    assert_eq!(Some(steps.last().unwrap().0), answer.length());
}

#[test]
fn a_search_on_a_piece_of_a_large_board_reports_no_bound() {
    let (answer, bounds) = observed("3x70", None, |event| match *event {
        Event::Searching { bound, .. } => Some(bound),
        _ => None,
    });
    assert!(answer.length() > Some(answer.lower_bound));
    assert_eq!(bounds.iter().find(|&&bound| bound < answer.lower_bound), None);
}

#[test]
fn a_build_reports_until_it_is_whole() {
    let (_, steps) = observed("4", None, |event| match *event {
        Event::Building { done, total } => Some((done, total)),
        _ => None,
    });
    assert!(steps[0].0 < steps[0].1 && steps.iter().all(|(done, total)| done <= total));
    assert!(steps.last().is_some_and(|(done, total)| done == total));
}

#[test]
fn a_large_board_reports_each_move_of_its_beams() {
    let (_, steps) = observed("6", None, |event| match *event {
        Event::Shortening { done, total } => Some((done, total)),
        _ => None,
    });
    // The last beam starts from nothing, and has the length of a quick solution to beat.
    let last = steps.chunk_by(|one, next| next.0 > one.0).last().unwrap();
    let total = last[0].1;
    assert!((100..300).contains(&total) && last.len() as u64 <= total, "{steps:?}");
    assert!(last.len() > 100 && (0..).zip(last).all(|(done, step)| *step == (done, total)));
}

#[test]
fn a_cache_that_cannot_be_written_is_reported_once() {
    let file = std::env::current_exe().unwrap();
    let (_, folders) = observed("4x5", Some(file.clone()), |event| match event {
        Event::CacheUnwritable { directory, .. } => Some(directory.to_path_buf()),
        _ => None,
    });
    assert_eq!(folders, [file]);
}

#[test]
fn a_solver_with_other_options_shares_tables_but_not_limits_or_events() {
    let goal = Board::goal(Layout::BlankLast, "4".parse().unwrap());
    let (board, base) = (Boards::new(&goal, 1).uniform(), solver(|_| ()));
    let builds = Arc::new(Mutex::new(0));
    let derived = |nodes| {
        let (mut options, builds) = (Options::default(), builds.clone());
        options.limits.nodes = nodes;
        options.observer = Some(Arc::new(move |event| {
            *builds.lock().unwrap() += u64::from(matches!(event, Event::Building { .. }));
        }));
        base.with_options(options)
    };
    let method = Method::Named(Algorithm::IdaStar, Heuristic::Patterns);
    let stopped = derived(Some(5)).solve_problem(method, &problem(&board, &goal)).unwrap();
    assert_eq!((stopped.costs.expanded, stopped.length()), (5, None));
    assert!(std::mem::take(&mut *builds.lock().unwrap()) > 0 && base.table_bytes() > 0);
    assert_eq!(
        derived(Some(7)).solve_problem(method, &problem(&board, &goal)).unwrap().costs.expanded,
        7
    );
    assert_eq!(*builds.lock().unwrap(), 0);
}
