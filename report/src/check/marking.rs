//! Marks a claim.

use slide_engine::{Error, Outcome, StopReason};
use slide_npuzzle::Verdict;

use super::judgement::Judgement;
use crate::claim::Claim;
use crate::puzzle::Answer;
use crate::task::Task;

impl Judgement {
    /// Whether a `claim` is right. Its moves may have to be the `shortest`. Only if that takes a
    /// search is `solve` called.
    pub fn of_claim(
        task: &Task,
        claim: &Claim,
        shortest: bool,
        solve: impl FnOnce() -> Result<Answer, Error>,
    ) -> Result<Self, Error> {
        let no = |text: String| Self::new(false, text);
        let mut judgement = match (&claim.moves, claim.length, claim.is_solvable) {
            (Some(_), _, Some(false)) | (_, Some(_), Some(false)) => {
                no("No: it has an answer, and says that there is none.".into())
            }
            (Some(moves), ..) => match Self::of_moves(task, moves, claim.notation) {
                Err(cause) => no(format!("No: {cause}.")),
                Ok(played) => match (&played.verdict, claim.length) {
                    (&Some(Verdict::Solves { length }), Some(said)) if said != length => {
                        let text =
                            format!("No: it says {said}, but has {}.", task.count_moves(length));
                        Self { is_yes: false, text, ..played }
                    }
                    (&Some(Verdict::Solves { length }), _) if shortest => {
                        let fewest = Self::of_length(task, length, true, &solve()?);
                        Self { verdict: played.verdict, solvable: Some(true), ..fewest }
                    }
                    _ => played,
                },
            },
            (None, Some(length), _) => Self::of_length(task, length, false, &solve()?),
            (None, None, said) => {
                let mut truth = Self::of_solvability(task, solve)?;
                if let Some((said, is_solvable)) = said.zip(truth.solvable) {
                    truth.is_yes = said == is_solvable;
                    let what = if is_solvable { "solvable" } else { "unsolvable" };
                    truth.text =
                        format!("{}: it is {what}.", if truth.is_yes { "Yes" } else { "No" });
                }
                truth
            }
        };
        judgement.is_mark = !claim.is_empty();
        Ok(judgement)
    }

    /// Whether `said` is the fewest moves. If it `is_shown`, there is a solution that long.
    fn of_length(task: &Task, said: u64, is_shown: bool, answer: &Answer) -> Self {
        let (lower, upper) = (answer.lower_bound, answer.length());
        let fewest =
            upper.filter(|_| answer.is_shortest()).or((is_shown && said == lower).then_some(said));
        let count = |moves| task.count_moves(moves);
        let mut judgement = match (fewest, upper) {
            _ if matches!(answer.outcome, Outcome::NoSolution) => Self::new(
                false,
                format!("No: it is unsolvable, not {} from the goal.", count(said)),
            ),
            (Some(fewest), _) if fewest == said => {
                Self::new(true, format!("Yes: {} is the fewest.", count(said)))
            }
            (Some(fewest), _) => {
                Self::new(false, format!("No: the fewest is {}, not {said}.", count(fewest)))
            }
            (_, Some(upper)) if upper < said => Self::new(
                false,
                format!("No: it can be done in {}, so {said} is not the fewest.", count(upper)),
            ),
            _ if said < lower => {
                Self::new(false, format!("No: it takes at least {}, not {said}.", count(lower)))
            }
            _ => {
                let limit = answer.stopped.filter(|&it| it != StopReason::Size);
                let why = limit.map_or_else(
                    || task.wording.say("--optimal goes on to a proof"),
                    |it| format!("the search was {it}"),
                );
                let text = format!(
                    "Not known: {said} may be the fewest, as it takes at least {}; {why}.",
                    count(lower)
                );
                Self { stopped: limit.or(Some(StopReason::Size)), ..Self::new(false, text) }
            }
        };
        let solvable = answer.outcome.stopped().is_none().then_some(upper.is_some());
        (judgement.fewest, judgement.solvable) = (fewest, solvable);
        judgement
    }
}
