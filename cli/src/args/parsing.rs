//! Reads the arguments as people type them, and answers `-h` and `--version`.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, CommandFactory, Parser, Subcommand};
use slide_engine::runtime::cpu::Instructions;
use slide_report::near_miss;

use super::{Cli, Command, examples};

/// The options that `-h` shows beside those with a letter of their own.
const COMMON: [&str; 10] = [
    "puzzle",
    "judge",
    "prints",
    "shortest",
    "optimal",
    "steps",
    "html",
    "sweep",
    "seed",
    "time_limit",
];

impl Cli {
    /// The process's arguments.
    pub(crate) fn from_arguments() -> Self {
        let mut arguments = Vec::from_iter(std::env::args_os());
        // What follows `--` may be another program's.
        for argument in arguments.iter_mut().take_while(|it| *it != "--") {
            *argument = shielded(std::mem::take(argument));
        }
        if let Some(place) = place_of_command(&arguments) {
            arguments[1..=place].rotate_right(1);
        }
        let cli = Self::try_parse_from(&arguments).unwrap_or_else(|error| {
            // Only now, since making either takes time that a 3x3 board would notice.
            match error.kind() {
                ErrorKind::DisplayVersion => _ = with_instructions().get_matches_from(&arguments),
                ErrorKind::DisplayHelp if arguments.iter().any(|it| it == "-h") => {
                    _ = with_brief_help().get_matches_from(&arguments)
                }
                _ => {}
            }
            error.exit()
        });
        if let Some(Command::Test(test)) = &cli.command
            && let Some((_, options)) = test.judge()
        {
            // The user's options come after the judge's, and so win.
            arguments.splice(2..2, options.iter().map(OsString::from));
            return Self::parse_from(arguments);
        }
        cli.solve.boards.inputs.first().into_iter().for_each(refuse_mistyped_command);
        cli
    }
}

/// A typed board that starts with its blank, such as `-1 1 2/…` or `-12345678`, would pass for an
/// option, so it gets a space before it.
fn shielded(argument: OsString) -> OsString {
    let is_tiles = |rest: &str| {
        rest.len() > 2
            && rest.starts_with(|c: char| !c.is_alphabetic())
            && !rest.trim_start_matches('-').starts_with(char::is_alphabetic)
    };
    match argument.to_str() {
        Some(text) if text.strip_prefix('-').is_some_and(is_tiles) => format!(" {text}").into(),
        _ => argument,
    }
}

/// After the first place, a command's name may also be a file or an option's value.
fn place_of_command(arguments: &[OsString]) -> Option<usize> {
    let is_value = |place: usize| {
        let (before, all) = (&arguments[place - 1], Cli::command());
        let is_before = |option: &Arg| {
            let spellings = [
                option.get_long().map(|it| format!("--{it}")),
                option.get_short().map(|it| format!("-{it}")),
            ];
            option.get_action().takes_values()
                && spellings.into_iter().flatten().any(|it| *before == *it)
        };
        all.get_subcommands().flat_map(clap::Command::get_arguments).any(is_before)
    };
    (1..arguments.len()).take_while(|&place| arguments[place] != "--").find(|&place| {
        arguments[place].to_str().is_some_and(Command::has_subcommand)
            && (place == 1 || !(Path::new(&arguments[place]).is_file() || is_value(place)))
    })
}

/// Otherwise it would be a missing file, and the boards after it would be solved.
fn refuse_mistyped_command(input: &OsString) {
    let is_word = |text: &&str| text.chars().all(char::is_alphabetic) && !Path::new(text).exists();
    let Some(word) = input.to_str().filter(is_word) else { return };
    let mut all = Cli::command();
    if let Some(meant) = near_miss(word, all.get_subcommands().map(clap::Command::get_name)) {
        let message = format!("{word} is no command and no file; did you mean `slide {meant}`?");
        all.error(ErrorKind::InvalidSubcommand, message).exit();
    }
}

fn with_instructions() -> clap::Command {
    let (version, instructions) = (env!("CARGO_PKG_VERSION"), Instructions::current().name);
    Cli::command().long_version(&*format!("{version}\nVector instructions: {instructions}").leak())
}

/// Each `-h` is one screen.
fn with_brief_help() -> clap::Command {
    let brief = |option: Arg| {
        let has_letter = option.get_short().is_some_and(|letter| letter != 'j');
        let is_common =
            has_letter || option.is_positional() || COMMON.contains(&option.get_id().as_str());
        option.hide_short_help(!is_common).help_heading(None)
    };
    Cli::command()
        .help_template("{about}\n\n{usage-heading} {usage}\n\n{subcommands}{after-help}")
        .after_help(examples::BRIEF)
        .mut_subcommands(|command| command.mut_args(brief).after_help(None::<&str>))
}
