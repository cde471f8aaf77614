//! The edges of the tiles around a lattice of labels.

use image::RgbImage;

use super::lattice::{Lattice, stepped};
use crate::corners::{Corners, sample};

/// As a share of a cell: how far from its middle a label may be and still count as there, and how far at most.
const CENTRED: f32 = 0.13;
const FARTHEST: f32 = 0.4;

/// A label is mostly in the middle of its tile, but on a tile with a picture it is often in a corner.
pub(super) fn corners(lattice: &Lattice, image: &RgbImage) -> Corners {
    let counts = [lattice.shape.columns(), lattice.shape.rows()].map(|count| count as f32);
    let point = |spot: [f32; 2]| {
        let [x, y] = stepped(lattice.origin, lattice.steps, spot);
        [x / image.width() as f32, y / image.height() as f32]
    };
    // How much of the lines between cells shows an edge, if they are so far from half-way between labels.
    let seam = |axis: usize, shift: f32| {
        let places =
            (1..counts[axis] as u32).flat_map(|line| (0..40).map(move |along| (line, along)));
        let is_edge = |&(line, along): &(u32, u32)| {
            let [one, other] = [-0.02, 0.02].map(|aside| {
                let mut spot = [(along as f32 + 0.5) / 40.0 * counts[1 - axis] - 0.5; 2];
                spot[axis] = line as f32 - 0.5 + shift + aside;
                sample(image, point(spot)).0
            });
            (0..3).any(|channel| one[channel].abs_diff(other[channel]) > 12)
        };
        places.filter(is_edge).count() as f32 / (40.0 * (counts[axis] - 1.0))
    };
    let shifts = [0, 1].map(|axis| {
        let seams = Vec::from_iter(
            (-20..=20).map(|at| at as f32 * FARTHEST / 20.0).map(|it| (it, seam(axis, it))),
        );
        let best = seams.iter().map(|it| it.1).fold(0.5, f32::max);
        // A gap has two edges.
        let strong = Vec::from_iter(seams.iter().filter(|it| it.1 > 0.85 * best).map(|it| it.0));
        let is_centred = strong.is_empty() || strong.iter().any(|shift| shift.abs() < CENTRED);
        if is_centred { 0.0 } else { strong[0].midpoint(strong[strong.len() - 1]) }
    });
    Corners(
        Corners::WHOLE.0.map(|corner| {
            point([0, 1].map(|axis| corner[axis] * counts[axis] - 0.5 + shifts[axis]))
        }),
    )
}
