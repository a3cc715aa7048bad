//! A target whose size is known only when a frame is drawn, as when it follows the canvas.

use std::cell::RefCell;

use glam::UVec2;

use super::{Gl, Target};

pub struct FittedTarget {
    gl: Gl,
    make: fn(&Gl, UVec2) -> Target,
    made: RefCell<Option<Target>>,
}

impl Gl {
    pub fn fitted(&self, make: fn(&Gl, UVec2) -> Target) -> FittedTarget {
        FittedTarget { gl: self.clone(), make, made: RefCell::default() }
    }
}

impl FittedTarget {
    /// The same target for as long as the size stays the same.
    pub fn at(&self, size: UVec2) -> Target {
        let (mut made, size) = (self.made.borrow_mut(), size.max(UVec2::ONE));
        made.take_if(|target| target.size() != size);
        made.get_or_insert_with(|| (self.make)(&self.gl, size)).clone()
    }
}
