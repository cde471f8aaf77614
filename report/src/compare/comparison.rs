use slide_engine::grid::Metric;
use slide_engine::{Cancel, Error, Method, Options, OwnHeuristic};

use super::contender::{Contender, Run};
use super::depths::depth_chart;
use super::means::Means;
use super::subject::Subject;
use crate::html::{Figures, paragraph, table_html};
use crate::output::{Table, bar, bytes, counted, grouped, rough, seconds};
use crate::solve::{task_text, why_unsolvable};
use crate::task::Task;

const BAR_WIDTH: usize = 10;
const GLOSSARY: &str = "<p class=\"note\">A state is <em>expanded</em> when its neighbours are produced, and each neighbour is \
<em>generated</em>. <em>Stored</em> is the most states held at once. <em>Branching</em> is that of a uniform tree as deep as the \
solution with as many nodes as were generated. <em>Fewer</em> compares the states expanded with the first row's.</p>\n";
const STATS_GLOSSARY: &str = "<p class=\"note\"><em>Depth</em> is the greatest at which a state was stored, and <em>frontier</em> \
the most states waiting at once.</p>\n";

/// Several searches, run on the same boards.
pub struct Comparison {
    contenders: Vec<Contender>,
    means: Vec<Means>,
    cancel: Cancel,
    subject: Subject,
}

impl Comparison {
    /// Less than for solving, so that a hopeless search ends soon.
    pub const DEFAULT_MEMORY: u64 = 1 << 30;

    /// Each search runs on one thread, and within ten seconds unless `options` give a time. If
    /// they ask for stats, each runs twice.
    pub fn new(methods: &[Method], options: Options) -> Self {
        Self::guided(methods.iter().map(|&method| (method, None)), options)
    }

    /// The same, where each method may come with the heuristic that it calls the caller's own.
    pub fn guided(
        entries: impl IntoIterator<Item = (Method, Option<OwnHeuristic>)>,
        options: Options,
    ) -> Self {
        let cancel = options.limits.cancel.clone().unwrap_or_default();
        let contenders = Contender::all(entries, options);
        let means = vec![Means::default(); contenders.len()];
        Self { contenders, means, cancel, subject: Subject::default() }
    }

    /// Runs one search on `task` for each item taken, having told `starting` its name.
    pub fn run(
        &mut self,
        task: &Task,
        starting: impl Fn(&str),
    ) -> impl Iterator<Item = Result<Run, Error>> {
        self.add_board(task);
        (0..self.contenders.len()).map_while(move |row| {
            (!self.cancel.is_cancelled()).then(|| {
                starting(self.label(row));
                self.run_row(row, task)
            })
        })
    }

    /// Counts `task` among the boards, for a caller that will [run each row](Self::run_row) on it.
    pub fn add_board(&mut self, task: &Task) {
        self.subject.add(task);
    }

    /// What the table calls the search with this index.
    pub fn label(&self, row: usize) -> &str {
        &self.contenders[row].label
    }

    /// Has the table and the chart call it `label`.
    pub fn rename(&mut self, row: usize, label: String) {
        self.contenders[row].label = label;
    }

    /// Runs the search with this index on `task`.
    pub fn run_row(&mut self, row: usize, task: &Task) -> Result<Run, Error> {
        let run = self.contenders[row].run(task)?;
        if !task.is_unsolvable() {
            self.means[row].add(&run);
        }
        Ok(run)
    }

    /// The means over all solvable boards, under the board itself if there was only one.
    pub fn text(&self) -> String {
        let Some(task) = self.subject.kept.first() else { return String::new() };
        let drawing = if self.subject.solvable + self.subject.unsolvable == 1 {
            task_text(task)
        } else {
            String::new()
        };
        let table = self.table().map(|table| table.to_string()).unwrap_or_default();
        let notes = String::from_iter(self.notes().map(|note| note + "\n"));
        format!("{drawing}{}\n{table}{notes}", self.summary(task))
    }

    /// A page with the table and a chart, unless there was no board. For the chart, each named
    /// search runs once more on each of the first hundred solvable boards.
    pub fn html(&self) -> Option<String> {
        Some(self.figures()?.page())
    }

    /// The same page without the chart, so that nothing runs again.
    pub fn html_without_chart(&self) -> Option<String> {
        Some(self.figures_without_chart()?.page())
    }

