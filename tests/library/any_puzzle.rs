//! Puzzles that the engine knows only as a `State`.

use std::fmt;
use std::num::NonZero;
use std::time::Duration;

use proptest::prelude::proptest;
use slide_engine::{
    Algorithm, Domain, Error, Heuristic, Hints, Instance, Method, Neighbours, Options, Outcome,
    Problem, Sample, Scrambler, Search, Solver, State, StopReason,
};
use slide_npuzzle::Notation;
use slide_report::{Judgement, RecordWriter, Replay, Task, Trace, TraceFormat, answer_record};

use super::seeded;

/// Pancakes, the top one first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stack(Vec<u32>);

impl State for Stack {
    type Move = usize;

    const REVERSIBLE: bool = true;

    fn neighbours(&self) -> Neighbours<Self> {
        (2..=self.0.len()).map(|count| (count, self.flipped(&[count]))).collect()
    }
}

impl Stack {
    fn flipped(&self, flips: &[usize]) -> Self {
        let mut stack = self.clone();
        flips.iter().for_each(|&count| stack.0[..count].reverse());
        stack
    }

    fn gaps(&self) -> u32 {
        let below = self.0.iter().skip(1).copied().chain([self.0.len() as u32]);
        self.0.iter().zip(below).filter(|(upper, lower)| upper.abs_diff(*lower) > 1).count() as u32
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|size| write!(f, "<{size}\" "))
    }
}

fn pancakes(count: usize, seed: u64) -> Problem<Stack> {
    let sorted = Stack((0..count as u32).collect());
    Problem::between(Stack(slide_tests::shuffled(count, seed)), sorted).guided("gaps", Stack::gaps)
}

#[track_caller]
fn replayed(problem: &Problem<Stack>, flips: &[usize]) -> u64 {
    assert!(problem.state().flipped(flips).0.is_sorted());
    flips.len() as u64
}

/// Every way to sort `stack` in so many flips, by trying them all.
fn solutions(stack: &Stack, flips: u64) -> Vec<Vec<usize>> {
    if flips == 0 {
        return Vec::from_iter(stack.0.is_sorted().then(Vec::new));
    }
    let onward = |(count, next)| {
        solutions(&next, flips - 1).into_iter().map(move |rest| [vec![count], rest].concat())
    };
    stack.neighbours().into_iter().flat_map(onward).collect()
}

fn distance(stack: &Stack) -> u64 {
    (0..).find(|&flips| !solutions(stack, flips).is_empty()).unwrap()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_solution_review_and_hint_agrees_with_trying_all_moves(seed: u64, stray in 2..=5_usize) {
        let (problem, solver, mut listed) = (pancakes(5, seed), Solver::default(), Vec::new());
        let shortest = distance(&problem.state());
        solver.every_shortest(&problem, |it| it.moves().map(|moves| listed.push(moves.clone())).ok_or(())).unwrap();
        assert_eq!(listed, solutions(&problem.state(), shortest));

        let solve = [&[stray, stray], &listed[0][..]].concat();
        let far = |made: u64| distance(&problem.state().flipped(&solve[..made as usize]));
        let wasted = Vec::from_iter((1..=solve.len() as u64).filter(|&number| far(number) >= far(number - 1)));
        let review = solver.review(&problem, &solve).unwrap();
        assert_eq!((review.wasted, review.best.length()), (wasted, Some(shortest)));

        let mut hints = Hints::new(solver, problem.clone()).unwrap();
        assert!(hints.play(stray) && !hints.play(9));
        let followed = std::iter::from_fn(|| hints.hint(Duration::MAX).filter(|&flip| hints.play(flip)));
        assert_eq!(followed.count() as u64, far(1));
    }
}

#[test]
fn the_parallel_search_finds_the_same_shortest_moves_on_any_threads() {
    let mut most_expanded = 0;
    for seed in 0..3 {
        let problem = pancakes(12, seed).guided("weak", |stack| stack.gaps().saturating_sub(3));
        let solve = |cores| {
            Solver::on_cores(Some(cores), Options::default()).solve_problem(Method::Auto, &problem)
        };
        let [alone, shared] = [1, 3].map(|cores| solve(cores).unwrap());
        most_expanded = most_expanded.max(alone.costs.expanded);
        let sorted = problem.goals().next().unwrap();
        let by_textbook =
            Search::between(problem.state(), sorted).heuristic(Stack::gaps).run(Algorithm::IdaStar);
        assert_eq!(Some(replayed(&problem, alone.moves().unwrap())), by_textbook.path_cost);
        assert!(alone.is_shortest() && alone.outcome == shared.outcome);
    }
    assert!(most_expanded > 50_000, "so weak an estimate leaves the work to IDA*");
}

