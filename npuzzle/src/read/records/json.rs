//! Finds where JSON objects end, and makes records of them.

use std::collections::BTreeMap;
use std::mem::take;

use serde_json::value::RawValue;

use super::fields::{Fields, Record, is_inherited};

const DEEPEST_OBJECT: usize = 8;

/// Enough of JSON's grammar to see where an object ends, without parsing it again at each line.
#[derive(Clone, Copy, Default)]
pub(super) struct Nesting {
    pub(super) depth: usize,
    pub(super) is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Follows `text`, and says where in it the object ends, if it does.
    pub(super) fn end_in(&mut self, text: &str) -> Option<usize> {
        let last = text.bytes().position(|byte| {
            match byte {
                _ if take(&mut self.is_escaped) => {}
                b'"' => self.is_in_string ^= true,
                _ if self.is_in_string => self.is_escaped = byte == b'\\',
                b'{' => self.depth += 1,
                b'}' => self.depth -= 1,
                _ => {}
            }
            self.depth == 0
        });
        last.map(|last| last + 1)
    }
}

/// `text` without the marks of a list of objects before it.
pub(super) fn skip_to_object(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || "[],\u{feff}".contains(c))
}

/// Whether `text`, after a brace, is an object's and not a list's in C or Java.
pub(super) fn starts_with_key(text: &str) -> bool {
    let after_key = text.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// The record of `object`. One with no board stands for the objects that it lists, and passes on
/// its goal and size to them.
pub(super) fn records(object: &str, fields: &Fields) -> serde_json::Result<Vec<Record>> {
    let (mut found, mut waiting) = (Vec::new(), vec![(object, Record::new(), DEEPEST_OBJECT)]);
    while let Some((object, inherited, depth_left)) = waiting.pop() {
        let (mut record, mut listed) = (Record::new(), Vec::new());
        flatten("", object, depth_left, &mut record, &mut listed)?;
        record.extend(inherited);
        if listed.is_empty() || !fields.candidates(&record).is_empty() {
            found.push(record);
        } else {
            record.retain(|(name, _)| is_inherited(name));
            waiting
                .extend(listed.iter().rev().map(|it| (it.get(), record.clone(), depth_left - 1)));
        }
    }
    Ok(found)
}

/// Adds the fields of `object` to `record`, with names such as `start.tiles` for those of objects
/// within it, and the objects of its lists to `listed`.
fn flatten<'a>(
    prefix: &str,
    object: &'a str,
    depth_left: usize,
    record: &mut Record,
    listed: &mut Vec<&'a RawValue>,
) -> serde_json::Result<()> {
    for (name, value) in serde_json::from_str::<BTreeMap<String, &RawValue>>(object)? {
        let (name, text) = (format!("{prefix}{name}"), value.get());
        match text.as_bytes()[0] {
            b'{' | b'[' if depth_left == 0 => {}
            b'{' => flatten(&format!("{name}."), text, depth_left - 1, record, listed)?,
            b'[' if text[1..].trim_start().starts_with('{') => {
                listed.extend(serde_json::from_str::<Vec<&RawValue>>(text)?)
            }
            b'"' => record.push((name, serde_json::from_str(text)?)),
            b'n' => record.push((name, String::new())),
            _ => record.push((name, text.into())),
        }
    }
    Ok(())
}
