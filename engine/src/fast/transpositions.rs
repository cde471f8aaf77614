use crate::limits::StopReason;
use crate::runtime::{Budget, Pages, cpu, mix};

/// Four slots fill a cache line.
type Bucket = [u128; 4];

const FIRST_BYTES: usize = 16 << 10;
const MOST_BYTES: usize = 1 << 30;
const GROWTH: usize = 4;

/// Remembers, for states that a search has been through, how many moves they need at least.
pub struct Transpositions {
    pages: Pages,
    /// States stored, forgotten ones included. Growing counts them afresh.
    stored: usize,
    /// Whether it ever lacked the memory to grow.
    pub is_cramped: bool,
}

impl Transpositions {
    /// A slot holds a state's whole key above a byte for the moves, so that no two states are confused.
    pub const KEY_BITS: u32 = 120;

    /// A small table, which grows as it fills.
    pub fn new(budget: &Budget) -> Result<Self, StopReason> {
        Ok(Self {
            pages: Pages::zeroed(FIRST_BYTES, budget.memory())?,
            stored: 0,
            is_cramped: false,
        })
    }

    #[inline(always)]
    fn buckets(&self) -> &[Bucket] {
        bytemuck::cast_slice(&self.pages)
    }

    #[inline(always)]
    fn place(&self, key: u128) -> usize {
        mix(key as u64 ^ mix((key >> 64) as u64)) as usize & (self.buckets().len() - 1)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u128) {
        cpu::prefetch(&self.buckets()[self.place(key)]);
    }

    /// Zero for a state that is not known.
    #[inline(always)]
    pub(super) fn get(&self, key: u128) -> u32 {
        self.buckets()[self.place(key)]
            .iter()
            .find(|&&slot| slot >> 8 == key)
            .map_or(0, |&slot| u32::from(slot as u8))
    }

    /// A full bucket forgets the state that is nearest the goal, which is the cheapest to search again.
    #[inline(always)]
    pub(super) fn set(&mut self, key: u128, moves: u32) {
        let place = self.place(key);
        let bucket = &mut bytemuck::cast_slice_mut::<_, Bucket>(&mut self.pages)[place];
        let worth = |slot: u128| if slot >> 8 == key { 0 } else { u16::from(slot as u8) + 1 };
        let slot = bucket.iter_mut().min_by_key(|slot| worth(**slot)).expect("a bucket has slots");
        self.stored += usize::from(*slot >> 8 != key);
        *slot = key << 8 | u128::from(moves.min(u8::MAX.into()));
    }

    pub(super) fn len(&self) -> usize {
        self.stored.min(self.pages.len() / size_of::<u128>())
    }

    /// Grows once it is half full, if that leaves other boards their share of the memory.
    pub(super) fn grow(&mut self, budget: &Budget) {
        let bytes = self.pages.len() * GROWTH;
        if 2 * self.stored < self.pages.len() / size_of::<u128>() || bytes > MOST_BYTES {
            return;
        }
        let has_room = bytes as u64 <= budget.memory().available() / 2;
        match has_room.then(|| Pages::zeroed(bytes, budget.memory())) {
            Some(Ok(pages)) => {
                let old = std::mem::replace(&mut self.pages, pages);
                self.stored = 0;
                for &slot in bytemuck::cast_slice::<_, u128>(&old).iter().filter(|&&slot| slot != 0)
                {
                    self.set(slot >> 8, (slot as u8).into());
                }
            }
            _ => self.is_cramped = true,
        }
    }
}
