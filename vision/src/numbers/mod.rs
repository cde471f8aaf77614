//! Reads numbered tiles: blobs → glyphs → labels → lattices → the one permutation that fits best.
//! Whether a board can be solved plays no part, since some games deal boards that cannot.

mod blobs;
mod glyphs;
mod labels;
mod lattice;
mod network;
mod outline;
#[cfg(test)]
mod training;

use image::imageops::grayscale;
use image::{GrayImage, Luma, RgbImage};
use pathfinding::matrix::Matrix;
use slide_engine::grid::Shape;

use self::blobs::Frame;
use self::glyphs::{Glyph, distinct, sightings};
use self::labels::{NO_SUPPORT, labels};
use self::lattice::{Lattice, lattices};
use crate::assignment::assign;
use crate::error::Error;
use crate::reading::{FEWEST_CELLS, Reading};

/// How far apart the middles of a number's digits may be, in their height: set tight, as usual, and spaced out.
const REACHES: [f32; 3] = [0.9, 1.2, 2.1];
/// The digits of one board differ in height by up to this factor from the middle one, as old-style figures do.
const SPREAD: f32 = 1.28;
/// A page of text has more glyphs of one height. The clearest are taken, so that the time has a bound.
const MOST_GLYPHS: usize = 400;

/// A lattice, and what it reads as.
struct Candidate {
    lattice: Lattice,
    tiles: Vec<u32>,
    doubts: Vec<usize>,
    /// The cells that clearly show their tiles.
    clear: usize,
}

pub(crate) fn read(
    image: &RgbImage,
    size: Option<Shape>,
    is_all_board: bool,
) -> Result<Reading, Error> {
    let mut seen = sightings(&grayscale(image));
    let search = |seen: &[Glyph]| {
        let filled = size.filter(|_| is_all_board).map(|shape| (shape, image.dimensions()));
        choose(candidates(&distinct(seen.to_vec()), filled), size, filled.is_some())
    };
    let mut found = search(&seen);
    // Colours of one brightness show only in the channels. They may also hide a whole row.
    if !found
        .as_ref()
        .is_ok_and(|it| it.doubts.is_empty() && it.shape().rows() == it.shape().columns())
    {
        for channel in [0, 2] {
            let level = |x, y| Luma([image.get_pixel(x, y).0[channel]]);
            seen.extend(sightings(&GrayImage::from_fn(image.width(), image.height(), level)));
        }
        found = match (found, search(&seen)) {
            (Ok(first), Ok(second)) if first.merit() > second.merit() => Ok(first),
            (Ok(first), Err(Error::NoNumbers)) => Ok(first),
            (_, second) => second,
        };
    }
    let Candidate { lattice, tiles, doubts, .. } = found?;
    Ok(Reading {
        shape: lattice.shape,
        tiles,
        goal: None,
        doubts,
        corners: outline::corners(&lattice, image),
    })
}

/// Those of each height of digits, and each spacing. A board that `fills` the picture is one, whatever it reads as.
fn candidates(glyphs: &[Glyph], fills: Option<(Shape, (u32, u32))>) -> Vec<Candidate> {
    let (mut found, mut last) = (Vec::new(), Vec::new());
    for height in std::iter::successors(Some(6.5_f32), |height| Some(height * 1.13)).take(40) {
        let is_own =
            |glyph: &&Glyph| (height / SPREAD..=height * SPREAD).contains(&glyph.frame.height());
        let own = Vec::from_iter(glyphs.iter().filter(is_own).take(MOST_GLYPHS).copied());
        let frames = Vec::from_iter(own.iter().map(|glyph| glyph.frame));
        let mut heights =
            Vec::from_iter(own.iter().filter(|it| it.is_clear()).map(|it| it.frame.height()));
        if heights.len() < 3 || frames == last {
            continue;
        }
        heights.sort_by(f32::total_cmp);
        let mut spacings =
            Vec::from(REACHES.map(|reach| labels(&own, reach * heights[heights.len() / 2])));
        spacings.dedup_by_key(|labels| labels.len());
        for labels in spacings {
            let all = lattices(&labels).into_iter().filter(|it| it.shape.cells() >= FEWEST_CELLS);
            found.extend(all.filter_map(Candidate::of).filter(Candidate::is_plausible));
            found.extend(
                fills.and_then(|(shape, size)| {
                    Candidate::of(Lattice::filling(shape, size, &labels))
                }),
            );
        }
        last = frames;
    }
    found
}

