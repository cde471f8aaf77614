//! Finds where JSON objects end, and makes records of them.

use std::borrow::Cow;
use std::fmt;
use std::mem::take;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::Purpose;
use super::record::{Record, Schema};
use crate::error::{ReadError, ReadErrorKind};
use crate::framing::Framing;
use crate::lines::Piece;
use crate::text::Output;

const DEEPEST_OBJECT: usize = 8;

/// The names and the values of an object's fields.
type Fields<'a> = (Vec<Cow<'a, str>>, Vec<Cow<'a, str>>);

/// Follows enough of JSON's grammar to see where an object ends, without parsing it at each line.
#[derive(Default)]
pub(super) struct Objects {
    /// The object in hand, and its line.
    text: String,
    line: u64,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    /// That of the last object, which the next is likely to share.
    schema: Schema,
}

impl Objects {
    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    /// Returns the rest of the `piece`, if that is no more JSON.
    pub(super) fn take<'a>(
        &mut self,
        piece: Piece<'a>,
        framing: &Framing,
        out: &mut Output,
    ) -> Option<&'a str> {
        // No object of a list follows another without a comma, and no string runs over a line.
        let starts_anew =
            || piece.text.starts_with('{') && !self.text.trim_end().ends_with(['[', ',', ':']);
        if self.text.ends_with('\n') && (self.is_in_string || starts_anew()) {
            self.fail("this object is cut short", out);
        }
        let mut rest = piece.text;
        loop {
            if self.depth == 0 {
                (rest, self.line) = (skip_to_object(rest), piece.line);
                if !rest.starts_with('{') {
                    return Some(rest).filter(|rest| !rest.is_empty());
                }
            }
            let Some(end) = self.end_in(rest) else {
                self.text.extend([rest, if piece.ends_line { "\n" } else { "" }]);
                return None;
            };
            self.text += &rest[..end];
            if let Err(error) = self.read(framing, out) {
                self.fail(&format!("this is not JSON: {error} of the object"), out);
            }
            self.text.clear();
            rest = &rest[end..];
        }
    }

    pub(super) fn fail(&mut self, cause: &str, out: &mut Output) {
        out.insert(ReadError::new(ReadErrorKind::Unreadable, take(self).line, cause).into());
    }

    /// Follows `text`, and says where in it the object ends, if it does.
    fn end_in(&mut self, text: &str) -> Option<usize> {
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

    /// An object with no board stands for those that it lists, and passes on its goal and size.
    fn read(&mut self, framing: &Framing, out: &mut Output) -> serde_json::Result<()> {
        let mut waiting = vec![(self.text.as_str(), Fields::default(), DEEPEST_OBJECT)];
        while let Some((object, inherited, depth_left)) = waiting.pop() {
            let (mut fields, mut listed) = (Fields::default(), Vec::new());
            flatten("", object, depth_left, &mut fields, &mut listed)?;
            let is_goal = |name: &str| Purpose::of(name).names_goal();
            let is_new = |name: &str| {
                !fields.0.iter().any(|own| own == name || (is_goal(own) && is_goal(name)))
            };
            fields.extend(Vec::from_iter(
                inherited.0.into_iter().zip(inherited.1).filter(|it| is_new(&it.0)),
            ));
            if self.schema.names != fields.0 {
                self.schema = Schema::new(fields.0.iter().map(|name| name.to_string()).collect());
            }
            let boards = self
                .schema
                .read(&Record { values: &fields.1, line: self.line, framing }, &out.dialect);
            let has_none =
                boards[0].read.as_ref().is_err_and(|it| it.kind() == ReadErrorKind::UnclearField);
            if listed.is_empty() || !has_none {
                boards.into_iter().for_each(|found| out.insert(found));
            } else {
                let fields = fields.0.into_iter().zip(fields.1);
                let settings: Fields =
                    fields.filter(|it| Purpose::of(&it.0).is_setting()).collect();
                waiting.extend(
                    listed.iter().rev().map(|it| (it.get(), settings.clone(), depth_left - 1)),
                );
            }
        }
        Ok(())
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

/// Adds those of `object` to `fields`, with names such as `start.tiles` for those of objects
/// within it, and the objects of its lists to `listed`.
fn flatten<'a>(
    prefix: &str,
    object: &'a str,
    depth_left: usize,
    fields: &mut Fields<'a>,
    listed: &mut Vec<&'a RawValue>,
) -> serde_json::Result<()> {
    for (name, value) in serde_json::Deserializer::from_str(object).deserialize_map(InOrder)? {
        let name = if prefix.is_empty() {
            unquoted(name.get())?
        } else {
            format!("{prefix}{}", unquoted(name.get())?).into()
        };
        let text = value.get();
        match text.as_bytes()[0] {
            b'{' | b'[' if depth_left == 0 => {}
            b'{' => flatten(&format!("{name}."), text, depth_left - 1, fields, listed)?,
            b'[' if text[1..].trim_start().starts_with('{') => {
                listed.extend(serde_json::from_str::<Vec<&RawValue>>(text)?)
            }
            b'"' => fields.extend([(name, unquoted(text)?)]),
            b'n' => fields.extend([(name, "".into())]),
            b'[' if text.contains("null") && !text.contains("null\"") => {
                fields.extend([(name, text.replace("null", "0").into())])
            }
            _ => fields.extend([(name, text.into())]),
        }
    }
    Ok(())
}

fn unquoted(string: &str) -> serde_json::Result<Cow<'_, str>> {
    match string.contains('\\') {
        true => serde_json::from_str::<String>(string).map(Cow::from),
        false => Ok(string[1..string.len() - 1].into()),
    }
}

/// Keeps an object's fields as they are written: in order, and with any that are repeated.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
