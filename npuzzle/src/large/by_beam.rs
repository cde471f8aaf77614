//! Solves a board with the learned beam, from the start and from the goal side by side. Two such beams
//! gain about as much as one twice as wide, and share nothing between their threads.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Event, StopReason};

use super::construct::{finish_plainly, solve_lines};
use super::partial::PartialSolution;
use crate::learned::network::LONGEST_SIDE;
use crate::learned::{Beam, Network};
use crate::model::{Area, Incumbent, Moves, Puzzle};

/// A narrower beam stalls too often to gain anything.
pub(super) const NARROWEST: usize = 4;
/// Each stall wastes many levels, so the beams after it narrow, down to this.
const NARROWEST_AFTER_STALLS: usize = 64;
/// No beam's slides are longer than this on average.
const STEPS_PER_SLIDE: u64 = 8;

pub(super) fn suits_beam(area: Area) -> bool {
    area.rows().max(area.columns()) <= LONGEST_SIDE
}

#[derive(Clone, Copy)]
pub(super) struct Beams {
    /// The states in a level. Zero for no beam.
    pub(super) width: usize,
    /// One from the start, or two with the one from the goal.
    pub(super) count: usize,
}

impl Beams {
    pub(super) const NONE: Self = Self { width: 0, count: 0 };

    /// The most memory that they take on `area`, or on as much of it as suits them.
    pub(super) fn bytes(self, area: Area) -> u64 {
        let [rows, columns] = [area.rows(), area.columns()].map(|side| side.min(LONGEST_SIDE));
        let each =
            Beam::fixed_bytes(rows, rows * columns) + self.width as u64 * Beam::BYTES_PER_STATE;
        if self.width == 0 { 0 } else { Network::BYTES + self.count as u64 * each }
    }

    /// As wide as fits in so many `bytes`.
    pub(super) fn within(self, bytes: u64, area: Area, budget: &Budget) -> Self {
        let lack = self.bytes(area).saturating_sub(bytes);
        if lack == 0 {
            return self;
        }
        budget.truncate(StopReason::Memory);
        let cut = lack.div_ceil(self.count as u64 * Beam::BYTES_PER_STATE);
        let width = (self.width as u64).saturating_sub(cut) as usize;
        Self { width: if width < NARROWEST { 0 } else { width }, ..self }
    }

    /// Offers `best` what they find on `puzzle`, which must suit them. If a limit stops them, they
    /// are finished plainly from the best that they have.
    pub(super) fn solve(
        self,
        puzzle: &Puzzle,
        best: &mut Incumbent,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (mut found, metric, network) = ([None, None], best.metric, Network::shipped());
        let to_beat =
            best.upper.saturating_mul(if metric == Metric::Multi { STEPS_PER_SLIDE } else { 1 });
        let (lower, is_settled) = (best.lower, AtomicBool::new(false));
        let ways = [puzzle.clone(), puzzle.reversed()].into_iter().zip(&mut found);
        let mut jobs = ways.enumerate().take(self.count);
        let run = |(): &mut (), (end, (way, found)): (usize, (Puzzle, &mut Option<Moves>))| {
            // The forward solution wins a tie, so nothing from the goal could replace one that is shortest.
            if is_settled.load(Relaxed) {
                return Ok(());
            }
            let mut partial = PartialSolution::new(way, 0);
            let mut run =
                Run { network, metric, width: self.width, to_beat, is_reporting: end == 0, budget };
            let result = run.solve(&mut partial);
            finish_plainly(&mut partial, budget)?;
            is_settled.store(end == 0 && partial.moves.length(metric) <= lower, Relaxed);
            *found = Some(partial.moves);
            result
        };
        let result = match budget.helpers() {
            Some(threads) => threads.for_each(jobs, || (), run),
            None => jobs.try_for_each(|job| run(&mut (), job)),
        };
        let [forward, backward] = found;
        forward
            .into_iter()
            .chain(backward.as_ref().map(Moves::reversed))
            .for_each(|moves| best.offer(moves));
        result
    }
}

/// The search from one end.
pub(super) struct Run<'a> {
    pub(super) network: &'a Network,
    pub(super) width: usize,
    pub(super) metric: Metric,
    /// In single steps.
    pub(super) to_beat: u64,
    pub(super) is_reporting: bool,
    pub(super) budget: &'a Budget<'a>,
}

impl Run<'_> {
    /// Where a beam stalls, a line is solved plainly and a new beam takes what is left. So this ends
    /// whatever the beams do, with at most a small corner unsolved unless it falls behind.
    pub(super) fn solve(&mut self, partial: &mut PartialSolution) -> Result<(), StopReason> {
        let least = |it: &PartialSolution| it.moves.len() as u64 + u64::from(it.puzzle.manhattan());
        while !partial.is_down_to(3) && least(partial) < self.to_beat {
            let rest = partial.puzzle.cropped(partial.unsolved);
            let mut beam = <Beam>::new(self.network, &rest, self.width).in_metric(self.metric);
            let result = self.drive(&mut beam, partial.moves.len());
            beam.best_path().into_iter().for_each(|direction| partial.play(direction));
            result?;
            let made = partial.moves.len();
            solve_lines(partial, |it| it.moves.len() == made && !it.is_down_to(3), || Ok(()))?;
            self.width = (self.width * 3 / 4).max(self.width.min(NARROWEST_AFTER_STALLS));
        }
        Ok(())
    }

    /// Advances `beam`, which starts after so many `moves`, for as long as that may pay.
    pub(super) fn drive<const ROW: usize>(
        &self,
        beam: &mut Beam<ROW>,
        moves: usize,
    ) -> Result<(), StopReason> {
        let Self { width, to_beat, is_reporting, budget, .. } = *self;
        for done in moves as u64..to_beat {
            if !beam.is_running() {
                break;
            }
            if is_reporting {
                budget.report(Event::Shortening { done, total: to_beat });
            }
            // The next level must fit the node limit too.
            let expanded = beam.states.len();
            let room = (budget.allow((expanded + width) as u64)? as usize).saturating_sub(expanded);
            if room < width {
                budget.truncate(StopReason::Nodes);
            }
            let generated = beam.advance(room.max(1));
            budget.spend(expanded as u64, generated as u64, expanded + generated);
        }
        Ok(())
    }
}
