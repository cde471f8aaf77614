//! Pictures are read rightly or refused, and never misread.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{crop_imm, interpolate_bilinear, overlay, rotate270};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use slide_engine::grid::Shape;
use slide_engine::runtime::Random;
use slide_tests::screenshots::{Game, file};
use slide_vision::{Clues, Corners, Error, Reading, Screenshot};

const SIZES: [(usize, usize); 10] =
    [(3, 3), (4, 4), (4, 4), (5, 5), (6, 6), (7, 7), (9, 9), (3, 5), (4, 3), (2, 4)];
const QUALITIES: [Option<u8>; 4] = [None, Some(90), Some(60), Some(30)];

/// `SLIDE_PICTURES` asks for more, as for the figures in the manual.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SLIDE_PICTURES").map_or(usual, |count| count.parse().unwrap())
}

fn game(seed: u64) -> Game {
    Game::new(SIZES[seed as usize % SIZES.len()], seed)
}

fn shot(image: &RgbImage) -> Screenshot {
    Screenshot::decode(&file(image, None)).unwrap()
}

fn compressed(image: &RgbImage, seed: u64) -> Screenshot {
    Screenshot::decode(&file(image, QUALITIES[seed as usize / SIZES.len() % QUALITIES.len()]))
        .unwrap()
}

fn read(image: &RgbImage) -> Result<Reading, Error> {
    shot(image).read(&Clues::default())?.sure()
}

/// Of those that were `read`, none is wrong, and at least so many in a hundred are not refused.
#[track_caller]
fn expect_right(percent: usize, read: impl Iterator<Item = (String, Result<Reading, Error>)>) {
    let (mut right, mut refused, mut wrong) = (0, Vec::new(), Vec::new());
    for (seed, (text, reading)) in read.enumerate() {
        match reading.and_then(Reading::sure) {
            Ok(reading) => {
                right += 1;
                wrong.extend(
                    (reading.text() != text).then(|| format!("{seed}: {}", reading.text())),
                );
            }
            Err(error) => refused.push(format!("{seed}: {:.70}", error.to_string())),
        }
    }
    println!("{right} right, {} refused: {refused:#?}", refused.len());
    assert_eq!(wrong, [""; 0]);
    assert!(100 * right >= percent * (right + refused.len()));
}

#[test]
fn numbers_are_read_in_any_font_theme_size_and_quality() {
    let read = |seed| {
        let mut game = game(seed);
        (game.board(), compressed(&game.numbered(), seed).read(&Clues::default()))
    };
    expect_right(95, seeds(80).map(read));
}

#[test]
fn pieces_are_matched_and_plain_ones_are_alike() {
    let read = |seed| {
        let mut game = game(seed);
        let sky = [0, 3][seed as usize % 3 / 2];
        let painting = game.painting(sky);
        let (picture, whole) =
            (compressed(&game.pieced(&painting), seed), compressed(&painting, seed));
        let mut written = |tiles: Vec<u32>| {
            game.tiles = tiles
                .into_iter()
                .map(|tile| if tile as usize <= sky { tile.min(1) } else { tile })
                .collect();
            game.board()
        };
        let start = self::game(seed).tiles;
        let goal = (1..start.len() as u32).chain([0]).collect();
        let text = format!("start: {}\ngoal: {}", written(start), written(goal));
        (text, picture.read(&Clues { whole: Some(&whole), ..Clues::default() }))
    };
    expect_right(90, seeds(40).map(read));
}

#[test]
fn a_line_of_text_that_would_complete_a_board_is_no_row_of_it() {
    let mut game = game(309);
    let reading = compressed(&game.numbered(), 309).read(&Clues::default());
    assert_eq!(reading.unwrap().board(), game.board());
}

#[test]
fn a_finished_picture_may_be_a_screenshot_or_have_a_margin_but_must_be_the_right_one() {
    let painting = game(1).painting(0);
    let picture = shot(&game(1).pieced(&painting));
    let board = |whole: &RgbImage| {
        Ok(picture.read(&Clues { whole: Some(&shot(whole)), ..Clues::default() })?.sure()?.board())
    };

    let mut solved = game(1);
    solved.tiles = (1..16).chain([0]).collect();
    let mut framed = RgbImage::from_pixel(300, 280, Rgb([255; 3]));
    overlay(&mut framed, &painting, 20, 30);
    for whole in [solved.pieced(&painting), framed] {
        assert_eq!(board(&whole), Ok(game(1).board()));
    }
    assert_eq!(board(&game(2).painting(0)), Err(Error::NoPieces));
}

