//! A slow, plain model of the puzzle that shares no code with the solvers, to judge them by.

pub mod blocks;
pub mod forms;
pub mod puzzles;
pub mod screenshots;
pub mod variants;

use std::collections::{HashMap, VecDeque};

/// A board's tiles, row by row.
pub type Tiles = Vec<u32>;

/// The tiles in order, with the blank last.
pub fn blank_last(cells: usize) -> Tiles {
    (1..cells as u32).chain([0]).collect()
}

/// Where the letters in `moves` lead, or `None` if one leaves the board.
pub fn replay(tiles: &[u32], columns: usize, moves: &str) -> Option<Tiles> {
    let mut tiles = tiles.to_vec();
    let mut blank = tiles.iter().position(|&tile| tile == 0)?;
    for letter in moves.chars() {
        let to = match letter {
            'U' if blank >= columns => blank - columns,
            'D' if blank + columns < tiles.len() => blank + columns,
            'L' if blank % columns > 0 => blank - 1,
            'R' if blank % columns + 1 < columns => blank + 1,
            _ => return None,
        };
        tiles.swap(blank, to);
        blank = to;
    }
    Some(tiles)
}

/// The distance to `goal` of every board that reaches it.
pub fn distances(goal: &[u32], columns: usize) -> HashMap<Tiles, u64> {
    let mut found = HashMap::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for next in ["U", "D", "L", "R"].iter().filter_map(|step| replay(&tiles, columns, step)) {
            if !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

/// Every arrangement of `cells` cells, solvable or not, in order.
pub fn arrangements(cells: usize) -> Vec<Tiles> {
    (0..cells).fold(vec![Vec::new()], |starts, _| {
        let extended = |start: Tiles| {
            let unused: Vec<_> = (0..cells as u32).filter(|tile| !start.contains(tile)).collect();
            unused.into_iter().map(move |tile| [start.as_slice(), &[tile]].concat())
        };
        starts.into_iter().flat_map(extended).collect()
    })
}

/// An arrangement, solvable or not, that depends only on `seed`.
pub fn shuffled(cells: usize, mut seed: u64) -> Tiles {
    let mut tiles = blank_last(cells);
    for last in 1..cells {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        tiles.swap(last, (seed >> 33) as usize % (last + 1));
    }
    tiles
}

/// The tiles with `between` between those of a row, and `after` between rows.
pub fn joined(tiles: &[u32], columns: usize, between: &str, after: &str) -> String {
    let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(between);
    tiles.chunks(columns).map(row).collect::<Vec<_>>().join(after)
}

/// The Rust in the manual, compiled and run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/extending.md")]
#[doc = include_str!("../../docs/rust.md")]
struct Manual;
