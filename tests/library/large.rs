//! Boards of more than 16 cells.

use std::num::NonZero;
use std::time::Duration;

use proptest::prelude::{any, proptest};
use slide_engine::grid::{Direction, Goal};
use slide_engine::{Cancel, Effort, StopReason};
use slide_npuzzle::{
    Algorithm, Answer, Board, Grid, Heuristic, Layout, Method, Outcome, Shape, Solver,
};

use crate::{Boards, any_goal, replayed, seeded, solver};

fn random(rows: usize, columns: usize, seed: u64) -> (Board, Board) {
    let goal = any_goal(rows, columns, seed);
    (Boards::new(&goal, seed).uniform(), goal)
}

fn length_at(effort: Effort, (start, goal): &(Board, Board)) -> u64 {
    let answer = solver(|options| options.effort = effort).solve(start, goal).unwrap();
    assert!(answer.lower_bound >= Goal::new(goal).manhattan(start).into());
    replayed(start, goal, &answer)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_shape_and_goal_is_solved(short in 1..=9_usize, long in 9..=45_usize, is_tall: bool, seed in any::<u64>()) {
        length_at(Effort::Quick, &if is_tall { random(long, short, seed) } else { random(short, long, seed) });
    }
}

#[test]
fn the_longest_shapes_are_solved() {
    for (rows, columns) in [(1, 1000), (2, 1000), (1000, 2), (3, 400), (90, 80)] {
        length_at(Effort::Quick, &random(rows, columns, 1));
    }
}

#[test]
fn thin_boards_take_few_moves_for_each_step() {
    for (rows, columns) in [(2, 150), (150, 2), (2, 300), (3, 200), (200, 5)] {
        for seed in 0..6 {
            let case @ (start, goal) = &random(rows, columns, seed);
            let steps = f64::from(Goal::new(goal).manhattan(start));
            let ratio = length_at(Effort::Quick, case) as f64 / steps;
            assert!(ratio < 2.7, "{rows}x{columns}, seed {seed}: {ratio}");
        }
    }
}

/// No outside source has these lengths. They show that a platform, or a change, gives other moves.
#[test]
fn the_lengths_are_the_same_on_every_platform() {
    let lengths = [(5, 5), (7, 7), (10, 10), (4, 15)]
        .map(|(rows, columns)| length_at(Effort::Quick, &random(rows, columns, 1)));
    assert_eq!(lengths, [119, 298, 962, 575]);
}

#[test]
fn a_few_far_tiles_are_brought_home() {
    for side in [6, 10, 25] {
        let goal = Board::goal(Layout::BlankLast, Shape::new(side, side).unwrap());
        let mut tiles = Layout::BlankLast.tiles(goal.shape());
        tiles.swap(0, 1);
        tiles.swap(side * (side - 1), side - 1);
        let start = Board::new(goal.shape(), &tiles).unwrap();
        assert!(length_at(Effort::Normal, &(start, goal)) < 45 * side as u64, "{side}");
    }
}

#[test]
fn more_effort_gives_shorter_solutions() {
    for (rows, columns) in [(3, 6), (6, 6), (2, 14), (34, 33)] {
        let case = random(rows, columns, 2);
        assert!(
            length_at(Effort::Normal, &case) < length_at(Effort::Quick, &case),
            "{rows}x{columns}"
        );
    }
}

#[test]
fn thorough_effort_is_shorter_still() {
    let case = random(13, 12, 3);
    assert!(length_at(Effort::Thorough, &case) < length_at(Effort::Normal, &case));
}

#[test]
fn the_moves_do_not_depend_on_threads() {
    for (rows, columns, optimal) in [(4, 4, false), (3, 6, true), (6, 5, false)] {
        let (start, goal) = random(rows, columns, 5);
        let solve = |threads| {
            solver(|options| (options.threads, options.optimal) = (NonZero::new(threads), optimal))
                .solve(&start, &goal)
                .unwrap()
        };
        let alone = solve(1);
        assert!(alone.is_shortest() || rows * columns > 18);
        assert_eq!(alone.outcome, solve(3).outcome);
    }
}

