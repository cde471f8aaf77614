//! Limits, costs and outcomes, for every algorithm.

use std::ops::ControlFlow;
use std::time::Duration;

use slide_engine::grid::Goal;
use slide_engine::{
    Algorithm, Cancel, Levels, Limits, Neighbours, Outcome, Search, State, StopReason, Weight,
};
use slide_puzzle8::Board;

pub(crate) fn algorithms() -> [Algorithm; 10] {
    use Algorithm::{AStar, Bfs, Bidirectional, Dfs, Greedy, IdaStar, Iddfs, LateBfs, Ucs};
    let weighted = Algorithm::WeightedAStar(Weight::new(2.0).unwrap());
    [Bfs, LateBfs, Bidirectional, Dfs, Iddfs, Ucs, AStar, weighted, IdaStar, Greedy]
}

fn search(tiles: [u32; 9]) -> Search<'static, Board> {
    let goal = Goal::new(&Board::SOLVED);
    Search::between(Board::new(tiles).unwrap(), Board::SOLVED)
        .heuristic(move |board| goal.manhattan(board))
}

fn limits(set: impl FnOnce(&mut Limits)) -> Limits {
    let mut limits = Limits::default();
    set(&mut limits);
    limits
}

/// A number that can only count up, to 5.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Counter(u8);

impl State for Counter {
    type Move = ();

    fn neighbours(&self) -> Neighbours<Self> {
        (self.0 < 5).then(|| ((), Self(self.0 + 1))).into_iter().collect()
    }
}

#[test]
fn a_search_cut_short_is_stopped_and_says_why() {
    let cancelled = Cancel::default();
    cancelled.cancel();
    let cases = [
        (limits(|limits| limits.nodes = Some(20)), StopReason::Nodes),
        (limits(|limits| limits.time = Some(Duration::ZERO)), StopReason::Time),
        (limits(|limits| limits.memory = Some(2000)), StopReason::Memory),
        (limits(|limits| limits.cancel = Some(cancelled)), StopReason::Interrupt),
    ];
    for (algorithm, (limits, reason)) in algorithms()
        .into_iter()
        .flat_map(|algorithm| cases.iter().map(move |case| (algorithm, case)))
    {
        let report = search([8, 6, 7, 2, 5, 4, 3, 0, 1]).limits(limits.clone()).run(algorithm);
        assert_eq!(report.outcome, Outcome::Stopped(*reason), "{algorithm:?}");
        assert!(*reason != StopReason::Nodes || report.costs.expanded == 20);
    }
}

#[test]
fn one_way_moves_are_never_taken_backwards() {
    for algorithm in algorithms() {
        assert_eq!(
            Search::between(Counter(1), Counter(4)).run(algorithm).outcome,
            Outcome::Solved(vec![(); 3])
        );
        assert_eq!(
            Search::between(Counter(4), Counter(1)).run(algorithm).outcome,
            Outcome::NoSolution
        );
        assert_eq!(
            Search::between(Counter(2), Counter(2)).run(algorithm).outcome,
            Outcome::Solved(vec![])
        );
    }
}

#[test]
fn costs_are_counted_exactly() {
    let costs = search([1, 0, 3, 4, 2, 5, 7, 8, 6]).run(Algorithm::AStar).costs;
    assert_eq!((costs.expanded, costs.generated, costs.stored), (3, 10, 9));
    // Exhausting an unsolvable half takes each state once, and each of its 241,920 edges both ways.
    let report = search([2, 1, 3, 4, 5, 6, 7, 8, 0]).run(Algorithm::Bfs);
    assert_eq!(report.outcome, Outcome::NoSolution);
    assert_eq!(
        (report.costs.expanded, report.costs.generated, report.costs.stored),
        (181_440, 483_840, 181_440)
    );
}

#[test]
fn iterative_deepening_counts_as_the_textbook_does() {
    /// Depth-limited search, which tests the states at the limit and does not expand them.
    fn reaches(path: &mut Vec<Board>, limit: usize, counts: &mut (u64, u64)) -> bool {
        let last = path[path.len() - 1];
        if last == Board::SOLVED || limit == 0 {
            return last == Board::SOLVED;
        }
        *counts = (counts.0 + 1, counts.1 + last.neighbours().len() as u64);
        last.neighbours().into_iter().any(|(_, next)| {
            let is_new = !path.contains(&next);
            path.push(next);
            let found = is_new && reaches(path, limit - 1, counts);
            path.pop();
            found
        })
    }

    for tiles in [
        [1, 2, 3, 4, 5, 6, 7, 0, 8],
        [1, 0, 3, 4, 2, 5, 7, 8, 6],
        [0, 5, 2, 1, 8, 3, 4, 7, 6],
        [4, 8, 1, 5, 0, 2, 7, 6, 3],
    ] {
        let (mut path, mut counts) = (vec![Board::new(tiles).unwrap()], (0, 0));
        let length = (0..).find(|&limit| reaches(&mut path, limit, &mut counts));
        let report = search(tiles).run(Algorithm::Iddfs);
        assert_eq!(report.outcome.moves().map(Vec::len), length);
        assert_eq!((report.costs.expanded, report.costs.generated), counts, "{tiles:?}");
    }
}

