use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use ahash::RandomState;

use super::memory::Memory;
use super::threads::lock;

/// Tables that later boards can find again, until their room is needed.
pub(crate) struct Kept<Key, T>(Mutex<HashMap<Key, Weak<T>, RandomState>>);

impl<Key, T> Default for Kept<Key, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Eq + Hash, T: Send + Sync + 'static> Kept<Key, T> {
    pub(crate) fn get(&self, key: &Key) -> Option<Arc<T>> {
        lock(&self.0).get(key).and_then(Weak::upgrade)
    }

    pub(crate) fn all(&self) -> Vec<Arc<T>> {
        lock(&self.0).values().filter_map(Weak::upgrade).collect()
    }

    pub(crate) fn keep(&self, key: Key, tables: &Arc<T>, memory: &Memory) {
        lock(&self.0).insert(key, Arc::downgrade(tables));
        memory.keep(tables.clone());
    }
}
