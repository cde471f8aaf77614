//! Beam search over a whole board of up to 25 cells, guided by the sum of both partitions' estimates.

use slide_engine::StopReason;
use slide_engine::grid::Direction;

use super::beam::{BackPointer, SearchTree, TranspositionTable, narrowed};
use super::potential::Potential;
use crate::exact::{BATCH, Expander, Incumbent, Node, Scratch, SearchSpace, WithExpander};
use crate::model::{Area, Moves, Puzzle};
use crate::runtime::{Budget, Event, cpu, mix};

/// What two moves of one partition's estimate count for. Potential settles the many ties.
const ESTIMATE_WEIGHT: i32 = 8 * Potential::UNIT;

/// Offers `best` a shorter solution, if a beam of `width` states finds one.
pub(super) fn improve(
    space: &SearchSpace,
    puzzle: &Puzzle,
    best: &mut Incumbent,
    width: usize,
    budget: &Budget,
) -> Result<(), StopReason> {
    if best.is_proven() {
        return Ok(());
    }
    let to_beat = best.upper as usize;
    if let Some(moves) = space.dispatch(Request { puzzle, width, to_beat, budget })? {
        best.offer(moves);
    }
    Ok(())
}

struct Request<'a> {
    puzzle: &'a Puzzle,
    width: usize,
    to_beat: usize,
    budget: &'a Budget<'a>,
}

/// A child that competes for a place in the next level. Lower scores win, and then lower numbers.
struct Candidate {
    score: i32,
    number: u32,
    potential: i32,
    back: BackPointer,
}

impl WithExpander for Request<'_> {
    type Output = Result<Option<Moves>, StopReason>;

    fn run<const CELLS: usize, const PATTERNS: usize>(
        self,
        expander: Expander<CELLS, PATTERNS>,
    ) -> Self::Output {
        let Self { puzzle, width, to_beat, budget } = self;
        // A state, its three children with their scores, its hashes, and a back pointer a level.
        let per_child = size_of::<(Node<CELLS, PATTERNS>, Candidate, u64)>();
        let state_bytes = (4 * per_child + 64 + to_beat * size_of::<BackPointer>()) as u64;
        let loan = budget.borrow(width as u64 * state_bytes);
        let width = narrowed(width, loan.bytes() / state_bytes, budget);
        if width == 0 {
            return Ok(None);
        }
        let spots: Vec<_> = Area::of(puzzle.shape).spots().collect();
        let potential = Potential::steep(puzzle.shape.cells());
        let solved: [u8; CELLS] =
            std::array::from_fn(|cell| if cell < spots.len() { cell as u8 } else { 0 });
        let half_bound = (to_beat.saturating_sub(2) / 2).min(250) as u8;

        let (mut beam, mut potentials) = (vec![expander.root(puzzle).0], vec![0]);
        let mut tree = SearchTree::default();
        tree.push(vec![BackPointer::seed(0)]);
        let (mut scratch, mut seen) = (Scratch::new(), TranspositionTable::new(4 * width));
        let (mut children, mut scored) =
            (Vec::with_capacity(3 * width), Vec::with_capacity(3 * width));
        let mut scores = Vec::with_capacity(3 * width);
        beam.reserve_exact(width);
        while !beam.is_empty() {
            beam.truncate(budget.allow(beam.len() as u64)? as usize);
            budget.report(Event::Shortening { done: tree.levels() as u64, total: to_beat as u64 });
            children.clear();
            let mut generated = 0;
            cpu::vectorised(
                #[inline(always)]
                || {
                    for batch in beam.chunks_mut(BATCH) {
                        generated +=
                            expander.expand(batch, half_bound, &mut scratch, &mut children);
                    }
                },
            );
            budget.spend(beam.len() as u64, generated as u64, beam.len() + children.len());

            scored.clear();
            for (number, child) in children.iter().enumerate() {
                let back = BackPointer::child(
                    child.first_moves as usize / 4,
                    Direction::ALL[child.first_moves as usize % 4],
                );
                if child.homes == solved {
                    return Ok(Some(tree.path(tree.levels(), back).1.into_iter().collect()));
                }
                let words = child.homes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
                if seen.is_new(words.fold(0, |hash, word| mix(hash ^ word))) {
                    let from = spots[usize::from(child.blank)];
                    let to = from.step(back.direction().opposite());
                    let home = spots[usize::from(child.homes[to.cell(puzzle.shape)])];
                    let gain = potential.gain(from.row, to.row, home.row)
                        + potential.gain(from.column, to.column, home.column);
                    let child_potential = potentials[back.parent()] - gain;
                    let estimates = i32::from(child.half_costs[0]) + i32::from(child.half_costs[1]);
                    let score = ESTIMATE_WEIGHT * estimates + child_potential;
                    let number = number as u32;
                    scored.push(Candidate { score, number, potential: child_potential, back });
                }
            }
            // Survivors keep their order, in which neighbours share table entries.
            if scored.len() > width {
                scores.clear();
                scores.extend(scored.iter().map(|entry| (entry.score, entry.number)));
                let cut = *scores.select_nth_unstable(width).1;
                scored.retain(|entry| (entry.score, entry.number) < cut);
            }
            beam.clear();
            potentials.clear();
            for (label, survivor) in scored.iter().enumerate() {
                beam.push(children[survivor.number as usize]);
                expander.restart(&mut beam[label], survivor.back.direction(), label);
                potentials.push(survivor.potential);
            }
            tree.push(scored.iter().map(|entry| entry.back).collect());
        }
        Ok(None)
    }
}
