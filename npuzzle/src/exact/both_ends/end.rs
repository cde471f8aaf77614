//! One end of a puzzle: its root node, and what each move does to the estimates ahead and back.

use slide_engine::runtime::{cpu, mix};

use crate::exact::key::Key;
use crate::exact::pruning::MovePruning;
use crate::exact::space::{SearchSpace, abstractions};
use crate::patterns::{JointIndex, Locator};

/// Partitions 0 and 1 look ahead, and 2 and 3 look back.
const PARTITIONS: usize = 4;
const PATTERNS: usize = 16;

/// The tile on each cell. Both ends call a tile by its cell in the goal.
pub(super) type Tiles = [u8; 32];

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Node {
    keys: [Key; PATTERNS],
    /// What stands on the blank's cell means nothing.
    tiles: Tiles,
    pub(super) hash: u64,
    /// The first 32 moves from the root, the earliest lowest.
    pub(super) first_moves: u64,
    pub(super) costs: Costs,
    pub(super) depth: u16,
    pruning_state: u16,
    pub(super) blank: u8,
    /// A bit for each direction that is worth taking.
    pub(super) open: u8,
}

/// For each partition, half of g + h if it looks ahead, and half of g − h if it looks back.
/// A byte each, in one word: reading four bytes at once just after writing one would stall.
#[derive(Clone, Copy)]
pub(super) struct Costs(u32);

impl Costs {
    #[inline(always)]
    pub(super) fn of(self, partition: usize) -> u8 {
        (self.0 >> (8 * partition)) as u8
    }

    /// Half of f.
    #[inline(always)]
    pub(super) fn ahead(self) -> u8 {
        self.of(0).max(self.of(1))
    }

    #[inline(always)]
    pub(super) fn level(self) -> u16 {
        u16::from(self.ahead()) + u16::from(self.of(2).min(self.of(3)))
    }
}

/// A move from a node, and what is known so far of where it leads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Child<'a> {
    /// For each partition, the key of the pattern whose tile slides.
    keys: [Key; PARTITIONS],
    patterns: [u8; PARTITIONS],
    /// The parent's, in each partition that has not been looked up.
    pub(super) costs: Costs,
    pub(super) hash: u64,
    step: &'a Step,
    tile: u8,
    /// Which partition ahead has the higher cost in the parent.
    pub(super) costlier: u8,
}

impl Child<'_> {
    pub(super) const NONE: Self = Self {
        keys: [Key::NONE; PARTITIONS],
        patterns: [0; PARTITIONS],
        costs: Costs(0),
        hash: 0,
        step: &Step::NONE,
        tile: 0,
        costlier: 0,
    };

    #[inline(always)]
    fn pattern(&self, partition: usize) -> usize {
        usize::from(self.patterns[partition]) % PATTERNS
    }

    /// The last stage of a look-up: reads the entry, and returns what becomes of `costs`.
    #[inline(always)]
    pub(super) fn finish(&mut self, partition: usize, entry: Entry, costs: Costs) -> Costs {
        let (key, is_uphill) =
            self.keys[partition].with_stored_bit(entry.byte >> (entry.shift % 8) & 1 == 1);
        self.keys[partition] = key;
        Costs(costs.0 + (u32::from(is_uphill == (partition < 2)) << (8 * partition)))
    }
}

/// A table's bit.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    byte: &'a u8,
    shift: u8,
}

impl Entry<'_> {
    pub(super) const NONE: Self = Self { byte: &0, shift: 0 };
}

/// One move of the blank from one cell.
#[derive(Clone, Copy)]
struct Step {
    blank: u8,
    target: u8,
    direction: u8,
    /// By pattern.
    shifts: [Shift; PATTERNS],
}

impl Step {
    const NONE: Self = Self {
        blank: 0,
        target: 0,
        direction: 0,
        shifts: [Shift { cells: 0, locator: Locator::NONE }; PATTERNS],
    };
}

/// What a move does to a pattern whose tile slides.
#[derive(Clone, Copy)]
struct Shift {
    /// The tile's two cells, on the table's upright board.
    cells: u32,
    locator: Locator,
}

pub(super) struct End<'a> {
    pub(super) root: Node,
    ahead: &'a SearchSpace,
    index: JointIndex,
    /// By tile and partition.
    pattern_of: [[u8; PARTITIONS]; 32],
    /// By pattern.
    bits: [&'a [u8]; PATTERNS],
    /// By the blank's cell times four, plus its direction.
    steps: [Step; 128],
    /// By tile and cell. A board's hash is the exclusive or of its tiles' (Zobrist, 1970).
    hashes: [[u64; 32]; 32],
}

