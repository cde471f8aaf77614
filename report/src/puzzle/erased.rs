use std::any::Any;
use std::fmt::{self, Display};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use slide_engine::fast::Solution;
use slide_engine::grid::{Metric, Pieces, Shape};
use slide_engine::{
    Algorithm, Audit, Census, Error, Heuristic, Hints, Instance, Method, Node, Picture, Sample,
    Scrambler, Solver, Step, StopReason,
};
use slide_npuzzle::{Notation, Verdict};

use super::written::Written;

/// The moves of some [`Puzzle`], which alone can write them.
#[derive(Clone, Debug)]
pub struct Moves {
    own: Arc<dyn Any + Send + Sync>,
    length: u64,
}

impl Moves {
    #[inline]
    fn of<P: Written>(puzzle: &P, moves: P::Solution) -> Self {
        Self { length: moves.length(puzzle.metric()), own: Arc::new(moves) }
    }

    fn own<P: Written>(&self) -> &P::Solution {
        self.own.downcast_ref().expect("moves go back to the puzzle that they came from")
    }

    /// How many there are, in their puzzle's metric.
    pub fn count(&self) -> u64 {
        self.length
    }
}

impl Solution for Moves {
    fn length(&self, _metric: Metric) -> u64 {
        self.length
    }
}

/// What was found out about one board.
pub type Answer = slide_engine::Answer<Moves>;
/// How a solve compares with the best.
pub type Review = slide_engine::Review<Moves>;
/// Holds a heuristic against known distances, and tells how many states are done, and of how many.
pub type Auditor =
    Box<dyn Fn(Heuristic, &Solver, &mut dyn FnMut(usize, usize)) -> Result<Audit, Error> + Send>;
/// A move in words, the cells that it filled, and the board after it if that is wanted.
type Narrated = (String, Vec<usize>, Option<Picture>);
type Watch<'a> = dyn FnMut(TraceStep) -> ControlFlow<()> + 'a;

/// One expansion of a search. The fields are those of a [`Step`].
#[allow(missing_docs)]
pub struct TraceStep {
    pub number: u64,
    pub parent: Option<u64>,
    pub from_goal: bool,
    pub node: Seen,
    pub children: Vec<Seen>,
    pub frontier: u64,
}

/// A state of a search. The figures are those of a [`Node`].
#[derive(Clone)]
pub struct Seen {
    pub(crate) picture: Picture,
    /// Of the state. Like pieces may have other names in another picture of it.
    pub(crate) hash: u64,
    pub(crate) last_move: Option<String>,
    pub(crate) is_goal: bool,
    /// The cost of the way here.
    pub g: u64,
    pub(crate) h: Option<f64>,
    pub(crate) f: Option<f64>,
}

/// A [`Written`] puzzle of any type. Each method is that of the same name there, in its
/// [`Instance`](slide_engine::Instance), or in the [`Solver`].
#[allow(missing_docs)]
pub trait Puzzle: Any + Send + Sync {
    fn shape(&self) -> Shape;
    fn metric(&self) -> Metric;
    fn solvability(&self) -> Option<bool>;
    fn heuristics(&self) -> Vec<Heuristic>;

    fn pieces(&self) -> Option<Pieces>;
    fn board(&self) -> Picture;
    fn goal(&self) -> Option<Picture>;
    fn plain(&self) -> Option<[&dyn Display; 2]>;
    fn key(&self, notation: Notation) -> Option<&'static str>;
    fn obstacle(&self) -> &'static str;
    fn write_moves(&self, moves: &Moves, notation: Notation, f: &mut fmt::Formatter)
    -> fmt::Result;
    fn read_moves(&self, text: &str, notation: Notation) -> Result<(Moves, Verdict), String>;
    fn narrate<'a>(
        &'a self,
        moves: &'a Moves,
        with_boards: bool,
    ) -> Box<dyn Iterator<Item = Narrated> + 'a>;
    fn animation(&self, moves: Option<&Moves>, notation: Notation) -> Option<serde_json::Value>;
    /// The puzzle that `moves` lead to.
    fn after(&self, moves: &Moves) -> Arc<dyn Puzzle>;
    /// The puzzle after each of the last so many `moves`.
    fn way(&self, moves: &Moves, last: u64) -> Vec<Arc<dyn Puzzle>>;

    fn solve(&self, method: Method, solver: &Solver) -> Result<Answer, Error>;
    fn estimate(&self, heuristic: Heuristic, solver: &Solver) -> Result<Option<u32>, StopReason>;
    /// Steps have their children only if those are wanted.
    fn trace(
        &self,
        search: (Algorithm, Heuristic),
        style: (Notation, bool),
        solver: &Solver,
        watch: &mut Watch,
    ) -> Result<Answer, Error>;
    fn every_shortest(&self, solver: &Solver, take: &mut dyn FnMut(Answer) -> ControlFlow<()>);
    fn review(&self, moves: &Moves, solver: &Solver) -> Result<Review, Error>;
    fn hints(&self, solver: Solver) -> Result<Box<dyn Game>, Error>;
    fn census(&self, solver: &Solver) -> Result<Census<Picture>, Error>;
    fn scrambler(&self, seed: u64, solver: &Solver) -> Result<Box<dyn Boards>, Error>;
    /// On the way from each of the `starts`, or on every state if there are none.
    fn auditor(&self, starts: &[&dyn Puzzle], solver: &Solver) -> Result<Auditor, Error>;
}

