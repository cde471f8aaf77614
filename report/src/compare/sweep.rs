use std::num::NonZero;

use slide_engine::grid::Metric;
use slide_engine::grid::Pieces;
use slide_engine::{Error, Method, Options, OwnHeuristic, Sample, Solver, StopReason};

use super::contender::Contender;
use super::means::{Mean, Means};
use super::subject::goal_line;
use crate::html::{Chart, Figures, Series, escape, paragraph, short_count, table_html};
use crate::output::{Record, Table, Value, bytes, can_draw, counted, grouped, rough};
use crate::puzzle::Boards;
use crate::solve::Names;
use crate::task::Task;

/// With no greatest distance, the sweep ends after a distance at which all contenders together
/// touch this many cells a board. That lets 3x3 run to its end. It is work, so a run repeats.
const ENOUGH_WORK: f64 = 4e6;
/// And here at the latest, for contenders that never get costly.
const FAR_ENOUGH: u64 = 50;
/// For blocks and cars, where a layout is bred for each board, and a hard one takes seconds.
const FAR_ENOUGH_TO_BREED: u64 = 16;

/// Which boards a [`Sweep`] takes.
#[derive(Clone, Copy, Debug)]
pub struct SweepPlan {
    /// How many at each distance.
    pub count: NonZero<u32>,
    /// Their seed.
    pub seed: u64,
    /// The last distance. With none, the sweep goes as far as ends in seconds.
    pub max_distance: Option<u64>,
}

/// Cost against solution length: several searches on seeded boards at each even distance.
pub struct Sweep {
    plan: SweepPlan,
    goal: Task,
    contenders: Vec<Contender>,
    scrambler: Box<dyn Boards>,
    /// Each distance, with each contender's means.
    rows: Vec<(u64, Vec<Means>)>,
    early_end: Option<Error>,
}

impl Sweep {
    /// The `searches` and their `options` are as for a [`Comparison`](crate::Comparison). The boards have
    /// the goal of `task`. They are made by `prover`, since those limits are not meant for that.
    pub fn new(
        searches: impl IntoIterator<Item = (Method, Option<OwnHeuristic>)>,
        options: Options,
        task: &Task,
        plan: SweepPlan,
        prover: &Solver,
    ) -> Result<Self, Error> {
        let (contenders, scrambler) =
            (Contender::all(searches, options), task.scrambler(plan.seed, prover)?);
        Ok(Self {
            plan,
            goal: task.clone(),
            contenders,
            scrambler,
            rows: Vec::new(),
            early_end: None,
        })
    }

    /// What the table calls the search with this index.
    pub fn label(&self, row: usize) -> &str {
        &self.contenders[row].label
    }

    /// Has the table and the charts call it `label`.
    pub fn rename(&mut self, row: usize, label: String) {
        self.contenders[row].label = label;
    }

