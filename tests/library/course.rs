//! What a student checks a program against: estimates, move orders and traces of boards.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;

use slide_engine::grid::MoveOrder;
use slide_npuzzle::{Algorithm, Grid, Heuristic, Method, Solver};
use slide_tests::{arrangements, blank_last, distances, replay, shuffled};

use crate::engine::algorithms;
use crate::{any_goal, board, problem, replayed, solver, tiles};

#[test]
fn gaschnig_is_the_distance_when_any_tile_can_jump() {
    let (solver, goal) = (Solver::default(), any_goal(2, 3, 5));
    let mut known = HashMap::from([(tiles(&goal), 0)]);
    let mut queue = VecDeque::from([tiles(&goal)]);
    while let Some(from) = queue.pop_front() {
        for cell in 0..from.len() {
            let (mut next, jumps) = (from.clone(), known[&from] + 1);
            next.swap(cell, from.iter().position(|&tile| tile == 0).unwrap());
            known.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                jumps
            });
        }
    }
    for tiles in arrangements(6) {
        let estimate =
            solver.estimate(Heuristic::Gaschnig, &problem(&board(&tiles, 3), &goal)).unwrap();
        assert_eq!(estimate, Some(known[&tiles]), "{tiles:?}");
    }
}

#[test]
fn estimates_are_lower_bounds_and_tables_have_none_for_some_boards() {
    let (solver, goal) = (Solver::default(), any_goal(3, 2, 5));
    let known = distances(&tiles(&goal), 2);
    for tiles in arrangements(6) {
        for &heuristic in Heuristic::ALL {
            let estimate = solver.estimate(heuristic, &problem(&board(&tiles, 2), &goal)).unwrap();
            match known.get(&tiles) {
                Some(&distance) => assert!(u64::from(estimate.unwrap()) <= distance),
                None => assert_eq!(estimate.is_none(), heuristic == Heuristic::Patterns),
            }
        }
    }
    for goal in [any_goal(1, 5, 1), any_goal(6, 6, 1)] {
        assert_eq!(solver.estimate(Heuristic::Patterns, &problem(&goal, &goal)).unwrap(), None);
    }
    // Tiles 1 and 6 are each √5 from home.
    let (start, goal) = (board(&[6, 2, 3, 4, 5, 1, 7, 8, 0], 3), board(&blank_last(9), 3));
    assert_eq!(solver.estimate(Heuristic::Euclidean, &problem(&start, &goal)).unwrap(), Some(5));
}

#[test]
fn every_algorithm_tries_moves_in_the_order_given() {
    let (start, goal) = (board(&[1, 2, 3, 4, 0, 5, 7, 8, 6], 3), board(&blank_last(9), 3));
    for (order, algorithm) in
        ["UDLR", "RLDU", "LURD"].into_iter().flat_map(|order| algorithms().map(|it| (order, it)))
    {
        let solver = solver(|options| options.move_order = order.parse().unwrap());
        let mut tried = String::new();
        let first_step =
            solver.trace(algorithm, Heuristic::Manhattan, &problem(&start, &goal), &mut |step| {
                tried.extend(
                    step.children.iter().map(|child| child.last_move.unwrap().direction.letter()),
                );
                ControlFlow::Break(())
            });
        assert_eq!((tried.as_str(), first_step.is_ok()), (order, true), "{algorithm:?}");
    }
    assert_eq!("udlr".parse(), Ok(MoveOrder::default()));
    for bad in ["", "UDL", "UDLL", "UDLRU", "UDLX", "U,D,L,R", "ÜDL"] {
        assert!(bad.parse::<MoveOrder>().is_err(), "{bad}");
    }
}

#[test]
fn a_trace_is_the_search_that_solves_the_board() {
    let solver =
        solver(|options| (options.stats, options.move_order) = (true, "RDLU".parse().unwrap()));
    for (columns, moves) in [(2, "ULURDLUR"), (3, "ULDLURRULD")] {
        let goal = board(&blank_last(3 * columns), columns);
        let start = board(&replay(&tiles(&goal), columns, moves).unwrap(), columns);
        for algorithm in algorithms() {
            let mut steps = 0;
            let traced =
                solver.trace(algorithm, Heuristic::Manhattan, &problem(&start, &goal), &mut |_| {
                    steps += 1;
                    ControlFlow::Continue(())
                });
            let solved =
                solver.solve_with(Method::Named(algorithm, Heuristic::Manhattan), &start, &goal);
            let [traced, solved] = [traced.unwrap(), solved.unwrap()].map(|answer| {
                replayed(&start, &goal, &answer);
                let costs = answer.costs;
                (
                    answer.outcome,
                    costs.expanded,
                    costs.max_depth.unwrap(),
                    costs.max_frontier.unwrap(),
                )
            });
            assert_eq!((steps, &traced), (solved.1, &solved), "{algorithm:?}");
        }
    }
}

#[test]
fn a_watcher_may_search_with_the_same_solver() {
    let solver = solver(|options| options.limits.memory = Some(100 << 20));
    let goal = board(&blank_last(6), 3);
    let start =
        (0..).map(|seed| board(&shuffled(6, seed), 3)).find(|it| it.reaches(&goal)).unwrap();
    let (bfs, known) =
        (Method::Named(Algorithm::Bfs, Heuristic::Manhattan), distances(&tiles(&goal), 3));
    let plain = solver.solve_with(bfs, &start, &goal).unwrap();
    let traced =
        solver.trace(Algorithm::Bfs, Heuristic::Manhattan, &problem(&start, &goal), &mut |step| {
            let here = board(&Vec::from_iter(step.node.state.tiles()), 3);
            let inner = solver.solve_with(bfs, &here, &goal).unwrap();
            assert_eq!(inner.length(), Some(known[&tiles(&here)]));
            ControlFlow::Continue(())
        });
    assert_eq!(
        traced.map(|it| (it.outcome, it.costs.stored)).unwrap(),
        (plain.outcome, plain.costs.stored)
    );
}
