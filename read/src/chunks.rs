//! Input as text, a chunk at a time.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

pub(crate) const CHUNK_BYTES: usize = 64 << 10;

/// The next part of an input, or why it cannot be read.
pub type Chunk = io::Result<String>;

/// `bytes` as text. A byte-order mark names the encoding, and with none it is UTF-8.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The chunks of what is text already. A program that reads only these, as the site does, is spared
/// the decoder's tables.
pub fn chunks(text: &str) -> impl Iterator<Item = Chunk> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    std::iter::from_fn(move || {
        let chunk;
        (chunk, rest) =
            (1..=CHUNK_BYTES.min(rest.len())).rev().find_map(|end| rest.split_at_checked(end))?;
        Some(Ok(chunk.to_owned()))
    })
}

/// The chunks of a stream of bytes, which it [decodes](decode) as they come.
pub struct Decoded<R> {
    source: R,
    /// `None` after the end, where a terminal would wait to be read again.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
}

impl<R: Read> Decoded<R> {
    /// The `source` need not be buffered.
    pub fn new(source: R) -> Self {
        Self { source, decoder: Some(UTF_8.new_decoder()), bytes: vec![0; CHUNK_BYTES] }
    }
}

impl<R: Read> Iterator for Decoded<R> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let mut decoder = self.decoder.take()?;
        let (read, is_last) = match self.source.read(&mut self.bytes) {
            Ok(read) => (read, read == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => (0, false),
            Err(error) => return Some(Err(error)),
        };
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(read).unwrap_or_default());
        let _ = decoder.decode_to_string(&self.bytes[..read], &mut text, is_last);
        self.decoder = (!is_last).then_some(decoder);
        Some(Ok(text))
    }
}
