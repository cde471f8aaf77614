//! Joins boards to the goals that their labels, or their order, state.

use std::collections::VecDeque;

use slide_engine::grid::{Grid, Shape};

use super::entry::{Entry, Note, Read};
use super::error::{ReadError, ReadErrorKind};
use super::label::Role;

#[derive(Default)]
pub(super) struct Goals {
    pub(super) is_pairs: bool,
    pub(super) ready: VecDeque<Read>,
    /// A board whose goal may come next.
    held: Option<(Read, Role)>,
    /// The goal for the boards to come, and how many have had it.
    standing: Option<(Read, u64)>,
    boards: usize,
    mentions_goal: bool,
    has_used_goal: bool,
    /// The line and shape of each of the first three boards, if it may be half of a pair.
    first: [Option<(u64, Shape)>; 3],
}

impl Goals {
    #[inline]
    pub(super) fn take(&mut self, (read, role): (Read, Role)) {
        let awaits_goal = self.is_pairs || self.held.is_some() || self.standing.is_some();
        if role == Role::Other && !awaits_goal && self.boards >= self.first.len() {
            self.ready.push_back(read);
        } else {
            self.pair(read, role);
        }
        self.boards += 1;
    }

    fn pair(&mut self, read: Read, role: Role) {
        if let (Ok(entry), Some(first)) = (&read, self.first.get_mut(self.boards)) {
            // As with `Start` and then `End`.
            let is_odd = self.held.is_some() != (role == Role::Start);
            let is_open = entry.goal.is_none() && (entry.label.is_none() || is_odd);
            *first = is_open.then_some((entry.line, entry.board.shape()));
        }
        self.mentions_goal |= role == Role::MentionsGoal;
        // Where each goal comes before its own start, the next goal is not this start's.
        let goals_lead = matches!(self.standing, Some((_, 0)));
        match self.held.take() {
            Some((goal, Role::Goal)) if self.is_pairs && role != Role::Goal => {
                self.emit(read, Some(goal))
            }
            Some((start, _)) if self.is_pairs || (role == Role::Goal && !goals_lead) => {
                self.emit(start, Some(read))
            }
            held => {
                held.into_iter().for_each(|(start, _)| self.emit(start, None));
                let has_goal = read.as_ref().is_ok_and(|entry| entry.goal.is_some());
                if has_goal || (role != Role::Start && role != Role::Goal && !self.is_pairs) {
                    self.emit(read, None);
                } else if role == Role::Start || self.is_pairs {
                    self.held = Some((read, role));
                } else if let Some((unused, 0)) = self.standing.replace((read, 0)) {
                    self.ready.push_back(unpaired(
                        unused,
                        "this goal is followed by another, and by no board",
                    ));
                }
            }
        }
    }

    /// A bad goal spoils its boards, which must not be solved to some other.
    fn emit(&mut self, read: Read, goal: Option<Read>) {
        let goal = goal.or_else(|| {
            let (goal, uses) = self.standing.as_mut()?;
            *uses += 1;
            Some(goal.clone())
        });
        self.has_used_goal |= goal.is_some();
        self.ready.push_back(match (read, goal) {
            (Ok(entry @ Entry { goal: None, .. }), Some(goal)) => {
                goal.map(|goal| Entry { goal: Some(goal.board), ..entry })
            }
            (read, _) => read,
        });
    }

    /// Ends the input, and says what remains in doubt.
    pub(super) fn finish(&mut self) -> Option<Note> {
        match self.held.take() {
            Some((last, _)) if self.is_pairs => {
                self.ready.push_back(unpaired(last, "this board has no other to make a pair with"))
            }
            held => held.into_iter().for_each(|(start, _)| self.emit(start, None)),
        }
        match self.standing.take() {
            Some((alone, 0)) if self.boards == 1 => self.ready.push_back(alone),
            Some((unused, 0)) => self.ready.push_back(unpaired(
                unused,
                "no board follows this goal, and the one before it is not labelled as a start",
            )),
            _ => {}
        }
        let may_be_pairs = match self.first {
            [Some(start), Some(goal), _] if self.boards == 2 => start.1 == goal.1,
            // Two boards on each line.
            [Some(start), Some(goal), Some(next)] => start == goal && next.0 != goal.0,
            _ => false,
        };
        match self.boards {
            _ if self.has_used_goal || self.boards < 2 => None,
            _ if self.mentions_goal => Some(Note::UnusedGoal),
            _ => may_be_pairs.then_some(Note::MayBePairs),
        }
    }
}

fn unpaired(read: Read, cause: &str) -> Read {
    Err(ReadError::new(ReadErrorKind::Unpaired, read?.line, cause))
}
