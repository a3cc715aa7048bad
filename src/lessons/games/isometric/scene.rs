//! A small town among woods and lakes. `assets/pixel-art/isometric.js` draws its tiles.

use std::rc::Rc;

use crate::lessons::prelude::*;

pub const ART: &str = "pixel-art/isometric.png";
const SIZE: i32 = 100;
/// A diamond's width and height.
pub const TILE: Vec2 = vec2(32.0, 16.0);
/// The atlas has no alpha. Texels of this colour are left out.
const KEY: Color = Color::hex(0x00ff00);
const THING_SIZE: Vec2 = vec2(32.0, 64.0);

// The layers.
const GROUND: usize = 0;
const THINGS: usize = 1;

/// A letter for each tile of the atlas's first row: grass, tufts, flowers, road, paving, wheat, water.
const GROUNDS: &[u8] = b".,*=+/~";
/// And of its second: oak, fir, red oak, bush, rock, house, tower, wall.
const STANDING: &[u8] = b"OFRbrHTW";
const ATLAS_COLUMNS: u32 = 8;

/// i runs along a line, and j down the lines.
const PLAN: [&[u8; 17]; 17] = [
    b"FF.F.=.F..=.OO..F",
    b"F.FF.=FF.O=..R.O.",
    b".F..O=.O..=.////.",
    b"O.HH.=HHH.=.////.",
    b".R..H=...*=H////b",
    b"=================",
    b".O.H.=TWWT=.H.~~.",
    b"FF.H.=W+++=*.~~~~",
    b".F..*=T++*=.~~~~~",
    b"..O.b=*+..=.~~~~.",
    b"=================",
    b"~~..H=.,*.=.,..O.",
    b"~~~.H=*...=,..OR.",
    b"~~~..=.,..=....,.",
    b".~r.O=b..*=.,...O",
    b"...OR=..O.=...,.F",
    b"F....=.F..=.O...F",
];
const PLAN_CORNER: IVec2 = IVec2::splat(42);
/// Two roads run each way, right across the map.
const ROADS: [i32; 2] = [47, 52];

fn letter(cell: IVec2, seed: u32) -> u8 {
    let IVec2 { x, y } = cell - PLAN_CORNER;
    if let Some(&letter) = PLAN.get(y as usize).and_then(|line| line.get(x as usize)) {
        return letter;
    }
    let (height, chance) = (noise::value(cell.as_vec2() / 6.0, seed), noise::hash(x, y, seed));
    let one_of = |letters: &[u8]| letters[(chance * letters.len() as f32) as usize];
    match height {
        _ if ROADS.contains(&cell.x) || ROADS.contains(&cell.y) => b'=',
        ..0.24 => b'~',
        0.62.. => one_of(b"FFOR...,."),
        _ => one_of(b"..........,,,,**brO"),
    }
}

fn cell_of(letter: u8, row: &[u8], first_id: u32) -> Option<Cell> {
    let column = row.iter().position(|&known| known == letter)?;
    Some(Cell::from_id(first_id as i32 + column as i32))
}

pub fn is_road(map: &TileMap, cell: IVec2) -> bool {
    Some(map.layers[GROUND].get(cell)) == cell_of(b'=', GROUNDS, 0)
}

pub fn is_open(map: &TileMap, cell: IVec2) -> bool {
    Some(map.layers[GROUND].get(cell)) != cell_of(b'~', GROUNDS, 0)
        && map.layers[THINGS].get(cell) == Cell::EMPTY
}

/// A row of the atlas.
fn tileset(top: f32, size: Vec2, first_gid: u32) -> Tileset {
    let tile = |id| Tile { id, picture: 0, source: Rect::at(vec2(id as f32 * TILE.x, top), size) };
    let mut tileset = Tileset::listing((0..ATLAS_COLUMNS).map(tile).collect());
    (tileset.first_gid, tileset.color_key) = (first_gid, Some(KEY));
    tileset
}

pub fn map(atlas: &Image, seed: u32) -> TileMap {
    let size = UVec2::splat(SIZE as u32);
    let [mut ground, mut things] = ["Ground", "Things"].map(|name| Layer::new(name, size));
    for cell in ground.bounds().cells() {
        let letter = letter(cell, seed);
        ground.set(cell, cell_of(letter, GROUNDS, 0).unwrap_or(Cell::from_id(0)));
        things.set(cell, cell_of(letter, STANDING, ATLAS_COLUMNS).unwrap_or_default());
    }
    let mut flat = tileset(0.0, TILE, 1);
    flat.animate(vec![Animation::flicker(ATLAS_COLUMNS - 2, 700)]);
    TileMap {
        orientation: Orientation::Isometric,
        layers: vec![ground, things],
        pictures: vec![Rc::new(atlas.clone())],
        tilesets: vec![flat, tileset(TILE.y, THING_SIZE, 1 + ATLAS_COLUMNS)],
        ..TileMap::new(size, TILE.as_uvec2())
    }
}
