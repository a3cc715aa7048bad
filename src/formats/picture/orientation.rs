//! A camera stores its rows as it was held, and says in Exif how to turn them.

use glam::{UVec2, Vec2Swizzles, uvec2};

/// `orientation` is Exif's number, from 1 to 8.
pub fn upright<T: Copy>(size: UVec2, pixels: Vec<T>, orientation: u8) -> (UVec2, Vec<T>) {
    if !(2..=8).contains(&orientation) {
        return (size, pixels);
    }
    let is_transposed = orientation > 4;
    let from_right = matches!(orientation, 2 | 3 | 7 | 8);
    let from_bottom = matches!(orientation, 3 | 4 | 6 | 7);
    let shown = if is_transposed { size.yx() } else { size };
    let stored = |index| {
        let at = uvec2(index % shown.x, index / shown.x);
        let at = if is_transposed { at.yx() } else { at };
        let x = if from_right { size.x - 1 - at.x } else { at.x };
        let y = if from_bottom { size.y - 1 - at.y } else { at.y };
        pixels[(y * size.x + x) as usize]
    };
    (shown, (0..size.element_product()).map(stored).collect())
}
