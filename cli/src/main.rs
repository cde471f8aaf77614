//! The `slide` command: finds the fewest moves for a sliding puzzle of any size.
//!
//! ```text
//! $ printf '1 0 3\n4 2 5\n7 8 6\n' | slide
//! 3
//! ```

mod args;
mod batch;
mod commands;
mod exit;
mod input;
mod page;
mod picture;
mod request;
mod session;
mod source;
mod system;

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: slide_report::CountingAllocator = slide_report::CountingAllocator;

fn main() -> ExitCode {
    if let Some(status) = system::supervisor::serve() {
        return status;
    }
    let run = || {
        slide_host::choose_instructions()?;
        commands::run(args::Cli::from_arguments())
    };
    exit::conclude(run())
}
