//! Names for the suite's own pixel art, which `assets/pixel-art` draws.

use glam::{IVec2, UVec2, Vec2, ivec2, vec2};

use crate::math::Rect;
use crate::world::{Animation, Cell, Image, Layer, TileMap};

pub const TILES: &str = "pixel-art/tiles.png";
pub const TILE_SIZE: UVec2 = UVec2::splat(16);
const COLUMNS: u32 = 16;

const fn at(column: u32, row: u32) -> Cell {
    Cell(1 + row * COLUMNS + column)
}

/// The first four are plain, then three have flowers, and the last is long.
pub const MEADOWS: [Cell; 8] =
    [at(0, 0), at(1, 0), at(2, 0), at(3, 0), at(4, 0), at(5, 0), at(6, 0), at(7, 0)];
pub const BEACH: Cell = at(8, 0);
/// It ripples.
pub const OPEN_WATER: Cell = at(9, 0);
pub const PLANKS: Cell = at(12, 0);
pub const WALL: Cell = at(13, 0);

/// The first of 16 edge tiles each; see [`edge`].
pub const SHORES: Cell = at(0, 1);
pub const ROADS: Cell = at(0, 2);

pub const BUSH: Cell = at(0, 3);
pub const BOULDER: Cell = at(1, 3);
pub const STUMP: Cell = at(2, 3);
pub const FENCE: Cell = at(3, 3);
pub const SIGN: Cell = at(4, 3);
pub const CHEST: Cell = at(5, 3);
pub const TOADSTOOL: Cell = at(6, 3);
pub const REEDS: Cell = at(7, 3);
pub const GEM: Cell = at(8, 3);
pub const DOOR_KEY: Cell = at(9, 3);
pub const COIN: Cell = at(10, 3);
pub const HEART: Cell = at(11, 3);
pub const LILY: Cell = at(12, 3);
pub const BARREL: Cell = at(13, 3);
pub const CRATE: Cell = at(14, 3);

/// Something several tiles wide and tall.
#[derive(Clone, Copy)]
pub struct Block {
    pub top_left: Cell,
    pub size: IVec2,
}

/// An oak, a fir, and an oak in autumn.
pub const TREES: [Block; 3] =
    [Block::square(at(0, 4), 2), Block::square(at(2, 4), 2), Block::square(at(4, 4), 2)];
pub const COTTAGES: [Block; 2] = [Block::square(at(6, 4), 3), Block::square(at(9, 4), 3)];

impl Block {
    const fn square(top_left: Cell, side: i32) -> Self {
        Self { top_left, size: ivec2(side, side) }
    }

    /// Its top row goes in `tops`, to be drawn over whoever walks behind it.
    pub fn place(self, corner: IVec2, things: &mut Layer, tops: &mut Layer) {
        for (x, y) in (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| (x, y))) {
            let layer = if y == 0 { &mut *tops } else { &mut *things };
            layer.set(corner + ivec2(x, y), Cell(self.top_left.0 + y as u32 * COLUMNS + x as u32));
        }
    }

    pub fn source(self) -> Rect {
        Rect::at(source(self.top_left).min, self.size.as_vec2() * TILE_SIZE.as_vec2())
    }
}

/// A tile's texels in the atlas, for drawing it as a sprite.
pub fn source(tile: Cell) -> Rect {
    let id = tile.gid() - 1;
    Rect::at((UVec2::new(id % COLUMNS, id / COLUMNS) * TILE_SIZE).as_vec2(), TILE_SIZE.as_vec2())
}

/// The tile of [`SHORES`] or [`ROADS`] for a cell, given which corners of the grid the water or
/// road covers. `None` if it covers none of this cell's.
pub fn edge(set: Cell, cell: IVec2, covers: &dyn Fn(IVec2) -> bool) -> Option<Cell> {
    let corners: u32 =
        (0..4).map(|bit| u32::from(covers(cell + ivec2(bit % 2, bit / 2))) << bit).sum();
    match corners {
        0 => None,
        15 if set == SHORES => Some(OPEN_WATER),
        _ => Some(Cell(set.0 + corners)),
    }
}

/// Mostly plain grass, chosen by a number in `[0, 1)`.
pub fn meadow(chance: f32) -> Cell {
    MEADOWS[(chance * chance * chance * MEADOWS.len() as f32) as usize]
}

/// A map in these tiles, with no layers yet.
pub fn map(size: UVec2, atlas: &Image) -> TileMap {
    let mut map = TileMap::new(size, TILE_SIZE).with_atlas(atlas);
    map.tilesets[0].animate(vec![Animation::flicker(OPEN_WATER.gid() - 1, 700)]);
    map
}

pub const WALKER: &str = "pixel-art/walker.png";
pub const WALKER_SIZE: Vec2 = vec2(16.0, 24.0);

/// The row of the walker's sheet for a heading, y down: 0 up, 1 right, 2 down, 3 left.
pub fn walker_row(heading: Vec2) -> u32 {
    match (heading.x.abs() >= heading.y.abs(), heading.x > 0.0, heading.y > 0.0) {
        (true, true, _) => 1,
        (true, false, _) => 3,
        (false, _, true) => 2,
        (false, _, false) => 0,
    }
}

/// The walker's cell after this many steps. At 0 steps it stands still.
pub fn walker_source(row: u32, steps: u32) -> Rect {
    let column = [1.0, 2.0, 1.0, 0.0][steps as usize % 4];
    Rect::at(vec2(column, row as f32) * WALKER_SIZE, WALKER_SIZE)
}
