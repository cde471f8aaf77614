//! Audits of heuristics, against the model's distances.

use std::convert::Infallible;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use slide_npuzzle::{Audit, Board, Error, KnownDistances, Metric, Scrambler, Solver};
use slide_tests::variants::{Game, words};

use crate::{any_goal, seeded};

fn audited(known: &KnownDistances, mut estimate: impl FnMut(&Board) -> f64) -> Audit {
    known.audit(|board| Ok::<_, Infallible>(estimate(board))).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn it_finds_what_the_model_finds(seed: u64, is_multi: bool, shape in 0..3_usize, odds in 1..400_usize) {
        let (rows, columns) = [(2, 3), (3, 2), (1, 5)][shape];
        let (goal, metric) = (any_goal(rows, columns, seed), Metric::ALL[usize::from(is_multi)]);
        let game = Game::new(&goal.to_string(), is_multi);
        let truth = game.distances(&words(&goal.to_string()));
        let estimate = |board: &[String]| {
            let noise = board.concat().parse::<usize>().unwrap() % odds;
            truth[board] as f64 + [0.5, -2.5].get(noise).unwrap_or(&0.0)
        };
        let of = |board: &Board| words(&board.to_string());
        let mut calls = 0;
        let known = Solver::default().every_distance(metric, &goal).unwrap();
        let audit = audited(&known, |board| { calls += 1; estimate(&of(board)) });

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
        let mut scrambler = Scrambler::new(&goal, seed);
        let starts = [scrambler.uniform(), scrambler.unsolvable().unwrap(), scrambler.uniform()];
        let known = Solver::default().distances_along(metric, &goal, &starts).unwrap();
        let audit = audited(&known, |board| truth[&words(&board.to_string())] as f64);
        prop_assert!(audit.boards > truth[&words(&starts[0].to_string())]);
        prop_assert_eq!((audit.exact, audit.is_exhaustive, audit.mean_error), (audit.boards, false, 0.0));
    }
}

#[test]
fn a_large_shape_is_not_listed() {
    let refusal = Solver::default().every_distance(Metric::Single, &any_goal(3, 4, 1));
    assert!(matches!(refusal, Err(Error::TooLargeToList(_))));
}
