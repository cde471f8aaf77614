//! What `--algorithm` takes.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use slide_report::Choice;

/// Parses a [`Choice`], and tells `--help` and the shells the names that one can start with.
#[derive(Clone)]
pub(super) struct ChoiceParser {
    pub(super) offers_auto: bool,
}

impl TypedValueParser for ChoiceParser {
    type Value = Choice;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        Choice::from_str.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let offered = Choice::spellings().skip(usize::from(!self.offers_auto));
        Some(Box::new(offered.map(|(name, aliases)| PossibleValue::new(name).aliases(aliases))))
    }
}
