use std::collections::{BTreeSet, HashMap};

use slide_engine::fast::{IdaStar, Pick, Tree};
use slide_engine::grid::{Direction, Goal, Layout, Metric, Shape};
use slide_engine::runtime::cpu::Instructions;
use slide_engine::runtime::{Budget, Pages, Random};

use super::search::BothEnds;
use super::split::other_limit;
use crate::exact::expander::{Expander, Role};
use crate::exact::filter::Filter;
use crate::exact::node::{Node, Tiles};
use crate::exact::pruning::MovePruning;
use crate::exact::{SearchSpace, on_patterns};
use crate::model::{Board, Puzzle, unsolved};
use crate::patterns::{DatabaseFor, PatternHeuristic, Tier};
use crate::testing::{boards, solver};

fn any_goal(rows: usize, columns: usize, random: &mut Random) -> Board {
    let shape = Shape::new(rows, columns).unwrap();
    let mut tiles = Layout::BlankLast.tiles(shape);
    random.shuffle(&mut tiles);
    Board::new(shape, &tiles).unwrap()
}

/// Both ends, on patterns of so many `tiles`, with move pruning of that `depth`.
fn both_ends(board: &Board, goal: &Board, tiles: usize, depth: u32, budget: &Budget) -> BothEnds {
    let puzzle = Puzzle::new(board, &Goal::new(goal));
    let ways = [puzzle.clone(), puzzle.reversed()].map(|puzzle| {
        let (shape, blank_home) = (puzzle.shape, puzzle.blank_home().cell(puzzle.shape));
        let tier = Tier { shape, blank_home, tiles, chosen: None };
        let tables = Vec::from_iter(
            tier.patterns()
                .into_iter()
                .map(|pattern| budget.table(&DatabaseFor { pattern, is_for_one: true }).unwrap()),
        );
        let space = SearchSpace::new(
            PatternHeuristic::new(tier, &tables, budget.memory()).unwrap(),
            MovePruning::new(shape, depth),
        );
        (puzzle, space.into())
    });
    BothEnds { ways }
}

fn neighbours(board: &Board) -> impl Iterator<Item = (Direction, Board)> {
    Direction::ALL.into_iter().filter_map(|direction| {
        let mut next = board.clone();
        next.slide(direction).map(|_| (direction, next))
    })
}

/// Every shortest solution, by breadth-first search from the goal.
fn all_shortest(board: &Board, goal: &Board) -> BTreeSet<String> {
    let (mut distances, mut level) = (HashMap::from([(goal.clone(), 0)]), vec![goal.clone()]);
    let mut distance = 0;
    while !distances.contains_key(board) {
        distance += 1;
        let mut next = Vec::from_iter(level.iter().flat_map(neighbours).map(|it| it.1));
        next.retain(|it| {
            *distances.entry(it.clone()).or_insert(usize::MAX) == usize::MAX
                && distances.insert(it.clone(), distance).is_some()
        });
        level = next;
    }
    let mut paths = vec![(String::new(), board.clone())];
    for left in (0..distance).rev() {
        let onward = |(path, board): &(String, Board)| {
            let nearer = neighbours(board).filter(|it| distances.get(&it.1) == Some(&left));
            Vec::from_iter(nearer.map(|(way, next)| (format!("{path}{}", way.letter()), next)))
        };
        paths = paths.iter().flat_map(onward).collect();
    }
    paths.into_iter().map(|it| it.0).collect()
}

/// The moves to every goal of `tree`.
fn all_goals((tree, root): (Expander, Node), bound: u16) -> BTreeSet<String> {
    let (mut level, mut scratch) = (vec![root], tree.scratch());
    for _ in 0..bound {
        let mut next = Vec::new();
        level
            .chunks_mut(64)
            .for_each(|batch| _ = tree.expand(batch, bound, &mut scratch, &mut next));
        level = next;
    }
    let moves = |node: &Node| node.moves().map(Direction::letter).collect();
    level.iter().map(moves).collect()
}

/// The filler's limits that leave each root within its own.
fn limits(ends: &BothEnds, walker: usize, bound: u16) -> std::ops::Range<u8> {
    let level = |way| ends.end(way, Role::Alone).1.level() as u8;
    level(1 - walker)..(bound as u8 / 2 * 2).saturating_sub(level(walker))
}

#[test]
fn every_split_and_filter_finds_every_shortest_solution_and_no_other() {
    let (runtime, mut random) = (solver(1, None), Random::new(1));
    let (budget, mut splits) = (runtime.budget(), 0);
    // Each set takes its turn.
    let mut instructions = Vec::from_iter(Instructions::available()).into_iter().cycle();
    for (rows, columns, tiles, steps) in
        [(2, 3, 2, 99), (3, 3, 2, 999), (3, 3, 3, 999), (4, 2, 2, 60), (3, 4, 3, 50), (4, 4, 4, 32)]
    {
        for _ in 0..6 {
            let goal = any_goal(rows, columns, &mut random);
            let mut board = goal.clone();
            (0..steps).for_each(|_| _ = board.slide(Direction::ALL[random.below(4)]));
            // Pruning only the way back keeps every shortest solution.
            let ends = both_ends(&board, &goal, tiles, 2, &budget);
            for (walker, expected) in
                [all_shortest(&board, &goal), all_shortest(&goal, &board)].iter().enumerate()
            {
                let length = expected.first().unwrap().len() as u16;
                for (bound, expected) in
                    [(length, expected), (length.saturating_sub(2), &BTreeSet::new())]
                {
                    for limit in limits(&ends, walker, bound).filter(|_| length <= 32) {
                        for bytes in [8, 64, 1 << 16] {
                            instructions.next().unwrap().adopt();
                            let mut pages = Pages::zeroed(bytes, budget.memory()).unwrap();
                            let filter = Filter::new(&mut pages);
                            let filler = ends.end(1 - walker, Role::Filler(limit, filter));
                            assert!(all_goals(filler, bound).is_empty());
                            let limit = other_limit(bound, limit);
                            let found =
                                all_goals(ends.end(walker, Role::Walker(limit, filter)), bound);
                            assert_eq!(
                                &found, expected,
                                "{board} to {goal}, way {walker}, limit {limit}"
                            );
                            splits += 1;
                        }
                    }
                }
            }
        }
    }
    assert!(splits > 500, "only {splits} splits were tried");
}

