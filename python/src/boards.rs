//! Boards and goals on their way from and to Python.

use std::collections::HashMap;

use pyo3::IntoPyObjectExt;
use pyo3::buffer::PyBuffer;
use pyo3::prelude::{
    Borrowed, Bound, FromPyObject, PyAny, PyAnyMethods, PyErr, PyResult, Python, pyfunction,
};
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyList, PyString, PyTuple};
use slide_engine::grid::{Pieces, Shape};
use slide_engine::{Face, Picture};
use slide_npuzzle::Diagram;
use slide_read::{Decoded, Goal, Permutation, Spelling, Tiles, chunks};
use slide_report::Request;

use crate::errors::invalid;
use crate::keywords::Keywords;

/// One or more boards, as `_sources.py` hands them over. Flat ones have no `shape`.
pub(crate) enum Source {
    Numbers { tiles: Vec<u32>, cells: usize, shape: Option<(usize, usize)> },
    Text { name: String, text: Vec<u8>, is_one: bool },
    Words { words: Vec<String>, shape: Option<(usize, usize)> },
}

/// The derived one interns its field names on first use. That lets go of the interpreter, and a
/// child forked just then would wait for them for ever.
impl FromPyObject<'_, '_> for Source {
    type Error = PyErr;

    fn extract(source: Borrowed<PyAny>) -> PyResult<Self> {
        let first = source.get_item(0)?;
        if first.is_instance_of::<PyString>() {
            let (name, text, is_one): (_, PyBackedBytes, _) = source.extract()?;
            Ok(Self::Text { name, text: text.to_vec(), is_one })
        } else if first.is_instance_of::<PyList>() {
            source.extract().map(|(words, shape)| Self::Words { words, shape })
        } else {
            let (tiles, cells, shape): (PyBuffer<u32>, _, _) = source.extract()?;
            Ok(Self::Numbers { tiles: tiles.to_vec(source.py())?, cells, shape })
        }
    }
}

impl Source {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Numbers { tiles, .. } => tiles.len(),
            Self::Text { text, .. } => text.len(),
            Self::Words { words, .. } => words.len(),
        }
    }
}

/// The tiles and the shape that make a Python `Board`.
pub(crate) type Cells<'py> = (Bound<'py, PyTuple>, (usize, usize));

pub(crate) fn cells<'py>(py: Python<'py>, board: &Picture) -> PyResult<Cells<'py>> {
    let tile = |face: &Face| match face {
        Face::Blank => 0.into_bound_py_any(py),
        Face::Number(number) => number.into_bound_py_any(py),
        other => other.to_string().into_bound_py_any(py),
    };
    let tiles = board.faces().iter().map(tile).collect::<PyResult<Vec<_>>>()?;
    Ok((PyTuple::new(py, tiles)?, (board.shape().rows(), board.shape().columns())))
}

/// The tiles of many boards as 64-bit numbers. Tile -1 has the first of the names, and so on.
#[derive(Default)]
pub(crate) struct Stack {
    pub(crate) tiles: Vec<[u8; 8]>,
    numbers: HashMap<Face, i64>,
    names: Vec<String>,
}

/// Its tiles, the shape of a board, and the names.
pub(crate) type Stacked<'py> = (Bound<'py, PyByteArray>, (usize, usize), Vec<String>);

impl Stack {
    pub(crate) fn push(&mut self, board: &Picture) {
        let number = |face: &Face| match face {
            Face::Blank => 0,
            Face::Number(number) => i64::from(*number),
            face => *self.numbers.entry(face.clone()).or_insert_with(|| {
                self.names.push(face.to_string());
                -(self.names.len() as i64)
            }),
        };
        self.tiles.extend(board.faces().iter().map(number).map(i64::to_ne_bytes));
    }

    pub(crate) fn finish(self, py: Python, shape: Shape) -> Stacked {
        (
            PyByteArray::new(py, self.tiles.as_flattened()),
            (shape.rows(), shape.columns()),
            self.names,
        )
    }
}

