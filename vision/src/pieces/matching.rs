//! Gives each tile its place in the finished picture.

use pathfinding::matrix::Matrix;

use super::patches::Patch;
use crate::assignment::assign;

/// Distances are in levels of 255. Compression alone makes about this much.
const NOISE: f32 = 1.5;
/// Places that are no further apart look the same.
const ALIKE: f32 = 2.5;
/// A blank may show the board's own wood or felt, but nothing like a picture.
const MOST_TEXTURE: f32 = 14.0;

pub(super) struct Match {
    pub(super) tiles: Vec<u32>,
    pub(super) goal: Vec<u32>,
    pub(super) doubts: Vec<usize>,
}

/// How badly the `tiles` fit the `places`, from 0: the distance to the nearest as a share of the distance to
/// any. One tile, which is flat, may be the blank.
pub(super) fn misfit(tiles: &[Patch], places: &[Patch]) -> f32 {
    let distances = Matrix::from_fn(tiles.len(), places.len(), |(tile, place)| {
        tiles[tile].distance(&places[place])
    });
    let nearest = |line: &mut dyn Iterator<Item = f32>| line.fold(f32::MAX, f32::min);
    let of_tiles = Vec::from_iter(distances.iter().map(|row| nearest(&mut row.iter().copied())));
    let of_places = Vec::from_iter(
        (0..places.len()).map(|place| nearest(&mut distances.iter().map(|row| row[place]))),
    );
    let as_blank =
        of_tiles.iter().zip(tiles).map(|(own, tile)| own - tile.texture()).fold(0.0, f32::max);
    let missing = of_places.iter().copied().fold(0.0, f32::max);
    let sum = of_tiles.iter().chain(&of_places).sum::<f32>() - as_blank - missing;
    (sum / (2 * tiles.len() - 2) as f32 + NOISE / 2.0)
        / (distances.values().sum::<f32>() / distances.values().count() as f32 + 0.01)
}

/// The cell that is left over is the blank, and the place that is left over is its home.
pub(super) fn matched(tiles: &[Patch], places: &[Patch]) -> Match {
    let blank = tiles.len();
    let mut classes = Vec::<usize>::new();
    for (own, place) in places.iter().enumerate() {
        let leader = (0..own)
            .find(|&other| classes[other] == other && places[other].distance(place) < ALIKE);
        classes.push(leader.unwrap_or(own));
    }
    classes.push(blank);

    let distance = |cell: usize, place: usize| {
        places.get(place).map_or(tiles[cell].texture(), |it| it.distance(&tiles[cell]))
    };
    // By the logarithm, a close fit counts for as much on plain sky as on a busy piece.
    let costs = Matrix::from_fn(blank + 1, blank + 1, |(cell, place)| {
        match (cell == blank, place == blank) {
            (true, true) => 1000.0,
            (true, false) => 0.0,
            _ => 3.0 * (distance(cell, place).powi(2) + NOISE.powi(2)).ln(),
        }
    });
    let chosen = assign(&costs, |place| classes[place]);

    // If the missing piece is like others, the blank belongs on the last cell, as in nearly all games.
    let homes =
        Vec::from_iter((0..blank).filter(|&place| classes[place] == classes[chosen[blank].0]));
    let home = if homes.contains(&(blank - 1)) { blank - 1 } else { homes[0] };
    let is_home_sure = homes.len() == 1 || home == blank - 1;
    let number =
        |place: usize| match (0..blank).find(|&it| it != home && classes[it] == classes[place]) {
            Some(first) => (first + usize::from(first < home)) as u32,
            None => 0,
        };

    let mut fits = Vec::from_iter((0..blank).map(|cell| distance(cell, chosen[cell].0)));
    fits.sort_by(f32::total_cmp);
    let is_doubtful = |&cell: &usize| match chosen[cell] {
        (_, false) => true,
        (place, _) if place == blank => !is_home_sure || distance(cell, place) > MOST_TEXTURE,
        (place, _) => distance(cell, place) > 3.0 * fits[blank / 2] + 10.0,
    };
    Match {
        tiles: chosen[..blank].iter().map(|&(place, _)| number(place)).collect(),
        goal: (0..blank).map(|place| if place == home { 0 } else { number(place) }).collect(),
        doubts: (0..blank).filter(is_doubtful).collect(),
    }
}
