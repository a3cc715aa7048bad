//! The triangle on the screen and in the texture, and a close-up of the texels under the probe.

pub mod sampling;

use sampling::{Sample, fragment, interpolate, sample};

use super::{Gpu, Params, Second, Textures};
use crate::lessons::prelude::*;

const CORNERS: [(Color, Side); 3] =
    [(CORAL, Side::Above), (LIME, Side::Below), (BLUE, Side::Below)];

/// Marks the triangle, fills the `side` panel, and works out the probe's fragment. A pixel of the
/// screen is `pixel` wide in the triangle's units.
pub fn draw(
    frame: &mut Frame,
    side: Rect,
    lesson: &Textures,
    gpu: &Gpu,
    params: &Params,
    pixel: f32,
) {
    let (upper, lower) = side.inset(4.0).split(0.58);
    let sampler = params.sampler();
    let fragment = fragment(params, pixel);
    let weights = fragment.as_ref().map(|fragment| fragment.weights);
    screen(frame, gpu, params, weights);
    texture_space(frame, upper.inset(4.0), lesson, gpu, params, weights);
    frame.readout("width", lesson.picture.size.x);
    frame.readout("height", lesson.picture.size.y);
    frame.readout("has_area", u8::from(fragment.is_some()));
    let Some(fragment) = fragment else { return frame.message("no_area") };

    let first = sample(&gpu.uploaded, sampler, &fragment);
    let second = sample(&lesson.bricks, sampler, &fragment).color;
    close_up(frame, lower.inset(4.0), lesson, &gpu.picture, sampler, fragment.uv, &first);
    frame.readout("corner_weights", fragment.weights);
    frame.readout("uv", fragment.uv);
    frame.readout("texels_per_pixel", first.texels_per_pixel);
    frame.readout("scaling", if first.texels_per_pixel > 1.0 { "MIN" } else { "MAG" });
    frame.readout("filter", first.filter.name());
    frame.readout("weights", Vec4::from(first.taps.map(|(_, weight)| weight)));
    frame.readout("t0", first.color);
    frame.readout("t1", second);
    let color = match params.second {
        Second::None => first.color,
        Second::Multiply => first.color * second,
        Second::Mix => first.color.lerp(second, params.amount),
    };
    frame.readout("color", color);
}

fn outline(sketch: &mut Sketch, corners: &[Vec2], color: Color) {
    sketch.outline(corners, Stroke::new(INK.alpha(0.6), 4.0));
    sketch.outline(corners, Stroke::new(color, 2.0));
}

/// Goes under a picture that has clear parts: a grey on which both black and white can be seen.
pub fn backing(frame: &mut Frame, corners: &[Vec2]) {
    let mut sketch = Sketch::new(frame);
    sketch.fill(corners, STEEL.mix(MIST, 0.5));
    sketch.draw(frame, "what shows through the picture");
}

