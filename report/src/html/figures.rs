//! The parts of the pages that show figures.

use slide_npuzzle::{Board, Grid, harmless};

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

pub(crate) fn board_html(caption: &str, board: &Board) -> String {
    if !can_draw(board) {
        return String::new();
    }
    let caption = escape(&harmless(caption));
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
