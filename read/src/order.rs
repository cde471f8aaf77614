//! Judges from the first boards and their labels which are goals, and whose.

use slide_engine::grid::{self, Grid, Layout, Permutation};

use crate::error::ReadError;
use crate::found::Found;
use crate::label::Role;
use crate::tiles::Tiles;
use crate::words::{Word, for_each_word, words};

pub(crate) const WHOSE_GOAL: &str = "it is not clear which boards this goal is for";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    /// No board is a goal, unless it follows one that is labelled as a start.
    List,
    /// Each goal is for the boards after it.
    GoalsFirst,
    /// Each board is followed by a goal that is labelled so.
    GoalsAfter,
    /// Each board is followed by its goal, whatever the labels are.
    Pairs,
}

/// Settles which labels such as `end` mark goals, and returns the order, or the doubt.
pub(crate) fn judge(boards: &mut [Found]) -> Result<Order, ReadError> {
    let roles = Vec::from_iter(boards.iter().map(|board| board.role));
    let answers = |two: &[Role]| matches!(two, [Role::Start | Role::Board, it] if it.may_be_goal());
    let leads =
        matches!(roles[..], [Role::Final, _, ..] | [Role::End, Role::Start | Role::Board, ..]);
    let are_answers = roles.chunks(2).all(answers);
    for (place, board) in boards.iter_mut().enumerate().filter(|it| it.1.role.may_be_goal()) {
        if are_answers
            || (leads && board.role == roles[0])
            || roles[..place].ends_with(&[Role::Start])
        {
            board.role = Role::Goal;
        }
    }
    let is_goal = |board: &Found| board.role == Role::Goal;
    let is_pair = |two: &[Found]| matches!(two, [one, other] if !is_goal(one) && is_goal(other));
    let unowned = boards.windows(2).find(|two| is_goal(&two[1]) && two[0].role != Role::Start);
    // After plain boards, a start and its goal stand by themselves.
    let starts = roles.iter().filter(|role| **role == Role::Start).count();
    let has_own_goals = starts == boards.iter().filter(|it| is_goal(it)).count();
    let speaks = |board: &&Found| matches!(board.role, Role::MentionsGoal | Role::Final);
    let speaker = boards.iter().find(speaks).filter(|_| !boards.iter().all(|it| speaks(&it)));
    let (board, cause) = match (boards.iter().position(is_goal), unowned, speaker) {
        (Some(0), ..) => return Ok(Order::GoalsFirst),
        (_, Some(two), _) if !boards.chunks(2).all(is_pair) => (&two[1], WHOSE_GOAL),
        (Some(_), None, None) if roles[0] == Role::None && has_own_goals => return Ok(Order::List),
        (Some(_), ..) => return Ok(Order::GoalsAfter),
        (.., Some(board)) => (board, "this label speaks of a goal, but does not plainly mark one"),
        _ if may_alternate(boards) && (boards.len() >= 4 || look_like_a_pair(boards)) => {
            (&boards[1], "this may be another board, or the goal of the one before")
        }
        _ => return Ok(Order::List),
    };
    Err(ReadError::about_goal(board.line, cause))
}

/// Whether the first labels, or the places on a line, alternate as far as they go.
pub(crate) fn may_alternate(boards: &[Found]) -> bool {
    let alternates = |kind: fn(&Found) -> (Vec<String>, bool)| match &Vec::from_iter(
        boards.iter().take(4).map(kind),
    )[..]
    {
        kinds @ [first, second, rest @ ..] => first != second && kinds.starts_with(rest),
        _ => boards.iter().all(|board| board.role != Role::None),
    };
    alternates(|board| (label_of(board), board.is_beside))
        || alternates(|board| (stem(board.heading.as_deref()), false))
}

/// That of a record says nothing.
fn label_of(board: &Found) -> Vec<String> {
    stem(board.label.as_deref().filter(|_| board.role != Role::None))
}

/// The words of a label without its numbering, so that `Case 1` and `Case B` are alike.
fn stem(label: Option<&str>) -> Vec<String> {
    let mut stem = Vec::new();
    for_each_word(label.unwrap_or_default(), |word| {
        stem.extend((stem.is_empty() || word.len() > 1).then(|| word.to_owned()))
    });
    stem
}

/// Two labels do not yet alternate, so something more must speak for a pair.
fn look_like_a_pair(boards: &[Found]) -> bool {
    let [first, second] = boards else { return false };
    // `Stato iniziale` and `Stato finale`, but not `easy puzzle` and `hard puzzle`.
    let is_shared =
        |word: &String| label_of(second).contains(word) && words(word)[..] == [Word::Unknown];
    // Read apart, both would be unsolvable, or the second would be a standard goal.
    let is_odd = || {
        let (Tiles::Numbered(start, _), Tiles::Numbered(end, _)) =
            (first.tiles()?, second.tiles()?)
        else {
            return None;
        };
        let usual = grid::Goal::new(
            &Permutation::new(end.shape(), &Layout::default().tiles(end.shape())).ok()?,
        );
        Some(
            second.tiles()?.is(Layout::BlankFirst)
                || !(usual.is_reachable_from(start) || usual.is_reachable_from(end)),
        )
    };
    match (first.role, second.role) {
        (_, Role::End) | (Role::Start, Role::Other) => true,
        (Role::Other | Role::Board, Role::Other) if label_of(first) != label_of(second) => {
            label_of(first).iter().any(is_shared) || is_odd() == Some(true)
        }
        _ => false,
    }
}
