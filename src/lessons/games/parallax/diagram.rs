//! The layers as cards that can be pulled apart, and an arrow for the speed of each.

use super::{LAYERS, Params, TILE, landscape, speed, speed_index};
use crate::lessons::prelude::*;

const COLORS: [Color; LAYERS] = [PAPER, VIOLET, TEAL, LIME, CORAL];
const NAMES: [&str; LAYERS] = ["clouds", "mountains", "hills", "path", "ferns"];
/// How far above the foot of the screen each layer's arrow is, in the game's pixels.
const ARROW_HEIGHTS: [f32; LAYERS] = [176.0, 118.0, 76.0, 24.0, 8.0];
/// A handle sits just beyond its arrow's tip, so as not to hide it.
const BEYOND_TIP: Vec2 = vec2(-9.0, 0.0);

fn full_zoom(canvas: Screen) -> f32 {
    canvas.whole_zoom((canvas.area().size() / vec2(700.0, 190.0)).max_element())
}

/// The game's screen fills the canvas. This is its size in the game's pixels.
pub fn screen_size(canvas: Screen) -> Vec2 {
    canvas.area().size() / full_zoom(canvas)
}

/// Where one layer's copy of the screen is on the canvas.
pub struct Card {
    pub area: Rect,
    pub zoom: f32,
}

impl Card {
    pub fn of(layer: usize, canvas: Screen, params: &Params) -> Self {
        let full = full_zoom(canvas);
        let zoom = full.lerp(canvas.whole_zoom(full * 0.67), params.apart);
        let nearness = layer as f32 / (LAYERS - 1) as f32;
        let room = canvas.area().inset(12.0 * params.apart);
        Self { area: room.place(screen_size(canvas) * zoom, vec2(1.0 - nearness, nearness)), zoom }
    }

    /// The tail of a layer's arrow, and where a speed of 1 takes its tip from there.
    fn arrow(&self, layer: usize) -> (Vec2, Vec2) {
        let tail = self.area.max - vec2(14.0, ARROW_HEIGHTS[layer] * self.zoom);
        (tail, Vec2::NEG_X * 0.2 * self.area.size().x)
    }
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    if let Some(drag) = input.drag("probe") {
        let area = Card::of(params.layer as usize, input.screen, params).area;
        params.probe = (drag.to - area.min) / area.size();
    }
    if let Some(drag) = input.drag("speed") {
        let layer = drag.handle.index as usize;
        let (tail, unit) = Card::of(layer, input.screen, params).arrow(layer);
        let index = speed_index(layer, params);
        let Params { clouds, mountains, hills, path, ferns, .. } = params;
        *[clouds, mountains, hills, path, ferns][index] = (drag.to - BEYOND_TIP - tail).x / unit.x;
    }
}

/// The sky behind the first layer, and a pane of glass behind each other.
#[track_caller]
pub fn draw_backing(frame: &mut Frame, layer: usize, window: Rect, params: &Params) {
    let (mut sketch, window) = (Sketch::new(frame), window.inset(-2.0));
    if layer == 0 {
        const BANDS: u8 = 14;
        let mut top = window.min.y;
        for band in 1..=BANDS {
            let down = f32::from(band) / f32::from(BANDS);
            let bottom = if band == BANDS { window.max.y } else { 32.0 + down * 14.0 * TILE.y };
            let strip =
                Rect { min: window.min.with_y(top), max: window.max.with_y(bottom.max(top)) };
            sketch.fill(&strip.corners(), BLUE.mix(PAPER, 0.12 + 0.8 * down * down));
            top = strip.max.y;
        }
        sketch.draw(frame, "the sky, too far away to move");
    } else if params.apart > 0.0 {
        sketch.fill(&window.corners(), MIST.alpha(0.07 * params.apart));
        sketch.draw(frame, "diagram: a layer's pane");
    }
}

/// The edge of a card, and on the chosen one its tiles. They fade in as the layers part.
#[track_caller]
pub fn draw_cells(
    frame: &mut Frame,
    layer: usize,
    tiles: impl Fn(&mut dyn FnMut(IVec2)),
    params: &Params,
) {
    if params.apart == 0.0 {
        return;
    }
    let (strength, mut sketch) = ((params.apart * 4.0).min(1.0), Sketch::new(frame));
    if layer == params.layer as usize && params.guides {
        tiles(&mut |cell| {
            let rect = Rect::at(cell.as_vec2() * TILE, TILE);
            sketch.border(rect, 0.0, Stroke::new(INK.alpha(0.3 * strength), 0.7));
        });
    }
    let (camera, edge) = (frame.camera(), Stroke::new(COLORS[layer].alpha(strength), 2.0));
    sketch.border(camera.seen(), 0.0, edge);
    sketch.draw(frame, "diagram: a layer's edge and cells");
}

/// `probed` is the cell under the probe, in the pixels of the game's screen.
#[track_caller]
pub fn draw_guides(frame: &mut Frame, probed: Rect, params: &Params) {
    if !params.guides {
        return;
    }
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let mut arrow = |from: Vec2, to: Vec2, color| {
        sketch.line(from, to, Stroke::new(INK.alpha(0.85), 14.0));
        sketch.arrow(from, to, Stroke::new(color, 2.5));
    };
    for (layer, color) in COLORS.into_iter().enumerate() {
        let (tail, unit) = Card::of(layer, frame.screen, params).arrow(layer);
        let tip = tail + unit * speed(layer, params);
        arrow(tail, tip, color);
        frame.numbered_handle("speed", layer as u32, tip + BEYOND_TIP, color);
        frame
            .label(NAMES[layer], tip + BEYOND_TIP, color)
            .value(speed(layer, params))
            .side(Side::Left);
    }
    let path = Card::of(landscape::PATH, frame.screen, params);
    if params.apart == 0.0 {
        let (tail, unit) = (path.area.min + vec2(14.0, 22.0), -path.arrow(landscape::PATH).1);
        arrow(tail, tail + unit, BLUE);
        frame.label("camera", tail + unit, BLUE).side(Side::Right);
    }

    let Card { area, zoom } = Card::of(params.layer as usize, frame.screen, params);
    let cell = Rect::at(area.min + probed.min * zoom, probed.size() * zoom);
    sketch.outline(&cell.corners(), Stroke::new(INK, 4.5));
    sketch.outline(&cell.corners(), Stroke::new(AMBER, 2.5));
    sketch.draw(frame, "diagram: the speeds, and one cell");
    frame.label("cell", cell.point(0.5, 0.0), AMBER);
    frame.handle("probe", area.point(params.probe.x, params.probe.y), AMBER);
}
