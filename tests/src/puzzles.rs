//! Writes boards with their goals and shapes, in the ways that people state them.

use crate::forms::{Dice, written};
use crate::{joined, shuffled};

/// Some text, and what it says.
pub struct Statement {
    /// What the reader is given.
    pub text: String,
    /// Each board and its goal, as `1 2/3 0`.
    pub puzzles: Vec<(String, Option<String>)>,
    /// Whether its words are all known ones, so that it need not be refused.
    pub is_plain: bool,
}

#[rustfmt::skip]
const LABELS: [(&str, &str); 12] = [
    ("start", "goal"), ("Initial state", "Final state"), ("board", "target"), ("from", "to"), ("Puzzle", "Desired"), ("START_STATE", "END_STATE"),
    ("Estado inicial", "Estado objetivo"), ("Startzustand", "Zielzustand"), ("初始状态", "目标状态"), ("Начало", "Цель"),
    ("prima", "dopo"), ("alku", "loppu"),
];
const UNKNOWN_LABELS: usize = 2;
const SIDES: [(&str, &str); 5] =
    [("rows", "cols"), ("height", "width"), ("h", "w"), ("nRows", "nCols"), ("righe", "colonne")];
const NAMES: [&str; 6] = ["_", "red", "green", "Blue", "猫", "é2"];
const TITLES: [&str; 5] =
    ["", "", "Homework for week 3\n", "# a comment\n\n", "Some puzzles, 2026\n\n"];

/// One to three boards of one shape, in free text or in records.
pub fn statement(seed: u64) -> Statement {
    let dice = &mut Dice(seed);
    let (rows, columns) =
        dice.pick(&[(3, 3), (3, 3), (4, 4), (2, 8), (8, 2), (2, 3), (4, 3), (4, 9)]);
    let (words, sides) = (dice.roll(LABELS.len()), dice.roll(SIDES.len()));
    let is_known = words < LABELS.len() - UNKNOWN_LABELS;
    let (has_names, container) = (is_known && dice.roll(4) == 0, dice.roll(6));
    // Two boards with unknown labels may be just a list.
    let (count, has_goals) =
        (1 + dice.roll(2) + usize::from(!is_known), has_names || dice.roll(5) > 0);
    let (is_flat, style) = (dice.roll(3) == 0, dice.roll(1 << 30) as u64);
    let name = |tile: u32| {
        if has_names { NAMES[tile.min(1 + tile % 5) as usize].into() } else { tile.to_string() }
    };
    let laid = |tiles: &[u32], between: &str, after: &str| {
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(|&tile| name(tile))).join(between);
        Vec::from_iter(tiles.chunks(columns).map(row)).join(after)
    };
    let text = |tiles: &[u32]| match (is_flat, has_names || container > 2) {
        (true, _) => laid(tiles, " ", " "),
        (_, true) => {
            laid(tiles, " ", if container > 2 { "/" } else { ["/", "\n"][style as usize % 2] })
        }
        // Letters, indexes and sizes are a board's own, and are tried without goals.
        _ => Some(written(tiles, columns, 1, &mut Dice(style)))
            .filter(|it| !it.contains('A') && !it.contains("21") || rows * columns > 21)
            .unwrap_or_else(|| joined(tiles, columns, " ", "\n")),
    };

    let ((start, goal), (height, width)) = (LABELS[words], SIDES[sides]);
    let (is_goal_first, are_sides_last) =
        (is_known && words != 2 && words != 4 && dice.roll(3) == 0, dice.roll(2) == 0);
    let (mut records, mut puzzles) = (Vec::new(), Vec::new());
    for number in 0..count as u64 {
        let [board, end] = [0, 8].map(|which| shuffled(rows * columns, seed * 16 + number + which));
        let mut fields = vec![(start, text(&board))];
        fields.extend(has_goals.then(|| (goal, text(&end))));
        fields.rotate_left(usize::from(is_goal_first));
        let mut size = vec![(height, rows.to_string()), (width, columns.to_string())];
        size.rotate_left(style as usize % 2);
        let place = if are_sides_last && container > 2 { fields.len() } else { 0 };
        fields.splice(place..place, size.into_iter().filter(|_| is_flat));
        records.push(fields);
        puzzles.push((laid(&board, " ", "/"), has_goals.then(|| laid(&end, " ", "/"))));
    }

    let (after_key, gap) = (dice.pick(&[":\n", "\n", ": "]), dice.pick(&["\n", "\n\n"]));
    let mark = dice.pick(&[",", ";", "\t", " | "]);
    let each = |field: &dyn Fn(&str, &str) -> String, between: &str| {
        let record = |fields: &Vec<(&str, String)>| {
            Vec::from_iter(fields.iter().map(|(key, value)| field(key, value))).join(between)
        };
        Vec::from_iter(records.iter().map(record))
    };
    let body = match container {
        0..=2 => {
            let field = |key: &str, value: &str| match (value.len(), value.contains('\n')) {
                (1, _) => format!("{key}: {value}"),
                (_, true) => format!("{key}{}\n{value}", after_key.trim()),
                _ => format!("{key}{after_key}{value}"),
            };
            each(&field, gap).join(gap)
        }
        3 => format!(
            "{{{}}}",
            each(&|key, value| format!("\"{key}\": \"{value}\""), ", ").join("}\n{")
        ),
        _ => [each(&|key, _| key.into(), mark).swap_remove(0)]
            .into_iter()
            .chain(each(&|_, value| value.into(), mark))
            .collect::<Vec<_>>()
            .join(gap),
    };
    let is_plain = is_known && (!is_flat || sides + 1 < SIDES.len());
    Statement { text: format!("{}{body}\n", dice.pick(&TITLES)), puzzles, is_plain }
}
