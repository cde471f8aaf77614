//! What each cell of a grid looks like, coarsely enough to forgive a pixel or two.

use image::RgbImage;
use slide_engine::grid::Shape;

/// A patch is the mean colour of so many squares across and down.
const SQUARES: usize = 6;

/// Pixels from the left and the top, up to the right and the bottom.
pub(super) type Area = [f32; 4];

#[derive(Clone)]
pub(super) struct Patch([f32; 3 * SQUARES * SQUARES]);

impl Patch {
    /// The root mean square of the differences, in levels of 255.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 4];
        for (one, other) in self.0.as_chunks::<4>().0.iter().zip(other.0.as_chunks::<4>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + (one[lane] - other[lane]).powi(2));
        }
        (sums.iter().sum::<f32>() / self.0.len() as f32).sqrt()
    }

    /// Its distance from one flat colour.
    pub(super) fn texture(&self) -> f32 {
        let mean = |channel: usize| {
            self.0.iter().skip(channel).step_by(3).sum::<f32>() / (SQUARES * SQUARES) as f32
        };
        let means = [0, 1, 2].map(mean);
        self.distance(&Self(std::array::from_fn(|at| means[at % 3])))
    }
}

/// A summed-area table, which gives the mean of any rectangle in four look-ups.
pub(super) struct Sums {
    width: usize,
    height: usize,
    sums: Vec<[u32; 3]>,
}

impl Sums {
    pub(super) fn of(image: &RgbImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let mut sums = vec![[0; 3]; (width + 1) * (height + 1)];
        for (x, y, pixel) in image.enumerate_pixels() {
            let (above, own) = (
                y as usize * (width + 1) + x as usize,
                (y as usize + 1) * (width + 1) + x as usize,
            );
            sums[own + 1] = [0, 1, 2].map(|at| {
                sums[own][at] + sums[above + 1][at] + u32::from(pixel.0[at]) - sums[above][at]
            });
        }
        Self { width, height, sums }
    }

    pub(super) fn whole(&self) -> Area {
        [0.0, 0.0, self.width as f32, self.height as f32]
    }

    /// Of the whole pixels nearest to `area`, and of one at least.
    pub(super) fn mean(&self, [left, top, right, bottom]: Area) -> [f32; 3] {
        let span = |from: f32, to: f32, side: usize| {
            let from = ((from + 0.5) as usize).min(side - 1);
            (from, ((to + 0.5) as usize).clamp(from + 1, side))
        };
        let ((left, right), (top, bottom)) =
            (span(left, right, self.width), span(top, bottom, self.height));
        let [a, b, c, d] = [(right, bottom), (left, top), (left, bottom), (right, top)]
            .map(|(x, y)| self.sums[y * (self.width + 1) + x]);
        [0, 1, 2].map(|at| {
            (a[at] + b[at] - c[at] - d[at]) as f32 / ((right - left) * (bottom - top)) as f32
        })
    }

    /// The middle of each cell of a grid, which is that `share` of it across.
    pub(super) fn patches(
        &self,
        [left, top, right, bottom]: Area,
        shape: Shape,
        share: f32,
    ) -> Vec<Patch> {
        let (wide, high) =
            ((right - left) / shape.columns() as f32, (bottom - top) / shape.rows() as f32);
        let patch = |cell: usize| {
            let (row, column) = shape.position(cell);
            let along = |cell: usize, square: usize| {
                cell as f32 + 0.5 + share * (square as f32 / SQUARES as f32 - 0.5)
            };
            let mut patch = Patch([0.0; _]);
            for (square, colour) in patch.0.chunks_mut(3).enumerate() {
                let [x, next_x] =
                    [0, 1].map(|on| left + wide * along(column, square % SQUARES + on));
                let [y, next_y] = [0, 1].map(|on| top + high * along(row, square / SQUARES + on));
                colour.copy_from_slice(&self.mean([x, y, next_x, next_y]));
            }
            patch
        };
        (0..shape.cells()).map(patch).collect()
    }
}
