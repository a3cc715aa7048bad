//! What the editor works on: a [`Level`] from a file, or a map of its own. That one is orthogonal,
//! of limited size and in the suite's tiles, and [`encode`] carries it into storage.
//!
//! After the signature, all is numbers in hexadecimal with spaces between: the version, the width,
//! the height, the count of layers, each layer, and a checksum. A layer is the length of its name,
//! the characters, whether it is visible, the bits of its opacity, and pairs of a count and a cell.

use std::fmt::Write;

use glam::{UVec2, uvec2};

use crate::world::tile_art::TILE_SIZE;
use crate::world::{Cell, CellRange, Layer, TileMap, Unreadable, marshal};

pub struct Level {
    pub map: TileMap,
    /// It is a CSV grid, which does not say whether 0 is empty.
    pub is_grid: bool,
    /// Nor does it say how the picture that came with it is cut into tiles.
    pub is_uncut: bool,
}
marshal!(Level { map, is_grid, is_uncut });

/// A 0 of a CSV grid, while 0 means empty. It is no tile, but can become tile 0 again.
pub const EMPTY_ZERO: Cell = Cell(Cell::TURN_120);

/// The most cells along a side of any map's layer, and the most that all its layers may [`cost`].
pub const MAP_SIDE: u32 = 4096;
pub const MAP_CELLS: u64 = 64 << 20;

/// A layer's cells. However thin it is, it takes the memory of 32 rows and 32 columns.
pub fn cost(layer: CellRange) -> u64 {
    let size = layer.size().as_uvec2().max(UVec2::splat(32));
    u64::from(size.x) * u64::from(size.y)
}

/// Of the editor's own map.
pub const LONGEST_SIDE: u32 = 256;
pub const MOST_LAYERS: u32 = 8;
/// The columns and rows of tiles in the atlas.
pub const ATLAS: UVec2 = uvec2(16, 7);
pub const TILE_COUNT: u32 = ATLAS.x * ATLAS.y;

const SIGNATURE: &str = "framelab-level";
const VERSION: u32 = 1;

pub fn encode(map: &TileMap) -> String {
    let mut numbers = vec![map.size.x, map.size.y, map.layers.len() as u32];
    for layer in &map.layers {
        numbers.push(layer.name.chars().count() as u32);
        numbers.extend(layer.name.chars().map(u32::from));
        numbers.extend([layer.visible.into(), layer.tint.a.to_bits()]);
        let cells: Vec<Cell> = map.bounds().cells().map(|cell| layer.get(cell)).collect();
        for run in cells.chunk_by(|a, b| a == b) {
            numbers.extend([run.len() as u32, run[0].0]);
        }
    }
    seal(&numbers)
}

fn seal(numbers: &[u32]) -> String {
    let mut text = String::from(SIGNATURE);
    for number in [VERSION].iter().chain(numbers).chain(&[checksum(numbers)]) {
        let _ = write!(text, " {number:x}");
    }
    text
}

