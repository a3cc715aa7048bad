//! Heights in units of their own, such as metres, and how they become greys.

use glam::UVec2;

use crate::formats::{Diagnostic, File};
use crate::world::HeightField;

/// A height that is not finite is a gap in the data.
pub struct Survey {
    size: UVec2,
    heights: Vec<f32>,
}

impl Survey {
    pub fn new(size: UVec2, mut heights: Vec<f32>) -> Self {
        // Programs mark a gap with one of these even where the file does not say so.
        let has_deep_sea = heights.iter().any(|height| (-9_998.0..-9_000.0).contains(height));
        let marks = [-32_768.0, -32_767.0, if has_deep_sea { f32::NAN } else { -9_999.0 }];
        let is_gap = |height: f32| marks.contains(&height) || height.abs() > 1e30;
        heights.iter_mut().filter(|height| is_gap(**height)).for_each(|gap| *gap = f32::NAN);
        Self { size, heights }
    }

    /// The lowest and the highest, unless it is all gaps.
    pub fn range(&self) -> Option<(f32, f32)> {
        let known = self.heights.iter().filter(|height| height.is_finite());
        known.map(|&height| (height, height)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The lowest is black and the highest white. Gaps are black too.
    pub fn spread(&self) -> HeightField {
        let (lowest, highest) = self.range().unwrap_or_default();
        let gain = f64::from(u16::MAX) / (f64::from(highest) - f64::from(lowest));
        // The cast turns what is not a number into 0.
        let grey = |&height: &f32| ((f64::from(height) - f64::from(lowest)) * gain).round() as u16;
        HeightField::new(self.size, u16::MAX, self.heights.iter().map(grey).collect())
    }

    /// As [`Self::spread`], and tells the reader what black and white stand for.
    pub fn field(&self, file: File) -> Result<HeightField, Diagnostic> {
        let (lowest, highest) = self.range().ok_or(Diagnostic::new("", "heights.no_data", &[]))?;
        file.note(Diagnostic::new("", "heights.spread", &[&lowest, &highest]));
        let gaps = self.heights.iter().filter(|height| !height.is_finite()).count();
        if gaps > 0 {
            file.note(Diagnostic::new("", "heights.gaps", &[&gaps]));
        }
        Ok(self.spread())
    }
}
