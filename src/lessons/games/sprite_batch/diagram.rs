//! Beside the field: all that the GPU is given, with one sprite followed through it.

use super::{Gpu, Params, SpriteBatch};
use crate::lessons::prelude::*;

const TABLE: Program = program!("draw/bitmap.vert", "sprite-batch/table.frag");
/// More frames than this would be too small to make out.
const FRAMES_SHOWN: usize = 8;
const USUAL_CELL: f32 = 18.0;

/// Where the sprites fly. Its units are device pixels.
pub struct Field {
    pub camera: Camera,
    /// How far a sprite's top left corner can go.
    pub room: Vec2,
    pub zoom: f32,
    side: Rect,
}

impl Field {
    pub fn new(screen: Screen, cell_size: Vec2, params: &Params) -> Self {
        let canvas = screen.area();
        let (area, side) = canvas.split(if params.guides { 0.73 } else { 1.0 });
        let pixels = area.size() * screen.scale;
        let zoom = params.size as f32 * (pixels.min_element() / 520.0).round().max(1.0);
        // A large sheet's sprites are drawn smaller, or a few would fill the field.
        let zoom = zoom / (cell_size.max_element() / USUAL_CELL).round().max(1.0);
        let zoom = if zoom > 1.0 { zoom.floor() } else { zoom };
        let camera = Camera::pixel_art(screen, area, pixels / 2.0, 1.0 / screen.scale);
        Self { camera, room: (pixels - cell_size * zoom).floor().max(Vec2::ZERO), zoom, side }
    }
}

pub fn draw(
    frame: &mut Frame,
    lesson: &SpriteBatch,
    gpu: &Gpu,
    field: &Field,
    (followed, slot, position): (u32, UVec2, Vec2),
    draws: u32,
) {
    let (sheet, table_size) = (&lesson.sheet, lesson.table_size);
    let cell = Rect::at((position * field.room).floor(), sheet.cell().size() * field.zoom);
    let mut guides = Sketch::new(frame);
    let corner = cell.min;
    guides.line(corner, corner * Vec2::Y, Stroke::new(CORAL, 2.0).dashed());
    guides.line(corner, corner * Vec2::X, Stroke::new(LIME, 2.0).dashed());
    guides.border(cell.inset(-1.0), 4.0, Stroke::new(PAPER, 2.5));
    guides.draw(frame, "diagram: the sprite that is followed");
    frame.label("sprite", cell.point(0.5, 1.0), PAPER).value(followed).side(Side::Below);

    frame.view_pixels();
    let upright = field.side.aspect() < 1.0;
    let quarter = field.side.size() / if upright { vec2(1.0, 4.0) } else { vec2(4.0, 1.0) };
    let cards =
        [0.0, 1.0, 2.0, 3.0].map(|at| field.side.place(quarter, Vec2::splat(at / 3.0)).inset(3.0));
    let parts = cards.map(|card| card.rows(0.22));
    let shown = followed as usize % sheet.frames.len();

    let mut sketch = Sketch::new(frame);
    sketch.fill(&field.side.corners(), SLATE);
    for card in cards {
        sketch.panel(card, 7.0, INK);
    }
    sketch_draws(&mut sketch, parts[3].1.inset(6.0), draws);
    sketch.draw(frame, "diagram: cards, and a block for each draw");
    if draws == 1 {
        frame
            .label("batch", parts[3].1.centre(), INK)
            .value(lesson.count)
            .side(Side::Centre)
            .plain();
    }
    let titles = [
        ("x", CORAL),
        ("y", LIME),
        ("frame", PAPER),
        (if draws == 1 { "draw" } else { "draws" }, AMBER),
    ];
    for ((key, color), (heading, _)) in titles.into_iter().zip(parts) {
        let label = frame.label(key, heading.point(0.5, 0.6), color);
        label.value(followed).value(shown).side(Side::Centre).plain();
    }

    let table = Rect::at(Vec2::ZERO, table_size.as_vec2());
    for (axis, color) in [CORAL, LIME].into_iter().enumerate() {
        frame.view(&pixel_scene::camera(frame.screen, parts[axis].1.inset(3.0), table));
        frame
            .program(&TABLE)
            .texture("u_table", &gpu.positions[axis], Sampler::NEAREST)
            .uniform("u_count", lesson.count as i32)
            .uniform("u_color", color)
            .stream(
                "diagram: a table of positions",
                &pixel_scene::quad(table),
                &[2],
                State::OVERLAY,
            );
        let (mut ring, at) = (Sketch::new(frame), slot.as_vec2() + 0.5);
        ring.ring(at, 8.0, Stroke::new(INK, 4.5)).ring(at, 6.8, Stroke::new(PAPER, 2.0));
        ring.draw(frame, "diagram: the followed sprite's slot");
    }
    draw_frames(frame, parts[2].1.inset(3.0), sheet, &gpu.sheet, shown);
}

/// One block, cut into as many pieces as there are draws.
fn sketch_draws(sketch: &mut Sketch, area: Rect, draws: u32) {
    let columns = (draws as f32 * area.aspect()).sqrt().ceil().min(draws as f32) as u32;
    let grid = uvec2(columns, draws.div_ceil(columns));
    let size = area.size() / grid.as_vec2();
    let cut = Stroke::new(INK, (size.min_element() * 0.25).min(2.0));
    let spare = (grid.element_product() - draws) as f32;
    sketch.panel(area, 4.0, AMBER);
    sketch.fill(&Rect { min: area.max - size * vec2(spare, 1.0), max: area.max }.corners(), INK);
    for u in (1..grid.x).map(|column| column as f32 / grid.x as f32) {
        sketch.line(area.point(u, 0.0), area.point(u, 1.0), cut);
    }
    for v in (1..grid.y).map(|row| row as f32 / grid.y as f32) {
        sketch.line(area.point(0.0, v), area.point(1.0, v), cut);
    }
}

#[track_caller]
fn draw_frames(frame: &mut Frame, area: Rect, sheet: &SpriteSheet, texture: &Texture, lit: usize) {
    let cell = |index: usize| {
        let place = uvec2(index as u32 % 4, (index % FRAMES_SHOWN) as u32 / 4);
        Rect::at(place.as_vec2() * sheet.cell().size(), sheet.cell().size())
    };
    let all = Rect::at(Vec2::ZERO, cell(FRAMES_SHOWN - 1).max);
    frame.view(&pixel_scene::camera(frame.screen, area, all));
    let mut light = Sketch::new(frame);
    light.panel(cell(lit), 4.0, STEEL).border(cell(lit), 4.0, Stroke::new(PAPER, 2.0));
    light.draw(frame, "diagram: the followed sprite's frame");
    let mut pictures = Sprites::new(frame);
    for (index, shown) in
        sheet.frames.iter().enumerate().skip(lit - lit % FRAMES_SHOWN).take(FRAMES_SHOWN)
    {
        let corners = shown.corners(sheet.cell(), false).map(|at| cell(index).min + at);
        pictures.quad(sheet.texels(shown.source), corners, WHITE);
    }
    pictures.draw(frame, "diagram: the frames of the sheet", texture);
}
