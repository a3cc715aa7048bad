//! The maps that a reader starts from. They have no tileset.

use crate::lessons::prelude::*;
use tile_art::*;

const SIZE: UVec2 = uvec2(16, 13);

/// Grass, under two empty layers.
pub fn blank(size: UVec2) -> TileMap {
    let mut layers = ["Ground", "Things", "Tops"].map(|name| Layer::new(name, size));
    for cell in layers[0].bounds().cells() {
        layers[0].set(cell, MEADOWS[0]);
    }
    TileMap { layers: layers.into(), ..TileMap::new(size, TILE_SIZE) }
}

pub fn village() -> TileMap {
    let is_road = |IVec2 { x, y }| {
        let bend = i32::from(x > 7);
        (5 + bend..=6 + bend).contains(&y) || ((11..=12).contains(&x) && y > 6)
    };
    let is_water =
        |corner: IVec2| ((corner.as_vec2() - vec2(4.4, 10.0)) * vec2(1.0, 1.35)).length() < 3.3;
    let mut map = blank(SIZE);
    let [ground, things, tops] = &mut map.layers[..] else { return map };
    for cell in ground.bounds().cells() {
        let edge = edge(ROADS, cell, &is_road).or_else(|| edge(SHORES, cell, &is_water));
        ground.set(cell, edge.unwrap_or(meadow(noise::hash(cell.x, cell.y, 3))));
    }
    for (x, y, block) in [
        (3, 1, COTTAGES[0]),
        (10, 2, COTTAGES[1]),
        (0, 0, TREES[1]),
        (0, 2, TREES[0]),
        (7, 0, TREES[2]),
        (14, 0, TREES[1]),
        (14, 3, TREES[0]),
        (14, 8, TREES[2]),
        (13, 11, TREES[1]),
        (8, 11, TREES[0]),
    ] {
        block.place(ivec2(x, y), things, tops);
    }
    for (x, y, thing) in [
        (6, 3, FENCE),
        (7, 3, FENCE),
        (8, 3, FENCE),
        (9, 4, BARREL),
        (2, 3, BUSH),
        (13, 4, BUSH),
        (12, 0, TOADSTOOL),
        (9, 8, SIGN),
        (3, 9, LILY),
        (5, 10, LILY),
        (0, 8, REEDS),
        (0, 12, BOULDER),
        (15, 11, CHEST),
    ] {
        things.set(ivec2(x, y), thing);
    }
    map
}
