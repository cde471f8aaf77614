//! Screenshots as input.

use slide_tests::screenshots::{Game, file};

use crate::Sandbox;

/// Has `shot.png`, with numbers; `solved.jpg`; and `pieces.png`, which is cut from `whole.png`.
fn with_pictures(tiles: &[u32]) -> Sandbox {
    let game = |tiles: &[u32]| {
        let mut game = Game::new((3, 3), 0);
        game.tiles = tiles.to_vec();
        game
    };
    let (sandbox, whole) = (Sandbox::new(), game(tiles).painting(2));
    let pictures = [
        ("shot.png", game(tiles).numbered()),
        ("solved.jpg", game(&[0, 1, 2, 3, 4, 5, 6, 7, 8]).numbered()),
        ("pieces.png", game(tiles).pieced(&whole)),
        ("whole.png", whole),
    ];
    for (name, image) in pictures {
        std::fs::write(
            sandbox.path().join(name),
            file(&image, name.ends_with("jpg").then_some(80)),
        )
        .unwrap();
    }
    sandbox
}

#[test]
fn a_screenshot_is_shown_and_solved() {
    let sandbox = with_pictures(&[8, 6, 7, 2, 5, 4, 3, 0, 1]);
    let run = sandbox.slide(&["shot.png", "103425786"], "");
    assert_eq!(run.exits(0), "31\n3\n");
    assert_eq!(run.stderr, "note: read shot.png as 8 6 7/2 5 4/3 0 1\n");
    let typed = sandbox.slide(&["solve", "-g", "blank-first", "867254301"], "");
    assert_eq!(
        sandbox.slide(&["solve", "-g", "solved.jpg", "shot.png"], "").exits(0),
        typed.exits(0)
    );
    #[cfg(unix)]
    assert_eq!(sandbox.shell("cat shot.png | slide").exits(0), "31\n");
}

#[test]
fn parity_changes_no_number_and_does_not_bind_like_pieces() {
    let sandbox = with_pictures(&[2, 1, 3, 4, 5, 6, 7, 0, 8]);
    assert_eq!(sandbox.slide(&["shot.png"], "").exits(0), "-1\n");
    let record = &sandbox.slide(&["-f", "json", "-g", "whole.png", "pieces.png"], "").records(0)[0];
    assert_eq!(
        [&record["board"], &record["goal"], &record["moves"]],
        ["1 1 3/4 5 6/7 0 8", "1 1 3/4 5 6/7 8 0", "R"]
    );
}

#[test]
fn a_picture_that_gives_no_board_says_why_and_keeps_its_place() {
    let sandbox = with_pictures(&[8, 6, 7, 2, 5, 4, 3, 0, 8]);
    std::fs::write(sandbox.path().join("cut.png"), b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    std::fs::write(sandbox.path().join("phone.heic"), b"\0\0\0\x18ftypheic\0\0\0\0").unwrap();
    for (args, cause) in [
        ("shot.png", "unsure of row 1 column 1, row 3 column 3;"),
        ("pieces.png", "give the finished one as --goal"),
        ("cut.png", "damaged"),
        ("phone.heic", "no PNG, JPEG"),
        ("--size 4 solved.jpg", "shows a 3x3 board, not 4x4"),
        ("--puzzle cars solved.jpg", "only tiles"),
        ("-g whole.png solved.jpg", "no board with the pieces"),
        ("-g whole.png 103425786", "only for a picture of its pieces"),
        ("scramble -g whole.png", "only for a picture of its pieces"),
        ("compare --sweep -g whole.png", "only for a picture of its pieces"),
        ("tables build -s 3 -g whole.png", "only for a picture of its pieces"),
        ("solve --html shot.png solved.jpg", "is a picture"),
    ] {
        sandbox.slide(&Vec::from_iter(args.split(' ')), "").complains(2, cause);
    }
    assert_eq!(sandbox.slide(&["cut.png", "103425786"], "").exits(2), "error\n3\n");
}
