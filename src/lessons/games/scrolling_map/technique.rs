//! The player stays in the middle of the screen, and the map slides past. Only the tiles that the
//! screen touches are drawn, so a huge map costs no more than a small one.

use crate::lessons::prelude::*;

/// Where a point of the map lands on the screen. Taking the player away puts the player at (0, 0),
/// and adding half the screen moves that to the middle. For a tile, `point` is (x · tw, y · th).
#[exercise]
pub fn map_to_screen(point: Vec2, player: Vec2, screen: Vec2) -> Vec2 {
    point - player + screen / 2.0
}

/// On one axis, the first and the last tile that the screen touches. The screen is `screen` pixels
/// long with its middle at `centre`, and the map has `count` tiles of `tile` pixels each.
#[exercise(adapted)]
pub fn visible_range(centre: f32, screen: f32, tile: f32, count: i32) -> IVec2 {
    // Both ends round outwards, because a tile that shows only in part must still be drawn.
    let first = ((centre - screen / 2.0) / tile).floor() as i32;
    let last = ((centre + screen / 2.0) / tile).ceil() as i32 - 1;
    // Near the edge of the map, the screen looks out over tiles that are not there.
    ivec2(first.max(0), last.min(count - 1))
}

/// On one axis, where the camera is. It follows the player, but stops half a screen short of each
/// end of the map. A map that is smaller than the screen is centred.
#[exercise]
pub fn follow(player: f32, screen: f32, map: f32) -> f32 {
    let margin = screen.min(map) / 2.0;
    player.max(margin).min(map - margin)
}
