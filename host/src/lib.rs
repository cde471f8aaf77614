//! What the machine offers the front ends of `slide`: how much memory, and which folder for tables.
//! They share this so that they keep to the same limits and find each other's tables.

mod memory;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use memory::{MemoryCap, for_searches};

/// The environment variable that names another folder for tables.
pub const CACHE_VARIABLE: &str = "SLIDE_CACHE_DIR";

/// The folder for tables in the platform's cache, unless there is no home folder to put it in.
pub fn default_cache_dir() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.cache_dir().join("slide"))
}
