//! Repeatable noise, from integer hashes so that every platform agrees.

use glam::{FloatExt, Vec2};

/// A number in `[0, 1)` that depends only on the cell and the seed.
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ seed.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    ((bits ^ (bits >> 15)) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in `[0, 1)` with features about one unit wide.
pub fn value(point: Vec2, seed: u32) -> f32 {
    let cell = point.floor();
    let within = point - cell;
    let weight = within * within * (3.0 - 2.0 * within);
    let (x, y) = (cell.x as i32, cell.y as i32);
    let row = |y| hash(x, y, seed).lerp(hash(x + 1, y, seed), weight.x);
    row(y).lerp(row(y + 1), weight.y)
}

/// `octaves` layers of [`value`] noise, each twice as fine and half as strong. In `[0, 1)`.
pub fn fractal(point: Vec2, octaves: u32, seed: u32) -> f32 {
    let (mut sum, mut total) = (0.0, 0.0);
    for octave in 0..octaves {
        let frequency = (1 << octave) as f32;
        sum += value(point * frequency, seed.wrapping_add(octave)) / frequency;
        total += 1.0 / frequency;
    }
    sum / total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn noise_is_bounded_and_continuous() {
        for_seeds(|rng| {
            let (point, seed) = (random_vec3(rng, 50.0).truncate(), rng.u32(..));
            let here = fractal(point, 4, seed);
            assert!((0.0..1.0).contains(&here));
            assert!((here - fractal(point + 0.001, 4, seed)).abs() < 0.02);
        });
    }
}