#[test]
fn a_limit_leaves_a_solution_and_a_bound() {
    let (problem, mut options) = (pancakes(40, 1), Options::default());
    (options.limits.nodes, options.threads) = (Some(10), NonZero::new(1));
    let answer = Solver::new(options).solve_problem(Method::Auto, &problem).unwrap();
    assert!(replayed(&problem, answer.moves().unwrap()) >= answer.lower_bound);
    assert!(
        answer.lower_bound >= problem.state().gaps().into()
            && answer.stopped == Some(StopReason::Nodes)
    );
}

#[test]
fn a_census_and_scrambles_have_the_known_distances() {
    // OEIS A092113.
    let (solver, seven) = (Solver::default(), pancakes(7, 1));
    assert_eq!(solver.census(&seven).unwrap().counts, [1, 6, 30, 149, 543, 1357, 1903, 1016, 35]);
    for (problem, far) in [(seven, 8), (pancakes(14, 1), 11)] {
        let (made, _) = Scrambler::new(&problem, 1, &solver)
            .unwrap()
            .draw(&Sample::AtDistance(far..=far))
            .unwrap();
        let astar = Method::Named(Algorithm::AStar, Heuristic::Other("gaps"));
        assert_eq!(solver.solve_problem(astar, &made).unwrap().length(), Some(far));
    }
}

/// A number that can only gain two or three, up to 12.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Climb(u8);

impl State for Climb {
    type Move = u8;

    fn neighbours(&self) -> Neighbours<Self> {
        [2, 3]
            .into_iter()
            .filter(|gain| self.0 + gain <= 12)
            .map(|gain| (gain, Self(self.0 + gain)))
            .collect()
    }
}

impl fmt::Display for Climb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[test]
fn moves_that_cannot_be_undone_may_lead_to_a_dead_end() {
    let (solver, to_eight) = (Solver::default(), |start| Problem::between(Climb(start), Climb(8)));
    assert_eq!(
        solver.solve_problem(Method::Auto, &to_eight(7)).unwrap().outcome,
        Outcome::NoSolution
    );
    assert!(
        !Judgement::of_board(&Task::new(to_eight(7)), Solver::default).unwrap().is_yes
            && Judgement::of_board(&Task::new(to_eight(6)), Solver::default).unwrap().is_yes
    );
    assert!(matches!(Hints::new(solver.clone(), to_eight(7)), Err(Error::Unsolvable)));
    assert!(matches!(solver.census(&to_eight(0)), Err(Error::Refused(_))));
    assert_eq!(solver.review(&to_eight(0), &vec![2; 4]).unwrap().wasted, [2]);

    let mut hints = Hints::new(solver, to_eight(2)).unwrap();
    assert!(hints.play(2) && hints.hint(Duration::ZERO) == Some(2));
    assert!(hints.play(3) && hints.hint(Duration::MAX).is_none());
}

#[test]
fn its_records_and_pages_keep_its_text_as_text() {
    let task = Task::new(Problem::between(Stack(vec![1, 2, 0]), Stack(vec![0, 1, 2])));
    let (solver, mut written) = (Solver::default(), Vec::new());
    let answer = task.solve(Method::Auto, &solver).unwrap();
    let record = answer_record(Ok((&task, &answer)), Method::Auto, Notation::Blank);
    { RecordWriter::CSV }.write(&mut written, &record).unwrap();
    let mut trace = Trace::new(
        &task,
        (Algorithm::Bfs, Heuristic::default()),
        TraceFormat::Dot,
        Notation::Blank,
    )
    .with_page();
    let (traced, _) = trace.run(&solver, &mut written).unwrap();
    let written = String::from_utf8(written).unwrap();
    assert!(
        written.contains(r#""<1"" <2"" <0""/","<0"" <1"" <2""/",solved,2,true,2,2 3,"#),
        "{written}"
    );
    assert!(written.contains(r#"label="step 1\n<1\" <2\" <0\"\ng=0""#), "{written}");
    assert!(Judgement::of_moves(&task, "2 3", Notation::Blank).unwrap().is_yes);

    let mut replay = Replay::default();
    replay.add(&task, &answer, Notation::Blank);
    let pages = [replay.html().unwrap(), trace.html(&traced).unwrap()];
    assert!(pages[0].contains("<caption>2. 3</caption><tr><td>&lt;0&quot;</td>"));
    assert!(pages.iter().all(|page| !page.contains("<0")));
}