/// The best candidate. Any that is elsewhere in the picture must show the same, or the usual goal.
fn choose(
    mut all: Vec<Candidate>,
    size: Option<Shape>,
    is_size_sure: bool,
) -> Result<Candidate, Error> {
    all.retain(|it| !is_size_sure || size == Some(it.shape()));
    all.sort_by_key(|it| std::cmp::Reverse(it.merit()));
    let mut boards = Vec::<Candidate>::new();
    for candidate in all {
        let is_apart = boards.iter().all(|it| it.frame().overlap(candidate.frame()) == 0.0);
        if boards.is_empty() || (is_apart && 4 * candidate.doubts.len() <= candidate.tiles.len()) {
            boards.push(candidate);
        } else if candidate.doubts.is_empty()
            && candidate.merit() >= boards[0].merit()
            && candidate.tiles != boards[0].tiles
        {
            // The same marks read as well in another way.
            boards[0].doubts = (0..boards[0].tiles.len()).collect();
        }
    }
    if boards.iter().any(|it| !it.is_usual_goal()) {
        boards.retain(|it| !it.is_usual_goal());
    }
    if boards.iter().any(|it| it.tiles != boards[0].tiles) {
        return Err(Error::SeveralBoards);
    }
    let board = boards.into_iter().next().ok_or(Error::NoNumbers)?;
    match size {
        Some(given) if given != board.shape() => {
            Err(Error::OtherSize { found: board.shape(), given })
        }
        _ => Ok(board),
    }
}

impl Candidate {
    fn of(lattice: Lattice) -> Option<Self> {
        let cells = lattice.shape.cells();
        lattice.labels.iter().find(|label| label.is_some())?;
        let costs = Matrix::from_fn(cells, cells, |(cell, tile)| match &lattice.labels[cell] {
            Some(label) => label.cost(tile),
            None if tile == 0 => 0.0,
            None => NO_SUPPORT,
        });
        // Where the board goes on unseen, what is seen may happen to be a smaller board.
        let next_tiles = cells..cells + lattice.shape.rows().max(lattice.shape.columns());
        let is_cut = lattice.strays.iter().any(|label| next_tiles.contains(&label.likeliest));
        let chosen = assign(&costs, |tile| tile);
        let cost = |cell: usize| costs[(cell, chosen[cell].0)];
        let doubts = (0..cells)
            .filter(|&cell| is_cut || !chosen[cell].1 || cost(cell) >= NO_SUPPORT)
            .collect();
        let clear = (0..cells).filter(|&cell| cost(cell) < 1.5).count();
        Some(Self { lattice, tiles: chosen.iter().map(|it| it.0 as u32).collect(), doubts, clear })
    }

    fn shape(&self) -> Shape {
        self.lattice.shape
    }

    fn is_plausible(&self) -> bool {
        4 * self.clear >= 3 * self.tiles.len()
    }

    /// A large board with doubts goes before a part of it that has none.
    fn merit(&self) -> i64 {
        8 * self.clear as i64 - 4 * self.tiles.len() as i64 - i64::from(!self.doubts.is_empty())
    }

    fn frame(&self) -> Frame {
        let frames = self.lattice.labels.iter().flatten().map(|label| label.frame);
        frames.reduce(Frame::around).expect("a candidate has labels")
    }

    fn is_usual_goal(&self) -> bool {
        self.doubts.is_empty()
            && self.tiles.iter().copied().eq((1..self.tiles.len() as u32).chain([0]))
    }
}
