use glam::Vec2;
use js_sys::{Array, Uint8Array};

use super::page;

/// RGBA, top row first.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn new(width: u32, bytes: &[u8]) -> Self {
        Self { width, pixels: bytemuck::cast_slice(bytes).to_vec() }
    }

    /// `path` is from the project's root. A missing file fails the test.
    pub async fn load(path: &str) -> Self {
        let loaded: Array =
            page::load_image(path).await.unwrap_or_else(|_| panic!("{path} is missing")).into();
        Self::new(loaded.get(0).as_f64().unwrap() as u32, &Uint8Array::from(loaded.get(1)).to_vec())
    }

    pub fn height(&self) -> u32 {
        self.pixels.len() as u32 / self.width
    }

    /// Red, green and blue of the pixel that holds this point.
    pub fn at(&self, point: Vec2) -> [u8; 3] {
        assert!(point.min_element() >= 0.0 && point.x < self.width as f32, "{point} is outside");
        let [r, g, b, _] = self.pixels[(point.y as u32 * self.width + point.x as u32) as usize];
        [r, g, b]
    }

    pub fn count(&self, test: impl Fn([u8; 3]) -> bool) -> usize {
        self.pixels.iter().filter(|&&[r, g, b, _]| test([r, g, b])).count()
    }

    /// For each pixel, the largest difference of a channel.
    pub fn differences(&self, other: &Self) -> Vec<u8> {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        let largest =
            |(a, b): (&[u8; 4], &[u8; 4])| (0..4).map(|i| a[i].abs_diff(b[i])).max().unwrap();
        self.pixels.iter().zip(&other.pixels).map(largest).collect()
    }

    /// The share of pixels, from 0 to 1, that differ by more than `levels`.
    pub fn share_differing(&self, other: &Self, levels: u8) -> f32 {
        let differing = self.differences(other).into_iter().filter(|&by| by > levels).count();
        differing as f32 / self.pixels.len() as f32
    }

    /// How many pixels differ by more than `levels` from the other's and from all eight around it.
    /// Renderers disagree on which side of an edge a pixel is, but not on the colours to either side.
    pub fn stray_pixels(&self, other: &Self, levels: u8) -> usize {
        let width = self.width as usize;
        let is_stray = |one: &Self, other: &Self, index: usize| {
            let rows = [index.saturating_sub(width), index, index + width];
            let around = rows.into_iter().flat_map(|at| at.saturating_sub(1)..=at + 1);
            let mut around = around.filter_map(|at| other.pixels.get(at));
            around.all(|near| (0..3).any(|i| near[i].abs_diff(one.pixels[index][i]) > levels))
        };
        let differing = self.differences(other).into_iter().zip(0..).filter(|(by, _)| *by > levels);
        differing.filter(|&(_, at)| is_stray(self, other, at) || is_stray(other, self, at)).count()
    }

    /// As [`Picture::share_differing`], within a left, top, right and bottom.
    pub fn share_differing_in(&self, other: &Self, levels: u8, sides: [usize; 4]) -> f32 {
        let ([left, top, right, bottom], differences) = (sides, self.differences(other));
        let rows = differences.chunks(self.width as usize).take(bottom).skip(top);
        let differing = rows.flat_map(|row| &row[left..right]).filter(|&&by| by > levels).count();
        differing as f32 / ((right - left) * (bottom - top)) as f32
    }

    /// `npm test` finds this in the output and saves it under `test-results/`.
    pub fn print(&self, name: &str) {
        page::print_image(name, self.width, self.pixels.as_flattened());
    }

    /// Prints this picture, and where it differs from what was expected.
    pub fn print_against(&self, expected: &Self, name: &str) {
        self.print(&format!("{name}.actual.png"));
        let pixels =
            self.differences(expected).iter().map(|by| [by.saturating_mul(8), 0, 0, 255]).collect();
        Self { width: self.width, pixels }.print(&format!("{name}.difference.png"));
    }
}

#[track_caller]
pub fn assert_color(actual: [u8; 3], expected: [f32; 3], levels: f32) {
    let close =
        (0..3).all(|channel| (f32::from(actual[channel]) - expected[channel]).abs() <= levels);
    assert!(close, "{actual:?} is not within {levels} of {expected:?}");
}
