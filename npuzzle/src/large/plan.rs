//! Turns an effort into amounts of work. Nothing here depends on time, threads or the cache.

use super::beam::BackPointer;
use super::effort::Effort;
use super::line_beam::BeamSize;
use crate::model::Area;
use crate::patterns::MAX_CELLS;

/// On a larger area the line beam stalls too often to gain anything.
const LARGEST_LINE_BEAM: usize = 1024;
/// So does a narrower beam.
const NARROWEST: usize = 16;
/// On a longer area it takes many times as long for little gain, and its survivors are large.
const LONGEST_LINE_BEAM: usize = 64;
/// The Manhattan distance, about that of a random 150x150, beyond which bands get narrower.
const WIDEST_BAND_UP_TO: u64 = 2_250_000;
/// A beam state's board, children and tree, and as much again left for tables.
const BYTES_PER_STATE: u64 = 4096;
/// Half of that may go to the line beam's tree, which grows with every level.
const LINKS_PER_STATE: usize = BYTES_PER_STATE as usize / 2 / size_of::<BackPointer>();

pub(super) fn suits_line_beam(area: Area) -> bool {
    area.cells() <= LARGEST_LINE_BEAM && area.rows().max(area.columns()) <= LONGEST_LINE_BEAM
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// States to expand in trying for a proof with no tables.
    pub(super) plain_proof: u64,
    /// The same with tables.
    pub(super) table_proof: u64,
    /// The width of the beam over whole boards that have tables. Zero for no tables.
    pub(super) table_width: usize,
    /// The width of the line beam on a board of up to 100 cells.
    line_width: usize,
    /// The widest beam that memory allows.
    pub(super) widest: usize,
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
        table_width: 0,
        line_width: 0,
        widest: 0,
        band: 6,
        shortening: 0,
    };

    /// The plan for `effort`, with beams narrow enough for `memory` bytes.
    pub(super) fn new(effort: Effort, memory: u64) -> Self {
        let plan = match effort {
            Effort::Quick => {
                Self { plain_proof: 100_000, line_width: 50, shortening: 10_000, ..Self::BARE }
            }
            Effort::Normal => Self {
                plain_proof: 2_000_000,
                table_proof: 1_500_000,
                table_width: 12_000,
                line_width: 4_000,
                widest: 0,
                band: 128,
                shortening: 3_000_000,
            },
            Effort::Thorough => Self {
                plain_proof: 20_000_000,
                table_proof: 50_000_000,
                table_width: 120_000,
                line_width: 32_000,
                widest: 0,
                band: 512,
                shortening: 100_000_000,
            },
        };
        let widest = usize::try_from(memory / BYTES_PER_STATE).unwrap_or(usize::MAX);
        let (table_width, line_width) = (plan.table_width.min(widest), plan.line_width.min(widest));
        Self { table_width, line_width, widest, ..plan }
    }

    /// This plan with bands narrow enough that sorting a board `manhattan` steps from home stays
    /// affordable. A board too large for bands much wider than the bare ones gets nothing more.
    pub(super) fn for_distance(self, manhattan: u32) -> Self {
        let band = (self.band as u64 * WIDEST_BAND_UP_TO
            / u64::from(manhattan).max(WIDEST_BAND_UP_TO)) as i16;
        if band < self.band && band < 2 * Self::BARE.band {
            Self { band: Self::BARE.band, line_width: 0, ..self }
        } else {
            Self { band, ..self }
        }
    }

    /// The memory under which the beams for `effort` have their full width.
    pub(super) fn bytes(effort: Effort) -> u64 {
        Self::new(effort, u64::MAX).states() as u64 * BYTES_PER_STATE
    }

    fn states(&self) -> usize {
        self.table_width.max(self.line_width)
    }

    /// The line beam for a board of `cells` cells, if it has one. It narrows as boards grow,
    /// since each state costs more and there are more moves to find.
    pub(super) fn line_beam(&self, cells: usize) -> Option<BeamSize> {
        // Up to 25 cells the beam on tables does better, and this one only gives it a length to beat.
        let divisor = if cells <= MAX_CELLS && self.table_width > 0 {
            1000
        } else {
            cells.clamp(100, LARGEST_LINE_BEAM)
        };
        let width = self.line_width * 100 / divisor;
        (width >= NARROWEST).then(|| BeamSize { width, links: self.states() * LINKS_PER_STATE })
    }

    /// Whether solving by lines with this plan can differ from doing so with [`BARE`](Self::BARE).
    pub(super) fn improves_on_bare(&self, cells: usize) -> bool {
        self.band != Self::BARE.band || self.line_beam(cells).is_some()
    }
}
