//! The 8-puzzle, on which everything can be checked exhaustively.

use std::collections::HashMap;
use std::sync::LazyLock;

use slide_engine::grid::Goal;
use slide_engine::{Levels, Limits, State, Weight};
use slide_npuzzle::{Algorithm, Heuristic, Method, Outcome, Solver};
use slide_puzzle8::{Board, Distances};
use slide_tests::{Tiles, arrangements, blank_last, distances, replay, shuffled};

use crate::{board, replayed};

static KNOWN: LazyLock<HashMap<Tiles, u64>> = LazyLock::new(|| distances(&blank_last(9), 3));

fn packed(tiles: &[u32]) -> Board {
    Board::new(tiles.try_into().unwrap()).unwrap()
}

fn sample(count: usize) -> impl Iterator<Item = Tiles> {
    (0..).map(|seed| shuffled(9, seed)).filter(|tiles| KNOWN.contains_key(tiles)).take(count)
}

#[test]
fn the_known_facts_hold() {
    let levels = Levels::count(&Board::SOLVED, &Limits::default());
    assert_eq!(levels.counts.iter().sum::<u64>(), 181_440);
    assert_eq!((levels.counts.len() - 1, levels.deepest.len()), (31, 2));
    assert!(levels.deepest.contains(&packed(&[8, 6, 7, 2, 5, 4, 3, 0, 1])));
    assert_eq!(
        (0..).zip(levels.counts).map(|(distance, boards)| distance * boards).sum::<u64>(),
        3_986_672
    );
}

#[test]
fn distances_and_solvability_are_exact_for_every_arrangement() {
    for goal in [blank_last(9), vec![1, 2, 3, 8, 0, 4, 7, 6, 5], vec![5, 0, 1, 8, 3, 2, 4, 7, 6]] {
        let (known, table, parity) =
            (distances(&goal, 3), Distances::to(packed(&goal)), Goal::new(&packed(&goal)));
        for tiles in arrangements(9) {
            assert_eq!(table.distance(packed(&tiles)).map(u64::from), known.get(&tiles).copied());
            assert_eq!(parity.is_reachable_from(&packed(&tiles)), known.contains_key(&tiles));
            if let Some(moves) = table.moves(packed(&tiles)) {
                let moves: String = moves.map(|direction| direction.letter()).collect();
                assert_eq!(replay(&tiles, 3, &moves).as_ref(), Some(&goal));
            }
        }
    }
}

#[test]
fn no_heuristic_overestimates_on_any_board() {
    let goal = Goal::new(&Board::SOLVED);
    for (tiles, &distance) in KNOWN.iter() {
        let board = packed(tiles);
        let ladder = [
            goal.misplaced(&board),
            goal.euclidean(&board),
            goal.manhattan(&board),
            goal.linear_conflict(&board),
            distance as u32,
        ];
        assert!(ladder.is_sorted(), "{tiles:?}: {ladder:?}");
        for (_, next) in board.neighbours() {
            assert!(goal.euclidean(&board).abs_diff(goal.euclidean(&next)) <= 1, "{tiles:?}");
        }
    }
    let reversed_row = packed(&[3, 2, 1, 4, 5, 6, 7, 8, 0]);
    assert_eq!(
        (
            goal.misplaced(&reversed_row),
            goal.manhattan(&reversed_row),
            goal.linear_conflict(&reversed_row)
        ),
        (2, 4, 8)
    );
}

#[test]
fn every_optimal_algorithm_finds_the_shortest() {
    let (solver, goal) = (Solver::default(), board(&blank_last(9), 3));
    let informed = [Algorithm::AStar, Algorithm::IdaStar]
        .into_iter()
        .flat_map(|algorithm| Heuristic::ALL.iter().map(move |&heuristic| (algorithm, heuristic)));
    let blind = [
        Algorithm::Bfs,
        Algorithm::LateBfs,
        Algorithm::Ucs,
        Algorithm::Bidirectional,
        Algorithm::Iddfs,
    ]
    .map(|algorithm| (algorithm, Heuristic::Manhattan));
    for (algorithm, heuristic) in informed.chain(blind) {
        let is_slow = algorithm == Algorithm::Iddfs
            || matches!(heuristic, Heuristic::Misplaced | Heuristic::Gaschnig);
        let boards = sample(300)
            .filter(|tiles| !is_slow || KNOWN[tiles] <= 17)
            .take(12)
            .chain([blank_last(9)]);
        for tiles in boards {
            let answer = solver
                .solve_with(Method::Named(algorithm, heuristic), &board(&tiles, 3), &goal)
                .unwrap();
            assert_eq!(
                replayed(&board(&tiles, 3), &goal, &answer),
                KNOWN[&tiles],
                "{algorithm:?} {heuristic:?}"
            );
            assert!(answer.is_shortest());
        }
    }
}

#[test]
fn greedy_and_weighted_searches_claim_only_what_they_prove() {
    let (solver, goal) = (Solver::default(), board(&blank_last(9), 3));
    let weighted = Algorithm::WeightedAStar(Weight::new(1.5).unwrap());
    // For each: the moves over the shortest, and the states expanded, on all boards together.
    let [exact, weighted, greedy] =
        [Algorithm::AStar, weighted, Algorithm::Greedy].map(|algorithm| {
            let (mut excess, mut expanded) = (0, 0);
            for tiles in sample(100) {
                let (start, shortest) = (board(&tiles, 3), KNOWN[&tiles]);
                let answer = solver
                    .solve_with(Method::Named(algorithm, Heuristic::Manhattan), &start, &goal)
                    .unwrap();
                let length = replayed(&start, &goal, &answer);
                assert!(
                    answer.lower_bound <= shortest && (length == shortest || !answer.is_shortest())
                );
                if algorithm == Algorithm::Greedy {
                    assert_eq!(answer.lower_bound, u64::from(Goal::new(&goal).manhattan(&start)));
                } else {
                    assert!(2 * length <= 3 * answer.lower_bound);
                }
                (excess, expanded) = (excess + length - shortest, expanded + answer.costs.expanded);
            }
            (excess, expanded)
        });
    assert!(exact.0 == 0 && exact.0 < weighted.0 && weighted.0 < greedy.0);
    assert!(exact.1 > weighted.1 && weighted.1 > greedy.1);
}

#[test]
fn auto_gives_the_same_moves_by_search_and_by_table() {
    for goal in [board(&blank_last(9), 3), board(&[5, 0, 1, 8, 3, 2, 4, 7, 6], 3)] {
        let warm = Solver::default();
        let mut from_table = 0;
        for start in (0..600).map(|seed| board(&shuffled(9, seed), 3)) {
            let (answer, searched) = (
                warm.solve(&start, &goal).unwrap(),
                Solver::default().solve(&start, &goal).unwrap(),
            );
            assert_eq!(answer.outcome, searched.outcome);
            from_table +=
                u32::from(answer.outcome != Outcome::NoSolution && answer.heuristic.is_none());
        }
        assert!(from_table > 100, "the table was used {from_table} times");
    }
}
