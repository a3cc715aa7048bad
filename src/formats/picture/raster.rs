//! A TIFF's pixels, which may be colours or measurements.

use glam::{UVec2, Vec3, Vec4};

use super::orientation;
use crate::world::Image;

pub struct Raster {
    /// As it is stored.
    pub size: UVec2,
    /// As in Exif.
    pub orientation: u8,
    /// The sample that stands for white, if they are unsigned and of 16 bits at most.
    pub white: Option<u16>,
    /// Red, green and blue as they are stored, and alpha from 0 to 1. Where the file has no data
    /// they are not numbers.
    pub pixel: Box<dyn Fn(u32, u32) -> (Vec3, f32)>,
}

impl Raster {
    /// Something of each pixel, the right way up.
    pub fn map<T: Copy>(&self, convert: &dyn Fn(Vec3, f32) -> T) -> (UVec2, Vec<T>) {
        let mut pixels = Vec::with_capacity(self.size.element_product() as usize);
        pixels.extend(self.pixels().map(|(colour, alpha)| convert(colour, alpha)));
        orientation::upright(self.size, pixels, self.orientation)
    }

    pub fn pixels(&self) -> impl Iterator<Item = (Vec3, f32)> {
        (0..self.size.y).flat_map(move |y| (0..self.size.x).map(move |x| (self.pixel)(x, y)))
    }

    /// The samples that are shown as black and white. Measurements have no such thing, so they
    /// are shown from the lowest to the highest.
    pub fn shown_range(&self) -> (f32, f32) {
        if let Some(white) = self.white {
            return (0.0, white.into());
        }
        let known = self.pixels().map(|(colour, _)| colour).filter(|colour| colour.is_finite());
        let ranges = known.map(|colour| (colour.min_element(), colour.max_element()));
        let range = ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        range.filter(|&(low, high)| low < 0.0 || high > 1.0).unwrap_or((0.0, 1.0))
    }

    pub fn picture(&self, (black, white): (f32, f32)) -> Image {
        let (size, pixels) = self.map(&|colour, alpha| {
            let shares = ((colour - black) / (white - black).max(f32::MIN_POSITIVE)).extend(alpha);
            let shares = if colour.is_finite() { shares } else { Vec4::ZERO };
            shares.to_array().map(|share| (share * 255.0).round() as u8)
        });
        Image { size, pixels }
    }
}
