//! Guesses where a grid is from its straight edges. Pieces that are out of order do not join up, so they show
//! seams even with no lines between them.

use image::{Rgb, RgbImage};
use slide_engine::grid::Shape;

use super::patches::{Area, Sums};

/// How many lines each way may be a board's edge, how many rectangles of them are searched for seams, and how
/// many grids are returned.
const LINES: usize = 30;
const RECTANGLES: usize = 2500;
const GRIDS: usize = 60;
/// A change of colour by this much counts as a whole edge.
const FULL_STEP: u32 = 14;

/// How much of each vertical line, and of each horizontal one, is an edge.
struct Edges(Sums);

impl Edges {
    fn of(image: &RgbImage) -> Self {
        let step = |x: u32, y: u32, axis: usize, back: u32| {
            let pixel = |back: u32| match axis {
                0 => image.get_pixel_checked(x.wrapping_sub(back).wrapping_add(2), y),
                _ => image.get_pixel_checked(x, y.wrapping_sub(back).wrapping_add(2)),
            };
            let (one, other) = (pixel(back)?.0, pixel(back + 1)?.0);
            (0..3).map(|at| u32::from(one[at].abs_diff(other[at]))).max()
        };
        // The picture's own texture has steps everywhere. A seam's is greater than those beside it.
        let edge = |x, y, axis| {
            let beside = [0, 4].map(|back| step(x, y, axis, back).unwrap_or(0));
            let own = step(x, y, axis, 2)
                .map_or(FULL_STEP, |own| own.saturating_sub(beside[0].min(beside[1])));
            (255 * own.min(FULL_STEP) / FULL_STEP) as u8
        };
        Self(Sums::of(&RgbImage::from_fn(image.width(), image.height(), |x, y| {
            Rgb([edge(x, y, 0), edge(x, y, 1), 0])
        })))
    }

    /// From 0 to 1, for the line at `place` on the `axis`, where it crosses `area`.
    fn along(&self, axis: usize, place: f32, mut area: Area) -> f32 {
        if place >= self.0.whole()[axis + 2] {
            return 1.0;
        }
        (area[axis], area[axis + 2]) = (place, place + 1.0);
        self.0.mean(area)[axis] / 255.0
    }

    /// The places with the strongest long edges.
    fn lines(&self, axis: usize) -> Vec<f32> {
        let whole = self.0.whole();
        let (length, room) = (whole[2].min(whole[3]) / 3.0, whole[3 - axis]);
        let strength = |place: f32| {
            let starts = (0..=24).map(|at| (room - length) * at as f32 / 24.0);
            starts
                .map(|from| self.along(axis, place, [from, from, from + length, from + length]))
                .fold(0.0, f32::max)
        };
        let mut places =
            Vec::from_iter((0..=whole[axis + 2] as u32).map(|it| (it as f32, strength(it as f32))));
        places.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut lines = Vec::<f32>::new();
        for (place, _) in places {
            if lines.len() < LINES && lines.iter().all(|line| (line - place).abs() > 2.0) {
                lines.push(place);
            }
        }
        lines
    }

    /// How much more edge there is between the cells of a grid than through them.
    fn seams(&self, area: Area, axis: usize, count: usize) -> f32 {
        let cell = (area[axis + 2] - area[axis]) / count as f32;
        let reach = (1.0 + 0.04 * cell) as i32;
        let near = |at: f32| {
            (-reach..=reach)
                .map(|aside| self.along(axis, area[axis] + at * cell + aside as f32, area))
                .fold(0.0, f32::max)
        };
        (1..count).map(|line| near(line as f32) - near(line as f32 - 0.5)).sum::<f32>()
            / (count as f32 - 0.5)
    }
}

/// The likeliest places for a grid of one of those `shapes` that `suits` its proportions.
pub(super) fn grids(
    image: &RgbImage,
    shapes: &[Shape],
    suits: impl Fn(Area, Shape) -> bool,
) -> Vec<(Area, Shape)> {
    let edges = Edges::of(image);
    let shortest = (image.width().min(image.height()) as f32 / 6.0).max(24.0);
    let [across, down] = [0, 1].map(|axis| {
        let lines = edges.lines(axis);
        let pairs = lines.iter().flat_map(|&from| lines.iter().map(move |&to| [from, to]));
        Vec::from_iter(pairs.filter(|[from, to]| to - from >= shortest))
    });
    let border =
        |area: Area| (0..4).map(|side| edges.along(side % 2, area[side], area)).fold(1.0, f32::min);
    let areas = across
        .iter()
        .flat_map(|[left, right]| down.iter().map(|[top, bottom]| [*left, *top, *right, *bottom]));
    let mut areas = Vec::from_iter(areas.map(|area| (area, border(area))).filter(|it| it.1 > 0.2));
    areas.sort_by(|one, other| other.1.total_cmp(&one.1));

    let mut grids = Vec::new();
    for &(area, border) in
        areas.iter().filter(|it| shapes.iter().any(|&shape| suits(it.0, shape))).take(RECTANGLES)
    {
        for &shape in shapes.iter().filter(|&&shape| suits(area, shape)) {
            let seams =
                edges.seams(area, 0, shape.columns()).min(edges.seams(area, 1, shape.rows()));
            // Any part of a grid is a grid, so the largest goes first.
            grids.push((
                area,
                shape,
                (seams + 0.3 * border) * (area[2] - area[0]).sqrt() * (area[3] - area[1]).sqrt(),
            ));
        }
    }
    grids.sort_by(|one, other| other.2.total_cmp(&one.2));
    grids.into_iter().take(GRIDS).map(|(area, shape, _)| (area, shape)).collect()
}
