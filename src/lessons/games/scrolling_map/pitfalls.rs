use crate::lessons::prelude::*;

/// The mistake `half_screen`, in place of `visible_range`: a screenful of whole tiles about the
/// player's own. It forgets that the player is usually part of the way across that tile.
pub fn half_a_screen_each_way(centre: f32, screen: f32, tile: f32, count: i32) -> IVec2 {
    let (own, half) = ((centre / tile).floor() as i32, (screen / 2.0 / tile) as i32);
    let first = own - half;
    let last = own + half - 1;
    // Near the edge of the map, the screen looks out over tiles that are not there.
    ivec2(first.max(0), last.min(count - 1))
}
