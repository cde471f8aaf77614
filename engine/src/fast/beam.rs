//! Beam search: breadth first, keeping only the states of each level that look best.

use std::collections::HashSet;

use ahash::RandomState;

use crate::limits::StopReason;
use crate::runtime::Budget;

/// States that can be ranked before they are made.
pub trait Beam {
    /// A state in the beam.
    type State: Clone;
    /// What is known of a child, the most promising lowest.
    type Rank: Copy + Ord;
    /// Its order settles ties.
    type Move: Copy + Ord;

    /// Whether the search may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Shows `add` each child of `state`.
    fn expand(&self, state: &Self::State, add: impl FnMut(Self::Rank, Self::Move));

    /// Of children with the same hash, only the first is ever kept.
    fn hash(rank: &Self::Rank) -> u64;

    /// Turns `next`, which is some spare state, into a child of `parent`.
    fn play(
        &self,
        parent: &Self::State,
        rank: Self::Rank,
        step: Self::Move,
        next: &mut Self::State,
    );
}

/// Moves from `start` to a goal, unless a beam so wide finds none within so many `levels`.
pub fn beam_search<B: Beam>(
    beam: &B,
    start: B::State,
    width: usize,
    levels: usize,
    budget: &Budget,
) -> Result<Option<Vec<B::Move>>, StopReason> {
    let (mut states, mut spare, mut children) = (vec![start], Vec::new(), Vec::new());
    // For each level, each state's parent and move.
    let mut history = Vec::<Vec<(u32, B::Move)>>::new();
    let mut seen = HashSet::<u64, RandomState>::default();
    while history.len() < levels && !states.is_empty() {
        if let Some(mut state) = states.iter().position(|state| beam.is_goal(state)) {
            let back = history.iter().rev().map(|level| {
                let (parent, step) = level[state];
                state = parent as usize;
                step
            });
            return Ok(Some(Vec::from_iter(back).into_iter().rev().collect()));
        }
        budget.allow(1)?;
        children.clear();
        for (parent, state) in (0_u32..).zip(&states) {
            beam.expand(state, |rank, step| children.push((rank, parent, step)));
        }
        budget.spend(states.len() as u64, children.len() as u64, states.len());
        if children.len() > 2 * width {
            children.select_nth_unstable(2 * width);
            children.truncate(2 * width);
        }
        children.sort_unstable();
        let fresh = children.iter().filter(|(rank, ..)| seen.insert(B::hash(rank)));
        let kept = Vec::from_iter(fresh.take(width));
        spare.resize_with(kept.len(), || states[0].clone());
        for (next, &&(rank, parent, step)) in spare.iter_mut().zip(&kept) {
            beam.play(&states[parent as usize], rank, step, next);
        }
        history.push(kept.iter().map(|&&(_, parent, step)| (parent, step)).collect());
        std::mem::swap(&mut states, &mut spare);
    }
    Ok(None)
}
