//! The tiles and pictures that a map names but that cannot be had.
//!
//! A file that is missing or broken is a refusal only once something visible uses it, so that the
//! reader is asked for it. A gid that no tileset has is drawn as a marker, as in Tiled.

use std::collections::BTreeMap;

use glam::{IVec2, UVec2};

use crate::formats::{Diagnostic, File};
use crate::world::{Cell, Image, TileGrid, TileMap, Tileset};

/// A larger cell stretches it.
const MARKER_SIDE: u32 = 256;

#[derive(Default)]
pub struct Gaps {
    /// Why a tileset could not be read, by its first gid.
    pub tilesets: BTreeMap<u32, Diagnostic>,
    /// Why the picture of a collection's tile could not be read, by its gid.
    pub tiles: BTreeMap<u32, Diagnostic>,
    /// Why those of hidden image layers could not be.
    pub backdrops: Vec<Diagnostic>,
    /// Where the first gid that no tileset has is, and how many there are.
    strays: Option<(Diagnostic, u64)>,
    /// The highest that a cell or an object holds without a tile, or 0.
    highest_held: u32,
}

impl Gaps {
    /// Why there is no tile for a cell, if a file is the cause.
    fn cause(&self, map: &TileMap, cell: Cell) -> Option<&Diagnostic> {
        let of_tileset = || self.tilesets.get(&map.tilesets[map.tileset_of(cell)?.0].first_gid);
        self.tiles.get(&cell.gid()).or_else(of_tileset)
    }

    /// Keeps a gid that has no tile from being given to one.
    pub fn hold(&mut self, cell: Cell) {
        self.highest_held = self.highest_held.max(cell.gid());
    }

    /// Takes account of a cell or an object that has no tile. `stray` says where it is.
    pub fn admit(
        &mut self,
        map: &TileMap,
        cell: Cell,
        is_seen: bool,
        stray: impl FnOnce() -> Diagnostic,
    ) -> Result<(), Diagnostic> {
        self.hold(cell);
        match self.cause(map, cell) {
            Some(cause) if is_seen => return Err(cause.clone()),
            Some(_) => {}
            None => self.strays.get_or_insert_with(|| (stray(), 0)).1 += 1,
        }
        Ok(())
    }

    /// A tileset that is added must start above this.
    pub fn highest_gid(&self) -> u32 {
        self.highest_held.max(self.tiles.keys().next_back().copied().unwrap_or(0))
    }

    /// Tells the reader of them all, and gives the map its marker if it needs one.
    pub fn close(self, map: &mut TileMap, file: File) {
        // The editor would show one as an empty atlas.
        map.tilesets.retain(|it| it.count() > 0 || !self.tilesets.contains_key(&it.first_gid));
        if self.highest_held > 0 {
            let size = map.tile_size.min(UVec2::splat(MARKER_SIDE));
            let grid = TileGrid::new(map.add_picture(marker(size)), size, size, 0, 0);
            let mut tileset = Tileset::grid(grid);
            tileset.fills_cell = true;
            map.marker = Some(tileset);
        }
        if let Some((first, count)) = self.strays {
            file.note(first);
            file.note(Diagnostic::new("", "tiled.strays", &[&count]));
        }
        // A collection can lack hundreds.
        let (missing, broken): (Vec<_>, Vec<_>) =
            self.tiles.into_values().partition(|cause| cause.cause == "companion.missing");
        if let Some(first) = missing.first() {
            file.note(Diagnostic::new("", "tiled.unused", &[&missing.len(), &first.values[0]]));
        }
        let causes =
            Vec::from_iter(self.tilesets.into_values().chain(broken).chain(self.backdrops));
        if !causes.is_empty() {
            causes.into_iter().for_each(|cause| file.note(cause));
            file.note(Diagnostic::new("", "tiled.unneeded", &[]));
        }
    }
}

/// A crossed red box round a dark veil.
fn marker(size: UVec2) -> Image {
    let (last, width) = (size.as_ivec2() - 1, (size.min_element() as i32 / 12).max(1));
    Image::from_fn(size, |at| {
        let IVec2 { x, y } = at.as_ivec2().min(last - at.as_ivec2());
        let is_diagonal = (x * last.y - y * last.x).abs() < width * last.max_element();
        if x.min(y) < width || is_diagonal { [255, 0, 0, 255] } else { [0, 0, 0, 128] }
    })
}
