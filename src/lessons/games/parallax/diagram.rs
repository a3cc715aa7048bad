//! The depths as cards that can be pulled apart, and an arrow for the speed of each.

use super::scene::Scene;
use super::{DEPTHS, Parallax, Params, landscape};
use crate::lessons::prelude::*;

const COLORS: [Color; DEPTHS] = [PAPER, VIOLET, TEAL, LIME, CORAL];
const NAMES: [&str; DEPTHS] = ["clouds", "mountains", "hills", "path", "ferns"];
/// How far above the foot of the screen each layer's arrow is, in the game's pixels.
const ARROW_HEIGHTS: [f32; DEPTHS] = [176.0, 118.0, 76.0, 24.0, 8.0];
/// A handle sits just beyond its arrow's tip, so as not to hide it.
const BEYOND_TIP: Vec2 = vec2(-9.0, 0.0);

fn full_zoom(canvas: Screen) -> f32 {
    canvas.whole_zoom((canvas.area().size() / vec2(700.0, 190.0)).max_element())
}

/// The game's screen fills the canvas. This is its size in the game's pixels.
pub fn screen_size(canvas: Screen) -> Vec2 {
    canvas.area().size() / full_zoom(canvas)
}

/// Where one depth's copy of the screen is on the canvas.
pub struct Card {
    pub area: Rect,
    pub zoom: f32,
}

impl Card {
    pub fn of(depth: usize, scene: &Scene, canvas: Screen, params: &Params) -> Self {
        let full = full_zoom(canvas);
        let zoom = full.lerp(canvas.whole_zoom(full * 0.67), params.apart);
        let nearness = depth.saturating_sub(scene.depths.start) as f32
            / (scene.depths.len() - 1).max(1) as f32;
        let room = canvas.area().inset(12.0 * params.apart);
        Self { area: room.place(screen_size(canvas) * zoom, vec2(1.0 - nearness, nearness)), zoom }
    }

    /// Views the card as a screen that stands still. Gives what to fill so as to cover it.
    pub fn look_through(&self, frame: &mut Frame) -> Rect {
        let screen = screen_size(frame.screen);
        let window = Rect::at(vec2(0.0, landscape::HEIGHT - screen.y), screen);
        frame.view(&Camera::pixel_art(frame.screen, self.area, window.centre(), self.zoom));
        window.inset(-2.0)
    }

    /// The tail of a depth's arrow, and where a speed of 1 takes its tip from there.
    fn arrow(&self, depth: usize) -> (Vec2, Vec2) {
        let tail = self.area.max - vec2(14.0, ARROW_HEIGHTS[depth] * self.zoom);
        (tail, Vec2::NEG_X * 0.2 * self.area.size().x)
    }
}

fn probed_card(scene: &Scene, canvas: Screen, params: &Params) -> Card {
    Card::of(scene.depth_of(scene.probed(params.layer as usize)), scene, canvas, params)
}

pub fn drag_handles(scene: &Scene, params: &mut Params, input: &Input) {
    if let Some(drag) = input.drag("probe") {
        let area = probed_card(scene, input.screen, params).area;
        params.probe = (drag.to - area.min) / area.size();
    }
    if let Some(drag) = input.drag("speed")
        && let depth = drag.handle.index as usize
        && scene.depths.contains(&depth)
    {
        let (tail, unit) = Card::of(depth, scene, input.screen, params).arrow(depth);
        let mirrored = scene.depths.start + scene.depths.end - 1 - depth;
        let index = if params.reversed { mirrored } else { depth };
        *params.speeds()[index] = (drag.to - BEYOND_TIP - tail).x / unit.x;
    }
}

/// A pane of glass, behind every card but the furthest.
pub fn draw_pane(frame: &mut Frame, window: Rect, params: &Params) {
    if params.apart > 0.0 {
        let mut sketch = Sketch::new(frame);
        sketch.fill(&window.corners(), MIST.alpha(0.07 * params.apart));
        sketch.draw(frame, "diagram: a layer's pane");
    }
}

/// Edges and cells fade in as the layers part.
fn strength(params: &Params) -> f32 {
    (params.apart * 4.0).min(1.0)
}

