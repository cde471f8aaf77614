//! Short solutions from random walks, for a goal that asks little.
//!
//! A walk stumbles on such a goal within thousands of moves, and nearly all of them can be cut. The
//! next walk holds still most of the pieces that the last solution did without, so it strays less.

use slide_engine::StopReason;
use slide_engine::fast::Incumbent;
use slide_engine::grid::Metric;
use slide_engine::runtime::{Budget, Random};

use super::cut::cut;
use super::expand::Expander;
use crate::model::{Key, Kind, Move, Position, Rules};

/// The longest walk of all the pieces, and of only some.
const LONGEST: [usize; 2] = [500_000, 20_000];
/// After so many walks that find nothing shorter, it starts afresh.
const MOST_FAILURES: u32 = 20;
/// Of the pieces that were not needed, at most this percentage is free to move.
const MOST_FREED: usize = 40;
/// Setting up a walk takes as long as so many moves.
const SETTING_UP: usize = 1000;
/// What a move takes, in a walk and while it is cut.
const BYTES_PER_MOVE: u64 = 80;

/// Offers `best` what walks of about so many `moves` in all find.
pub(crate) fn by_walks(
    rules: &Rules,
    start: &Position,
    best: &mut Incumbent<Vec<Move>>,
    mut moves: usize,
    budget: &Budget,
) -> Result<(), StopReason> {
    let _room = budget.reserve_all(LONGEST[0].min(moves) as u64 * BYTES_PER_MOVE)?;
    let (mut random, mut last, mut failures) = (Random::new(0), None::<Vec<Move>>, 0);
    while moves > 0 && !best.is_proven() {
        let share = random.below(MOST_FREED);
        let is_free = |kind: &&Kind| {
            let has_moved = |last: &Vec<Move>| last.iter().any(|it| kind.places.contains(&it.from));
            last.as_ref().is_none_or(has_moved) || random.below(100) < share
        };
        let mut free = rules.of(rules.kinds.iter().filter(is_free).cloned().collect());
        free.held = rules.taken(&start.places) ^ rules.taken(&free.unpack(&start.key));
        // Whole moves of a piece are cut far more easily than steps.
        free.metric = Metric::Piece;
        let longest = moves.min(LONGEST[usize::from(last.is_some())]);
        let (end, walk) = walk(&free, &start.key, longest, &mut random, budget)?;
        (moves, failures) = (moves.saturating_sub(walk.len() + SETTING_UP), failures + 1);
        if rules.is_goal(&end) {
            let found = shortened(rules, &free, start, &walk, budget)?;
            let before = last.as_ref().map_or(usize::MAX, Vec::len);
            failures = if found.len() < before { 0 } else { failures };
            best.offer(found.clone());
            last = if found.len() <= before { Some(found) } else { last };
        }
        last.take_if(|_| failures > MOST_FAILURES);
    }
    Ok(())
}

/// Where up to so many random moves lead, and the moves. They end early at a goal.
pub(super) fn walk(
    rules: &Rules,
    start: &[u64],
    longest: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<(Key, Vec<Move>), StopReason> {
    let (mut expander, mut key) = (Expander::new(rules), Key::from(start));
    let (mut moves, mut open) = (Vec::new(), Vec::new());
    while moves.len() < longest && !rules.is_goal(&key) {
        open.clear();
        expander.each_move(&key, None, |step| open.push(step));
        if open.is_empty() {
            break;
        }
        budget.allow(1)?;
        budget.spend(1, open.len() as u64, 0);
        moves.push(open[random.below(open.len())]);
        rules.make(&mut key, moves[moves.len() - 1]);
    }
    Ok((key, moves))
}

/// What is left of a `walk` of the `free` pieces, in the metric of the `rules`.
fn shortened(
    rules: &Rules,
    free: &Rules,
    start: &Position,
    walk: &[Move],
    budget: &Budget,
) -> Result<Vec<Move>, StopReason> {
    let (mut here, mut moves) = (start.clone(), Vec::new());
    for (_, step) in cut(free, &free.unpack(&start.key), walk, budget)? {
        let others = rules.taken(&here.places) ^ rules.place(step.from).cover;
        let mut route = &free.route(step, others).expect("a move that is kept is legal")[..];
        // Each move goes as far along the route as the metric lets it.
        while let [from, _, ..] = *route {
            let far =
                route.iter().rposition(|&to| rules.allows(Move { from, to }, others)).unwrap_or(1);
            moves.push(Move { from, to: route[far] });
            route = &route[far..];
        }
        here.make(step, rules);
    }
    Ok(cut(rules, &start.places, &moves, budget)?.into_iter().map(|(_, step)| step).collect())
}
