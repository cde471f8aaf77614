//! The parts of the pages that show figures.

use slide_npuzzle::{Diagram, Face, Problem, harmless};

use super::page::{escape, page};
use crate::output::{Align, Table, can_draw, rough};

pub(crate) fn figures_page(title: &str, body: &str) -> String {
    page(title, include_str!("figures.css"), body)
}

/// Short enough for an axis.
pub(crate) fn short_count(count: f64) -> String {
    if count >= 1e6 { format!("{} M", rough(count / 1e6)) } else { rough(count) }
}

pub(crate) fn table_html(table: &Table) -> String {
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

/// The board under its `caption`, and its goal.
pub(crate) fn boards_html(caption: &str, problem: &Problem) -> String {
    if !can_draw(problem.shape()) {
        return String::new();
    }
    board_html(caption, &problem.board()) + &board_html("Goal", &problem.goal())
}

fn board_html(caption: &str, board: &Diagram) -> String {
    let caption = escape(&harmless(caption));
    let cell = |face: &Face| match face {
        Face::Blank => "<td></td>".to_owned(),
        face => format!("<td>{}</td>", escape(&face.to_string())),
    };
    let cells = Vec::from_iter(board.faces().iter().map(cell));
    let rows: String = cells
        .chunks(board.shape().columns())
        .map(|row| format!("<tr>{}</tr>", row.concat()))
        .collect();
    format!(
        "<div class=\"scroll\"><table class=\"board\"><caption>{caption}</caption>{rows}</table></div>"
    )
}
