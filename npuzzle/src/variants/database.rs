//! A pattern database over kinds: a byte for each way to place them.
//!
//! An entry's index has a digit for each kind, which is the rank of its set of cells. Digits may
//! overlap. That leaves some entries unused, and lets a move change one digit alone.

use slide_engine::StopReason;
use slide_engine::grid::{Direction, Shape};
use slide_engine::runtime::{Budget, Pages};

use crate::model::{BLANK, Kind, Rules, cells_from};
use crate::patterns::cells_of;

/// The largest board that has databases. A set of cells is a `u64` with a bit for each.
pub(super) const MAX_CELLS: usize = 64;
/// The most kinds in one database.
pub(super) const MAX_KINDS: usize = 8;
/// The distance of an entry that is at least this far, or that cannot be solved.
pub(super) const FAR: u8 = u8::MAX;

static BINOMIALS: [[u64; MAX_CELLS + 1]; MAX_CELLS + 1] = {
    let (mut table, mut index) = ([[0; MAX_CELLS + 1]; MAX_CELLS + 1], 0);
    while index < table.len() * table.len() {
        let (n, k) = (index / table.len(), index % table.len());
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        index += 1;
    }
    table
};

/// How many sets of this size are smaller numbers.
#[inline(always)]
pub(super) fn rank(set: u64) -> u64 {
    cells_of(set).zip(1..).map(|(cell, place)| BINOMIALS[cell][place]).sum()
}

/// The set of `size` cells with this rank.
fn unrank(size: usize, mut rank: u64) -> u64 {
    let cell = |place: usize| {
        let cell = BINOMIALS.partition_point(|row| row[place] <= rank) - 1;
        rank -= BINOMIALS[cell][place];
        1 << cell
    };
    (1..=size).rev().map(cell).sum()
}

/// The cells in a line from each cell, by direction, as far as one move goes.
pub(super) struct Lines(pub(super) Vec<[Vec<u8>; 4]>);

impl Lines {
    pub(super) fn new(shape: Shape, reach: usize) -> Self {
        let line = |cell, way| {
            cells_from(shape, cell, way).skip(1).take(reach).map(|cell| cell as u8).collect()
        };
        Self((0..shape.cells()).map(|cell| Direction::ALL.map(|way| line(cell, way))).collect())
    }
}

impl Rules {
    /// Whether the goal asks for so few tiles that a proof is quick, as for five and a blank on 5x5.
    pub(crate) fn has_few_tiles(&self) -> bool {
        let cells = self.shape.cells();
        cells <= MAX_CELLS
            && (cells as u64).saturating_pow((cells - self.unwanted()) as u32) <= 25_u64.pow(6)
    }

    /// How many sets of cells `kind` can stand on.
    pub(super) fn placements(&self, kind: usize) -> u64 {
        BINOMIALS[self.shape.cells()][self.counts[kind]]
    }

    pub(super) fn cells_wanting(&self, wanted: Option<Kind>) -> u64 {
        self.wanted.iter().enumerate().map(|(cell, it)| u64::from(*it == wanted) << cell).sum()
    }
}

/// If the blanks are one of its kinds, it counts every move. If not, it counts only the steps of
/// its own tiles, which may go to any cell that the others leave, and so such databases add up.
pub(super) struct Database {
    /// Each kind, with the weight of its digit.
    pub(super) digits: Vec<(usize, usize)>,
    pub(super) distances: Pages,
}

impl Database {
    /// The blanks, if they are among `kinds`, come first.
    pub(super) fn build(
        rules: &Rules,
        kinds: &[usize],
        budget: &Budget,
    ) -> Result<Self, StopReason> {
        let sets = |kind: usize| {
            (0..rules.placements(kind)).map(move |rank| unrank(rules.counts[kind], rank))
        };
        let mut entries = 1;
        let mut weigh = |&kind: &usize| {
            let weight = entries;
            entries *= rules.placements(kind) as usize;
            (kind, weight)
        };
        let digits = Vec::from_iter(kinds.iter().map(&mut weigh));
        let listed: u64 = kinds.iter().map(|&kind| rules.placements(kind)).sum();
        let _sets = budget.memory().reserve(listed as usize * size_of::<u64>())?;
        let mut distances = Pages::zeroed(entries, budget.memory())?;
        distances.fill(FAR);
        let mut build = Build {
            rules,
            lines: Lines::new(rules.shape, rules.metric.reach()),
            digits: &digits,
            sets: kinds.iter().map(|&kind| sets(kind).collect()).collect(),
            distances: &mut distances,
        };
        build.mark_goals(0, 0, 0);
        for distance in 0..FAR - 1 {
            budget.check()?;
            if !build.expand_all(distance) {
                break;
            }
        }
        Ok(Self { digits, distances })
    }
}

