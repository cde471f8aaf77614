//! The pages of `compare`.

use std::path::Path;

use slide_npuzzle::{Board, Grid, Profile};

use super::chart::{Chart, Series};
use super::{escape, save};
use crate::exit::Failure;
use crate::input::Task;
use crate::measure::{Mean, Means};
use crate::output::drawing::can_draw;
use crate::output::table::{Align, Table};
use crate::output::units::{bytes, rough};

const STYLE: &str = include_str!("report.css");
const GLOSSARY: &str = "<p class=\"note\">A state is <em>expanded</em> when its neighbours are produced, and each neighbour is \
<em>generated</em>. <em>Stored</em> is the most states held at once. <em>Branching</em> is that of a uniform tree as deep as the \
solution with as many nodes as were generated. <em>Fewer</em> compares the states expanded with the first row's.</p>\n";

pub(crate) fn save_comparison(
    path: &Path,
    task: &Task,
    summary: &str,
    table: Option<&Table>,
    profiles: &[(String, Profile)],
) -> Result<(), Failure> {
    let mut series = Vec::new();
    for (label, profile) in profiles {
        let stop = profile.stopped.map(|reason| format!(" ({reason})")).unwrap_or_default();
        for (counts, side) in [(&profile.forward, ""), (&profile.backward, ", from the goal")] {
            let points: Vec<_> = (0..).zip(counts.iter().map(|&count| count as f64)).collect();
            series.extend(
                (!points.is_empty())
                    .then(|| Series { label: format!("{label}{side}{stop}"), points }),
            );
        }
    }
    let chart = Chart {
        heading: "States expanded at each depth",
        caption: "For the board shown. Breadth-first search expands every state of each depth before it goes deeper. A* skips a state \
                  once its depth plus its estimate exceeds the solution's length, so the better the estimate, the sooner its curve turns down.",
        across: "Depth (moves from the start)",
        upwards: "States expanded",
        show: short_count,
        series,
    };
    let boards = format!(
        "<div class=\"boards\">{}{}</div>\n",
        board_html("Board", &task.board),
        board_html("Goal", &task.goal)
    );
    let table = table.map(|table| table_html(table) + GLOSSARY).unwrap_or_default();
    let body = format!("{boards}<p>{}</p>\n{table}{}", escape(summary), chart.render());
    save(path, &format!("Searches compared on the {} puzzle", task.board.shape()), STYLE, &body)
}

pub(crate) fn save_sweep(
    path: &Path,
    summary: &str,
    table: &Table,
    labels: &[String],
    levels: &[(u64, Vec<Means>)],
) -> Result<(), Failure> {
    let chart = |heading, upwards, show, cost: fn(&Means) -> Mean| {
        let series = labels.iter().enumerate().map(|(index, label)| {
            let finished = levels.iter().filter(|(_, row)| row[index].last_reason.is_none());
            Series {
                label: label.clone(),
                points: finished
                    .filter_map(|(distance, row)| Some((*distance, cost(&row[index]).get()?)))
                    .collect(),
            }
        });
        let caption = "Means. On a log scale, a straight line is exponential growth. A line ends where its search hit a limit.";
        Chart {
            heading,
            caption,
            across: "Distance (moves in the shortest solution)",
            upwards,
            show,
            series: series.collect(),
        }
        .render()
    };
    let nodes = chart(
        "States expanded against distance",
        "States expanded",
        short_count as fn(_) -> _,
        |means| means.expanded,
    );
    let memory = chart("Memory against distance", "Peak memory", bytes, |means| means.peak_bytes);
    let body = format!(
        "{nodes}{memory}<h2>The figures</h2>\n<p>{}</p>\n{}",
        escape(summary),
        table_html(table)
    );
    save(path, "Search cost against solution length", STYLE, &body)
}

/// Short enough for an axis.
fn short_count(count: f64) -> String {
    if count >= 1e6 { format!("{} M", rough(count / 1e6)) } else { rough(count) }
}

fn table_html(table: &Table) -> String {
    let row = |tag: &str, cells: &mut dyn Iterator<Item = &String>| {
        let cell = |(text, (_, align)): (&String, &(String, Align))| {
            format!(
                "<{tag}{}>{}</{tag}>",
                if *align == Align::Left { " class=\"left\"" } else { "" },
                escape(text)
            )
        };
        format!("<tr>{}</tr>\n", cells.zip(&table.columns).map(cell).collect::<String>())
    };
    let head = row("th", &mut table.columns.iter().map(|(heading, _)| heading));
    let body: String = table.rows.iter().map(|cells| row("td", &mut cells.iter())).collect();
    format!(
        "<div class=\"scroll\"><table class=\"figures\">\n<thead>{head}</thead>\n<tbody>{body}</tbody></table></div>\n"
    )
}

fn board_html(caption: &str, board: &Board) -> String {
    if !can_draw(board) {
        return String::new();
    }
    let cells: Vec<_> = board
        .tiles()
        .map(|tile| if tile == 0 { "<td></td>".to_owned() } else { format!("<td>{tile}</td>") })
        .collect();
    let rows: String = cells
        .chunks(board.shape().columns())
        .map(|row| format!("<tr>{}</tr>", row.concat()))
        .collect();
    format!(
        "<div class=\"scroll\"><table class=\"board\"><caption>{caption}</caption>{rows}</table></div>"
    )
}
