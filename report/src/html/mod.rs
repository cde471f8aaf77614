//! Pages that stand alone: no network, no other files.

mod chart;
mod figures;
mod page;
mod player;

pub(crate) use chart::{Chart, Series};
pub(crate) use figures::{boards_html, figures_page, short_count, table_html};
pub(crate) use page::{escape, page};
pub(crate) use player::Player;
