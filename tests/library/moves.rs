use proptest::prelude::{any, proptest};
use slide_engine::Effort;
use slide_npuzzle::{Board, Notation, Verdict};

use crate::{Boards, any_goal, problem, seeded, solver};

fn check(text: &str, notation: Notation) -> Result<Verdict, String> {
    let (start, goal): (Board, Board) =
        ("103425786".parse().unwrap(), "123456780".parse().unwrap());
    problem(&start, &goal)
        .read_moves(text, notation)
        .map(|it| it.1)
        .map_err(|error| error.to_string())
}

#[test]
fn moves_are_read_in_every_style() {
    for (text, notation) in [
        ("DRD", Notation::Blank),
        ("d, r1\nd", Notation::Blank),
        ("ULU", Notation::Tile),
        ("[2, 5, 6]", Notation::Tile),
        ("Down Right Down", Notation::Blank),
        ("['up', 'left', 'up']", Notation::Tile),
        ("DOWN -> RIGHT -> DOWN", Notation::Blank),
    ] {
        assert_eq!(check(text, notation), Ok(Verdict::Solves { length: 3 }), "{text}");
    }
}

#[test]
fn the_first_illegal_move_is_named() {
    for (text, expected) in
        [("U", 1), ("DD2", 3), ("D99999999999999999999999", 3), ("2 7", 2), ("0", 1)]
    {
        assert!(
            matches!(check(text, Notation::Blank), Ok(Verdict::Illegal { number, .. }) if number == expected),
            "{text}"
        );
    }
    assert!(matches!(check("DR", Notation::Blank), Ok(Verdict::EndsElsewhere { length: 2, .. })));
}

#[test]
fn text_that_is_not_moves_is_an_error() {
    assert_eq!(
        check("UéD", Notation::Blank),
        Err("character 2 of the moves is 'é': expected U, D, L or R".into())
    );
    for text in ["2 5 R", "D0", "D 2", "-1", "upward", "dawn"] {
        assert!(check(text, Notation::Blank).is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_notation_reads_back(rows in 2..=3_usize, columns in 7..=20_usize, seed in any::<u64>()) {
        let goal = any_goal(rows + 1, columns, seed);
        let start = Boards::new(&goal, seed).uniform();
        let answer = solver(|options| options.effort = Effort::Quick).solve(&start, &goal).unwrap();
        for &notation in Notation::ALL {
            let text = problem(&start, &goal).display(answer.moves().unwrap(), notation).to_string();
            assert_eq!(problem(&start, &goal).read_moves(&text, notation).map(|it| it.1), Ok(Verdict::Solves { length: answer.length().unwrap() }));
        }
    }
}
