//! Line charts in SVG, with a log scale upwards.
//!
//! They are drawn here, not by a plotting library, because their colours must come from the page's
//! style sheet to follow light, dark and print. Places are percentages of the plot, so that it can
//! take any width while its text keeps one size.

use std::collections::BTreeSet;

use super::page::escape;
use super::series::{Pen, Series};

/// The plot of a drawing that is saved, and the room around it.
const WIDTH: f64 = 630.0;
const HEIGHT: f64 = 320.0;
const LEFT: f64 = 70.0;
const RIGHT: f64 = 20.0;
const BELOW: f64 = 52.0;
const LINE: f64 = 20.0;
/// The characters that fit on one.
const LINE_LETTERS: usize = 100;

pub(crate) struct Chart {
    pub(crate) heading: &'static str,
    /// Lines that say what it is of, where no page around it does.
    pub(crate) subject: Vec<String>,
    pub(crate) caption: String,
    /// A word, and what it means.
    pub(crate) across: (&'static str, &'static str),
    pub(crate) upwards: &'static str,
    /// Writes a height.
    pub(crate) show: fn(f64) -> String,
    pub(crate) series: Vec<Series>,
}

struct Scale {
    last_x: u64,
    x_step: u64,
    lowest_decade: i32,
    highest_decade: i32,
}

impl Scale {
    fn fitting(points: impl Iterator<Item = (u64, f64)> + Clone) -> Option<Self> {
        let heights = points.clone().map(|(_, height)| height.log10());
        let lowest_decade = heights.clone().reduce(f64::min)?.floor() as i32;
        let highest_decade = (heights.reduce(f64::max)?.ceil() as i32).max(lowest_decade + 1);
        let last_x = points.map(|(x, _)| x).max()?.max(1);
        // So many labels fit across a phone.
        let most_steps = if last_x < 1000 { 7 } else { 4 };
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
        Some(Self {
            last_x,
            x_step: steps.find(|step| last_x / step <= most_steps)?,
            lowest_decade,
            highest_decade,
        })
    }

    fn x(&self, x: u64) -> f64 {
        100.0 * x as f64 / self.last_x as f64
    }

    fn y(&self, height: f64) -> f64 {
        let decades = f64::from(self.highest_decade - self.lowest_decade);
        100.0 * (f64::from(self.highest_decade) - height.log10()) / decades
    }
}

impl Chart {
    /// The chart with its heading, legend and caption, unless it has no points.
    pub(super) fn figure(&self) -> Option<String> {
        let scale = self.scale()?;
        let key = |(series, pen): (&Series, Pen)| {
            let (sample, label) = (pen.sample(), escape(&series.label));
            format!(
                r#"<li><svg width="32" height="12" aria-hidden="true">{sample}</svg> {label}</li>"#
            )
        };
        Some(format!(
            r#"<figure>
<h2>{heading}</h2>
<ul class="legend">{legend}</ul>
<div class="plot" tabindex="0" role="img" aria-label="{heading}" data-readings="{readings}"><svg class="chart" font-size="12">
{plot}<line class="cursor" y2="100%"/></svg></div>
<p class="reading" role="status"></p>
<figcaption class="note">{caption}</figcaption>
</figure>
"#,
            heading = self.heading,
            legend = self.with_pens().map(key).collect::<String>(),
            readings = escape(&self.readings(&scale).to_string()),
            plot = self.plot(&scale),
            caption = escape(&self.caption),
        ))
    }

    /// The same as an SVG file, on white.
    pub(super) fn drawing(&self) -> Option<String> {
        let said = |(row, line): (usize, &String)| {
            let cut =
                line.char_indices().nth(LINE_LETTERS).map(|(end, _)| format!("{}…", &line[..end]));
            let (y, line) = (LINE * (row + 2) as f64 + 8.0, escape(cut.as_ref().unwrap_or(line)));
            format!(r#"<text x="18" y="{y}">{line}</text>"#)
        };
        let above = self.subject.len() + 2;
        let key = |(row, (series, pen)): (usize, (&Series, Pen))| {
            let (y, label) = (LINE * (row + above) as f64, escape(&series.label));
            let sample = pen.sample();
            format!(
                r#"<g transform="translate(18 {y})">{sample}<text x="40" y="10">{label}</text></g>"#
            )
        };
        let top = LINE * (self.series.len() + above + 2) as f64;
        let (width, height) = (LEFT + WIDTH + RIGHT, top + HEIGHT + BELOW);
        Some(format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">
<title>{heading}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="18" y="26" font-size="17" font-weight="bold">{heading}</text>
{subject}
{legend}
<svg x="{LEFT}" y="{top}" width="{WIDTH}" height="{HEIGHT}" overflow="visible">
{plot}</svg>
</svg>
"##,
            heading = self.heading,
            subject = self.subject.iter().enumerate().map(said).collect::<String>(),
            legend = self.with_pens().enumerate().map(key).collect::<String>(),
            plot = self.plot(&self.scale()?),
        ))
    }

