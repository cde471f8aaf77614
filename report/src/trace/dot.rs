//! The search tree in Graphviz's language: a box for each expansion, and one for the end.

use std::fmt::Display;
use std::io::{self, Write};

use slide_npuzzle::{Board, Direction, Grid, Node, Notation};
use slide_read::Spelling;

use super::record::move_name;
use crate::output::can_draw;

/// Beyond this, Graphviz takes minutes over its neatest layout, and seconds over a plain one.
const MOST_NEAT_STEPS: u64 = 1_000;

pub(super) fn begin(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "digraph search {{")?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=\"Courier\"];")?;
    writeln!(out, "  edge [fontname=\"Courier\"];")
}

/// The box `name`, and the arrow to it from step `parent`.
pub(super) fn write_node(
    out: &mut impl Write,
    name: impl Display,
    title: impl Display,
    parent: Option<u64>,
    node: &Node<Board, Direction>,
    notation: Notation,
    spelling: Spelling,
) -> io::Result<()> {
    let h = node.h.map(|h| format!(" h={h}")).unwrap_or_default();
    let f = node.f.map(|f| format!(" f={f}")).unwrap_or_default();
    writeln!(
        out,
        "  {name} [label=\"{title}\\n{}g={}{h}{f}\"];",
        rows(&node.state, spelling),
        node.g
    )?;
    match parent.zip(move_name(node, notation, spelling)) {
        Some((parent, step)) => writeln!(out, "  {parent} -> {name} [label=\" {step}\"];"),
        None => Ok(()),
    }
}

pub(super) fn highlight(out: &mut impl Write, name: impl Display) -> io::Result<()> {
    writeln!(out, "  {name} [style=\"rounded,filled,bold\", fillcolor=\"#c9efdf\"];")
}

pub(super) fn end(out: &mut impl Write, steps: u64) -> io::Result<()> {
    if steps > MOST_NEAT_STEPS {
        writeln!(out, "  graph [nslimit=0, splines=false];")?;
    }
    writeln!(out, "}}")
}

fn rows(board: &Board, spelling: Spelling) -> String {
    if !can_draw(board.shape()) {
        return String::new();
    }
    let width = (board.shape().cells() - 1).ilog10() as usize + 1;
    let cell = |tile| {
        if tile == 0 {
            format!("{:_>width$}", "")
        } else {
            format!("{:>width$}", spelling.face(tile))
        }
    };
    let cells = Vec::from_iter(board.tiles().map(cell));
    cells.chunks(board.shape().columns()).map(|row| row.join(" ") + "\\n").collect()
}
