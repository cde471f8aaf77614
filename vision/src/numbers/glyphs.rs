//! The marks of a picture that look at all like digits, each once.

use std::cmp::Reverse;

use image::GrayImage;

use super::blobs::{Blob, Frame, blobs};
use super::network::{LEARNED, OTHER, Odds, TOUCHING, features};

/// A plane of a busy photo has more. The steadiest are read, so that the time has a bound.
const MOST_BLOBS: usize = 3000;
/// And the same for the pixels that they cover, as a multiple of the plane's.
const MOST_COVER: f32 = 6.0;
/// Of a blob's width: where two digits may meet.
pub(super) const CUTS: [[f32; 2]; 3] = [[0.25, 0.42], [0.42, 0.56], [0.56, 0.72]];
/// With a lower probability of being a digit, a mark is forgotten.
const FAINTEST: f32 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) frame: Frame,
    pub(super) is_dark: bool,
    pub(super) odds: Odds,
    /// How many blobs it stands for.
    votes: f32,
}

impl Glyph {
    fn of(blob: &Blob, plane: &GrayImage) -> Self {
        let odds = LEARNED.odds(&LEARNED.hidden(&features(&blob.ink(plane))));
        Self { frame: blob.frame, is_dark: blob.is_dark, odds, votes: 1.0 }
    }

    /// The probability that it is a digit.
    pub(super) fn belief(&self) -> f32 {
        (1.0 - self.odds[TOUCHING] - self.odds[OTHER]).max(0.0)
    }

    pub(super) fn is_clear(&self) -> bool {
        self.belief() > 0.5
    }
}

/// A glyph for each blob of a `plane` that may be a digit, and two for one that may be two.
pub(super) fn sightings(plane: &GrayImage) -> Vec<Glyph> {
    let mut blobs = blobs(plane);
    blobs.sort_by_key(|blob| Reverse((blob.age.min(6), blob.frame.height().min(12.0) as u32)));
    let (mut found, mut cover) = (Vec::new(), MOST_COVER * plane.len() as f32);
    for blob in blobs.iter().take(MOST_BLOBS) {
        if blob.frame.area() > cover {
            continue;
        }
        cover -= blob.frame.area();
        let glyph = Glyph::of(blob, plane);
        found.push(glyph);
        if glyph.odds[TOUCHING] > 0.25 {
            let halves = CUTS.into_iter().filter_map(|shares| blob.cut(shares));
            let read = halves.map(|halves| halves.each_ref().map(|half| Glyph::of(half, plane)));
            let clarity = |two: &[Glyph; 2]| {
                two.iter()
                    .map(|it| it.odds[..10].iter().copied().fold(0.0, f32::max))
                    .product::<f32>()
            };
            found.extend(
                read.max_by(|one, other| clarity(one).total_cmp(&clarity(other)))
                    .into_iter()
                    .flatten(),
            );
        }
    }
    found.retain(|glyph| glyph.belief() > FAINTEST);
    found
}

/// Merges the sightings of one mark, and drops the parts and holes of a digit that is itself seen.
pub(super) fn distinct(mut sightings: Vec<Glyph>) -> Vec<Glyph> {
    sightings.sort_by(|one, other| other.belief().total_cmp(&one.belief()));
    let mut merged = Vec::<Glyph>::new();
    for seen in sightings {
        let is_same =
            |it: &&mut Glyph| it.is_dark == seen.is_dark && it.frame.likeness(seen.frame) > 0.6;
        match merged.iter_mut().find(is_same) {
            Some(glyph) => {
                glyph.votes += seen.belief();
                let share = seen.belief() / glyph.votes;
                glyph.odds = std::array::from_fn(|at| {
                    glyph.odds[at] + share * (seen.odds[at] - glyph.odds[at])
                });
            }
            None => merged.push(seen),
        }
    }
    let weight = |glyph: &Glyph| glyph.belief() * glyph.frame.height() * glyph.votes.powf(0.3);
    merged.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let mut kept = Vec::<Glyph>::new();
    for glyph in merged {
        let hides = |other: &Glyph| {
            let (one, two) = (glyph.frame, other.frame);
            // A ring around a digit is far taller than it.
            let is_near_in_size = (0.66..1.5).contains(&(one.height() / two.height()));
            is_near_in_size && one.overlap(two) > 0.6 * one.area().min(two.area())
        };
        if !kept.iter().any(hides) {
            kept.push(glyph);
        }
    }
    kept
}
