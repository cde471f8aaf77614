//! Turns an effort into amounts of work. Nothing here depends on time, threads or the cache.

use super::beam::NARROWEST;
use super::effort::Effort;
use super::line_beam::LARGEST_AREA;
use crate::patterns::MAX_CELLS;

/// The Manhattan distance, about that of a random 150x150, beyond which bands get narrower.
const WIDEST_BAND_UP_TO: u64 = 2_250_000;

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

        band: 6,
        shortening: 0,
    };

    pub(super) fn new(effort: Effort) -> Self {
        match effort {
            Effort::Quick => {
                Self { plain_proof: 100_000, line_width: 50, shortening: 10_000, ..Self::BARE }
            }
            Effort::Normal => Self {
                plain_proof: 2_000_000,
                table_proof: 1_500_000,
                table_width: 12_000,
                line_width: 4_000,

                band: 128,
                shortening: 3_000_000,
            },
            Effort::Thorough => Self {
                plain_proof: 20_000_000,
                table_proof: 50_000_000,
                table_width: 120_000,
                line_width: 32_000,

                band: 512,
                shortening: 100_000_000,
            },
        }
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

    /// The width of the line beam for a board of `cells` cells. It narrows as boards grow, since each
    /// state costs more and there are more moves to find.
    pub(super) fn line_width(&self, cells: usize) -> usize {
        // Up to 25 cells the beam on tables does better, and this one only gives it a length to beat.
        let has_tables = cells <= MAX_CELLS && self.table_width > 0;
        let width =
            self.line_width * 100 / if has_tables { 1000 } else { cells.clamp(100, LARGEST_AREA) };
        if width < NARROWEST { 0 } else { width }
    }
}
