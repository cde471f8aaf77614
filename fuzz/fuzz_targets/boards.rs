//! Any bytes give boards that read back, or errors that are safe to print.
#![no_main]

use slide_engine::grid::Pieces;
use slide_npuzzle::{Board, Shape};
use slide_read::{Framing, Goal, Reader, Tiles};

const GOALS: [&str; 4] = ["red red green/blue blue _", "1 1 2/2 3 3/4 4 0", "A B/? ?", "1 0/2 3"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [size, mode, text @ ..] = data else { return };
    let is_on = |bit: u8| mode >> bit & 1 == 1;
    let goal = GOALS
        .get(usize::from(mode & 7))
        .map(|it| Goal::read(slide_read::chunks(it), None, None).unwrap());
    let framing = Framing {
        pieces: [Pieces::Blocks, Pieces::Cars].get(usize::from(mode & 7).wrapping_sub(6)).copied(),
        named_size: None,
        keeps_fields: is_on(6),
        size: Shape::new(usize::from(size & 7), usize::from(size >> 3)).ok().filter(|_| is_on(3)),
        goal,
        pairs: is_on(4),
        interactive: is_on(5),
        column: is_on(6).then(|| "a".into()),
        header: is_on(7).then_some(size & 1 == 1),
        index: is_on(7).then_some(size & 2 == 2),
    };
    let mut items = 0;
    for read in Reader::new(text, framing) {
        items += 1;
        match read.map(|entry| entry.board) {
            Ok(Tiles::Numbered(tiles, _)) => {
                let board = Board::from(tiles);
                assert_eq!(board.to_string().parse(), Ok(board));
            }
            Ok(Tiles::Named(board)) => assert!(!board.to_string().contains(char::is_control)),
            Err(error) => {
                assert!(!format!("{error:#}").contains(|c: char| c.is_control() && c != '\n'))
            }
        }
    }
    assert!(items > 0);
});
