use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use slide_engine::grid::{Direction, Shape};
use slide_engine::runtime::Memory;
use slide_engine::runtime::cpu::Instructions;

use super::blocks::Blocks;
use super::build::{Built, build};
use super::database::AbstractState;
use super::partition::Tier;
use super::pattern::{Pattern, cells_of};
use crate::testing::solver;

fn built(rows: usize, columns: usize, homes: u32, blank: usize, threads: usize) -> Built {
    let pattern = Pattern::canonical(Shape::new(rows, columns).unwrap(), homes, blank).0;
    let blocks =
        Arc::new(Blocks::new(pattern.shape, pattern.tiles(), &Memory::new(u64::MAX)).unwrap());
    build(pattern, blocks, &solver(threads, None).budget()).unwrap()
}

/// The distance of each placing of the tiles and the blank, where only the pattern's moves count.
fn plain_distances(pattern: Pattern) -> HashMap<(Vec<usize>, usize), u32> {
    let mut found = HashMap::new();
    let mut queue =
        VecDeque::from([(cells_of(pattern.homes).collect::<Vec<_>>(), pattern.blank, 0)]);
    while let Some((cells, blank, distance)) = queue.pop_front() {
        if found.contains_key(&(cells.clone(), blank)) {
            continue;
        }
        for to in
            Direction::ALL.into_iter().filter_map(|direction| pattern.shape.step(blank, direction))
        {
            let moved: Vec<_> =
                cells.iter().map(|&cell| if cell == to { blank } else { cell }).collect();
            if moved == cells {
                queue.push_front((moved, to, distance));
            } else {
                queue.push_back((moved, to, distance + 1));
            }
        }
        found.insert((cells, blank), distance);
    }
    found
}

#[test]
fn tables_match_plain_search() {
    let cases = [
        (2, 2, 0b1110, 0),
        (3, 2, 0b1, 5),
        (3, 3, 0b1_0001_0110, 0),
        (4, 2, 0b1111_0111, 3),
        (3, 3, 0b1_1101_1100, 1),
        (5, 2, 0b11_1011_0000, 6),
        (4, 4, 0b1_0010_0010, 0),
        (5, 5, 0b10_0010, 0),
        (3, 4, 0b1111_0001, 2),
    ];
    for (rows, columns, homes, blank) in cases {
        let table = built(rows, columns, homes, blank, 1).table;
        for ((cells, blank), distance) in plain_distances(table.pattern) {
            assert_eq!(
                table.distance(AbstractState::new(cells.iter().copied(), blank)),
                distance,
                "{rows}x{columns} {cells:?} {blank}"
            );
        }
    }
}

#[test]
fn the_seven_tile_table_has_its_published_size() {
    let levels = built(4, 4, 0b1111_1110, 0, 2).levels;
    assert_eq!((levels.iter().sum::<u64>(), levels.len() - 1), (139_849_920, 34));
}

#[test]
fn a_table_is_the_same_on_any_processor_and_threads() {
    let vectorised = built(4, 4, 0b1110_1110, 0, 3).table;
    Instructions::available().last().unwrap().adopt();
    assert!(*vectorised.bits == *built(4, 4, 0b1110_1110, 0, 1).table.bits);
}

#[test]
fn each_view_has_every_tile_once() {
    for shape in (2..=12)
        .flat_map(|rows| (2..=25 / rows).map(move |columns| Shape::new(rows, columns).unwrap()))
    {
        for tier in (0..shape.cells()).flat_map(|blank_home| Tier::all(shape, blank_home)) {
            for partition in tier.partitions() {
                assert_eq!(
                    partition.iter().sum::<u32>(),
                    ((1 << shape.cells()) - 1) ^ 1 << tier.blank_home
                );
                assert!(
                    partition.iter().all(|homes| homes.count_ones() as usize <= tier.tiles),
                    "{tier:?}"
                );
            }
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn entries_are_numbered_past_32_bits() {
    let blocks = Blocks::new(Shape::new(4, 4).unwrap(), 10, &Memory::new(u64::MAX)).unwrap();
    let last_row = blocks.index().entry(0x3ff, 15, 3_628_799);
    assert!(last_row > u32::MAX as usize && last_row < 8 * blocks.table_bytes());
}
