//! What a user asks for: which search, which goal and which boards. Front ends share this so that
//! they accept and refuse the same things.

mod bad_input;
mod choice;
mod goals;
mod guidance;
mod reader;

pub use bad_input::BadInput;
pub use choice::Choice;
pub use goals::Goals;
pub use guidance::{Guidance, Settled};
pub use reader::TaskReader;
