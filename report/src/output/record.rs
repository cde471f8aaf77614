//! JSON lines and CSV, from one list of fields so that the two cannot differ.

use std::fmt::{self, Display};
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use slide_read::sanitise;

/// One result as named fields, in a fixed order. It serializes as a map.
pub struct Record<'a>(pub(crate) Vec<(&'static str, Option<Value<'a>>)>);

pub(crate) enum Value<'a> {
    Bool(bool),
    Whole(u64),
    Real(f64),
    Text(&'a str),
    /// Text that was made for the record, and may hold the names of tiles.
    Written(String),
    List(&'a [u64]),
    /// A board, which needs no quoting.
    Plain(&'a dyn Display),
    /// Moves, which need none either, and may be too long to hold.
    Streamed(Box<dyn Display + 'a>),
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Whole(value) => value.fmt(f),
            Self::Real(value) => value.fmt(f),
            Self::Text(text) => sanitise(text).fmt(f),
            Self::Written(text) => sanitise(text).fmt(f),
            Self::List(numbers) => {
                Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ").fmt(f)
            }
            Self::Plain(text) => text.fmt(f),
            Self::Streamed(text) => text.fmt(f),
        }
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => value.serialize(serializer),
            Self::Whole(value) => value.serialize(serializer),
            Self::Real(value) => value.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Written(text) => text.serialize(serializer),
            Self::List(numbers) => numbers.serialize(serializer),
            Self::Plain(text) => serializer.collect_str(text),
            Self::Streamed(text) => serializer.collect_str(text),
        }
    }
}

/// Writes `2` and `0.00001`, which scripts rely on, where `serde_json` would write `2.0` and `1e-5`.
struct Spelling;

impl serde_json::ser::Formatter for Spelling {
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{value}")
    }

    /// JSON lets some characters stand that a terminal would obey.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match sanitise(c.encode_utf8(&mut [0; 4])) {
            same if same.starts_with(c) => out.write_all(same.as_bytes()),
            _ => write!(out, "\\u{:04x}", u32::from(c)),
        })
    }
}

/// Writes records, one a line.
pub struct RecordWriter(Format);

enum Format {
    Json,
    CsvHeader,
    CsvRows,
}

impl RecordWriter {
    /// Writes each record as an object.
    pub const JSON: Self = Self(Format::Json);
    /// Writes the first record's names as a header, and then each as a row.
    pub const CSV: Self = Self(Format::CsvHeader);

    /// Writes the header, if one is still due.
    pub(crate) fn begin<'a>(
        &mut self,
        out: &mut impl Write,
        names: impl IntoIterator<Item = &'a str>,
    ) -> io::Result<()> {
        if let Format::CsvHeader = self.0 {
            writeln!(out, "{}", Vec::from_iter(names).join(","))?;
            self.0 = Format::CsvRows;
        }
        Ok(())
    }

    /// Writes the header for records like `sample`, so that it is there even if none follows.
    pub fn begin_with(&mut self, out: &mut impl Write, sample: &Record) -> io::Result<()> {
        self.begin(out, sample.0.iter().map(|(name, _)| *name))
    }

    /// Writes one record.
    pub fn write(&mut self, out: &mut impl Write, record: &Record) -> io::Result<()> {
        self.begin_with(out, record)?;
        if let Format::Json = self.0 {
            record.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Spelling))?;
        } else {
            write_csv(out, record)?;
        }
        out.write_all(b"\n")
    }
}

/// The `csv` crate wants each field whole, and a large board's moves take gigabytes.
fn write_csv(out: &mut impl Write, record: &Record) -> io::Result<()> {
    for (index, (_, value)) in record.0.iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        match value {
            None => {}
            Some(Value::Bool(value)) => out.write_all(if *value { b"true" } else { b"false" })?,
            Some(Value::Whole(value)) => {
                out.write_all(itoa::Buffer::new().format(*value).as_bytes())?
            }
            Some(Value::Text(text)) => write_csv_text(out, text)?,
            Some(Value::Written(text)) => write_csv_text(out, text)?,
            Some(other) => write!(out, "{other}")?,
        }
    }
    Ok(())
}

fn write_csv_text(out: &mut impl Write, text: &str) -> io::Result<()> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" /".contains(&byte)) {
        return out.write_all(text.as_bytes());
    }
    let text = sanitise(text);
    // A spreadsheet would run it as a formula.
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        write!(out, "\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        write!(out, "{guard}{text}")
    }
}
