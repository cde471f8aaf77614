//! Records as a table for people, written a row at a time.

use std::io::{self, Write};

use super::record::Record;

/// The fields to show, each with its width. Widths are fixed, since later rows are not known yet.
/// A field of width zero is text at the end of the row, and is left out where it is null.
pub(crate) struct Columns(pub(crate) Vec<(&'static str, usize)>);

impl Columns {
    pub(crate) fn write_headings(&self, out: &mut impl Write) -> io::Result<()> {
        let headings = self.0.iter().map(|(name, width)| format!("{name:>width$}"));
        writeln!(out, "{}", Vec::from_iter(headings).join("  "))
    }

    pub(crate) fn write_row(&self, out: &mut impl Write, record: &Record) -> io::Result<()> {
        for (index, &(name, width)) in self.0.iter().enumerate() {
            let gap = if index == 0 { "" } else { "  " };
            match record.0.iter().find(|field| field.0 == name) {
                Some((_, Some(value))) => write!(out, "{gap}{value:>width$}")?,
                _ if width > 0 => write!(out, "{gap}{:>width$}", "-")?,
                _ => {}
            }
        }
        out.write_all(b"\n")
    }
}
