//! Reviews and hints.

use std::time::Duration;

use proptest::prelude::proptest;
use slide_engine::Effort;
use slide_engine::grid::Direction;
use slide_npuzzle::{Board, Error, Hints, Layout, Metric, Move, Notation, Problem, Solver};
use slide_tests::variants::{Game, words};

use super::variants::{SMALL, games, problem, replayed};
use super::{any_goal, seeded, solver};

fn shuffled(side: usize, metric: Metric) -> (Game, Problem) {
    let goal = Board::goal(Layout::BlankLast, side.to_string().parse().unwrap());
    let board =
        (0..).map(|seed| any_goal(side, side, seed)).find(|board| board.reaches(&goal)).unwrap();
    (
        Game::new(&goal.to_string(), metric == Metric::Multi),
        Problem::new(board, goal).unwrap().in_metric(metric),
    )
}

/// Makes the legal move that `choice` picks.
fn stray(hints: &mut Hints, choice: usize) {
    let cells = hints.problem().shape().cells();
    let steps =
        (choice..choice + 4 * cells).map(|it| Move::step(it / 4 % cells, Direction::ALL[it % 4]));
    steps.into_iter().find(|&step| hints.play(step));
}

/// Follows the hints to the goal, and fails if the plan ever does not shrink.
fn follow(hints: &mut Hints, time: Duration) {
    let size = |hints: &Hints| (hints.plan().length(hints.problem().metric()), hints.plan().len());
    while let (before, Some(step)) = (size(hints), hints.hint(time)) {
        assert!(hints.play(step) && size(hints) < before);
    }
    assert!(hints.problem().is_solved());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_wasted_moves_are_those_that_led_no_nearer((game, start) in games(SMALL), choices: [u8; 8]) {
        let distances = game.distances(&start);
        let (mut board, mut steps, mut wasted) = (start.clone(), Vec::new(), Vec::new());
        let Some(&shortest) = distances.get(&start) else { return Ok(()) };
        let problem = problem(&game, &start);
        let read = |steps: &[String]| problem.read_moves(&steps.join(" "), Notation::Blank).unwrap().0;
        let mut length = 0;
        for choice in choices.map(Some).into_iter().chain([None; 60]) {
            // Going straight on would make the last move longer.
            let is_new = |more: &[String]| read(&[&steps, more].concat()).length(problem.metric()) > length;
            let moves = Vec::from_iter(game.moves(&board).into_iter().filter(|(more, _)| is_new(more)));
            let chosen = match choice {
                Some(choice) => moves.get(usize::from(choice) % moves.len().max(1)),
                None => moves.iter().min_by_key(|(_, next)| distances[next]).filter(|_| distances[&board] > 0),
            };
            let Some((more, next)) = chosen else { break };
            length += 1;
            wasted.extend((distances[next] >= distances[&board]).then_some(length));
            (steps, board) = ([&steps, &more[..]].concat(), next.clone());
        }
        match Solver::default().review(&problem, &read(&steps)) {
            Ok(review) => {
                assert_eq!((review.length, replayed(&game, &start, &review.best)), (length, shortest));
                assert_eq!(review.wasted, wasted);
            }
            Err(error) => assert!(matches!(error, Error::NoSolve) && distances[&board] > 0),
        }
    }

    #[test]
    fn hints_are_shortest_on_small_boards((game, start) in games(SMALL), choices: [u8; 5]) {
        let distances = game.distances(&start);
        let mut hints = match Hints::new(Solver::default(), problem(&game, &start)) {
            Ok(hints) => hints,
            Err(error) => {
                assert!(matches!(error, Error::Unsolvable) && distances.is_empty());
                return Ok(());
            }
        };
        choices.into_iter().for_each(|choice| stray(&mut hints, choice.into()));
        let board = words(&hints.problem().board().to_string());
        if hints.hint(Duration::MAX).is_some() {
            assert_eq!(game.solved_in(&board, &hints.plan().to_string()), Some(distances[&board]));
        }
        follow(&mut hints, Duration::MAX);
    }
}

#[test]
fn hints_reach_the_goal_of_a_large_board_with_little_time_or_none() {
    for (side, metric, time) in [
        (4, Metric::Single, 1),
        (6, Metric::Single, 1),
        (6, Metric::Multi, 1),
        (10, Metric::Single, 0),
    ] {
        let (mut hints, time) = (
            Hints::new(Solver::default(), shuffled(side, metric).1).unwrap(),
            Duration::from_millis(time),
        );
        for turn in 0..60 {
            match hints.hint(time).filter(|_| turn % 3 > 0) {
                Some(step) => assert!(hints.play(step)),
                None => stray(&mut hints, 37 * turn),
            }
        }
        follow(&mut hints, time);
    }
}

#[test]
fn a_large_review_marks_the_detours_that_were_put_in() {
    let ((game, problem), solver) =
        (shuffled(6, Metric::Single), solver(|it| it.effort = Effort::Quick));
    let (board, _) = problem.boards().unwrap();
    let solution = solver
        .solve_problem(slide_engine::Method::Auto, &problem)
        .unwrap()
        .moves()
        .unwrap()
        .to_string();
    let review = |text: &str| {
        solver.review(&problem, &problem.read_moves(text, Notation::Blank).unwrap().0).unwrap()
    };
    let own = review(&solution);
    // From the goal: there and back, and three times round a block, which leaves it as it was.
    let detours = format!("UUULLRRDDD{}", "LURD".repeat(3));
    let longer = review(&(solution.clone() + &detours));
    assert_eq!(longer.length, own.length + 22);
    assert!(replayed(&game, &words(&board.to_string()), &longer.best) <= own.length);
    let added = longer.wasted.iter().filter(|&&number| number > own.length).count();
    assert!(added >= 20 && longer.wasted.len() < own.wasted.len() + 30, "{:?}", longer.wasted);
}
