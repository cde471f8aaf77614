//! Other goals, in both metrics, against the plain model.

use std::time::Duration;

use proptest::prelude::{Just, Strategy, any, proptest};
use slide_engine::{Effort, StopReason};
use slide_npuzzle::{
    Algorithm, Answer, Error, Heuristic, Method, Metric, Mismatch, Notation, Outcome, Problem,
    Solver, Verdict,
};
use slide_tests::variants::{Game, Words, mixed, words};

use super::{seeded, solver};

pub(super) fn problem(game: &Game, board: &[String]) -> Problem {
    let [board, goal] = [board, &game.goal].map(|words| game.text(words).parse().unwrap());
    let metric = if game.is_multi { Metric::Multi } else { Metric::Single };
    Problem::from_diagrams(&board, &goal).unwrap().in_metric(metric)
}

/// Replays the answer's moves in the model, and returns how many there are.
#[track_caller]
pub(super) fn replayed(game: &Game, board: &[String], answer: &Answer) -> u64 {
    let moves = answer.moves().unwrap_or_else(|| panic!("{game:?} {board:?} gave {answer:?}"));
    let length = game.solved_in(board, &moves.to_string());
    assert_eq!(length, answer.length(), "{game:?} {board:?} gave {moves}");
    assert!(answer.lower_bound <= length.unwrap());
    length.unwrap()
}

/// A goal on one of the `shapes`, and a board for it.
pub(super) fn games(shapes: &'static [(usize, usize)]) -> impl Strategy<Value = (Game, Words)> {
    let shape = proptest::sample::select(shapes);
    let parts = shape.prop_flat_map(|(rows, columns)| {
        let cells = rows * columns;
        (Just((cells, columns)), 1..=cells, 0..6_usize, 0..2 * cells, any::<(bool, u64)>())
    });
    parts.prop_map(|((cells, columns), kinds, blanks, open, (is_multi, seed))| {
        let blanks = blanks.saturating_sub(2).clamp(1, cells);
        let tile = |cell: usize| if cell < blanks { 0 } else { cell % kinds.saturating_mul(2) + 1 };
        let tiles = Vec::from_iter((0..cells).map(|cell| tile(cell).to_string()));
        let mut goal = mixed(&tiles, seed);
        let opened =
            slide_tests::shuffled(cells, !seed).into_iter().take(open.saturating_sub(cells));
        opened.for_each(|cell| goal[cell as usize] = "?".into());
        (Game { goal, columns, is_multi }, mixed(&tiles, seed.rotate_left(17) ^ 1))
    })
}

pub(super) const SMALL: &[(usize, usize)] = &[(1, 2), (1, 6), (5, 1), (2, 2), (2, 3), (3, 2)];

fn every(solver: &Solver, problem: &Problem) -> Vec<Answer> {
    let mut found = Vec::new();
    let take = |answer| {
        found.push(answer);
        Ok::<_, ()>(())
    };
    solver.every_shortest(problem, take).unwrap();
    found
}