    /// Measures the next distance, and says whether there was one. `progress` is told the distance,
    /// and how many of its boards are done.
    pub fn advance(&mut self, progress: impl Fn(u64, u64)) -> Result<bool, Error> {
        let distance = 2 * (self.rows.len() as u64 + 1);
        let is_bred = self.goal.pieces().is_some_and(|pieces| pieces != Pieces::Tiles);
        let far_enough = if is_bred { FAR_ENOUGH_TO_BREED } else { FAR_ENOUGH };
        if distance > self.plan.max_distance.unwrap_or(far_enough) || self.has_had_enough() {
            return Ok(false);
        }
        match self.measure(distance, progress) {
            Ok(row) => {
                self.rows.push((distance, row));
                Ok(true)
            }
            Err(Error::Stopped(StopReason::Interrupt)) => Ok(false),
            Err(error @ (Error::TooFar { .. } | Error::DistanceUnproven { .. }))
                if distance > 2 =>
            {
                self.early_end = self.plan.max_distance.and(Some(error));
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }

    /// A record for each search, at the last distance measured.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.rows.last().into_iter().flat_map(|(distance, row)| {
            self.contenders
                .iter()
                .zip(row)
                .map(|(contender, means)| self.record(*distance, contender.method, means))
        })
    }

    /// Why there were no boards for a distance that the plan asked for.
    pub fn early_end(&self) -> Option<&Error> {
        self.early_end.as_ref()
    }

    fn has_had_enough(&self) -> bool {
        let Some((_, row)) = self.rows.last() else { return false };
        let expanded: f64 = row.iter().filter_map(|means| means.expanded.get()).sum();
        let is_costly = expanded * self.goal.shape().cells() as f64 > ENOUGH_WORK;
        (is_costly && self.plan.max_distance.is_none())
            || row.iter().all(|means| means.last_reason.is_some())
    }

    /// Runs each contender on the boards at `distance`. One that has hit a limit runs no more.
    fn measure(&mut self, distance: u64, progress: impl Fn(u64, u64)) -> Result<Vec<Means>, Error> {
        let carried = |index: usize| Means {
            last_reason: self.rows.last().and_then(|(_, row)| row[index].last_reason),
            ..Means::default()
        };
        let mut row: Vec<_> = (0..self.contenders.len()).map(carried).collect();
        for done in 0..self.plan.count.get() {
            progress(distance, done.into());
            let task = Task::from(self.scrambler.draw(&Sample::AtDistance(distance..=distance))?.0);
            for (contender, means) in self.contenders.iter().zip(&mut row) {
                if means.last_reason.is_none() {
                    means.add(&contender.run(&task)?);
                }
                if means.last_reason == Some(StopReason::Interrupt) {
                    return Err(StopReason::Interrupt.into());
                }
            }
        }
        Ok(row)
    }

    /// The table of all that has been measured.
    pub fn text(&self) -> String {
        let savings: String = self.savings().map(|saving| format!("\n{saving}")).collect();
        let end = if savings.is_empty() { "" } else { "\n" };
        format!("{}\n\n{}{savings}{end}", self.summary(), self.table())
    }

    /// A page with charts and the table.
    pub fn html(&self) -> String {
        self.figures().page()
    }

    /// What that page shows.
    pub fn figures(&self) -> Figures {
        let nodes = self.chart(
            "States expanded against distance",
            "States expanded",
            short_count,
            |means| means.expanded,
        );
        let memory =
            self.chart("Memory against distance", "Peak memory", bytes, |means| means.peak_bytes);
        let (summary, table) = (escape(&self.summary()), table_html(&self.table()));
        Figures {
            title: "Search cost against solution length".to_owned(),
            above: self
                .subject()
                .into_iter()
                .chain(self.savings())
                .map(|it| paragraph(&it))
                .collect(),
            charts: vec![nodes, memory],
            below: format!("<h2>The figures</h2>\n<p>{summary}</p>\n{table}"),
        }
    }

    /// How each search compares with the first, at the greatest distance that both finished.
    fn savings(&self) -> impl Iterator<Item = String> {
        let finished = |means: &Means| {
            means.expanded.get().filter(|&expanded| expanded > 0.0 && means.last_reason.is_none())
        };
        self.contenders.iter().enumerate().skip(1).filter_map(move |(index, contender)| {
            let (distance, base, own) = self.rows.iter().rev().find_map(|(distance, row)| {
                Some((distance, finished(&row[0])?, finished(&row[index])?))
            })?;
            let amount = match rough(base.max(own) / base.min(own)).as_str() {
                "1.0" => "about as many states as".to_owned(),
                times if own < base => format!("{times} times fewer states than"),
                times => format!("{times} times as many states as"),
            };
            let (label, first) = (&contender.label, &self.contenders[0].label);
            Some(format!("At distance {distance}, {label} expands {amount} {first}."))
        })
    }

    fn subject(&self) -> Vec<String> {
        let (boards, seed) = (counted(self.plan.count.get().into(), "board"), self.plan.seed);
        let drawn = format!("{}, {boards} at each distance, seed {seed}.", self.goal.shape());
        let goal = can_draw(self.goal.shape()).then(|| goal_line(&self.goal)).flatten();
        [drawn].into_iter().chain(goal).collect()
    }

    fn summary(&self) -> String {
        let (shape, boards) = (self.goal.shape(), counted(self.plan.count.get().into(), "board"));
        let metric = if self.goal.metric() == Metric::Multi {
            " Distances count multi-tile moves."
        } else {
            ""
        };
        format!(
            "Mean states expanded and effective branching factor (b*) on {shape}, over {boards} at each distance, seed {}.{metric}",
            self.plan.seed
        )
    }

    fn table(&self) -> Table {
        let headings = self.contenders.iter().flat_map(|contender| {
            [&[contender.label.as_str(), "b*"], contender.stats_headings()].concat()
        });
        let mut table = Table::new(&Vec::from_iter(["distance"].into_iter().chain(headings)), &[]);
        for (distance, row) in &self.rows {
            let cells = self.contenders.iter().zip(row).flat_map(|(contender, means)| {
                let (expanded, means) = match means.last_reason {
                    Some(reason) => (format!("stopped: {}", reason.name()), Means::default()),
                    None => (means.expanded.cell(grouped), *means),
                };
                let branching = means.branching.cell(|b| format!("{b:.2}"));
                [expanded, branching].into_iter().chain(means.stats_cells(contender))
            });
            table.push([distance.to_string()].into_iter().chain(cells));
        }
        table
    }

    fn chart(
        &self,
        heading: &'static str,
        upwards: &'static str,
        show: fn(f64) -> String,
        cost: fn(&Means) -> Mean,
    ) -> Chart {
        let series = self.contenders.iter().enumerate().map(|(index, contender)| {
            let finished = self.rows.iter().filter(|(_, row)| row[index].last_reason.is_none());
            let points =
                finished.filter_map(|(distance, row)| Some((*distance, cost(&row[index]).get()?)));
            Series { label: contender.label.clone(), points: points.collect() }
        });
        let caption = "Means. On a log scale, a straight line is exponential growth. A line ends where its search hit a limit.";
        let across = ("Distance", "moves in the shortest solution");
        Chart {
            heading,
            subject: self.subject(),
            caption: caption.to_owned(),
            across,
            upwards,
            show,
            series: series.collect(),
        }
    }

    fn record(&self, distance: u64, method: Method, means: &Means) -> Record<'_> {
        let (names, mean) = (Names::of(method), |mean: Mean| mean.get().map(Value::Real));
        Record(vec![
            ("distance", Some(Value::Whole(distance))),
            ("algorithm", Some(Value::Text(names.algorithm))),
            ("heuristic", names.heuristic.map(Value::Text)),
            ("weight", names.weight.map(Value::Real)),
            ("boards", Some(Value::Whole(means.boards))),
            ("length", mean(means.length)),
            ("expanded", mean(means.expanded)),
            ("generated", mean(means.generated)),
            ("stored", mean(means.stored)),
            ("seconds", mean(means.seconds)),
            ("peak_bytes", mean(means.peak_bytes)),
            ("branching", mean(means.branching)),
            ("reason", means.last_reason.map(StopReason::name).map(Value::Text)),
            ("max_depth", mean(means.max_depth)),
            ("max_frontier", mean(means.max_frontier)),
            ("size", Some(Value::Written(self.goal.shape().to_string()))),
            ("goal", self.goal.goal_value()),
            ("metric", Some(self.goal.metric_value())),
            ("seed", Some(Value::Whole(self.plan.seed))),
        ])
    }
}
