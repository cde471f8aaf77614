//! What all the boards of one goal and metric have in common.

use slide_engine::grid::{Metric, Shape};

/// Tiles of one kind can stand in for each other. The blank is 0, those that the goal asks for come
/// next, and all the rest are one last kind.
pub(crate) type Kind = u32;

pub(crate) const BLANK: Kind = 0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub(crate) shape: Shape,
    pub(crate) metric: Metric,
    /// By cell. `None` where anything will do.
    pub(crate) wanted: Vec<Option<Kind>>,
    /// How many there are of each kind.
    pub(crate) counts: Vec<usize>,
}

impl Rules {
    #[inline]
    pub(crate) fn is_met_by(&self, kinds: impl IntoIterator<Item = Kind>) -> bool {
        self.wanted.iter().zip(kinds).all(|(wanted, kind)| wanted.is_none_or(|it| it == kind))
    }

    /// The kind of the tiles that the goal does not ask for, if there are any.
    #[inline]
    pub(crate) fn unwanted_kind(&self) -> Kind {
        self.counts.len() as Kind - 1
    }

    #[inline]
    pub(crate) fn blanks(&self) -> usize {
        self.counts[BLANK as usize]
    }

    pub(crate) fn unwanted(&self) -> usize {
        self.counts[self.counts.len() - 1]
    }

    /// Every board that meets the goal, by its kinds.
    pub(crate) fn goals(&self) -> impl Iterator<Item = Vec<Kind>> + use<> {
        let (wanted, mut left) = (self.wanted.clone(), self.counts.clone());
        wanted.iter().flatten().for_each(|&kind| left[kind as usize] -= 1);
        let spare = (0..).zip(left).flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
        std::iter::successors(Some(spare.collect()), |order: &Vec<_>| next_order(order)).map(
            move |order| {
                let mut spare = order.into_iter();
                wanted.iter().filter_map(|wanted| wanted.or_else(|| spare.next())).collect()
            },
        )
    }
}

/// The order of the same `kinds` that comes next alphabetically.
fn next_order(kinds: &[Kind]) -> Option<Vec<Kind>> {
    let raised = kinds.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let mut next = kinds.to_vec();
    next.swap(raised, kinds.iter().rposition(|&kind| kind > kinds[raised])?);
    next[raised + 1..].reverse();
    Some(next)
}
