//! Solves Huarong Dao, the classic Klotski layout, with the searches that solve the 8-puzzle.
//!
//! Run it with `cargo run --release --example klotski`. Add `-- trace` to see each step of A*.

use std::io::{Write, stdout};
use std::ops::ControlFlow;

use slide_engine::grid::{Direction, Shape};
use slide_engine::{Algorithm, Neighbours, Search, State, Step};

const TRAY: Shape = match Shape::new(5, 4) {
    Ok(shape) => shape,
    Err(_) => unreachable!(),
};

/// Each block's cells as seen from its top left one: the large square, tall, wide and small.
const BLOCKS: [&[usize]; 4] = [&[0, 1, 4, 5], &[0, 4], &[0, 1], &[0]];
/// Where the large square's top left cell must go.
const EXIT: usize = 13;

/// For each kind of block, a bit on the top left cell of each block. Like blocks are not told apart.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Klotski([u32; 4]);

impl Klotski {
    fn blocks(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = (0..BLOCKS.len()).flat_map(|kind| (0..TRAY.cells()).map(move |at| (kind, at)));
        places.filter(|&(kind, at)| self.0[kind] >> at & 1 == 1)
    }
}

fn cover(kind: usize, at: usize) -> u32 {
    BLOCKS[kind].iter().map(|offset| 1 << (at + offset)).sum()
}

impl State for Klotski {
    /// The top left cell of a block, and the way it goes.
    type Move = (usize, Direction);

    const REVERSIBLE: bool = true;

    fn neighbours(&self) -> Neighbours<Self> {
        let taken: u32 = self.blocks().map(|(kind, at)| cover(kind, at)).sum();
        let mut neighbours = Neighbours::<Self>::new();
        for (kind, at) in self.blocks() {
            let others = taken - cover(kind, at);
            for way in Direction::ALL {
                let is_free =
                    |offset| TRAY.step(at + offset, way).is_some_and(|to| others >> to & 1 == 0);
                if let Some(to) = TRAY.step(at, way).filter(|_| BLOCKS[kind].iter().all(is_free)) {
                    let mut next = self.clone();
                    next.0[kind] ^= 1 << at | 1 << to;
                    neighbours.push(((at, way), next));
                }
            }
        }
        neighbours
    }
}

fn huarong_dao() -> Search<'static, Klotski> {
    let corners: [&[usize]; 4] = [&[1], &[0, 3, 8, 11], &[9], &[13, 14, 16, 19]];
    let start = Klotski(corners.map(|cells| cells.iter().map(|cell| 1 << cell).sum()));
    let to_exit =
        |state: &Klotski| TRAY.distance(state.0[0].trailing_zeros() as usize, EXIT) as u32;
    Search::new(start, move |state| to_exit(state) == 0).heuristic(to_exit)
}

/// Writes a line for each expansion, for as long as `out` takes them.
fn trace(mut out: impl Write) {
    huarong_dao().trace(Algorithm::AStar, |Step { number, parent, node, frontier, .. }| {
        let origin = match parent.zip(node.last_move) {
            Some((parent, (at, way))) => format!("the block on {at} goes {way} from step {parent}"),
            None => "the start".to_owned(),
        };
        let (g, h) = (node.g, node.h.unwrap_or(0.0));
        let written = writeln!(out, "{number}: {origin}, g={g} h={h}, {frontier} waiting");
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
}

fn main() {
    if std::env::args().nth(1).is_some_and(|word| word == "trace") {
        return trace(stdout().lock());
    }
    for algorithm in [Algorithm::Bfs, Algorithm::AStar, Algorithm::Greedy] {
        let report = huarong_dao().run(algorithm);
        let steps = report.outcome.moves().expect("the layout is solvable").len();
        println!(
            "{:6} {steps:4} steps, {} states expanded",
            algorithm.name(),
            report.costs.expanded
        );
    }
}

#[test]
fn the_classic_layout_takes_116_steps() {
    for algorithm in [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::AStar] {
        assert_eq!(huarong_dao().run(algorithm).outcome.moves().map(Vec::len), Some(116));
    }
}

#[test]
fn the_trace_has_a_line_for_each_expansion() {
    let mut text = Vec::new();
    trace(&mut text);
    assert!(text.starts_with(b"1: the start, g=0 h=3, 4 waiting\n2: the block on "));
    let lines = text.iter().filter(|&&byte| byte == b'\n').count();
    assert_eq!(lines as u64, huarong_dao().run(Algorithm::AStar).costs.expanded);
}
