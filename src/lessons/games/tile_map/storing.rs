//! The map as the shell stores it. The editor's own is kept whole, in [`level::encode`]'s text.
//! Of a file, which is stored anyway, only what differs is kept.

use std::mem::take;

use super::{Work, csv, merging, scene};
use crate::lessons::prelude::*;
use stored::{Reader, Writer};

const VERSION: u32 = 1;

impl ReadersWork for Work {
    fn take_change(&mut self) -> Option<Change> {
        take(&mut self.change)
    }

    fn encode(&self) -> Vec<u8> {
        let (map, first) = (self.settled(), self.first());
        match &self.file {
            _ if map.layers == first.layers && map.size == first.size => Vec::new(),
            Some(_) => write_edits(&first, map),
            None => level::encode(map).into(),
        }
    }

    fn merge(&mut self, base: &[u8], other: &[u8]) -> Result<(), Unreadable> {
        let (base, other) = (self.decode(base)?, self.decode(other)?);
        self.settle();
        let most_layers = if self.file.is_some() { u32::MAX } else { level::MOST_LAYERS };
        self.replace(merging::merged(&self.map, &base, &other, most_layers as usize));
        Ok(())
    }

    fn forget_past(&mut self) {
        Work::forget_past(self);
    }
}

impl Work {
    /// The map before any edit.
    pub fn first(&self) -> TileMap {
        self.file.as_ref().map_or_else(scene::village, |file| file.as_opened.clone())
    }

    fn decode(&self, bytes: &[u8]) -> Result<TileMap, Unreadable> {
        match &self.file {
            _ if bytes.is_empty() => Ok(self.first()),
            None => level::decode(str::from_utf8(bytes).unwrap_or_default()),
            Some(file) => {
                let as_read =
                    |cell| if file.is_grid { csv::as_read(cell, file.zero_empty) } else { cell };
                Reader::whole(bytes, VERSION, |reader| {
                    read_edits(reader, &file.as_opened, &as_read)
                })
            }
        }
    }
}

/// The size, then each layer: which of the file's it is, counted from 1, or else 0 and its name;
/// whether it is visible; its bounds; and the cells that differ.
fn write_edits(first: &TileMap, map: &TileMap) -> Vec<u8> {
    let mut out = Writer::default();
    out.number(VERSION).number(map.size.x).number(map.size.y).number(map.layers.len() as u32);
    for layer in &map.layers {
        let source = merging::place_of(layer, first);
        out.number(source.map_or(0, |index| index as u32 + 1));
        if source.is_none() {
            out.number(layer.name.chars().count() as u32);
            layer.name.chars().for_each(|letter| _ = out.number(letter.into()));
        }
        let (bounds, size) = (layer.bounds(), layer.bounds().size());
        out.number(layer.visible.into());
        for number in [bounds.first.x, bounds.first.y, size.x, size.y] {
            out.number(number as u32);
        }
        let before = underlying(source.map(|index| &first.layers[index]), &layer.name, bounds);
        if before.edition() != layer.edition() {
            let [mut from, mut to] = [(); 2].map(|_| vec![Cell::EMPTY; size.x as usize]);
            for row in 0..size.y {
                before.get_row(bounds.first.y + row, &mut from);
                layer.get_row(bounds.first.y + row, &mut to);
                out.changes((row * size.x) as u32, &from, &to, |cell| cell.0);
            }
        }
        out.end_changes();
    }
    out.bytes
}

fn underlying(source: Option<&Layer>, name: &str, bounds: CellRange) -> Layer {
    match source {
        Some(layer) if layer.bounds() == bounds => layer.clone(),
        Some(layer) => layer.reframed(bounds),
        None => Layer::covering(name, bounds),
    }
}

fn read_edits(
    reader: &mut Reader,
    first: &TileMap,
    as_read: &dyn Fn(Cell) -> Cell,
) -> Option<TileMap> {
    let side = level::MAP_SIDE.max(first.size.max_element());
    let size = uvec2(reader.up_to(side)?, reader.up_to(side)?);
    let (mut map, mut cost) = (TileMap { size, layers: Vec::new(), ..first.clone() }, 0);
    for _ in 0..reader.number()? {
        let source = reader.up_to(first.layers.len() as u32)?.checked_sub(1);
        let letters = if source.is_none() { reader.number()? } else { 0 };
        let name: Option<String> = (0..letters).map(|_| char::from_u32(reader.number()?)).collect();
        let visible = reader.number()? != 0;
        let corner = uvec2(reader.number()?, reader.number()?).as_ivec2();
        let size = uvec2(reader.up_to(level::MAP_SIDE)?, reader.up_to(level::MAP_SIDE)?);
        let reach = IVec2::splat(TileMap::FURTHEST_CELL);
        let bounds =
            (corner == corner.clamp(-reach, reach)).then(|| CellRange::at(corner, size))?;
        cost += u64::from(size.element_product());
        if cost > level::MAP_CELLS {
            return None;
        }
        let mut layer =
            underlying(source.map(|index| &first.layers[index as usize]), &name?, bounds);
        layer.visible = visible;
        reader.changes(size.element_product(), &mut |index, cell| {
            layer.set(
                corner + uvec2(index % size.x, index / size.x).as_ivec2(),
                as_read(Cell(cell)),
            );
        })?;
        map.layers.push(layer);
    }
    Some(map)
}
