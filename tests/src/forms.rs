//! Writes boards in the forms that people use, among the words that they put with them.

use crate::{Tiles, shuffled};

/// Choices that depend only on a seed.
pub struct Dice(pub u64);

impl Dice {
    /// A number below `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed >> 33) as usize % sides
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len())]
    }
}

/// Some text, and the boards in it.
pub struct Document {
    /// What the reader is given.
    pub text: String,
    /// What it should find.
    pub boards: Vec<Tiles>,
    /// The width of each board.
    pub columns: usize,
}

#[rustfmt::skip]
const TITLES: [&str; 22] = [
    "Puzzle @:", "Test case @", "Case #@:", "Board @", "# board @", "// example @", "easy", "END", "=== Level @ ===",
    "Puzzle @ (hard)", "My puzzle (part @", "Größe: klein", "拼图 @", "depth = 14", "2026-01-31", "t@", "Here is one more:",
    "--- next ---", "solved in 0.25 s", "it takes 12 moves", "Input @ of 3", "a) first try",
];
const BEFORE: [&str; 7] = ["Puzzle @: ", "easy ", "state = ", "b@ = ", "Case #@: ", "p@\t", "x: "];
const AFTER: [&str; 6] = [" easy", "  # note @", " (hard)", " -> 12 moves", ", unsolved", "\tok"];
const WRAPPERS: [(&str, &str); 6] = [
    ("", ""),
    ("", ""),
    ("np.array(", ")"),
    ("array(", ", dtype=uint8)"),
    ("int board[][] = ", ";"),
    ("Puzzle(", ", moves=12)"),
];

/// One to three boards of one shape in one form, with or without words among them.
pub fn document(seed: u64) -> Document {
    let dice = &mut Dice(seed);
    let (rows, columns) = match dice.roll(3) {
        0 => (2 + dice.roll(4), 2 + dice.roll(4)),
        _ => dice.pick(&[(3, 3), (3, 3), (3, 3), (4, 4), (4, 4), (5, 5), (6, 6), (2, 2)]),
    };
    let count = dice.pick(&[1, 1, 2, 3]);
    let boards: Vec<_> = (0..count).map(|number| shuffled(rows * columns, seed ^ number)).collect();
    let (style, words) = (dice.roll(1 << 30) as u64, dice.roll(8));
    let (title, before, after) = (dice.pick(&TITLES), dice.pick(&BEFORE), dice.pick(&AFTER));
    let texts = boards.iter().zip(1..).map(|(tiles, number)| {
        let text = written(tiles, columns, number, &mut Dice(style));
        let is_one_line = !text.contains('\n');
        let around = match words {
            0 | 1 => [title, "\n", ""],
            2 if is_one_line => [before, "", ""],
            3 if is_one_line => ["", "", after],
            _ => [""; 3],
        };
        let [first, second, last] = around.map(|words| words.replace('@', &number.to_string()));
        format!("{first}{second}{text}{last}")
    });
    let mut text = Vec::from_iter(texts).join(dice.pick(&["\n", "\n\n"]));
    match dice.roll(10) {
        0 => text = format!("{count}\n{text}"),
        1 => text = format!("{}\n{text}", dice.pick(&TITLES).replace('@', "7")),
        2 => text = format!("{text}\n{}", dice.pick(&TITLES).replace('@', "7")),
        _ => {}
    }
    text += dice.pick(&["", "\n", "\n\n"]);
    Document { text: text.replace('\n', dice.pick(&["\n", "\n", "\r\n"])), boards, columns }
}

/// The `number`th board of a document, in a form that shows its shape.
pub(crate) fn written(tiles: &[u32], columns: usize, number: u32, dice: &mut Dice) -> String {
    let (cells, rows) = (tiles.len(), tiles.len() / columns);
    let blank = dice.pick(&["0", "0", "0", "0", "0", "x", "*", "_", ".", "-1", "B", "e", "None"]);
    let between = dice.pick(&[" ", " ", " ", ",", ", ", "\t", "  ", ";"]);
    let width = (cells - 1).to_string().len();
    let laid = |cell: &dyn Fn(u32) -> String, between: &str, after: &str| {
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(|&tile| cell(tile))).join(between);
        Vec::from_iter(tiles.chunks(columns).map(row)).join(after)
    };
    let with = |blank: &'static str| {
        move |tile: u32| if tile == 0 { blank.to_owned() } else { tile.to_string() }
    };
    let (plain, aligned) = (with(blank), |tile| format!("{:>width$}", with("")(tile)));
    let (grid, line) = (laid(&plain, between, "\n"), laid(&plain, between, between));
    let hex = |tile| format!("{tile:x}");
    let letter = |tile: u32| char::from(if tile == 0 { b'_' } else { 64 + tile as u8 }).into();
    let ((open, close), (head, tail)) =
        (dice.pick(&[('[', ']'), ('(', ')'), ('{', '}')]), dice.pick(&WRAPPERS));
    let comma = dice.pick(&[", ", ",", " "]);
    match dice.roll(24) {
        0 | 1 if rows == columns => line,
        2 => laid(&plain, comma, dice.pick(&["/", " / ", "; ", ";"])),
        3 | 4 => {
            let between_rows = format!("{close}{}{open}", dice.pick(&[", ", ",\n ", "\n "]));
            let inside = laid(&plain, comma, &between_rows);
            format!("{head}{open}{open}{inside}{close}{close}{tail}")
        }
        5 if rows == columns => format!("{head}{open}{}{close}{tail}", laid(&plain, comma, comma)),
        6 => format!("{open}{}{close}", laid(&plain, comma, &format!("{close}\n{open}"))),
        7 if cells <= 16 => laid(&hex, "", dice.pick(&["\n", "/"])),
        8 if cells <= 16 && rows == columns => laid(&hex, "", ""),
        9 if cells == 9 => format!("{number}{between}{}{between}21", laid(&hex, "", "")),
        10 => format!("{rows} {columns}\n{}", dice.pick(&[&grid, &line])),
        11 if rows == columns => {
            format!("{rows}\n{}", dice.pick(&[&grid, &line, &laid(&plain, "\n", "\n")]))
        }
        12 => format!("{columns}x{rows}:{}", laid(&with("0"), ",", ",")),
        13 => {
            let rule = format!("+{}", format!("{}+", "-".repeat(width + 2)).repeat(columns));
            format!("{rule}\n| {} |\n{rule}", laid(&aligned, " | ", &format!(" |\n{rule}\n| ")))
        }
        14 => laid(&with(""), dice.pick(&[",", "\t", ";"]), "\n"),
        15 if columns > 2 => laid(&aligned, " ", "\n"),
        16 if cells <= 24 => laid(&letter, " ", "\n"),
        17 if columns > 2 => laid(&with(dice.pick(&["0", "_"])), dice.pick(&["-", " - "]), "\n"),
        18 if rows == columns && cells > 4 => format!("{number}{between}{line}"),
        19 if rows == columns && cells > 9 => {
            format!("{number} {} 41 57 86135", laid(&plain, " ", " "))
        }
        20 => laid(&|tile| format!("{tile:02}"), between, "\n"),
        21 => format!("{number},\"{}\",31", laid(&plain, " ", "/")),
        _ => grid,
    }
}
