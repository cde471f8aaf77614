use slide_engine::grid::Direction;

use super::by_beam::Run;
use super::construct::{finish_plainly, solve_lines};
use super::partial::PartialSolution;
use super::shorten::shorten;
use crate::learned::tests::{noise, random_puzzle};
use crate::model::Moves;
use crate::testing::solver;

#[test]
fn construction_places_every_line_of_every_small_shape() {
    for (rows, columns) in
        (2..=6).flat_map(|rows| (4..=6).flat_map(move |long| [(rows, long), (long, rows)]))
    {
        for seed in 0..300 {
            let mut partial = PartialSolution::new(random_puzzle(rows, columns, seed), 0);
            solve_lines(&mut partial, |partial| !partial.is_down_to(3), || Ok(())).unwrap();
            assert!(
                partial
                    .puzzle
                    .tiles()
                    .all(|(spot, home)| partial.unsolved.contains(spot) || spot == home)
            );
        }
    }
}

#[test]
fn beams_on_useless_weights_still_end_in_a_solution() {
    let runtime = solver(1, None);
    let budget = &runtime.budget();
    // All scores equal, all at random, and so large that they overflow.
    for network in &[0, 100, 30_000].map(noise) {
        for (rows, columns) in [(6, 6), (2, 15), (9, 4)] {
            let mut puzzle = random_puzzle(rows, columns, 1);
            let mut partial = PartialSolution::new(puzzle.clone(), 0);
            let mut run = Run {
                metric: slide_engine::grid::Metric::Single,
                network,
                width: 8,
                to_beat: 20_000,
                is_reporting: false,
                budget,
            };
            run.solve(&mut partial).unwrap();
            finish_plainly(&mut partial, budget).unwrap();
            partial.moves.iter().for_each(|direction| puzzle.slide(direction));
            assert_eq!(puzzle.manhattan(), 0);
        }
    }
}

#[test]
fn a_detour_is_cut_out() {
    use Direction::{Down, Left, Right, Up};
    // Three turns around a square change nothing, so two are one the other way.
    let moves: Moves = [[Right, Down, Left, Up]; 2].concat().into_iter().chain([Left]).collect();
    assert_eq!(shorten(&moves, 0, &solver(1, None).budget()).unwrap().to_string(), "DRULL");
}
