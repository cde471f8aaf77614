//! What a user asks for: which search, which goal and which boards. Front ends share this so that
//! they accept and refuse the same things.

mod choice;
mod goals;
mod guidance;
mod reader;

pub use choice::Choice;
pub use goals::Goals;
pub use guidance::{Guidance, Settled};
pub use reader::{BadInput, Framing, TaskReader};
