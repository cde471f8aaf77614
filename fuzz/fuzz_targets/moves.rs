//! Any text gives a verdict or an error, and a yes only for a possible length.
#![no_main]

use slide_npuzzle::{Board, Notation, Problem, Verdict};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = |tiles| Board::new("3".parse().unwrap(), tiles).unwrap();
    let (start, goal) = (board(&[1, 0, 3, 4, 2, 5, 7, 8, 6]), board(&[1, 2, 3, 4, 5, 6, 7, 8, 0]));
    let problem = Problem::new(start, goal).unwrap();
    for &notation in Notation::ALL {
        match problem.read_moves(text, notation) {
            Ok((_, Verdict::Solves { length })) => assert!(length >= 3 && length % 2 == 1),
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
