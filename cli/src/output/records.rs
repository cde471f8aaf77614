//! JSON lines and CSV, from one list of fields so that the two cannot differ.

use std::fmt::Display;
use std::io::{self, Write};

pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Whole(u64),
    Real(f64),
    Text(&'a str),
    /// Text that needs no quoting and may be too long to hold: a board, or moves.
    Streamed(&'a dyn Display),
}

pub(crate) type Field<'a> = (&'static str, Value<'a>);

impl<'a> Value<'a> {
    pub(crate) fn or_null<T>(value: Option<T>, kind: impl FnOnce(T) -> Self) -> Self {
        value.map_or(Self::Null, kind)
    }
}

pub(crate) enum Records {
    Json,
    Csv { has_header: bool },
}

impl Records {
    pub(crate) const CSV: Self = Self::Csv { has_header: false };

    pub(crate) fn write(&mut self, out: &mut impl Write, fields: &[Field]) -> io::Result<()> {
        let Self::Csv { has_header } = self else { return write_json(out, fields) };
        if !std::mem::replace(has_header, true) {
            writeln!(
                out,
                "{}",
                fields.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(",")
            )?;
        }
        write_csv(out, fields)
    }
}

fn write_json(out: &mut impl Write, fields: &[Field]) -> io::Result<()> {
    for (index, (name, value)) in fields.iter().enumerate() {
        write!(out, "{}\"{name}\":", if index == 0 { '{' } else { ',' })?;
        match value {
            Value::Null => out.write_all(b"null")?,
            Value::Bool(value) => write!(out, "{value}")?,
            Value::Whole(value) => write!(out, "{value}")?,
            Value::Real(value) => write!(out, "{value}")?,
            Value::Text(text) => serde_json::to_writer(&mut *out, text)?,
            Value::Streamed(text) => write!(out, "\"{text}\"")?,
        }
    }
    out.write_all(b"}\n")
}

fn write_csv(out: &mut impl Write, fields: &[Field]) -> io::Result<()> {
    for (index, (_, value)) in fields.iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        match value {
            Value::Null => {}
            Value::Bool(value) => write!(out, "{value}")?,
            Value::Whole(value) => write!(out, "{value}")?,
            Value::Real(value) => write!(out, "{value}")?,
            Value::Text(text) if text.contains([',', '"', '\n', '\r']) => {
                write!(out, "\"{}\"", text.replace('"', "\"\""))?
            }
            Value::Text(text) => out.write_all(text.as_bytes())?,
            Value::Streamed(text) => write!(out, "{text}")?,
        }
    }
    out.write_all(b"\n")
}
