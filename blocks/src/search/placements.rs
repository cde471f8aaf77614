//! The ways to put the pieces on the board, whether or not moves lead from one to another.

use slide_engine::StopReason;
use slide_engine::runtime::Random;

use crate::model::{Key, Kind, Mask, Rules};

const PROBES: usize = 64;

type Visit<'a> = dyn FnMut(Option<&[u64]>) -> Result<(), StopReason> + 'a;

impl Rules {
    /// About how many there are, by random descents of the tree that lists them (Knuth, 1975).
    pub(crate) fn placements(&self) -> f64 {
        let (mut random, mut free) = (Random::new(0), Vec::new());
        let mut probe = || {
            let (mut taken, mut count) = (self.held, 1.0);
            for (kind, piece) in
                self.kinds.iter().flat_map(|it| (1..=it.pieces).map(move |n| (it, n)))
            {
                free.clear();
                free.extend(self.free_places(kind, kind.places.start, taken));
                if free.is_empty() {
                    return 0.0;
                }
                count *= free.len() as f64 / piece as f64;
                taken |= self.place(free[random.below(free.len())]).cover;
            }
            count
        };
        (0..PROBES).map(|_| probe()).sum::<f64>() / PROBES as f64
    }

    fn free_places(&self, kind: &Kind, first: u16, taken: Mask) -> impl Iterator<Item = u16> {
        (first..kind.places.end).filter(move |&place| !self.place(place).cover.meets(taken))
    }

    /// Shows `visit` the key of each that meets the goal, and `None` at each dead end.
    pub(super) fn each_goal(&self, visit: &mut Visit) -> Result<(), StopReason> {
        let targets = Vec::from_iter(self.kinds.iter().flat_map(|it| it.targets.iter().copied()));
        let loose = self.kinds.iter().flat_map(|it| (it.targets.len()..it.pieces).map(move |_| it));
        let (mut key, taken) = (self.key(targets.iter().copied()), self.taken(&targets));
        self.fill(&Vec::from_iter(loose), 0, taken | self.cleared, &mut key, visit)
    }

    /// Like pieces go in the order of their places, so the next takes none before `first`.
    fn fill(
        &self,
        loose: &[&Kind],
        first: u16,
        taken: Mask,
        key: &mut Key,
        visit: &mut Visit,
    ) -> Result<(), StopReason> {
        let Some((kind, rest)) = loose.split_first() else { return visit(Some(key)) };
        let mut places = self.free_places(kind, first.max(kind.places.start), taken).peekable();
        if places.peek().is_none() {
            return visit(None);
        }
        places.try_for_each(|place| {
            self.toggle(key, place);
            self.fill(rest, place + 1, taken | self.place(place).cover, key, visit)?;
            self.toggle(key, place);
            Ok(())
        })
    }
}
