//! What the context has bound. It outlasts a frame, so a steady scene binds next to nothing.

use std::cell::Cell;

pub(super) const TEXTURE_UNITS: [&str; 8] = [
    "TEXTURE0", "TEXTURE1", "TEXTURE2", "TEXTURE3", "TEXTURE4", "TEXTURE5", "TEXTURE6", "TEXTURE7",
];

/// Objects are known by a serial number, so one that has been deleted is never taken for another.
#[derive(Default)]
pub(super) struct Bindings {
    made: Cell<u32>,
    pub array: Cell<u32>,
    pub unit: Cell<usize>,
    /// The last that was bound to each unit.
    pub textures: [Cell<u32>; TEXTURE_UNITS.len()],
}

impl Bindings {
    pub fn next_serial(&self) -> u32 {
        self.made.update(|made| made.wrapping_add(1));
        self.made.get()
    }
}
