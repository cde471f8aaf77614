//! Tests someone's program: the boards to give it, the verdict on each, and what is likely wrong.
//! The front end runs the program.

mod cases;
mod causes;
mod exam;
mod results;
mod rules;
mod text;
mod verdict;
mod wrapped;

pub use exam::{Case, Exam};
pub use results::Results;
pub use rules::{Form, Opening, Prints, Rules};
pub use verdict::{Ending, Execution};
