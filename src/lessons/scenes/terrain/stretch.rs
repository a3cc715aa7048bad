//! A real height map may use only a sliver of the greys, such as metres above the sea out of
//! 65,535. It would be drawn as a plain, so its greys are first spread from black to white.

use crate::lessons::prelude::*;

/// A picture that uses less than this share of the greys is stretched.
const NARROW: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// The grey that becomes black.
    pub darkest: f32,
    pub gain: f32,
}

impl Stretch {
    pub const NONE: Self = Self { darkest: 0.0, gain: 1.0 };

    pub fn of(field: &HeightField) -> Self {
        Self::fitting(Census::of(field.levels()), field.max())
    }

    pub fn fitting(census: Census, max: u16) -> Self {
        let share = f32::from(census.lightest - census.darkest) / f32::from(max);
        if share == 0.0 || share >= NARROW {
            return Self::NONE;
        }
        Self { darkest: census.darkest.into(), gain: 1.0 / share }
    }

    pub fn apply(self, grey: f32) -> f32 {
        (grey - self.darkest) * self.gain
    }
}
