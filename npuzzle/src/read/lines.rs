//! Turns bytes into lines of UTF-8, whatever the line ends and the encoding.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

const CHUNK_BYTES: usize = 64 << 10;
/// Twice what a 1000x1000 board takes on one line.
const LONGEST_LINE: usize = 16 << 20;

pub(super) struct Lines<R> {
    source: R,
    chunk: Vec<u8>,
    /// How many bytes of `chunk` are held back until there are two to tell the encoding by.
    held: usize,
    encoding: Encoding,
    splitter: Splitter,
}

enum Encoding {
    Unknown,
    Bytes,
    Utf16(Box<Decoder>),
}

#[derive(Default)]
struct Splitter {
    unfinished: Vec<u8>,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source,
            chunk: vec![0; CHUNK_BYTES],
            held: 0,
            encoding: Encoding::Unknown,
            splitter: Splitter::default(),
        }
    }

    /// Reads once, and hands over the lines that this completes. False at the end of the input.
    pub(super) fn read_some(
        &mut self,
        mut take: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<bool, String> {
        let read = match self.source.read(&mut self.chunk[self.held..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read.map_err(|error| format!("cannot read: {error}"))?,
        };
        let bytes = &self.chunk[..std::mem::take(&mut self.held) + read];
        if matches!(self.encoding, Encoding::Unknown) {
            self.encoding = match *bytes {
                [_] if read > 0 => {
                    self.held = 1;
                    return Ok(true);
                }
                [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => {
                    Encoding::Utf16(UTF_16LE.new_decoder().into())
                }
                [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => {
                    Encoding::Utf16(UTF_16BE.new_decoder().into())
                }
                _ => Encoding::Bytes,
            };
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let _ = decoder.decode_to_string(bytes, &mut text, read == 0);
            self.splitter.split(text.as_bytes(), &mut take)?;
        } else {
            self.splitter.split(bytes, &mut take)?;
        }
        if read == 0 && !self.splitter.unfinished.is_empty() {
            take(&self.splitter.unfinished)?;
        }
        Ok(read > 0)
    }
}

impl Splitter {
    fn split(
        &mut self,
        bytes: &[u8],
        take: &mut impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut start = 0;
        for end in memchr::memchr3_iter(b'\n', b'\r', 0, bytes) {
            let (line, ending) = (&bytes[start..end], bytes[end]);
            let completes_crlf = self.after_carriage_return
                && line.is_empty()
                && self.unfinished.is_empty()
                && ending == b'\n';
            (start, self.after_carriage_return) = (end + 1, ending == b'\r');
            if ending == 0 {
                return Err(
                    "this is a binary file, not text; from a spreadsheet, save as CSV".into()
                );
            } else if !self.unfinished.is_empty() {
                self.unfinished.extend_from_slice(line);
                take(&std::mem::take(&mut self.unfinished))?;
            } else if !completes_crlf {
                take(line)?;
            }
        }
        if self.unfinished.len() + bytes.len() - start > LONGEST_LINE {
            return Err(format!(
                "the line is over {} MiB long, more than any board needs",
                LONGEST_LINE >> 20
            ));
        }
        self.unfinished.extend_from_slice(&bytes[start..]);
        Ok(())
    }
}

/// A line's characters. What is not UTF-8 is most likely from Windows.
pub(super) fn decode(line: &[u8]) -> std::borrow::Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(line).0, Into::into)
}
