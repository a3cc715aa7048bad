//! Where the sprites start.

use super::Axis;
use crate::lessons::prelude::*;

/// The golden angle, where a whole turn is 2³².
const GOLDEN_TURN: u32 = 0x61c8_8647;

/// Spread like the seeds of a sunflower, where every eighth lies on one spiral, and set spinning.
/// The slots beyond `count` stay still.
pub fn sunflower(count: u32, slots: u32, seed: u32) -> [Axis; 2] {
    let zeros = || vec![Vec4::ZERO; slots as usize / 4];
    let mut axes = [(); 2].map(|()| Axis { positions: zeros(), velocities: zeros() });
    for sprite in 0..count {
        let turns = sprite.wrapping_add(seed).wrapping_mul(GOLDEN_TURN) as f32 / u32::MAX as f32;
        let radius = 0.5 * ((sprite as f32 + 0.5) / count as f32).sqrt();
        let arm = Vec2::from_angle(turns * TAU) * radius;
        let (pack, lane) = (sprite as usize / 4, sprite as usize % 4);
        for (index, axis) in axes.iter_mut().enumerate() {
            axis.positions[pack][lane] = 0.5 + arm[index];
            axis.velocities[pack][lane] = arm.perp()[index] * 0.4 * Tick::SECONDS;
        }
    }
    axes
}
