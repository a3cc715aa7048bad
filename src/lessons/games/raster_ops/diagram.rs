//! The steps side by side, each with its source above its result; or all 15 operations at once.

mod bits;

use super::scene::{draw_blit, draw_rows};
use super::technique::truth_table;
use super::video::Refresh;
use super::{BUFFER, Blit, Gpu, Method, Operation, Params, RasterOps, blits};
use crate::lessons::prelude::*;

/// What the pointer is on.
#[derive(Clone, Copy)]
pub struct SurfacePoint {
    pub pixel: Vec2,
    pub operation: Option<Operation>,
}

/// The parts of one step's card, from the top down.
struct Column {
    card: Rect,
    title: Rect,
    source: Rect,
    source_bits: Rect,
    operation: Rect,
    result: Rect,
    result_bits: Rect,
}

fn card(canvas: Rect, grid: UVec2, index: usize) -> Rect {
    let gap = canvas.size().x * 0.004;
    let (room, cell) = (canvas.inset(gap), uvec2(index as u32 % grid.x, index as u32 / grid.x));
    let size = room.size() / grid.as_vec2();
    Rect::at(room.min + size * cell.as_vec2(), size).inset(gap)
}

fn column(canvas: Rect, steps: usize, index: usize) -> Column {
    let card = card(canvas, uvec2(steps as u32, 1), index);
    let part = |top, bottom| Rect { min: card.point(0.0, top), max: card.point(1.0, bottom) };
    Column {
        card,
        title: part(0.0, 0.06),
        source: part(0.06, 0.345),
        source_bits: part(0.355, 0.465),
        operation: part(0.465, 0.58),
        result: part(0.58, 0.865),
        result_bits: part(0.875, 0.985),
    }
}

/// The name and the picture of one of the 15 operations.
fn asset(canvas: Rect, index: usize) -> (Rect, Rect) {
    card(canvas, UVec2::splat(4), index).rows(if canvas.aspect() > 1.15 { 0.25 } else { 0.34 })
}

fn camera(screen: Screen, area: Rect) -> Camera {
    // The buffer has to fill the area, whatever its shape.
    let least = screen.whole_zoom((area.size() / BUFFER.size()).max_element() + 1.0 / screen.scale);
    let fits = screen.whole_zoom((area.size() / vec2(40.0, 23.0)).min_element());
    Camera::pixel_art(screen, area, BUFFER.centre(), fits.max(least))
}

pub fn spot(screen: Screen, params: &Params, pointer: Vec2) -> Option<SurfacePoint> {
    let within = |area: Rect, operation| {
        let pixel = camera(screen, area).unproject(pointer).floor();
        (area.contains(pointer) && BUFFER.contains(pixel))
            .then_some(SurfacePoint { pixel, operation })
    };
    if params.method == Method::All {
        let mut all = Operation::ALL.iter().enumerate();
        return all.find_map(|(index, &it)| within(asset(screen.area(), index).1, Some(it)));
    }
    let steps = blits(params).len() + 2;
    let mut columns = (0..steps).map(|index| column(screen.area(), steps, index));
    columns.find_map(|column| within(column.source, None).or(within(column.result, None)))
}

fn probe(lesson: &RasterOps, params: &Params) -> Vec2 {
    lesson.hovered.map_or(params.probe.floor(), |spot| spot.pixel)
}

/// Rings a pixel on a sketch of the whole canvas.
fn mark(frame: &Frame, marks: &mut Sketch, pixel: Vec2) {
    let camera = frame.camera();
    if let Some(at) = camera.project(pixel + 0.5).filter(|&at| camera.area.contains(at)) {
        marks.ring(at, 8.0, Stroke::new(INK, 4.5)).ring(at, 6.8, Stroke::new(PAPER, 2.0));
    }
}

#[track_caller]
fn draw_cards(frame: &mut Frame, grid: UVec2) {
    let mut cards = Sketch::new(frame);
    for index in 0..grid.element_product() as usize {
        cards.panel(card(frame.area(), grid, index), 7.0, INK);
    }
    cards.draw(frame, "diagram: cards");
}