struct Build<'a> {
    rules: &'a Rules,
    lines: Lines,
    digits: &'a [(usize, usize)],
    /// For each digit, the set that each value stands for.
    sets: Vec<Vec<u64>>,
    distances: &'a mut [u8],
}

/// The sets of all digits but the first, which neighbouring entries share.
struct Row {
    first_entry: usize,
    sets: [u64; MAX_KINDS],
    occupied: u64,
    /// For each occupied cell, its digit.
    owners: [u8; MAX_CELLS],
}

impl Build<'_> {
    /// Every way to place the kinds from `digit` on, clear of `occupied`, that the goal allows.
    fn mark_goals(&mut self, digit: usize, occupied: u64, entry: usize) {
        let Some(&(kind, weight)) = self.digits.get(digit) else {
            return self.distances[entry] = 0;
        };
        let needed = self.rules.cells_wanting(Some(kind as Kind));
        let allowed = (needed | self.rules.cells_wanting(None)) & !occupied;
        for value in 0..self.sets[digit].len() {
            let set = self.sets[digit][value];
            if set & needed == needed && set & allowed == set {
                self.mark_goals(digit + 1, occupied | set, entry + value * weight);
            }
        }
    }

    /// False if no entry is at that `distance`. They are found by a scan, which needs no queue.
    fn expand_all(&mut self, distance: u8) -> bool {
        let (has_blanks, row_length) = (self.digits[0].0 == BLANK as usize, self.sets[0].len());
        let mut row =
            Row { first_entry: 0, sets: [0; MAX_KINDS], occupied: 0, owners: [0; MAX_CELLS] };
        let mut next = 0;
        while let Some(skipped) = memchr::memchr(distance, &self.distances[next..]) {
            let entry = next + skipped;
            if next == 0 || entry >= row.first_entry + row_length {
                self.read_row(entry, &mut row);
            }
            row.sets[0] = self.sets[0][entry - row.first_entry];
            if has_blanks {
                self.slide_blanks(entry, &row, distance + 1);
            } else {
                self.step_tiles(entry, &row, distance + 1);
            }
            next = entry + 1;
        }
        next > 0
    }

    fn read_row(&self, entry: usize, row: &mut Row) {
        let mut rest = entry as u32 / self.sets[0].len() as u32;
        (row.first_entry, row.occupied) = (rest as usize * self.sets[0].len(), 0);
        for (digit, sets) in self.sets.iter().enumerate().skip(1) {
            let set = sets[(rest % sets.len() as u32) as usize];
            rest /= sets.len() as u32;
            (row.sets[digit], row.occupied) = (set, row.occupied | set);
            cells_of(set).for_each(|cell| row.owners[cell] = digit as u8);
        }
    }

    /// What an entry gains when one of the `set` of `digit` goes from one cell to the other.
    #[inline(always)]
    fn change(&self, digit: usize, set: u64, cells: [usize; 2]) -> usize {
        (rank_change(set, cells) as usize).wrapping_mul(self.digits[digit].1)
    }

    fn slide_blanks(&mut self, entry: usize, row: &Row, distance: u8) {
        let blanks = row.sets[0];
        for blank in cells_of(blanks) {
            for line in &self.lines.0[blank] {
                let (mut entry, mut hole, mut sets) = (entry, blank, row.sets);
                for cell in line.iter().map(|&cell| usize::from(cell)) {
                    if blanks >> cell & 1 == 1 {
                        break;
                    }
                    entry = entry.wrapping_add(self.change(0, sets[0], [hole, cell]));
                    sets[0] ^= 1 << hole | 1 << cell;
                    if row.occupied >> cell & 1 == 1 {
                        let digit = usize::from(row.owners[cell]);
                        entry = entry.wrapping_add(self.change(digit, sets[digit], [cell, hole]));
                        sets[digit] ^= 1 << hole | 1 << cell;
                    }
                    self.distances[entry] = self.distances[entry].min(distance);
                    hole = cell;
                }
            }
        }
    }

    fn step_tiles(&mut self, entry: usize, row: &Row, distance: u8) {
        let occupied = row.occupied | row.sets[0];
        for (digit, &set) in row.sets[..self.digits.len()].iter().enumerate() {
            for from in cells_of(set) {
                let beside = self.lines.0[from].iter().filter_map(|line| line.first());
                for to in beside.map(|&cell| usize::from(cell)).filter(|to| occupied >> to & 1 == 0)
                {
                    let entry = entry.wrapping_add(self.change(digit, set, [from, to]));
                    self.distances[entry] = self.distances[entry].min(distance);
                }
            }
        }
    }
}

/// What the rank of `set` gains when one of it goes from one cell to the other.
#[inline(always)]
pub(super) fn rank_change(set: u64, [from, to]: [usize; 2]) -> i64 {
    if set == 1 << from {
        return to as i64 - from as i64;
    }
    rank(set ^ 1 << from ^ 1 << to) as i64 - rank(set) as i64
}
