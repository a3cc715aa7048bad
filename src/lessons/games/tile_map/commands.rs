//! The editor's buttons, and the keys that do the same.

use super::editor::{Tool, layer_index};
use super::{Params, Work, layout, starter};
use crate::lessons::prelude::*;

/// The editor takes the arrows, Space, + and −.
pub const KEYS: &[Key] = {
    use Key::*;
    &[Up, Right, Down, Left, Space, Enter, Plus, Minus, Undo, Redo]
};

/// The keeper answers the last three.
pub const ACTIONS: &[&str] = &[
    "undo",
    "redo",
    "fit",
    "add_layer",
    "remove_layer",
    "raise_layer",
    "hide_layer",
    "clear",
    "village",
    "open",
    "save",
    "tileset",
];

pub fn obey(work: &mut Work, params: &mut Params, input: &Input) {
    if input.action("undo") || input.keys.typed(Key::Undo) {
        work.undo();
    }
    if input.action("redo") || input.keys.typed(Key::Redo) {
        work.redo();
    }
    if input.keys.pressed(Key::Enter) {
        params.tool = Tool::ALL[(params.tool as usize + 1) % Tool::ALL.len()];
    }
    if input.action("clear") {
        work.replace(starter::blank(work.map.size));
    }
    if input.action("village") {
        work.replace(starter::village());
    }
    if input.action("fit") || input.action("village") {
        layout::fit(&work.map, params, input.screen);
    }
    if let Some(chosen) = change_layers(layer_index(&work.map, params), &mut work.map, input) {
        params.layer = chosen as u32;
        work.settle();
    }
}

/// Returns the layer to go on with, if anything was asked for.
fn change_layers(index: usize, map: &mut TileMap, input: &Input) -> Option<usize> {
    let layers = &mut map.layers;
    if input.action("add_layer") && layers.len() < level::MOST_LAYERS as usize {
        let mut names = ('A'..='Z').map(String::from);
        let name = names.find(|name| layers.iter().all(|layer| layer.name != *name))?;
        layers.insert(index + 1, Layer::new(&name, map.size));
        Some(index + 1)
    } else if input.action("remove_layer") {
        layers.remove(index);
        if layers.is_empty() {
            layers.push(Layer::new("A", map.size));
        }
        Some(index.saturating_sub(1))
    } else if input.action("raise_layer") && index + 1 < layers.len() {
        layers.swap(index, index + 1);
        Some(index + 1)
    } else if input.action("hide_layer") {
        layers[index].visible ^= true;
        Some(index)
    } else {
        None
    }
}
