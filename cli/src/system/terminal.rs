use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use super::progress;

/// Buffered standard output that keeps out of the progress bar's way.
pub(crate) struct Stdout {
    buffer: BufWriter<Sink>,
    has_colour: bool,
}

struct Sink {
    stream: AutoStream<io::Stdout>,
    is_terminal: bool,
    /// A failure is reported once. What is written after it goes nowhere.
    has_failed: bool,
}

impl Stdout {
    pub(crate) fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let has_colour = is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Colour is only written when it is wanted, so nothing needs stripping.
        let stream = AutoStream::new(
            io::stdout(),
            if has_colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi },
        );
        Self {
            buffer: BufWriter::with_capacity(
                64 << 10,
                Sink { stream, is_terminal, has_failed: false },
            ),
            has_colour,
        }
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.has_colour
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            progress::clear();
        }
        self.attempt(|stream| stream.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Write::flush)
    }
}

impl Sink {
    fn attempt(
        &mut self,
        write: impl FnOnce(&mut AutoStream<io::Stdout>) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.has_failed {
            Ok(())
        } else {
            write(&mut self.stream).inspect_err(|_| self.has_failed = true)
        }
    }
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub(crate) fn note(message: impl Display) {
    progress::clear();
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub(crate) fn complain(message: impl Display) {
    note(format_args!("error: {message}"));
}

/// A name that the user gave, without the characters that a terminal would obey.
pub(crate) fn printable(name: impl Display) -> String {
    slide_read::sanitise(&name.to_string())
}
