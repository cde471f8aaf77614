pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(crate) fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escape(text))
}

pub(crate) fn page(title: &str, style: &str, body: &str) -> String {
    format!(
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
    )
}

/// The `modules` as one script, which ends in `call`. Each comes after those that it imports.
pub(super) fn script(modules: &[&str], call: &str) -> String {
    let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
    let joined: String = lines.filter(|line| !line.starts_with("import ")).collect();
    format!("<script type=\"module\">\n{joined}{call}\n</script>\n")
}