/// The map comes back with no tileset.
pub fn decode(text: &str) -> Result<TileMap, Unreadable> {
    let words = text.strip_prefix(SIGNATURE).ok_or(Unreadable::Damaged)?.split_ascii_whitespace();
    let mut numbers = words.map(|word| u32::from_str_radix(word, 16).ok());
    match numbers.next().flatten() {
        Some(VERSION) => numbers
            .collect::<Option<Vec<_>>>()
            .and_then(|numbers| read_map(&numbers))
            .ok_or(Unreadable::Damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// FNV-1a, a number at a time.
fn checksum(numbers: &[u32]) -> u32 {
    numbers.iter().fold(0x811c_9dc5, |sum, number| (sum ^ number).wrapping_mul(0x0100_0193))
}

fn read_map(numbers: &[u32]) -> Option<TileMap> {
    let (_, numbers) = numbers.split_last().filter(|(sum, rest)| **sum == checksum(rest))?;
    let mut numbers = numbers.iter().copied();
    let mut count = |most| numbers.next().filter(|count| (1..=most).contains(count));
    let (size, layers) = (uvec2(count(LONGEST_SIDE)?, count(LONGEST_SIDE)?), count(MOST_LAYERS)?);
    let mut map = TileMap::new(size, TILE_SIZE);
    for _ in 0..layers {
        map.layers.push(read_layer(&mut numbers, size)?);
    }
    numbers.next().is_none().then_some(map)
}

fn read_layer(numbers: &mut dyn Iterator<Item = u32>, size: UVec2) -> Option<Layer> {
    let mut layer = Layer::new("", size);
    for _ in 0..numbers.next()? {
        layer.name.push(char::from_u32(numbers.next()?)?);
    }
    layer.visible = numbers.next()? != 0;
    layer.tint.a = numbers.next().map(f32::from_bits).filter(|a| (0.0..=1.0).contains(a))?;
    let mut places = layer.bounds().cells().peekable();
    while places.peek().is_some() {
        let count = numbers.next()?;
        let cell = numbers.next().map(Cell).filter(|cell| cell.gid() <= TILE_COUNT)?;
        for _ in 0..count {
            layer.set(places.next()?, cell);
        }
    }
    Some(layer)
}

/// A small level that uses all that one can hold.
#[cfg(test)]
pub fn random(rng: &mut fastrand::Rng) -> TileMap {
    let mut map = TileMap::new(uvec2(rng.u32(1..40), rng.u32(1..6)), TILE_SIZE);
    for _ in 0..rng.u32(1..=MOST_LAYERS) {
        let name: String = (0..rng.u32(..9)).map(|_| rng.char('\0'..'\u{150}')).collect();
        let mut layer = Layer::new(&name, map.size);
        (layer.visible, layer.tint.a) = (rng.bool(), rng.f32());
        for cell in map.bounds().cells() {
            let tile = Cell(rng.u32(1..=TILE_COUNT) | rng.u32(..16) << 28);
            layer.set(cell, if rng.bool() { tile } else { Cell::EMPTY });
        }
        map.layers.push(layer);
    }
    map
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_level_comes_back_the_same() {
        for_seeds(|rng| {
            let map = random(rng);
            let back = decode(&encode(&map)).unwrap();
            assert!(back.size == map.size && back.layers == map.layers);
        });
    }

    #[test]
    fn what_version_1_stored_stays_readable() {
        let map = decode("framelab-level 1 3 1 1 1 41 1 3f800000 2 5 1 0 1b657b87").unwrap();
        let ids: Vec<_> = map.bounds().cells().map(|cell| map.layers[0].get(cell).id()).collect();
        assert_eq!((map.layers[0].name.as_str(), ids), ("A", vec![4, 4, -1]));
        assert_eq!(decode("framelab-level 2 anything").err(), Some(Unreadable::Newer));
    }

    #[test]
    fn a_changed_digit_or_a_lost_end_is_noticed() {
        for_seeds(|rng| {
            let text = encode(&random(rng));
            let at = rng.usize(SIGNATURE.len() + 3..text.len());
            let other = if &text[at..=at] == "7" { "3" } else { "7" };
            for damaged in [&[&text[..at], other, &text[at + 1..]].concat(), &text[..at]] {
                assert_eq!(decode(damaged).err(), Some(Unreadable::Damaged));
            }
        });
    }

    #[test]
    fn nonsense_under_a_good_checksum_is_refused() {
        let good = [3, 1, 1, 1, 0x41, 1, 1f32.to_bits(), 3, 5];
        assert!(decode(&seal(&good)).is_ok());
        for index in [0, 1, 2, 3, 4, 6, 7, 8] {
            let mut numbers = good;
            numbers[index] = u32::MAX;
            assert_eq!(decode(&seal(&numbers)).err(), Some(Unreadable::Damaged), "{index}");
        }
    }
}
