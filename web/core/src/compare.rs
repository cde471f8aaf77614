//! Searches side by side: on the user's boards, or on seeded boards at each distance.

use std::num::NonZero;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::Method;
use slide_npuzzle::Notation;
use slide_read::sanitise;
use slide_report::{Comparison, Figures, RecordWriter, Run, Sweep, SweepPlan};

use crate::news;
use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::{silent, solver};

#[derive(Deserialize)]
pub(crate) struct Compare {
    puzzle: Puzzle,
    /// Each as `--algorithm` spells it, and as the form calls it.
    algorithms: Vec<(String, String)>,
}

impl Compare {
    pub(crate) fn run(&self) -> Result<Value, Refusal> {
        let (methods, tasks) = (self.methods()?, self.puzzle.tasks()?);
        let mut comparison = Comparison::new(&methods, silent());
        self.labels().for_each(|(row, label)| comparison.rename(row, label));
        let (mut writer, mut csv) = (RecordWriter::CSV, Vec::new());
        let total = (tasks.len() * methods.len()) as u64;
        for (index, task) in tasks.iter().enumerate() {
            comparison.add_board(task);
            for (row, &method) in methods.iter().enumerate() {
                let share = ((index * methods.len() + row) as u64, total);
                if index == 0 || news::is_due() {
                    news::progress(format_args!("running {}", comparison.label(row)), Some(share));
                }
                let run = comparison
                    .run_row(row, task)
                    .map_err(|it| Refusal::of_field("algorithm", it))?;
                writer.write(&mut csv, &Run::record(Ok((task, &run)), method, Notation::Blank))?;
                // Each result holds all the rows so far, so with many boards few are sent.
                if index == 0 || ((index + 1).is_power_of_two() && row + 1 == methods.len()) {
                    news::so_far(&shown(comparison.figures_without_chart(), &csv)?);
                }
            }
        }
        news::progress("drawing the chart", None);
        shown(comparison.figures(), &csv)
    }

    fn methods(&self) -> Result<Vec<Method>, Refusal> {
        if self.algorithms.is_empty() {
            return Err(Refusal::of_field("algorithm", "choose at least one search".to_owned()));
        }
        let settings =
            Vec::from_iter(self.algorithms.iter().map(|(name, _)| ("algorithm", name.as_str())));
        self.puzzle.request(&settings)?.methods().map_err(|it| Refusal::of_field("algorithm", it))
    }

    fn labels(&self) -> impl Iterator<Item = (usize, String)> {
        self.algorithms.iter().map(|(_, label)| sanitise(label)).enumerate()
    }
}

/// The puzzle gives only the size and the goal.
#[derive(Deserialize)]
pub(crate) struct ByDistance {
    #[serde(flatten)]
    compare: Compare,
    count: String,
    seed: String,
}

impl ByDistance {
    pub(crate) fn run(&self) -> Result<Value, Refusal> {
        let refuse = |field, cause: &str| Refusal::of_field(field, cause.to_owned());
        let count: NonZero<u32> = (self.count.trim().parse())
            .map_err(|_| refuse("sweep", "the number of boards is a whole number, from 1"))?;
        let seed = (self.seed.trim().parse())
            .map_err(|_| refuse("seed", "the seed is a whole number, from 0"))?;
        let (methods, task) = (self.compare.methods()?, self.compare.puzzle.solved()?);
        let plan = SweepPlan { count, seed, max_distance: None };
        let prover = solver(|options| options.observer = None);
        let mut sweep =
            Sweep::new(methods.into_iter().map(|it| (it, None)), silent(), &task, plan, &prover)?;
        self.compare.labels().for_each(|(row, label)| sweep.rename(row, label));
        let (mut writer, mut csv) = (RecordWriter::CSV, Vec::new());
        let progress = |distance, done| {
            let share = Some((done, count.get().into()));
            if done == 0 || news::is_due() {
                news::progress(format_args!("solving boards at distance {distance}"), share);
            }
        };
        while sweep.advance(progress)? {
            sweep.records().try_for_each(|record| writer.write(&mut csv, &record))?;
            news::so_far(&shown(Some(sweep.figures()), &csv)?);
        }
        shown(Some(sweep.figures()), &csv)
    }
}

fn shown(figures: Option<Figures>, csv: &[u8]) -> Result<Value, Refusal> {
    let figures = figures.ok_or("there is no board")?;
    Ok(json!({
        "markup": figures.markup(),
        "page": figures.page(),
        "drawings": Vec::from_iter(figures.drawings()),
        "csv": str::from_utf8(csv)?,
    }))
}
