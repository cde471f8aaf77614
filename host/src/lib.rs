//! What the machine offers the front ends of `slide`: how much memory, which folder for tables and
//! which vector instructions. They share this so that they keep to the same limits and find each
//! other's tables.

mod memory;

use std::path::PathBuf;

use etcetera::BaseStrategy;
use slide_engine::Error;
use slide_engine::runtime::cpu::Instructions;

pub use memory::{MemoryCap, for_searches};

/// The environment variable that names another folder for tables.
pub const CACHE_VARIABLE: &str = "SLIDE_CACHE_DIR";

/// The folder for tables in the platform's cache, unless there is no home folder to put it in.
pub fn default_cache_dir() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.cache_dir().join("slide"))
}

/// Has searches use the vector instructions that `SLIDE_SIMD` names, if it is set and not empty.
pub fn choose_instructions() -> Result<(), Error> {
    let Some(name) = std::env::var_os("SLIDE_SIMD").filter(|name| !name.is_empty()) else {
        return Ok(());
    };
    Instructions::choose(&name.to_string_lossy())
        .map_err(|error| Error::refused(format_args!("SLIDE_SIMD: {error}")))
}
