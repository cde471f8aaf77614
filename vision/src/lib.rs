//! Reads a sliding puzzle from a screenshot or a photo: numbered tiles, or the pieces of a picture.
//!
//! ```no_run
//! use slide_vision::{Clues, Screenshot};
//!
//! let reading = Screenshot::decode(&std::fs::read("shot.png")?)?.read(&Clues::default())?;
//! println!("{}", reading.sure()?.board());
//! # Ok::<_, Box<dyn std::error::Error>>(())
//! ```

mod assignment;
mod corners;
mod error;
mod numbers;
mod pieces;
mod reading;
mod screenshot;

pub use corners::Corners;
pub use error::Error;
pub use reading::Reading;
pub use screenshot::Screenshot;
use slide_engine::grid::Shape;

use crate::reading::LONGEST_SIDE;

/// What the user says of a picture.
#[derive(Clone, Copy, Default)]
pub struct Clues<'a> {
    /// The board's rows and columns.
    pub size: Option<Shape>,
    /// Where it is.
    pub corners: Option<Corners>,
    /// The finished picture, if the tiles are pieces of one.
    pub whole: Option<&'a Screenshot>,
}

impl Screenshot {
    /// Finds the board and reads it. The reading may have [doubts](Reading::doubts).
    pub fn read(&self, clues: &Clues) -> Result<Reading, Error> {
        if clues
            .size
            .is_some_and(|size| size.is_line() || size.rows().max(size.columns()) > LONGEST_SIDE)
        {
            return Err(Error::Size);
        }
        let straight = clues.corners.map(|corners| self.straightened(corners)).transpose()?;
        let (image, is_all_board) = (&straight.as_ref().unwrap_or(self).0, straight.is_some());
        let mut reading = match clues.whole {
            Some(whole) => pieces::read(image, &whole.0, clues.size, is_all_board)?,
            None => numbers::read(image, clues.size, is_all_board)?,
        };
        reading.corners = clues.corners.unwrap_or(reading.corners);
        Ok(reading)
    }
}
