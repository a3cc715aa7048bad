//! Several flat tile maps, one in front of another. The further back a layer is meant to be, the
//! less it slides when the camera moves, and the eye reads that as depth.

use std::ops::Range;

use crate::lessons::prelude::*;

/// Layer 0 is the furthest, and is drawn first. Each later one covers it, except where
/// `map[layer][y][x]` is negative: such a cell is a hole, through which the layers behind show.
pub fn back_to_front(layers: usize) -> Range<usize> {
    0..layers
}

/// The speeds are in the order of the layers, so they begin with the slowest. A layer with a speed
/// of 1 keeps pace with the camera, and one with a speed of 1/4 looks four times as far away.
pub fn layer_speed(speeds: &[f32], layer: usize) -> f32 {
    speeds[layer]
}

/// The part of a layer that is on the screen. Each layer has a camera of its own, which has gone
/// only `speed` times as far as the real one from `at_rest`, where all the layers line up.
#[exercise(adapted)]
pub fn window(at_rest: Rect, camera: Vec2, speed: Vec2) -> Rect {
    Rect::at(at_rest.min + camera * speed, at_rest.size())
}
