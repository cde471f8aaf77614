//! Screenshots and photos.

use pyo3::prelude::{PyResult, pyfunction};
use slide_vision::{Clues, Corners, Error, Screenshot};

use crate::errors::invalid;
use crate::keywords::Keywords;

#[pyfunction]
pub(crate) fn is_picture(start: &[u8]) -> bool {
    Screenshot::starts(start)
}

/// The board as text, and after it any goal.
#[pyfunction]
pub(crate) fn read_picture(
    picture: &[u8],
    whole: Option<&[u8]>,
    corners: Option<[[f32; 2]; 4]>,
    keywords: Keywords,
) -> PyResult<(String, Option<String>)> {
    let (size, corners) = (keywords.request()?.framing.size, corners.map(Corners));
    let read = || {
        let whole = whole
            .map(Screenshot::decode)
            .transpose()
            .map_err(|error| format!("the goal: {error}"))?;
        let clues = Clues { size, corners, whole: whole.as_ref() };
        let reading = Screenshot::decode(picture).and_then(|it| it.read(&clues)?.sure());
        reading.map_err(|error| match error {
            Error::NoNumbers => {
                format!("{error}; for pieces of a picture, call read_picture with the finished one")
            }
            error => error.to_string(),
        })
    };
    let reading = keywords.py().detach(read).map_err(invalid)?;
    Ok((reading.board(), reading.goal()))
}
