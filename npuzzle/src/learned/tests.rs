use fearless_simd::dispatch;
use slide_engine::grid::{Direction, Goal, Layout, Shape};
use slide_engine::runtime::cpu::Instructions;
use slide_engine::runtime::{Random, mix};

use super::network::{INPUTS, UNITS, View, Walker, row, step};
use super::position::Position;
use super::way::Way;
use super::{Beam, Network};
use crate::model::{Area, Board, Puzzle, Spot};
use crate::testing::boards;

pub(crate) fn random_puzzle(rows: usize, columns: usize, seed: u64) -> Puzzle {
    let shape = Shape::new(rows, columns).unwrap();
    let mut tiles = Layout::BlankLast.tiles(shape);
    Random::new(seed).shuffle(&mut tiles);
    let goal = Board::new(shape, &tiles).unwrap();
    Puzzle::new(&boards(&goal, seed)(), &Goal::new(&goal))
}

/// Weights from `-most` to `most`.
pub(crate) fn noise(most: u64) -> Network {
    Network::from_fn(|number| ((mix(number as u64) % (2 * most + 1)) as i64 - most as i64) as i16)
}

/// The score as its definition has it, one patch and one unit at a time.
pub(crate) fn slow_score(network: &Network, puzzle: &Puzzle) -> i32 {
    let (area, reversed) = (Area::of(puzzle.shape), puzzle.reversed());
    let way = |from: Spot, to: Spot| {
        Way::new((to.row - from.row).into(), (to.column - from.column).into())
    };
    let way_on = |view, spot: Spot| match view {
        _ if !area.contains(spot) => Way::WALL,
        View::Board if spot != puzzle.blank => way(spot, puzzle.home_of(spot)),
        View::Goal if spot != reversed.blank => way(reversed.home_of(spot), spot),
        _ => Way::BLANK,
    };
    let around = |Area { first, last }| Area {
        first: Spot::new(first.row - 1, first.column - 1),
        last: Spot::new(last.row + 1, last.column + 1),
    };
    let mut score = 0;
    for view in [View::Board, View::Goal] {
        for middle in around(area).spots() {
            let mut ways =
                Vec::from_iter(around(Area::at(middle)).spots().map(|it| way_on(view, it)));
            ways.push(way(middle, puzzle.blank_home()));
            for unit in 0..UNITS {
                let weight = |input| i32::from(network.row(row(view, input, ways[input]))[unit]);
                let sum = (0..INPUTS).map(weight).sum::<i32>().max(0);
                score += if unit < UNITS / 2 { sum } else { -sum };
            }
        }
    }
    for (spot, home) in area.spots().zip(&puzzle.homes) {
        let walker = if spot == puzzle.blank { Walker::Blank } else { Walker::Tile };
        let steps = (0..spot.row.abs_diff(home.row)).chain(0..spot.column.abs_diff(home.column));
        score += steps.map(|it| i32::from(network.weight(step(walker, it.into())))).sum::<i32>();
    }
    score
}

#[test]
fn a_move_changes_the_score_as_its_definition_says() {
    let (noise, mut random) = (noise(100), Random::new(1));
    for (rows, columns) in [(2, 2), (2, 9), (3, 3), (7, 4), (12, 12), (64, 3), (2, 64)] {
        for network in [&noise, Network::shipped()] {
            let mut puzzle = random_puzzle(rows, columns, random.below(1000) as u64);
            let (mut position, mut score) =
                (<Position>::new(&puzzle), slow_score(network, &puzzle));
            for direction in (0..120).map(|_| Direction::ALL[random.below(4)]) {
                let is_legal = Area::of(puzzle.shape).contains(puzzle.blank.step(direction));
                assert_eq!(position.can_slide(direction), is_legal);
                if !is_legal {
                    continue;
                }
                puzzle.slide(direction);
                let before = std::mem::replace(&mut score, slow_score(network, &puzzle));
                for level in Instructions::available().map(|set| set.level) {
                    let change =
                        dispatch!(level, simd => position.change(simd, network, direction));
                    assert_eq!(change.score, score - before, "{rows}x{columns}, {level:?}");
                }
                position.slide(direction);
            }
        }
    }
}

#[test]
fn each_state_is_where_its_path_leads() {
    for (width, seed) in [(1, 1), (3, 2), (40, 3)] {
        let (network, start) = (Network::shipped(), random_puzzle(5, 4, seed));
        let (mut beam, first) = (<Beam>::new(network, &start, width), slow_score(network, &start));
        while beam.is_running() {
            beam.advance(width);
            assert!(beam.states.len() <= width);
            for (number, state) in beam.states.iter().enumerate() {
                let (path, mut puzzle) = (beam.tour.path(&beam.tour.branch(number)), start.clone());
                assert_eq!(path.len(), beam.tour.depth());
                path.into_iter().for_each(|direction| puzzle.slide(direction));
                assert_eq!(state.score, slow_score(network, &puzzle) - first);
                assert_eq!(state.manhattan, puzzle.manhattan() as i32);
            }
        }
        assert!(beam.is_solved || width < 40);
    }
}

#[test]
fn the_shipped_score_is_the_same_every_way_round() {
    let puzzle = random_puzzle(5, 13, 4);
    let score = |rows, columns, turn: fn(Spot) -> Spot| {
        let mut turned = Puzzle::solved(Shape::new(rows, columns).unwrap(), turn(puzzle.blank));
        for (spot, &home) in Area::of(puzzle.shape).spots().zip(&puzzle.homes) {
            turned.homes[turn(spot).cell(turned.shape)] = turn(home);
        }
        slow_score(Network::shipped(), &turned)
    };
    let upright = score(5, 13, |spot| spot);
    assert_eq!(score(13, 5, |spot| Spot::new(spot.column, spot.row)), upright);
    assert_eq!(score(5, 13, |spot| Spot::new(4 - spot.row, spot.column)), upright);
}

#[test]
fn every_processor_finds_the_same_moves() {
    let puzzle = random_puzzle(7, 7, 5);
    let solve = |set: Instructions| {
        let mut beam = <Beam>::new(Network::shipped(), &puzzle, 200);
        set.adopt();
        while beam.is_running() {
            beam.advance(200);
        }
        assert!(beam.is_solved);
        beam.best_path()
    };
    let paths = Vec::from_iter(Instructions::available().map(solve));
    assert!(paths.iter().all(|path| *path == paths[0]));
}
