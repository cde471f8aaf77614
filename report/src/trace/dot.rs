//! The search tree in Graphviz's language: a box for each expansion, and one for the end.

use std::fmt::Display;
use std::io::{self, Write};

use slide_engine::{Face, Picture};
use slide_read::sanitise;
use unicode_width::UnicodeWidthStr;

use crate::output::can_draw;
use crate::puzzle::Seen;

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
    node: &Seen,
) -> io::Result<()> {
    let h = node.h.map(|h| format!(" h={h}")).unwrap_or_default();
    let f = node.f.map(|f| format!(" f={f}")).unwrap_or_default();
    writeln!(out, "  {name} [label=\"{title}\\n{}g={}{h}{f}\"];", rows(&node.picture), node.g)?;
    match parent.zip(node.last_move.as_deref().map(quoted)) {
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

fn rows(board: &Picture) -> String {
    if !can_draw(board.shape()) {
        return String::new();
    }
    let name = |face: &Face| if *face == Face::Blank { String::new() } else { face.to_string() };
    let names = Vec::from_iter(board.faces().iter().map(name));
    let width = names.iter().map(|name| name.width()).fold(1, usize::max);
    let cell = |name: &String| {
        if name.is_empty() { "_" } else { " " }.repeat(width - name.width()) + &quoted(name)
    };
    let cells = Vec::from_iter(names.iter().map(cell));
    cells.chunks(board.shape().columns()).map(|row| row.join(" ") + "\\n").collect()
}

/// The user's `text` as it stands in a label, where Graphviz reads escapes and entities.
fn quoted(text: &str) -> String {
    sanitise(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
