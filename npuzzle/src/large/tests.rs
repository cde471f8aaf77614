use slide_engine::Limits;
use slide_engine::grid::{Direction, Goal, Layout, Shape};

use super::construct::solve_lines;
use super::partial::PartialSolution;
use super::shorten::shorten;
use crate::generate::Scrambler;
use crate::model::{Area, Board, Moves, Puzzle};
use crate::runtime::{Random, Runtime};

#[test]
fn construction_places_every_line_of_every_small_shape() {
    let mut random = Random::new(1);
    for shape in (2..=6).flat_map(|rows| (4..=6).flat_map(move |long| [(rows, long), (long, rows)]))
    {
        let shape = Shape::new(shape.0, shape.1).unwrap();
        for seed in 0..300 {
            let mut tiles = Layout::BlankLast.tiles(shape);
            random.shuffle(&mut tiles);
            let goal = Board::new(shape, &tiles).unwrap();
            let mut partial = PartialSolution::new(
                Puzzle::new(&Scrambler::new(&goal, seed).uniform(), &Goal::new(&goal)),
                0,
            );
            solve_lines(&mut partial, |partial| !partial.is_down_to(3), || Ok(())).unwrap();
            assert!(Area::of(shape).spots().all(
                |spot| partial.unsolved.contains(spot) || partial.puzzle.home_of(spot) == spot
            ));
        }
    }
}

#[test]
fn a_detour_is_cut_out() {
    use Direction::{Down, Left, Right, Up};
    // Three turns around a square change nothing, so two are one the other way.
    let moves: Moves = [[Right, Down, Left, Up]; 2].concat().into_iter().chain([Left]).collect();
    assert_eq!(
        shorten(&moves, 0, &Runtime::new(1, None, None).budget(&Limits::default()))
            .unwrap()
            .to_string(),
        "DRULL"
    );
}
