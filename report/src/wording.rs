//! How messages name the options that would help.

use slide_read::{ReadError, ReadErrorKind};

/// The options that take no value.
const SWITCHES: [&str; 3] = ["pairs", "optimal", "unsolvable"];

/// How a front end spells its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wording {
    /// As on a command line: `--goal snail`.
    #[default]
    Flags,
    /// As in a call: `goal="snail"`.
    Keywords,
    /// As on a form, which has no way to pair boards or name a field: `the goal snail`.
    Form,
}

impl Wording {
    /// An option with its value.
    pub(crate) fn setting(self, name: &str, value: &str) -> String {
        match self {
            Self::Flags => format!("--{name} {value}"),
            Self::Keywords => format!("{name}=\"{value}\""),
            Self::Form => format!("the {name} {value}"),
        }
    }

    /// Respells the flags in `sentence`, which holds none of the user's text.
    pub(crate) fn say(self, sentence: &str) -> String {
        let respell = |word: &str| match word.strip_prefix("--") {
            Some(name) if self == Self::Keywords => {
                name.replace('-', "_") + if SWITCHES.contains(&name) { "=True" } else { "" }
            }
            Some(name) if self == Self::Form => format!("the {name}"),
            _ => word.to_owned(),
        };
        Vec::from_iter(sentence.split(' ').map(respell)).join(" ")
    }

    /// The error and what would settle it, on one line.
    pub(crate) fn brief(self, error: &ReadError) -> String {
        let advice = match error.kind() {
            ReadErrorKind::UnclearShape(shape) => format!(
                "; if no value is missing or extra, give the shape, as in {}",
                self.setting("size", &shape.to_string())
            ),
            ReadErrorKind::UnclearGoal if self == Self::Form => {
                "; put the goal in its own box, or choose one there".to_owned()
            }
            ReadErrorKind::UnclearHeader if self == Self::Form => {
                "; take a header out, or put brackets around a board".to_owned()
            }
            ReadErrorKind::UnclearIndex if self == Self::Form => {
                "; put brackets around the board".to_owned()
            }
            ReadErrorKind::UnclearPuzzle => format!("; {}", self.whole_pieces()),
            _ if self == Self::Form => String::new(),
            ReadErrorKind::UnclearGoal => self
                .say("; --pairs reads a start and then its goal, and --goal gives all boards one"),
            ReadErrorKind::NeedsGoal => self.say("; --goal gives it"),
            ReadErrorKind::UnclearHeader => self.either("header"),
            ReadErrorKind::UnclearIndex => self.either("index"),
            ReadErrorKind::Unpaired => {
                self.say("; --pairs reads a start, its goal, a start, its goal")
            }
            ReadErrorKind::UnclearField => self
                .say("; --column names the field to read, and --pairs reads a start and its goal"),
            _ => String::new(),
        };
        format!("{error}{advice}")
    }

    /// The same, above the input's line.
    pub(crate) fn explained(self, error: &ReadError) -> String {
        self.brief(error) + &format!("{error:#}")[error.to_string().len()..]
    }

    /// How to have a layout read as one.
    pub(crate) fn whole_pieces(self) -> String {
        let [blocks, cars] = ["blocks", "cars"].map(|name| self.setting("puzzle", name));
        match self {
            Self::Form => "say which they are".to_owned(),
            _ => format!("{blocks} is for Klotski, and {cars} for Rush Hour"),
        }
    }

    /// The advice to say yes or no to the option `name`.
    fn either(self, name: &str) -> String {
        match self {
            Self::Keywords => format!("; {name}=True or {name}=False says which"),
            _ => format!("; --{name} or --no-{name} says which"),
        }
    }

    /// The note on two boards with no labels.
    pub(crate) fn may_be_pair(self) -> String {
        let remedy = match self {
            Self::Form => "to use a goal, put it in the goal's own box",
            _ => "--pairs reads a start and then its goal",
        };
        format!("two boards that may be a start and its goal were read apart; {}", self.say(remedy))
    }
}

#[cfg(test)]
mod tests {
    use super::Wording;

    #[test]
    fn flags_become_keywords() {
        let sentence = "--goal-test is for bfs, so --optimal and --pairs do not apply";
        assert_eq!(Wording::Flags.say(sentence), sentence);
        assert_eq!(
            Wording::Keywords.say(sentence),
            "goal_test is for bfs, so optimal=True and pairs=True do not apply"
        );
    }
}
