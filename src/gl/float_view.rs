//! A typed array over floats in the wasm's memory. A slice that is passed to GL gets a new one in
//! each call, while this is kept from frame to frame.

use js_sys::Float32Array;

#[derive(Default)]
pub struct FloatView(Option<(Place, Float32Array)>);

/// The address and the length of the floats, and the size of the memory.
type Place = (*const f32, usize, usize);

impl FloatView {
    /// Hand it to GL before anything is allocated: a memory that grows detaches its typed arrays.
    pub fn of<'a>(&'a mut self, floats: &'a [f32]) -> &'a Float32Array {
        let place = (floats.as_ptr(), floats.len(), memory_size());
        self.0.take_if(|(known, _)| *known != place);
        // SAFETY: it is lent only while the same floats are, and GL only reads it.
        &self.0.get_or_insert_with(|| (place, unsafe { Float32Array::view(floats) })).1
    }
}

fn memory_size() -> usize {
    #[cfg(target_arch = "wasm32")]
    return std::arch::wasm32::memory_size(0);
    #[cfg(not(target_arch = "wasm32"))]
    unreachable!("only wasm has a context")
}
