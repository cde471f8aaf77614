use slide_engine::grid::Metric;
use slide_engine::{Census, Picture};

use crate::output::{Record, Table, Value, bar, counted, grouped};
use crate::task::{Task, move_noun};

/// A record for each distance. Scripts take those of the single-tile metric for pairs, so only
/// another metric is named.
pub fn census_records<'a>(
    census: &'a Census<Picture>,
    goal: &Task,
) -> impl Iterator<Item = Record<'static>> + use<'a> {
    let metric = goal.metric();
    (0..).zip(&census.counts).map(move |(distance, &boards)| {
        let mut fields = vec![
            ("distance", Some(Value::Whole(distance))),
            ("boards", Some(Value::Whole(boards))),
        ];
        if metric != Metric::Single {
            fields.push(("metric", Some(Value::Text(metric.name()))));
        }
        Record(fields)
    })
}

/// A histogram of the distances to `goal`, and the hardest boards.
pub fn census_text(census: &Census<Picture>, goal: &Task) -> String {
    let levels = || (0_u64..).zip(census.counts.iter().map(|&boards| boards as f64));
    let most = levels().map(|(_, boards)| boards).fold(1.0, f64::max);
    let mut table = Table::new(&["distance", "boards", ""], &[""]);
    for (distance, boards) in levels() {
        table.push([distance.to_string(), grouped(boards), bar(boards / most, 40)]);
    }
    let total: u64 = census.counts.iter().sum();
    let mean =
        levels().map(|(distance, boards)| distance as f64 * boards).sum::<f64>() / total as f64;
    let (total, farthest) = (
        counted(total, "board"),
        counted(census.counts.len() as u64 - 1, move_noun(goal.metric())),
    );
    let goal = goal.goal().map_or("the goal".to_owned(), |goal| goal.to_string());
    let hardest: String = census.hardest.iter().map(|board| format!("{board}\n")).collect();
    format!(
        "{table}\n{total} reach {goal}, in {mean:.2} moves on average.\nThe hardest, at {farthest}:\n{hardest}"
    )
}
