//! Finds the marks that may be digits: connected regions that keep their outline over several thresholds,
//! as in the maximally stable regions of Matas and others (2002). That needs no knowledge of any colours.

use image::{GrayImage, Luma};

const THRESHOLD_STEP: usize = 12;
const LOWEST: u32 = 6;
/// Two digits that touch are up to this many times as wide as high.
const WIDEST: f32 = 2.4;

/// Pixels from the left and the top, up to the right and the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame(pub(super) [f32; 4]);

impl Frame {
    pub(super) fn width(self) -> f32 {
        self.0[2] - self.0[0]
    }

    pub(super) fn height(self) -> f32 {
        self.0[3] - self.0[1]
    }

    pub(super) fn area(self) -> f32 {
        self.width() * self.height()
    }

    pub(super) fn middle(self) -> [f32; 2] {
        [0, 1].map(|axis| self.0[axis].midpoint(self.0[axis + 2]))
    }

    pub(super) fn around(self, other: Self) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([a.min(e), b.min(f), c.max(g), d.max(h)])
    }

    /// The area that the two share.
    pub(super) fn overlap(self, other: Self) -> f32 {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        (c.min(g) - a.max(e)).max(0.0) * (d.min(h) - b.max(f)).max(0.0)
    }

    /// The same as a share of what they cover together.
    pub(super) fn likeness(self, other: Self) -> f32 {
        self.overlap(other) / (self.area() + other.area() - self.overlap(other))
    }
}

/// Some pixels of a row that are all below a threshold, or all not.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    from: u32,
    up_to: u32,
    is_dark: bool,
}

/// A region that is darker than all around it, or lighter.
pub(super) struct Blob {
    pub(super) frame: Frame,
    pub(super) is_dark: bool,
    /// At how many thresholds in a row it has had about this frame.
    pub(super) age: u32,
    runs: Vec<Run>,
}

/// A blob is given when it is seen a second time, and again each time that its strokes may have changed.
pub(super) fn blobs(plane: &GrayImage) -> Vec<Blob> {
    let (mut found, mut before) = (Vec::new(), Vec::<(Frame, bool, u32)>::new());
    for threshold in (THRESHOLD_STEP / 2..256).step_by(THRESHOLD_STEP) {
        let mut now = regions(plane, threshold as u8);
        for blob in &mut now {
            let (slack, [_, top, ..]) = (1.0 + blob.frame.height() / 14.0, blob.frame.0);
            let near = &before[before.partition_point(|it| it.0.0[1] < top - slack)..];
            let is_same = |(frame, is_dark, _): &&(Frame, bool, u32)| {
                *is_dark == blob.is_dark
                    && (0..4).all(|side| (frame.0[side] - blob.frame.0[side]).abs() <= slack)
            };
            blob.age += near
                .iter()
                .take_while(|it| it.0.0[1] <= top + slack)
                .find(is_same)
                .map_or(0, |it| it.2);
        }
        before = now.iter().map(|blob| (blob.frame, blob.is_dark, blob.age)).collect();
        found.extend(now.into_iter().filter(|blob| blob.age % 4 == 2));
    }
    found
}

/// The regions of a digit's size and shape on either side of the `threshold`, from the top down.
fn regions(plane: &GrayImage, threshold: u8) -> Vec<Blob> {
    let (runs, mut leaders) = joined_runs(plane, threshold);
    let mut frames = Vec::from_iter(runs.iter().map(|run| [run.from, run.y, run.up_to, run.y + 1]));
    for (index, run) in runs.iter().enumerate() {
        // A leader comes before its followers.
        leaders[index] = leaders[leaders[index] as usize];
        let [left, _, right, bottom] = &mut frames[leaders[index] as usize];
        (*left, *right, *bottom) = (run.from.min(*left), run.up_to.max(*right), run.y + 1);
    }
    let (mut blobs, mut numbers) = (Vec::new(), vec![u32::MAX; runs.len()]);
    for (index, (&run, &leader)) in runs.iter().zip(&leaders).enumerate() {
        let [left, top, right, bottom] = frames[index];
        let is_apt = (LOWEST..=plane.height() / 2).contains(&(bottom - top))
            && (right - left) as f32 <= WIDEST * (bottom - top) as f32;
        if leader as usize == index && is_apt {
            numbers[index] = blobs.len() as u32;
            let frame = Frame(frames[index].map(|side| side as f32));
            blobs.push(Blob { frame, is_dark: run.is_dark, age: 1, runs: Vec::new() });
        }
        if let Some(blob) = blobs.get_mut(numbers[leader as usize] as usize) {
            blob.runs.push(run);
        }
    }
    blobs
}

