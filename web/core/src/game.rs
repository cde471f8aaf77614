//! Hints during a game, and its review at the end.

use std::cell::RefCell;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::Effort;
use slide_engine::grid::{Direction, Pieces};
use slide_npuzzle::{Notation, Verdict};
use slide_report::{Reviewed, Task};

use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;

/// Enough steps for the few moves that a hint shows, if each slides a whole line.
const AHEAD: usize = 100;
/// How long a player may wait for a better plan.
const HINT_TIME: Duration = Duration::from_millis(1500);

thread_local! {
    static COACH: RefCell<Option<Coach>> = const { RefCell::new(None) };
}

/// Each request tells the whole game, so it makes no difference which came before.
#[derive(Deserialize)]
pub(crate) struct Game {
    puzzle: Puzzle,
    /// The blank's, as a capital letter for each step. Those of blocks and cars are words, as in `A:DL`.
    moves: String,
}

/// Keeps its plan between hints, so that following them leads to the goal.
struct Coach {
    game: Game,
    hints: Box<dyn slide_report::Game>,
}

impl Game {
    pub(crate) fn hint(self) -> Result<Value, Refusal> {
        let task = self.puzzle.task()?;
        let (moves, verdict) = task.read_moves(&self.moves, Notation::Blank)?;
        if let Verdict::Illegal { number, .. } = verdict {
            return Err(format!("move {number} cannot be made").into());
        }
        let here = task.after(&moves);
        // A word cannot be taken back letter by letter, so after an undo pieces get a new plan.
        let can_follow = |coach: &Coach| {
            let is_onward = self.moves.strip_prefix(&coach.game.moves).is_some_and(|rest| {
                rest.is_empty() || rest.starts_with(' ') || coach.game.moves.is_empty()
            });
            coach.game.puzzle == self.puzzle && (is_onward || task.pieces() == Some(Pieces::Tiles))
        };
        let (mut hints, is_on_plan) = match COACH.take().filter(can_follow) {
            Some(coach) => coach.follow(&task, &self.moves)?,
            None => (here.hints(solver(|options| options.effort = Effort::Quick))?, false),
        };
        hints.hint(if is_on_plan { Duration::ZERO } else { HINT_TIME });
        let plan = hints.plan();
        let steps = here.display(&plan, Notation::Blank).to_string();
        COACH.set(Some(Coach { game: self, hints }));
        Ok(json!({ "next": String::from_iter(steps.chars().take(AHEAD)), "left": plan.count() }))
    }

    pub(crate) fn review(&self) -> Result<Value, Refusal> {
        let task = self.puzzle.task()?;
        let moves = task.read_solve(&self.moves, Notation::Blank).map_err(|no| no.cause)?;
        let review = task.review(&moves, &solver(|_| ()))?;
        let reviewed =
            Reviewed { task: &task, moves: &moves, review: &review, notation: Notation::Numbers };
        Ok(json!({
            "replay": reviewed.replay().data(),
            "wasted": review.wasted,
            "isExact": review.is_exact && review.best.stopped.is_none(),
        }))
    }
}

impl Coach {
    /// Takes back what was undone and plays what is new, to follow the `moves` of `task`. Says whether
    /// all of that was the plan.
    fn follow(
        mut self,
        task: &Task,
        moves: &str,
    ) -> Result<(Box<dyn slide_report::Game>, bool), Refusal> {
        let played = self.game.moves.as_str();
        let common = played.chars().zip(moves.chars()).take_while(|(old, new)| old == new).count();
        let opposite = |letter| {
            Direction::ALL
                .into_iter()
                .find(|it| it.letter() == letter)
                .map(|it| it.opposite().letter())
        };
        let undone =
            Vec::from_iter(played.chars().skip(common)).into_iter().rev().filter_map(opposite);
        let changes = String::from_iter(undone.chain(moves.chars().skip(common)));
        let before = task.after(&task.read_moves(played, Notation::Blank)?.0);
        let is_planned = before
            .display(&self.hints.plan(), Notation::Blank)
            .to_string()
            .starts_with(changes.trim_start());
        self.hints.play(&before.read_moves(&changes, Notation::Blank)?.0);
        Ok((self.hints, is_planned))
    }
}
