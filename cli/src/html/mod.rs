//! Pages that stand alone: no network, no other files.

mod chart;
mod replay;
mod report;

pub(crate) use replay::Replay;
pub(crate) use report::{save_comparison, save_sweep};

use std::path::Path;

use crate::exit::{Failure, Status};
use crate::system::printable;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn save(path: &Path, title: &str, style: &str, body: &str) -> Result<(), Failure> {
    let page = format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{common}{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}</main>
</body>
</html>
"#,
        title = escape(title),
        common = include_str!("page.css"),
    );
    std::fs::write(path, page).map_err(|error| {
        Failure::new(
            Status::Failed,
            format_args!("cannot write {}: {error}", printable(path.display())),
        )
    })
}
