//! The tools. A pointer and the keyboard make the same strokes, and a stroke is one step to undo.

use super::layout::{self, Layout};
use super::{ATLAS_COLUMNS, Params, TILE, Work, destination};
use crate::lessons::prelude::*;

choices! {
    Tool {
        Brush = "brush",
        Fill = "fill",
        Erase = "erase",
        Pick = "pick",
        Resize = "resize",
        Pan = "pan",
    }
}

const LAST_ATLAS_CELL: IVec2 = ivec2(ATLAS_COLUMNS - 1, level::ATLAS.y as i32 - 1);

/// A link or an undo can ask for a layer that is not there.
pub fn layer_index(map: &TileMap, params: &Params) -> usize {
    (params.layer as usize).min(map.layers.len() - 1)
}

pub fn cursor(map: &TileMap, params: &Params) -> IVec2 {
    params.cell.as_ivec2().min(furthest_cell(map, params))
}

fn furthest_cell(map: &TileMap, params: &Params) -> IVec2 {
    match params.tool {
        Tool::Resize => IVec2::splat(level::LONGEST_SIDE as i32 - 1),
        _ => map.bounds().last,
    }
}

/// The cells of the atlas that the brush holds.
pub fn brush(params: &Params) -> CellRange {
    let first = ivec2(params.tile as i32 % ATLAS_COLUMNS, params.tile as i32 / ATLAS_COLUMNS);
    CellRange { first, last: (first + params.brush.as_ivec2() - 1).min(LAST_ATLAS_CELL) }
}

#[derive(Clone, Copy)]
enum Gesture {
    /// Using the tool on the map, with the pointer or else with Space.
    Stroke {
        start: IVec2,
        last: IVec2,
        by_pointer: bool,
    },
    /// Dragging out a brush in the atlas.
    Choosing {
        start: IVec2,
    },
    Panning,
}

#[derive(Default)]
pub struct Editor {
    gesture: Option<Gesture>,
    pointer: Option<Vec2>,
}

impl Editor {
    pub fn input(&mut self, work: &mut Work, params: &mut Params, input: &Input) {
        if input.pointer.interrupted() {
            work.revert();
            self.gesture = None;
        }
        self.follow_pointer(work, params, input);
        self.follow_keys(work, params, input);
        self.move_view(params, input);

        // A tap counts as held for one frame, and no other frame need follow it.
        let mut keys = input.keys;
        keys.forget_presses();
        let goes_on = match self.gesture {
            Some(Gesture::Stroke { by_pointer: false, .. }) => keys.held(Key::Space),
            _ => input.pointer.down,
        };
        if !goes_on && self.gesture.take().is_some() {
            work.settle();
        }
    }

    fn follow_pointer(&mut self, work: &mut Work, params: &mut Params, input: &Input) {
        let layout = Layout::new(input.screen, params);
        let cell_at = |camera: &Camera, at| (camera.unproject(at) / TILE).floor().as_ivec2();
        let atlas_cell = |at| cell_at(&layout.atlas, at).clamp(IVec2::ZERO, LAST_ATLAS_CELL);

        if let Some(at) = input.pointer.pressed {
            let tab = (0..work.map.layers.len()).find(|&index| layout.tab(index).contains(at));
            if let Some(index) = tab {
                params.layer = index as u32;
            } else if layout.atlas.area.contains(at) {
                self.gesture = Some(Gesture::Choosing { start: atlas_cell(at) });
            } else if layout.result.area.contains(at) && params.tool == Tool::Pan {
                self.gesture = Some(Gesture::Panning);
            } else if layout.result.area.contains(at) {
                self.begin_stroke(cell_at(&layout.result, at), true, work, params);
            }
        }

        // A pointer at rest leaves the cursor to the keyboard.
        let before = std::mem::replace(&mut self.pointer, input.pointer.position);
        let moved = self.pointer != before || input.pointer.pressed.is_some();
        let Some(at) = self.pointer.filter(|_| moved) else { return };
        let cell = cell_at(&layout.result, at);
        let reach = CellRange { first: IVec2::ZERO, last: furthest_cell(&work.map, params) };
        if layout.result.area.contains(at) && reach.contains(cell) {
            params.cell = cell.as_vec2();
        }
        match self.gesture {
            Some(Gesture::Choosing { start }) => choose(start, atlas_cell(at), params),
            Some(Gesture::Stroke { by_pointer: true, .. }) => {
                self.extend_stroke(cell, work, params)
            }
            _ => {}
        }
    }

