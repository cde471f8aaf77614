//! Any bytes give boards that read back, or errors that are safe to print.
#![no_main]

use slide_npuzzle::{Board, Reader, Shape};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&mode, text)) = data.split_first() else { return };
    let size = Shape::new(usize::from(mode & 7), usize::from(mode >> 3 & 7))
        .ok()
        .filter(|_| mode & 64 == 0);
    let mut items = 0;
    for read in Reader::new(text).size(size).interactive(mode & 128 != 0) {
        items += 1;
        match read {
            Ok(entry) => assert_eq!(entry.board.to_string().parse::<Board>(), Ok(entry.board)),
            Err(error) => {
                assert!(!format!("{error:#}").contains(|c: char| c.is_control() && c != '\n'))
            }
        }
    }
    assert!(items > 0);
});
