//! The table file. `docs/tables.md` describes the layout.

use std::io::{self, Read, Write};

use slide_engine::grid::{Metric, Shape};
use xxhash_rust::xxh3::Xxh3;

use super::multi::MultiTier;
use super::partition::Tier;
use super::pattern::Pattern;

const MAGIC: &[u8; 8] = b"SLIDETBL";
/// Changes whenever the same pattern would give other bytes.
pub(super) const VERSION: u32 = 1;
pub(super) const HEADER_BYTES: usize = 32;
/// Read in pieces that are still in the processor's cache when they are hashed.
const PIECE_BYTES: usize = 256 << 10;

fn header(pattern: Pattern, table_bytes: usize) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[..8].copy_from_slice(MAGIC);
    header[8..12].copy_from_slice(&VERSION.to_le_bytes());
    header[12..15].copy_from_slice(
        &[pattern.shape.rows(), pattern.shape.columns(), pattern.blank].map(|n| n as u8),
    );
    header[15] = u8::from(pattern.metric == Metric::Multi);
    header[16..20].copy_from_slice(&pattern.homes.to_le_bytes());
    header[24..].copy_from_slice(&(table_bytes as u64).to_le_bytes());
    header
}

pub(super) fn write(out: &mut impl Write, pattern: Pattern, bits: &[u8]) -> io::Result<()> {
    let mut checksum = Xxh3::new();
    for part in [&header(pattern, bits.len()), bits] {
        checksum.update(part);
        out.write_all(part)?;
    }
    out.write_all(&checksum.digest().to_le_bytes())
}

/// Checks that `file` is exactly the table of `table_bytes` bytes for `pattern`, and keeps its bits
/// in `bits` if that is given. Nothing that the file says is trusted: it is only compared.
pub(super) fn read(
    file: &mut impl Read,
    pattern: Pattern,
    table_bytes: usize,
    mut bits: Option<&mut [u8]>,
) -> io::Result<()> {
    let damaged = |cause: &str| io::Error::new(io::ErrorKind::InvalidData, cause);
    let mut fill = |buffer: &mut [u8]| match file.read_exact(buffer) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Err(damaged("the file is cut short"))
        }
        result => result,
    };
    let mut found = [0; HEADER_BYTES];
    fill(&mut found)?;
    if found != header(pattern, table_bytes) {
        return Err(damaged("the header is not that of this table"));
    }
    let mut checksum = Xxh3::new();
    checksum.update(&found);
    let mut discarded = vec![0; if bits.is_some() { 0 } else { PIECE_BYTES.min(table_bytes) }];
    for start in (0..table_bytes).step_by(PIECE_BYTES) {
        let len = PIECE_BYTES.min(table_bytes - start);
        let piece = bits
            .as_mut()
            .map_or_else(|| &mut discarded[..len], |bits| &mut bits[start..start + len]);
        fill(piece)?;
        checksum.update(piece);
    }
    let mut stored = [0; 8];
    fill(&mut stored)?;
    if u64::from_le_bytes(stored) != checksum.digest() {
        return Err(damaged("the checksum does not match"));
    }
    if fill(&mut [0]).is_ok() { Err(damaged("the file is too long")) } else { Ok(()) }
}

/// A name that says all that the table depends on, such as `4x4-00000fe-0.v1.slide-table`.
pub(super) fn file_name(pattern: Pattern) -> String {
    let Pattern { shape, homes, blank, metric } = pattern;
    let metric = if metric == Metric::Multi { ".multi" } else { "" };
    format!("{shape}-{homes:07x}-{blank}{metric}.v{VERSION}.slide-table")
}

/// The pattern whose table has this name, if it is one that could be built.
pub(super) fn pattern_named(name: &str) -> Option<Pattern> {
    let mut parts = name.split(['-', '.']);
    let shape: Shape = parts.next()?.parse().ok()?;
    let pattern = Pattern {
        shape,
        homes: u32::from_str_radix(parts.next()?, 16).ok()?,
        blank: parts.next()?.parse().ok()?,
        metric: if parts.next()? == "multi" { Metric::Multi } else { Metric::Single },
    };
    let most_tiles = match pattern.metric {
        Metric::Multi => MultiTier::all(shape, 0).last()?.tiles,
        _ if shape.columns() > shape.rows() => return None,
        _ => Tier::all(shape, 0).last()?.tiles,
    };
    let is_sound =
        pattern.homes >> shape.cells() == 0 && (1..=most_tiles).contains(&pattern.tiles());
    (is_sound && file_name(pattern) == name).then_some(pattern)
}