impl<'a> End<'a> {
    /// The end at `boards[1]`, from which `boards[0]` lies ahead. `spaces` lead to each.
    pub(super) fn new(boards: [&Tiles; 2], spaces: [&'a SearchSpace; 2]) -> Box<Self> {
        let (here, tier) = (boards[1], spaces[1].heuristic.tier);
        let (shape, blank) = (tier.shape, tier.blank_home);
        let mut cell_of = [0; 32];
        (0..shape.cells()).for_each(|cell| cell_of[usize::from(here[cell])] = cell as u8);
        let hashes: [[u64; 32]; 32] =
            std::array::from_fn(|tile| std::array::from_fn(|cell| mix((32 * tile + cell) as u64)));
        let tile_cells = (0..shape.cells()).filter(|&cell| cell != blank);
        let hash = tile_cells.fold(0, |hash, cell| hash ^ hashes[usize::from(here[cell])][cell]);

        let patterns = spaces.iter().flat_map(|space| abstractions(&space.heuristic));
        let index = JointIndex::new(patterns.map(|(_, pattern)| &*pattern.table.blocks));
        let mut steps: [Step; 128] = std::array::from_fn(|number| Step {
            blank: number as u8 / 4,
            target: spaces[0].targets[number],
            direction: number as u8 % 4,
            ..Step::NONE
        });
        let (mut keys, mut estimates) = ([Key::NONE; PATTERNS], [0; PARTITIONS]);
        let (mut pattern_of, mut bits) = ([[0; PARTITIONS]; 32], [&[][..]; PATTERNS]);
        for (side, (space, homes)) in spaces.into_iter().zip(boards).enumerate() {
            let places = homes.map(|tile| cell_of[usize::from(tile)]);
            for (number, (partition, pattern)) in
                (PATTERNS / 2 * side..).zip(abstractions(&space.heuristic))
            {
                let (mut state, partition) = (pattern.state(&places, blank), 2 * side + partition);
                let distance = pattern.distance(state);
                estimates[partition] += distance;
                state.occupied |= index.mark(pattern.tiles.len());
                (keys[number], bits[number]) = (Key::new(&state, distance), &pattern.table.bits);
                for &home in &pattern.tiles {
                    pattern_of[usize::from(homes[usize::from(home)])][partition] = number as u8;
                }
                for step in &mut steps[..4 * shape.cells()] {
                    let [from, to] =
                        [step.target, step.blank].map(|cell| pattern.cells[usize::from(cell)]);
                    let locator = pattern.table.blocks.index().locator(from.into());
                    step.shifts[number] = Shift { cells: 1 << from | 1 << to, locator };
                }
            }
        }
        let root = Node {
            keys,
            tiles: *here,
            hash,
            first_moves: 0,
            costs: Costs(u32::from_le_bytes(estimates.map(|estimate| (estimate / 2) as u8))),
            depth: 0,
            pruning_state: MovePruning::START,
            blank: blank as u8,
            open: spaces[0].open(MovePruning::START, blank as u8),
        };
        Box::new(Self { root, ahead: spaces[0], index, pattern_of, bits, steps, hashes })
    }

    /// Notes which tile slides when the blank goes that way, which must keep it on the board.
    #[inline(always)]
    pub(super) fn begin(&'a self, parent: &Node, direction: u8, child: &mut Child<'a>) {
        let step = &self.steps[usize::from(parent.blank % 32 * 4 + direction % 4)];
        let (blank, target) = (usize::from(parent.blank % 32), usize::from(step.target % 32));
        let tile = usize::from(parent.tiles[target] % 32);
        (child.step, child.tile, child.patterns) = (step, tile as u8, self.pattern_of[tile]);
        child.hash = parent.hash ^ self.hashes[tile][target] ^ self.hashes[tile][blank];
        child.costs = parent.costs;
        child.costlier = u8::from(parent.costs.of(1) > parent.costs.of(0));
    }

    /// The first stage of a look-up: works out the child's key, and asks for its placement.
    #[inline(always)]
    pub(super) fn probe(&self, parent: &Node, child: &mut Child, partition: usize) -> &u64 {
        let pattern = child.pattern(partition);
        let (before, cells) = (parent.keys[pattern], child.step.shifts[pattern].cells);
        let key = before.with_cells_flipped(cells);
        let placement = self.index.placement(key.occupied());
        cpu::prefetch(placement);
        // The tile's place in the order is the number of tiles on lower cells.
        let place =
            |key: Key| (key.occupied() & (key.occupied() & cells).wrapping_sub(1)).count_ones();
        child.keys[partition] =
            key.with_rank(self.index.next_rank(before.rank(), place(before), place(key)));
        placement
    }

    /// The second stage: asks for the entry.
    #[inline(always)]
    pub(super) fn locate(&self, child: &Child, partition: usize, placement: u64) -> Entry<'a> {
        let pattern = child.pattern(partition);
        let entry =
            child.step.shifts[pattern].locator.entry(placement, child.keys[partition].rank());
        let byte = &self.bits[pattern][entry / 8];
        cpu::prefetch(byte);
        Entry { byte, shift: entry as u8 }
    }

    /// Turns a node into its `child`, which has been looked up in every partition.
    #[inline(always)]
    pub(super) fn advance(&self, node: &mut Node, child: &Child) {
        let &Step { blank, target, direction, .. } = child.step;
        node.tiles[usize::from(blank % 32)] = child.tile;
        node.first_moves |= u64::from(direction).unbounded_shl(2 * u32::from(node.depth));
        node.depth += 1;
        node.pruning_state =
            self.ahead.pruning.next(node.pruning_state, usize::from(direction % 4));
        node.open = self.ahead.open(node.pruning_state, target);
        (node.blank, node.hash, node.costs) = (target, child.hash, child.costs);
        for partition in 0..PARTITIONS {
            node.keys[child.pattern(partition)] = child.keys[partition];
        }
    }
}
