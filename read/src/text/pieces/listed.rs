//! The Amsterdam course's CSV, which has a row for each car.

use slide_engine::grid::{Pieces, Shape};
use slide_engine::{Face, Picture};

use super::draw::{TOO_LARGE, is_name};
use super::row::Row;
use crate::diagram::{Diagram, face_named};
use crate::error::{ReadError, ReadErrorKind, count};

const FIELDS: [&str; 5] = ["car", "orientation", "col", "row", "length"];

pub(super) struct List {
    header: Row,
    /// The place of each of the [`FIELDS`].
    places: [usize; 5],
    cars: Vec<Row>,
}

impl List {
    /// The list that `row` heads, if it does.
    pub(super) fn headed_by(row: &Row) -> Option<Self> {
        let names =
            Vec::from_iter(row.texts().map(|name| name.to_lowercase().replace("column", "col")));
        let places = FIELDS.iter().map(|field| names.iter().position(|name| name == field));
        let places = places.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(Self { header: row.clone(), places, cars: Vec::new() })
    }

    pub(super) fn line(&self) -> u64 {
        self.header.line.number
    }

    /// More cars than this cannot fit, and the error needs no more.
    pub(super) fn push(&mut self, car: Row) {
        self.cars.extend((self.cars.len() < Pieces::MOST_CELLS).then_some(car));
    }

    /// The cars on a board of this `size`. The list does not show it.
    pub(super) fn draw(&self, size: Option<Shape>, pieces: Pieces) -> Result<Diagram, ReadError> {
        let cars = self.cars.iter().map(|row| self.car(row)).collect::<Result<Vec<_>, _>>()?;
        let at_header = |cause| self.header.line.error(self.header.cells[0], cause);
        let Some(shape) = size else {
            let sides =
                cars.iter().flat_map(|(_, cells)| cells).map(|&(row, column)| row.max(column) + 1);
            let side = sides.fold(6, usize::max).min(Shape::MAX_SIDE);
            let kind =
                Shape::new(side, side).map_or(ReadErrorKind::BadBoard, ReadErrorKind::UnclearShape);
            return Err(at_header("a list of cars does not show the board's size").of_kind(kind));
        };
        if shape.cells() > Pieces::MOST_CELLS {
            return Err(at_header(TOO_LARGE));
        }
        let mut faces = vec![Face::Blank; shape.cells()];
        for (row, (name, cells)) in self.cars.iter().zip(cars) {
            let fault = |cause| Err(row.line.error(row.cells[self.places[0]], cause));
            if faces.contains(&name) {
                return fault(format!("an earlier car is named {name} too"));
            }
            for (top, left) in cells {
                match faces.get_mut(top * shape.columns() + left).filter(|_| left < shape.columns())
                {
                    Some(face @ Face::Blank) => *face = name.clone(),
                    Some(other) => return fault(format!("{name} overlaps {other}")),
                    None => return fault(format!("{name} does not fit on a {shape} board")),
                }
            }
        }
        Ok(Picture::new(shape, faces).expect("a face a cell").showing(pieces).into())
    }

    /// Its name, and the row and column of each cell.
    fn car(&self, row: &Row) -> Result<(Face, Vec<(usize, usize)>), ReadError> {
        let (texts, fields) = (Vec::from_iter(row.texts()), self.header.cells.len());
        if texts.len() != fields {
            let cause = format!(
                "this row has {}, but the header has {fields}",
                count(texts.len(), "field")
            );
            return Err(row.line.error(row.cells[0], cause));
        }
        let fault = |field: usize, cause| row.line.error(row.cells[self.places[field]], cause);
        let number = |field: usize, least: u32| match face_named(&texts[self.places[field]]) {
            Face::Number(number) if (least..=Shape::MAX_SIDE as u32).contains(&number) => {
                Ok(number as usize)
            }
            _ => Err(fault(
                field,
                format!("{} is a number from {least} to the board's side", FIELDS[field]),
            )),
        };
        let name = &texts[self.places[0]];
        let name = Some(face_named(name)).filter(|face| is_name(name) && face.is_piece());
        let name =
            name.ok_or_else(|| fault(0, "a car is named by letters, or a number from 1".into()))?;
        let (down, right) = match &*texts[self.places[1]].to_lowercase() {
            "h" | "horizontal" => (0, 1),
            "v" | "vertical" => (1, 0),
            _ => return Err(fault(1, "an orientation is H or V".into())),
        };
        let (left, top, length) = (number(2, 1)? - 1, number(3, 1)? - 1, number(4, 2)?);
        Ok((name, (0..length).map(|step| (top + step * down, left + step * right)).collect()))
    }
}
