use slide_engine::fast::{IdaStar, Pick};
use slide_engine::grid::{Direction, Goal, Grid, Layout, Metric, Shape};
use slide_engine::runtime::cpu::Instructions;
use slide_engine::runtime::{Budget, Random};
use slide_engine::{Algorithm, Limits, Search, StopReason};

use super::conflicts::ConflictSearch;
use super::pruning::{MovePruning, PruningState};
use super::space::SearchSpace;
use crate::exact::on_patterns;
use crate::model::{Board, Incumbent, Moves, Puzzle, unsolved};
use crate::patterns::Tier;
use crate::testing::{boards, solver};

/// A random goal, and a board some random steps from it.
fn case(shape: Shape, steps: usize, random: &mut Random) -> (Board, Board) {
    let mut tiles = Layout::BlankLast.tiles(shape);
    random.shuffle(&mut tiles);
    let goal = Board::new(shape, &tiles).unwrap();
    let mut board = goal.clone();
    (0..steps).for_each(|_| _ = board.slide(Direction::ALL[random.below(4)]));
    (board, goal)
}

/// The solution that `search` proves shortest.
fn proven(
    mut best: Incumbent,
    search: impl FnOnce(&mut Incumbent) -> Result<(), StopReason>,
) -> Option<Moves> {
    assert_eq!((search(&mut best), best.is_proven()), (Ok(()), true));
    best.moves
}

fn on_tables(
    space: &SearchSpace,
    puzzle: &Puzzle,
    best: Incumbent,
    pick: Pick,
    budget: &Budget,
) -> Option<Moves> {
    proven(best, |best| space.search(puzzle, best, IdaStar { pick, ..on_patterns(budget) }))
}

#[test]
fn every_search_finds_the_moves_that_plain_breadth_first_search_does() {
    let runtime = solver(2, None);
    let (budget, mut random) = (runtime.budget(), Random::new(1));
    for (rows, columns) in
        [(2, 2), (2, 3), (4, 2), (3, 3), (2, 5), (3, 4), (7, 2), (3, 5), (4, 4), (3, 6), (5, 5)]
    {
        let shape = Shape::new(rows, columns).unwrap();
        for _ in 0..if shape.cells() > 16 { 1 } else { 4 } {
            let (board, target) =
                case(shape, if shape.cells() > 10 { 36 } else { 200 }, &mut random);
            // With no pruning and no heuristic, it too finds the first shortest solution.
            let report = Search::between(board.clone(), target.clone()).run(Algorithm::Bfs);
            let expected = Some(report.outcome.moves().unwrap().iter().copied().collect());
            let puzzle = Puzzle::new(&board, &Goal::new(&target));
            let search = ConflictSearch::new(puzzle.clone());
            assert_eq!(
                proven(unsolved(Metric::Single), |best| search.run(best, u64::MAX, &budget)),
                expected
            );
            for tier in Tier::all(shape, target.blank())
                .into_iter()
                .filter(|tier| tier.tiles <= 6 || shape.cells() <= 10)
            {
                let space = budget.table(&tier).unwrap();
                for set in Instructions::available() {
                    set.adopt();
                    let found =
                        on_tables(&space, &puzzle, unsolved(Metric::Single), Pick::First, &budget);
                    assert_eq!(
                        found, expected,
                        "{board} to {target} on {tier:?} with {}",
                        set.name
                    );
                }
                Instructions::available().next().unwrap().adopt();
            }
        }
    }
}

/// The nodes that IDA\* expands and generates within so many moves `left`, taken one at a time and
/// with each estimate worked out afresh.
fn plain_counts(
    space: &SearchSpace,
    puzzle: &mut Puzzle,
    state: PruningState,
    left: u32,
) -> [u64; 2] {
    let (mut counts, shape) = ([1, 0], puzzle.shape);
    for (direction, &next) in Direction::ALL.into_iter().zip(space.pruning.after(state)) {
        if next != PruningState::REJECTED
            && puzzle.blank.step(direction).checked_cell(shape).is_some()
        {
            puzzle.slide(direction);
            counts[1] += 1;
            if space.heuristic.estimate(puzzle.homes.iter().map(|home| home.cell(shape))) < left {
                let below = plain_counts(space, puzzle, next, left - 1);
                counts = [counts[0] + below[0], counts[1] + below[1]];
            }
            puzzle.slide(direction.opposite());
        }
    }
    counts
}

