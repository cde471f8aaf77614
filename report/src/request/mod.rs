//! What a user asks for: which search, which goal and which boards. Every front end fills in one
//! [`Request`], so that they accept and refuse the same things.

mod bad_input;
mod choice;
mod goals;
mod guidance;
mod layouts;
mod names;
mod reader;
mod settings;

pub use bad_input::BadInput;
pub use choice::Choice;
pub use names::{HEURISTICS, near_miss, one_of};
pub use reader::TaskReader;
pub use settings::Request;
