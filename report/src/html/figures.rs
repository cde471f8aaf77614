//! The parts of the pages that show figures.

use slide_engine::grid::Direction;
use slide_engine::{Face, Picture};
use slide_read::sanitise;

use super::chart::Chart;
use super::page::{escape, page, script};
use crate::output::{Align, Table, can_draw, rough};
use crate::puzzle::Puzzle;

/// The table and the charts of a comparison or a sweep.
pub struct Figures {
    pub(crate) title: String,
    /// The markup before the charts, and after them.
    pub(crate) above: String,
    pub(crate) below: String,
    pub(crate) charts: Vec<Chart>,
}

impl Figures {
    /// A page that stands alone.
    pub fn page(&self) -> String {
        let script = script(&[include_str!("figures.js")], "enliven(document.body);");
        page(&self.title, include_str!("figures.css"), &(self.markup() + &script))
    }

    /// The body of that page, without its title, style or script.
    pub fn markup(&self) -> String {
        let charts: String = self.charts.iter().filter_map(Chart::figure).collect();
        format!("{}{charts}{}", self.above, self.below)
    }

    /// Each chart's heading, with the chart as an SVG file.
    pub fn drawings(&self) -> impl Iterator<Item = (&str, String)> {
        self.charts.iter().filter_map(|chart| Some((chart.heading, chart.drawing()?)))
    }
}

/// Short enough for an axis.
pub(crate) fn short_count(count: f64) -> String {
    if count >= 1e6 { format!("{} M", rough(count / 1e6)) } else { rough(count) }
}

/// The first cell of each row is its label.
pub(crate) fn table_html(table: &Table) -> String {
    let cell = |tag: &str, scope: &str, column: usize, text: &str| {
        let class = if table.columns[column].1 == Align::Left { " class=\"left\"" } else { "" };
        format!("<{tag}{scope}{class}>{}</{tag}>", escape(text))
    };
    let headings = table.columns.iter().enumerate();
    let head: String = headings.map(|(column, (text, _))| cell("th", "", column, text)).collect();
    let row = |cells: &Vec<String>| {
        let cells = cells.iter().enumerate().map(|(column, text)| match column {
            0 => cell("th", " scope=\"row\"", column, text),
            _ => cell("td", "", column, text),
        });
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let body: String = table.rows.iter().map(row).collect();
    let table = format!(
        "<table class=\"figures\">\n<thead><tr>{head}</tr></thead>\n<tbody>{body}</tbody></table>"
    );
    scrolling("The figures", &table)
}

/// `figures.js` shows the sign where the `content` is too wide.
fn scrolling(name: &str, content: &str) -> String {
    format!(
        r#"<div class="wide"><p class="more note" hidden>Scroll sideways for more →</p><div class="scroll" tabindex="0" role="group" aria-label="{name}">{content}</div></div>
"#
    )
}

/// The board under its `caption`, and its goal.
pub(crate) fn boards_html(caption: &str, puzzle: &dyn Puzzle) -> String {
    if !can_draw(puzzle.shape()) {
        return String::new();
    }
    let goal = puzzle.goal().map(|goal| board_html("Goal", &goal));
    board_html(caption, &puzzle.board()) + &goal.unwrap_or_default()
}

pub(crate) fn board_html(caption: &str, board: &Picture) -> String {
    let caption = escape(&sanitise(caption));
    let cell = |(cell, face): (usize, &Face)| {
        let joins = Direction::ALL.into_iter().filter(|&way| board.is_joined(cell, way));
        let joins = String::from_iter(joins.map(Direction::letter));
        match face {
            Face::Blank => "<td></td>".to_owned(),
            face if joins.is_empty() => format!("<td>{}</td>", escape(&face.to_string())),
            face => format!("<td data-joins=\"{joins}\">{}</td>", escape(&face.to_string())),
        }
    };
    let cells = Vec::from_iter(board.faces().iter().enumerate().map(cell));
    let rows: String = cells
        .chunks(board.shape().columns())
        .map(|row| format!("<tr>{}</tr>", row.concat()))
        .collect();
    scrolling(
        &caption,
        &format!("<table class=\"board\"><caption>{caption}</caption>{rows}</table>"),
    )
}
