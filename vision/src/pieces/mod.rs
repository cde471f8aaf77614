//! Reads tiles that are pieces of a picture: seams suggest grids, and the finished picture tells which is right.

mod matching;
mod patches;
mod seams;

use image::RgbImage;
use slide_engine::grid::Shape;

use self::matching::{Match, matched, misfit};
use self::patches::{Area, Sums};
use crate::corners::Corners;
use crate::error::Error;
use crate::reading::{FEWEST_CELLS, LONGEST_SIDE, Reading};
use crate::screenshot::within;

const WORKING_SIDE: f32 = 900.0;
/// The share of a cell that is looked at. The rest may be a border, a gap or a shadow.
const MIDDLE: f32 = 0.72;
/// How many of the grids that fit best are adjusted to fit better.
const ADJUSTED: usize = 6;
/// Beyond this, the tiles are not pieces of that picture.
const WORST_MISFIT: f32 = 0.3;

/// A grid on the screenshot, and the part of the finished picture that it shows.
#[derive(Clone, Copy)]
struct Guess {
    shape: Shape,
    board: Area,
    whole: Area,
    /// The share of a cell that shows the middle of a piece. It is less where pieces shrink to leave gaps.
    middle: f32,
}

fn aspect([left, top, right, bottom]: Area) -> f32 {
    (right - left) / (bottom - top)
}

pub(crate) fn read(
    image: &RgbImage,
    whole: &RgbImage,
    size: Option<Shape>,
    is_all_board: bool,
) -> Result<Reading, Error> {
    let [image, whole] =
        [image, whole].map(|it| within(it, WORKING_SIDE / it.width().max(it.height()) as f32));
    let (shot, finished, trimmed) = (Sums::of(&image), Sums::of(&whole), without_margin(&whole));
    let patches = |it: &Guess| {
        (shot.patches(it.board, it.shape, it.middle), finished.patches(it.whole, it.shape, MIDDLE))
    };
    let judged = |guess: Guess| {
        let (tiles, places) = patches(&guess);
        (guess, misfit(&tiles, &places))
    };

    let sides =
        (2..=LONGEST_SIDE).flat_map(|rows| (2..=LONGEST_SIDE).map(move |columns| (rows, columns)));
    let shapes = sides.filter_map(|(rows, columns)| Shape::new(rows, columns).ok());
    let shapes = Vec::from_iter(
        shapes.filter(|&shape| size.map_or(shape.cells() >= FEWEST_CELLS, |size| size == shape)),
    );
    // Tiles are square, or the board has the picture's own proportions.
    let suits = |area: Area, shape: Shape| {
        let is_near = |other: f32| (0.95..1.05).contains(&(aspect(area) / other));
        let is_stretched = shape.rows() == shape.columns() || size.is_some();
        is_near(shape.columns() as f32 / shape.rows() as f32)
            || (is_stretched && is_near(aspect(trimmed)))
    };
    let mut grids = if is_all_board { Vec::new() } else { seams::grids(&image, &shapes, suits) };
    // A board that is nearly solved has few seams to show its size.
    for area in grids.first().map(|it| it.0).into_iter().chain([shot.whole()]).collect::<Vec<_>>() {
        grids.extend(
            shapes
                .iter()
                .filter(|&&it| is_all_board || suits(area, it))
                .map(|&shape| (area, shape)),
        );
    }

    // The finished picture may be a screenshot of the same game. Whatever is not its board is the same in both.
    let same = grids.first().map(|it| it.0).filter(|_| image.dimensions() == whole.dimensions());
    let mut guesses = Vec::new();
    for (board, shape) in grids {
        let guess = |whole| Guess { shape, board, whole, middle: MIDDLE };
        let has_moved = |&same: &Area| {
            let (tiles, places) = patches(&guess(same));
            same == board
                && tiles
                    .iter()
                    .zip(&places)
                    .filter(|(tile, place)| tile.distance(place) > 8.0)
                    .count()
                    > 1
        };
        let parts = [finished.whole(), trimmed, cropped(trimmed, aspect(board))];
        let mut parts = Vec::from_iter(parts.into_iter().chain(same.filter(has_moved)));
        parts.dedup();
        guesses.extend(parts.into_iter().map(guess).map(judged));
    }
    // Straight lines in the picture itself can hide the seams. The best fit then has the right place, if not the size.
    if let Some(&(likeliest, _)) = guesses.iter().min_by(|one, other| one.1.total_cmp(&other.1)) {
        let others =
            shapes.iter().filter(|&&it| it != likeliest.shape && suits(likeliest.board, it));
        guesses.extend(others.map(|&shape| judged(Guess { shape, ..likeliest })));
    }
    let guess = best(guesses, judged).ok_or(Error::NoPieces)?;

    let read = |guess: Guess| {
        let (tiles, places) = patches(&guess);
        (guess, matched(&tiles, &places))
    };
    // The quarters of tiles fit as well as the tiles do, but they make four blanks.
    let (rows, columns) = (guess.shape.rows(), guess.shape.columns());
    let coarser = shapes
        .iter()
        .filter(|it| (2..=5).any(|by| (by * it.rows(), by * it.columns()) == (rows, columns)));
    let others =
        coarser.map(|&shape| judged(Guess { shape, ..guess })).filter(|it| it.1 < WORST_MISFIT);
    let mut readings = [guess].into_iter().chain(others.map(|it| it.0)).map(read);
    let sure = readings.find(|(_, it)| it.doubts.is_empty());
    let (guess, Match { tiles, goal, doubts }) = sure.unwrap_or_else(|| read(guess));
    let corners = Corners::upright(std::array::from_fn(|side| {
        guess.board[side] / shot.whole()[2 + side % 2]
    }));
    Ok(Reading { shape: guess.shape, tiles, goal: Some(goal), doubts, corners })
}

