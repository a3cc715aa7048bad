//! The smaller levels of a picture whose bytes are sRGB. What is averaged is light, not the bytes.

use glam::UVec2;

use super::Image;
use crate::math::Color;

/// Light is counted in this many steps, of which the darkest two bytes are 2.5 apart.
const STEPS: usize = 1 << 13;

struct Tables {
    to_light: [u32; 256],
    to_byte: Vec<u8>,
}

impl Tables {
    fn new() -> Self {
        let light = |byte: f32| Color::rgb(byte / 255.0, 0.0, 0.0).linear().x * (STEPS - 1) as f32;
        let mut to_byte = Vec::with_capacity(STEPS);
        for byte in 0..=u8::MAX {
            to_byte.resize((light(f32::from(byte) + 0.5).ceil() as usize).min(STEPS), byte);
        }
        Self { to_light: std::array::from_fn(|byte| light(byte as f32).round() as u32), to_byte }
    }

    // A browser optimises a function between calls, never in the middle of one long loop.
    #[inline(never)]
    fn halve_rows(&self, upper: &[[u8; 4]], lower: &[[u8; 4]], into: &mut [[u8; 4]]) {
        let last = upper.len() - 1;
        for (x, pixel) in into.iter_mut().enumerate() {
            let (left, right) = (2 * x, last.min(2 * x + 1));
            let [a, b, c, d] = [&upper[left], &upper[right], &lower[left], &lower[right]];
            let light = |byte: u8| self.to_light[usize::from(byte)];
            for channel in 0..3 {
                let sum =
                    light(a[channel]) + light(b[channel]) + light(c[channel]) + light(d[channel]);
                pixel[channel] = self.to_byte[(sum as usize + 2) / 4];
            }
            let alpha = u32::from(a[3]) + u32::from(b[3]) + u32::from(c[3]) + u32::from(d[3]);
            pixel[3] = ((alpha + 2) / 4) as u8;
        }
    }

    /// Of an odd side, the last row or column is left out.
    fn halved(&self, image: &Image) -> Option<Image> {
        let mut half =
            (image.size != UVec2::ONE).then(|| Image::blank((image.size / 2).max(UVec2::ONE)))?;
        let (width, last) = (image.size.x as usize, image.size.y as usize - 1);
        let row = |y: usize| &image.pixels[y.min(last) * width..][..width];
        for (y, into) in half.pixels.chunks_mut(half.size.x as usize).enumerate() {
            self.halve_rows(row(2 * y), row(2 * y + 1), into);
        }
        Some(half)
    }
}

impl Image {
    /// From level 1 down to a single pixel.
    pub fn srgb_levels(&self) -> impl Iterator<Item = Self> {
        let tables = Tables::new();
        std::iter::successors(tables.halved(self), move |level| tables.halved(level))
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn every_flat_colour_stays_as_it_is() {
        for byte in 0..=u8::MAX {
            let flat = Image::from_fn(uvec2(4, 2), |_| [byte; 4]);
            assert!(flat.srgb_levels().all(|level| level.pixels.iter().all(|&it| it == [byte; 4])));
        }
    }

    #[test]
    fn each_pixel_gives_the_mean_light_of_four_and_the_sizes_are_gls() {
        for_seeds(|rng| {
            let size = uvec2(rng.u32(1..12), rng.u32(2..12));
            let image = Image::from_fn(size, |_| rng.u32(..).to_le_bytes());
            let levels = Vec::from_iter(image.srgb_levels());
            let sizes = (1..=size.max_element().ilog2()).map(|it| (size >> it).max(UVec2::ONE));
            assert!(levels.iter().map(|level| level.size).eq(sizes));

            let four =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|at| image.pixel((size - 1).min(at.into())));
            let mean =
                four.map(|it| Color::from_bytes(it).linear()).iter().sum::<glam::Vec3>() / 4.0;
            let pixel = levels[0].pixels[0];
            let light =
                |step| Color::from_bytes(pixel.map(|it| it.saturating_add_signed(step))).linear();
            assert!(light(-1).cmple(mean).all() && mean.cmple(light(1)).all());
            let alpha = four.iter().map(|it| f32::from(it[3])).sum::<f32>() / 4.0;
            assert!((f32::from(pixel[3]) - alpha).abs() <= 0.5);
        });
    }
}
