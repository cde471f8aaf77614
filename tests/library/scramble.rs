use std::collections::HashMap;

use slide_npuzzle::{Board, Error, Layout, Scrambler, Solver};
use slide_tests::distances;

use crate::{any_goal, tiles};

#[test]
fn uniform_boards_cover_the_solvable_ones_evenly() {
    for (rows, columns) in [(2, 2), (2, 3), (1, 4)] {
        let goal = any_goal(rows, columns, 4);
        let (solvable, mut scrambler) =
            (distances(&tiles(&goal), columns), Scrambler::new(&goal, 1));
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
        Scrambler::new(&goal, 1).uniform().to_string(),
        "14 3 7 5/8 10 9 4/13 12 11 0/1 15 6 2"
    );
    assert_eq!(
        Scrambler::new(&goal, 1).at_distance(30, &Solver::default()).unwrap().to_string(),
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
        let start = Scrambler::new(&goal, 2).at_distance(distance, &solver).unwrap();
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
        Scrambler::new(&Board::goal(Layout::BlankLast, size.parse().unwrap()), 1)
            .at_distance(distance, &Solver::default())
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
