//! The bones, one vertex's blend, the arm's triangle, and the graph of one track.

use super::pose::Playing;
use super::scene::{ASIDE, Figure};
use super::skeleton::*;
use super::{Gpu, Params, Skinning, axolotl, technique};
use crate::lessons::prelude::*;

/// More would hide the model, and slow the frame.
const MOST_BONES: usize = 1000;
const MOST_KEYS: usize = 80;
const SAMPLES: usize = 160;

pub fn draw(frame: &mut Frame, lesson: &Skinning, gpu: &Gpu, params: &Params) {
    let rig = &*lesson.rig;
    if params.bones {
        let mut sketch = Sketch::new(frame);
        bones(&mut sketch, lesson, &gpu.posed, Vec3::ZERO);
        if lesson.shows_bind_pose(params) {
            bones(&mut sketch, lesson, &gpu.bound, ASIDE);
        }
        sketch.draw(frame, "bones");
    }
    if !lesson.is_readers {
        marked_vertex(frame, &gpu.posed, params);
        reach(frame, &gpu.posed, params);
    }
    if lesson.shows_bind_pose(params) {
        frame.label("bind_pose", ASIDE + Vec3::Y * 2.6, PAPER);
        frame.label("posed", Vec3::Y * 2.65, PAPER);
    }
    let [playing, second] = lesson.playing(params);
    let lengths = Vec2::from([playing, second].map(|it| it.map_or(0.0, |it| it.clip.seconds)));
    frame.readout("lengths", lengths);
    frame.readout("loop", lengths.x.lerp(lengths.y, params.blend));
    if let Some(Playing { clip, .. }) = playing.filter(|_| lesson.is_readers) {
        let number = lesson.chosen(params)[0] + 1;
        frame.caption("animation").value(number).value(rig.clips.len()).value(clip.name.clone());
    }
    let track = playing.and_then(|playing| Some((playing, playing.clip.tracks.first()?)));
    frame.readout("keyed", u32::from(track.is_some()));
    frame.readout("own", u32::from(!lesson.is_readers));
    if let Some((playing, track)) = track {
        let (before, after, t) = technique::keys_around(&track.times, playing.time);
        frame.readout("time", playing.time);
        frame.readout("before", track.times[before]);
        frame.readout("after", track.times[after]);
        frame.readout("t", t);
        if params.graph {
            graph(frame, playing, track);
        }
    }
}

fn bones(sketch: &mut Sketch, lesson: &Skinning, figure: &Figure, at: Vec3) {
    let rig = &*lesson.rig;
    // The bones of the axolotl's gills would cross out its face.
    let is_drawn = |joint: &&Joint| {
        lesson.is_readers || rig.nodes[joint.node as usize].parent != Some(HEAD as u32)
    };
    let place = |node: u32| at + figure.world[node as usize].w_axis.truncate();
    let mut is_joint = vec![false; rig.nodes.len()];
    rig.joints.iter().for_each(|joint| is_joint[joint.node as usize] = true);
    let shown = &rig.joints[..rig.joints.len().min(MOST_BONES)];
    for (color, width) in [(INK.alpha(0.55), 4.0), (PAPER, 2.0)] {
        for &Joint { node, .. } in shown.iter().filter(is_drawn) {
            if let Some(parent) =
                rig.nodes[node as usize].parent.filter(|&it| is_joint[it as usize])
            {
                sketch.line(place(parent), place(node), Stroke::new(color, width));
            }
            sketch.dot(place(node), width / 2.0 + 2.5, color);
        }
    }
}

