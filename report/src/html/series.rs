//! One line of a chart, and how it is told from the others.

/// Longer series are thinned, and have no markers.
const MOST_POINTS: usize = 120;

/// For a drawing that is saved. On a page, `page.css` overrides them.
const COLOURS: [&str; 6] = ["#c2410c", "#0b62c4", "#0a7f5a", "#9333b8", "#8a6d00", "#57606a"];
const DASHES: [&str; 5] = ["none", "7 3", "2 3", "10 3 2 3", "14 5"];
const MARKERS: [&str; 7] = [
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0",
    "m-3.2 -3.2h6.4v6.4h-6.4z",
    "m0 -4.5l4.2 7.5h-8.4z",
    "m0 -4.5l4.5 4.5l-4.5 4.5l-4.5 -4.5z",
    "m0 4.5l4.2 -7.5h-8.4z",
    "m-1.3 -4h2.6v2.7h2.7v2.6h-2.7v2.7h-2.6v-2.7h-2.7v-2.6h2.7z",
    "m-4 -4h8l-8 8h8z",
];

pub(crate) struct Series {
    pub(crate) label: String,
    /// In order across. Points of height zero have no place on a log scale, and are left out.
    pub(crate) points: Vec<(u64, f64)>,
}

impl Series {
    pub(super) fn visible(&self) -> impl Iterator<Item = (u64, f64)> + Clone {
        self.points.iter().copied().filter(|&(_, height)| height > 0.0)
    }

    pub(super) fn is_long(&self) -> bool {
        self.points.len() > MOST_POINTS
    }

    pub(super) fn thinned(&self) -> impl Iterator<Item = (u64, f64)> {
        self.visible().step_by(self.points.len().div_ceil(MOST_POINTS).max(1))
    }

    pub(super) fn at(&self, x: u64) -> Option<f64> {
        let index = self.points.binary_search_by_key(&x, |&(x, _)| x).ok()?;
        Some(self.points[index].1)
    }
}

/// The style of the series with this index. Shapes and dashes as well as colours tell series apart,
/// for grey print and colour-blind readers. Their counts share no factor, so 210 styles differ.
#[derive(Clone, Copy)]
pub(super) struct Pen(pub(super) usize);

impl Pen {
    pub(super) fn group(self, content: &str) -> String {
        let index = self.0 % COLOURS.len();
        format!(
            r#"<g class="s{index}" color="{}" fill="currentColor">{content}</g>"#,
            COLOURS[index]
        )
    }

    pub(super) fn line(self, points: &str) -> String {
        let dashes = DASHES[self.0 % DASHES.len()];
        format!(
            r#"<polyline class="line" fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round" stroke-dasharray="{dashes}" points="{points}"/>"#
        )
    }

    pub(super) fn marker(self, x: u32, y: u32) -> String {
        format!(r#"<path d="M{x} {y}{}"/>"#, MARKERS[self.0 % MARKERS.len()])
    }

    /// For a legend, 32 by 12.
    pub(super) fn sample(self) -> String {
        self.group(&(self.line("0 6 32 6") + &self.marker(16, 6)))
    }
}
