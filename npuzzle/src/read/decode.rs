//! Bytes to text, and text to lines.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr, memchr2};

const CHUNK_BYTES: usize = 64 << 10;
const LONGEST_LINE: usize = 64 << 20;

/// `source` as UTF-8, the way that the reader sees it. A binary file fails to read.
///
/// A byte-order mark names the encoding, and with none it is UTF-8. Other files can still be read,
/// because a lone NUL is passed over and U+FFFD counts as a space.
pub fn decode(source: impl Read) -> impl Read {
    Decoded::new(source)
}

struct Decoded<R> {
    text: DecodeReaderBytes<R, Vec<u8>>,
    nuls_in_a_row: u8,
}

impl<R: Read> Decoded<R> {
    fn new(source: R) -> Self {
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        let text = builder.build_with_buffer(source, vec![0; CHUNK_BYTES]);
        Self { text: text.expect("the buffer is not tiny"), nuls_in_a_row: 0 }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.nuls_in_a_row < 2 {
            let read = self.text.read(buffer)?;
            if memchr(0, &buffer[..read]).is_none() {
                self.nuls_in_a_row = 0;
                return Ok(read);
            }
            let mut kept = 0;
            for place in 0..read {
                self.nuls_in_a_row = if buffer[place] == 0 { self.nuls_in_a_row + 1 } else { 0 };
                match self.nuls_in_a_row {
                    0 => (buffer[kept], kept) = (buffer[place], kept + 1),
                    1 => {}
                    _ => break,
                }
            }
            if kept > 0 {
                return Ok(kept);
            }
        }
        Err(io::Error::other("this is a binary file, not text; from a spreadsheet, save as CSV"))
    }
}

/// A line, or part of a long one.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) line: u64,
    pub(super) ends_line: bool,
}

/// Cuts text into lines, and a long list into pieces, so that its length costs no memory.
pub(super) struct Lines<R> {
    source: Decoded<R>,
    chunk: Vec<u8>,
    unfinished: String,
    /// The number of the line that is being read.
    pub(super) line: u64,
    is_in_long_list: bool,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source: Decoded::new(source),
            chunk: vec![0; CHUNK_BYTES],
            unfinished: String::new(),
            line: 1,
            is_in_long_list: false,
            after_carriage_return: false,
        }
    }

    /// Reads once, and hands over the pieces that this completes. False at the end of the input.
    pub(super) fn read_some(
        &mut self,
        mut take: impl FnMut(Piece) -> Result<(), String>,
    ) -> Result<bool, String> {
        let read = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read.map_err(|error| format!("cannot read: {error}"))?,
        };
        let mut searched = self.unfinished.len();
        let more = if read == 0 { b"\n" } else { &self.chunk[..read] };
        self.unfinished += &encoding_rs::UTF_8.decode_without_bom_handling(more).0;
        let mut rest = self.unfinished.as_str();
        loop {
            if !rest.is_empty() && std::mem::take(&mut self.after_carriage_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let end = memchr2(b'\n', b'\r', &rest.as_bytes()[searched..]).map(|end| searched + end);
            let line = &rest.as_bytes()[..end.unwrap_or(rest.len())];
            let cut = cut_in_list(line, searched, self.is_in_long_list);
            let Some(length) = cut.or(end) else { break };
            take(Piece { text: &rest[..length], line: self.line, ends_line: cut.is_none() })?;
            (rest, searched, self.is_in_long_list) = (&rest[length..], 0, cut.is_some());
            if cut.is_none() {
                self.after_carriage_return = rest.starts_with('\r');
                (rest, self.line) = (&rest[1..], self.line + 1);
            }
        }
        if rest.len() > LONGEST_LINE {
            return Err(format!("the line is over {} MiB long", LONGEST_LINE >> 20));
        }
        self.unfinished.drain(..self.unfinished.len() - rest.len());
        Ok(read > 0)
    }
}

/// If `line` is a long list, the end of a first piece: after a bracket, where a line might end too.
fn cut_in_list(line: &[u8], searched: usize, is_in_list: bool) -> Option<usize> {
    let from = searched.max(CHUNK_BYTES);
    let cut = from + memchr2(b']', b'}', line.get(from..)?)? + 1;
    let first_mark = line[..100].iter().find(|byte| b"[#".contains(byte));
    (is_in_list || first_mark == Some(&b'[')).then_some(cut)
}
