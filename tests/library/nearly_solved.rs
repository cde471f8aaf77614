//! Boards that a known scramble made. The length follows the disorder, and not the board's size.

use proptest::prelude::{any, proptest};
use proptest::sample::select;
use slide_engine::runtime::Random;
use slide_npuzzle::{Answer, Method, Solver};
use slide_tests::variants::{Game, Words};
use slide_tests::{blank_last, joined, replay};

use crate::seeded;
use crate::variants::{problem, replayed};

fn words(tiles: &[u32]) -> Words {
    tiles.iter().map(u32::to_string).collect()
}

fn answer(game: &Game, board: &[String]) -> Answer {
    Solver::default().solve_problem(Method::Auto, &problem(game, board)).unwrap()
}

/// The length of the answer for the board that the `moves` make of the square `goal`.
fn length_after(goal: &[u32], moves: &str) -> usize {
    let side = goal.len().isqrt();
    let (game, board) = (
        Game::new(&joined(goal, side, " ", "/"), false),
        words(&replay(goal, side, moves).unwrap()),
    );
    replayed(&game, &board, &answer(&game, &board)) as usize
}

#[test]
fn three_tiles_cost_what_fetching_the_far_one_does() {
    for side in [12, 25, 100] {
        let there =
            "U".repeat(side - 2) + &"L".repeat(side - 1) + "URDL" + &"DRURDL".repeat(side - 3);
        let opposite = |way| char::from(b"DURL"["UDLR".find(way).unwrap()]);
        let moves = format!("{there}DRUL{}", String::from_iter(there.chars().rev().map(opposite)));
        let length = length_after(&blank_last(side * side), &moves);
        assert!(4 * length <= 5 * moves.len(), "{length} moves on {side}x{side}");
    }
}

#[test]
fn like_tiles_go_to_near_homes() {
    for side in [30, 100] {
        let goal = Vec::from_iter((0..side * side - 1).map(|cell| 1 + cell / side).chain([0]));
        let lap = ["U", "L", "D", "R"].map(|way| way.repeat(side as usize - 1)).concat();
        let length = length_after(&goal, &lap);
        assert!(length <= 2 * lap.len(), "{length} moves on {side}x{side}");
    }
}

#[test]
fn a_line_of_tiles_slides_as_one() {
    let (tiles, blanks) = (Vec::from_iter(1..=20), vec![0; 20]);
    let game = Game::new(&joined(&[&tiles[..], &blanks].concat(), 40, " ", "/"), true);
    let board = words(&[blanks, tiles].concat());
    let answer = answer(&game, &board);
    assert_eq!((replayed(&game, &board, &answer), answer.is_shortest()), (20, true));
}

#[test]
fn long_slides_along_like_tiles_are_undone() {
    let goal = Vec::from_iter((0..99).map(|cell| 1 + cell / 50).chain([0]));
    let slides =
        [("L", 40), ("U", 1), ("R", 31), ("D", 1), ("L", 12), ("U", 1), ("L", 20), ("D", 1)];
    let moves = slides.map(|(way, length)| way.repeat(length)).concat();
    let (game, board) =
        (Game::new(&joined(&goal, 50, " ", "/"), true), words(&replay(&goal, 50, &moves).unwrap()));
    assert!(replayed(&game, &board, &answer(&game, &board)) <= 2 * slides.len() as u64);
}

#[test]
fn near_blanks_exchange_two_tiles() {
    let mut goal = blank_last(900);
    for cell in [0, 65, 790, 852] {
        goal[cell] = 0;
    }
    let game = Game::new(&joined(&goal, 30, " ", "/"), false);
    for (one, other) in [(32, 33), (32, 63), (32, 62), (34, 36)] {
        let mut board = words(&goal);
        board.swap(one, other);
        board.swap(820, 821);
        let length = replayed(&game, &board, &answer(&game, &board));
        assert!(length < 80, "{length} moves for {one} and {other}");
    }
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Ordinary,
    ColourARow,
    FirstHalf,
    ThreeBlanks,
}

impl Goal {
    const ALL: &[Self] = &[Self::Ordinary, Self::ColourARow, Self::FirstHalf, Self::ThreeBlanks];

    /// The game, and a board that meets its goal.
    fn game(self, (rows, columns): (usize, usize), is_multi: bool) -> (Game, Words) {
        let cells = rows * columns;
        let tile = |cell: usize| match self {
            _ if cell + 1 == cells => 0,
            Self::ThreeBlanks if cell == 0 || cell == cells / 2 => 0,
            Self::ColourARow => 1 + cell / columns,
            _ => 1 + cell,
        };
        let board = Words::from_iter((0..cells).map(|cell| tile(cell).to_string()));
        let mut goal = board.clone();
        if let Self::FirstHalf = self {
            goal[cells / 2..].fill("?".into());
        }
        (Game { goal, columns, is_multi }, board)
    }
}

/// The length of the answer after so many random `moves`, each of at most `reach` tiles.
fn length_after_scramble(
    (game, mut board): (Game, Words),
    moves: u64,
    reach: usize,
    seed: u64,
) -> u64 {
    let (mut random, mut before) = (Random::new(seed), Words::new());
    for _ in 0..moves {
        let mut moves = game.moves(&board);
        moves.retain(|(steps, next)| steps.len() <= reach && *next != before);
        before = std::mem::replace(&mut board, moves.swap_remove(random.below(moves.len())).1);
    }
    replayed(&game, &board, &answer(&game, &board))
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_few_long_slides_are_undone_in_about_as_many(
        shape in select(&[(2, 40), (3, 40), (9, 9), (20, 20)][..]),
        goal in select(Goal::ALL),
        seed in any::<u64>(),
    ) {
        let length = length_after_scramble(goal.game(shape, true), 8, usize::MAX, seed);
        assert!(length <= 16, "{length} moves");
    }

    #[test]
    fn no_answer_is_over_twice_its_scramble(
        shape in select(&[(9, 9), (14, 14), (3, 30), (20, 6), (30, 30)][..]),
        goal in select(Goal::ALL),
        is_multi: bool,
        scramble in 10..80_u64,
        seed in any::<u64>(),
    ) {
        let length = length_after_scramble(goal.game(shape, is_multi), scramble, 3, seed);
        assert!(length <= 2 * scramble, "{length} moves");
    }
}
