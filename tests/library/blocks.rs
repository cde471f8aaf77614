//! Blocks and cars, against the model.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use proptest::prelude::{any, proptest};
use slide_blocks::{HEURISTICS, Move, Problem};
use slide_engine::grid::{Metric, Pieces};
use slide_engine::runtime::Random;
use slide_engine::{
    Algorithm, Answer, Effort, Error, Heuristic, Hints, Instance, Method, Options, Outcome, Sample,
    Scrambler, Solver, StopReason, walk,
};
use slide_read::layout;
use slide_tests::blocks::{Rules, anonymous, meets, random_puzzle};

use crate::{seeded, solver};

const HUARONG: &str = "HAAI/HAAI/JBBK/JNOK/P..Q";

struct Case {
    rules: Rules,
    layout: String,
    goal: String,
    problem: Problem,
}

impl Case {
    fn new(board: &str, goal: Option<&str>, pieces: Pieces, metric: Metric) -> Self {
        let goal = goal.map(|goal| layout(goal, pieces).unwrap());
        let problem =
            Problem::new(&layout(board, pieces).unwrap(), goal.as_deref(), metric).unwrap();
        Self::of(problem)
    }

    fn of(problem: Problem) -> Self {
        let rules =
            Rules { are_cars: problem.pieces() == Pieces::Cars, metric: problem.metric().name() };
        let (layout, goal) =
            (problem.picture(&problem.state()).to_string(), problem.goal().to_string());
        Self { rules, layout, goal, problem }
    }

    fn random(sides: [usize; 2], are_cars: bool, seed: u64) -> Self {
        let ([board, goal], pieces) = (
            random_puzzle(sides, are_cars, seed),
            if are_cars { Pieces::Cars } else { Pieces::Blocks },
        );
        Self::new(&board, Some(&goal), pieces, pieces.metrics()[seed as usize % 3])
    }

    /// One that the model can list, with each state's distance.
    fn small(seed: u64) -> (Self, HashMap<String, Option<u64>>) {
        let sized = |seed: u64| {
            let are_cars = (seed / 3).is_multiple_of(2);
            let sides = if are_cars { [[5, 5], [4, 6], [6, 6]] } else { [[3, 4], [4, 4], [5, 3]] };
            let case = Self::random(sides[seed as usize / 6 % 3], are_cars, seed);
            let distances = case.rules.distances(&case.layout, &case.goal, 1500)?;
            Some((case, distances))
        };
        (0..).find_map(|more| sized(seed.wrapping_add(more))).unwrap()
    }

    /// The length of `moves`, once the model has played them to the goal.
    fn replay(&self, moves: &[Move]) -> u64 {
        let written = self.problem.display(moves).to_string();
        let end = self.rules.replay(&self.layout, &written);
        assert!(
            end.is_some_and(|end| meets(&end, &self.goal)),
            "{} {:?}: {written}",
            self.layout,
            self.rules
        );
        written.split_whitespace().count() as u64
    }

    fn proven(&self, answer: &Answer<Vec<Move>>) -> Option<u64> {
        assert!(
            answer.is_shortest() || answer.outcome == Outcome::NoSolution,
            "{}: {answer:?}",
            self.layout
        );
        answer.moves().map(|moves| self.replay(moves))
    }

