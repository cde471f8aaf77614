//! Chooses how an iteration is split between the two ends.

/// What a node of the filler and of the walker costs, in nodes of a search from one end. The walker
/// is marked down, since it stops early when there is a solution.
const FILLER_COST: f64 = 2.1;
const WALKER_COST: f64 = 1.75;
/// With fewer bits a state, false positives multiply. More only cost page faults.
const FEWEST_BITS: f64 = 4.0;
const MOST_BITS: f64 = 12.0;

/// For each level, about how many nodes an end expands with that limit.
#[derive(Default)]
pub(super) struct Sizes(pub(super) Vec<f64>);

impl Sizes {
    /// With no limit.
    pub(super) fn total(&self) -> f64 {
        self.0.last().copied().unwrap_or(0.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    /// The filler's limit, or `None` if the walker is better off alone.
    pub(super) filler_limit: Option<u8>,
    pub(super) filter_bytes: u64,
    /// The nodes forecast for the filler and for the walker.
    pub(super) nodes: [f64; 2],
    /// In nodes of a search from one end.
    pub(super) cost: f64,
}

/// The limit that leaves no state of a solution of `bound` moves to neither end.
pub(super) fn other_limit(bound: u16, limit: u8) -> u8 {
    // Lanes add levels up to 255 and no further, so that is as good as no limit.
    (bound / 2 * 2 - 1 - u16::from(limit)).try_into().unwrap_or(u8::MAX)
}

/// The cheapest split whose filter takes at most `bytes`.
pub(super) fn cheapest(bound: u16, filler: &Sizes, walker: &Sizes, bytes: u64) -> Split {
    let alone = walker.total();
    let split = |limit: u8| {
        let (filled, within) =
            (filler.0[usize::from(limit)], walker.0[usize::from(other_limit(bound, limit))]);
        let bits = MOST_BITS.min(8.0 * bytes as f64 / filled);
        let walked = within * (1.0 + FEWEST_BITS / (bits * bits));
        // Each root must be within its end's limit.
        (filled > 0.0 && within > 0.0 && bits >= FEWEST_BITS).then_some(Split {
            filler_limit: Some(limit),
            filter_bytes: ((filled * bits / 8.0) as u64).max(size_of::<u64>() as u64),
            nodes: [filled, walked],
            cost: FILLER_COST * filled + WALKER_COST * walked,
        })
    };
    let one_ended = Split { filler_limit: None, filter_bytes: 0, nodes: [0.0, alone], cost: alone };
    let cheaper = |best: Split, next: Split| if next.cost < best.cost { next } else { best };
    (0..u8::MAX).take(usize::from(bound / 2 * 2)).filter_map(split).fold(one_ended, cheaper)
}
