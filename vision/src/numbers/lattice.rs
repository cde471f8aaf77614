//! Finds labels that stand evenly in rows and columns, among those of clocks, counters and buttons.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use slide_engine::grid::Shape;

use super::blobs::Frame;
use super::labels::Label;
use crate::reading::LONGEST_SIDE;

type Point = [f32; 2];
/// A column and a row.
type Spot = [i32; 2];
type Spans = [RangeInclusive<i32>; 2];

/// How far from its place a label may stand, as a share of a cell. One of a single digit may be set to the left.
const SLACK: f32 = 0.28;
/// How many of the nearest labels each way are tried as the next cell's.
const NEIGHBOURS: usize = 2;
/// How many lines of other text may happen to go on in step beyond an edge.
const MOST_BEYOND: i32 = 3;

/// The cells of a board.
pub(super) struct Lattice {
    pub(super) shape: Shape,
    pub(super) labels: Vec<Option<Label>>,
    /// Those that go on in step beyond its edges.
    pub(super) strays: Vec<Label>,
    /// The middle of the first cell's label, and the steps to the next column and row.
    pub(super) origin: Point,
    pub(super) steps: [Point; 2],
}

/// Where so many `steps` across and down lead.
pub(super) fn stepped(from: Point, steps: [Point; 2], [across, down]: Point) -> Point {
    [0, 1].map(|axis| from[axis] + across * steps[0][axis] + down * steps[1][axis])
}

/// How far a label is from `place`, in cells.
fn miss(label: &Label, place: Point, steps: [Point; 2]) -> f32 {
    let [x, y] = label.frame.middle();
    ((x - place[0]) / steps[0][0]).abs().max(((y - place[1]) / steps[1][1]).abs())
}

/// The index of the label that stands at `place`, if one does.
fn label_at(labels: &[Label], place: Point, steps: [Point; 2]) -> Option<usize> {
    let near =
        labels.iter().map(|label| miss(label, place, steps)).enumerate().filter(|it| it.1 < SLACK);
    near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
}

pub(super) fn lattices(labels: &[Label]) -> Vec<Lattice> {
    let clear = Vec::from_iter(labels.iter().copied().filter(|label| label.belief() > 0.5));
    // Steps between two labels that are already known to be in a lattice.
    let (mut found, mut known) = (Vec::new(), BTreeSet::new());
    for seed in 0..clear.len() {
        let [rights, belows] = [0, 1].map(|axis| neighbours(&clear, seed, axis));
        for (&(right, across), &(below, down)) in
            rights.iter().flat_map(|it| belows.iter().map(move |to| (it, to)))
        {
            if !(0.4..4.0).contains(&(across[0] / down[1])) || known.contains(&[seed, right, below])
            {
                continue;
            }
            let spots = grown(&clear, seed, [across, down]);
            for (&[column, row], &own) in &spots {
                if let (Some(&right), Some(&below)) =
                    (spots.get(&[column + 1, row]), spots.get(&[column, row + 1]))
                {
                    known.insert([own, right, below]);
                }
            }
            let spots = spots.into_iter().map(|(spot, index)| (spot, clear[index]));
            found.extend(Lattice::within(spots.collect(), labels));
        }
    }
    found
}

/// The nearest labels to the right of the `seed`, or below it, each with the step to it.
fn neighbours(labels: &[Label], seed: usize, axis: usize) -> Vec<(usize, Point)> {
    let (from, height) = (labels[seed].frame.middle(), labels[seed].frame.height());
    let steps = labels.iter().map(|label| [0, 1].map(|at| label.frame.middle()[at] - from[at]));
    let is_in_line = |step: &Point| step[axis] > height && step[1 - axis].abs() < 0.2 * step[axis];
    let mut steps = Vec::from_iter(steps.enumerate().filter(|(_, step)| is_in_line(step)));
    steps.sort_by(|one, other| one.1[axis].total_cmp(&other.1[axis]));
    steps.truncate(NEIGHBOURS);
    steps
}

