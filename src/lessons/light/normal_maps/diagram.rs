//! The tangent frame at a point of the mapped tower, and that point in the two maps.

use super::scene::{CARVED_TOWER, HEIGHT, MAPPED_TOWER, RADIUS, on_a_tower};
use super::stonework::{SIDE, Stonework};
use super::{APART, Gpu, Params};
use crate::lessons::prelude::*;

/// How steeply the stonework rises along u and v, as `normal_from_heights` finds it.
pub fn slope(stonework: &Stonework, texel: IVec2, depth: f32) -> Vec2 {
    let rise = |step: IVec2| stonework.height(texel + step) - stonework.height(texel - step);
    vec2(rise(IVec2::X), rise(IVec2::Y)) * depth / (2.0 * APART)
}

/// The twin of `from_texel`, or of its mistakes.
fn from_texel(texel: Vec3, params: &Params) -> Vec3 {
    match params {
        Params { read_as_srgb: true, .. } => 2.0 * texel.powf(2.2) - 1.0,
        Params { flip_green: true, .. } => (2.0 * texel - 1.0) * vec3(1.0, -1.0, 1.0),
        _ => 2.0 * texel - 1.0,
    }
}

pub fn draw(frame: &mut Frame, stonework: &Stonework, gpu: &Gpu, params: &Params) {
    let y = params.probe.y.max(0.0) * HEIGHT;
    let (out, uv) = on_a_tower(params.probe.x / 2.0, y);
    let point = MAPPED_TOWER + out * RADIUS + Vec3::Y * y;
    let axes = Mat3::from_cols(Vec3::Y.cross(out), Vec3::Y, out);
    let slope = slope(stonework, (uv * SIDE as f32).floor().as_ivec2(), params.depth);
    let leaning = (-slope).extend(1.0).normalize();
    let texel = 0.5 * leaning + 0.5;
    let read = if params.mapped { from_texel(texel, params) } else { Vec3::Z };
    let normal = if params.skip_frame { read } else { axes * read }.normalize_or(out);

    frame.readout("slope", slope);
    frame.readout("leaning", leaning);
    frame.readout("bytes", (texel * 255.0).round());
    frame.readout("read", read);
    frame.readout("frame", axes);
    frame.readout("normal", normal);
    frame.handle("lamp", params.lamp, AMBER);
    let mut lamp = Sketch::new(frame);
    for (radius, alpha) in [(34.0, 0.06), (26.0, 0.1), (19.0, 0.2)] {
        lamp.dot(params.lamp, radius, AMBER.alpha(alpha));
    }
    lamp.draw_with(frame, "lamp", State::TRANSLUCENT);
    if !params.guides {
        return;
    }

    frame.handle("probe", point, PAPER);
    let mut sketch = Sketch::new(frame);
    for (key, way, color) in [
        ("t", axes.x_axis * 0.7, CORAL),
        ("b", axes.y_axis * 0.7, LIME),
        ("n", axes.z_axis * 0.9, BLUE),
        ("mapped_normal", normal * 0.9, VIOLET),
    ] {
        sketch.line(point, point + way * 0.9, Stroke::new(INK.alpha(0.55), 7.0));
        sketch.named_arrow(frame, key, point, point + way, color);
    }
    sketch.draw(frame, "the tangent frame");
    let triangles = |mesh: &Mesh| mesh.count() / 3;
    let carved = gpu.carved.as_ref().map_or(0, |(_, mesh)| triangles(mesh));
    for (key, foot, count) in
        [("mapped", MAPPED_TOWER, triangles(&gpu.tower)), ("carved", CARVED_TOWER, carved)]
    {
        frame.label(key, foot + Vec3::Y * (HEIGHT + 0.35), PAPER).value(count).side(Side::Centre);
    }
    maps(frame, gpu, uv.fract_gl());
}

fn maps(frame: &mut Frame, gpu: &Gpu, uv: Vec2) {
    frame.view_pixels();
    let row = Preview::row(frame.area(), 2, 1.0, 0.2);
    let places = Vec::from_iter(["heights", "normals"].into_iter().zip(row));
    Preview::mount(frame, &places);
    let greys = Shown::Grey { channel: 0, black: 0.0, white: 1.0 };
    Preview::of(&gpu.heights, greys).draw(frame, "the heights", places[0].1);
    Preview::of(gpu.normals.color(), Shown::Color(1.0)).draw(frame, "the normal map", places[1].1);
    let mut marks = Sketch::new(frame);
    for (_, place) in places {
        let at = place.point(uv.x, 1.0 - uv.y);
        marks.ring(at, 6.5, Stroke::new(INK, 4.5)).ring(at, 5.0, Stroke::new(PAPER, 1.75));
    }
    marks.draw(frame, "the point in the maps");
}
