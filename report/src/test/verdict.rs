//! What one run of a program comes to.

use std::time::Duration;

use slide_engine::Error;

use super::exam::{Case, Exam};
use crate::check::Judgement;
use crate::claim::Claim;
use crate::output::{bytes, seconds};

/// So many characters of each output are kept.
const MOST_KEPT: usize = 2000;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Ending {
    /// By itself, with status 0.
    Exited,
    /// With another status, or by a signal, as this says.
    Crashed(String),
    /// It was stopped at the deadline.
    Hung,
    /// It was stopped for printing more than so many bytes.
    Flooded(u64),
    /// It was stopped for holding far more memory than it may.
    Bloated,
    /// It could not be started, for this cause.
    Missing(String),
}

/// What a program did with one input.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// The processor time that it took. If it hung or the system does not tell, the time on the clock.
    pub time: Duration,
    /// The most memory that it held, where the system tells.
    pub peak_bytes: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Right,
    Wrong,
    Crash,
    Hang,
    Flood,
    Missing,
    Time,
    Memory,
}

impl Verdict {
    /// In records, and for people.
    pub(super) fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Right => ("right", "Right"),
            Self::Wrong => ("wrong", "Wrong answer"),
            Self::Crash => ("crash", "Crash"),
            Self::Hang => ("hang", "Hang"),
            Self::Flood => ("flood", "Endless output"),
            Self::Missing => ("missing", "Not started"),
            Self::Time => ("time", "Too slow"),
            Self::Memory => ("memory", "Too much memory"),
        }
    }
}

/// A case that has been run and judged.
pub(super) struct Marked {
    pub(super) case: Case,
    pub(super) execution: Execution,
    pub(super) verdict: Verdict,
    /// Why it is not right.
    pub(super) reason: Option<String>,
    /// What it printed, if that is an answer.
    pub(super) claim: Option<Claim>,
}

impl Exam {
    pub(super) fn mark(&self, case: Case, mut execution: Execution) -> Result<Marked, Error> {
        let rules = &self.rules;
        let claim = rules.claim(&execution.output, case.boards, self.request.notation);
        let excess =
            execution.peak_bytes.zip(rules.memory_limit).filter(|(peak, most)| peak > most);
        let fault = match &execution.ending {
            Ending::Missing(cause) => Some((Verdict::Missing, cause.clone())),
            Ending::Crashed(how) => Some((Verdict::Crash, format!("it ended with {how}"))),
            Ending::Hung => {
                let time = seconds(rules.deadline().as_secs_f64());
                Some((Verdict::Hang, format!("it had not ended after {time}, and was stopped")))
            }
            Ending::Flooded(most) => Some((
                Verdict::Flood,
                format!("it printed over {}, and was stopped", bytes(*most as f64)),
            )),
            Ending::Bloated => {
                Some((Verdict::Memory, "its memory kept growing, and it was stopped".into()))
            }
            Ending::Exited => match self.fault_in(&case, &claim)? {
                Some(fault) => Some((Verdict::Wrong, fault)),
                None if execution.time > rules.time_limit => {
                    let [time, most] =
                        [execution.time, rules.time_limit].map(|it| seconds(it.as_secs_f64()));
                    Some((Verdict::Time, format!("it took {time}, and the limit is {most}")))
                }
                None => excess.map(|(peak, most)| {
                    let [peak, most] = [peak, most].map(|it| bytes(it as f64));
                    (Verdict::Memory, format!("it held {peak}, and the limit is {most}"))
                }),
            },
        };
        // Only its start is ever shown.
        execution.output = execution.output.chars().take(MOST_KEPT).collect();
        let claim = claim.ok().filter(|_| execution.ending == Ending::Exited);
        let (verdict, reason) = fault.unzip();
        Ok(Marked { case, execution, verdict: verdict.unwrap_or(Verdict::Right), reason, claim })
    }

    fn fault_in(
        &self,
        case: &Case,
        claim: &Result<Claim, String>,
    ) -> Result<Option<String>, Error> {
        let claim = match claim {
            Ok(claim) => claim,
            Err(fault) => return Ok(Some(fault.clone())),
        };
        let (task, solve) = (&case.task, || Ok(case.answer.clone()));
        let judgement = Judgement::of_claim(task, claim, self.rules.needs_shortest, solve)?;
        Ok(match judgement.length().zip(self.rules.most_moves) {
            _ if !judgement.is_yes => Some(judgement.why().into()),
            Some((length, most)) if length > most => {
                Some(format!("it has {}, and at most {most} are allowed", task.count_moves(length)))
            }
            _ => None,
        })
    }
}
