//! Line charts in SVG, with a log scale upwards.
//!
//! They are drawn here, not by a plotting library, because their colours must come from the page's
//! style sheet to follow light, dark and print.

use super::page::escape;

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 380.0;
const LEFT: f64 = 100.0;
const RIGHT: f64 = WIDTH - 20.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = HEIGHT - 48.0;
/// Longer series are thinned, and have no markers.
const MOST_POINTS: usize = 120;

/// Shapes as well as colours and dashes tell series apart, for grey print and colour-blind readers.
const MARKERS: [&str; 6] = [
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0",
    "m-3.2 -3.2h6.4v6.4h-6.4z",
    "m0 -4.5l4.2 7.5h-8.4z",
    "m0 -4.5l4.5 4.5l-4.5 4.5l-4.5 -4.5z",
    "m0 4.5l4.2 -7.5h-8.4z",
    "m-1.3 -4h2.6v2.7h2.7v2.6h-2.7v2.7h-2.6v-2.7h-2.7v-2.6h2.7z",
];

pub(crate) struct Series {
    pub(crate) label: String,
    /// Points of height zero have no place on a log scale, and are left out.
    pub(crate) points: Vec<(u64, f64)>,
}

pub(crate) struct Chart<'a> {
    pub(crate) heading: &'a str,
    pub(crate) caption: &'a str,
    pub(crate) across: &'a str,
    pub(crate) upwards: &'a str,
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
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
        Some(Self {
            last_x,
            x_step: steps.find(|step| last_x / step <= 16)?,
            lowest_decade,
            highest_decade,
        })
    }

    fn x(&self, x: u64) -> f64 {
        LEFT + (RIGHT - LEFT) * x as f64 / self.last_x as f64
    }

    fn y(&self, height: f64) -> f64 {
        let decades = f64::from(self.highest_decade - self.lowest_decade);
        BOTTOM - (BOTTOM - TOP) * (height.log10() - f64::from(self.lowest_decade)) / decades
    }
}

impl Series {
    fn visible(&self) -> impl Iterator<Item = (u64, f64)> + Clone {
        self.points.iter().copied().filter(|&(_, height)| height > 0.0)
    }
}

impl Chart<'_> {
    /// The chart with its heading, legend and caption, or nothing if it has no points.
    pub(crate) fn render(&self) -> String {
        let Some(scale) = Scale::fitting(self.series.iter().flat_map(Series::visible)) else {
            return String::new();
        };
        let numbered = || self.series.iter().zip((0..MARKERS.len()).cycle());
        let key = |(series, style): (&Series, usize)| {
            let sample = format!(
                r#"<path class="line" d="M0 6h32"/><path class="marker" d="M16 6{}"/>"#,
                MARKERS[style]
            );
            format!(
                r#"<li><svg class="series s{style}" width="32" height="12" aria-hidden="true">{sample}</svg> {}</li>"#,
                escape(&series.label)
            )
        };
        format!(
            r#"<figure>
<h2>{heading}</h2>
<ul class="legend">{legend}</ul>
<div class="scroll"><svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{heading}">
{axes}{lines}</svg></div>
<figcaption class="note">{caption}</figcaption>
</figure>
"#,
            heading = escape(self.heading),
            legend = numbered().map(key).collect::<String>(),
            axes = self.axes(&scale),
            lines = numbered()
                .map(|(series, style)| self.line(series, style, &scale))
                .collect::<String>(),
            caption = escape(self.caption),
        )
    }

    fn axes(&self, scale: &Scale) -> String {
        let decades = (scale.lowest_decade..=scale.highest_decade).map(|decade| {
            let height = 10_f64.powi(decade);
            let (y, label) = (scale.y(height), (self.show)(height).replace(".0", ""));
            format!(r#"<path class="grid" d="M{LEFT} {y:.1}H{RIGHT}"/><text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#, LEFT - 6.0, y + 4.0)
        });
        let ticks = (0..=scale.last_x).step_by(scale.x_step as usize).map(|value| {
            let x = scale.x(value);
            format!(r#"<path class="axis" d="M{x:.1} {BOTTOM}v4"/><text x="{x:.1}" y="{}" text-anchor="middle">{value}</text>"#, BOTTOM + 18.0)
        });
        let titles = [
            format!(r#"<path class="axis" d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"/>"#),
            format!(
                r#"<text class="title" x="{}" y="{}" text-anchor="middle">{}</text>"#,
                (LEFT + RIGHT) / 2.0,
                HEIGHT - 8.0,
                self.across
            ),
            format!(
                r#"<text class="title" transform="translate(16 {}) rotate(-90)" text-anchor="middle">{} (log scale)</text>"#,
                (TOP + BOTTOM) / 2.0,
                self.upwards
            ),
        ];
        decades.chain(ticks).chain(titles).map(|element| element + "\n").collect()
    }

    fn line(&self, series: &Series, style: usize, scale: &Scale) -> String {
        let stride = series.points.len().div_ceil(MOST_POINTS).max(1);
        let points = || {
            series
                .visible()
                .step_by(stride)
                .map(|(x, height)| (x, height, format!("{:.1} {:.1}", scale.x(x), scale.y(height))))
        };
        let marker = |(x, height, place)| {
            let tip = format!("{} at {x}: {}", escape(&series.label), (self.show)(height));
            format!(
                r#"<path class="marker" d="M{place}{}"><title>{tip}</title></path>"#,
                MARKERS[style]
            )
        };
        let markers: String = points().filter(|_| stride == 1).map(marker).collect();
        let path = points().map(|(_, _, place)| place).collect::<Vec<_>>().join(" ");
        format!(
            "<g class=\"series s{style}\"><polyline class=\"line\" points=\"{path}\"/>{markers}</g>\n"
        )
    }
}
