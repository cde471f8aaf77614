//! The multi-tile metric on ordinary goals.

use slide_engine::Effort;
use slide_npuzzle::{Algorithm, Board, Cache, Grid, Heuristic, Method, Metric, Problem, Solver};
use slide_tests::variants::{Game, words};

use super::variants::replayed;
use super::{any_goal, problem, solver};
use crate::Boards;

fn solve(solver: &Solver, method: Method, board: &Board, goal: &Board) -> slide_npuzzle::Answer {
    let problem = Problem::new(board.clone(), goal.clone()).unwrap().in_metric(Metric::Multi);
    let answer = solver.solve_problem(method, &problem).unwrap();
    replayed(&Game::new(&goal.to_string(), true), &words(&board.to_string()), &answer);
    answer
}

#[test]
fn the_census_and_the_solver_agree_with_the_model() {
    for (rows, columns, seed) in
        [(1, 4, 1), (2, 2, 2), (2, 3, 3), (3, 2, 4), (2, 4, 5), (4, 2, 6), (3, 3, 7)]
    {
        let (goal, solver) = (any_goal(rows, columns, seed), Solver::default());
        let game = Game::new(&goal.to_string(), true);
        let mut known = Vec::from_iter(
            game.distances(&game.goal).into_iter().map(|(board, distance)| (distance, board)),
        );
        known.sort();
        let levels = Vec::from_iter(known.chunk_by(|a, b| a.0 == b.0));
        let census = solver.census(&problem(&goal, &goal).in_metric(Metric::Multi)).unwrap();
        assert_eq!(census.counts, Vec::from_iter(levels.iter().map(|level| level.len() as u64)));
        let hardest = census.hardest.iter().map(|it| words(&it.board().to_string()));
        assert!(hardest.eq(levels[levels.len() - 1].iter().map(|(_, board)| board.clone())));
        for (distance, board) in known.iter().step_by(known.len() / 400 + 1) {
            let answer = solve(&solver, Method::Auto, &game.text(board).parse().unwrap(), &goal);
            assert_eq!((answer.length(), answer.is_shortest()), (Some(*distance), true));
        }
    }
}

#[test]
fn up_to_16_cells_the_moves_are_those_of_bfs() {
    for (rows, columns, seed) in [(3, 4, 1), (4, 4, 2), (4, 4, 3), (5, 3, 4), (2, 8, 5), (7, 2, 6)]
    {
        let (goal, solver) = (any_goal(rows, columns, seed), Solver::default());
        let board = Boards::new(&goal, seed).at_distance(12).unwrap();
        let [auto, bfs] = [Method::Auto, Method::Named(Algorithm::Bfs, Heuristic::Manhattan)]
            .map(|method| solve(&solver, method, &board, &goal));
        assert_eq!(auto.moves(), bfs.moves());
    }
}

#[test]
fn cached_tables_and_threads_change_no_moves() {
    let (folder, goal) = (tempfile::tempdir().unwrap(), any_goal(3, 4, 9));
    let cache = Cache::new(folder.path());
    Solver::default().build_tables(Metric::Multi, &goal, &cache).unwrap();
    let tables = cache.tables(Some(goal.shape())).unwrap();
    assert!(tables.len() == 4 && tables.iter().all(|table| table.verify().is_ok()));
    let (cached, alone) = (
        solver(|it| it.cache = Some(cache.directory().into())),
        solver(|it| it.threads = Some(1.try_into().unwrap())),
    );
    for board in (0..200).map(|seed| any_goal(3, 4, seed)).filter(|board| board.reaches(&goal)) {
        assert_eq!(
            solve(&cached, Method::Auto, &board, &goal).outcome,
            solve(&alone, Method::Auto, &board, &goal).outcome
        );
    }
}

#[test]
fn a_large_board_takes_fewer_slides_than_its_single_tile_solution_has() {
    let (goal, solver) = (any_goal(8, 8, 1), solver(|it| it.effort = Effort::Quick));
    let board = (2..).map(|seed| any_goal(8, 8, seed)).find(|board| board.reaches(&goal)).unwrap();
    let single = solver.solve(&board, &goal).unwrap().moves().unwrap().length(Metric::Multi);
    let multi = solve(&solver, Method::Auto, &board, &goal);
    assert!(multi.length().unwrap() < single && !multi.is_shortest() && multi.lower_bound > 20);
    assert_eq!(solve(&solver, Method::Auto, &goal, &goal).length(), Some(0));
}