/// Holds each set of instructions to those counts, on patterns of so many `tiles`.
fn assert_plain_counts(cases: &[(usize, usize, usize)]) {
    let (runtime, mut random) = (solver(2, None), Random::new(7));
    for &(rows, columns, tiles) in cases {
        let target = case(Shape::new(rows, columns).unwrap(), 0, &mut random).1;
        let tier = Tier { shape: target.shape(), blank_home: target.blank(), tiles, chosen: None };
        Instructions::available().next().unwrap().adopt();
        let (space, mut scrambler) = (runtime.budget().table(&tier).unwrap(), boards(&target, 8));
        let mut total = 0;
        while total < 3000 {
            let mut puzzle = Puzzle::new(&scrambler(), &Goal::new(&target));
            let estimate =
                space.heuristic.estimate(puzzle.homes.iter().map(|home| home.cell(puzzle.shape)));
            for bound in [estimate, estimate + 2, estimate + 4] {
                let found = Vec::from_iter(Instructions::available().map(|set| {
                    set.adopt();
                    let budget = runtime.budget();
                    let moves = space.solution_of(bound.into(), &puzzle, 0, &budget).unwrap();
                    (moves.is_some(), [budget.expanded(), budget.costs().generated])
                }));
                assert!(found.iter().all(|&it| it == found[0]), "{tier:?}: {found:?}");
                // A search that meets a solution stops short of the whole tree.
                let (false, counts) = found[0] else { break };
                assert_eq!(
                    counts,
                    plain_counts(&space, &mut puzzle, PruningState::START, bound),
                    "{tier:?}"
                );
                total += counts[0];
            }
        }
    }
}

#[test]
fn lanes_expand_the_nodes_that_a_plain_search_does() {
    assert_plain_counts(&[
        (4, 4, 4),
        (4, 4, 5),
        (2, 7, 4),
        (3, 4, 7),
        (6, 2, 8),
        (6, 3, 5),
        (2, 9, 6),
    ]);
}

#[test]
fn they_do_so_on_the_largest_tables_too() {
    assert_plain_counts(&[(5, 5, 6), (4, 6, 6), (3, 6, 7)]);
}

#[test]
fn a_solution_may_be_longer_than_a_node_remembers() {
    let (runtime, mut board) =
        (solver(1, None), "0 8 13 14 15 7 10 9/12 1 4 6 3 5 2 11".parse::<Board>().unwrap());
    let (budget, target) = (runtime.budget(), Board::goal(Layout::BlankLast, board.shape()));
    let space = budget.table(&Tier::standard(target.shape(), target.blank()).unwrap()).unwrap();
    let puzzle = Puzzle::new(&board, &Goal::new(&target));
    let moves = on_tables(&space, &puzzle, unsolved(Metric::Single), Pick::First, &budget).unwrap();
    moves.iter().for_each(|direction| _ = board.slide(direction).unwrap());
    assert_eq!((board, moves.len()), (target, 98));
    assert!(moves.len() > super::node::REMEMBERED);
}

#[test]
fn deep_searches_agree_whatever_the_tables_threads_and_processor() {
    let runtimes = [1, 3].map(|threads| solver(threads, None));
    let [alone, shared] = runtimes.each_ref().map(|runtime| runtime.budget());
    for (rows, columns) in [(4, 4), (2, 6), (5, 3)] {
        let target = case(Shape::new(rows, columns).unwrap(), 0, &mut Random::new(2)).1;
        let tiers = Tier::all(target.shape(), target.blank());
        let [weak, strong] = [0, 1].map(|tier| shared.table(&tiers[tier]).unwrap());
        let mut scrambler = boards(&target, 3);
        for _ in 0..4 {
            let puzzle = Puzzle::new(&scrambler(), &Goal::new(&target));
            let search = |space, best, budget| on_tables(space, &puzzle, best, Pick::First, budget);
            let moves = search(&weak, unsolved(Metric::Single), &shared).unwrap();
            let work = Vec::from_iter(Instructions::available().map(|set| {
                set.adopt();
                let before = alone.expanded();
                assert_eq!(
                    search(&strong, unsolved(Metric::Single), &alone).as_ref(),
                    Some(&moves)
                );
                alone.expanded() - before
            }));
            assert!(work.iter().all(|&nodes| nodes == work[0]), "{work:?}");
            Instructions::available().next().unwrap().adopt();
            assert_eq!(
                search(&strong, unsolved(Metric::Single).shorter_than(moves.len() as u64), &alone),
                None
            );
        }
    }
}

