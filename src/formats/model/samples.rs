//! What the tests of both formats paint a unit square with.

use glam::{Vec3, uvec2, vec3};

use crate::formats::picture;
use crate::world::{Image, ModelAsset};

/// Red and green above, blue and white below.
pub fn quarters() -> Vec<u8> {
    let pixels = vec![[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    picture::encode_png(&Image { size: uvec2(2, 2), pixels })
}

/// The colour at a point of the square.
pub fn paint_at(asset: &ModelAsset, x: f32, y: f32) -> Vec3 {
    let paint = asset.paint(&asset.spot_near(vec3(2.0 * x - 1.0, 2.0 * y - 1.0, 0.0)).unwrap());
    (paint * 100.0).round() / 100.0
}