    fn solve(&self, solver: &Solver) -> Answer<Vec<Move>> {
        solver.solve_problem(Method::Auto, &self.problem).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_search_finds_what_the_model_does(seed in any::<u64>()) {
        let ((case, distances), solver) = (Case::small(seed), Solver::default());
        let (expected, first) = (distances[&anonymous(&case.layout, &case.goal)], case.solve(&solver));
        assert_eq!(case.proven(&first), expected, "{} to {}", case.layout, case.goal);
        let named = HEURISTICS.iter().map(|&it| (Algorithm::AStar, it)).chain([(Algorithm::Bfs, Heuristic::Manhattan)]);
        for (algorithm, heuristic) in named {
            let answer = solver.solve_problem(Method::Named(algorithm, heuristic), &case.problem).unwrap();
            assert_eq!(case.proven(&answer), expected, "{} by {heuristic:?}", case.layout);
        }
        // By now there may be a table, which must not change the moves.
        assert_eq!(case.solve(&solver).outcome, first.outcome);
    }

    #[test]
    fn a_census_and_an_audit_agree_with_the_model(seed in any::<u64>()) {
        let ((case, distances), solver) = (Case::small(seed), Solver::default());
        let mut counts = BTreeMap::new();
        distances.values().flatten().for_each(|distance| *counts.entry(distance).or_insert(0) += 1);
        // A goal that places every piece has a census of its own.
        if counts.is_empty() {
            let is_whole = case.layout.chars().all(|name| !name.is_alphabetic() || case.goal.contains(name));
            assert!(is_whole || matches!(solver.census(&case.problem), Err(Error::Unsolvable)));
            return Ok(());
        }
        let census = solver.census(&case.problem).unwrap();
        assert_eq!(census.counts, Vec::from_iter(counts.into_values()), "{}", case.layout);
        for hardest in census.hardest.into_iter().map(Case::of) {
            assert_eq!(distances[&anonymous(&hardest.layout, &case.goal)], Some(census.counts.len() as u64 - 1));
        }
        let known = solver.every_distance(&case.problem).unwrap();
        for &heuristic in HEURISTICS {
            let audit = known.audit(heuristic, &solver, |_, _| ()).unwrap();
            assert_eq!(audit.boards, distances.len() as u64);
            assert!(audit.overestimate.is_none() && audit.inconsistency.is_none(), "{heuristic:?}: {audit:?}");
        }
    }

    #[test]
    fn reviews_and_hints_follow_the_true_distances(seed in any::<u64>()) {
        let ((case, distances), solver) = (Case::small(seed), Solver::default());
        let distance = |problem: &Problem| distances[&anonymous(&Case::of(problem.clone()).layout, &case.goal)];
        let Ok(mut hints) = Hints::new(solver.clone(), case.problem.clone()) else {
            assert_eq!(distance(&case.problem), None);
            return Ok(());
        };
        let (mut moves, mut wasted, mut random) = (Vec::new(), Vec::new(), Random::new(seed));
        while let Some(hint) = hints.hint(Duration::from_secs(60)) {
            let (open, before) = (hints.problem().moves(false), distance(hints.problem()));
            let strays = moves.len() < 6;
            moves.push(if strays { open[random.below(open.len())] } else { hint });
            assert!(hints.play(moves[moves.len() - 1]));
            wasted.extend((distance(hints.problem()) >= before).then_some(moves.len() as u64));
        }
        assert_eq!(case.replay(&moves), moves.len() as u64);
        assert!(wasted.iter().all(|&number| number <= 6));
        assert_eq!(solver.review(&case.problem, &moves).unwrap().wasted, wasted);
    }
}

#[test]
fn the_classic_layout_has_its_published_figures() {
    let solver = Solver::default();
    for (metric, length) in [(Metric::Piece, 81), (Metric::Straight, 90), (Metric::Single, 116)] {
        let case = Case::new(HUARONG, None, Pieces::Blocks, metric);
        assert_eq!(case.proven(&case.solve(&solver)), Some(length));
        assert_eq!(solver.census(&case.problem).unwrap().counts.iter().sum::<u64>(), 25_955);
    }
}

#[test]
fn an_audit_refuses_layouts_of_other_pieces() {
    let [one, other] = ["XX../..B./..B.", "XX.B/...B/...."]
        .map(|it| Case::new(it, None, Pieces::Cars, Metric::Piece).problem);
    assert!(matches!(Solver::default().distances_along(&one, &[other]), Err(Error::Refused(_))));
}

#[test]
fn a_batch_shares_a_table_and_keeps_its_moves() {
    let (start, shared) =
        (Case::new(HUARONG, None, Pieces::Blocks, Metric::Piece).problem, Solver::default());
    let mut random = Random::new(1);
    let from_tables = (0..12).filter(|_| {
        let case = Case::new(
            &Case::of(walk(&start, 3000, &mut random)).layout,
            None,
            Pieces::Blocks,
            Metric::Piece,
        );
        let answer = case.solve(&shared);
        assert_eq!(answer.outcome, case.solve(&Solver::default()).outcome);
        answer.costs.expanded == 0
    });
    assert!(from_tables.count() > 3);
}

#[test]
fn every_shortest_solution_is_listed_once() {
    for seed in 0..40 {
        let (case, distances) = Case::small(seed * 7);
        let mut layouts = BTreeMap::from([(case.layout.clone(), 1_u64)]);
        let Some(length) = distances[&anonymous(&case.layout, &case.goal)].filter(|&it| it < 8)
        else {
            continue;
        };
        for left in (0..length).rev() {
            for (here, ways) in std::mem::take(&mut layouts) {
                let is_nearer =
                    |next: &String| distances[&anonymous(next, &case.goal)] == Some(left);
                for next in case.rules.neighbours(&here).into_iter().filter(is_nearer) {
                    *layouts.entry(next).or_default() += ways;
                }
            }
        }
        let mut listed = Vec::new();
        let take = |answer: Answer<_>| {
            listed.push(case.proven(&answer));
            Ok::<_, ()>(())
        };
        Solver::default().every_shortest(&case.problem, take).unwrap();
        assert_eq!(
            listed,
            vec![Some(length); layouts.values().sum::<u64>() as usize],
            "{}",
            case.layout
        );
    }
}

#[test]
fn a_large_layout_gets_a_solution_and_a_true_bound() {
    let quick = solver(|options| options.effort = Effort::Quick);
    for (sides, are_cars, seed) in
        [([9, 9], true, 3), ([9, 9], true, 5), ([7, 6], false, 4), ([6, 7], false, 9)]
    {
        let case = Case::random(sides, are_cars, seed);
        let far = Case::of(walk(&case.problem, 300, &mut Random::new(seed)));
        let rough = far.solve(&quick);
        let length = rough.moves().map(|moves| far.replay(moves));
        let exact = far.proven(&far.solve(&solver(|options| options.optimal = true)));
        assert!(
            exact.is_none_or(|exact| rough.lower_bound <= exact && Some(exact) <= length),
            "{}",
            far.layout
        );
    }
}

#[test]
fn the_largest_board_is_solved() {
    let mut rows = vec![".".repeat(16); 16];
    rows[15] = "XX.............B".into();
    rows[14] = "...............B".into();
    let case = Case::new(&rows.join("/"), None, Pieces::Cars, Metric::Single);
    assert_eq!(case.proven(&case.solve(&Solver::default())), Some(15));
}

#[test]
fn a_limit_stops_a_search_and_proves_nothing_unsolvable() {
    // The 2x2 cannot pass the wall, but only running out of states shows that.
    let case = Case::new(
        "HAAI/HAAI/JBBK/J#OK/P..Q",
        Some("????/????/????/??AA/??AA"),
        Pieces::Blocks,
        Metric::Piece,
    );
    assert_eq!(case.solve(&Solver::default()).outcome, Outcome::NoSolution);
    let limited = |adjust: fn(&mut Options)| case.solve(&solver(adjust)).outcome;
    assert_eq!(
        limited(|options| options.limits.nodes = Some(3)),
        Outcome::Stopped(StopReason::Nodes)
    );
    assert_eq!(
        limited(|options| options.limits.memory = Some(1000)),
        Outcome::Stopped(StopReason::Memory)
    );
    assert_eq!(
        limited(|options| options.limits.time = Some(Duration::ZERO)),
        Outcome::Stopped(StopReason::Time)
    );
}

#[test]
fn new_layouts_have_the_distance_that_was_asked_for() {
    let solver = Solver::default();
    for (pieces, metric, distance) in [
        (Pieces::Cars, Metric::Piece, 12),
        (Pieces::Cars, Metric::Single, 25),
        (Pieces::Blocks, Metric::Straight, 20),
    ] {
        let open = Problem::open(pieces, None, None, metric).unwrap();
        let draw = |sample| {
            Case::of(Scrambler::new(&open, 1, &solver).unwrap().draw(&sample).unwrap().0).layout
        };
        let length = |board: &str| {
            let case = Case::new(board, None, pieces, metric);
            case.proven(
                &solver
                    .solve_problem(
                        Method::Named(Algorithm::Bfs, Heuristic::Manhattan),
                        &case.problem,
                    )
                    .unwrap(),
            )
        };
        let made = draw(Sample::AtDistance(distance..=distance));
        assert_eq!(
            (length(&made), &made),
            (Some(distance), &draw(Sample::AtDistance(distance..=distance)))
        );
        assert!(length(&draw(Sample::Solvable)) > Some(0));
        assert_eq!(length(&draw(Sample::Unsolvable)), None);
    }
}
