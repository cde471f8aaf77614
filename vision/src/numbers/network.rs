//! Tells digits from each other and from all else: one hidden layer on the directions of a mark's edges.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use image::GrayImage;
use image::imageops::{FilterType, resize};

/// A mark is scaled to fit a square of this side, which has `ZONES` zones along it.
const SIDE: usize = 22;
const ZONES: usize = 6;
const DIRECTIONS: usize = 8;

/// Those, the mark's width over its height, and a constant.
pub(super) const INPUTS: usize = ZONES * ZONES * DIRECTIONS + 8;
pub(super) const HIDDEN: usize = 128;
/// After the ten digits come two digits that touch, and anything else.
pub(super) const TOUCHING: usize = 10;
pub(super) const OTHER: usize = 11;
pub(super) const CLASSES: usize = 12;

pub(super) type Features = [f32; INPUTS];
pub(super) type Odds = [f32; CLASSES];

/// How much edge faces each way in each zone.
pub(super) fn features(ink: &GrayImage) -> Features {
    let aspect = ink.width() as f32 / ink.height() as f32;
    // A narrow mark is widened, but stays narrower than a wide one.
    let width = ((SIDE as f32 * aspect.sqrt()).round() as usize).clamp(5, SIDE);
    let scaled = resize(ink, width as u32, SIDE as u32, FilterType::Triangle);
    let mut square = [[0.0; SIDE + 2]; SIDE + 2];
    for (x, y, pixel) in scaled.enumerate_pixels() {
        square[y as usize + 1][x as usize + 1 + (SIDE - width) / 2] = f32::from(pixel.0[0]) / 255.0;
    }
    // The two whole numbers around `place`, each with its share.
    let around = |place: f32| {
        let (whole, rest) = (place as usize, place - place as usize as f32);
        [(whole, 1.0 - rest), (whole + 1, rest)]
    };
    let zones = |pixel: usize| around((pixel as f32 + 0.5) * (ZONES - 1) as f32 / SIDE as f32);
    let mut features = [0.0; INPUTS];
    for (y, x) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (y, x))) {
        let (across, down) =
            (square[y + 1][x + 2] - square[y + 1][x], square[y + 2][x + 1] - square[y][x + 1]);
        let strength = (across * across + down * down).sqrt();
        if strength < 0.04 {
            continue;
        }
        for (direction, share) in around((down.atan2(across) / TAU + 1.0) * DIRECTIONS as f32) {
            for ((row, high), (column, wide)) in
                zones(y).into_iter().flat_map(|row| zones(x).map(|it| (row, it)))
            {
                features[(row * ZONES + column) * DIRECTIONS + direction % DIRECTIONS] +=
                    strength * share * high * wide;
            }
        }
    }
    let mut features = features.map(|sum| (sum / 8.0).sqrt());
    features[INPUTS - 2..].copy_from_slice(&[aspect, 1.0]);
    features
}

pub(super) struct Network {
    /// For each hidden unit, a weight for each input.
    pub(super) first: Vec<f32>,
    /// For each class, a weight for each hidden unit.
    pub(super) second: Vec<f32>,
}

/// The file has each unit in turn: its scale as an `f32`, and then a signed byte for each weight.
pub(super) static LEARNED: LazyLock<Network> = LazyLock::new(|| {
    let (first, second) = include_bytes!("digits.bin").split_at(HIDDEN * (4 + INPUTS));
    let layer = |bytes: &[u8], inputs: usize| {
        let units = bytes.chunks(4 + inputs).filter_map(|unit| unit.split_first_chunk());
        let weights = units.map(|(scale, weights)| (f32::from_le_bytes(*scale), weights));
        weights
            .flat_map(|(scale, weights)| weights.iter().map(move |&it| scale * f32::from(it as i8)))
            .collect()
    };
    Network { first: layer(first, INPUTS), second: layer(second, HIDDEN) }
});

impl Network {
    pub(super) fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        std::array::from_fn(|unit| dot(&self.first[unit * INPUTS..][..INPUTS], features).max(0.0))
    }

    pub(super) fn odds(&self, hidden: &[f32; HIDDEN]) -> Odds {
        let scores: Odds =
            std::array::from_fn(|class| dot(&self.second[class * HIDDEN..][..HIDDEN], hidden));
        let best = scores.into_iter().fold(f32::MIN, f32::max);
        let powers = scores.map(|score| (score - best).exp());
        let sum: f32 = powers.iter().sum();
        powers.map(|power| power / sum)
    }
}

/// In eight sums, which the compiler may keep in a vector.
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}
