//! Turns `island.txt`, one mark a tile, into layers to draw and a grid to collide with.
//!
//! `~` water, `=` bridge, `:` road, `_` courtyard, `#` wall, `G` gate and `?` sign. A capital is the
//! corner of a tree or cottage, and `'` the rest of it. `*` gem, `k` key, `+` heart; `s` and `v` are
//! slimes that go sideways and vertically. The other letters are small props.

use super::technique::can_stand;
use crate::lessons::prelude::*;
use tile_art::*;

const MARKS: &[u8] = include_bytes!("island.txt");
const SIZE: IVec2 = ivec2(48, 35);
/// With the line ending, which a checkout on Windows makes longer.
const ROW_BYTES: i32 = MARKS.len() as i32 / SIZE.y;
const TILES: CellRange = CellRange { first: IVec2::ZERO, last: ivec2(SIZE.x - 1, SIZE.y - 1) };
const WET: &[u8] = b"~l=";
const TRODDEN: &[u8] = b":=";
pub const TILE: f32 = 16.0;
pub const EXTENT: Vec2 = vec2(SIZE.x as f32 * TILE, SIZE.y as f32 * TILE);

/// The sea goes on for ever.
fn mark(tile: IVec2) -> u8 {
    if TILES.contains(tile) { MARKS[(tile.y * ROW_BYTES + tile.x) as usize] } else { b'~' }
}

/// The middle of each tile with this mark, row by row.
pub fn places(wanted: u8) -> impl Iterator<Item = Vec2> {
    let marked = TILES.cells().filter(move |&tile| mark(tile) == wanted);
    marked.map(|tile| (tile.as_vec2() + 0.5) * TILE)
}

/// Water or road covers a corner of the grid if all four tiles that meet there are of it.
fn covers(marks: &[u8], corner: IVec2) -> bool {
    CellRange { first: corner - 1, last: corner }.cells().all(|tile| marks.contains(&mark(tile)))
}

pub struct Island {
    pub map: TileMap,
}

impl Island {
    pub fn new(atlas: &Image) -> Self {
        let [mut ground, mut things, mut tops] =
            ["Ground", "Things", "Tops"].map(|name| Layer::new(name, SIZE.as_uvec2()));
        for tile in TILES.cells() {
            ground.set(tile, ground_at(tile));
            let block = match mark(tile) {
                b'O' => Some(TREES[0]),
                b'F' => Some(TREES[1]),
                b'A' => Some(TREES[2]),
                b'H' => Some(COTTAGES[0]),
                b'J' => Some(COTTAGES[1]),
                _ => None,
            };
            if let Some(block) = block {
                block.place(tile, &mut things, &mut tops);
            } else if let Some(prop) = prop(mark(tile)) {
                things.set(tile, prop);
            }
        }
        let blank = tile_art::map(SIZE.as_uvec2(), atlas);
        Self { map: TileMap { layers: vec![ground, things, tops], ..blank } }
    }

    /// For a cell of the collision grid, which has four to a tile.
    pub fn is_solid(&self, cell: IVec2, gate_open: bool) -> bool {
        let (tile, nearest_corner) = (cell >> 1, (cell + 1) >> 1);
        match self.map.layers[1].get(tile) {
            _ if mark(tile) == b'G' => !gate_open,
            PLANKS => false,
            Cell::EMPTY | TOADSTOOL | REEDS | LILY => covers(WET, nearest_corner),
            _ => true,
        }
    }

    /// `wanted` if the walker can stand there, or else the nearest free tile.
    pub fn footing_near(&self, wanted: Vec2) -> Vec2 {
        let is_free = |feet: &Vec2| can_stand(*feet, &|cell| self.is_solid(cell, false));
        let distance = |feet: &Vec2| feet.distance_squared(wanted) as u32;
        Some(wanted)
            .filter(is_free)
            .or_else(|| places(b'.').filter(is_free).min_by_key(distance))
            .unwrap_or(wanted)
    }
}

fn is_courtyard(tile: IVec2) -> bool {
    mark(tile) != b'#' && (-1..=1).any(|x| b"_G".contains(&mark(tile + ivec2(x, 0))))
}

fn ground_at(tile: IVec2) -> Cell {
    let plain = if is_courtyard(tile) { BEACH } else { meadow(noise::hash(tile.x, tile.y, 3)) };
    edge(SHORES, tile, &|corner| covers(WET, corner))
        .or_else(|| edge(ROADS, tile, &|corner| covers(TRODDEN, corner)))
        .unwrap_or(plain)
}

fn prop(mark: u8) -> Option<Cell> {
    Some(match mark {
        b'=' => PLANKS,
        b'#' => WALL,
        b'?' => SIGN,
        b'b' => BUSH,
        b'c' => CRATE,
        b'f' => FENCE,
        b'l' => LILY,
        b'm' => TOADSTOOL,
        b'o' => BOULDER,
        b'r' => REEDS,
        b't' => STUMP,
        b'u' => BARREL,
        _ => return None,
    })
}

/// The island at one texel a tile.
pub fn chart() -> Image {
    Image::from_fn(SIZE.as_uvec2(), |tile| {
        let color = match mark(tile.as_ivec2()) {
            b'~' | b'l' => WATER.mix(INK, 0.45),
            b':' | b'=' => SAND,
            b'#' => STEEL,
            b'b' | b'O' | b'F' | b'A' | b'H' | b'J' | b'\'' => PINE,
            _ if is_courtyard(tile.as_ivec2()) => SAND,
            _ => LEAF,
        };
        color.bytes()
    })
}
