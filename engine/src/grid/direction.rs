use std::fmt;

/// A move, named for the way the blank goes. The tile that slides goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four, in the order in which solvers try them. `ALL[d as usize]` is `d`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(f)
    }
}
