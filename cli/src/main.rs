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
mod goals;
mod html;
mod input;
mod measure;
mod output;
mod session;
mod system;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    exit::conclude(commands::run(args::Cli::parse()))
}