/// Adjusts the likeliest guesses, and takes the largest that fits well: a part of a board may fit a part of the picture.
fn best(
    mut guesses: Vec<(Guess, f32)>,
    judged: impl Fn(Guess) -> (Guess, f32) + Copy,
) -> Option<Guess> {
    guesses.sort_by(|one, other| one.1.total_cmp(&other.1));
    let mut tried = Vec::<(Guess, f32)>::new();
    for guess in guesses {
        if tried.len() < ADJUSTED
            && tried.iter().filter(|it| it.0.shape == guess.0.shape).count() < 2
        {
            tried.push(adjusted(guess, judged));
        }
    }
    tried.sort_by(|one, other| one.1.total_cmp(&other.1));
    let size =
        |Guess { board: [left, top, right, bottom], .. }: Guess| (right - left) * (bottom - top);
    let larger = |best: (Guess, f32), next: (Guess, f32)| {
        if size(next.0) > 1.15 * size(best.0) && next.1 < 1.5 * best.1 + 0.03 { next } else { best }
    };
    tried.into_iter().filter(|it| it.1 < WORST_MISFIT).reduce(larger).map(|it| it.0)
}

/// Moves the board's edges, in ever smaller steps, for as long as it fits better.
fn adjusted(mut best: (Guess, f32), judged: impl Fn(Guess) -> (Guess, f32)) -> (Guess, f32) {
    let cell = (best.0.board[2] - best.0.board[0]) / best.0.shape.columns() as f32;
    for step in [0.06, 0.03, 0.03, 0.015, 0.007] {
        for (part, sign) in (0..5).flat_map(|part| [(part, 1.0), (part, -1.0)]) {
            let mut guess = best.0;
            match guess.board.get_mut(part) {
                Some(side) => *side += sign * step * cell,
                None => guess.middle += sign * step * MIDDLE,
            }
            best = Some(judged(guess)).filter(|it| it.1 < best.1).unwrap_or(best);
        }
    }
    best
}

/// The largest middle part with those proportions.
fn cropped([left, top, right, bottom]: Area, aspect: f32) -> Area {
    let (width, height) = (right - left, bottom - top);
    let (across, down) =
        ((width - height * aspect).max(0.0) / 2.0, (height - width / aspect).max(0.0) / 2.0);
    [left + across, top + down, right - across, bottom - down].map(f32::round)
}

/// What is left inside a margin of one colour, if there is one all round.
fn without_margin(image: &RgbImage) -> Area {
    let (margin, whole) = (image[(0, 0)].0, [0, 0, image.width(), image.height()]);
    let unlike =
        image.enumerate_pixels().filter(|it| (0..3).any(|at| it.2.0[at].abs_diff(margin[at]) > 16));
    let around =
        |[a, b, c, d]: [u32; 4], [e, f, g, h]: [u32; 4]| [a.min(e), b.min(f), c.max(g), d.max(h)];
    let inside = unlike.map(|(x, y, _)| [x, y, x + 1, y + 1]).reduce(around);
    inside
        .filter(|it| (0..4).all(|side| it[side] != whole[side]))
        .unwrap_or(whole)
        .map(|side| side as f32)
}
