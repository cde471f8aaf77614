//! The boards of one text, each with its goal.

use slide_read::{Chunk, Entry, Reader};

use super::bad_input::BadInput;
use super::settings::Request;
use crate::claim::{Claim, Doubt, value_of};
use crate::task::Task;

/// Reads the tasks in one text, or what is wrong in the place of each.
pub struct TaskReader<C> {
    name: String,
    reader: Reader<C>,
    request: Request,
}

impl<C: Iterator<Item = Chunk>> TaskReader<C> {
    /// Errors call the `source` by `name`.
    pub fn new(name: String, source: C, mut request: Request) -> Self {
        // As in `Rushhour9x9_4.csv`.
        let file = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut parts =
            file.split(|c: char| !c.is_ascii_digit() && c != 'x').map(|it| it.trim_matches('x'));
        request.framing.named_size =
            parts.find_map(|part| part.parse().ok().filter(|_| part.contains('x')));
        Self { name, reader: Reader::of_chunks(source, request.framing.clone()), request }
    }

    /// Whether the next task is there without any more reading.
    pub fn has_ready(&self) -> bool {
        self.reader.has_ready()
    }

    /// What to say if the text, once read to its end, was two boards that may be a pair.
    pub fn note(&self) -> Option<String> {
        self.reader
            .may_be_pair()
            .then(|| format!("{}: {}", self.name, self.request.wording.may_be_pair()))
    }
}

impl<C: Iterator<Item = Chunk>> Iterator for TaskReader<C> {
    type Item = Result<Task, BadInput>;

    fn next(&mut self) -> Option<Self::Item> {
        let name = &self.name;
        Some(match self.reader.next()? {
            Ok(entry) => {
                let line = entry.line;
                self.request
                    .task_in(entry)
                    .map_err(|cause| format!("{name}, line {line}: {cause}").into())
            }
            Err(error) => Err(BadInput::unread(&format!("{name}, "), error, self.request.wording)),
        })
    }
}

impl Request {
    #[inline]
    fn task_in(&mut self, Entry { board, goal, label, fields, .. }: Entry) -> Result<Task, String> {
        let mut task = if fields.is_empty() && self.answer_field.is_none() {
            self.task(board, goal)?
        } else {
            let (mut request, claim) = self.for_record(&fields)?;
            let mut task = request.task(board, goal)?;
            task.claim = claim.map(Box::new);
            task
        };
        task.label = label;
        Ok(task)
    }

    /// The answer in a record, and this request with the record's own word on how that is written and counted.
    fn for_record(&self, fields: &[(String, String)]) -> Result<(Self, Option<Claim>), String> {
        let mut request = self.clone();
        let settings = ["notation", "metric"].map(|name| {
            let text = value_of(fields, name).filter(|text| !text.is_empty());
            text.map_or(Ok(()), |text| {
                request.set(name, text).map_err(|cause| format!("the {name} {cause}"))
            })
        });
        let claim = Claim::in_record(fields, self.answer_field.as_deref(), request.notation);
        let claim = claim.map_err(|doubt| match doubt {
            Doubt::Missing => {
                self.wording.say("this board has no field with the name that --answer gives")
            }
            Doubt::NoLength(name) => {
                format!("the field \"{name}\" holds neither a number of moves nor -1")
            }
            Doubt::Between([one, other]) => {
                let advice = self.wording.say("--answer names the one to mark");
                format!("the fields \"{one}\" and \"{other}\" hold different answers; {advice}")
            }
        })?;
        if claim.is_none() {
            return Ok((self.clone(), None));
        }
        settings.into_iter().collect::<Result<(), _>>().map(|()| (request, claim))
    }
}