#[test]
fn the_walker_finds_the_moves_of_a_search_from_its_end_alone() {
    let mut random = Random::new(2);
    for (rows, columns, tiles, threads) in [(4, 4, 5, 3), (2, 6, 4, 1), (5, 3, 4, 2), (3, 4, 3, 1)]
    {
        let runtime = solver(threads, None);
        let (budget, goal) = (runtime.budget(), any_goal(rows, columns, &mut random));
        let ends = both_ends(&boards(&goal, 3)(), &goal, tiles, 10, &budget);
        for (walker, (puzzle, space)) in ends.ways.iter().enumerate() {
            let mut best = unsolved(Metric::Single);
            space
                .search(puzzle, &mut best, IdaStar { threads: None, ..on_patterns(&budget) })
                .unwrap();
            let length = best.upper as u16;
            for (bound, expected) in [(length, best.moves), (length - 2, None)] {
                for limit in limits(&ends, walker, bound) {
                    let mut pages = Pages::zeroed(1 << (10 + limit % 8), budget.memory()).unwrap();
                    let found =
                        ends.meet(bound, walker, limit, Filter::new(&mut pages), [1e5; 2], &budget);
                    assert_eq!(found.unwrap(), expected, "{goal}, way {walker}, limit {limit}");
                }
            }
        }
    }
}

#[test]
fn forecasts_are_within_a_factor_of_two_and_memory_changes_no_move() {
    let runtime = solver(2, None);
    let goal = Board::goal(Layout::BlankFirst, Shape::new(4, 4).unwrap());
    let board: Board = "15 14 3 7/11 10 6 2/12 9 5 4/13 8 1 0".parse().unwrap();
    let ends = both_ends(&board, &goal, 6, 10, &runtime.budget());
    let (puzzle, space) = &ends.ways[0];
    let alone = runtime.budget();
    assert_eq!(space.solution_of(62, puzzle, 0, &alone), Ok(None));
    let ratio = space.forecast(62, puzzle) as f64 / alone.expanded() as f64;
    assert!((0.5..2.0).contains(&ratio), "{ratio}");

    let mut scrambler = boards(&goal, 4);
    for board in [(); 4].map(|()| scrambler()) {
        let ends = both_ends(&board, &goal, 4, 10, &runtime.budget());
        let mut best = unsolved(Metric::Single);
        crate::exact::prove(&ends.ways[0].0, &mut best, Pick::Any, &alone).unwrap();
        let [roomy, others @ ..] = [None, Some(100_000), Some(4)].map(|memory| {
            let runtime = solver(2, memory);
            let budget = runtime.budget();
            let forecast = ends.forecast(best.upper, 0, &budget).unwrap();
            ends.search(&forecast, best.upper, &budget).unwrap().unwrap()
        });
        assert_eq!(others, [roomy.clone(), roomy.clone()]);
        let mut end = board.clone();
        roomy.iter().for_each(|direction| _ = end.slide(direction).unwrap());
        assert_eq!((&end, roomy.len() as u64), (&goal, best.upper));
    }
}

#[test]
fn lanes_of_every_width_expand_the_same_nodes_from_both_ends() {
    let (runtime, mut random) = (solver(1, None), Random::new(3));
    for (rows, columns, tiles) in [(4, 4, 4), (6, 2, 3), (3, 6, 5)] {
        let goal = any_goal(rows, columns, &mut random);
        let mut board = goal.clone();
        (0..400).for_each(|_| _ = board.slide(Direction::ALL[random.below(4)]));
        let ends = both_ends(&board, &goal, tiles, 8, &runtime.budget());
        let (_, estimate) = ends.end(0, Role::Alone).0.root(&Tiles::ends_of(&ends.ways[0].0)[1]);
        let bound = estimate as u16 + 8;
        let limits = limits(&ends, 0, bound);
        let runs = Vec::from_iter(Instructions::available().map(|set| {
            set.adopt();
            let (budget, mut pages) =
                (runtime.budget(), Pages::zeroed(1 << 12, runtime.budget().memory()).unwrap());
            let found = ends.meet(
                bound,
                0,
                limits.start.midpoint(limits.end),
                Filter::new(&mut pages),
                [0.0; 2],
                &budget,
            );
            (found, budget.expanded(), budget.costs().generated)
        }));
        assert!(runs[0].1 > 500 && runs.iter().all(|run| *run == runs[0]), "{runs:?}");
    }
}
