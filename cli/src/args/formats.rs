//! What `--format` takes in each command. The doc comments on the values are the text of `--help`.

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// For people
    Text,
    /// The fewest moves, or -1
    Count,
    /// The moves
    Moves,
    /// One object a line
    Json,
    /// The same fields under a header
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum TableFormat {
    /// For people
    Text,
    /// One object a line
    Json,
    /// The same fields under a header
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum TreeFormat {
    /// For people
    Text,
    /// One object a line
    Json,
    /// The same fields under a header
    Csv,
    /// A graph for Graphviz
    Dot,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum BoardFormat {
    /// One board a line
    Text,
    /// One row a line, and an empty line between boards
    Grid,
    /// One object a line, with the length where it is proven
    Json,
    /// The same fields under a header
    Csv,
}
