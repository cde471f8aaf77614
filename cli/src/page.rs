//! The file that `--html` names.

use std::path::Path;

use crate::exit::{Failure, Status};
use crate::system::printable;

pub(crate) fn save_page(path: &Path, page: &str) -> Result<(), Failure> {
    std::fs::write(path, page).map_err(|error| {
        Failure::new(
            Status::Failed,
            format_args!("cannot write {}: {error}", printable(path.display())),
        )
    })
}
