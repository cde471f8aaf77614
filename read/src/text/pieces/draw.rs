//! Makes a layout of its rows.

use slide_engine::grid::{Pieces, Shape};
use slide_engine::{Face, Picture};

use super::row::Row;
use crate::diagram::{Diagram, face_named};
use crate::error::{ReadError, count};
use crate::text::alphabet::{LONGEST_NAME, face};

pub(super) const TOO_LARGE: &str =
    "a board with blocks, cars or walls has at most 256 cells, as 16x16 has";

/// The most common number of cells among `rows`, the later ones winning a tie.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().map(|row| row.cells.len());
    widths().max_by_key(|&width| widths().filter(|&other| other == width).count()).unwrap_or(0)
}

/// The layout in `rows`, of which there is at least one.
pub(super) fn draw(rows: &[Row], pieces: Pieces) -> Result<Diagram, ReadError> {
    let (width, cells) = (usual_width(rows), rows.iter().map(|row| row.cells.len()).sum::<usize>());
    let at = |cell: usize, cause: &str| {
        rows[cell / width].line.error(rows[cell / width].cells[cell % width], cause)
    };
    if cells > Pieces::MOST_CELLS {
        return Err(rows[0].line.error(rows[0].cells[0], TOO_LARGE));
    } else if let Some(odd) = rows.iter().find(|row| row.cells.len() != width) {
        let cause = format!(
            "this row has {}, but most have {width}; an empty cell is written as a dot",
            count(odd.cells.len(), "cell")
        );
        return Err(odd.line.error(odd.cells[width.min(odd.cells.len() - 1)], cause));
    }
    let shape = Shape::new(rows.len(), width).map_err(|cause| at(0, &cause.to_string()))?;
    let mut texts = Vec::from_iter(rows.iter().flat_map(Row::texts));
    let by_shapes = pieces == Pieces::Blocks
        && name_shapes(&mut texts, shape).map_err(|(cell, cause)| at(cell, cause))?;
    if pieces == Pieces::Cars {
        fogleman(&mut texts, width).map_err(|(cell, cause)| at(cell, cause))?;
    }
    let face = |(cell, text): (usize, &String)| match &**text {
        _ if pieces == Pieces::Tiles => face(text).map_err(|cause| at(cell, &cause)),
        "@" => Ok(Face::Blank),
        "." | "_" | "-" | "?" | "#" => face(text).map_err(|cause| at(cell, &cause)),
        name if is_name(name) => Ok(face_named(name)),
        _ => {
            Err(at(cell, "a piece is named by letters or digits; . is an empty cell, and # a wall"))
        }
    };
    let faces = texts.iter().enumerate().map(face).collect::<Result<_, _>>()?;
    let picture = Picture::new(shape, faces).expect("the rows are even").showing(pieces);
    picture.outlines().map_err(|fault| at(fault.cell, &fault.to_string()))?;
    let diagram = Diagram::from(picture);
    if !diagram.has_room() {
        return Err(at(0, "this has no empty cell; write a dot for each"));
    }
    Ok(if by_shapes { diagram.unnamed() } else { diagram })
}

pub(super) fn is_name(text: &str) -> bool {
    text == "[" || (text.chars().count() <= LONGEST_NAME && text.chars().all(char::is_alphanumeric))
}

type Fault = (usize, &'static str);

/// In Fogleman's rows `o` is an empty cell and `x` a wall. Among other small letters they may be cars.
fn fogleman(texts: &mut [String], width: usize) -> Result<(), Fault> {
    let cells_of =
        |name: &str| Vec::from_iter((0..texts.len()).filter(|&cell| texts[cell] == name));
    let is_car = |cells: &[usize]| {
        let is_line = |stride| cells.windows(2).all(|two| two[0] + stride == two[1]);
        cells.len() > 1 && (is_line(1) || is_line(width))
    };
    let is_small =
        |text: &String| text.starts_with(char::is_lowercase) && !["o", "x"].contains(&&**text);
    let has_names = texts.iter().any(|text| is_small(text) || text == "?");
    let [empty, walls] =
        ["o", "x"].map(|name| Some(cells_of(name)).filter(|it| !(has_names && is_car(it))));
    if let Some(walls) = &walls
        && is_car(walls)
        && walls[0] + 1 == walls[1]
        && cells_of("o").is_empty()
        && cells_of("X").is_empty()
    {
        return Err((
            walls[0],
            "x may be a wall or the red car; write # for a wall, or X for the car",
        ));
    }
    for (cells, mark) in [(empty, "."), (walls, "#")] {
        cells.into_iter().flatten().for_each(|cell| texts[cell] = mark.into());
    }
    Ok(())
}

/// The Toronto course draws shapes: `1` is the 2x2, `<>` and `^v` are dominoes, and each `2` is a
/// piece. Its older form numbers the dominoes, and each `7` is a piece. Gives those pieces letters,
/// and says whether there were any.
fn name_shapes(texts: &mut [String], shape: Shape) -> Result<bool, Fault> {
    let mut sorted = texts.to_vec();
    sorted.sort_unstable();
    let is_older = shape.rows() == 5 && sorted.concat() == "00111122334455667777";
    if !is_older && !texts.iter().any(|text| ["^", "<", ">"].contains(&&**text)) {
        return Ok(false);
    }
    let sevens = texts.iter().map(|text| if text == "7" { Face::Number(7) } else { Face::Blank });
    let sevens =
        Picture::new(shape, sevens.collect()).expect("a face a cell").showing(Pieces::Blocks);
    if let (true, Ok([one])) = (is_older, sevens.outlines().as_deref()) {
        return Err((
            one.cells[0],
            "the 7s may be one piece or four; give each piece a letter of its own",
        ));
    }
    let (drawn, columns) = (texts.to_vec(), shape.columns());
    let mut names =
        (1..).flat_map(|times| ('A'..='Z').map(move |letter| letter.to_string().repeat(times)));
    for (cell, text) in drawn.iter().enumerate() {
        let other = match &**text {
            "7" if is_older => cell,
            _ if is_older => continue,
            "2" => cell,
            "<" if (cell + 1) % columns > 0 && drawn[cell + 1] == ">" => cell + 1,
            "^" if drawn.get(cell + columns).is_some_and(|below| below == "v") => cell + columns,
            ">" | "v" if texts[cell] != *text => continue,
            "<" | ">" | "^" | "v" => return Err((cell, "this half of a domino lacks the other")),
            "1" | "." | "#" | "?" => continue,
            _ => return Err((cell, "among shapes such as <> and ^v, a cell is 1, 2 or a dot")),
        };
        texts[cell] = names.next().unwrap_or_default();
        texts[other] = texts[cell].clone();
    }
    Ok(true)
}
