//! Pages that stand alone: no network, no other files. The site imports their scripts and styles.

mod chart;
mod figures;
mod page;
mod player;
mod series;

pub(crate) use chart::Chart;
pub use figures::Figures;
pub(crate) use figures::{board_html, boards_html, short_count, table_html};
pub(crate) use page::{escape, page, paragraph};
pub(crate) use player::Player;
pub(crate) use series::Series;
