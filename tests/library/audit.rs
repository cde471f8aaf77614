//! Audits of heuristics, against the model's distances.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use slide_engine::{Audit, Heuristic, KnownDistances, OwnHeuristic, Picture, Sample};
use slide_npuzzle::{Error, Metric, Problem, Solver};
use slide_tests::variants::{Game, words};

use crate::{Boards, any_goal, problem, seeded, solver};

fn audited(
    known: &KnownDistances<Problem>,
    estimate: impl Fn(&Picture) -> f64 + Send + Sync + 'static,
) -> Audit {
    let solver = solver(|it| it.own_heuristic = Some(OwnHeuristic::new("own", estimate)));
    known.audit(Heuristic::Own, &solver, |_, _| ()).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn it_finds_what_the_model_finds(seed: u64, is_multi: bool, shape in 0..3_usize, odds in 1..400_usize) {
        let (rows, columns) = [(2, 3), (3, 2), (1, 5)][shape];
        let (goal, metric) = (any_goal(rows, columns, seed), Metric::ALL[usize::from(is_multi)]);
        let game = Game::new(&goal.to_string(), is_multi);
        let truth = game.distances(&words(&goal.to_string()));
        let distances = truth.clone();
        let estimate = Arc::new(move |board: &[String]| {
            let noise = board.concat().parse::<usize>().unwrap() % odds;
            distances[board] as f64 + [0.5, -2.5].get(noise).unwrap_or(&0.0)
        });
        let of = |board: &Picture| words(&board.to_string());
        let calls = Arc::new(AtomicUsize::new(0));
        let (counter, own) = (calls.clone(), estimate.clone());
        let known = Solver::default().every_distance(&problem(&goal, &goal).in_metric(metric)).unwrap();
        let audit = audited(&known, move |board| { counter.fetch_add(1, Relaxed); own(&of(board)) });
        let calls = calls.load(Relaxed);

        let high = Vec::from_iter(truth.iter().filter(|(board, distance)| estimate(board) > **distance as f64));
        prop_assert_eq!((audit.boards, calls, audit.too_high), (truth.len() as u64, truth.len(), high.len() as u64));
        prop_assert_eq!(audit.overestimate.map(|it| it.distance), high.iter().map(|it| *it.1).min());
        let drops = |board: &[String]| game.moves(board).iter().any(|(_, next)| estimate(board) > estimate(next) + 1.0);
        let is_faulty = |board: &[String]| drops(board) || (truth[board] == 0 && estimate(board) > 0.0);
        let nearest = truth.keys().filter(|board| is_faulty(board)).map(|board| truth[board]).min();
        prop_assert_eq!(audit.inconsistency.as_ref().map(|it| truth[&of(&it.board)]), nearest);
        prop_assert!(audit.inconsistency.is_none_or(|it| is_faulty(&of(&it.board))));
    }

    #[test]
    fn boards_along_a_solution_get_their_true_distances(seed: u64, is_multi: bool) {
        let (goal, metric) = (any_goal(2, 3, seed), Metric::ALL[usize::from(is_multi)]);
        let truth = Game::new(&goal.to_string(), is_multi).distances(&words(&goal.to_string()));
        let mut scrambler = Boards::new(&goal, seed);
        let starts = [scrambler.uniform(), scrambler.draw(&Sample::Unsolvable).unwrap(), scrambler.uniform()];
        let problems = starts.each_ref().map(|start| problem(start, &goal).in_metric(metric));
        let (known, distances) = (Solver::default().distances_along(&problems[0], &problems).unwrap(), truth.clone());
        let audit = audited(&known, move |board| distances[&words(&board.to_string())] as f64);
        prop_assert!(audit.boards > truth[&words(&starts[0].to_string())]);
        prop_assert_eq!((audit.exact, audit.is_exhaustive, audit.mean_error), (audit.boards, false, 0.0));
    }
}

#[test]
fn a_large_shape_is_not_listed() {
    let refusal =
        Solver::default().every_distance(&problem(&any_goal(3, 4, 1), &any_goal(3, 4, 1)));
    assert!(matches!(refusal, Err(Error::Refused(cause)) if cause.contains("2 million")));
}
