//! The scene from outside, with the rays of the chosen pixel or the boxes that its ray meets.

pub mod rays;

use super::bvh::{Bvh, Probe};
use super::scene::{BALLS, Scene, middle_of_model, placement};
use super::{Mode, Params};
use crate::lessons::prelude::*;
use rays::{Hit, Kind, Thing, Tree};

const STAGE: Stage = Stage::STUDIO;
const THINGS: [&str; 7] = ["sky", "mirror", "glass", "bubble", "matte", "floor", "model"];

pub struct Meshes {
    ball: Mesh,
    model: Mesh,
}

impl Meshes {
    pub fn new(gl: &Gl, scene: &Scene) -> Self {
        Self {
            ball: gl.model("ball", &shapes::sphere(1.0, 28)),
            model: gl.model("model", &scene.asset.model),
        }
    }
}

pub fn draw(frame: &mut Frame, scene: &Scene, meshes: &Meshes, params: &Params) {
    let ray = params.pinhole().ray(params.pixel);
    let (tree, hit) = (Tree::of(scene, params), rays::nearest(scene, ray, true));
    let (boxes, tested) = rays::tests(&scene.bvh, ray);
    readouts(frame, ray, &hit, params);
    frame.readout("rays", tree.segments.len());
    frame.readout("boxes", boxes);
    frame.readout("tested", tested);
    frame.readout("tests", boxes + tested);
    let (picture, Some(outside)) = params.layout(frame.area()) else { return };
    PixelPicker::draw(frame, picture, params.pixel);
    frame.caption(if params.mode == Mode::Cost { "cost" } else { "picture" });

    let target = match params.mode {
        Mode::Picture => params.pinhole().eye * 0.25 + Vec3::Y * 0.35,
        Mode::Cost => middle_of_model().lerp(params.pinhole().eye, 0.15),
    };
    let mut camera = params.camera;
    camera.distance *= if params.mode == Mode::Cost { 0.65 } else { 1.0 };
    frame.view(&camera.camera(outside, target));
    solids(frame, meshes, params);
    frame.caption("outside");
    params.pinhole().draw(frame, picture, params.pixel, 0.9);
    match params.mode {
        Mode::Picture => branches(frame, &tree, params),
        Mode::Cost => {
            let mut sketch = Sketch::new(frame);
            if !scene.bvh.nodes.is_empty() {
                level(
                    &mut sketch,
                    &scene.bvh,
                    &Probe::new(ray.origin, ray.direction),
                    0,
                    params.level,
                );
            }
            edged(&mut sketch, ray.origin, tree.segments[0].to, Stroke::new(CORAL, 3.0));
            let at = ray.origin.lerp(tree.segments[0].to, 0.5);
            frame.label("tests", at, CORAL).value(boxes + tested).side(Side::Below);
            sketch.draw(frame, "the boxes");
        }
    }
}

fn readouts(frame: &mut Frame, ray: Ray, hit: &Hit, params: &Params) {
    let cosine = ray.direction.dot(hit.normal).abs().min(1.0);
    frame.readout("direction", ray.direction);
    frame.readout("thing", THINGS[hit.thing as usize]);
    frame.readout("t", hit.t);
    frame.readout("point", ray.at(hit.t));
    frame.readout("cosine", cosine);
    if hit.thing == Thing::Glass {
        let sine = (1.0 - cosine * cosine).sqrt();
        frame.readout("sine", sine);
        frame.readout("bent_sine", sine / params.index);
        frame.readout("share", rays::reflectance(cosine, 1.0 / params.index, true));
    }
}

fn solids(frame: &mut Frame, meshes: &Meshes, params: &Params) {
    let placed = |ball: Vec4| {
        Mat4::from_translation(ball.truncate()) * Mat4::from_scale(Vec3::splat(ball.w))
    };
    STAGE.sky_and_floor(frame);
    let mut draw = STAGE.lit(frame);
    draw.uniform("u_model", placement());
    draw.draw("model", &meshes.model, State { cull_face: None, ..State::SOLID });
    if params.mode == Mode::Picture {
        for (ball, color) in [(BALLS[0], MIST), (BALLS[3], BRICK)] {
            draw.uniform("u_model", placed(ball)).uniform("u_tint", color);
            draw.draw("ball", &meshes.ball, State::SOLID);
        }
        STAGE.ghost(frame, "bubble", &meshes.ball, placed(BALLS[2]), WHITE);
        STAGE.ghost(frame, "glass", &meshes.ball, placed(BALLS[1]), BLUE.mix(WHITE, 0.5));
    }
}

fn edged(sketch: &mut Sketch, from: Vec3, to: Vec3, stroke: Stroke) {
    sketch.line(from, to, Stroke::new(INK.alpha(0.5), stroke.width + 2.5)).arrow(from, to, stroke);
}

/// A ray is as thick as it is important.
fn branches(frame: &mut Frame, tree: &Tree, params: &Params) {
    let mut sketch = Sketch::new(frame);
    let mut named = [false; 5];
    for segment in tree.segments.iter().rev() {
        let stroke = |color| Stroke::new(color, 1.0 + 2.2 * segment.weight);
        let stroke = match segment.kind {
            Kind::Camera => stroke(CORAL),
            Kind::Mirrored => stroke(VIOLET),
            Kind::Refracted => stroke(TEAL),
            Kind::Lit => stroke(AMBER).dashed(),
            Kind::Blocked => stroke(BLUE).dashed(),
        };
        if segment.kind == Kind::Blocked {
            sketch.line(segment.to, params.lamp, Stroke::new(BLUE.alpha(0.45), 1.2).dashed());
        }
        edged(&mut sketch, segment.from, segment.to, stroke);
    }
    for segment in &tree.segments {
        let (key, color, share) = match segment.kind {
            Kind::Camera => continue,
            Kind::Mirrored => ("mirrored", VIOLET, 1.0),
            Kind::Refracted => ("refracted", TEAL, 1.0),
            Kind::Lit => ("lit", AMBER, 0.55),
            Kind::Blocked => ("blocked", BLUE, 0.5),
        };
        // Of each kind, the first whose name would not hide what happens in the glass.
        let at = segment.from.lerp(segment.to, share);
        let is_clear = at.distance(BALLS[1].truncate()) > 1.2 * BALLS[1].w;
        if is_clear && !std::mem::replace(&mut named[segment.kind as usize], true) {
            frame.label(key, at, color).value(segment.weight).side(Side::Right);
        }
    }
    sketch.dot(params.lamp, 13.0, AMBER.alpha(0.25));
    frame.label("lamp", params.lamp, AMBER);
    sketch.draw(frame, "the rays");
    frame.handle("lamp", params.lamp, AMBER);
}

/// The boxes that are `depth` below a node, or its leaves where it has fewer levels.
fn level(sketch: &mut Sketch, bvh: &Bvh, ray: &Probe, index: usize, depth: u32) {
    let node = &bvh.nodes[index];
    if depth > 0 && node.low.w >= 0.0 {
        level(sketch, bvh, ray, index + 1, depth - 1);
        return level(sketch, bvh, ray, node.high.w as usize, depth - 1);
    }
    let (low, high) = (node.low.truncate(), node.high.truncate());
    let matrix = Mat4::from_translation(low.midpoint(high)) * Mat4::from_scale((high - low) / 2.0);
    let is_met = ray.enters(node).is_finite();
    sketch.wire_box(
        matrix,
        if is_met { Stroke::new(LIME, 2.2) } else { Stroke::new(BLUE.alpha(0.5), 1.0) },
    );
}
