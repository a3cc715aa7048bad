//! What a reader paints or sculpts in a lesson. The shell stores it as bytes.

use crate::world::Unreadable;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Edit,
    /// It swept away what was there, so the store keeps that as an earlier version.
    Wipe,
}

pub trait ReadersWork {
    /// The greatest change that has been finished since this was last asked.
    fn take_change(&mut self) -> Option<Change>;

    /// With a version, since every later release must read it. Empty while nothing is changed.
    fn encode(&self) -> Vec<u8>;

    /// Takes on whatever differs between two encodings, as one step to undo. Where this work has
    /// itself moved on from `base`, it stays.
    fn merge(&mut self, base: &[u8], other: &[u8]) -> Result<(), Unreadable>;

    fn forget_past(&mut self);
}
