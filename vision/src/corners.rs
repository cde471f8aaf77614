//! A board's place in a picture, which may be seen at an angle.

use image::imageops::interpolate_bilinear;
use image::{ImageBuffer, Pixel};

/// The top left, top right, bottom right and bottom left of a board. Each is across and down, as shares of
/// the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [[f32; 2]; 4]);

type Image<P> = ImageBuffer<P, Vec<u8>>;

impl Corners {
    pub(crate) const WHOLE: Self = Self::upright([0.0, 0.0, 1.0, 1.0]);

    pub(crate) const fn upright([left, top, right, bottom]: [f32; 4]) -> Self {
        Self([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// Whether they turn clockwise at each corner, and lie in or near the picture.
    pub(crate) fn are_sound(self) -> bool {
        (0..4).all(|first| {
            let [a, b, c] = [0, 1, 2].map(|on| self.0[(first + on) % 4]);
            let turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
            turn > 1e-4 && a.iter().all(|share| (-0.5..=1.5).contains(share))
        })
    }

    /// The mean width and height, in the pixels of a picture of that size.
    pub(crate) fn sides(self, (width, height): (u32, u32)) -> [f32; 2] {
        let side = |from: usize| {
            let (a, b) = (self.0[from], self.0[(from + 1) % 4]);
            ((a[0] - b[0]) * width as f32).hypot((a[1] - b[1]) * height as f32)
        };
        [0, 1].map(|first| side(first).midpoint(side(first + 2)))
    }

    /// Takes a point of the board, in shares of its sides, to the picture. It is the projective map from
    /// the unit square.
    pub(crate) fn projection(self) -> impl Fn(f32, f32) -> [f32; 2] {
        let [a, b, c, d] = self.0;
        let cross = |u: [f32; 2], v: [f32; 2]| u[0] * v[1] - u[1] * v[0];
        let (right, below) = ([0, 1].map(|at| b[at] - c[at]), [0, 1].map(|at| d[at] - c[at]));
        let skew = [0, 1].map(|at| a[at] - b[at] + c[at] - d[at]);
        let [g, h] = [cross(skew, below), cross(right, skew)].map(|it| it / cross(right, below));
        move |u, v| {
            [0, 1].map(|at| {
                let sum = a[at] + (b[at] * (1.0 + g) - a[at]) * u + (d[at] * (1.0 + h) - a[at]) * v;
                sum / (1.0 + g * u + h * v)
            })
        }
    }

    /// What they enclose, seen from straight on.
    pub(crate) fn cut<P: Pixel<Subpixel = u8>>(
        self,
        image: &Image<P>,
        width: u32,
        height: u32,
    ) -> Image<P> {
        let project = self.projection();
        Image::from_fn(width, height, |x, y| {
            sample(
                image,
                project((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32),
            )
        })
    }
}

/// The colour at a point, or at the nearest that is in the picture.
pub(crate) fn sample<P: Pixel<Subpixel = u8>>(image: &Image<P>, [across, down]: [f32; 2]) -> P {
    let place = |share: f32, side: u32| (share * side as f32 - 0.5).max(0.0).min(side as f32 - 1.0);
    interpolate_bilinear(image, place(across, image.width()), place(down, image.height()))
        .expect("the point is in the picture")
}
