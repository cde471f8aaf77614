//! `completions` and `man`, both made from the definition of the command line.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::args::Cli;
use crate::exit::{Failure, Status};
use crate::system::Stdout;

pub(super) fn completions(shell: Shell, out: &mut Stdout) -> Result<Status, Failure> {
    // `generate` panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "slide", &mut script);
    out.write_all(&script)?;
    Ok(Status::Answered)
}

/// One page for everything: the bare command, then a section for each of the others.
pub(super) fn man(out: &mut Stdout) -> Result<Status, Failure> {
    let mut slide = Cli::command().disable_help_subcommand(true);
    slide.build();
    let page = Man::new(slide.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        section(&page, out)?;
    }
    let preformatted = |text: String| {
        format!(
            ".nf\n\\&{}\n.fi",
            text.trim_end()
                .replace('\\', "\\e")
                .replace('-', "\\-")
                .replace('\'', "\\(aq")
                .replace('\n', "\n\\&")
        )
    };
    writeln!(
        out,
        ".SH EXAMPLES\n{}",
        preformatted(
            slide
                .get_after_help()
                .map(|help| help.to_string().replace("Examples:\n", ""))
                .unwrap_or_default()
        )
    )?;
    for command in slide.get_subcommands() {
        let help = command.clone().term_width(72).render_help().to_string();
        writeln!(
            out,
            ".SH \"SLIDE {}\"\n{}",
            command.get_name().to_uppercase(),
            preformatted(help)
        )?;
    }
    Ok(Status::Answered)
}
