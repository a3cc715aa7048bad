//! One point's comparison, in the scene and in the map, and the scene as the sun sees it.

use super::probe::Comparison;
use super::yard::{YardMeshes, solid};
use super::{AFTERNOON, Params, Sun, light_camera};
use crate::lessons::prelude::*;

const SUN_DISTANCE: f32 = 6.2;

pub fn draw(
    frame: &mut Frame,
    Comparison { point, at, biased, stored, nearest, is_lit }: Comparison,
    meshes: &YardMeshes,
    sails: Mat4,
    &Sun { direction: to_sun, light, ref map }: &Sun,
    params: &Params,
) {
    frame.readout("at", at);
    frame.readout("own", at.z);
    frame.readout("biased", biased);
    frame.readout("stored", stored);
    frame.readout("lit", u32::from(is_lit));
    frame.readout("texel", 2.0 * params.extent / params.side() as f32);
    if !params.guides {
        return;
    }

    let sun = to_sun * SUN_DISTANCE;
    frame.handle("sun", sun, AMBER);
    frame.handle("probe", point, PAPER);
    let edging = Stroke::new(INK.alpha(0.5), 5.0);
    if params.light_box {
        let mut sketch = Sketch::new(frame);
        let to_world = light.inverse();
        sketch.wire_box(to_world, Stroke { width: 4.0, ..edging });
        sketch.wire_box(to_world, Stroke::new(VIOLET, 2.0));
        sketch.draw(frame, "the light's box");
    }
    let mut sketch = Sketch::new(frame);
    sketch.line(sun, sun * 0.84, edging).arrow(sun, sun * 0.8, Stroke::new(AMBER, 2.5));
    frame.label("sun", sun, AMBER);
    let is_blocked = !is_lit && nearest.distance(point) > 0.3;
    let to = if is_blocked { nearest } else { point };
    let from = to + to_sun * 2.5;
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
    from_the_sun(frame, &light_camera(light, places[0].1), to_sun, meshes, sails);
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

fn from_the_sun(frame: &mut Frame, light: &Camera, to_sun: Vec3, meshes: &YardMeshes, sails: Mat4) {
    let inset = frame.screen.pixel_rect(light.area);
    frame.clear("clear the inset", Clear::all(INK).within(inset));
    frame.view(light);
    let mut draw = Stage { to_sun, ..AFTERNOON }.matte(frame);
    meshes.draw_all(&mut draw, sails, Some("from the sun"), solid);
    frame.view_pixels();
}
