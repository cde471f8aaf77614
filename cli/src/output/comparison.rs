//! The tables of `compare`.

use super::table::{Table, bar};
use super::units::{bytes, grouped, rough, seconds};
use crate::measure::{Mean, Means};

const BAR_WIDTH: usize = 10;

fn cell(mean: Mean, show: impl Fn(f64) -> String) -> String {
    mean.get().map_or_else(|| "-".to_owned(), show)
}

/// A row for each contender.
pub(crate) fn side_by_side(labels: &[String], rows: &[Means]) -> Table {
    let headings = [
        "algorithm",
        "length",
        "shortest",
        "expanded",
        "generated",
        "stored",
        "memory",
        "time",
        "branching",
        "fewer",
        "log scale",
    ];
    let mut table = Table::new(&headings, &["algorithm", "shortest", "log scale"]);
    let most = rows.iter().filter_map(|row| row.expanded.get()).fold(1.0, f64::max);
    for (label, row) in labels.iter().zip(rows) {
        let is_single = row.boards == 1;
        let shortest = match row.last_reason {
            Some(reason) if is_single => format!("stopped: {}", reason.name()),
            Some(reason) => format!("{} stopped: {}", row.stopped, reason.name()),
            None if row.shortest == row.boards => "yes".to_owned(),
            None if is_single => "unproven".to_owned(),
            None => format!("{} of {}", row.shortest, row.boards),
        };
        table.rows.push(vec![
            label.clone(),
            cell(
                row.length,
                |length| if is_single { grouped(length) } else { format!("{length:.1}") },
            ),
            shortest,
            cell(row.expanded, grouped),
            cell(row.generated, grouped),
            cell(row.stored, grouped),
            cell(row.peak_bytes, bytes),
            cell(row.seconds, seconds),
            cell(row.branching, |factor| format!("{factor:.2}")),
            times_fewer(&rows[0], row),
            cell(row.expanded, |expanded| bar(expanded.ln_1p() / most.ln_1p(), BAR_WIDTH)),
        ]);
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

/// A row for each distance: the mean states expanded by each contender, then each one's branching.
pub(crate) fn by_distance(labels: &[String], levels: &[(u64, Vec<Means>)]) -> Table {
    let branching_headings = labels.iter().map(|_| "b*");
    let headings =
        labels.iter().map(String::as_str).zip(branching_headings).flat_map(<[_; 2]>::from);
    let mut table = Table::new(&["distance"].into_iter().chain(headings).collect::<Vec<_>>(), &[]);
    for (distance, row) in levels {
        let cells = row.iter().flat_map(|means| match means.last_reason {
            Some(reason) => [format!("stopped: {}", reason.name()), "-".to_owned()],
            None => [
                cell(means.expanded, grouped),
                cell(means.branching, |factor| format!("{factor:.2}")),
            ],
        });
        table.rows.push([distance.to_string()].into_iter().chain(cells).collect());
    }
    table
}