/// Anything that could be a goal, since that takes in every board too.
#[pyfunction]
pub(crate) fn goal_cells<'py>(board: Source, keywords: Keywords<'py>) -> PyResult<Cells<'py>> {
    let mut request = keywords.request()?;
    ask(&mut request, board).map_err(invalid)?;
    let board = match request.framing.goal.clone() {
        Some(Goal::Tiles(tiles)) => Picture::clone(&tiles.into_diagram()),
        _ => request.solved().map_err(invalid)?.board(),
    };
    cells(keywords.py(), &board)
}

/// All that the `keywords` ask for, with the goal.
pub(crate) fn request(keywords: &Keywords) -> PyResult<Request> {
    let mut request = keywords.request()?;
    keywords.read("goal", |goal| ask(&mut request, goal.extract()?).map_err(invalid))?;
    Ok(request)
}

fn ask(request: &mut Request, goal: Source) -> Result<(), String> {
    let size = request.framing.size;
    match goal {
        Source::Text { text, .. } if request.ask_for_layout(&text) => Ok(()),
        Source::Text { text, .. } => {
            let is_word = text.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'-');
            let names = "no goal has that name; there are blank-last, blank-first and snail";
            let asked = request.ask_for_text(Decoded::new(text.as_slice()), size);
            asked.map_err(|bad| {
                if is_word && request.pieces() == Pieces::Tiles {
                    names.to_owned()
                } else {
                    bad.in_full
                }
            })
        }
        Source::Words { words, shape } => {
            let goal = named(&words, |cells| shape_of(shape, cells, size, None))?;
            let asked = request.ask_for_text(chunks(&goal.to_string()), Some(goal.shape()));
            asked.map_err(|bad| bad.in_full)
        }
        Source::Numbers { tiles, cells, shape } => {
            let shape = shape_of(shape, cells, size, None)?;
            let goal = match Permutation::new(shape, &tiles) {
                Ok(goal) => Tiles::Numbered(goal, Spelling::Numbers),
                Err(_) if tiles.contains(&0) => Tiles::Named(numbered(shape, &tiles)?),
                Err(cause) => return Err(cause.to_string()),
            };
            request.framing.goal = Some(Goal::Tiles(goal));
            Ok(())
        }
    }
}

/// A board's `own` shape. A flat one has the `size` that was given, or its `goal`'s, or is square.
pub(crate) fn shape_of(
    own: Option<(usize, usize)>,
    cells: usize,
    size: Option<Shape>,
    goal: Option<Shape>,
) -> Result<Shape, String> {
    let (rows, columns) = match (own, size.or(goal)) {
        (Some(own), _) => own,
        (None, Some(shape)) if shape.cells() == cells => return Ok(shape),
        (None, Some(shape)) => {
            return Err(format!(
                "a {shape} board has {} tiles, but there are {cells}",
                shape.cells()
            ));
        }
        (None, None) if cells.isqrt().pow(2) == cells => (cells.isqrt(), cells.isqrt()),
        (None, None) => {
            return Err(format!(
                "{cells} tiles make no square; if none is missing or extra, give size=(rows, columns)"
            ));
        }
    };
    match (Shape::new(rows, columns).map_err(|error| error.to_string())?, size) {
        (shape, Some(size)) if shape != size => Err(format!("it is {shape}, but size says {size}")),
        (shape, _) => Ok(shape),
    }
}

pub(crate) fn numbered(shape: Shape, tiles: &[u32]) -> Result<Diagram, String> {
    Diagram::new(shape, tiles.iter().copied().map(Face::of).collect()).map_err(|it| it.to_string())
}

/// `shape` takes the number of cells.
pub(crate) fn named(
    words: &[String],
    shape: impl FnOnce(usize) -> Result<Shape, String>,
) -> Result<Diagram, String> {
    let faces =
        words.iter().map(|word| slide_read::one_face(word).map_err(|it| it.cause().to_owned()));
    let faces = faces.collect::<Result<Vec<_>, _>>()?;
    Diagram::new(shape(faces.len())?, faces).map_err(|it| it.to_string())
}
