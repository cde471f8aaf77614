//! A table's file is accepted only if it is exactly right, and is otherwise rebuilt.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use slide_npuzzle::{Board, Cache, Layout, Metric, Solver};

struct Fixture {
    _folder: tempfile::TempDir,
    cache: Cache,
    goal: Board,
    solver: Solver,
    sound: Vec<u8>,
}

static FIXTURE: LazyLock<Fixture> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let (cache, solver) = (Cache::new(folder.path()), Solver::default());
    let goal = Board::goal(Layout::BlankLast, "2x3".parse().unwrap());
    solver.build_tables(Metric::Single, &goal, &cache).unwrap();
    let sound = fs::read(cache.tables(None).unwrap()[0].path()).unwrap();
    Fixture { _folder: folder, cache, goal, solver, sound }
});

// The input is laid over the sound file, so that small changes reach every field.
libfuzzer_sys::fuzz_target!(|changes: &[u8]| {
    let Fixture { cache, goal, solver, sound, .. } = &*FIXTURE;
    let file: Vec<u8> =
        changes.iter().zip(sound.iter().cycle()).map(|(change, byte)| change ^ byte).collect();
    let table = &cache.tables(None).unwrap()[0];
    fs::write(table.path(), &file).unwrap();
    assert_eq!(table.verify().is_ok(), file == *sound);
    solver.build_tables(Metric::Single, goal, cache).unwrap();
    assert_eq!(fs::read(table.path()).unwrap(), *sound);
});
