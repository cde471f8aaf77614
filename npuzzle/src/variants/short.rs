//! Solutions with no proof, from an ordinary puzzle that stands in for the problem.

use slide_engine::fast::Pick;
use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Effort, StopReason};
use slide_read::Diagram;

use super::reduction::Reduction;
use super::{beam, blanks, homeless, line};
use crate::model::{BLANK, Incumbent, Move, Moves, Problem, Rules, unsolved};
use crate::patterns::multi;
use crate::{exact, large};

/// Offers `best` solutions to a solvable `problem`, as short as `effort` finds.
pub(crate) fn short_solution(
    problem: &Problem,
    best: &mut Incumbent,
    effort: Effort,
    budget: &Budget,
) -> Result<(), StopReason> {
    let rules = problem.rules();
    if rules.shape.is_line() {
        let homes = line::homes(&rules, &problem.kinds()).expect("the problem is solvable");
        best.offer(problem.list(line::moves(&rules, &homes)));
        best.lower = best.upper;
        return Ok(());
    }
    let reduction = match problem.puzzle() {
        Some(puzzle) => Reduction { opening: Vec::new(), puzzle, kinds: Vec::new() },
        None => {
            // What follows still gives a solution after a limit.
            let opening = blanks::opening(&rules, problem.kinds(), effort, budget);
            let opening =
                opening.inspect_err(|&reason| budget.truncate(reason)).unwrap_or_default();
            Reduction::new(problem, opening).expect("the problem is solvable")
        }
    };
    let mut offer = |moves: Option<Moves>| {
        moves.into_iter().for_each(|moves| best.offer(adapted(problem, &rules, &reduction, moves)));
    };
    let (puzzle, cells) = (&reduction.puzzle, rules.shape.cells());
    let is_multi = rules.metric == Metric::Multi;
    let mut solve_ordinary = |metric, effort| {
        let mut found = unsolved(metric);
        let ending =
            if metric == Metric::Multi && cells <= multi::MAX_CELLS && effort != Effort::Quick {
                exact::prove(puzzle, &mut found, Pick::First, budget)
            } else {
                large::solve((puzzle, &reduction.kinds), &mut found, effort, false, budget)
            };
        offer(found.moves);
        ending
    };
    // The ordinary solver takes pains over tiles that may end anywhere.
    let has_beam = rules.unwanted() > 0 && beam::fits(&rules, effort);
    let own_effort =
        if has_beam && rules.unwanted() > 3 * cells / 4 { Effort::Quick } else { effort };
    // A light shuffle is best undone by its fewest steps, in either metric.
    if is_multi && cells <= Diagram::MAX_CELLS {
        solve_ordinary(Metric::Single, Effort::Quick)?;
    }
    solve_ordinary(rules.metric, own_effort)?;
    if has_beam {
        offer(beam::solve(puzzle, &rules, effort, budget)?);
    }
    if rules.blanks() > 1 {
        let most = best.moves.as_ref().map_or(0, Moves::len);
        let steps = blanks::finished(&rules, problem.kinds(), reduction.opening, most, budget)?;
        steps.into_iter().for_each(|steps| best.offer(problem.list(steps)));
    }
    if problem.only_goal().is_none() && !best.is_proven() {
        let moves = homeless::solve(&rules, problem.kinds(), best.upper as usize, effort, budget)?;
        moves.into_iter().for_each(|moves| best.offer(problem.list(moves)));
    }
    Ok(())
}

/// The `moves` of the reduction as moves of the problem, up to where they first meet its goal.
fn adapted(problem: &Problem, rules: &Rules, reduction: &Reduction, moves: Moves) -> Moves {
    if problem.only_goal().is_some() {
        return moves;
    }
    let (shape, mut kinds) = (rules.shape, problem.kinds());
    let mut blank = reduction.puzzle.blank.cell(shape);
    let steps = moves.iter().map(|direction| {
        let step = Move::step(blank, direction);
        blank = step.undone(shape).blank;
        step
    });
    let is_wrong = |cell: usize, kind| usize::from(rules.wanted[cell].is_some_and(|it| it != kind));
    let mut wrong = rules.wrong_cells(&kinds).count();
    let played = reduction.opening.iter().copied().chain(steps).map_while(|step| {
        if wrong == 0 {
            return None;
        }
        let (hole, cell) = (step.blank, step.undone(shape).blank);
        let tile = kinds[cell];
        wrong += is_wrong(hole, tile) + is_wrong(cell, BLANK);
        wrong -= is_wrong(hole, BLANK) + is_wrong(cell, tile);
        kinds.swap(hole, cell);
        // One blank passes another for nothing.
        Some((tile != BLANK).then_some(step))
    });
    let moves = problem.list(played.flatten());
    assert_eq!(wrong, 0, "the moves of a reduction meet the goal");
    moves
}
