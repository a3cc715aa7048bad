//! One point's comparison, in the scene and in the map, and the scene as the sun sees it.

use super::technique::REACH;
use super::{AFTERNOON, Gpu, Params, Thing};
use crate::lessons::prelude::*;

const SUN_DISTANCE: f32 = 6.2;

/// What the shader finds at a point of the ground, with one comparison.
struct Comparison {
    /// In the map, as `to_map` gives it.
    at: Vec3,
    biased: f32,
    /// What the texel holds, and the point of the scene whose depth that is.
    stored: f32,
    nearest: Vec3,
    is_lit: bool,
}

impl Comparison {
    /// The CPU has no copy of the map, so it casts a ray through the middle of the texel.
    fn at(point: Vec3, things: &[Thing], seconds: f32, params: &Params) -> Self {
        let (light, side) = (params.light(Rect::default()).projection, params.side() as f32);
        let to_map = |point| 0.5 * light.project_point3(point) + 0.5;
        let at = to_map(point);
        let texel = (at.xy() * side).floor().max(Vec2::ZERO).min(Vec2::splat(side - 1.0));
        let origin =
            light.inverse().project_point3((2.0 * (texel + 0.5) / side - 1.0).extend(-1.0));
        let ray = Ray { origin, direction: -params.to_sun() };
        let hits = things.iter().filter_map(|thing| {
            let placement = (thing.placement)(seconds);
            Some(placement.transform_point3(thing.asset.pick(ray, placement)?).distance(origin))
        });
        let nearest = ray.at(hits.fold(2.0 * REACH, f32::min));

        let Vec3 { y: cosine, .. } = params.to_sun();
        let slope = (1.0 - cosine * cosine).sqrt() / cosine.max(0.2);
        let bias = match params {
            Params { no_bias: true, .. } => 0.0,
            Params { huge_bias: true, .. } => 0.05,
            _ => params.bias * (1.0 + slope),
        };
        let (biased, stored) = (at.z - bias, to_map(nearest).z);
        let is_outside = (at.with_z(biased) - 0.5).abs().max_element() > 0.5;
        let is_lit = biased <= stored || (is_outside && !params.dark_outside);
        Self { at, biased, stored, nearest, is_lit }
    }
}

pub fn draw(
    frame: &mut Frame,
    things: &[Thing],
    gpu: &Gpu,
    map: &Target,
    seconds: f32,
    params: &Params,
) {
    let point = vec3(params.probe.x, 0.0, params.probe.y);
    let Comparison { at, biased, stored, nearest, is_lit } =
        Comparison::at(point, things, seconds, params);
    frame.readout("at", at);
    frame.readout("own", at.z);
    frame.readout("biased", biased);
    frame.readout("stored", stored);
    frame.readout("lit", u32::from(is_lit));
    frame.readout("texel", 2.0 * params.extent / params.side() as f32);
    if !params.guides {
        return;
    }

    let sun = params.to_sun() * SUN_DISTANCE;
    frame.handle("sun", sun, AMBER);
    frame.handle("probe", point, PAPER);
    let edging = Stroke::new(INK.alpha(0.5), 5.0);
    if params.light_box {
        let mut sketch = Sketch::new(frame);
        let to_world = params.light(Rect::default()).projection.inverse();
        sketch.wire_box(to_world, Stroke { width: 4.0, ..edging });
        sketch.wire_box(to_world, Stroke::new(VIOLET, 2.0));
        sketch.draw(frame, "the light's box");
    }
    let mut sketch = Sketch::new(frame);
    sketch.line(sun, sun * 0.84, edging).arrow(sun, sun * 0.8, Stroke::new(AMBER, 2.5));
    frame.label("sun", sun, AMBER);
    let is_blocked = !is_lit && nearest.distance(point) > 0.3;
    let to = if is_blocked { nearest } else { point };
    let from = to + params.to_sun() * 2.5;
    sketch.line(from, to, edging).line(from, to, Stroke::new(AMBER, 2.5));
    if is_blocked {
        sketch.line(nearest, point, edging).line(nearest, point, Stroke::new(BLUE, 2.5).dashed());
        sketch.dot(nearest, 6.5, INK.alpha(0.55)).dot(nearest, 5.0, TEAL);
        frame.label("stored", nearest, TEAL).value(stored);
    }
    let verdict = if is_lit { "lit" } else { "shadowed" };
    frame.label(verdict, point, BLUE).value(at.z).side(Side::Below);
    sketch.draw(frame, "the ray to the point");

    frame.view_pixels();
    let row = Preview::row(frame.area(), 2, 1.0, 0.23);
    let places = Vec::from_iter(["from_the_sun", "map"].into_iter().zip(row));
    Preview::mount(frame, &places);
    from_the_sun(frame, places[0].1, things, gpu, seconds, params);
    let greys = Shown::Grey { channel: 0, black: 1.0, white: 0.1 };
    Preview::of(&map.depth_stencil, greys).draw(frame, "the map", places[1].1);
    let mut marks = Sketch::new(frame);
    for (_, place) in places {
        let mark = place.point(at.x, 1.0 - at.y);
        if place.contains(mark) {
            marks.ring(mark, 6.5, Stroke::new(INK, 4.5)).ring(mark, 5.0, Stroke::new(BLUE, 2.0));
        }
    }
    marks.draw(frame, "the point in the map");
}

fn from_the_sun(
    frame: &mut Frame,
    place: Rect,
    things: &[Thing],
    gpu: &Gpu,
    seconds: f32,
    params: &Params,
) {
    let inset = frame.screen.pixel_rect(place);
    frame.clear("clear the inset", Clear::all(INK).within(inset));
    frame.view(&params.light(place));
    let mut draw = Stage { to_sun: params.to_sun(), ..AFTERNOON }.matte(frame);
    for (thing, mesh) in things.iter().zip(&gpu.meshes) {
        let state = State { cull_face: None, ..State::SOLID };
        draw.uniform("u_model", (thing.placement)(seconds)).draw(
            "from the sun",
            &mesh.whole,
            state,
        );
    }
    frame.view_pixels();
}
