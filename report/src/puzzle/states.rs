//! Any [`State`], by how it and its moves display.

use std::fmt::{self, Display};

use slide_engine::{Domain, Generate, Instance, Picture, Problem, State};
use slide_npuzzle::{Notation, Verdict};
use slide_read::sanitise;

use super::written::Written;

/// Moves are split by spaces.
impl<S: State<Move: Display>> Written for Problem<S>
where
    Self: Generate<Move = S::Move, Solution = Vec<S::Move>>,
{
    fn write_moves(
        &self,
        moves: &Vec<S::Move>,
        _: Notation,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        f.write_str(&sanitise(&Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ")))
    }

    fn read_moves(&self, text: &str, _: Notation) -> Result<(Vec<S::Move>, Verdict), String> {
        let (mut here, mut moves) = (self.clone(), Vec::new());
        for (number, word) in (1..).zip(text.split_whitespace()) {
            let Some(step) = here.moves(false).into_iter().find(|step| step.to_string() == word)
            else {
                return Ok((
                    moves,
                    Verdict::Illegal { number, written: sanitise(word), board: here.board() },
                ));
            };
            here.play(&step);
            moves.push(step);
        }
        let (length, is_solved) = (moves.len() as u64, here.is_goal(&here.state()));
        let elsewhere = || Verdict::EndsElsewhere { length, board: here.board() };
        Ok((moves, if is_solved { Verdict::Solves { length } } else { elsewhere() }))
    }

    fn describe(
        &self,
        state: &Self::State,
        last: Option<&S::Move>,
        _: Notation,
    ) -> (Picture, Option<String>) {
        (self.picture(state), last.map(ToString::to_string))
    }
}
