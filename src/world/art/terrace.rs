//! The suite's own surroundings: a colonnade by a lake, which `assets/terrace/paint.js` paints.

use glam::Vec3;

use crate::world::{CubeMap, Image};

pub const FACES: &[&str] = &[
    "terrace/px.webp",
    "terrace/nx.webp",
    "terrace/py.webp",
    "terrace/ny.webp",
    "terrace/pz.webp",
    "terrace/nz.webp",
];

/// The unit vector towards its sun.
pub const TO_SUN: Vec3 = Vec3::new(-0.743, 0.199, 0.639);

/// A byte holds the square root of `light / (1 + light)`, so that it reaches far above 1.
pub fn surroundings<'a>(art: impl Fn(&str) -> &'a Image) -> CubeMap {
    let light: [f32; 256] = std::array::from_fn(|byte| {
        let share = (byte as f32 / 255.0).powi(2);
        share / (1.0 - share).max(0.02)
    });
    let faces = Vec::from_iter(FACES.iter().map(|path| art(path)));
    CubeMap::from_fn(faces[0].size.x, &mut |face, at| {
        let [r, g, b, _] = faces[face].pixel(at).map(|byte| light[usize::from(byte)]);
        Vec3::new(r, g, b)
    })
}
