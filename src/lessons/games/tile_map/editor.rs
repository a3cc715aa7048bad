//! Gestures. A pointer and the keyboard make the same strokes, and a stroke is one step to undo.

use super::layout::{self, HEADING, Layout};
use super::palette::{Palette, Slots};
use super::tools::{self, Tool, cursor};
use super::{Params, Work, commands};
use crate::lessons::prelude::*;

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
    /// The first slot of the palette that is shown.
    pub scroll: Vec2,
    /// The tile that the palette was last scrolled to.
    followed: Option<u32>,
}

impl Editor {
    pub fn input(&mut self, work: &mut Work, params: &mut Params, input: &Input) {
        if input.pointer.interrupted() {
            work.revert();
            self.gesture = None;
        }
        self.follow_pointer(work, params, input);
        self.follow_keys(work, params, input);
        let layout = Layout::new(input.screen, work, params);
        if !self.scroll_palette(&layout, &work.map, params, input) {
            self.move_view(&layout, params, input);
        }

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
        let layout = Layout::new(input.screen, work, params);
        // Resizing an isometric map moves its cells, and must not move the pointer's.
        let (map, offset) = (work.settled().clone(), tools::layer_offset(&work.map, params));
        let cell_at = |at| map.cell_at(layout.result.unproject(at) - offset);
        let palette = Palette::new(Slots::of(&map, params), layout.atlas_room, self.scroll);
        let atlas_cell = |at| palette.slot_at(layout.atlas.unproject(at));

        if let Some(at) = input.pointer.pressed {
            let chosen = tools::layer_number(&map, tools::layer_index(&map, params).unwrap_or(0));
            let mut tabs = layout.tabs(tools::tile_layers(&map).count(), chosen);
            let on_caption = at.y < layout.atlas.area.min.y + HEADING;
            if let Some((number, _)) = tabs.find(|(_, tab)| tab.contains(at)) {
                params.layer = number as u32;
            } else if layout.atlas.area.contains(at) && on_caption && map.tilesets.len() > 1 {
                commands::next_tileset(&map, params);
            } else if layout.atlas.area.contains(at) {
                self.gesture = Some(Gesture::Choosing { start: atlas_cell(at) });
            } else if layout.result.area.contains(at) && params.tool == Tool::Pan {
                self.gesture = Some(Gesture::Panning);
            } else if layout.result.area.contains(at) {
                self.begin_stroke(cell_at(at), true, work, params);
            }
        }

        // A pointer at rest leaves the cursor to the keyboard.
        let before = std::mem::replace(&mut self.pointer, input.pointer.position);
        let moved = self.pointer != before || input.pointer.pressed.is_some();
        let Some(at) = self.pointer.filter(|_| moved) else { return };
        let cell = cell_at(at);
        if layout.result.area.contains(at) && tools::reach(work, params).contains(cell) {
            params.cell = cell.as_vec2();
        }
        match self.gesture {
            Some(Gesture::Choosing { start }) => {
                choose(start, atlas_cell(at), palette.slots, params)
            }
            Some(Gesture::Stroke { by_pointer: true, .. }) => {
                self.extend_stroke(cell, work, params)
            }
            _ => {}
        }
    }

    fn follow_keys(&mut self, work: &mut Work, params: &mut Params, input: &Input) {
        if input.keys.pressed(Key::Space) {
            self.begin_stroke(cursor(work, params), false, work, params);
        }
        let typed = |key| i32::from(input.keys.typed(key));
        let step = ivec2(typed(Key::Right) - typed(Key::Left), typed(Key::Down) - typed(Key::Up));
        if step == IVec2::ZERO {
            return;
        }
        if params.tool == Tool::Pan {
            params.centre += step.as_vec2() * work.map.cell_size();
            return;
        }
        let cell = cursor(work, params) + step;
        let reach = tools::reach(work, params);
        let cell = cell.clamp(reach.first, reach.last);
        params.cell = cell.as_vec2();
        self.extend_stroke(cell, work, params);

        let view = Layout::new(input.screen, work, params).result.seen();
        let view =
            Rect::around(view.centre(), (view.size() - 2.0 * work.map.cell_size()).max(Vec2::ZERO));
        let middle = work.map.cell_rect(cell).centre() + tools::layer_offset(&work.map, params);
        params.centre += middle - middle.clamp(view.min, view.max);
    }

    /// Keeps a new brush in sight.
    pub fn follow_brush(&mut self, work: &Work, params: &Params, input: &Input) {
        if !input.pointer.down && self.followed.replace(params.tile) != Some(params.tile) {
            let room = Layout::new(input.screen, work, params).atlas_room;
            let palette = Palette::new(Slots::of(&work.map, params), room, self.scroll);
            self.scroll = palette.scroll_to(palette.slots.brush(params).first);
        }
    }

    /// Returns whether it took the wheel and the panning.
    fn scroll_palette(
        &mut self,
        layout: &Layout,
        map: &TileMap,
        params: &Params,
        input: &Input,
    ) -> bool {
        let palette = Palette::new(Slots::of(map, params), layout.atlas_room, self.scroll);
        let (pointer, spare) =
            (input.pointer, (palette.slots.count - palette.shown.size()).as_vec2());
        let pitch = layout.atlas.project_rect(Rect::at(Vec2::ZERO, palette.pitch)).size();
        let moved = pointer.panned / pitch + Vec2::Y * 8.0 * input.zoomed();
        let is_over = pointer.position.is_some_and(|at| layout.atlas.area.contains(at));
        let takes = is_over && spare != Vec2::ZERO && moved != Vec2::ZERO;
        self.scroll =
            (self.scroll - if takes { moved } else { Vec2::ZERO }).clamp(Vec2::ZERO, spare);
        takes
    }

    fn move_view(&self, layout: &Layout, params: &mut Params, input: &Input) {
        let pointer = input.pointer;
        let panning = matches!(self.gesture, Some(Gesture::Panning));
        params.centre -= (pointer.panned + pointer.dragged * f32::from(panning)) / layout.zoom;

        let steps =
            f32::from(input.keys.typed(Key::Plus)) - f32::from(input.keys.typed(Key::Minus));
        if input.zoomed() != 0.0 || steps != 0.0 {
            // What is under the wheel or the pinch stays there.
            let fixed =
                pointer.position.filter(|&at| steps == 0.0 && layout.result.area.contains(at));
            let arm = fixed.map_or(Vec2::ZERO, |at| at - layout.result.area.centre()) / layout.zoom;
            let wanted = params.zoom * (input.zoomed() + steps / 2.0).exp2();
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
        tools::apply(start, start, work, params);
    }

    /// A quick pointer skips cells between two frames, so this joins them up.
    fn extend_stroke(&mut self, to: IVec2, work: &mut Work, params: &mut Params) {
        let Some(Gesture::Stroke { start, last, .. }) = &mut self.gesture else { return };
        let from = std::mem::replace(last, to);
        let draws_lines = matches!(params.tool, Tool::Brush | Tool::Erase);
        let steps = (to - from).abs().max_element().min(if draws_lines { i32::MAX } else { 1 });
        for step in 1..=steps {
            let cell = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round();
            tools::apply(cell.as_ivec2(), *start, work, params);
        }
    }
}

fn choose(corner: IVec2, opposite: IVec2, slots: Slots, params: &mut Params) {
    let Some(first) = slots.cell(corner.min(opposite)) else { return };
    params.tile = first.id() as u32;
    params.brush = ((corner - opposite).abs() + 1).as_vec2();
    if params.tool != Tool::Fill {
        params.tool = Tool::Brush;
    }
}
