use std::fs;

use slide_engine::grid::{Layout, Metric};
use slide_engine::runtime::Memory;

use super::blocks::Blocks;
use super::cache::{Cache, CachedTable};
use super::format;
use super::partition::Tier;
use crate::model::Board;
use crate::solver::Solver;
use crate::testing::solver;

/// Version 1's table for 2x2, as released. Every later release must go on reading it.
const VERSION_1: &[u8] = b"SLIDETBL\x01\0\0\0\x02\x02\x03\0\x07\0\0\0\0\0\0\0\x06\0\0\0\0\0\0\0\0\n\x02\0\x04\x02\x05\x8d\x8e\xb0xe\xc8\xa8";

fn filled(size: &str) -> (tempfile::TempDir, Cache, Board) {
    let folder = tempfile::tempdir().unwrap();
    let (cache, goal) =
        (Cache::new(folder.path()), Board::goal(Layout::BlankLast, size.parse().unwrap()));
    Solver::default().build_tables(Metric::Single, &goal, &cache).unwrap();
    (folder, cache, goal)
}

fn checksums(cache: &Cache) -> Vec<u64> {
    let last = |table: &CachedTable| *fs::read(table.path()).unwrap().last_chunk().unwrap();
    cache.tables(None).unwrap().iter().map(last).map(u64::from_le_bytes).collect()
}

#[test]
fn the_multi_tile_format_is_unchanged() {
    let (folder, goal) = (tempfile::tempdir().unwrap(), "1 2 3 4 5/6 7 8 9 0".parse().unwrap());
    let cache = Cache::new(folder.path());
    Solver::default().build_tables(Metric::Multi, &goal, &cache).unwrap();
    assert_eq!(
        checksums(&cache),
        [18320688525310606793, 6192937960065996105, 16663817631338933542, 15939958611270136030]
    );
}

#[test]
fn the_released_format_is_unchanged() {
    let (_folder, cache, _) = filled("2");
    assert_eq!(
        fs::read(cache.directory().join("2x2-0000007-3.v1.slide-table")).unwrap(),
        VERSION_1
    );
    // A table with many blocks and regions pins their numbering too.
    let (_folder, cache, _) = filled("2x7");
    assert_eq!(
        checksums(&cache),
        [14413254702267751270, 10768736807020942382, 2994440232183357295, 13752289400315197178]
    );
}

#[test]
fn any_damage_is_noticed_and_mended() {
    let (_folder, cache, goal) = filled("2x3");
    let [table] = &cache.tables(None).unwrap()[..] else { panic!("2x3 has one table") };
    let sound = fs::read(table.path()).unwrap();
    let flipped = (0..sound.len())
        .map(|index| [&sound[..index], &[sound[index] ^ 1], &sound[index + 1..]].concat());
    for damaged in flipped.chain([
        Vec::new(),
        sound[..sound.len() - 1].to_vec(),
        [&sound[..], &[0]].concat(),
        VERSION_1.to_vec(),
    ]) {
        fs::write(table.path(), &damaged).unwrap();
        assert!(table.verify().is_err());
        Solver::default().build_tables(Metric::Single, &goal, &cache).unwrap();
        assert_eq!(fs::read(table.path()).unwrap(), sound);
    }
}

#[test]
fn a_sound_file_is_loaded_rather_than_built() {
    let (_folder, cache, goal) = filled("2x3");
    let pattern = Tier::all(slide_engine::grid::Grid::shape(&goal), 5)[0].patterns()[0];
    let blocks = Blocks::new(pattern.shape, pattern.tiles(), &Memory::new(u64::MAX)).unwrap();
    let loaded =
        cache.load_or_build(pattern, blocks.table_bytes(), &solver(1, None).budget(), || {
            panic!("it was built again")
        });
    assert_eq!(loaded.unwrap().0.len(), blocks.table_bytes());
}

#[test]
fn only_names_of_tables_that_could_be_built_are_ours() {
    assert!(format::pattern_named("4x4-00000ff-8.v1.slide-table").is_some());
    for name in [
        "notes.txt",
        "4x4-ff-8.v1.slide-table",
        "4x4-00000ff-8.v2.slide-table",
        "5x5-0ffffff-24.v1.slide-table",
        "9x9-0000001-2.v1.slide-table",
        "4x4-0000000-0.v1.slide-table",
    ] {
        assert_eq!(format::pattern_named(name), None, "{name}");
    }
}

#[test]
fn a_bounded_cache_stops_taking_tables_and_deletes_none() {
    let (_folder, cache, _) = filled("2x3");
    let bytes = || cache.tables(None).unwrap().iter().map(|table| table.bytes()).sum::<u64>();
    let (runtime, before) = (solver(1, None), bytes());
    let tier = Tier::standard("3x3".parse().unwrap(), 0).unwrap();
    cache.bounded(before + 1000).fill(tier.patterns(), &runtime.budget()).unwrap().unwrap();
    assert_eq!(bytes(), before);
    cache.bounded(1 << 20).fill(tier.patterns(), &runtime.budget()).unwrap().unwrap();
    assert!(bytes() > before + 1000);
}