    fn scale(&self) -> Option<Scale> {
        Scale::fitting(self.series.iter().flat_map(Series::visible))
    }

    fn with_pens(&self) -> impl Iterator<Item = (&Series, Pen)> {
        self.series.iter().zip((0..).map(Pen))
    }

    fn value(&self, height: f64) -> String {
        match height {
            // Only a mean is so low.
            ..0.095 => format!("{height:.2}"),
            _ => (self.show)(height).replace(".0", ""),
        }
    }

    fn plot(&self, scale: &Scale) -> String {
        let lines = self.with_pens().map(|(series, pen)| line(series, pen, scale));
        self.axes(scale) + &lines.collect::<String>()
    }

    fn axes(&self, scale: &Scale) -> String {
        let decades = (scale.lowest_decade..=scale.highest_decade).map(|decade| {
            let height = 10_f64.powi(decade);
            let (y, label) = (scale.y(height), self.value(height));
            format!(r##"<line class="rule" stroke="#d8dee4" x2="100%" y1="{y:.2}%" y2="{y:.2}%"/><text x="-7" y="{y:.2}%" dy="4" text-anchor="end">{label}</text>"##)
        });
        let ticks = (0..=scale.last_x).step_by(scale.x_step as usize).map(|value| {
            let x = scale.x(value);
            format!(r##"<line class="rule" stroke="#d8dee4" x1="{x:.2}%" x2="{x:.2}%" y2="100%"/><text x="{x:.2}%" y="100%" dy="18" text-anchor="middle">{value}</text>"##)
        });
        let ((across, meaning), upwards) = (self.across, self.upwards);
        let titles = [
            format!(
                r#"<text class="title" x="100%" y="100%" dy="38" text-anchor="end">{across} ({meaning})</text>"#
            ),
            format!(r#"<text class="title" x="-52" y="-16">{upwards} (log scale)</text>"#),
        ];
        decades.chain(ticks).chain(titles).map(|element| element + "\n").collect()
    }

    /// For `figures.js`: each place across at which there is a point, with the values there.
    fn readings(&self, scale: &Scale) -> serde_json::Value {
        let drawn = self.series.iter().flat_map(Series::thinned);
        let reading = |x: u64| {
            let value = |it: &Series| Some(format!("{} {}", it.label, self.value(it.at(x)?)));
            let values = Vec::from_iter(self.series.iter().filter_map(value)).join("; ");
            serde_json::json!([scale.x(x), format!("{} {x}: {values}", self.across.0)])
        };
        BTreeSet::from_iter(drawn.map(|(x, _)| x)).into_iter().map(reading).collect()
    }
}

fn line(series: &Series, pen: Pen, scale: &Scale) -> String {
    let places = || series.thinned().map(|(x, height)| (scale.x(x), scale.y(height)));
    let marker = |(x, y): (f64, f64)| {
        format!(r#"<svg x="{x:.2}%" y="{y:.2}%" overflow="visible">{}</svg>"#, pen.marker(0, 0))
    };
    let markers: String = places().filter(|_| !series.is_long()).map(marker).collect();
    // A path takes no percentages, so it is stretched instead.
    let path = places().map(|(x, y)| format!("{:.1} {:.1}", x * WIDTH / 100.0, y * HEIGHT / 100.0));
    let line = pen.line(&Vec::from_iter(path).join(" "));
    pen.group(&format!(
        r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none" overflow="visible">{line}</svg>{markers}"#
    )) + "\n"
}
