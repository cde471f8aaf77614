//! Cuts the rows of CSV, TSV and Markdown into fields, each by its format's rules.

use std::borrow::Cow;

use csv_core::ReaderBuilder;

pub(super) struct Splitter {
    pub(super) delimiter: char,
    /// Building one takes longer than reading a row does.
    parser: Option<Box<csv_core::Reader>>,
}

impl Splitter {
    pub(super) fn new(delimiter: char) -> Self {
        Self { delimiter, parser: None }
    }

    pub(super) fn split<'a>(&mut self, row: &'a str) -> Vec<Cow<'a, str>> {
        let owned = |field: &str| field.trim().replace('\0', "|").into();
        if self.delimiter == ' ' {
            row.split_whitespace().map(Cow::from).collect()
        } else if self.delimiter == '|'
            && (row.trim_start().starts_with('|') || row.contains("\\|"))
        {
            // In Markdown the bars at either end are optional, and `\|` is a bar in a cell.
            let row = row.trim().replace("\\|", "\0");
            let cells =
                row.strip_prefix('|').map_or(&*row, |it| it.strip_suffix('|').unwrap_or(it));
            cells.split('|').map(owned).collect()
        } else if let Some(fields) = self.quoted(row) {
            fields.iter().map(|field| owned(field)).collect()
        } else {
            row.split(self.delimiter).map(|field| field.trim().into()).collect()
        }
    }

    /// The fields by RFC 4180, if `row` has quotes. Those that do not enclose a whole field are text.
    pub(super) fn quoted(&mut self, mut row: &str) -> Option<Vec<String>> {
        let input = row.contains('"').then(|| format!("{row}\n"))?;
        let new = || ReaderBuilder::new().delimiter(self.delimiter as u8).build().into();
        let (parser, mut text) = (self.parser.get_or_insert_with(new), vec![0; input.len()]);
        let mut ends = vec![0; row.matches(self.delimiter).count() + 2];
        parser.reset();
        let (.., count) = parser.read_record(input.as_bytes(), &mut text, &mut ends[1..]);
        let field = |ends: &[usize]| {
            let (field, is_quoted) =
                (str::from_utf8(&text[ends[0]..ends[1]]).ok()?, row.starts_with('"'));
            let length = field.len() + if is_quoted { 2 + field.matches('"').count() } else { 0 };
            let is_enclosed = !is_quoted || row.get(..length)?.ends_with('"');
            row = row.get(length + 1..).unwrap_or_default();
            is_enclosed.then(|| field.to_owned())
        };
        let fields = ends[..=count].windows(2).map(field).collect::<Option<_>>();
        fields.filter(|_| row.is_empty())
    }
}