/// A vertex under the elbow: where each of its two joints would put it, and the blend of those.
fn marked_vertex(frame: &mut Frame, figure: &Figure, params: &Params) {
    let point = place(ELBOW) + vec3(params.probe, -ARM_RADIUS, 0.0);
    let painted = axolotl::painted_weights(point, axolotl::ARM, params.softness).weights;
    let weights = if params.raw_weights { painted } else { painted / painted.element_sum() };
    let [upper, lower] = [SHOULDER, ELBOW].map(|it| figure.matrices[it].transform_point3(point));
    let skinned = upper * weights.x + lower * weights.y;
    let wrist = figure.world[WRIST].w_axis.truncate();
    frame.readout("wrist", wrist);
    frame.readout("w", weights.truncate().truncate());
    frame.readout("by_shoulder", upper);
    frame.readout("by_elbow", lower);
    frame.readout("skinned", skinned);
    frame.readout(
        "thickness",
        (params.twist.to_radians() / if params.twisted_wrist { 2.0 } else { 4.0 }).cos(),
    );
    if !params.close_up || !params.bones {
        return;
    }
    let mut sketch = Sketch::new(frame);
    sketch.line(upper, lower, Stroke::new(INK.alpha(0.55), 4.0));
    sketch.line(upper, lower, Stroke::new(AMBER, 2.0));
    for (point, color) in [(upper, BLUE), (lower, CORAL), (skinned, AMBER)] {
        sketch.dot(point, 7.5, INK).dot(point, 5.5, color);
    }
    frame.label("by_shoulder", upper, BLUE).value(weights.x).side(Side::Below);
    frame.label("by_elbow", lower, CORAL).value(weights.y).side(Side::Right);
    sketch.draw(frame, "the marked vertex");
}

fn reach(frame: &mut Frame, figure: &Figure, params: &Params) {
    if !params.reach {
        return;
    }
    let [shoulder, elbow] = [SHOULDER, ELBOW].map(|joint| figure.world[joint].w_axis.truncate());
    let forward = (params.target - shoulder).normalize_or(Vec3::X);
    let along = (elbow - shoulder).dot(forward);
    frame.readout(
        "d",
        shoulder.distance(params.target).clamp(LOWER_ARM - UPPER_ARM, LOWER_ARM + UPPER_ARM),
    );
    frame.readout("along", along);
    frame.handle("target", params.target, TEAL);
    if params.bones {
        let (mut sketch, foot) = (Sketch::new(frame), shoulder + forward * along);
        for (from, to, color) in [(shoulder, params.target, TEAL), (foot, elbow, VIOLET)] {
            sketch.line(from, to, Stroke::new(INK.alpha(0.55), 4.5));
            sketch.line(from, to, Stroke::new(color, 2.5));
        }
        sketch.draw(frame, "the arm's triangle");
    }
}

/// Of the track's four numbers, the one that changes most.
fn graph(frame: &mut Frame, playing: Playing, track: &Track) {
    let seconds = playing.clip.seconds.max(1e-3);
    let at = |time| Playing { time, ..playing }.sample(track);
    let samples = (0..=SAMPLES).map(|step| at(seconds * step as f32 / SAMPLES as f32));
    let (low, high) =
        samples.fold((Vec4::MAX, Vec4::MIN), |(low, high), it| (low.min(it), high.max(it)));
    let axis = (high - low).max_position();
    let margin = 0.12 * (high - low)[axis] + 1e-3 * high[axis].abs().max(1.0);

    frame.view_pixels();
    let area = frame.area().inset(10.0);
    let size =
        vec2((0.42 * area.size().x).clamp(150.0, 360.0), (0.22 * area.size().y).clamp(76.0, 150.0));
    let (low, high) = (vec2(0.0, low[axis] - margin), vec2(seconds, high[axis] + margin));
    let plot = Plot { panel: area.place(size, vec2(0.0, 1.0)), low, high };
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    let now = playing.time;
    sketch.line(plot.point(now, low.y), plot.point(now, high.y), Stroke::new(MIST, 1.5));
    plot.curve(&mut sketch, Stroke::new(LIME, 2.5), &|time| at(time)[axis]);
    if track.times.len() <= MOST_KEYS {
        for &time in track.times.iter().filter(|time| **time >= 0.0) {
            sketch.dot(plot.point(time, at(time)[axis]), 4.5, LIME);
        }
    }
    sketch.dot(plot.point(now, at(now)[axis]), 4.0, PAPER);
    let name = ["x", "y", "z", "w"][axis];
    let key = ["translation", "rotation", "scale"][track.property as usize];
    frame
        .label(key, plot.point(0.0, low.y) + vec2(-6.0, 3.0), LIME)
        .value(name)
        .plain()
        .side(Side::Corner);
    frame
        .label("seconds", plot.point(seconds, low.y) - Vec2::X * 6.0, MIST)
        .value(seconds)
        .plain()
        .side(Side::Below);
    sketch.draw(frame, "graph of one track");
}
