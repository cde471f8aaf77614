use std::any::Any;
use std::sync::OnceLock;

/// Holds one value of each type. Finding one takes no lock, since each 3x3 board does it.
#[derive(Default)]
pub(super) struct Shelf(OnceLock<(Box<dyn Any + Send + Sync>, Box<Shelf>)>);

impl Shelf {
    #[inline]
    pub(super) fn get<T: Any + Default + Send + Sync>(&self) -> &T {
        let (item, rest) = self.0.get_or_init(|| (Box::<T>::default(), Box::default()));
        item.downcast_ref().unwrap_or_else(|| rest.get())
    }
}
