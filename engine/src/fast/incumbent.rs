use crate::grid::Metric;
use crate::heuristic::Heuristic;
use crate::limits::StopReason;

/// A list of moves.
pub trait Solution: Clone + Send + Sync + 'static {
    /// How many moves it is in `metric`.
    fn length(&self, metric: Metric) -> u64;
}

impl<Move: Clone + Send + Sync + 'static> Solution for Vec<Move> {
    fn length(&self, _metric: Metric) -> u64 {
        self.len() as u64
    }
}

/// The best solution known for one board, and bounds on the shortest. It outlives each search, so
/// that a stronger one can go on where a weaker one paused.
#[derive(Debug)]
pub struct Incumbent<M> {
    /// What lengths are counted in.
    pub metric: Metric,
    /// The lengths of two solutions differ by a multiple of this.
    pub stride: u64,
    /// Proven, and a length that the stride allows. It is `u64::MAX` if there is no solution.
    pub lower: u64,
    /// Only solutions shorter than this are wanted. It is the length of `moves`, if there are any.
    pub upper: u64,
    /// The shortest solution so far.
    pub moves: Option<M>,
    /// The heuristic of the last search.
    pub heuristic: Option<Heuristic>,
}

/// Why an iteration ended early.
pub enum Halt {
    /// The search has expanded as many states as its caller allowed.
    Paused,
    /// It has reached a limit.
    Stopped(StopReason),
}

impl From<StopReason> for Halt {
    fn from(reason: StopReason) -> Self {
        Self::Stopped(reason)
    }
}

impl<M: Solution> Incumbent<M> {
    /// One with nothing known yet.
    #[inline]
    pub fn new(metric: Metric, stride: u64) -> Self {
        Self { metric, stride, lower: 0, upper: u64::MAX, moves: None, heuristic: None }
    }

    /// The same, wanting only solutions shorter than `upper`.
    #[must_use]
    pub fn shorter_than(self, upper: u64) -> Self {
        Self { upper, ..self }
    }

    /// Keeps a solution if it is the shortest so far.
    #[inline]
    pub fn offer(&mut self, moves: M) {
        let length = moves.length(self.metric);
        if length < self.upper {
            self.upper = length;
            self.moves = Some(moves);
        }
    }

    /// Takes a proof that no solution is shorter than `bound`.
    pub fn raise(&mut self, bound: u64) {
        self.lower += bound.saturating_sub(self.lower).next_multiple_of(self.stride);
    }

    /// Whether it is proven that no solution is shorter than `upper`.
    pub fn is_proven(&self) -> bool {
        self.lower >= self.upper
    }

    /// Iterative deepening: asks `iteration` for a solution of each possible length in turn, until
    /// the bounds meet or it pauses. The `estimate` must be a length that the stride allows.
    pub fn deepen(
        &mut self,
        heuristic: Option<Heuristic>,
        estimate: u32,
        mut iteration: impl FnMut(u64) -> Result<Option<M>, Halt>,
    ) -> Result<(), StopReason> {
        self.heuristic = heuristic;
        self.lower = self.lower.max(estimate.into());
        while !self.is_proven() {
            match iteration(self.lower) {
                Ok(Some(moves)) => self.offer(moves),
                Ok(None) => self.lower += self.stride,
                Err(Halt::Paused) => break,
                Err(Halt::Stopped(reason)) => return Err(reason),
            }
        }
        Ok(())
    }
}