#[test]
fn a_tile_that_is_hidden_or_repeated_is_named() {
    for seed in seeds(20) {
        let mut game = game(seed);
        let [one, other] = [2, 3].map(|tile| game.tiles.iter().position(|&it| it == tile).unwrap());
        let mut image = game.numbered();
        let (place, side) = (game.place(one), game.cell * 9 / 10);
        let cover = match seed % 2 {
            0 => RgbImage::from_pixel(side, side, Rgb([128; 3])),
            _ => crop_imm(&image, game.place(other).0, game.place(other).1, side, side).to_image(),
        };
        overlay(&mut image, &cover, place.0.into(), place.1.into());
        let reading = shot(&image).read(&Clues::default()).unwrap();
        assert!(reading.doubts.contains(&one), "seed {seed}");
        let named = format!("row {} column {}", one / game.size.1 + 1, one % game.size.1 + 1);
        assert!(reading.sure().unwrap_err().to_string().contains(&named));
    }
}

#[test]
fn a_board_with_most_of_a_row_hidden_is_not_taken_for_a_smaller_one() {
    let mut game = Game::new((4, 4), 3);
    game.tiles = vec![1, 2, 3, 4, 5, 6, 0, 7, 9, 10, 11, 8, 13, 14, 12, 15];
    let mut image = game.numbered();
    let (left, top) = game.place(13);
    overlay(&mut image, &RgbImage::new(3 * game.cell, game.cell), left.into(), top.into());
    assert!(matches!(read(&image), Err(Error::Unsure { .. })));
}

#[test]
fn two_boards_are_refused_unless_one_is_the_usual_goal() {
    let beside = |tiles: Vec<u32>| {
        let (left, mut other) = (game(0).numbered(), game(0));
        other.tiles = tiles;
        let mut both = RgbImage::new(2 * left.width() + 77, left.height() + 33);
        overlay(&mut both, &other.numbered(), i64::from(left.width()) + 77, 33);
        overlay(&mut both, &left, 0, 0);
        read(&both).map(|reading| reading.board())
    };
    assert_eq!(beside((1..9).chain([0]).collect()), Ok(game(0).board()));
    assert_eq!(beside((0..9).collect()), Err(Error::SeveralBoards));
}

#[test]
fn the_tiles_are_found_around_their_numbers() {
    for seed in seeds(30) {
        let mut game = game(seed);
        let image = game.numbered();
        let Corners([found, ..]) = shot(&image).read(&Clues::default()).unwrap().corners;
        let miss =
            (found[0] * image.width() as f32 - game.corner.0 as f32).abs() / game.cell as f32;
        assert!(miss < 0.26, "seed {seed}: {miss}");
    }
}

#[test]
fn corners_serve_a_photo_at_an_angle() {
    let read = |seed| {
        let mut game = game(seed);
        let flat = game.numbered();
        let (width, height) = (flat.width() as f32, flat.height() as f32);
        // The photo's point (x, y) shows the flat one at (x + y / 5 - 150, y - x / 8) / depth.
        let depth = |y: f32| 1.3 - 0.35 * y / height;
        let photo =
            RgbImage::from_fn(flat.width() * 3 / 2 + 200, flat.height() * 3 / 2 + 100, |x, y| {
                let (x, y) = (x as f32, y as f32);
                interpolate_bilinear(
                    &flat,
                    (x + y / 5.0 - 150.0) / depth(y),
                    (y - x / 8.0) / depth(y),
                )
                .unwrap_or(Rgb([70; 3]))
            });
        let in_photo = |(right, down): (usize, usize)| {
            let u = (game.corner.0 + (right * game.size.1) as u32 * game.cell) as f32;
            let v = (game.corner.1 + (down * game.size.0) as u32 * game.cell) as f32;
            let y = (1.3 * v + (1.3 * u + 150.0) / 8.0) / (1.025 + 0.35 * (v + u / 8.0) / height);
            [(u * depth(y) + 150.0 - y / 5.0) / (1.5 * width + 200.0), y / (1.5 * height + 100.0)]
        };
        let corners = Some(Corners([(0, 0), (1, 0), (1, 1), (0, 1)].map(in_photo)));
        let size = Shape::new(game.size.0, game.size.1).ok().filter(|_| seed % 2 == 0);
        (game.board(), compressed(&photo, seed).read(&Clues { corners, size, whole: None }))
    };
    expect_right(85, seeds(20).map(read));
}

