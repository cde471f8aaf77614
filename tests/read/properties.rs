use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use proptest::sample::select;
use slide_engine::grid::{Grid, Permutation as Board, Shape};
use slide_read::{Diagram, Face, Framing, Reader, Tiles};
use slide_tests::forms::{Document, document};
use slide_tests::joined;
use slide_tests::puzzles::{Statement, statement};

use crate::seeded;

const FORMS: usize = 10;

fn any_goal(rows: usize, columns: usize, seed: u64) -> Board {
    let tiles = slide_tests::shuffled(rows * columns, seed);
    Board::new(Shape::new(rows, columns).unwrap(), &tiles).unwrap()
}

fn tiles(board: &Board) -> Vec<u32> {
    board.tiles().collect()
}

fn slashed(board: &Board) -> String {
    Diagram::of(board, Face::of).to_string()
}

/// The board in a form that shows its shape, if this form can.
fn written(board: &Board, form: usize) -> Option<String> {
    let (tiles, rows, columns) = (tiles(board), board.shape().rows(), board.shape().columns());
    let is_wide = rows > 1 && columns > 1;
    let with_empty_blank = |separator: &str| {
        let row = |row: &[u32]| {
            row.iter()
                .map(|&tile| if tile == 0 { String::new() } else { tile.to_string() })
                .collect::<Vec<_>>()
                .join(separator)
        };
        tiles.chunks(columns).map(row).collect::<Vec<_>>().join("\r\n")
    };
    match form {
        0 => Some(slashed(board)),
        1 => is_wide.then(|| joined(&tiles, columns, " ", "\n")),
        2 => is_wide.then(|| with_empty_blank(",")),
        3 => is_wide.then(|| with_empty_blank("\t")),
        4 => is_wide.then(|| format!("[[{}]]", joined(&tiles, columns, ", ", "],\n ["))),
        5 => Some(format!("{rows} {columns}\n{}", joined(&tiles, columns, " ", "\n"))),
        6 => Some(format!("{columns}x{rows}:{}", joined(&tiles, columns, ",", ","))),
        7 => (rows == columns).then(|| joined(&tiles, columns, ",", ",")),
        8 => (rows == columns).then(|| format!("{rows}\n{}", joined(&tiles, columns, "\n", "\n"))),
        _ => (rows == columns)
            .then(|| format!("{rows} # size\n{}", joined(&tiles, columns, "  ", " # row\n"))),
    }
}

fn boards(source: impl Read) -> Vec<Result<Board, String>> {
    let board = |tiles| match tiles {
        Tiles::Numbered(tiles, _) => tiles,
        Tiles::Named(diagram) => panic!("{diagram} has names"),
    };
    Reader::new(source, Framing::default())
        .map(|read| read.map(|entry| board(entry.board)).map_err(|error| format!("{error:#}")))
        .collect()
}

/// Hands over one byte a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

#[test]
fn the_rows_before_a_failure_are_no_smaller_board() {
    let read = boards("103425786\n\n1 2 3\n4 0 5\n".as_bytes().chain(Failing));
    assert!(matches!(&read[..], [Ok(_), Err(cause)] if cause.contains("disk")), "{read:?}");
}

#[test]
fn the_largest_board_reads_back() {
    let board = any_goal(1000, 1000, 1);
    for form in [0, 1, 8, 9] {
        assert!(
            boards(written(&board, form).unwrap().as_bytes()) == [Ok(board.clone())],
            "form {form}"
        );
    }
}