    fn follow_keys(&mut self, work: &mut Work, params: &mut Params, input: &Input) {
        if input.keys.pressed(Key::Space) {
            self.begin_stroke(cursor(&work.map, params), false, work, params);
        }
        let typed = |key| i32::from(input.keys.typed(key));
        let step = ivec2(typed(Key::Right) - typed(Key::Left), typed(Key::Down) - typed(Key::Up));
        if step == IVec2::ZERO {
            return;
        }
        if params.tool == Tool::Pan {
            params.centre += step.as_vec2() * TILE;
            return;
        }
        let cell = cursor(&work.map, params) + step;
        let cell = cell.clamp(IVec2::ZERO, furthest_cell(&work.map, params));
        params.cell = cell.as_vec2();
        self.extend_stroke(cell, work, params);

        let view = Layout::new(input.screen, params).result.seen().inset(TILE.x);
        let middle = destination(cell).centre();
        params.centre += middle - middle.clamp(view.min, view.max);
    }

    fn move_view(&self, params: &mut Params, input: &Input) {
        let (layout, pointer) = (Layout::new(input.screen, params), input.pointer);
        let panning = matches!(self.gesture, Some(Gesture::Panning));
        params.centre -= (pointer.panned + pointer.dragged * f32::from(panning)) / layout.zoom;

        let steps =
            f32::from(input.keys.typed(Key::Plus)) - f32::from(input.keys.typed(Key::Minus));
        if pointer.zoomed != 0.0 || steps != 0.0 {
            // What is under the wheel or the pinch stays there.
            let fixed =
                pointer.position.filter(|&at| steps == 0.0 && layout.result.area.contains(at));
            let arm = fixed.map_or(Vec2::ZERO, |at| at - layout.result.area.centre()) / layout.zoom;
            let wanted = params.zoom * (pointer.zoomed + steps / 2.0).exp2();
            let zoom = wanted.clamp(layout::ZOOMS.0, layout::ZOOMS.1);
            params.centre += arm * (1.0 - params.zoom / zoom);
            params.zoom = zoom;
        }
    }

    fn begin_stroke(
        &mut self,
        start: IVec2,
        by_pointer: bool,
        work: &mut Work,
        params: &mut Params,
    ) {
        self.gesture = Some(Gesture::Stroke { start, last: start, by_pointer });
        apply_tool(start, start, work, params);
    }

    /// A quick pointer skips cells between two frames, so this joins them up.
    fn extend_stroke(&mut self, to: IVec2, work: &mut Work, params: &mut Params) {
        let Some(Gesture::Stroke { start, last, .. }) = &mut self.gesture else { return };
        let from = std::mem::replace(last, to);
        let draws_lines = matches!(params.tool, Tool::Brush | Tool::Erase);
        let steps = (to - from).abs().max_element().min(if draws_lines { i32::MAX } else { 1 });
        for step in 1..=steps {
            let cell = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round();
            apply_tool(cell.as_ivec2(), *start, work, params);
        }
    }
}

fn choose(corner: IVec2, opposite: IVec2, params: &mut Params) {
    let first = corner.min(opposite);
    params.tile = (first.y * ATLAS_COLUMNS + first.x) as u32;
    params.brush = ((corner - opposite).abs() + 1).as_vec2();
    if params.tool != Tool::Fill {
        params.tool = Tool::Brush;
    }
}

fn apply_tool(cell: IVec2, start: IVec2, work: &mut Work, params: &mut Params) {
    if params.tool == Tool::Resize {
        // From the map as it was, so that dragging in and out again loses nothing.
        let size = (cell.clamp(IVec2::ZERO, furthest_cell(&work.map, params)) + 1).as_uvec2();
        work.map.layers = work.settled().layers.iter().map(|layer| layer.resized(size)).collect();
        work.map.size = size;
        return;
    }
    let index = layer_index(&work.map, params);
    let layer = &mut work.map.layers[index];
    // A brush of several tiles repeats from the start of the stroke, so trees stay whole.
    let brush = brush(params);
    let within_brush = |cell: IVec2| (cell - start).rem_euclid(brush.size());
    let paint = |layer: &mut Layer, cell| {
        let tile = brush.first + within_brush(cell);
        layer.set(cell, Cell::from_id(tile.y * ATLAS_COLUMNS + tile.x));
    };
    match params.tool {
        Tool::Pick if layer.get(cell).id() >= 0 => {
            (params.tile, params.brush) = (layer.get(cell).id() as u32, Vec2::ONE);
        }
        _ if !layer.visible => {}
        Tool::Brush => {
            let first = cell - within_brush(cell);
            let block = CellRange { first, last: first + brush.size() - 1 };
            block.cells().for_each(|cell| paint(layer, cell));
        }
        Tool::Fill if cell == start => {
            layer.region(cell).into_iter().for_each(|cell| paint(layer, cell));
        }
        Tool::Erase => layer.set(cell, Cell::EMPTY),
        _ => {}
    }
}
