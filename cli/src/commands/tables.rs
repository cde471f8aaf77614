use std::io::{self, Write};

use slide_engine::grid::{Grid, Shape};
use slide_npuzzle::{CachedTable, Problem, Solver};
use slide_report::{Table, bytes, counted};

use crate::args::{TableAction, Tables};
use crate::exit::{Failure, Status};
use crate::request::request;
use crate::system::{Stdout, printable};

pub(super) fn run(args: &Tables, out: &mut Stdout) -> Result<Status, Failure> {
    let cache = args.resources.cache().ok_or_else(|| {
        Failure::usage("there is no cache folder to work on: give --cache-dir, and not --no-cache")
    })?;
    let folder = printable(cache.directory().display());
    let unusable = |error: io::Error| {
        Failure::new(Status::Failed, format_args!("cannot use {folder}: {error}"))
    };
    let tables = match args.action {
        TableAction::Build => {
            let mut request = request(&[&args.target, &args.counting])?;
            request.framing.size = request.framing.size.or(Shape::new(4, 4).ok());
            let solved = request.solved().map_err(Failure::usage)?;
            let (_, goal) = solved.get().and_then(Problem::boards).ok_or_else(|| {
                Failure::usage(
                    "a cached table needs a goal that has each numbered tile once and one blank",
                )
            })?;
            Solver::new(args.resources.options(&request)).build_tables(
                solved.metric(),
                goal,
                &cache,
            )?;
            cache.tables(Some(goal.shape()))
        }
        TableAction::List | TableAction::Verify => cache.tables(args.target.size),
        TableAction::Remove => cache.remove(args.target.size),
    };
    let tables = tables.map_err(unusable)?;

    let mut listing = Table::new(&["file", "board", "tiles", "size", ""], &["file", "board", ""]);
    let mut status = Status::Answered;
    for table in &tables {
        let state = match args.action {
            TableAction::Build | TableAction::List => String::new(),
            TableAction::Remove => "removed".to_owned(),
            TableAction::Verify => table.verify().map_or_else(
                |error| {
                    status = Status::Failed;
                    format!("damaged: {error}")
                },
                |()| "ok".to_owned(),
            ),
        };
        let name = table.path().file_name().unwrap_or_default().display().to_string();
        listing.push([
            name,
            table.shape().to_string(),
            table.tiles().to_string(),
            bytes(table.bytes() as f64),
            state,
        ]);
    }
    if !tables.is_empty() {
        write!(out, "{listing}")?;
    }
    let total = bytes(tables.iter().map(CachedTable::bytes).sum::<u64>() as f64);
    let place = if matches!(args.action, TableAction::Remove) { "removed from" } else { "in" };
    writeln!(out, "{}, {total}, {place} {folder}", counted(tables.len() as u64, "table"))?;
    if status == Status::Failed {
        writeln!(out, "A damaged table is never used. It is rebuilt when next needed.")?;
    }
    Ok(status)
}