#[test]
fn light_shuffles_are_proven_on_any_size() {
    for (side, seed) in [(5, 1), (7, 2), (12, 3), (300, 4)] {
        let goal = any_goal(side, side, seed);
        let mut start = goal.clone();
        slide_tests::shuffled(40, seed)
            .into_iter()
            .for_each(|step| _ = start.slide(Direction::ALL[step as usize % 4]));
        let answer = Solver::default().solve(&start, &goal).unwrap();
        assert!(answer.is_shortest() && replayed(&start, &goal, &answer) <= 40);
        if side < 100 {
            let slow = Solver::default()
                .solve_with(Method::Named(Algorithm::IdaStar, Heuristic::Manhattan), &start, &goal)
                .unwrap();
            assert_eq!(answer.length(), slow.length());
        }
    }
}

#[test]
fn a_stopped_run_returns_the_best_solution_so_far() {
    let (start, goal) = random(8, 8, 6);
    let cancelled = Cancel::default();
    cancelled.cancel();
    let by_nodes =
        solver(|options| options.limits.nodes = Some(50_000)).solve(&start, &goal).unwrap();
    let by_cancel =
        solver(|options| options.limits.cancel = Some(cancelled)).solve(&start, &goal).unwrap();
    assert_eq!(
        (by_nodes.stopped, by_cancel.stopped),
        (Some(StopReason::Nodes), Some(StopReason::Interrupt))
    );
    assert!(replayed(&start, &goal, &by_nodes) < replayed(&start, &goal, &by_cancel));
}

#[test]
fn a_limit_that_changes_the_moves_is_named() {
    for (rows, columns, optimal) in [(5, 5, false), (3, 6, true), (8, 8, false)] {
        let (start, goal) = random(rows, columns, 7);
        let solve = |time, memory| {
            let solver = solver(|options| {
                (options.limits.time, options.limits.memory, options.optimal) =
                    (time, memory, optimal)
            });
            solver.solve(&start, &goal).unwrap()
        };
        let free = solve(None, None);
        assert_eq!(free.stopped, None);
        let short =
            [50, 400].map(|millis| (Some(Duration::from_millis(millis)), None, StopReason::Time));
        let tight = [2, 24, 56].map(|mega| (None, Some(mega << 20), StopReason::Memory));
        // With no tables, a proof would take too long.
        for (time, memory, reason) in
            short.into_iter().chain(tight).filter(|case| !optimal || case.1 != Some(2 << 20))
        {
            let held = solve(time, memory);
            replayed(&start, &goal, &held);
            assert!(
                held.stopped == Some(reason) || held.outcome == free.outcome,
                "{start} in {time:?} and {memory:?}"
            );
        }
    }
}

#[test]
fn boards_take_turns_for_memory_rather_than_make_do_with_less() {
    let cases = [1, 2, 3, 4].map(|seed| random(7, 7, seed));
    let boards = cases.each_ref().map(|(start, goal)| (start, goal));
    let solve = |memory| {
        let mut answers = Vec::new();
        let solver = solver(|options| options.limits.memory = memory);
        let take = |answer: Result<Answer, _>| {
            answer.map(|answer| answers.push((answer.outcome, answer.stopped)))
        };
        solver.batch(&boards, |(board, goal)| solver.solve(board, goal), take).unwrap();
        answers
    };
    // Room for one board's beams, and not for two boards'.
    assert_eq!(solve(Some(6 << 20)), solve(None));
}

#[test]
fn a_solution_too_long_for_the_memory_is_refused_before_any_search() {
    let goal = Board::goal(Layout::BlankLast, "300".parse().unwrap());
    let answer = solver(|options| options.limits.memory = Some(8 << 20))
        .solve(&Boards::new(&goal, 1).uniform(), &goal)
        .unwrap();
    assert_eq!((answer.outcome, answer.costs.expanded), (Outcome::Stopped(StopReason::Memory), 0));
}