impl dyn Puzzle {
    /// The puzzle itself, if it is a `P`.
    pub fn get<P: Written>(&self) -> Option<&P> {
        (self as &dyn Any).downcast_ref()
    }

    /// Writes `moves`, which are played from here.
    pub fn display<'a>(&'a self, moves: &'a Moves, notation: Notation) -> impl Display + 'a {
        struct Played<'a>(&'a dyn Puzzle, &'a Moves, Notation);
        impl Display for Played<'_> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.write_moves(self.1, self.2, f)
            }
        }
        Played(self, moves, notation)
    }
}

impl<P: Written> Puzzle for P {
    fn shape(&self) -> Shape {
        Instance::shape(self)
    }

    fn metric(&self) -> Metric {
        Instance::metric(self)
    }

    fn solvability(&self) -> Option<bool> {
        Instance::solvability(self)
    }

    fn heuristics(&self) -> Vec<Heuristic> {
        Instance::heuristics(self)
    }

    fn pieces(&self) -> Option<Pieces> {
        Written::pieces(self)
    }

    fn board(&self) -> Picture {
        Written::board(self)
    }

    fn goal(&self) -> Option<Picture> {
        Written::goal(self)
    }

    fn plain(&self) -> Option<[&dyn Display; 2]> {
        Written::plain(self)
    }

