/// How hard to try for a short solution. It is counted in work, not time, so a run repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    /// Hundredths of a second on most boards, and no large tables.
    Quick,
    /// About a second on most boards.
    #[default]
    Normal,
    /// About ten times as long.
    Thorough,
}

impl Effort {
    /// Every effort.
    pub const ALL: &[Self] = &[Self::Quick, Self::Normal, Self::Thorough];

    /// `quick`, `normal` or `thorough`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Thorough => "thorough",
        }
    }
}
