//! Joins boards to their goals. The first boards wait until their labels show how.

use std::collections::VecDeque;

use crate::error::{ReadError, ReadErrorKind};
use crate::found::Found;
use crate::framing::Framing;
use crate::label::Role;
use crate::order::{Order, WHOSE_GOAL, judge, may_alternate};
use crate::text::FreeText;
use crate::tiles::{Goal, Tiles};

const MOST_WAITING: usize = 2000;
const MOST_WAITING_CELLS: usize = 4_000_000;

/// One board of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Tiles,
    /// Its goal, if the input states one. A goal is never guessed.
    pub goal: Option<Tiles>,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// Its record's `id` or `name`, its index, or the words that stood with it. It is the user's text.
    pub label: Option<String>,
    /// The names and the values of its record's other fields, if [`Framing::keeps_fields`] asks for them.
    pub fields: Box<[(String, String)]>,
}

#[derive(Default)]
pub(crate) struct Pairing {
    pub(crate) ready: VecDeque<Result<Entry, ReadError>>,
    /// Whether a doubt has ended the reading.
    pub(crate) is_refused: bool,
    /// Whether the input is two boards that may be a start and its goal, though nothing says so.
    pub(crate) may_be_pair: bool,
    /// The first boards, until the `order` is known.
    waiting: Vec<Found>,
    order: Option<Order>,
    /// A board whose goal may come next.
    held: Option<Found>,
    /// The goal for the boards to come, and whether any has had it.
    standing: Option<(Found, bool)>,
    /// Whether the user has given the goal, which settles each doubt about it.
    has_goal: bool,
    boards: u64,
    entries: u64,
}

impl Pairing {
    /// Takes the boards that `text` has found. Unless the input has ended, `more` says whether more
    /// of it is sure to come.
    pub(crate) fn take(&mut self, text: &mut FreeText, framing: &Framing, more: Option<bool>) {
        let is_end = more.is_none();
        self.has_goal = framing.goal.is_some();
        if let Some(doubt) = text.out.doubt.take() {
            return self.refuse(doubt);
        } else if let Some(order) = self.order {
            text.out.found.drain(..).for_each(|found| self.pair(found, order));
        } else {
            self.waiting.append(&mut text.out.found);
            if more.is_none_or(|is_sure| !self.should_wait(text, framing, is_sure)) {
                self.open(text, framing.pairs, is_end);
            }
        }
        if is_end && !self.is_refused {
            self.finish(text);
        }
    }

    /// Whether boards wait, and all are good.
    pub(crate) fn has_good_boards_waiting(&self) -> bool {
        !self.is_refused
            && !self.waiting.is_empty()
            && self.waiting.iter().all(|found| found.read.is_ok())
    }

    /// A program may be waiting for its answer, so boards wait only for a reason.
    fn should_wait(&self, text: &FreeText, framing: &Framing, is_more_sure: bool) -> bool {
        let boards = self.waiting.as_slice();
        let is_counted =
            text.out.counts.count.is_some_and(|it| !it.may_be_size || framing.size.is_none());
        let is_open = match (boards, boards.iter().position(|it| it.role == Role::Goal)) {
            ([], _) => true,
            ([only], _) if framing.interactive => matches!(only.role, Role::Start | Role::Board),
            _ if framing.interactive => false,
            _ if is_more_sure || is_counted || text.out.dialect.unused_size().is_some() => true,
            _ if framing.pairs || self.has_goal => false,
            (_, Some(first)) => first > 0 && (text.has_words() || boards.len() % 2 == 1),
            _ if boards.len() < 4 && (text.has_words() || may_alternate(boards)) => true,
            _ => text
                .out
                .above
                .as_ref()
                .is_some_and(|(it, _)| it.layout.is_some() || it.role >= Role::MentionsGoal),
        };
        let cells = boards.iter().filter_map(Found::tiles).map(|tiles| tiles.shape().cells());
        is_open && boards.len() < MOST_WAITING && cells.sum::<usize>() < MOST_WAITING_CELLS
    }

    /// Settles the order, and lets the boards that waited go on.
    fn open(&mut self, text: &FreeText, is_pairs: bool, is_end: bool) {
        let mut boards = std::mem::take(&mut self.waiting);
        if let Some((first, index)) = boards.first_mut().zip(text.out.counts.first_index) {
            first.label.get_or_insert_with(|| index.to_string());
        }
        let is_plain = boards.iter().all(|board| board.read.is_ok() && board.goal.is_none());
        let half = text
            .out
            .counts
            .count
            .filter(|it| it.number > 0 && 2 * it.number == boards.len() as u64);
        let order = match (judge(&mut boards), half) {
            _ if is_pairs => Order::Pairs,
            (Ok(Order::List), Some(count)) if is_end && is_plain && !self.has_goal => {
                let cause = "this counts half of the boards, so they may be starts and their goals";
                return self.refuse(ReadError::about_goal(count.line, cause));
            }
            (Ok(order), _) => order,
            (Err(_), _) if self.has_goal => Order::List,
            (Err(doubt), _) => return self.refuse(doubt),
        };
        let shape = |board: &Found| board.tiles().map(Tiles::shape);
        let is_batch = text.out.counts.count.is_some_and(|count| !count.may_be_size)
            || boards.get(1).is_some_and(|it| it.label.is_some() && !may_alternate(&boards));
        self.may_be_pair = order == Order::List
            && is_plain
            && !self.has_goal
            && !is_batch
            && boards.iter().all(|board| shape(board) == shape(&boards[0]));
        self.order = Some(order);
        boards.into_iter().for_each(|found| self.pair(found, order));
    }