/// `keys` are those of the three corners' handles and labels, then the probe's handle.
fn triangle(frame: &mut Frame, corners: [Vec2; 3], keys: [&'static str; 4], probe: Option<Vec3>) {
    let mut sketch = Sketch::new(frame);
    outline(&mut sketch, &corners, PAPER);
    sketch.draw(frame, "the triangle's edges");
    for ((key, corner), (color, side)) in keys.into_iter().zip(corners).zip(CORNERS) {
        frame.handle(key, corner, color);
        frame.label(key, corner, color).side(side);
    }
    if let Some(weights) = probe {
        frame.handle(keys[3], interpolate(corners, weights), AMBER);
    }
}

fn screen(frame: &mut Frame, gpu: &Gpu, params: &Params, probe: Option<Vec3>) {
    triangle(frame, params.positions(), ["a", "b", "c", "probe"], probe);
    frame.caption("screen");
    if params.second != Second::None {
        let area = frame.camera().area.inset(12.0);
        let place = area.place(Vec2::splat(area.size().min_element() * 0.24), Vec2::X);
        frame.view_pixels();
        let patch = TexturePatch::whole(place);
        TexturePatch::draw_all(frame, "the second texture", &gpu.bricks, Sampler::LINEAR, &[patch]);
        frame.label("second", place.point(0.5, 1.0), PAPER).side(Side::Below);
    }
}

/// Fills `area` with ink, and returns what a flat camera on it sees.
fn enter(frame: &mut Frame, area: Rect, centre: Vec2, span: f32) -> Rect {
    frame.clear("clear a panel", Clear::color(INK).within(frame.screen.pixel_rect(area)));
    let zoom = area.size().min_element() / span;
    frame.view(&Camera::flat(area, centre, zoom));
    // A little more, so that no pixel of the panel is left bare.
    Rect::around(centre, (area.size() + 2.0) / zoom)
}

fn texture_space(
    frame: &mut Frame,
    area: Rect,
    lesson: &Textures,
    gpu: &Gpu,
    params: &Params,
    probe: Option<Vec3>,
) {
    let reach =
        params.uvs().iter().fold(0.5, |reach, uv| (*uv - 0.5).abs().max_element().max(reach));
    let seen = enter(frame, area, Vec2::splat(0.5), (reach * 2.5).max(1.6));
    let picture = Rect::new(0.0, 0.0, 1.0, 1.0);
    if !lesson.is_opaque {
        backing(frame, &picture.corners());
    }
    let patches = [
        TexturePatch { place: seen, uv: seen, level: 0, opacity: 0.3 },
        TexturePatch::whole(picture),
    ];
    let label = "the picture, and how it wraps";
    TexturePatch::draw_all(frame, label, &gpu.picture, params.sampler(), &patches);

    let mut sketch = Sketch::new(frame);
    for (key, tip, side) in [("u", Vec2::X, Side::Right), ("v", Vec2::Y, Side::Left)] {
        let tip = tip * (1.0 + 0.36 * reach);
        sketch.arrow(Vec2::ZERO, tip, Stroke::new(MIST, 1.5));
        frame.label(key, tip, PAPER).plain().side(side);
    }
    sketch.draw(frame, "the u and v axes");
    frame.label("number", Vec2::ZERO, PAPER).value(0).plain().side(Side::Left);
    frame.label("number", Vec2::X, PAPER).value(1).plain();
    triangle(frame, params.uvs(), ["uv_a", "uv_b", "uv_c", "uv_probe"], probe);
    frame.caption("texture");
}

/// In texels. A linear weight is the share of a texel-sized square about the point that it covers.
fn close_up(
    frame: &mut Frame,
    area: Rect,
    lesson: &Textures,
    texture: &Texture,
    sampler: Sampler,
    uv: Vec2,
    sample: &Sample,
) {
    let size = texture.size().as_vec2();
    let point = uv * size;
    let seen = enter(frame, area, point, 3.3);
    if !lesson.is_opaque {
        backing(frame, &seen.corners());
    }
    let uv = Rect { min: seen.min / size, max: seen.max / size };
    let patch = TexturePatch { uv, ..TexturePatch::whole(seen) };
    let blocks = Sampler { mag: Filter::Nearest, min: Filter::Nearest, ..sampler };
    TexturePatch::draw_all(frame, "texels, close up", texture, blocks, &[patch]);

    let (mut sketch, line) = (Sketch::new(frame), Stroke::new(INK.alpha(0.7), 1.5));
    for step in -5..=5 {
        let crossing = point.floor() + step as f32;
        sketch.line(seen.min.with_x(crossing.x), seen.max.with_x(crossing.x), line);
        sketch.line(seen.min.with_y(crossing.y), seen.max.with_y(crossing.y), line);
    }
    let middle = sample.taps[3].0.as_vec2();
    for (texel, weight) in sample.taps {
        let centre = texel.as_vec2() + 0.5;
        let color = if weight > 0.0 { TEAL } else { MIST };
        frame.label("weight", middle.lerp(centre, 1.4), color).value(weight).side(Side::Centre);
    }
    if sample.filter == Filter::Nearest {
        outline(&mut sketch, &Rect::at(point.floor(), Vec2::ONE).corners(), TEAL);
    } else {
        outline(&mut sketch, &Rect::around(middle, Vec2::splat(2.0)).corners(), TEAL);
        outline(&mut sketch, &Rect::around(point, Vec2::ONE).corners(), AMBER);
    }
    let (radius, [r, g, b]) = (area.size().min_element() * 0.045, sample.color.to_array());
    sketch.dot(point, radius + 3.5, INK).dot(point, radius + 2.0, AMBER);
    sketch.dot(point, radius, Color::rgb(r, g, b));
    sketch.draw(frame, "the texels that are weighed");
    frame.caption("close_up");
}