#[test]
fn the_strongest_4x4_tables_find_the_same_moves_with_less_work() {
    let runtime = solver(2, None);
    let target = Board::goal(Layout::BlankLast, Shape::new(4, 4).unwrap());
    let mut scrambler = boards(&target, 6);
    let puzzles = [(); 20].map(|()| Puzzle::new(&scrambler(), &Goal::new(&target)));
    let [weak, strongest] = [6, 8].map(|tiles| {
        let budget = runtime.budget();
        let space = budget
            .table(&Tier { shape: target.shape(), blank_home: 15, tiles, chosen: None })
            .unwrap();
        let solve = |puzzle| {
            on_tables(&space, puzzle, unsolved(Metric::Single), Pick::First, &budget).unwrap()
        };
        (puzzles.each_ref().map(solve), budget.expanded())
    });
    assert_eq!(strongest.0, weak.0);
    assert!(4 * strongest.1 < weak.1, "{} expansions against {}", strongest.1, weak.1);
}

#[test]
fn any_shortest_solution_is_as_short_as_the_first_however_little_is_kept() {
    let runtime = solver(2, None);
    let (mut first_work, mut any_work, mut random) = (0, 0, Random::new(4));
    for (rows, columns) in [(2, 3), (3, 3), (3, 4), (6, 2), (3, 5), (4, 4)] {
        let target = case(Shape::new(rows, columns).unwrap(), 0, &mut random).1;
        let tier = Tier::standard(target.shape(), target.blank()).unwrap();
        let space = runtime.budget().table(&tier).unwrap();
        let mut scrambler = boards(&target, 5);
        for _ in 0..10 {
            let board = scrambler();
            let puzzle = Puzzle::new(&board, &Goal::new(&target));
            let search = |pick, lower, memory| {
                let runtime = solver(2, memory);
                let budget = runtime.budget();
                let best = Incumbent { lower, ..unsolved(Metric::Single) };
                let (moves, mut end) =
                    (on_tables(&space, &puzzle, best, pick, &budget).unwrap(), board.clone());
                moves.iter().for_each(|direction| _ = end.slide(direction).unwrap());
                assert_eq!(end, target);
                (moves.len() as u64, budget.expanded())
            };
            let (length, work) = search(Pick::First, 0, None);
            let unlimited = search(Pick::Any, 0, None);
            assert_eq!(unlimited.0, length, "{board} to {target}");
            // Room for a few hundred nodes, and a start at a bound that a weaker search has proven.
            assert_eq!(search(Pick::Any, 0, Some(2 << 20)).0, length);
            assert_eq!(search(Pick::Any, length.saturating_sub(4), None).0, length);
            (first_work, any_work) = (first_work + work, any_work + unlimited.1);
        }
    }
    assert!(any_work < first_work, "{any_work} expansions against {first_work}");
}

#[test]
fn pruning_never_loses_a_board_or_makes_it_farther() {
    fn visit(
        board: &mut Board,
        state: PruningState,
        depth: usize,
        pruning: &MovePruning,
        nearest: &mut std::collections::HashMap<Board, usize>,
    ) -> u64 {
        let known = nearest.entry(board.clone()).or_insert(depth);
        *known = depth.min(*known);
        let mut nodes = 1;
        for direction in Direction::ALL
            .into_iter()
            .filter(|&direction| depth < 14 && state.allowed() >> direction as u8 & 1 == 1)
        {
            if board.slide(direction).is_some() {
                nodes += visit(
                    board,
                    pruning.after(state)[direction as usize],
                    depth + 1,
                    pruning,
                    nearest,
                );
                board.slide(direction.opposite());
            }
        }
        nodes
    }

    for (rows, columns, layout) in [
        (2, 5, Layout::Snail),
        (3, 3, Layout::BlankLast),
        (4, 4, Layout::Snail),
        (4, 5, Layout::BlankFirst),
    ] {
        let mut board = Board::goal(layout, Shape::new(rows, columns).unwrap());
        let (pruning, mut nearest) = (MovePruning::new(board.shape(), 12), Default::default());
        let nodes = visit(&mut board, PruningState::START, 0, &pruning, &mut nearest);
        let counts: Vec<_> = (0..=14)
            .map(|depth| nearest.values().filter(|&&found| found == depth).count() as u64)
            .collect();
        assert_eq!(counts, slide_engine::Levels::count_to(14, &board, &Limits::default()).counts);
        assert!(
            nodes < nearest.len() as u64 * 21 / 20,
            "{nodes} nodes for {} boards",
            nearest.len()
        );
    }
}