    /// What [`html`](Self::html) shows.
    pub fn figures(&self) -> Option<Figures> {
        let chart = depth_chart(&self.contenders, &self.subject);
        Some(Figures { charts: vec![chart], ..self.figures_without_chart()? })
    }

    /// What [`html_without_chart`](Self::html_without_chart) shows.
    pub fn figures_without_chart(&self) -> Option<Figures> {
        let task = self.subject.kept.first()?;
        let has_stats = self.contenders.iter().any(|it| !it.stats_headings().is_empty());
        let glossary = [GLOSSARY, if has_stats { STATS_GLOSSARY } else { "" }].concat();
        let notes = String::from_iter(self.notes().map(|note| paragraph(&note)));
        let table = self.table().map(|it| table_html(&it) + &notes + &glossary).unwrap_or_default();
        let puzzle = self.subject.shape().map(|shape| format!("the {shape} puzzle"));
        Some(Figures {
            title: format!("Searches compared on {}", puzzle.as_deref().unwrap_or("several sizes")),
            above: self.subject.html() + &paragraph(&self.summary(task)) + &table,
            below: String::new(),
            charts: Vec::new(),
        })
    }

    fn summary(&self, shown: &Task) -> String {
        let boards = counted(self.subject.solvable, "board");
        let summary = match (self.subject.solvable, self.subject.unsolvable) {
            (0, 1) => return why_unsolvable(shown),
            (1, 0) => String::new(),
            (_, 0) => format!("Means over {boards}."),
            (_, unsolvable) => format!("Means over {boards}, leaving out {unsolvable} unsolvable."),
        };
        match shown.metric() {
            Metric::Multi => {
                format!("{summary} Lengths count multi-tile moves.").trim_start().to_owned()
            }
            _ => summary,
        }
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        self.means.iter().zip(&self.contenders).filter_map(|(means, it)| means.shortage_note(it))
    }

    fn table(&self) -> Option<Table> {
        (self.subject.solvable > 0).then(|| side_by_side(&self.contenders, &self.means))
    }
}

/// A row for each contender.
fn side_by_side(contenders: &[Contender], rows: &[Means]) -> Table {
    let headings = [
        &["algorithm", "length", "shortest", "expanded", "generated", "stored"],
        contenders.first().map(Contender::stats_headings).unwrap_or_default(),
        &["memory", "time", "branching", "fewer", "log scale"],
    ]
    .concat();
    let mut table = Table::new(&headings, &["algorithm", "shortest", "log scale"]);
    let most = rows.iter().filter_map(|row| row.expanded.get()).fold(1.0, f64::max);
    for (contender, row) in contenders.iter().zip(rows) {
        let is_single = row.boards == 1;
        let shortest = match row.last_reason {
            Some(reason) if is_single => format!("stopped: {}", reason.name()),
            Some(reason) => format!("{} stopped: {}", row.stopped, reason.name()),
            None if row.unsolvable == row.boards => "unsolvable".to_owned(),
            None if row.shortest + row.unsolvable == row.boards => "yes".to_owned(),
            None if is_single => "unproven".to_owned(),
            None => format!("{} of {}", row.shortest, row.boards - row.unsolvable),
        };
        let counts = [
            contender.label.clone(),
            row.length
                .cell(|length| if is_single { grouped(length) } else { format!("{length:.1}") }),
            shortest,
            row.expanded.cell(grouped),
            row.generated.cell(grouped),
            row.stored.cell(grouped),
        ];
        let costs = [
            row.peak_bytes.cell(bytes),
            row.seconds.cell(seconds),
            row.branching.cell(|factor| format!("{factor:.2}")),
            times_fewer(&rows[0], row),
            row.expanded.cell(|expanded| bar(expanded.ln_1p() / most.ln_1p(), BAR_WIDTH)),
        ];
        table.push(counts.into_iter().chain(row.stats_cells(contender)).chain(costs));
    }
    table
}

/// How many times fewer states `row` expanded than `first`. A stopped run would have expanded more.
fn times_fewer(first: &Means, row: &Means) -> String {
    match first
        .expanded
        .get()
        .zip(row.expanded.get())
        .filter(|&(base, own)| base > 0.0 && own > 0.0 && row.stopped == 0)
    {
        Some((base, own)) if base >= own => {
            format!("{}{}×", if first.stopped > 0 { ">" } else { "" }, rough(base / own))
        }
        Some((base, own)) if first.stopped == 0 => format!("{}× more", rough(own / base)),
        _ => "-".to_owned(),
    }
}