    fn refuse(&mut self, doubt: ReadError) {
        self.ready.push_back(Err(doubt));
        self.is_refused = true;
    }

    #[inline(always)]
    fn pair(&mut self, found: Found, order: Order) {
        self.boards += u64::from(!matches!(found.read, Ok(Goal::Layout(_))));
        match found {
            _ if self.is_refused => {}
            // The commonest board has nothing to wait for.
            Found {
                read: Ok(Goal::Tiles(board @ Tiles::Numbered(..))),
                goal: None,
                role: Role::None,
                line,
                label,
                fields,
                ..
            } if order == Order::List && self.held.is_none() => {
                self.entries += 1;
                self.ready.push_back(Ok(Entry { board, goal: None, line, label, fields }));
            }
            found => self.pair_by_role(found, order),
        }
    }

    fn pair_by_role(&mut self, found: Found, order: Order) {
        let is_like = |(goal, _): &(Found, bool)| goal.label == found.label;
        let is_expected = self.held.is_some() || self.standing.as_ref().is_some_and(is_like);
        let is_goal = found.role == Role::Goal || (found.role.may_be_goal() && is_expected);
        let is_pairs = order == Order::Pairs;
        match self.held.take() {
            Some(goal) if is_pairs && goal.role == Role::Goal => {
                return self.emit(found, Some(goal.read));
            }
            Some(start) if is_pairs || is_goal => return self.emit(start, Some(found.read)),
            held => held.into_iter().for_each(|start| self.release(start, order)),
        }
        match (order, found.role) {
            _ if found.goal.is_some() => self.emit(found, None),
            (Order::GoalsFirst, _) if is_goal => {
                self.drop_standing();
                self.standing = Some((found, false));
            }
            _ if is_goal && !is_pairs && self.has_goal => {}
            _ if is_goal && !is_pairs => self.refuse(ReadError::about_goal(found.line, WHOSE_GOAL)),
            (Order::Pairs | Order::GoalsAfter, _) | (Order::List, Role::Start) => {
                self.held = Some(found)
            }
            _ => self.release(found, order),
        }
    }

    /// Gives out a board that no goal follows.
    fn release(&mut self, mut board: Found, order: Order) {
        if order == Order::Pairs || (order == Order::GoalsAfter && !self.has_goal) {
            let kind = if order == Order::Pairs {
                ReadErrorKind::Unpaired
            } else {
                ReadErrorKind::UnclearGoal
            };
            board.read =
                board.read.and(Err(ReadError::new(kind, board.line, "no goal follows this board")));
        }
        self.standing.iter_mut().for_each(|(_, is_used)| *is_used = true);
        self.emit(board, self.standing.as_ref().map(|(goal, _)| goal.read.clone()));
    }

    fn drop_standing(&mut self) {
        if let Some((goal, false)) = self.standing.take() {
            let unused = ReadError::about_goal(goal.line, "no board follows this goal");
            self.ready.push_back(goal.read.and(Err(unused)));
        }
    }

    /// A bad goal spoils its boards, which must not be solved to some other.
    fn emit(&mut self, found: Found, goal: Option<Result<Goal, ReadError>>) {
        let Found { read, line, label, fields, .. } = found;
        self.entries += 1;
        self.ready.push_back(match (read, found.goal.map(|own| Ok(*own)).or(goal).transpose()) {
            (Ok(Goal::Tiles(board)), Ok(goal)) => {
                let goal = goal.map(|goal| goal.for_shape(board.shape()).simplified());
                Ok(Entry { board: board.simplified(), goal, line, label, fields })
            }
            (Err(error), _) | (_, Err(error)) => Err(error),
            _ => Err(ReadError::bad(line, "this names a goal, where a board should be")),
        });
    }

    fn finish(&mut self, text: &FreeText) {
        let order = self.order.unwrap_or(Order::List);
        self.held.take().into_iter().for_each(|last| self.release(last, order));
        // Alone in the input, a goal is just a board.
        match self
            .standing
            .take_if(|(goal, is_used)| !*is_used && self.boards == 1 && goal.tiles().is_some())
        {
            Some((alone, _)) => self.emit(alone, None),
            None => self.drop_standing(),
        }
        self.may_be_pair &= self.boards == 2;
        let count = text.out.counts.count.filter(|count| !count.may_be_size);
        if let Some(count) = count.filter(|it| ![self.boards, self.entries].contains(&it.number)) {
            // A lone board that is not what its first line said gets no answer.
            let only = if self.boards == 1 { self.ready.pop_back() } else { None };
            let shape = only.transpose().map(|only| only.map(|entry| entry.board.shape()));
            self.ready.push_back(shape.and_then(|shape| Err(count.error(self.boards, shape))));
        } else if self.entries == 0 && self.ready.is_empty() {
            self.refuse(ReadError::new(
                ReadErrorKind::Unreadable,
                1,
                "there is no board in the input",
            ));
        }
    }
}
