//! The searches and their traces against the textbook's, on random graphs whose moves have costs.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::num::NonZero;
use std::ops::ControlFlow;

use proptest::collection::vec;
use proptest::prelude::{Strategy, proptest};
use slide_engine::{
    Algorithm, Neighbours, Outcome, Report, Search, State, Step, StopReason, Weight,
};

use crate::engine::algorithms;
use crate::seeded;

const VERTICES: usize = 12;
const GOAL: usize = VERTICES - 1;

/// Where an edge leads, and its cost.
type Edge = (usize, u32);

#[derive(Debug)]
struct Graph {
    edges: Vec<Vec<Edge>>,
    /// Never too high, but inconsistent, so that A* has to expand some vertices again.
    estimates: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Vertex<'a>(usize, &'a Graph);

impl PartialEq for Vertex<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Vertex<'_> {}

impl Hash for Vertex<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl State for Vertex<'_> {
    type Move = Edge;

    fn neighbours(&self) -> Neighbours<Self> {
        self.1.edges[self.0].iter().map(|&edge| (edge, Self(edge.0, self.1))).collect()
    }

    fn move_cost(edge: &Edge) -> NonZero<u32> {
        NonZero::new(edge.1).unwrap()
    }
}

/// The least cost from each vertex to the goal, by Bellman and Ford's method.
fn least(edges: &[Vec<Edge>], cost: impl Fn(Edge) -> u32) -> Vec<Option<u32>> {
    let mut left = Vec::from_iter((0..VERTICES).map(|vertex| (vertex == GOAL).then_some(0)));
    for vertex in (0..GOAL).cycle().take(VERTICES * VERTICES) {
        left[vertex] =
            edges[vertex].iter().filter_map(|&edge| Some(left[edge.0]? + cost(edge))).min();
    }
    left
}

fn graphs() -> impl Strategy<Value = Graph> {
    let edges = vec(vec((0..VERTICES, 1..6u32), 1..6), VERTICES);
    (edges, vec(0..3u32, VERTICES)).prop_map(|(edges, halves)| {
        let left = least(&edges, |edge| edge.1);
        let estimates =
            left.iter().zip(halves).map(|(left, halves)| left.unwrap_or(9) * halves / 2);
        Graph { estimates: estimates.collect(), edges }
    })
}

fn search(graph: &Graph) -> Search<'_, Vertex<'_>> {
    Search::between(Vertex(0, graph), Vertex(GOAL, graph)).heuristic(|at| graph.estimates[at.0])
}

fn traced(graph: &Graph, algorithm: Algorithm) -> (Vec<Step<Vertex<'_>, Edge>>, Report<Edge>) {
    let mut steps = Vec::new();
    let report = search(graph).trace(algorithm, |step| {
        steps.push(step.clone());
        ControlFlow::Continue(())
    });
    (steps, report)
}

#[derive(Clone, Copy)]
struct Waiting {
    vertex: usize,
    parent: Option<u64>,
    g: u64,
    depth: u64,
}

/// Follows the trace with a list for a frontier, and fails at any step that the textbook forbids.
fn follow_graph_search(graph: &Graph, algorithm: Algorithm) {
    use Algorithm::{AStar, Bfs, Dfs, Greedy, Ucs, WeightedAStar};
    let f = |it: &Waiting| {
        let (g, h) = (it.g as f64, f64::from(graph.estimates[it.vertex]));
        match algorithm {
            Ucs => Some(g),
            AStar => Some(g + h),
            WeightedAStar(weight) => Some(g + weight.get() * h),
            Greedy => Some(h),
            _ => None,
        }
    };
    let relaxes = matches!(algorithm, Ucs | AStar | WeightedAStar(_));
    let mut frontier = vec![Waiting { vertex: 0, parent: None, g: 0, depth: 0 }];
    let (mut known, mut max_depth, mut max_frontier) = (HashMap::from([(0, 0)]), 0, 1);
    let (steps, report) = traced(graph, algorithm);
    for (number, step) in (1..).zip(&steps) {
        let place = frontier.iter().position(|it| it.vertex == step.node.state.0).unwrap();
        let first = frontier.iter().position(|it| frontier.iter().all(|other| f(it) <= f(other)));
        assert_eq!(f(&frontier[place]), f(&frontier[first.unwrap()]));
        assert!(algorithm.is_informed() || Some(place) == first, "ties go to the first");
        let node = frontier.remove(place);
        assert_eq!(
            (step.number, step.parent, step.node.g, step.node.f),
            (number, node.parent, node.g, f(&node))
        );

        let (mut children, mut back) = (Vec::new(), 0);
        for &(vertex, cost) in &graph.edges[node.vertex] {
            let g = node.g + u64::from(cost);
            if known.get(&vertex).is_some_and(|&old| !relaxes || old <= g) {
                continue;
            }
            known.insert(vertex, g);
            children.push((vertex, Some((vertex, cost)), g));
            max_depth = max_depth.max(node.depth + 1);
            if algorithm == Bfs && vertex == GOAL {
                break;
            }
            frontier.retain(|it| it.vertex != vertex);
            let child = Waiting { vertex, parent: Some(number), g, depth: node.depth + 1 };
            frontier.insert(if algorithm == Dfs { back } else { frontier.len() }, child);
            back += 1;
        }
        let kept = step.children.iter().map(|child| (child.state.0, child.last_move, child.g));
        assert_eq!((kept.collect(), step.frontier), (children, frontier.len() as u64));
        max_frontier = max_frontier.max(step.frontier);
    }
    assert_eq!(
        (report.costs.max_depth, report.costs.max_frontier),
        (Some(max_depth), Some(max_frontier))
    );
    assert_eq!(report.outcome == Outcome::NoSolution, !known.contains_key(&GOAL));
}

