//! The chart of where each search spends its work.

use slide_engine::{Algorithm, Method};

use super::contender::Contender;
use super::subject::Subject;
use crate::html::{Chart, Series, short_count};
use crate::output::grouped;
use crate::task::Task;

/// Runs each named search once more on the boards that were kept.
pub(super) fn depth_chart(contenders: &[Contender], subject: &Subject) -> Chart {
    let all = contenders.iter().filter_map(|it| by_depth(it, &subject.kept));
    let mut all = Vec::from_iter(all.flatten());
    // Depth-first search goes thousands of moves deep, which would flatten all the others.
    let others = all.iter().filter(|(algorithm, _)| *algorithm != Algorithm::Dfs);
    let room = others.map(|(_, series)| series.points.len()).max().unwrap_or(usize::MAX);
    let charted = subject.charted();
    let mut caption = vec![charted.as_str()];
    for (algorithm, series) in &mut all {
        if series.points.len() > room {
            let last = grouped(series.points.len() as f64 - 1.0);
            series.label += &format!(", which goes on to depth {last}");
            series.points.truncate(room);
        }
        if !caption.contains(&explain(*algorithm)) {
            caption.push(explain(*algorithm));
        }
    }
    Chart {
        heading: "States expanded at each depth",
        subject: subject.lines(),
        caption: caption.join(" "),
        across: ("Depth", "moves from the start"),
        upwards: "States expanded",
        show: short_count,
        series: all.into_iter().map(|(_, series)| series).collect(),
    }
}

/// Mean expansions by depth, from each end that the search has.
fn by_depth(contender: &Contender, tasks: &[Task]) -> Option<Vec<(Algorithm, Series)>> {
    let Method::Named(algorithm, _) = contender.method else { return None };
    let (mut sums, mut stopped, mut runs) = ([Vec::new(), Vec::new()], None, 0.0);
    for answer in tasks.iter().filter_map(|task| contender.watched(task)) {
        let Some(depths) = answer.depths else { continue };
        for (sum, counts) in sums.iter_mut().zip(*depths) {
            sum.resize(sum.len().max(counts.len()), 0);
            sum.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        (stopped, runs) = (answer.stopped.or(stopped), runs + 1.0);
    }
    let stop = stopped.map(|reason| format!(" ({reason})")).unwrap_or_default();
    let series = |(counts, side): (Vec<u64>, &str)| {
        let points = (0..).zip(counts.into_iter().map(|count| count as f64 / runs)).collect();
        (algorithm, Series { label: format!("{}{side}{stop}", contender.label), points })
    };
    let sides = sums.into_iter().zip(["", ", from the goal"]);
    Some(sides.filter(|(counts, _)| !counts.is_empty()).map(series).collect())
}

/// Why its curve looks as it does.
fn explain(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs | Algorithm::LateBfs => {
            "Breadth-first search expands every state of each depth before it goes deeper."
        }
        Algorithm::Bidirectional => {
            "Bidirectional search starts from both ends, so each half goes only about half as deep."
        }
        Algorithm::Dfs => "Depth-first search follows one line as far as it leads.",
        Algorithm::Iddfs => "Iterative deepening expands the shallow states again in every round.",
        Algorithm::Ucs => {
            "Uniform-cost search takes one depth after another, as each move costs the same."
        }
        Algorithm::Greedy => "Greedy search goes by the estimate alone, however deep that leads.",
        Algorithm::IdaStar | Algorithm::Korf => {
            "IDA* goes back to the start in every round, with a higher bound on depth plus estimate."
        }
        Algorithm::WeightedAStar(_) => {
            "A weight makes the estimate count for more, so the search goes deep sooner."
        }
        _ => {
            "A* skips a state once its depth plus its estimate exceeds the solution's length, so the \
             better the estimate, the sooner its curve turns down."
        }
    }
}
