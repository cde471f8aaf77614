use std::collections::HashMap;

use slide_engine::Sample;
use slide_npuzzle::{Board, Error, Layout, Solver};
use slide_tests::{Tiles, arrangements, distances};

use crate::{Boards, any_goal, board_of, tiles};

#[test]
fn uniform_boards_cover_the_solvable_ones_evenly() {
    for (rows, columns) in [(2, 2), (2, 3), (1, 4)] {
        let goal = any_goal(rows, columns, 4);
        let (solvable, mut scrambler) = (distances(&tiles(&goal), columns), Boards::new(&goal, 1));
        let mut drawn = HashMap::new();
        (0..200 * solvable.len())
            .for_each(|_| *drawn.entry(tiles(&scrambler.uniform())).or_insert(0) += 1);
        assert_eq!(drawn.len(), solvable.len());
        assert!(
            drawn
                .iter()
                .all(|(tiles, count)| solvable.contains_key(tiles) && (140..270).contains(count))
        );
    }
}

#[test]
fn a_seed_always_gives_the_same_boards() {
    let goal = Board::goal(Layout::BlankLast, "4".parse().unwrap());
    assert_eq!(
        Boards::new(&goal, 1).uniform().to_string(),
        "14 3 7 5/8 10 9 4/13 12 11 0/1 15 6 2"
    );
    assert_eq!(
        Boards::new(&goal, 1).at_distance(30).unwrap().to_string(),
        "0 1 2 4/13 5 6 3/10 8 7 12/9 14 11 15"
    );
}

#[test]
fn boards_at_a_distance_are_exactly_that_far() {
    let solver = Solver::default();
    for (rows, columns, distance) in [
        (1, 9, 4),
        (3, 3, 0),
        (3, 3, 30),
        (2, 5, 53),
        (4, 4, 7),
        (4, 4, 45),
        (5, 5, 32),
        (20, 20, 90),
    ] {
        let goal = any_goal(rows, columns, 9);
        let start = Boards::new(&goal, 2).at_distance(distance).unwrap();
        let answer = solver.solve(&start, &goal).unwrap();
        assert_eq!(
            (answer.length(), answer.is_shortest()),
            (Some(distance), true),
            "{rows}x{columns}"
        );
    }
}

#[test]
fn a_distance_out_of_reach_is_an_error() {
    let at = |size: &str, distance| {
        Boards::new(&Board::goal(Layout::BlankLast, size.parse().unwrap()), 1).at_distance(distance)
    };
    for (size, distance, most) in
        [("3", 32, 31), ("1x4", 4, 3), ("2x5", 56, 55), ("3x4", u64::MAX, 53), ("4", 81, 80)]
    {
        assert!(
            matches!(at(size, distance), Err(Error::TooFar { farthest, .. }) if farthest == most),
            "{size}"
        );
    }
    for (size, distance) in [("5", 190), ("30", u64::MAX)] {
        assert!(matches!(at(size, distance), Err(Error::DistanceUnproven { .. })), "{size}");
    }
}

fn test_set(
    goal: &Board,
    sample: Sample,
    count: u64,
    distinct: bool,
) -> Result<Vec<(Board, Option<u64>)>, Error> {
    let Boards(mut scrambler) = Boards::new(goal, 1);
    scrambler.prepare(&sample, count, distinct)?;
    (0..count).map(|_| scrambler.draw(&sample).map(|(made, far)| (board_of(&made), far))).collect()
}

#[test]
fn a_distinct_set_can_take_every_board_and_no_more() {
    for (rows, columns) in [(1, 2), (1, 4), (2, 2), (2, 3)] {
        let goal = any_goal(rows, columns, 4);
        let known = distances(&tiles(&goal), columns);
        for sample in [
            Sample::Solvable,
            Sample::Unsolvable,
            Sample::AtDistance(1..=3),
            Sample::AtDistance(0..=u64::MAX),
        ] {
            let belongs = |tiles: &Tiles| match &sample {
                Sample::AtDistance(range) => {
                    known.get(tiles).is_some_and(|far| range.contains(far))
                }
                _ => known.contains_key(tiles) == (sample == Sample::Solvable),
            };
            let all = Vec::from_iter(arrangements(rows * columns).into_iter().filter(belongs));
            let mut made = Vec::new();
            for (board, distance) in
                test_set(&goal, sample.clone(), all.len() as u64, true).unwrap()
            {
                assert!(distance.is_none_or(|distance| known[&tiles(&board)] == distance));
                made.push(tiles(&board));
            }
            made.sort();
            assert_eq!(made, all, "{rows}x{columns} {sample:?}");
            let one_more = test_set(&goal, sample, all.len() as u64 + 1, true);
            assert!(
                matches!(one_more, Err(Error::TooFew { boards, .. }) if boards == all.len() as u64)
            );
        }
    }
}

#[test]
fn a_range_gives_each_distance_evenly() {
    let goal = any_goal(2, 3, 4);
    let made = test_set(&goal, Sample::AtDistance(1..=10), 2000, false).unwrap();
    for distance in 1..=10 {
        let count = made.iter().filter(|(_, far)| *far == Some(distance)).count();
        assert!((150..250).contains(&count), "{count} at {distance}");
    }
}

#[test]
fn a_set_at_one_distance_has_the_scramblers_boards() {
    let goal = any_goal(4, 4, 2);
    for distance in [6, 24] {
        let mut scrambler = Boards::new(&goal, 1);
        for (board, _) in
            test_set(&goal, Sample::AtDistance(distance..=distance), 3, false).unwrap()
        {
            assert_eq!(board, scrambler.at_distance(distance).unwrap());
        }
    }
}

#[test]
fn boards_that_cannot_be_listed_run_out_with_an_error() {
    // Two boards of 2x5 take 55 moves.
    let goal = Board::goal(Layout::BlankLast, "2x5".parse().unwrap());
    let made = test_set(&goal, Sample::AtDistance(55..=55), 3, true);
    assert!(matches!(made, Err(Error::NoMoreFound { found: 2, .. })), "{made:?}");
}