/// Sooner or later an index equals a tile, a side or the count of cells.
#[test]
fn every_board_of_a_numbered_list_is_read() {
    let styles = [
        "{n} {flat}",
        "{n} {flat} 45",
        "{n},{flat},7",
        "{flat} {n}",
        "{n}. {flat}",
        "#{n} {flat}",
        "Puzzle {n} {flat}",
        "Puzzle {n}: {flat}",
        "{n} {rows}",
        "{n}\n{flat}",
        "{n}\n{grid}",
        "Case {n}\n{grid}",
        "{n}\n{grid}\n",
    ];
    let mut wrong = Vec::new();
    for (style, side, count) in styles
        .iter()
        .flat_map(|it| [(it, 3, 6), (it, 3, 9), (it, 3, 130), (it, 4, 16), (it, 4, 130)])
    {
        for first in [0, 1] {
            let written = Vec::from_iter((0..count).map(|seed| any_goal(side, side, seed + count)));
            let line = |(n, board): (u64, &Board)| {
                let (rows, text) = (slashed(board), style.replace("{n}", &n.to_string()));
                let text =
                    text.replace("{rows}", &rows).replace("{grid}", &rows.replace('/', "\n"));
                text.replace("{flat}", &rows.replace('/', " ")) + "\n"
            };
            let text = String::from_iter((first..).zip(&written).map(line));
            let (read, written) =
                (boards(text.as_bytes()), Vec::from_iter(written.into_iter().map(Ok)));
            if read != written {
                wrong.push(format!(
                    "{style:?} {side} {count} {first} {:?}",
                    read.iter().find(|it| !written.contains(it))
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_board_among_words_comes_back_as_itself_or_is_refused() {
    let mut refused = 0;
    for seed in 0..5000 {
        let Document { text, boards: written, columns } = document(seed);
        let read = boards(text.as_bytes());
        let is_written = |board: &Board, written: &Vec<u32>| {
            tiles(board) == *written && board.shape().columns() == columns
        };
        if read.iter().all(Result::is_ok) {
            assert_eq!(read.len(), written.len(), "{text}");
            assert!(read.iter().flatten().zip(&written).all(|(a, b)| is_written(a, b)), "{text}");
        } else {
            refused += 1;
            let is_any = |board| written.iter().any(|tiles| is_written(board, tiles));
            // The first row of a board two wide may pass for a size, though never in silence.
            assert!(columns == 2 || read.iter().flatten().all(is_any), "{text}\n{read:?}");
        }
    }
    assert!(refused < 25, "{refused}");
}

#[test]
fn a_board_with_its_goal_and_shape_comes_back_as_itself_or_is_refused() {
    let mut refused = 0;
    for seed in 0..6000 {
        let Statement { text, puzzles, is_plain } = statement(seed);
        let shown = |tiles: Tiles| tiles.into_diagram().to_string();
        let read = Vec::from_iter(Reader::new(text.as_bytes(), Framing::default()));
        let good =
            read.iter().flatten().map(|it| (shown(it.board.clone()), it.goal.clone().map(shown)));
        let good = Vec::from_iter(good);
        if good.len() == read.len() {
            assert_eq!(good, puzzles, "{text}");
        } else {
            assert!(good.iter().all(|it| puzzles.contains(it)), "{text}\n{read:?}");
            refused += usize::from(is_plain);
        }
    }
    assert!(refused < 60, "{refused}");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_board_in_any_form_reads_back(rows in 1..=12_usize, columns in 1..=12_usize, is_square: bool, form in 0..FORMS, seed in any::<u64>()) {
        let columns = if is_square { rows } else { columns };
        if rows * columns > 1 {
            let board = any_goal(rows, columns, seed);
            if let Some(text) = written(&board, form) {
                assert_eq!(boards(text.as_bytes()), [Ok(board)], "{text}");
            }
        }
    }

    #[test]
    fn a_list_of_boards_reads_back(sides in vec((2..=5_usize, 3..=5_usize), 1..5), form in 0..FORMS, gap in select(&["\n", "\n\n"]), seed in any::<u64>()) {
        // With no line between them, only boards of one shape show where each ends.
        let shape = |index: usize| if gap == "\n" { sides[0] } else { sides[index] };
        let list = (0..sides.len()).map(|index| any_goal(shape(index).0, shape(index).1, seed ^ index as u64));
        let (expected, texts): (Vec<_>, Vec<_>) = list.filter_map(|board| written(&board, form).map(|text| (Ok(board), text))).unzip();
        if !texts.is_empty() {
            assert_eq!(boards(texts.join(gap).as_bytes()), expected, "{}", texts.join(gap));
        }
    }

    #[test]
    fn a_grid_with_one_wrong_tile_gets_no_answer(rows in 2..=5_usize, columns in 2..=5_usize, cell in 0..25_usize, wrong in 0..30_u32, seed in any::<u64>()) {
        let mut tiles = tiles(&any_goal(rows, columns, seed));
        let right = std::mem::replace(&mut tiles[cell % (rows * columns)], wrong);
        let is_other_blank = right == 0 && wrong as usize == rows * columns;
        if right != wrong && !is_other_blank && rows * columns > 8 {
            let text = joined(&tiles, columns, " ", "\n");
            assert!(matches!(boards(text.as_bytes())[..], [Err(_)]), "{text}");
        }
    }

    #[test]
    fn any_text_gives_boards_or_errors_however_it_arrives(text in "([0-3 ,\n]{1,6}|[0-9x/;|\t\r#.:é-]|\\[|\\]|1 2/3 0\n){0,30}") {
        let whole = boards(text.as_bytes());
        assert!(!whole.is_empty());
        assert_eq!(whole, boards(Trickle(text.as_bytes())));
    }

    #[test]
    fn the_short_cut_for_tidy_lines_changes_nothing(rows in 2..=4_usize, columns in 2..=4_usize, seed in any::<u64>(), slips in vec((0..60_usize, select(&[" ", "/", "0", "1", ""])), 0..3)) {
        let mut line = slashed(&any_goal(rows, columns, seed));
        for (place, slip) in slips {
            line.replace_range(place % line.len()..=place % line.len(), slip);
        }
        // A leading space keeps a line from the short cut.
        let [fast, slow] = [line.clone(), format!(" {line}")].map(|line| Vec::from_iter(boards(line.as_bytes()).into_iter().map(Result::ok)));
        assert_eq!(fast, slow, "{line}");
    }

    #[test]
    fn the_short_cut_for_packed_lines_changes_nothing(seed in any::<u64>(), slip in select(&["", "0", "8", "9", "x", " ", "p"])) {
        let mut line = slashed(&any_goal(3, 3, seed)).replace([' ', '/'], "");
        line.replace_range(..slip.len(), slip);
        let read = |space| Vec::from_iter(boards(format!("103425786\n{space}{line}\n123").as_bytes()).into_iter().map(Result::ok));
        assert_eq!(read(""), read(" "), "{line}");
    }

    #[test]
    fn any_bytes_give_boards_or_errors(bytes in vec(any::<u8>(), 0..200)) {
        assert!(!boards(bytes.as_slice()).is_empty());
    }
}