/// All that can be reached from the `seed` in such `steps`. Each is taken from the last label found, so a
/// lattice may taper as it does in a photo.
fn grown(labels: &[Label], seed: usize, steps: [Point; 2]) -> BTreeMap<Spot, usize> {
    const WAYS: [Spot; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
    let (mut spots, mut waiting) =
        (BTreeMap::from([([0, 0], seed)]), VecDeque::from([([0, 0], seed)]));
    let mut is_used = vec![false; labels.len()];
    is_used[seed] = true;
    while let Some(([column, row], from)) = waiting.pop_front() {
        for way in WAYS {
            let spot = [column + way[0], row + way[1]];
            let place = stepped(labels[from].frame.middle(), steps, way.map(|it| it as f32));
            if !spots.contains_key(&spot)
                && let Some(next) = label_at(labels, place, steps).filter(|&next| !is_used[next])
            {
                is_used[next] = true;
                spots.insert(spot, next);
                waiting.push_back((spot, next));
            }
        }
    }
    spots
}

impl Lattice {
    /// The part of `spots` that is most like a board. Its gaps are filled from `all` the labels.
    fn within(spots: BTreeMap<Spot, Label>, all: &[Label]) -> Option<Self> {
        let spans = likeliest_part(&spots)?;
        let shape = Shape::new(spans[1].clone().count(), spans[0].clone().count()).ok()?;
        let (spots, outside): (BTreeMap<_, _>, BTreeMap<_, _>) =
            spots.into_iter().partition(|(spot, _)| is_within(spot, &spans));
        // Among many other numbers, a few will be a board by chance.
        if outside.len() > 2 * shape.cells().saturating_sub(5) {
            return None;
        }
        let step =
            |way: Spot| {
                let pairs = spots.iter().filter_map(|([x, y], from)| {
                    Some((from, spots.get(&[x + way[0], y + way[1]])?))
                });
                mean(pairs.map(|(from, to)| {
                    [0, 1].map(|at| to.frame.middle()[at] - from.frame.middle()[at])
                }))
            };
        let steps = [step([1, 0])?, step([0, 1])?];
        let place_of = |[column, row]: Spot| {
            let from = |(spot, label): (&Spot, &Label)| {
                stepped(
                    label.frame.middle(),
                    steps,
                    [(column - spot[0]) as f32, (row - spot[1]) as f32],
                )
            };
            mean(spots.iter().map(from))
        };
        // Marks in a texture may be a board too, above all a small one, but they stand at uneven heights.
        let rise = |(spot, label): (&Spot, &Label)| {
            Some((label.frame.middle()[1] - place_of(*spot)?[1]).abs() / label.frame.height())
        };
        let most_rise = if shape.cells() < 12 { 0.13 } else { 0.25 };
        if spots.iter().filter_map(rise).sum::<f32>() > most_rise * spots.len() as f32 {
            return None;
        }
        // Lines of text have more marks between those that happen to be in step. Bars may be a board's rules.
        let frame = spots.values().map(|label| label.frame).reduce(Frame::around)?;
        let is_inside = |it: &&Label| {
            it.belief() > 0.5
                && it.frame.width() > 0.35 * it.frame.height()
                && it.frame.overlap(frame) > 0.5 * it.frame.area()
        };
        let is_between = |it: &&Label| spots.values().all(|own| own.frame != it.frame);
        if all.iter().filter(is_inside).filter(is_between).count() > shape.cells() / 6 {
            return None;
        }
        let is_in_step = |(spot, label): &(Spot, Label)| {
            let is_next = (0..2).all(|axis| {
                (spans[axis].start() - 1..=spans[axis].end() + 1).contains(&spot[axis])
            });
            is_next && place_of(*spot).is_some_and(|place| miss(label, place, steps) < 0.6 * SLACK)
        };
        let strays = outside.into_iter().filter(is_in_step).map(|(_, label)| label).collect();
        let label = |spot: Spot| {
            spots.get(&spot).copied().or_else(|| Some(all[label_at(all, place_of(spot)?, steps)?]))
        };
        let labels = spans[1]
            .clone()
            .flat_map(|row| spans[0].clone().map(move |column| [column, row]))
            .map(label);
        Some(Self {
            shape,
            labels: labels.collect(),
            strays,
            origin: place_of(spans.each_ref().map(|it| *it.start()))?,
            steps,
        })
    }

    /// That of a board which fills a picture of that size, with the clearest label in each cell.
    pub(super) fn filling(shape: Shape, (width, height): (u32, u32), all: &[Label]) -> Self {
        let (across, down) =
            (width as f32 / shape.columns() as f32, height as f32 / shape.rows() as f32);
        let label = |cell: usize| {
            let is_inside = |label: &&Label| {
                let [x, y] = label.frame.middle();
                ((y / down) as usize, (x / across) as usize) == shape.position(cell)
            };
            all.iter()
                .filter(is_inside)
                .max_by(|one, other| one.belief().total_cmp(&other.belief()))
                .copied()
        };
        let labels = (0..shape.cells()).map(label).collect();
        Self {
            shape,
            labels,
            strays: Vec::new(),
            origin: [across / 2.0, down / 2.0],
            steps: [[across, 0.0], [0.0, down]],
        }
    }
}

fn is_within(spot: &Spot, spans: &Spans) -> bool {
    (0..2).all(|axis| spans[axis].contains(&spot[axis]))
}

/// The rectangle in which most cells have a tile of their own, and fewest have not.
fn likeliest_part(spots: &BTreeMap<Spot, Label>) -> Option<Spans> {
    let [across, down] = [0, 1].map(|axis| {
        let lines = || spots.keys().map(|spot| spot[axis]);
        let (first, last) = (lines().min().unwrap_or(0), lines().max().unwrap_or(0));
        let spans = (0..=MOST_BEYOND)
            .flat_map(|before| (0..=MOST_BEYOND).map(move |after| first + before..=last - after));
        Vec::from_iter(spans.filter(|span| (2..=LONGEST_SIDE).contains(&span.clone().count())))
    });
    let merit = |spans: &Spans| {
        let cells = spans[0].clone().count() * spans[1].clone().count();
        let numbers = spots
            .iter()
            .filter(|(spot, _)| is_within(spot, spans))
            .map(|(_, label)| label.likeliest);
        let tiles = numbers
            .filter(|number| (1..cells).contains(number))
            .fold(0_u128, |set, tile| set | 1 << tile);
        (2 * tiles.count_ones() as i32 - cells as i32, cells)
    };
    across
        .iter()
        .flat_map(|across| down.iter().map(|down| [across.clone(), down.clone()]))
        .max_by_key(merit)
}

fn mean(points: impl Iterator<Item = Point>) -> Option<Point> {
    let (sum, count) = points
        .fold(([0.0; 2], 0.0), |(sum, count), it| ([sum[0] + it[0], sum[1] + it[1]], count + 1.0));
    (count > 0.0).then(|| sum.map(|it| it / count))
}
