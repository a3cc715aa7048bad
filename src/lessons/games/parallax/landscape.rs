//! A walk through the foothills, in five layers. `assets/pixel-art/parallax.js` draws its tiles.

use super::DEPTHS;
use crate::lessons::prelude::*;

pub const ART: &str = "pixel-art/parallax.png";
pub const TILE: Vec2 = Vec2::splat(16.0);
const ATLAS_COLUMNS: i32 = 32;

pub const DRAWS: [&str; DEPTHS] = [
    "layer 0: the clouds",
    "layer 1: the mountains",
    "layer 2: the hills",
    "layer 3: the path",
    "layer 4: the ferns",
];
/// The layer that the walker is on.
pub const PATH: usize = 3;

/// Long enough for the fastest layer at the end of the journey.
const SIZE: UVec2 = uvec2(320, 20);
/// Every layer repeats after this many columns.
const PERIOD: u32 = 64;
pub const HEIGHT: f32 = SIZE.y as f32 * TILE.y;
const GROUND_ROW: i32 = 18;
pub const GROUND: f32 = GROUND_ROW as f32 * TILE.y;

/// Column, row, width and height in the atlas.
type Piece = [i32; 4];
const MOUNTAINS: Piece = [0, 0, 32, 5];
const HILLS: Piece = [0, 5, 32, 3];
const COTTAGE: Piece = [0, 8, 3, 3];
const FERNS: [Piece; 2] = [[3, 8, 4, 3], [7, 8, 3, 3]];
const CLOUDS: [Piece; 2] = [[10, 8, 4, 2], [14, 8, 3, 2]];
const OAK: Piece = [17, 8, 2, 2];
const FIR: Piece = [19, 8, 2, 2];
const RED_OAK: Piece = [21, 8, 2, 2];

const ROCK: i32 = 0;
const MEADOW: i32 = 1;
const TURF: i32 = 2;
const SOIL: i32 = 4;

/// A tile of the atlas's last row.
const fn single(column: i32) -> Piece {
    [column, 11, 1, 1]
}

/// What stands on the path, a letter for each column.
const WAYSIDE: &[u8; PERIOD as usize] =
    b"F.F..r...O..b..F.O.bC..fffb...s..R..m.F.F..rb..O..t..C..bR..m...";

fn wayside(letter: u8) -> Option<Piece> {
    Some(match letter {
        b'C' => COTTAGE,
        b'O' => OAK,
        b'F' => FIR,
        b'R' => RED_OAK,
        b'b' => single(7),
        b'r' => single(8),
        b't' => single(9),
        b'f' => single(10),
        b's' => single(11),
        b'm' => single(13),
        _ => return None,
    })
}

/// With its lower left corner at the top of the cell (`x`, `floor`).
fn stand(layer: &mut Layer, [column, row, width, height]: Piece, x: i32, floor: i32) {
    for part in (CellRange { first: IVec2::ZERO, last: ivec2(width, height) - 1 }).cells() {
        let id = (row + part.y) * ATLAS_COLUMNS + column + part.x;
        layer.set(ivec2(x, floor - height) + part, Cell::from_id(id));
    }
}

pub fn map(atlas: &Image) -> TileMap {
    let mut layers = [(); DEPTHS].map(|()| Layer::new("", uvec2(PERIOD, 32)));
    let [clouds, mountains, hills, path, ferns] = &mut layers;
    let bottom = SIZE.y as i32;

    for (index, floor) in [9, 6, 10, 7, 5, 9, 6, 8, 10].into_iter().enumerate() {
        stand(clouds, CLOUDS[index % 2], 2 + 7 * index as i32 - floor % 3, floor);
    }
    for (layer, skyline, filling, floor) in
        [(mountains, MOUNTAINS, ROCK, 15), (hills, HILLS, MEADOW, 17)]
    {
        stand(layer, skyline, 0, floor);
        stand(layer, skyline, ATLAS_COLUMNS, floor);
        let below =
            CellRange { first: ivec2(0, floor), last: ivec2(PERIOD as i32, GROUND_ROW) - 1 };
        below.cells().for_each(|cell| stand(layer, single(filling), cell.x, cell.y + 1));
    }
    for (&letter, x) in WAYSIDE.iter().zip(0..) {
        let variety = (noise::hash(x, 0, 0) * 6.0) as i32;
        stand(path, single(TURF + variety % 2), x, GROUND_ROW + 1);
        stand(path, single(SOIL + variety % 3), x, bottom);
        if let Some(piece) = wayside(letter) {
            stand(path, piece, x, GROUND_ROW);
        }
    }
    for (index, x) in [2, 7, 15, 24, 28, 33, 41, 47, 55, 60].into_iter().enumerate() {
        stand(ferns, FERNS[index % 2], x, bottom);
    }

    let map = TileMap::new(SIZE, TILE.as_uvec2()).with_atlas(atlas);
    // A piece is a rectangle, and may have nothing in its corners.
    let is_blank = |(_, tile): (usize, Tile)| {
        let (first, last) = (tile.source.min.as_ivec2(), tile.source.max.as_ivec2() - 1);
        CellRange { first, last }.cells().all(|texel| atlas.pixel(texel.as_uvec2())[3] == 0)
    };
    for layer in &mut layers {
        for cell in layer.bounds().cells() {
            if map.tile(layer.get(cell), 0.0).is_some_and(is_blank) {
                layer.set(cell, Cell::EMPTY);
            }
        }
    }
    let layers = layers.iter().map(|layer| layer.repeated(SIZE)).collect();
    TileMap { layers, ..map }
}

/// `facing` is 1 or −1, and the `distance` walked picks the frame.
#[track_caller]
pub fn draw_walker(frame: &mut Frame, sheet: &Texture, window: Rect, facing: f32, distance: f32) {
    let row = tile_art::walker_row(Vec2::X * facing);
    let mut walker = Sprites::new(frame);
    walker.add(
        tile_art::walker_source(row, (distance / 4.0) as u32),
        vec2(window.centre().x, GROUND) - vec2(8.0, 23.0),
    );
    walker.draw(frame, "the walker, always in the middle", sheet);
}