    fn key(&self, notation: Notation) -> Option<&'static str> {
        Written::key(self, notation)
    }

    fn obstacle(&self) -> &'static str {
        Written::obstacle(self)
    }

    fn write_moves(
        &self,
        moves: &Moves,
        notation: Notation,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        Written::write_moves(self, moves.own::<P>(), notation, f)
    }

    fn animation(&self, moves: Option<&Moves>, notation: Notation) -> Option<serde_json::Value> {
        Written::animation(self, moves.map(Moves::own::<P>), notation)
    }

    fn read_moves(&self, text: &str, notation: Notation) -> Result<(Moves, Verdict), String> {
        Written::read_moves(self, text, notation)
            .map(|(moves, verdict)| (Moves::of(self, moves), verdict))
    }

    fn narrate<'a>(
        &'a self,
        moves: &'a Moves,
        with_boards: bool,
    ) -> Box<dyn Iterator<Item = Narrated> + 'a> {
        let mut here = self.clone();
        Box::new(self.split(moves.own::<P>()).map(move |step| {
            here.play(&step);
            let (words, cells) = Written::narrate(&here, &step);
            (words, cells, with_boards.then(|| Written::board(&here)))
        }))
    }

    fn after(&self, moves: &Moves) -> Arc<dyn Puzzle> {
        let mut here = self.clone();
        self.split(moves.own::<P>()).for_each(|step| _ = here.play(&step));
        Arc::new(here)
    }

    fn way(&self, moves: &Moves, last: u64) -> Vec<Arc<dyn Puzzle>> {
        let mut here = self.clone();
        let after = |(step, left)| {
            here.play(&step);
            (left < last).then(|| Arc::new(here.clone()) as _)
        };
        self.split(moves.own::<P>()).zip((0..moves.length).rev()).filter_map(after).collect()
    }

    fn solve(&self, method: Method, solver: &Solver) -> Result<Answer, Error> {
        solver.solve_problem(method, self).map(|answer| erased(self, answer))
    }

    fn estimate(&self, heuristic: Heuristic, solver: &Solver) -> Result<Option<u32>, StopReason> {
        solver.estimate(heuristic, self)
    }

    fn trace(
        &self,
        (algorithm, heuristic): (Algorithm, Heuristic),
        (notation, with_children): (Notation, bool),
        solver: &Solver,
        watch: &mut Watch,
    ) -> Result<Answer, Error> {
        let hasher = RandomState::new();
        let seen = |&Node { ref state, ref last_move, g, h, f, .. }: &Node<_, _>| {
            let (picture, last_move) = self.describe(state, last_move.as_ref(), notation);
            Seen {
                picture,
                hash: hasher.hash_one(state),
                last_move,
                is_goal: self.is_goal(state),
                g,
                h,
                f,
            }
        };
        let mut watch = |step: &Step<_, _>| {
            let Step { number, parent, from_goal, frontier, .. } = *step;
            let children = step.children.iter().filter(|_| with_children).map(seen).collect();
            watch(TraceStep {
                number,
                parent,
                from_goal,
                node: seen(&step.node),
                children,
                frontier,
            })
        };
        solver.trace(algorithm, heuristic, self, &mut watch).map(|answer| erased(self, answer))
    }

    fn every_shortest(&self, solver: &Solver, take: &mut dyn FnMut(Answer) -> ControlFlow<()>) {
        let _ = solver
            .every_shortest(self, |answer| take(erased(self, answer)).continue_value().ok_or(()));
    }

    fn review(&self, moves: &Moves, solver: &Solver) -> Result<Review, Error> {
        let slide_engine::Review { length, best, wasted, is_exact } =
            solver.review(self, moves.own::<P>())?;
        Ok(Review { length, best: erased(self, best), wasted, is_exact })
    }

    fn hints(&self, solver: Solver) -> Result<Box<dyn Game>, Error> {
        Ok(Box::new(Hints::new(solver, self.clone())?))
    }

    fn census(&self, solver: &Solver) -> Result<Census<Picture>, Error> {
        let Census { counts, hardest } = solver.census(self)?;
        Ok(Census { counts, hardest: hardest.iter().map(Written::board).collect() })
    }

    fn scrambler(&self, seed: u64, solver: &Solver) -> Result<Box<dyn Boards>, Error> {
        Ok(Box::new(Scrambler::new(self, seed, solver)?))
    }

    fn auditor(&self, starts: &[&dyn Puzzle], solver: &Solver) -> Result<Auditor, Error> {
        let own = Vec::from_iter(starts.iter().filter_map(|start| start.get::<P>().cloned()));
        let known = if own.is_empty() {
            solver.every_distance(self)
        } else {
            solver.distances_along(self, &own)
        }?;
        Ok(Box::new(move |heuristic, solver, progress| known.audit(heuristic, solver, progress)))
    }
}

#[inline]
fn erased<P: Written>(puzzle: &P, answer: slide_engine::Answer<P::Solution>) -> Answer {
    answer.map(|moves| Moves::of(puzzle, moves))
}

/// The [`Hints`] of any puzzle.
#[allow(missing_docs)]
pub trait Game: Send + Sync {
    fn hint(&mut self, time: Duration) -> Option<Moves>;
    fn plan(&self) -> Moves;
    /// The `moves` must have been read on the puzzle as it stands.
    fn play(&mut self, moves: &Moves);
}

impl<P: Written> Game for Hints<P> {
    fn hint(&mut self, time: Duration) -> Option<Moves> {
        Hints::hint(self, time)
            .map(|step| Moves::of(self.problem(), self.problem().join(vec![step])))
    }

    fn plan(&self) -> Moves {
        Moves::of(self.problem(), Hints::plan(self))
    }

    fn play(&mut self, moves: &Moves) {
        self.problem().clone().split(moves.own::<P>()).for_each(|step| _ = Hints::play(self, step));
    }
}

/// The [`Scrambler`] of any puzzle.
#[allow(missing_docs)]
pub trait Boards: Send {
    fn prepare(&mut self, sample: &Sample, wanted: u64, distinct: bool) -> Result<(), Error>;
    fn draw(&mut self, sample: &Sample) -> Result<(Arc<dyn Puzzle>, Option<u64>), Error>;
}

impl<P: Written> Boards for Scrambler<P> {
    fn prepare(&mut self, sample: &Sample, wanted: u64, distinct: bool) -> Result<(), Error> {
        Scrambler::prepare(self, sample, wanted, distinct)
    }

    fn draw(&mut self, sample: &Sample) -> Result<(Arc<dyn Puzzle>, Option<u64>), Error> {
        Scrambler::draw(self, sample).map(|(board, distance)| (Arc::new(board) as _, distance))
    }
}
