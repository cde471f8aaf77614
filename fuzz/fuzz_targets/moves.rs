//! Any text gives a verdict or an error, and a yes only for a possible length.
#![no_main]

use slide_npuzzle::{Board, Notation, Verdict, check_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = |tiles| Board::new("3".parse().unwrap(), tiles).unwrap();
    let (start, goal) = (board(&[1, 0, 3, 4, 2, 5, 7, 8, 6]), board(&[1, 2, 3, 4, 5, 6, 7, 8, 0]));
    for &notation in Notation::ALL {
        match check_moves(&start, &goal, text, notation) {
            Ok(Verdict::Solves { length }) => assert!(length >= 3 && length % 2 == 1),
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
