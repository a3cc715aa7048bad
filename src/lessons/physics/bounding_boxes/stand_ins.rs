//! Boxes and their shadows, as a student's functions take and give them.

use super::technique::{Interval, Obb};
use crate::lessons::prelude::stand_in::{Answer, Argument, Numbers};

impl Argument for Obb {
    fn put(&self, numbers: &mut Numbers) {
        let [x, y, z] = &self.axes;
        numbers.put(&[&self.centre, &self.half, x, y, z]);
    }
}

impl Argument for Interval {
    fn put(&self, numbers: &mut Numbers) {
        numbers.put(&[&self.min, &self.max]);
    }
}

impl Answer for Interval {
    fn take(numbers: &mut Numbers) -> Self {
        Self { min: f32::take(numbers), max: f32::take(numbers) }
    }
}
