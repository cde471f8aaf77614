//! Text to lines.

use memchr::memchr2;

const PIECE_BYTES: usize = 4 << 10;
pub(crate) const LONGEST_LINE: usize = 64 << 20;

/// A line, or part of a long one.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: u64,
    pub(crate) ends_line: bool,
}

impl<'a> Piece<'a> {
    pub(crate) fn line(text: &'a str, line: u64) -> Self {
        Self { text, line, ends_line: true }
    }
}

/// Cuts text into lines, and a long list into pieces, so that its length costs no memory.
#[derive(Default)]
pub(crate) struct Lines {
    unfinished: String,
    /// How many have ended.
    pub(crate) count: u64,
    is_in_long_list: bool,
    after_carriage_return: bool,
}

impl Lines {
    /// Whether a line has begun, so that more is sure to come.
    pub(crate) fn is_within_line(&self) -> bool {
        !self.unfinished.is_empty()
    }

    /// Hands over the pieces that `more` completes. Fails if the input is not worth reading further.
    pub(crate) fn add(
        &mut self,
        more: &str,
        mut take: impl FnMut(Piece) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut searched = self.unfinished.len();
        let (more, binary) = more.split_at(more.find('\0').unwrap_or(more.len()));
        self.unfinished += more;
        let mut rest = self.unfinished.as_str();
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let end = memchr2(b'\n', b'\r', &rest.as_bytes()[searched..]).map(|end| searched + end);
            let line = &rest.as_bytes()[..end.unwrap_or(rest.len())];
            let cut = cut_in_list(line, searched, self.is_in_long_list);
            let Some(length) = cut.or(end) else { break };
            take(Piece { text: &rest[..length], line: self.count + 1, ends_line: cut.is_none() })?;
            (rest, searched, self.is_in_long_list) = (&rest[length..], 0, cut.is_some());
            if cut.is_none() {
                self.after_carriage_return = rest.starts_with('\r');
                (rest, self.count) = (&rest[1..], self.count + 1);
            }
        }
        if !binary.is_empty() {
            return Err("this is a binary file, or UTF-16 with no byte-order mark; \
                        save it as CSV or text in UTF-8"
                .into());
        } else if rest.len() > LONGEST_LINE {
            return Err(format!("the line is over {} MiB long", LONGEST_LINE >> 20));
        }
        self.unfinished.drain(..self.unfinished.len() - rest.len());
        Ok(())
    }
}

/// If `line` is a long list, the end of a first piece: after an item, where a line might end too.
#[inline]
fn cut_in_list(line: &[u8], searched: usize, is_in_list: bool) -> Option<usize> {
    let from = searched.max(PIECE_BYTES);
    line.get(from)?;
    let is_packed = line[..9].iter().all(u8::is_ascii_digit);
    if !is_in_list
        && !is_packed
        && line[..100].iter().find(|byte| b"[#".contains(byte)) != Some(&b'[')
    {
        return None;
    }
    let ends_item = |&at: &usize| match line[at] {
        b']' | b'}' | b')' => true,
        b' ' => line[at - 9..at].iter().all(u8::is_ascii_digit),
        b',' => {
            b"\"'".contains(&line[at - 1]) || line[at - 9..at].iter().all(u8::is_ascii_alphanumeric)
        }
        _ => false,
    };
    (from..line.len()).find(ends_item).map(|at| at + 1)
}
