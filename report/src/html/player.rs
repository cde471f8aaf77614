//! Pages that a script draws from data, with buttons to step through it.

use super::page::page;

/// The files of one such page.
pub(crate) struct Player {
    pub(crate) markup: &'static str,
    pub(crate) style: &'static str,
    pub(crate) script: &'static str,
}

impl Player {
    /// The page, with the markup `above` first. The script finds `data` in the element `#data`.
    pub(crate) fn page(&self, title: &str, above: &str, data: &serde_json::Value) -> String {
        let Self { markup, style, script } = self;
        // With no `<` in it, no text can end the script that holds it.
        let data = data.to_string().replace('<', "\\u003c");
        let body = format!(
            "{above}{markup}<script type=\"application/json\" id=\"data\">{data}</script>\n<script>\n{script}</script>\n"
        );
        page(title, &[include_str!("player.css"), style].concat(), &body)
    }
}
