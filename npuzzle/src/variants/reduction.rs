//! Gives each tile a home, so that an ordinary puzzle solves the problem. That also decides
//! whether anything does.
//!
//! On two or more rows and columns, an ordinary puzzle is solvable just if its parity is right.
//! Where that is wrong, two tiles that are alike, or that may both end anywhere, trade homes. All
//! blanks but one count as tiles. If no trade changes the parity, every choice of homes has the
//! same, and there is no solution.

use slide_engine::grid::Goal;

use super::homes::{MOST_MATCHED, nearest_homes};
use super::line;
use crate::model::{BLANK, Kind, Move, Problem, Puzzle, Rules};

pub(super) struct Reduction {
    /// Steps to take first.
    pub(super) opening: Vec<Move>,
    pub(super) puzzle: Puzzle,
    /// What stands on each of its cells, unless no two tiles are alike.
    pub(super) kinds: Vec<Kind>,
}

impl Problem {
    /// Whether any moves lead to the goal. It takes no search.
    pub fn is_solvable(&self) -> bool {
        if let Some(goal) = self.only_goal() {
            return Goal::new(goal).is_reachable_from(&self.board);
        }
        let rules = self.rules();
        if self.shape().is_line() {
            line::homes(&rules, &self.kinds()).is_some()
        } else {
            // With two blanks, any two tiles can pass each other.
            rules.blanks() > 1 || Reduction::new(self, Vec::new()).is_some()
        }
    }
}

impl Reduction {
    /// `None` if there is no solution. The board has two or more rows and columns.
    pub(super) fn new(problem: &Problem, mut opening: Vec<Move>) -> Option<Self> {
        let mut problem = problem.clone();
        opening.iter().for_each(|step| step.make(&mut problem.board));
        let (rules, mut kinds) = (&*problem.rules(), problem.kinds());
        if let Some(puzzle) = solvable_puzzle(rules, &kinds) {
            return Some(Self { opening, puzzle, kinds });
        } else if rules.blanks() == 1 {
            return None;
        }
        // Two blanks change the parity by trading places if they stand on one colour, as any move
        // now makes them.
        let mut first = None;
        problem.each_move(&problem.board, true, |step| first = first.or(Some(step)));
        let first = first?;
        kinds.swap(first.blank, first.undone(rules.shape).blank);
        opening.push(first);
        Some(Self { opening, puzzle: solvable_puzzle(rules, &kinds)?, kinds })
    }
}

fn solvable_puzzle(rules: &Rules, kinds: &[Kind]) -> Option<Puzzle> {
    let (shape, mut homes) = (rules.shape, nearest_homes(rules, kinds));
    let (blanks, focus) =
        (|| (0..kinds.len()).filter(|&cell| kinds[cell] == BLANK), rules.wrong_cells(kinds).next());
    let blank = blanks().min_by_key(|&cell| focus.map(|focus| shape.distance(cell, focus)))?;
    let puzzle = |homes: &[usize], blank: usize| Puzzle::with_homes(shape, homes, blank);
    puzzle(&homes, blank).or_else(|| {
        if let Some([first, second]) = cheapest_trade(rules, kinds, &homes, blank) {
            homes.swap(first, second);
            return puzzle(&homes, blank);
        }
        // The other of two blanks may be the one that counts.
        let other = blanks().find(|&cell| cell != blank)?;
        homes.swap(blank, other);
        puzzle(&homes, other)
    })
}

/// Two cells whose tiles can trade homes, which changes the parity. They are near other work if they can be.
fn cheapest_trade(
    rules: &Rules,
    kinds: &[Kind],
    homes: &[usize],
    blank: usize,
) -> Option<[usize; 2]> {
    let distance = |from, to| rules.shape.distance(from, to) as isize;
    let mut groups = vec![Vec::new(); rules.counts.len() + 1];
    for (cell, &kind) in kinds.iter().enumerate() {
        groups[kind as usize + 1].push(cell);
        groups[0].extend(rules.wanted[homes[cell]].is_none().then_some(cell));
    }
    let displaced = (0..homes.len()).filter(|&cell| homes[cell] != cell && cell != blank);
    let focus = displaced.min_by_key(|&cell| distance(cell, blank)).unwrap_or(blank);
    for group in &mut groups {
        group.sort_by_key(|&cell| distance(cell, focus));
        group.truncate(MOST_MATCHED);
    }
    let pairs = groups.iter().flat_map(|group| {
        (0..group.len())
            .flat_map(move |index| group[..index].iter().map(move |&other| [other, group[index]]))
    });
    // The blank's home counts for the parity too, by its colour.
    let changes_parity = |pair: &[usize; 2]| {
        !pair.contains(&blank) || distance(homes[pair[0]], homes[pair[1]]) % 2 == 0
    };
    let cost = |&[a, b]: &[usize; 2]| {
        let (before, after) = (
            distance(a, homes[a]) + distance(b, homes[b]),
            distance(a, homes[b]) + distance(b, homes[a]),
        );
        (after - before, distance(a, focus) + distance(b, focus))
    };
    pairs.filter(changes_parity).min_by_key(cost)
}