pub fn draw_steps(
    frame: &mut Frame,
    lesson: &RasterOps,
    gpu: &Gpu,
    blits: &[Blit],
    refresh: &Refresh,
    params: &Params,
) {
    let (probe, place, stages) = (probe(lesson, params), lesson.place(params), blits.len() + 1);
    let background = bits::background(lesson, params, probe);
    // For each step, the probe's pixel in its source and in its result.
    let mut pixels = vec![(Some(background), background)];
    for (index, &blit) in blits.iter().enumerate() {
        pixels.push(bits::follow(lesson, params, blit, probe, pixels[index].1));
    }
    let on_screen = refresh.step_in(probe.y);
    pixels.push(((!params.no_back_buffer).then_some(pixels[stages - 1].1), pixels[on_screen].1));

    draw_cards(frame, uvec2(stages as u32 + 1, 1));
    let mut marks = Sketch::new(frame);
    for (step, &(source, result)) in pixels.iter().enumerate() {
        let (parts, blit) =
            (column(frame.area(), stages + 1, step), blits.get(step.wrapping_sub(1)));
        let presents = step == stages;

        frame.view(&camera(frame.screen, parts.source));
        if blit.is_some() {
            let mut bitmap = Sprites::new(frame);
            bitmap.add(Rect::at(Vec2::ZERO, place.size()), place.min);
            bitmap.draw(frame, "diagram: a source bitmap", &gpu.sources[step - 1].0);
            let mut edge = Sketch::new(frame);
            edge.outline(&place.corners(), Stroke::new(STEEL, 1.5));
            edge.draw(frame, "diagram: its edge");
        } else if source.is_some() {
            draw_rows(frame, "diagram: a source", &gpu.stages[step.min(stages - 1)], BUFFER);
        } else {
            frame.label("no_buffer", BUFFER.centre(), CORAL).side(Side::Centre).plain();
        }
        if source.is_some() {
            mark(frame, &mut marks, probe);
        }

        frame.view(&camera(frame.screen, parts.result));
        if presents {
            refresh.show(frame);
            frame.handle("car", place.min, AMBER);
        } else {
            draw_rows(frame, "diagram: the buffer after a step", &gpu.stages[step], BUFFER);
        }
        mark(frame, &mut marks, probe);

        frame.view_pixels();
        let (title, operation) = match blit {
            None if presents && params.no_back_buffer => ("screen", "racing"),
            None => (if presents { "present" } else { "background" }, Operation::SrcCopy.name()),
            Some(Blit { key: Some(_), .. }) => ("picture", "unless_key"),
            Some(blit) => (if step == 1 { "mask" } else { "picture" }, blit.operation.name()),
        };
        frame.label(title, parts.title.centre(), PAPER).value(step + 1).side(Side::Centre).plain();
        let chip = parts.operation.inset(parts.card.size().x * 0.03);
        marks.panel(chip, 6.0, SLATE);
        frame.label("operation", chip.centre(), AMBER).value(operation).side(Side::Centre).plain();
        if let Some(source) = source {
            bits::sketch_pixel(frame, &mut marks, parts.source_bits, source);
        }
        bits::sketch_pixel(frame, &mut marks, parts.result_bits, result);
        if step > 0 {
            let (at, reach) =
                (parts.result.point(-0.02, 0.88), Vec2::X * frame.area().size().x * 0.018);
            marks.dot(at, reach.x * 1.1, INK);
            marks.arrow(at - reach * 0.7, at + reach * 0.7, Stroke::new(AMBER, 2.0));
        }
    }
    marks.draw(frame, "diagram: the bits of one pixel");

    let names = [("source_1", "result_1"), ("source_2", "result_2")];
    frame.readout("destination_bits", bits::red_in_binary(background));
    for (&(source, result), (source_name, result_name)) in pixels[1..stages].iter().zip(names) {
        frame.readout(source_name, source.map_or("outside".into(), bits::red_in_binary));
        frame.readout(result_name, bits::red_in_binary(result));
    }
}

pub fn draw_all_operations(
    frame: &mut Frame,
    lesson: &RasterOps,
    gpu: &Gpu,
    blit: Blit,
    params: &Params,
) {
    let probe = probe(lesson, params);
    let chosen = lesson.hovered.and_then(|spot| spot.operation).unwrap_or(blit.operation);
    draw_cards(frame, UVec2::splat(4));
    let mut marks = Sketch::new(frame);
    for (index, &operation) in Operation::ALL.iter().enumerate() {
        let (name, picture) = asset(frame.area(), index);
        frame.view(&camera(frame.screen, picture));
        let blit = Blit { operation, label: operation.name(), ..blit };
        draw_blit(frame, blit, &gpu.sources[0].0, &gpu.stages[0], params);
        if operation == chosen {
            mark(frame, &mut marks, probe);
            let card = Rect { min: name.min, max: picture.max };
            marks.border(card.inset(-2.0), 7.0, Stroke::new(AMBER, 2.5));
        }
        frame.view_pixels();
        let color = if operation == chosen { AMBER } else { PAPER };
        frame
            .label("operation", name.centre(), color)
            .value(operation.name())
            .side(Side::Centre)
            .plain();
    }

    let destination = bits::background(lesson, params, probe);
    let (source, result) =
        bits::follow(lesson, params, Blit { operation: chosen, ..blit }, probe, destination);
    let pattern = params.pattern.bytes();
    let bytes = [
        ("pattern", pattern[0], TEAL),
        (if source.is_some() { "source" } else { "outside" }, source.unwrap_or_default()[0], CORAL),
        ("destination", destination[0], LIME),
        ("result", result[0], AMBER),
    ];
    let last_card = card(frame.area(), UVec2::splat(4), Operation::ALL.len());
    bits::sketch_bytes(frame, &mut marks, last_card.inset(last_card.size().y * 0.06), &bytes);
    marks.draw(frame, "diagram: the red bits of one pixel");

    frame.readout("chosen", chosen.name());
    frame.readout("truth_table", bits::red_in_binary([truth_table(chosen); 4]));
    frame.readout("pattern_bits", bits::red_in_binary(pattern));
    frame.readout("destination_bits", bits::red_in_binary(destination));
    frame.readout("source_1", source.map_or("outside".into(), bits::red_in_binary));
    frame.readout("result_1", bits::red_in_binary(result));
}
