//! The searches for large layouts, on ones that are small enough for the model.

use slide_engine::fast::Incumbent;
use slide_engine::grid::Pieces;
use slide_engine::{Domain, Solver};
use slide_read::layout;
use slide_tests::blocks::{Rules, anonymous, meets, random_puzzle};

use super::{Patterns, Proof, Tabled, by_walks};
use crate::model::{Move, Problem};

/// Runs `check` on each seeded puzzle, with its distance and a judge of solutions.
fn each_puzzle(check: impl Fn(&Problem, Option<u64>, &dyn Fn(&[Move]) -> bool)) {
    for seed in 0..600 {
        let are_cars = seed / 3 % 2 == 0;
        let (pieces, sides) =
            if are_cars { (Pieces::Cars, [6, 5]) } else { (Pieces::Blocks, [4, 4]) };
        let ([board, goal], metric) =
            (random_puzzle(sides, are_cars, seed), pieces.metrics()[seed as usize % 3]);
        let [start, end] = [&board, &goal].map(|text| layout(text, pieces).unwrap());
        let (problem, rules) = (
            Problem::new(&start, Some(&end), metric).unwrap(),
            Rules { are_cars, metric: metric.name() },
        );
        if !problem.layout.is_hopeless
            && !problem.is_goal(&problem.position)
            && let Some(distances) = rules.distances(&board, &goal, 1000)
        {
            let solves = |moves: &[Move]| {
                rules
                    .replay(&board, &problem.display(moves).to_string())
                    .is_some_and(|end| meets(&end, &goal))
            };
            check(&problem, distances[&anonymous(&board, &goal)], &solves);
        }
    }
}

#[test]
fn a_proof_from_the_weakest_tables_finds_what_the_model_does() {
    each_puzzle(|problem, distance, solves| {
        let (rules, solver) = (problem.rules(), Solver::default());
        let budget = &solver.budget();
        let named = rules.kinds.iter().filter(|kind| !kind.targets.is_empty());
        let table = |kind| {
            Option::clone(&budget.table(&Tabled(rules.of(vec![kind]).into())).unwrap()).unwrap()
        };
        let patterns = Patterns(named.cloned().map(table).collect());
        // With no upper bound, with one that is just too low, and with one that is just enough.
        for upper in [u64::MAX].into_iter().chain(distance.into_iter().flat_map(|it| [it, it + 1]))
        {
            let mut best = Incumbent::new(rules.metric, 1).shorter_than(upper);
            Proof::new(
                (rules, &problem.position.key),
                patterns.clone(),
                &mut best,
                usize::MAX,
                budget,
            )
            .run()
            .unwrap();
            let found = best.moves.as_ref().map(|moves| (moves.len() as u64, solves(moves)));
            assert_eq!(
                found,
                distance.filter(|&it| it < upper).map(|it| (it, true)),
                "{problem:?}"
            );
            assert_eq!(best.lower, distance.unwrap_or(u64::MAX));
        }
    });
}

#[test]
fn walks_give_real_solutions() {
    each_puzzle(|problem, distance, solves| {
        let mut best = Incumbent::new(problem.rules().metric, 1);
        by_walks(
            problem.rules(),
            &problem.position,
            &mut best,
            20_000,
            &Solver::default().budget(),
        )
        .unwrap();
        assert!(
            best.moves.as_deref().map_or(distance.is_none_or(|it| it > 10), solves),
            "{problem:?}"
        );
    });
}