/// Outlines the cells that hold a tile.
pub fn draw_cells(frame: &mut Frame, map: &TileMap, layer: &Layer, window: Rect, params: &Params) {
    if params.apart == 0.0 || !params.guides {
        return;
    }
    let (mut sketch, stroke) =
        (Sketch::new(frame), Stroke::new(INK.alpha(0.3 * strength(params)), 0.7));
    let range = map.cells_touching(Rect::at(window.min - layer.offset, window.size()));
    for cell in range.cells().filter(|&cell| layer.get(cell).id() >= 0).take(5000) {
        let mut outline = map.cell_outline(cell).to_vec();
        outline.iter_mut().for_each(|corner| *corner += layer.offset);
        sketch.outline(&outline, stroke);
    }
    sketch.draw(frame, "diagram: a layer's cells");
}

pub fn draw_edge(frame: &mut Frame, depth: usize, card: &Card, params: &Params) {
    if params.apart > 0.0 {
        frame.view(&Camera::pixels(card.area));
        let mut sketch = Sketch::new(frame);
        sketch.border(card.area, 0.0, Stroke::new(COLORS[depth].alpha(strength(params)), 2.0));
        sketch.draw(frame, "diagram: a layer's edge");
    }
}

/// `probed` is the outline of the cell under the probe, in the pixels of the game's screen.
fn draw_guides(frame: &mut Frame, scene: &Scene, mut probed: Vec<Vec2>, params: &Params) {
    if !params.guides {
        return;
    }
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let mut arrow = |from: Vec2, to: Vec2, color| {
        sketch.line(from, to, Stroke::new(INK.alpha(0.85), 14.0));
        sketch.arrow(from, to, Stroke::new(color, 2.5));
    };
    for depth in scene.depths.clone() {
        let (tail, unit) = Card::of(depth, scene, frame.screen, params).arrow(depth);
        let (slider, color) = (params.speed(depth, scene), COLORS[depth]);
        let tip = tail + unit * slider;
        arrow(tail, tip, color);
        frame.numbered_handle("speed", depth as u32, tip + BEYOND_TIP, color);
        let key = if scene.is_own() { "named" } else { NAMES[depth] };
        let label = frame.label(key, tip + BEYOND_TIP, color).side(Side::Left);
        label.value(scene.own_speed(scene.leader(depth), slider).x);
        if scene.is_own() {
            let name = scene.map.layers[scene.leader(depth)].name.chars().take(18);
            label.value(name.collect::<String>()).value(depth);
        }
    }
    let path = Card::of(landscape::PATH, scene, frame.screen, params);
    if params.apart == 0.0 {
        let (tail, unit) = (path.area.min + vec2(14.0, 22.0), -path.arrow(landscape::PATH).1);
        arrow(tail, tail + unit, BLUE);
        frame.label("camera", tail + unit, BLUE).side(Side::Right);
    }

    let Card { area, zoom } = probed_card(scene, frame.screen, params);
    probed.iter_mut().for_each(|corner| *corner = area.min + *corner * zoom);
    sketch.outline(&probed, Stroke::new(INK, 4.5));
    sketch.outline(&probed, Stroke::new(AMBER, 2.5));
    sketch.draw(frame, "diagram: the speeds, and one cell");
    let (top, across) = (probed[0].y, probed.iter().map(|corner| corner.x).sum::<f32>());
    frame.label("cell", vec2(across / probed.len() as f32, top), AMBER);
    frame.handle("probe", area.point(params.probe.x, params.probe.y), AMBER);
}

/// Marks the cell under the probe, and gives the numbers for the formulas.
pub fn draw_probe(frame: &mut Frame, lesson: &Parallax, screen: Vec2, params: &Params) {
    let (scene, layer) = (&lesson.scene, lesson.scene.probed(params.layer as usize));
    let (speed, window) = lesson.look_at(layer, screen, params);
    let corner = window.min - scene.map.layers[layer].offset;
    let cell = scene.map.cell_at(corner + window.size() * params.probe);
    let on_screen = |point: Vec2| (point - corner) / scene.shrink;
    let outline = scene.map.cell_outline(cell).iter().copied().map(on_screen).collect();
    draw_guides(frame, scene, outline, params);

    let camera = scene.journey(lesson.camera(params), screen).1.x / scene.shrink;
    let screen_x = on_screen(scene.map.cell_rect(cell).min).x;
    frame.readout("speeds_from", scene.speeds_from.name());
    frame.readout("c", camera);
    frame.readout("speed", speed);
    frame.readout("index", layer);
    frame.readout("cell", cell);
    frame.readout("id", scene.map.layers[layer].get(cell).id());
    frame.readout("rest_x", screen_x + camera * speed);
    frame.readout("screen_x", screen_x);
}