#[test]
fn a_profile_accounts_for_every_expansion() {
    let tiles = [4, 1, 2, 5, 8, 3, 7, 0, 6];
    let levels = Levels::count(&Board::new(tiles).unwrap(), &Limits::default()).counts;
    for algorithm in algorithms() {
        let depths = search(tiles).run_with_stats(algorithm).depths;
        assert_eq!(
            depths.iter().flatten().sum::<u64>(),
            search(tiles).run(algorithm).costs.expanded,
            "{algorithm:?}"
        );
    }
    let [bfs, _] = search(tiles).run_with_stats(Algorithm::Bfs).depths;
    assert_eq!(bfs[..bfs.len() - 1], levels[..bfs.len() - 1]);
}

#[test]
fn a_trace_from_both_ends_grows_two_trees_that_meet() {
    let (tiles, mut steps) = ([4, 1, 2, 5, 8, 3, 7, 0, 6], Vec::new());
    search(tiles).trace(Algorithm::Bidirectional, |step| {
        steps.push(step.clone());
        ControlFlow::Continue(())
    });
    let mut reached = [vec![Board::new(tiles).unwrap()], vec![Board::SOLVED]];
    for step in &steps {
        let side = &mut reached[usize::from(step.from_goal)];
        match step.parent.map(|parent| &steps[parent as usize - 1]) {
            Some(parent) => {
                assert!(parent.from_goal == step.from_goal && parent.children.contains(&step.node))
            }
            None => assert_eq!(step.node.state, side[0]),
        }
        side.extend(step.children.iter().map(|child| child.state));
    }
    let shared = reached[0].iter().filter(|board| reached[1].contains(board));
    assert_eq!(Vec::from_iter(shared), [&steps.last().unwrap().children.last().unwrap().state]);
    // All were stored, some were expanded, and the last never waited.
    assert_eq!(steps.last().unwrap().frontier as usize, reached.concat().len() - steps.len() - 1);
}

#[test]
fn level_counts_list_only_complete_levels() {
    let levels = Levels::count(&Board::SOLVED, &limits(|limits| limits.nodes = Some(10)));
    assert_eq!((levels.counts, levels.stopped), (vec![1, 2, 4, 8], Some(StopReason::Nodes)));
}

#[test]
fn a_stopped_search_keeps_the_bound_that_it_has_proven() {
    use Algorithm::{AStar, Bfs, Bidirectional, IdaStar, Iddfs, LateBfs, Ucs};
    let tiles = [4, 8, 1, 5, 0, 2, 7, 6, 3];
    let shortest = search(tiles).run(Bfs).lower_bound;
    for algorithm in algorithms() {
        let needed = search(tiles).run(algorithm).costs.expanded;
        let within =
            |nodes| search(tiles).limits(limits(|it| it.nodes = Some(nodes))).run(algorithm);
        let counts = (0..needed).step_by(needed as usize / 60 + 1).chain([needed - 1]);
        let bounds = Vec::from_iter(counts.map(|nodes| within(nodes).lower_bound));
        assert!(bounds.iter().all(|&bound| bound <= shortest), "{algorithm:?} {bounds:?}");
        // One state short of the goal, an exact search has ruled out every shorter length.
        let last = match algorithm {
            Bfs | LateBfs | Ucs | Bidirectional | AStar | Iddfs | IdaStar => {
                bounds[bounds.len() - 1]
            }
            _ => continue,
        };
        let slack = u64::from(matches!(algorithm, LateBfs | Ucs));
        assert!(bounds.is_sorted() && last + slack >= shortest, "{algorithm:?} {bounds:?}");
    }
}

#[test]
fn a_stopped_breadth_first_search_has_ruled_out_each_level_that_it_generated() {
    let tiles = [8, 6, 7, 2, 5, 4, 3, 0, 1];
    let levels = Levels::count_to(12, &Board::new(tiles).unwrap(), &Limits::default()).counts;
    let bound =
        |nodes| search(tiles).limits(limits(|it| it.nodes = Some(nodes))).run(Algorithm::Bfs);
    for depth in 1..levels.len() {
        let nearer = levels[..depth].iter().sum::<u64>();
        let bounds = [nearer - 1, nearer].map(|nodes| bound(nodes).lower_bound as usize);
        assert_eq!(bounds, [depth, depth + 1]);
    }
}
