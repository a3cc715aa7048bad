//! A level is a grid of small numbers, its ids. Each names a tile of one picture, the atlas. To
//! draw the level, visit every cell in view and read `id = map[y][x]`. Then draw one quad, which
//! takes the texels at `source(id)` to the pixels at `destination(cell)`.

use crate::lessons::prelude::*;

/// The top left corner of a tile in the atlas. Ids count along its rows, from 0. Some atlases have
/// a `margin` round all their tiles, and `spacing` between one tile and the next.
#[inline]
#[exercise]
pub fn source(id: u32, columns: u32, tile: Vec2, margin: f32, spacing: f32) -> Vec2 {
    let (column, row) = (id % columns, id / columns);
    vec2(column as f32, row as f32) * (tile + spacing) + margin
}

/// The top left corner of a cell in the picture: (x · tw, y · th).
#[inline]
#[exercise]
pub fn destination(cell: IVec2, tile: Vec2) -> Vec2 {
    cell.as_vec2() * tile
}

/// The part of the atlas in which a tile may be sampled. It runs from the middle of the tile's
/// first texel to the middle of its last, so no filter can reach the tile next door.
#[inline]
pub fn sample_limits(tile: Rect) -> Rect {
    Rect { min: tile.min + 0.5, max: tile.max - 0.5 }
}
