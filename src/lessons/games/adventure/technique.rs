//! A whole game from the parts of this chapter. Each tick moves the walker one short stride, if
//! the map lets it, and sees what it touches. Each frame draws the layers round the walker.

use crate::lessons::prelude::*;

/// In pixels a second.
pub const SPEED: f32 = 80.0;
/// Only the feet collide, so the head can overlap a wall behind it.
pub const FEET: Vec2 = vec2(8.0, 6.0);
/// The side of a cell of the collision grid. Half a tile lets it follow a shore.
pub const CELL: f32 = 8.0;

/// The way that the player wants to go. Unless it is normalised, a diagonal is √2 times as fast.
#[exercise]
pub fn heading(wish: Vec2) -> Vec2 {
    wish.normalize_or_zero()
}

pub struct Strides {
    pub count: u32,
    pub length: f32,
}

/// Ticks come at the same rate on every machine, so the walker takes one stride in each, however
/// many frames the display has shown meanwhile.
pub fn strides_in_tick(_frames: u32) -> Strides {
    Strides { count: 1, length: SPEED * Tick::SECONDS }
}

/// The first and the last cell of the collision grid that the box round the feet overlaps.
#[exercise(adapted)]
pub fn cells_under(feet: Vec2) -> (IVec2, IVec2) {
    let first = ((feet - FEET / 2.0) / CELL).floor().as_ivec2();
    let last = ((feet + FEET / 2.0) / CELL).ceil().as_ivec2() - 1;
    (first, last)
}

/// Only those few cells are looked at, however large the map is.
pub fn can_stand(feet: Vec2, is_solid: &dyn Fn(IVec2) -> bool) -> bool {
    let (first, last) = cells_under(feet);
    !CellRange { first, last }.cells().any(is_solid)
}

/// Tries each axis by itself, so a walker who meets a wall at a slant slides along it.
pub fn slide(mut feet: Vec2, stride: Vec2, is_solid: &dyn Fn(IVec2) -> bool) -> Vec2 {
    for axis in Vec2::AXES {
        let tried = feet + stride * axis;
        if can_stand(tried, is_solid) {
            feet = tried;
        }
    }
    feet
}

/// Gems, slimes and the gate are not on the grid. Each is a circle, with a radius of `reach`.
pub fn touches(feet: Vec2, thing: Vec2, reach: f32) -> bool {
    feet.distance(thing) < reach
}

/// The camera follows the walker, but stops half a screen short of each edge of the map.
#[exercise]
pub fn camera_centre(feet: Vec2, screen: Vec2, map: Vec2) -> Vec2 {
    let half = screen.min(map) / 2.0;
    feet.clamp(half, map - half)
}

pub enum Part {
    Ground,
    Walls,
    Items,
    Walker,
    TreeTops,
    Sparkles,
}

/// There is no depth test. The order alone is what hides the walker under a tree.
pub fn back_to_front() -> [Part; 6] {
    [Part::Ground, Part::Walls, Part::Items, Part::Walker, Part::TreeTops, Part::Sparkles]
}
