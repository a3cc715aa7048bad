mod reduce;
mod srgb_levels;

use glam::{UVec2, uvec2};

use crate::world::marshal;

/// RGBA bytes with straight alpha, top row first.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}
marshal!(Image { size, pixels });

impl Image {
    /// Of one that is loaded or exported.
    pub const LONGEST_SIDE: u32 = 8193;

    /// Transparent black.
    pub fn blank(size: UVec2) -> Self {
        Self { size, pixels: vec![[0; 4]; size.element_product() as usize] }
    }

    pub fn from_bytes(size: UVec2, bytes: &[u8]) -> Self {
        assert!(bytes.len() == 4 * size.element_product() as usize, "not four bytes a pixel");
        Self { size, pixels: bytemuck::cast_slice(bytes).to_vec() }
    }

    pub fn from_fn(size: UVec2, mut pixel: impl FnMut(UVec2) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for y in 0..size.y {
            pixels.extend((0..size.x).map(|x| pixel(uvec2(x, y))));
        }
        Self { size, pixels }
    }

    pub fn pixel(&self, at: UVec2) -> [u8; 4] {
        self.pixels[(at.y * self.size.x + at.x) as usize]
    }

    pub fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == 255)
    }

    /// The same shape, with at most `side` pixels a side.
    pub fn reduced(&self, side: u32) -> Self {
        let size = reduce::size_within(self.size, side);
        if size == self.size { self.clone() } else { reduce::to_size(self, size) }
    }

    /// No side of `size` is longer than its own.
    pub fn reduced_to(self, size: UVec2) -> Self {
        if size == self.size { self } else { reduce::to_size(&self, size) }
    }

    pub fn paste(&mut self, corner: UVec2, part: &Self) {
        for (y, row) in (corner.y..).zip(part.pixels.chunks(part.size.x as usize)) {
            self.pixels[(y * self.size.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }

    pub fn flip_rows(&mut self) {
        self.pixels.reverse();
        self.pixels.chunks_mut(self.size.x.max(1) as usize).for_each(<[_]>::reverse);
    }

    /// Each colour times its alpha. Filtering such a picture gives no weight to clear texels, so
    /// their hidden colour cannot seep into the edges.
    pub fn premultiplied(&self) -> Self {
        let weigh =
            |level: u8, alpha: u8| ((u32::from(level) * u32::from(alpha) + 127) / 255) as u8;
        let pixels =
            self.pixels.iter().map(|&[r, g, b, a]| [weigh(r, a), weigh(g, a), weigh(b, a), a]);
        Self { size: self.size, pixels: pixels.collect() }
    }

    pub fn undo_premultiplying(&mut self) {
        for [colour @ .., alpha] in self.pixels.iter_mut().filter(|pixel| pixel[3] > 0) {
            let alpha = u32::from(*alpha);
            *colour = colour.map(|it| ((u32::from(it) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
    }

    /// As it looks when it lies on an opaque colour.
    pub fn laid_on(&self, back: [u8; 4]) -> Self {
        let pixels = self.pixels.iter().map(|&[r, g, b, alpha]| {
            let (shown, hidden) = (u32::from(alpha), u32::from(255 - alpha));
            let mix = |front: u8, back: u8| {
                ((u32::from(front) * shown + u32::from(back) * hidden + 127) / 255) as u8
            };
            [mix(r, back[0]), mix(g, back[1]), mix(b, back[2]), 255]
        });
        Self { size: self.size, pixels: pixels.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_is_rounded_to_the_nearest() {
        let image = Image::from_fn(uvec2(256, 256), |at| [at.x as u8, 0, 255, at.y as u8]);
        for (&[level, .., alpha], &after) in image.pixels.iter().zip(&image.premultiplied().pixels)
        {
            let exact = f64::from(level) * f64::from(alpha) / 255.0;
            assert_eq!(after, [exact.round() as u8, 0, alpha, alpha]);
        }
    }

    #[test]
    fn a_colour_shows_through_by_what_alpha_leaves() {
        let image = Image::from_fn(uvec2(3, 1), |at| [200, 0, 50, [0, 51, 255][at.x as usize]]);
        let laid = image.laid_on([0, 100, 50, 255]);
        assert_eq!(laid.pixels, [[0, 100, 50, 255], [40, 80, 50, 255], [200, 0, 50, 255]]);
        assert!(laid.is_opaque() && !image.is_opaque());
    }
}
