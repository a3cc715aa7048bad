//! The light's handle, and the ramps that turn light into tones.

use super::{Params, SHADE, TARGET};
use crate::lessons::prelude::*;

/// The twin of `banded` in `technique.glsl`, for the ramp and the read-outs.
pub fn cut(x: f32, bands: u32) -> f32 {
    let bands = bands as f32;
    (x * bands).floor().min(bands - 1.0) / (bands - 1.0)
}

pub fn light(frame: &mut Frame, to_light: Vec3) {
    let (mut sketch, sun) = (Sketch::new(frame), TARGET + to_light * 0.8);
    sketch.arrow(sun.lerp(TARGET, 0.28), sun.lerp(TARGET, 0.07), Stroke::new(INK, 2.5));
    sketch.dot(sun, 14.0, INK).dot(sun, 11.5, AMBER);
    sketch.draw(frame, "the direction of the light");
    frame.handle("light", sun, AMBER);
    frame.label("light", sun, AMBER);
}

/// Works out for one point what `toon.frag` does, and marks it on the ramps.
pub fn follow_probe(
    frame: &mut Frame,
    panel: Rect,
    params: &Params,
    asset: &ModelAsset,
    turn: Mat4,
    l: Vec3,
) {
    let Some(spot) = asset.spot_near(params.probe) else { return };
    let eye = turn.inverse().transform_point3(frame.camera().eye());
    let spot = asset.visible_normals(spot, eye);
    let position = turn.transform_point3(spot.position());
    let n = turn.transform_vector3(spot.mean(|corner| corner.normal)).normalize_or_zero();
    let v = (frame.camera().eye() - position).normalize_or_zero();
    let diffuse = n.dot(l).max(0.0);
    let facing = n.dot((l + v).normalize_or_zero()).max(0.0);
    let specular = facing.powf(params.shininess) * f32::from(diffuse > 0.0);
    frame.readout("diffuse", diffuse);
    frame.readout("tone", cut(diffuse, params.bands));
    frame.readout("specular", specular);
    frame.readout("glint", cut(specular, params.highlight_bands));
    frame.readout("n_dot_v", n.dot(v));
    frame.handle("probe", position, PAPER);
    ramps(frame, panel, params, asset.paint(&spot), [diffuse, specular]);
}

/// A staircase for each term, over the tones that it gives to the probe's paint.
fn ramps(frame: &mut Frame, panel: Rect, params: &Params, paint: Vec3, terms: [f32; 2]) {
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    sketch.panel(panel, 8.0, INK);
    let (left, right) = panel.inset(4.0).columns(0.56);
    let ramps = [
        ("diffuse", left, params.bands, AMBER, paint * SHADE.vec3(), paint),
        ("specular", right, params.highlight_bands, VIOLET, paint, paint.lerp(Vec3::ONE, 0.8)),
    ];
    for ((key, area, bands, color, dark, bright), x) in ramps.into_iter().zip(terms) {
        let inner = Rect { min: area.min + vec2(10.0, 14.0), max: area.max - vec2(10.0, 24.0) };
        let (graph, strip) = inner.rows(0.8);
        let point = |x, y: f32| graph.point(x, 0.9 * (1.0 - y));
        sketch.line(point(0.0, 0.0), point(1.0, 1.0), Stroke::new(STEEL, 1.5).dashed());

        let mut stairs = Vec::new();
        for band in 0..bands {
            let [from, to] = [band, band + 1].map(|edge| edge as f32 / bands as f32);
            let level = cut(from.midpoint(to), bands);
            let tone = dark.lerp(bright, level);
            let swatch = Rect { min: strip.point(from, 0.0), max: strip.point(to, 1.0) };
            sketch.panel(swatch.inset(0.5), 2.0, Color::rgb(tone.x, tone.y, tone.z));
            stairs.extend([point(from, level), point(to, level)]);
        }
        let mark = point(x, cut(x, bands));
        sketch.path(stairs, Stroke::new(color, 2.5));
        sketch.line(mark, strip.point(x, 0.0), Stroke::new(PAPER, 1.2).dashed());
        sketch.dot(mark, 4.5, PAPER);
        let under = strip.point(0.5, 1.0) + vec2(0.0, 13.0);
        frame.label(key, under, color).plain().side(Side::Centre);
    }
    sketch.draw(frame, "the ramps");
}
