//! A made-up land of lakes, woods, roads and villages. It repeats every 64 tiles, so it can fill
//! a map of any size.

use std::f32::consts::TAU;

use glam::{IVec2, UVec2, Vec2, ivec2, vec2};

use super::tile_art::*;
use crate::math::noise::hash;
use crate::world::{CellRange, Image, Layer, TileMap};

const PERIOD: i32 = 64;

/// The y of the middle of the road that runs west to east, in tiles.
pub fn road_y(x: f32) -> f32 {
    32.5 + 2.5 * (x / 32.0 * TAU).sin()
}

fn is_road(corner: IVec2) -> bool {
    let at = corner.rem_euclid(IVec2::splat(PERIOD)).as_vec2();
    let side_road = 38.5 + 1.5 * (at.y / 32.0 * TAU).sin();
    (at.y - road_y(at.x)).abs() < 1.1 || (at.x - side_road).abs() < 1.0
}

fn is_water(corner: IVec2) -> bool {
    let at = corner.rem_euclid(IVec2::splat(PERIOD)).as_vec2();
    let lakes = [
        (vec2(29.5, 38.0), 4.4),
        (vec2(25.0, 39.0), 4.6),
        (vec2(49.0, 25.0), 4.5),
        (vec2(12.0, 10.0), 8.0),
        (vec2(53.0, 50.0), 7.0),
        (vec2(12.0, 52.0), 5.0),
    ];
    lakes
        .iter()
        .any(|&(centre, radius): &(Vec2, f32)| ((at - centre) * vec2(1.0, 1.35)).length() < radius)
}

/// Its layers are the ground, the things on it, and their tops.
pub fn map(size: UVec2, atlas: &Image, seed: u32) -> TileMap {
    let [mut ground, mut things, mut tops] =
        ["Ground", "Things", "Tops"].map(|name| Layer::new(name, UVec2::splat(PERIOD as u32)));
    let chance =
        |cell: IVec2, salt: u32| hash(cell.x, cell.y, seed.wrapping_mul(8).wrapping_add(salt));
    let all = ground.bounds();
    for cell in all.cells() {
        let edge = edge(ROADS, cell, &is_road).or_else(|| edge(SHORES, cell, &is_water));
        ground.set(cell, edge.unwrap_or(meadow(chance(cell, 0))));
    }

    let cottages = [
        (ivec2(29, 26), COTTAGES[0]),
        (ivec2(33, 27), COTTAGES[1]),
        (ivec2(41, 29), COTTAGES[0]),
        (ivec2(5, 28), COTTAGES[1]),
        (ivec2(56, 34), COTTAGES[0]),
    ];
    let wooded = |cell: IVec2| {
        0.12 + 0.1
            * (cell.as_vec2() * vec2(3.0, 4.0) * TAU / PERIOD as f32).map(f32::sin).element_sum()
    };
    let trees = all
        .cells()
        .filter(|&cell| chance(cell, 1) < wooded(cell))
        .map(|cell| (cell, TREES[(chance(cell, 2).powi(2) * 3.0) as usize]));
    for (corner, block) in cottages.into_iter().chain(trees) {
        let is_free = |cell| {
            MEADOWS.contains(&ground.get(cell)) && things.get(cell).0 == 0 && tops.get(cell).0 == 0
        };
        if (CellRange { first: corner, last: corner + block.size - 1 }).cells().all(is_free) {
            block.place(corner, &mut things, &mut tops);
        }
    }

    for cell in all.cells().filter(|&cell| chance(cell, 3) < 0.05) {
        let small = [BUSH, BUSH, BOULDER, STUMP, TOADSTOOL][(chance(cell, 4) * 5.0) as usize];
        if ground.get(cell) == OPEN_WATER {
            things.set(cell, LILY);
        } else if MEADOWS.contains(&ground.get(cell)) && things.get(cell).0 == 0 {
            things.set(cell, small);
        }
    }

    let layers = [ground, things, tops].iter().map(|layer| layer.repeated(size)).collect();
    TileMap { layers, ..super::tile_art::map(size, atlas) }
}
