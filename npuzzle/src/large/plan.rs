//! Turns an effort into amounts of work. Nothing here depends on time, threads or the cache.

use slide_engine::Effort;
use slide_engine::grid::Metric;

use super::by_beam::{Beams, NARROWEST};
use super::pass::FARTHEST_MEAN;
use crate::learned::network::LONGEST_SIDE;
use crate::model::Area;
use crate::patterns::MAX_CELLS;

/// The Manhattan distance, about that of a random 150x150, beyond which bands get narrower.
const WIDEST_BAND_UP_TO: u64 = 2_250_000;
/// Larger boards get half the work, to leave time for sorting and stalls. So do those with tables.
const FULL_WORK_UP_TO: usize = 150;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// States to expand in trying for a proof with no tables.
    pub(super) plain_proof: u64,
    /// The same with tables. Zero for no tables.
    pub(super) table_proof: u64,
    /// About how many states a beam may expand.
    beam_work: u64,
    /// The beams for a board that is near enough its goal to spare that work.
    widest: Beams,
    /// The width of the bands in which a board is sorted first.
    pub(super) band: i16,
    /// How many moves to search for detours, in all passes together.
    pub(super) shortening: usize,
}

impl Plan {
    /// The least that gives a solution.
    pub(super) const BARE: Self = Self {
        plain_proof: 0,
        table_proof: 0,
        beam_work: 0,
        widest: Beams::NONE,
        band: 6,
        shortening: 0,
    };

    pub(super) fn new(effort: Effort, metric: Metric) -> Self {
        let plan = match effort {
            Effort::Quick => Self {
                plain_proof: 100_000,
                beam_work: 38_000,
                widest: Beams { width: 24, count: 1 },
                shortening: 10_000,
                ..Self::BARE
            },
            Effort::Normal => Self {
                plain_proof: 2_000_000,
                table_proof: 1_500_000,
                beam_work: 2_000_000,
                widest: Beams { width: 12_000, count: 2 },
                band: 128,
                shortening: 3_000_000,
            },
            Effort::Thorough => Self {
                plain_proof: 20_000_000,
                table_proof: 50_000_000,
                beam_work: 26_000_000,
                widest: Beams { width: 150_000, count: 2 },
                band: 512,
                shortening: 100_000_000,
            },
        };
        // Those searches count single steps.
        if metric == Metric::Single { plan } else { Self { table_proof: 0, shortening: 0, ..plan } }
    }

    /// This plan with bands narrow enough that sorting a board `manhattan` steps from home stays
    /// affordable. A board too large for bands much wider than the bare ones gets nothing more.
    pub(super) fn for_distance(self, manhattan: u32) -> Self {
        let band = (self.band as u64 * WIDEST_BAND_UP_TO
            / u64::from(manhattan).max(WIDEST_BAND_UP_TO)) as i16;
        if band < self.band && band < 2 * Self::BARE.band {
            Self { band: Self::BARE.band, beam_work: 0, ..self }
        } else {
            Self { band, ..self }
        }
    }

    /// The beams for an `area` that is `manhattan` steps from home. They narrow as it has more moves.
    pub(super) fn beams(&self, area: Area, manhattan: u32) -> Beams {
        let (cells, counted) = (area.cells(), area.cells().min(LONGEST_SIDE * LONGEST_SIDE) as u64);
        // A step takes about a move and a half. A few far tiles take many more.
        let steps = u64::from(manhattan).min(FARTHEST_MEAN * counted);
        let levels = (steps * 3 / 2 + 20).max(counted);
        let has_full_work = (MAX_CELLS + 1..=FULL_WORK_UP_TO).contains(&cells);
        let work = if has_full_work { self.beam_work } else { self.beam_work / 2 };
        let width = self.widest.width.min((work / levels) as usize);
        Beams { width: if width < NARROWEST { 0 } else { width }, ..self.widest }
    }
}
