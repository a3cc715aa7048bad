//! The light that arrives at a point from every direction, on the six faces of a cube.

use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};

use crate::world::marshal;

/// For each face in GL's order: where it lies, and the ways in which u and v grow on it.
const FACES: [[Vec3; 3]; 6] = [
    [Vec3::X, Vec3::NEG_Z, Vec3::NEG_Y],
    [Vec3::NEG_X, Vec3::Z, Vec3::NEG_Y],
    [Vec3::Y, Vec3::X, Vec3::Z],
    [Vec3::NEG_Y, Vec3::X, Vec3::NEG_Z],
    [Vec3::Z, Vec3::X, Vec3::NEG_Y],
    [Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y],
];

#[derive(Clone)]
pub struct CubeMap {
    pub side: u32,
    /// Face after face and row after row, as GL's `RGB9_E5`.
    texels: Vec<u32>,
}
marshal!(CubeMap { side, texels });

impl CubeMap {
    pub const BRIGHTEST: f32 = 65408.0;

    /// `light` is given a face and a texel of it.
    pub fn from_fn(side: u32, light: &mut dyn FnMut(usize, UVec2) -> Vec3) -> Self {
        let mut texels = Vec::with_capacity((6 * side * side) as usize);
        for face in 0..6 {
            for y in 0..side {
                texels.extend((0..side).map(|x| pack(light(face, uvec2(x, y)))));
            }
        }
        Self { side, texels }
    }

    /// Through a place on a face, from 0 to 1 each way. Its longest coordinate is 1.
    pub fn direction(face: usize, uv: Vec2) -> Vec3 {
        let [out, across, down] = FACES[face];
        out + across * (2.0 * uv.x - 1.0) + down * (2.0 * uv.y - 1.0)
    }

    /// The face that a direction meets, and where. It is the inverse of [`CubeMap::direction`].
    pub fn locate(direction: Vec3) -> (usize, Vec2) {
        let axis = direction.abs().max_position();
        let face = 2 * axis + usize::from(direction[axis] < 0.0);
        let [out, across, down] = FACES[face].map(|axis| axis.dot(direction));
        (face, vec2(across, down) / out.max(1e-20) * 0.5 + 0.5)
    }

    pub fn faces(&self) -> impl Iterator<Item = &[u32]> {
        self.texels.chunks((self.side * self.side) as usize)
    }

    pub fn light(&self, face: usize, at: UVec2) -> Vec3 {
        unpack(self.texels[((face as u32 * self.side + at.y) * self.side + at.x) as usize])
    }

    /// Each texel is the average of those that it covers.
    pub fn resized(&self, side: u32) -> Self {
        let block = (self.side / side).max(1);
        Self::from_fn(side, &mut |face, at| {
            let (first, mut sum) = (at * self.side / side, Vec3::ZERO);
            for y in 0..block {
                for x in 0..block {
                    sum += self.light(face, first + uvec2(x, y));
                }
            }
            sum / (block * block) as f32
        })
    }
}

fn power_of_two(exponent: i32) -> f32 {
    f32::from_bits(((exponent + 127) as u32) << 23)
}

/// Nine bits for each channel, and an exponent of five that suits the brightest of them.
fn pack(light: Vec3) -> u32 {
    let light = light.max(Vec3::ZERO).min(Vec3::splat(CubeMap::BRIGHTEST));
    let exponent = ((light.max_element().to_bits() >> 23) as i32 - 111).max(0);
    let steps = light * power_of_two(24 - exponent) + 0.5;
    let [r, g, b] = steps.to_array().map(|steps| (steps as u32).min(511));
    r | g << 9 | b << 18 | (exponent as u32) << 27
}

fn unpack(texel: u32) -> Vec3 {
    let steps = |shift: u32| (texel >> shift & 511) as f32;
    vec3(steps(0), steps(9), steps(18)) * power_of_two((texel >> 27) as i32 - 24)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::between;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn light_comes_back_within_a_step_of_its_brightest_channel() {
        for_seeds(|rng| {
            let light = random_vec3(rng, 1.0).abs() * between(rng, -12.0, 15.9).exp2();
            assert!(unpack(pack(light)).abs_diff_eq(light, light.max_element() / 500.0 + 1e-7));
        });
        assert_eq!(pack(vec3(1.0, 0.5, 0.0)), 256 | 128 << 9 | 16 << 27);
        assert_eq!(unpack(pack(vec3(1e9, -1.0, 0.0))), Vec3::X * CubeMap::BRIGHTEST);
    }

    /// Table 3.21 of OpenGL ES 3.0.
    #[test]
    fn a_direction_meets_the_face_and_the_place_that_gl_lays_down() {
        for_seeds(|rng| {
            let direction @ Vec3 { x, y, z } = random_vec3(rng, 3.0);
            let (face, uv) = CubeMap::locate(direction);
            let (s, t, major) =
                [(-z, -y, x), (z, -y, -x), (x, z, y), (x, -z, -y), (x, -y, z), (-x, -y, -z)][face];
            assert_eq!(major, direction.abs().max_element());
            assert!(uv.abs_diff_eq((vec2(s, t) / major + 1.0) / 2.0, 1e-5));
            assert!(CubeMap::direction(face, uv).abs_diff_eq(direction / major, 1e-5));
        });
    }
}
