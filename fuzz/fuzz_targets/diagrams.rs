//! Any bytes give a diagram that reads back and takes any moves, or an error that is safe to print.
#![no_main]

use slide_npuzzle::{Diagram, Notation, Problem};

libfuzzer_sys::fuzz_target!(|input: (&[u8], &str)| {
    let (text, moves) = input;
    let diagram = match slide_read::decode(text).parse::<Diagram>() {
        Ok(diagram) => diagram,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert_eq!(diagram.to_string().parse::<Diagram>().as_ref(), Ok(&diagram));
    if let Ok(problem) = Problem::from_diagrams(&diagram, &diagram) {
        assert!(problem.is_solved() && problem.is_solvable());
        for &notation in Notation::ALL {
            if let Ok(Some(before)) = problem.before_moves(moves, notation) {
                assert!(before.is_solvable());
            }
        }
    }
});