/// IDA* as a recursion. It notes each expansion's vertex, g and frontier, and says if it got there.
fn descend(
    graph: &Graph,
    path: &[usize],
    [g, bound, waiting]: [u32; 3],
    log: &mut Vec<(usize, u64, u64)>,
) -> bool {
    let last = path[path.len() - 1];
    if g + graph.estimates[last] > bound || last == GOAL {
        return g + graph.estimates[last] <= bound;
    }
    let mut onward =
        Vec::from_iter(graph.edges[last].iter().filter(|edge| !path.contains(&edge.0)));
    onward.sort_by_key(|edge| edge.1 + graph.estimates[edge.0]);
    let mut waiting = waiting + onward.len() as u32;
    log.push((last, g.into(), waiting.into()));
    onward.into_iter().any(|&(next, cost)| {
        waiting -= 1;
        descend(graph, &[path, &[next]].concat(), [g + cost, bound, waiting], log)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn graph_searches_take_the_textbooks_steps(graph in graphs()) {
        use Algorithm::{AStar, Bfs, Dfs, Greedy, LateBfs, Ucs, WeightedAStar};
        for algorithm in [Bfs, LateBfs, Dfs, Ucs, AStar, WeightedAStar(Weight::new(1.5).unwrap()), Greedy] {
            follow_graph_search(&graph, algorithm);
        }
    }

    #[test]
    fn the_last_round_of_idastar_takes_the_textbooks_steps(graph in graphs()) {
        if let Some(bound) = least(&graph.edges, |edge| edge.1)[0] {
            let (steps, mut expected) = (traced(&graph, Algorithm::IdaStar).0, Vec::new());
            assert!(descend(&graph, &[0], [0, bound, 0], &mut expected));
            let round = &steps[steps.iter().rposition(|step| step.parent.is_none()).unwrap()..];
            let taken = round.iter().map(|step| (step.node.state.0, step.node.g, step.frontier));
            assert_eq!(Vec::from_iter(taken), expected);
        }
    }

    #[test]
    fn watching_a_search_does_not_change_it(graph in graphs()) {
        for algorithm in algorithms() {
            let (steps, traced) = traced(&graph, algorithm);
            let (plain, counted) = (search(&graph).run(algorithm), search(&graph).run_with_stats(algorithm));
            let figures = |it: &Report<Edge>| (it.outcome.clone(), it.costs.expanded, it.costs.generated, it.costs.stored);
            let extremes = |it: &Report<Edge>| (it.costs.max_depth, it.costs.max_frontier);
            assert_eq!([figures(&traced), figures(&counted)], [figures(&plain), figures(&plain)]);
            assert_eq!((extremes(&counted), extremes(&plain)), (extremes(&traced), (None, None)));
            assert_eq!(steps.len() as u64, plain.costs.expanded);
        }
    }

    #[test]
    fn only_a_proof_makes_a_path_cheapest(graph in graphs()) {
        use Algorithm::{AStar, Bfs, Bidirectional, IdaStar, Iddfs, LateBfs, Ucs};
        let [cheapest, shortest] = [least(&graph.edges, |edge| edge.1), least(&graph.edges, |_| 1)].map(|left| left[0].map(u64::from));
        for algorithm in algorithms() {
            let report = search(&graph).run(algorithm);
            assert_eq!(report.outcome.moves().is_some(), cheapest.is_some());
            let (Some(moves), Some(cheapest)) = (report.outcome.moves(), cheapest) else { continue };
            let end = moves.iter().try_fold(0, |at, edge| graph.edges[at].contains(edge).then_some(edge.0));
            let cost = moves.iter().map(|edge| u64::from(edge.1)).sum();
            assert_eq!((end, report.path_cost), (Some(GOAL), Some(cost)));
            assert!(report.lower_bound <= cheapest && (cost == cheapest || !report.is_cheapest()));
            match algorithm {
                Ucs | AStar | IdaStar => assert!(report.is_cheapest()),
                Bfs | LateBfs | Bidirectional | Iddfs => assert_eq!(Some(moves.len() as u64), shortest),
                _ => {}
            }
        }
        // It checks for no cycles, so it ends only where there is a way.
        if cheapest.is_some() {
            let report = search(&graph).run(Algorithm::Korf);
            assert!(report.path_cost == cheapest && report.is_cheapest());
        }
    }

    #[test]
    fn a_watcher_can_stop_the_search(graph in graphs()) {
        for algorithm in algorithms().into_iter().filter(|&it| search(&graph).run(it).costs.expanded > 2) {
            let mut seen = 0;
            let report = search(&graph).trace(algorithm, |step| {
                seen += 1;
                if step.number < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            assert_eq!((report.outcome, report.costs.expanded, seen), (Outcome::Stopped(StopReason::Interrupt), 2, 2));
        }
    }
}