fn agrees_with_the_model(game: &Game, board: &[String]) {
    let (problem, solver, distances) =
        (problem(game, board), Solver::default(), game.distances(board));
    let (answer, listed) =
        (solver.solve_problem(Method::Auto, &problem).unwrap(), every(&solver, &problem));
    assert_eq!(problem.is_solvable(), !distances.is_empty());
    let Some(&distance) = distances.get(board) else {
        assert_eq!([&answer.outcome, &listed[0].outcome], [&Outcome::NoSolution; 2]);
        return;
    };
    assert_eq!((replayed(game, board, &answer), answer.is_shortest()), (distance, true));

    let gap = if problem.blanks() > 1 { " " } else { "" };
    let mut expected =
        Vec::from_iter(game.every_shortest(board, &distances).iter().map(|it| it.join(gap)));
    let mut listed =
        Vec::from_iter(listed.iter().map(|answer| answer.moves().unwrap().to_string()));
    if !problem.shape().is_line() {
        assert_eq!(answer.moves().unwrap().to_string(), listed[0]);
    }
    if problem.blanks() > 1 && game.is_multi {
        listed.sort();
        expected.sort();
    } else if problem.blanks() == 1 {
        expected.sort_by_key(|moves| Vec::from_iter(moves.chars().map(|it| "UDLR".find(it))));
    }
    assert_eq!(listed, expected);

    for &notation in Notation::ALL {
        let text = problem.display(answer.moves().unwrap(), notation).to_string();
        let read = problem.read_moves(&text, notation).unwrap();
        assert_eq!(
            read,
            (answer.moves().unwrap().clone(), Verdict::Solves { length: distance }),
            "{text}"
        );
        let mut end = problem.clone();
        problem.steps(&read.0).for_each(|step| _ = end.play(step));
        assert_eq!(end.before_moves(&text, notation).unwrap().unwrap().board(), problem.board());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn small_games_agree_with_the_model((game, board) in games(SMALL)) {
        agrees_with_the_model(&game, &board);
    }

    #[test]
    fn a_diagram_reads_back((game, _) in games(&[(1, 4), (4, 1), (2, 1), (3, 3), (2, 8), (12, 1)])) {
        let diagram: slide_npuzzle::Diagram = game.text(&game.goal).parse().unwrap();
        assert_eq!(diagram.shape().columns(), game.columns);
        assert_eq!(diagram.to_string().parse(), Ok(diagram));
    }

    #[test]
    fn named_searches_find_the_distance((game, board) in games(SMALL)) {
        let (problem, solver) = (problem(&game, &board), Solver::default());
        let distance = game.distances(&board).get(&board).copied();
        let informed = [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Patterns].map(|it| (Algorithm::AStar, it));
        let blind = [Algorithm::Bfs, Algorithm::Bidirectional].map(|it| (it, Heuristic::Manhattan));
        for (algorithm, heuristic) in informed.into_iter().chain(blind) {
            match solver.solve_problem(Method::Named(algorithm, heuristic), &problem) {
                Ok(answer) => assert_eq!(answer.moves().map(|_| replayed(&game, &board, &answer)), distance),
                Err(Error::Refused(_)) if algorithm == Algorithm::Bidirectional => assert!(game.goal.contains(&"?".into())),
                Err(error) => assert!(error.to_string().contains("no pattern tables") && problem.shape().is_line()),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn eight_cells_agree_with_the_model((game, board) in games(&[(2, 4), (4, 2)])) {
        agrees_with_the_model(&game, &board);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_games_get_a_solution((game, board) in games(&[(9, 9), (2, 40), (12, 6), (1, 70)])) {
        let problem = problem(&game, &board);
        let answer = solver(|it| it.effort = Effort::Quick).solve_problem(Method::Auto, &problem).unwrap();
        let mut tiles = board.clone();
        tiles.sort();
        let is_free = tiles.windows(2).any(|pair| pair[0] == pair[1]) && !problem.shape().is_line();
        if is_free || answer.outcome != Outcome::NoSolution {
            replayed(&game, &board, &answer);
        }
    }

    /// BFS proves these, since they are a short walk from the goal.
    #[test]
    fn light_shuffles_are_proven((game, board) in games(&[(3, 4), (4, 4), (5, 5), (3, 7), (9, 9)]), walk: [u8; 4]) {
        let mut spare = board.clone();
        game.goal.iter().for_each(|word| _ = spare.iter().position(|it| it == word).map(|it| spare.remove(it)));
        let solved = game.goal.iter().map(|word| if word == "?" { spare.pop().unwrap() } else { word.clone() });
        let start = walk.iter().fold(Words::from_iter(solved), |board, &choice| {
            let mut moves = game.moves(&board);
            moves.swap_remove(usize::from(choice) % moves.len()).1
        });
        let (problem, solver) = (problem(&game, &start), solver(|it| (it.effort, it.optimal) = (Effort::Quick, true)));
        let [auto, bfs] = [Method::Auto, Method::Named(Algorithm::Bfs, Heuristic::Manhattan)]
            .map(|method| solver.solve_problem(method, &problem).unwrap());
        assert_eq!((replayed(&game, &start, &auto), auto.is_shortest()), (replayed(&game, &start, &bfs), true));
    }
}

#[test]
fn few_arrangements_and_many_give_what_bfs_does() {
    let solver = Solver::default();
    for goal in
        ["1 1 2 2 3/3 4 4 5 0", "1 2 3 4 5/6 ? ? ? ?", "1 1 1 1 1/2 2 2 2 0", "1 2 3 ? ?/? ? ? ? ?"]
    {
        for (is_multi, seed) in [(false, 1), (true, 2)] {
            let game = Game::new(goal, is_multi);
            let tiles = if goal.contains('?') { words("1 2 3 4 5 6 7 8 9 0") } else { words(goal) };
            let (board, bfs) =
                (mixed(&tiles, seed), Method::Named(Algorithm::Bfs, Heuristic::Manhattan));
            let [auto, bfs] = [Method::Auto, bfs]
                .map(|it| solver.solve_problem(it, &problem(&game, &board)).unwrap());
            replayed(&game, &board, &auto);
            assert_eq!(auto.moves(), bfs.moves(), "{goal}");
        }
    }
}

#[test]
fn like_letters_settle_the_parity() {
    let solve = |goal: &str, board: &str| {
        let (game, board) = (Game::new(goal, false), words(board));
        let answer =
            Solver::default().solve_problem(Method::Auto, &problem(&game, &board)).unwrap();
        answer.moves().map(|_| (replayed(&game, &board, &answer), answer.is_shortest()))
    };
    let (goal, board) = ("R A T E/Y O U R/M I N D/P A L _", "R A T E/Y O U R/M I N D/P L A _");
    let blind = Method::Named(Algorithm::Bidirectional, Heuristic::Manhattan);
    let by_bfs =
        Solver::default().solve_problem(blind, &problem(&Game::new(goal, false), &words(board)));
    assert_eq!(solve(goal, board), Some((by_bfs.unwrap().length().unwrap(), true)));
    assert_eq!(solve("R A T E/Y O U S/M I N D/P B L _", "R A T E/Y O U S/M I N D/P L B _"), None);
    // The blank and the last tile may trade cells, but that changes the colour of the blank's too.
    assert_eq!(solve("1 2 3/4 5 6/7 ? ?", "2 1 3/4 5 6/7 8 0"), None);
    assert!(solve("1 2 3/4 ? 6/7 8 ?", "2 1 3/4 5 6/7 8 0").is_some());
}

#[test]
fn a_row_of_a_5x5_is_proven_and_a_limit_leaves_a_solution() {
    let game = Game::new(&format!("1 2 3 4 5{}", "/? ? ? ? ?".repeat(4)), false);
    let board = mixed(&Words::from_iter((0..25).map(|tile| tile.to_string())), 3);
    let solve =
        |solver: Solver, method| solver.solve_problem(method, &problem(&game, &board)).unwrap();
    let proven = solve(Solver::default(), Method::Auto);
    let by_astar = solve(Solver::default(), Method::Named(Algorithm::AStar, Heuristic::Patterns));
    assert!(proven.is_shortest());
    assert_eq!(replayed(&game, &board, &proven), replayed(&game, &board, &by_astar));
    for stopped in [
        solver(|it| it.limits.nodes = Some(10)),
        solver(|it| it.limits.time = Some(Duration::ZERO)),
    ] {
        let answer = solve(stopped, Method::Auto);
        assert!(
            replayed(&game, &board, &answer) >= proven.lower_bound
                && answer.lower_bound < proven.lower_bound
        );
        assert!(answer.stopped.is_some());
    }
}

#[test]
fn a_goal_that_leaves_a_few_cells_open_is_proven() {
    let (game, board) = (
        Game::new("1 2 3 4/5 6 7 8/9 ? ? ?/? ? ? ?", false),
        words("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"),
    );
    let answer = Solver::default().solve_problem(Method::Auto, &problem(&game, &board)).unwrap();
    assert_eq!((replayed(&game, &board, &answer), answer.is_shortest()), (67, true));
}

#[test]
fn a_proof_that_outgrows_the_effort_leaves_a_solution_and_a_bound() {
    let (game, board) = (
        Game::new("1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 0", false),
        words("0 0 14 13 12 11 10 9/8 7 6 5 4 3 2 1"),
    );
    let solver = solver(|it| it.effort = Effort::Quick);
    let [first, again] =
        [(); 2].map(|()| solver.solve_problem(Method::Auto, &problem(&game, &board)).unwrap());
    assert!(first.stopped.is_none() && first.lower_bound < replayed(&game, &board, &first));
    assert_eq!((first.outcome, first.lower_bound), (again.outcome, again.lower_bound));
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let problem = problem(&Game::new("1 2 3/4 5 6/7 8 0", false), &words("8 6 7/2 5 4/3 0 1"));
    let whole = every(&Solver::default(), &problem);
    let nodes = (whole[0].costs.expanded + whole[whole.len() - 1].costs.expanded) / 2;
    let mut cut = every(&solver(|it| it.limits.nodes = Some(nodes)), &problem);
    assert_eq!(
        (whole.len(), cut.pop().unwrap().outcome),
        (40, Outcome::Stopped(StopReason::Nodes))
    );
    assert!(
        !cut.is_empty() && cut.iter().zip(&whole).all(|(cut, whole)| cut.outcome == whole.outcome)
    );
}

#[test]
fn a_board_must_hold_what_its_goal_shows() {
    let refusal = |board: &str, goal: &str| {
        Problem::from_diagrams(&board.parse().unwrap(), &goal.parse().unwrap()).unwrap_err()
    };
    assert_eq!(
        refusal("1 1/1 0", "1 1/2 0").to_string(),
        "the goal has 1 of tile 2, but the board has 0"
    );
    assert_eq!(refusal("1 2/3 4", "1 ?/? ?"), Mismatch::NoBlank);
    assert_eq!(refusal("1 ?/3 0", "1 ?/? ?"), Mismatch::Unknown);
    assert!(matches!(refusal("1 2 3 0/", "1 ?/? ?"), Mismatch::Shape { .. }));
}
