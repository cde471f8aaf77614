//! Pages that a script draws from data, with buttons to step through it.

use super::page::{page, script};

/// The files of one such page.
pub(crate) struct Player {
    pub(crate) markup: &'static str,
    pub(crate) styles: &'static [&'static str],
    /// Each after those that it imports.
    pub(crate) modules: &'static [&'static str],
    /// The function that starts it, given the element around the markup, and the data.
    pub(crate) start: &'static str,
}

impl Player {
    /// The page, with the markup `above` first.
    pub(crate) fn page(&self, title: &str, above: &str, data: &serde_json::Value) -> String {
        let Self { markup, styles, modules, start } = *self;
        // With no `<` in it, no text can end the script that holds it.
        let data = data.to_string().replace('<', "\\u003c");
        let script = script(
            &[&[include_str!("transport.js")], modules].concat(),
            &format!(
                r#"{start}(document.body, JSON.parse(document.getElementById("data").text));"#
            ),
        );
        let body = format!(
            "{above}{markup}<script type=\"application/json\" id=\"data\">{data}</script>\n{script}"
        );
        page(title, &[&[include_str!("player.css")], styles].concat().concat(), &body)
    }
}
