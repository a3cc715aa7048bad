//! Puts together what two tabs made of one map.

use crate::lessons::prelude::*;

/// Where a map has this layer, whatever has been painted on it since.
pub fn place_of(layer: &Layer, map: &TileMap) -> Option<usize> {
    map.layers.iter().position(|other| other.id == layer.id && other.name == layer.name)
}

/// The size and the layers are those of the side that changed them, with any layer that the other
/// added. Where both painted one cell, or both changed the layers, `mine` wins.
pub fn merged(mine: &TileMap, base: &TileMap, theirs: &TileMap, most_layers: usize) -> TileMap {
    if mine.size == base.size && mine.layers == base.layers {
        return theirs.clone();
    }
    let outline = |map: &TileMap| {
        let layers = map.layers.iter().map(|layer| (layer.id, layer.name.clone(), layer.visible));
        (map.size, Vec::from_iter(layers))
    };
    let keeps_mine = outline(mine) != outline(base);
    let (mut map, other) = if keeps_mine { (mine.clone(), theirs) } else { (theirs.clone(), mine) };
    for layer in &other.layers {
        let before = place_of(layer, base).map(|index| &base.layers[index]);
        match place_of(layer, &map) {
            Some(index) => {
                let (infinite, into) = (map.infinite, &mut map.layers[index]);
                if infinite {
                    *into = into.reframed(into.bounds().with(layer.bounds()));
                }
                for cell in layer.bounds().cells() {
                    let old = before.map_or(Cell::EMPTY, |before| before.get(cell));
                    if layer.get(cell) != old && (!keeps_mine || into.get(cell) == old) {
                        into.set(cell, layer.get(cell));
                    }
                }
            }
            None if before.is_none() && map.layers.len() < most_layers => {
                let bounds = if map.infinite { layer.bounds() } else { map.bounds() };
                map.layers.push(layer.reframed(bounds));
            }
            None => {}
        }
    }
    map
}
