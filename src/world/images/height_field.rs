//! A grey picture that stands for heights.

use glam::{FloatExt, UVec2, Vec2, uvec2};

use crate::world::marshal;

/// Greys from 0 to `max`, top row first. It has at least one pixel, and any aspect.
#[derive(Clone, Debug, PartialEq)]
pub struct HeightField {
    size: UVec2,
    max: u16,
    greys: Vec<u16>,
    /// How many pixels have each grey, so that an edit needs no new pass over the whole field.
    histogram: Vec<u32>,
}
marshal!(HeightField { size, max, greys, histogram });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    pub darkest: u16,
    pub lightest: u16,
    /// How many different greys there are.
    pub levels: u32,
}

impl Census {
    /// The greys come darkest first, and may repeat.
    pub fn of(mut greys: impl Iterator<Item = u16>) -> Self {
        let Some(darkest) = greys.next() else { return Self::default() };
        greys.fold(Self { darkest, lightest: darkest, levels: 1 }, |so_far, grey| {
            let levels = so_far.levels + u32::from(grey != so_far.lightest);
            Self { darkest, lightest: grey, levels }
        })
    }
}

impl HeightField {
    /// A larger field is drawn reduced. This many make two million triangles.
    pub const MOST_VERTICES_A_SIDE: u32 = 1025;

    /// `max` is white: 255 for an 8-bit picture, 65,535 for a 16-bit one.
    pub fn new(size: UVec2, max: u16, greys: Vec<u16>) -> Self {
        assert!(!greys.is_empty() && greys.len() == size.element_product() as usize);
        let mut histogram = vec![0; usize::from(max) + 1];
        greys.iter().for_each(|&grey| histogram[usize::from(grey)] += 1);
        Self { size, max, greys, histogram }
    }

    pub fn from_fn(size: UVec2, max: u16, grey: &dyn Fn(UVec2) -> u16) -> Self {
        let mut greys = Vec::with_capacity(size.element_product() as usize);
        for y in 0..size.y {
            greys.extend((0..size.x).map(|x| grey(uvec2(x, y))));
        }
        Self::new(size, max, greys)
    }

    /// The grey of a coloured pixel: the mean of red, green and blue, rounded down.
    pub fn grey_of([red, green, blue]: [u16; 3]) -> u16 {
        ((u32::from(red) + u32::from(green) + u32::from(blue)) / 3) as u16
    }

    /// Columns and rows.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn max(&self) -> u16 {
        self.max
    }

    pub fn greys(&self) -> &[u16] {
        &self.greys
    }

    /// Past the edge, the edge's own pixel.
    pub fn grey(&self, pixel: UVec2) -> u16 {
        self.greys[self.index(pixel)]
    }

    pub fn set(&mut self, pixel: UVec2, grey: u16) {
        let (index, grey) = (self.index(pixel), grey.min(self.max));
        self.histogram[usize::from(self.greys[index])] -= 1;
        self.histogram[usize::from(grey)] += 1;
        self.greys[index] = grey;
    }

    fn index(&self, pixel: UVec2) -> usize {
        let pixel = pixel.min(self.size - 1);
        (pixel.y * self.size.x + pixel.x) as usize
    }

    /// The grey between pixels. `place` is (0, 0) at the first pixel and (1, 1) at the last.
    pub fn sample(&self, place: Vec2) -> f32 {
        let at = place.clamp(Vec2::ZERO, Vec2::ONE) * (self.size - 1).as_vec2();
        let (corner, within) = (at.as_uvec2(), at.fract());
        let grey = |x, y| f32::from(self.grey(corner + uvec2(x, y)));
        let row = |y| grey(0, y).lerp(grey(1, y), within.x);
        row(0).lerp(row(1), within.y)
    }

    /// Each grey that some pixel has, darkest first.
    pub fn levels(&self) -> impl Iterator<Item = u16> {
        (0..=self.max).filter(|&grey| self.histogram[usize::from(grey)] > 0)
    }

    /// The same land with at most `side` pixels a side, and at least the two that a mesh needs.
    pub fn reduced(&self, side: u32) -> Self {
        let cells = (self.size - 1).as_vec2();
        let shrink = (side.saturating_sub(1) as f32 / cells.max_element().max(1.0)).min(1.0);
        let cells = (cells * shrink).round().max(Vec2::ONE);
        if cells.as_uvec2() + 1 == self.size {
            return self.clone();
        }
        Self::from_fn(cells.as_uvec2() + 1, self.max, &|pixel| {
            self.sample(pixel.as_vec2() / cells).round() as u16
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn the_levels_stay_true_through_edits() {
        for_seeds(|rng| {
            let size = uvec2(rng.u32(1..9), rng.u32(1..9));
            let greys = (0..size.element_product()).map(|_| rng.u16(0..=255)).collect();
            let mut field = HeightField::new(size, 255, greys);
            for _ in 0..40 {
                field.set(uvec2(rng.u32(0..size.x), rng.u32(0..size.y)), rng.u16(0..300));
            }
            let distinct: BTreeSet<_> = field.greys().iter().copied().collect();
            let census = Census::of(distinct.iter().flat_map(|&grey| [grey, grey]));
            assert_eq!(census.levels as usize, distinct.len());
            assert_eq!(
                distinct.first().zip(distinct.last()),
                Some((&census.darkest, &census.lightest))
            );
            assert!(field.levels().eq(distinct));
        });
    }

    #[test]
    fn reducing_keeps_the_shape_and_the_slope() {
        let ramp = HeightField::from_fn(uvec2(2049, 513), u16::MAX, &|at| (at.x * 9 + at.y) as u16);
        let small = ramp.reduced(1025);
        assert_eq!(small.size(), uvec2(1025, 257));
        for at in [uvec2(0, 0), uvec2(700, 31), uvec2(1024, 256)] {
            assert_eq!(small.grey(at), ramp.grey(at * 2));
        }
        assert_eq!(small.reduced(1025), small);
    }

    #[test]
    fn a_single_row_or_pixel_still_makes_a_mesh() {
        for (size, wanted) in [(uvec2(1, 1), uvec2(2, 2)), (uvec2(5000, 1), uvec2(1025, 2))] {
            let field = HeightField::from_fn(size, 255, &|_| 7).reduced(1025);
            assert_eq!(field.size(), wanted);
            assert!(field.levels().eq([7]));
        }
    }
}
