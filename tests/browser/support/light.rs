//! What the lessons on light put on the screen, worked out by hand.

use glam::{Vec2, Vec3, vec2};

/// The tone curve and then sRGB, in levels.
pub fn displayed(light: Vec3) -> [f32; 3] {
    light.to_array().map(|x| {
        let toned = (x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14)).min(1.0);
        255.0
            * if toned < 0.0031308 { 12.92 * toned } else { 1.055 * toned.powf(1.0 / 2.4) - 0.055 }
    })
}

/// A reader's panorama as it reaches a lesson, laid out by table 3.21 of OpenGL ES 3.0. `light` is
/// given unit directions, and must keep below 1.
pub fn cube_map(light: impl Fn(Vec3) -> Vec3) -> Vec<u8> {
    const SIDE: u32 = 256;
    let mut words = vec![SIDE, 6 * SIDE * SIDE];
    for index in 0..6 * SIDE * SIDE {
        let texel = vec2((index % SIDE) as f32, (index / SIDE % SIDE) as f32);
        let Vec2 { x: s, y: t } = (texel + 0.5) / SIDE as f32 * 2.0 - 1.0;
        let faces = [
            [1.0, -t, -s],
            [-1.0, -t, s],
            [s, 1.0, t],
            [s, -1.0, -t],
            [s, -t, 1.0],
            [-s, -t, -1.0],
        ];
        let direction = Vec3::from(faces[(index / (SIDE * SIDE)) as usize]).normalize();
        let [r, g, b] = (light(direction) * 512.0).round().as_uvec3().to_array();
        words.push(r | g << 9 | b << 18 | 15 << 27);
    }
    bytemuck::cast_slice(&words).to_vec()
}
