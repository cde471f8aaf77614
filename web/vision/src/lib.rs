//! Reads a picture for the site. It is a module apart from the solver, so only those who use it fetch it.

use slide_vision::{Clues, Corners, Error, Screenshot};
use wasm_bindgen::prelude::wasm_bindgen;

/// What `web/src/shot/worker.ts` passes on.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Seen {
    /// Why there is no board, if there is none.
    pub refusal: Option<String>,
    /// Whether the fault is in the file itself, so that no corners would help.
    pub is_unreadable: bool,
    /// As in `1 2/3 0`.
    pub board: String,
    /// The same, where a finished picture gives one.
    pub goal: Option<String>,
    /// The cells that may have been misread.
    pub doubts: Vec<usize>,
    /// Across and down, for each in turn.
    pub corners: Vec<f32>,
    /// Of the board, seen from straight on.
    pub width: u32,
    /// Its red, green and blue.
    pub pixels: Vec<u8>,
}

/// There are eight numbers in `corners`, or none.
#[wasm_bindgen]
pub fn see(picture: &[u8], whole: Option<Vec<u8>>, size: Option<String>, corners: &[f32]) -> Seen {
    let read = || {
        let (picture, whole) =
            (Screenshot::decode(picture)?, whole.map(|it| Screenshot::decode(&it)).transpose()?);
        let size = size.map(|size| size.parse().map_err(|_| Error::Size)).transpose()?;
        let corners = corners.as_chunks().0.try_into().ok().map(Corners);
        let reading = picture.read(&Clues { size, corners, whole: whole.as_ref() })?;
        let (width, pixels) = picture.straightened(reading.corners)?.into_pixels();
        let (board, goal, corners) = (reading.board(), reading.goal(), reading.corners.0.concat());
        Ok(Seen { board, goal, doubts: reading.doubts, corners, width, pixels, ..Seen::default() })
    };
    read().unwrap_or_else(|error: Error| Seen {
        is_unreadable: matches!(error, Error::Format | Error::Damaged(_) | Error::TooLarge),
        refusal: Some(error.to_string()),
        ..Seen::default()
    })
}
