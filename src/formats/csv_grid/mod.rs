//! A bare grid of ids. Its tiles are the picture that came with it, or else plain colours.

mod parse;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use glam::{UVec2, ivec2, uvec2};

use super::tiled::Source;
use super::{Diagnostic, File, Written, paths, picture};
use crate::world::level::{EMPTY_ZERO, Level};
use crate::world::tile_art::TILE_SIZE;
use crate::world::{Cell, CellRange, Image, Layer, TileMap};

/// Below a Tiled map's.
pub fn rank(file: File) -> Option<u8> {
    ["csv", "tsv"].contains(&&*file.extension()).then_some(0)
}

/// Whatever its name, it does not begin as XML or JSON does.
pub fn is_grid(file: File) -> bool {
    let is_markup = || file.text().is_ok_and(|text| text.trim_start().starts_with(['<', '{']));
    ["csv", "tsv", "txt"].contains(&&*file.extension()) && !is_markup()
}

pub fn read(file: File) -> Result<Level, Diagnostic> {
    let parse::Grid { rows, notes } = parse::parse(&file.text()?)?;
    notes.into_iter().for_each(|note| file.note(note));
    let (mut source, size) = (Source::new(file), uvec2(rows[0].len() as u32, rows.len() as u32));
    let mut layer = Layer::new(&source.name, size);
    for (row, y) in rows.iter().zip(0..) {
        layer.set_all(CellRange::at(ivec2(0, y), size.with_y(1)), row);
    }
    let tiles = picture_with(file, &source.name);
    let atlas = match tiles {
        Some(tiles) => tiles.picture()?,
        None => plain_colors(rows.iter().flatten().map(|cell| cell.gid()).max().unwrap_or(0)),
    };
    source.picture = tiles.map(|tiles| relative(file.path(), tiles.path()));
    let map =
        TileMap { layers: vec![layer], source: source.pack(), ..TileMap::new(size, TILE_SIZE) };
    Ok(Level { map: map.with_atlas(&atlas), is_grid: true, is_uncut: tiles.is_some() })
}

/// The only picture that came with the grid, or the one of the same name.
fn picture_with<'a>(file: File<'a>, name: &str) -> Option<File<'a>> {
    let is_picture =
        |other: &File| picture::rank(*other).is_some() && !paths::is_litter(other.path());
    let pictures = Vec::from_iter(file.company().filter(is_picture));
    let namesake =
        pictures.iter().find(|other| Source::new(**other).name.eq_ignore_ascii_case(name));
    if namesake.is_none() && pictures.len() > 1 {
        file.note(Diagnostic::new("", "csv.pictures", &[&pictures.len()]));
        return None;
    }
    namesake.or(pictures.first()).copied()
}

/// The path by which the file `holder` would refer to `target`.
fn relative(holder: &str, target: &str) -> String {
    let folders = Vec::from_iter(holder.split('/').rev().skip(1));
    let shared = folders.iter().rev().zip(target.split('/')).take_while(|(a, b)| *a == b).count();
    let rest = Vec::from_iter(target.split('/').skip(shared)).join("/");
    "../".repeat(folders.len() - shared) + &rest
}

/// At least `count` squares. Each hue is a golden angle on from the last, so neighbours differ.
fn plain_colors(count: u32) -> Image {
    let columns = (count * 2).isqrt().next_power_of_two().clamp(8, 256);
    let color = |id: u32| {
        let hue = (f64::from(id) * 0.381_966 + 0.58).fract() as f32;
        let (middle, spread) =
            if id == 0 { (0.3, 0.06) } else { (0.7 - 0.11 * (id % 3) as f32, 0.24) };
        let level = |turn: f32| middle + spread * ((hue - turn) * std::f32::consts::TAU).cos();
        crate::math::Color::rgb(level(0.0), level(1.0 / 3.0), level(2.0 / 3.0)).bytes()
    };
    let grid = uvec2(columns, count.div_ceil(columns).max(4));
    let colors = Vec::from_iter((0..grid.element_product()).map(color));
    Image::from_fn(grid * TILE_SIZE, |at| {
        let UVec2 { x, y } = at / TILE_SIZE;
        colors[(y * columns + x) as usize]
    })
}

/// One layer, as Tiled exports it: −1 is empty, and a flipped tile has its flags above its id.
pub fn write(map: &TileMap, index: usize) -> Written {
    let layer = map.layers.get(index).filter(|layer| layer.has_cells());
    let layer = layer.ok_or_else(|| Diagnostic::new("", "csv.save.no_layer", &[]))?;
    let (range, mut text) = (map.bounds(), String::new());
    let size = range.size();
    if size.max_element() > super::limits::MAP_SIDE as i32 {
        return Err(Diagnostic::new(
            "",
            "limit.map",
            &[&size.x, &size.y, &super::limits::MAP_SIDE],
        ));
    }
    for place in range.cells() {
        let id = match layer.get(place) {
            EMPTY_ZERO => 0,
            Cell(bits) => bits.cast_signed().wrapping_sub(1),
        };
        let _ = write!(text, "{id}{}", if place.x == range.last.x { '\n' } else { ',' });
    }
    let holds_more = map.layers.len() > 1 || !Source::of(map).document.is_null();
    let notes = holds_more.then(|| Diagnostic::new("", "csv.save.one_layer", &[&layer.name]));
    Ok((text.into(), Vec::from_iter(notes)))
}