/// All the runs, each with an earlier one that it is connected to, or else itself. Screenshots are mostly flat, so
/// this is many times as fast as labelling pixels.
fn joined_runs(plane: &GrayImage, threshold: u8) -> (Vec<Run>, Vec<u32>) {
    let (mut runs, mut leaders, mut above) = (Vec::<Run>::new(), Vec::new(), 0..0);
    let leader = |leaders: &mut Vec<u32>, mut run: usize| {
        while leaders[run] as usize != run {
            leaders[run] = leaders[leaders[run] as usize];
            run = leaders[run] as usize;
        }
        run
    };
    for (y, row) in (0..).zip(plane.chunks_exact(plane.width() as usize)) {
        let (first, mut from) = (runs.len(), 0);
        while from < row.len() {
            let is_dark = row[from] < threshold;
            let up_to = from + length_of_run(&row[from..], threshold);
            let (own, run) =
                (runs.len(), Run { y, from: from as u32, up_to: up_to as u32, is_dark });
            runs.push(run);
            leaders.push(own as u32);
            above.start += runs[above.clone()].iter().take_while(|it| it.up_to < run.from).count();
            for other in above.clone().take_while(|&it| runs[it].from <= run.up_to) {
                if runs[other].is_dark == is_dark {
                    let (one, two) = (leader(&mut leaders, own), leader(&mut leaders, other));
                    leaders[one.max(two)] = one.min(two) as u32;
                }
            }
            from = up_to;
        }
        above = first..runs.len();
    }
    (runs, leaders)
}

fn length_of_run(row: &[u8], threshold: u8) -> usize {
    let goes_on = |pixel: &u8| (*pixel < threshold) == (row[0] < threshold);
    // With no early exit, a block is tested in one vector.
    let blocks = row
        .chunks_exact(16)
        .take_while(|block| block.iter().fold(true, |all, it| all & goes_on(it)));
    let whole = 16 * blocks.count();
    whole + row[whole..].iter().take_while(|it| goes_on(it)).count()
}

impl Blob {
    /// Its own ink on black, with a margin. The soft edge is kept, since small digits have little else.
    pub(super) fn ink(&self, plane: &GrayImage) -> GrayImage {
        let [left, top, right, bottom] = self.frame.0.map(|side| side as u32);
        let margin = 1 + (bottom - top) / 24;
        let level = |x: u32, y: u32| {
            let pixel = plane
                .get_pixel_checked((left + x).wrapping_sub(margin), (top + y).wrapping_sub(margin));
            pixel.map(|&Luma([level])| if self.is_dark { 255 - level } else { level })
        };
        let mut ink = GrayImage::new(right - left + 2 * margin, bottom - top + 2 * margin);
        for run in &self.runs {
            for y in run.y - top + margin - 1..=run.y - top + margin + 1 {
                for x in run.from - left + margin - 1..=run.up_to - left + margin {
                    ink.put_pixel(x, y, Luma([1]));
                }
            }
        }
        let own = ink.enumerate_pixels().filter(|it| it.2.0 == [1]);
        let mut levels = Vec::from_iter(own.filter_map(|(x, y, _)| level(x, y)));
        let count = levels.len();
        let [paper, full] = [count / 40, count - 1 - count / 16]
            .map(|at| u32::from(*levels.select_nth_unstable(at).1));
        for (x, y, Luma([pixel])) in ink.enumerate_pixels_mut().filter(|it| it.2.0 == [1]) {
            let above = level(x, y).map_or(0, u32::from).saturating_sub(paper);
            *pixel = (255 * above / (full - paper).max(1)).min(255) as u8;
        }
        ink
    }

    /// The blobs to the left and to the right of a cut at the narrowest place within those `shares` of its width.
    pub(super) fn cut(&self, shares: [f32; 2]) -> Option<[Self; 2]> {
        let [first, last] =
            shares.map(|share| (self.frame.0[0] + share * self.frame.width()).round() as u32);
        let thickness =
            |x: &u32| self.runs.iter().filter(|run| run.from <= *x && *x <= run.up_to).count();
        let place = (first..=last).min_by_key(thickness)?;
        let part = |from: u32, up_to: u32| {
            let clipped = self.runs.iter().map(|run| Run {
                from: run.from.max(from),
                up_to: run.up_to.min(up_to),
                ..*run
            });
            let runs = Vec::from_iter(clipped.filter(|run| run.from < run.up_to));
            let frames = runs
                .iter()
                .map(|run| Frame([run.from, run.y, run.up_to, run.y + 1].map(|it| it as f32)));
            Some(Self { frame: frames.reduce(Frame::around)?, runs, ..*self })
        };
        Some([part(0, place)?, part(place, u32::MAX)?])
    }
}