#[test]
fn a_rotation_tag_is_obeyed() {
    let sideways = rotate270(&game(1).numbered());
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    // One field, the orientation, whose value 6 asks for a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    sideways.write_with_encoder(encoder).unwrap();
    assert_eq!(
        Screenshot::decode(&bytes).unwrap().read(&Clues::default()).unwrap().board(),
        game(1).board()
    );
    assert!(read(&sideways).is_err());
}

#[test]
fn each_format_is_read_and_a_clear_ground_too() {
    let image = game(0).numbered();
    let ground = image[(0, 0)];
    let clear = RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let Rgb([red, green, blue]) = image[(x, y)];
        Rgba([red, green, blue, if image[(x, y)] == ground { 0 } else { 255 }])
    });
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp] {
        let mut bytes = std::io::Cursor::new(Vec::new());
        clear.write_to(&mut bytes, format).unwrap();
        assert!(Screenshot::starts(bytes.get_ref()), "{format:?}");
        let reading = Screenshot::decode(bytes.get_ref()).unwrap().read(&Clues::default());
        assert_eq!(reading.unwrap().board(), game(0).board());
    }
    for text in ["BM 1 2 3", "GIF89a puzzle\n1 2\n3 0", "1 2/3 0", "P1 1 2 3", "the ftyp", ""] {
        assert!(!Screenshot::starts(text.as_bytes()), "{text}");
    }
}

#[test]
fn what_shows_no_board_is_refused() {
    let mut random = Random::new(1);
    let noise = RgbImage::from_fn(500, 400, |_, _| Rgb([random.below(256) as u8; 3]));
    let odd = [(1, 1), (1, 900), (900, 2)].map(|(width, height)| RgbImage::new(width, height));
    for image in
        (0..10).map(|seed| game(seed).window()).chain([noise, game(6).painting(0)]).chain(odd)
    {
        assert_eq!(read(&image), Err(Error::NoNumbers));
        let whole = shot(&game(1).painting(0));
        assert_eq!(
            shot(&image).read(&Clues { whole: Some(&whole), ..Clues::default() }),
            Err(Error::NoPieces)
        );
        assert_eq!(
            whole.read(&Clues { whole: Some(&shot(&image)), ..Clues::default() }),
            Err(Error::NoPieces)
        );
    }
}

#[test]
fn bad_files_and_clues_are_refused_by_their_cause() {
    let refusal = |bytes: &[u8]| Screenshot::decode(bytes).unwrap_err();
    let (image, png) = (game(0).numbered(), file(&game(0).numbered(), None));
    assert_eq!(
        [refusal(b"1 2/3 0"), refusal(b"\0\0\0\x18ftypheic\0\0\0\0")],
        [Error::Format, Error::Format]
    );
    assert!(matches!(refusal(&png[..png.len() / 2]), Error::Damaged(_)));
    // Only the header says 9,000 by 9,000.
    let mut huge = file(&image, Some(80));
    let header = huge.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    huge[header + 5..][..4].copy_from_slice(&[9000_u16.to_be_bytes(); 2].concat());
    assert_eq!(refusal(&huge), Error::TooLarge);

    let with = |size: Option<&str>, corners: Option<[[f32; 2]; 4]>| {
        let clues = Clues {
            size: size.map(|it| it.parse().unwrap()),
            corners: corners.map(Corners),
            whole: None,
        };
        shot(&image).read(&clues).unwrap_err()
    };
    assert_eq!(with(Some("4x4"), None).to_string(), "the picture shows a 3x3 board, not 4x4");
    assert_eq!(with(Some("11x11"), None), Error::Size);
    for corners in
        [[[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]], [[0.5; 2]; 4], [[f32::NAN; 2]; 4]]
    {
        assert_eq!(with(None, Some(corners)), Error::Corners);
    }
}

#[test]
fn no_damage_to_a_file_is_a_panic_or_a_wrong_board() {
    let mut random = Random::new(2);
    for round in 0..60 {
        let mut bytes = file(&game(0).numbered(), [None, Some(70)][round % 2]);
        let place = random.below(bytes.len().min([200, usize::MAX][round / 2 % 2]));
        match round % 3 {
            0 => bytes.truncate(place),
            _ => bytes[place] = random.below(256) as u8,
        }
        let read = Screenshot::decode(&bytes).and_then(|it| it.read(&Clues::default())?.sure());
        assert!(read.iter().all(|it| it.board() == game(0).board()), "round {round}");
    }
}
