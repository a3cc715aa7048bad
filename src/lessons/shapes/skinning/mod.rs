//! Skeletal animation. The CPU poses a tree of joints, and the vertex shader moves each vertex by a
//! blend of their matrices.

mod axolotl;
mod clips;
mod diagram;
mod pitfalls;
mod pose;
mod scene;
mod skeleton;
mod technique;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::lessons::prelude::*;
use pose::Playing;
use scene::{ASIDE, Figure, Look, POND, Skin};

choices! {
    /// In the order of `clips::all`.
    Motion { Walk = "walk", Wave = "wave", Dance = "dance", Bind = "bind" }
}

choices! {
    Between { Step = "step", Linear = "linear", Cubic = "cubic" }
}

params! {
    clip: Motion = Motion::Wave, pick().when("file=0");
    other_clip: Motion = Motion::Walk, pick().when("file=0");
    /// Of a reader's file, counted from 1.
    animation: u32 = 1, whole(1, 1000).logarithmic().when("file=1");
    other_animation: u32 = 2, whole(1, 1000).logarithmic().when("file=1");
    blend: f32 = 0.0, slider(0.0, 1.0);
    interpolation: Between = Between::Cubic, pick().when("file=0");
    play: bool = true, toggle();
    /// How far through its loop a clip is held.
    phase: f32 = 0.0, slider(0.0, 1.0).when("play=0");
    reach: bool = true, toggle().when("file=0");
    target: Vec3 = vec3(0.98, 1.5, 0.3), drag(-3.0, 3.0).when("file=0&reach=1");
    shoulder: f32 = 0.0, slider(-90.0, 90.0).when("file=0&reach=0");
    elbow: f32 = 0.0, slider(-150.0, 150.0).when("file=0&reach=0");
    twist: f32 = 0.0, slider(-180.0, 180.0).when("file=0");
    softness: f32 = 0.14, slider(0.01, 0.16).restarts().when("file=0");
    weights: bool = false, toggle();
    bones: bool = true, toggle();
    graph: bool = true, toggle();
    bind_pose: bool = true, toggle().when("file=0&close_up=0");
    close_up: bool = false, toggle().when("file=0");
    /// How far beyond the elbow the marked vertex lies.
    probe: f32 = 0.0, slider(-0.08, 0.08).when("file=0&close_up=1");
    camera: Orbit = Orbit::new(14.0, 12.0, 6.6), orbit(1.5, 20.0);
    no_inverse_bind: bool = false, pitfall().staged_with("close_up=0&camera=14,12,13");
    raw_weights: bool = false, pitfall().staged_with("clip=bind&reach=0&bones=0");
    twisted_wrist: bool = false, pitfall()
        .staged_with("twist=170&clip=bind&reach=0&close_up=1&bones=0&camera=0,12,2.6");
}

pub struct Skinning {
    rig: Rc<Rig>,
    is_readers: bool,
    /// How far through its loop the clip has played. Two clips keep in step by sharing it.
    phase: f32,
}

pub struct Gpu {
    skin: Skin,
    bound: Figure,
    posed: Figure,
    lily_pad: Mesh,
}

impl Skinning {
    /// The numbers of the two clips, which need not exist.
    fn chosen(&self, params: &Params) -> [usize; 2] {
        let last = self.rig.clips.len().saturating_sub(1);
        match self.is_readers {
            true => {
                [params.animation, params.other_animation].map(|it| (it as usize - 1).min(last))
            }
            false => [params.clip as usize, params.other_clip as usize],
        }
    }

    fn playing(&self, params: &Params) -> [Option<Playing<'_>>; 2] {
        let phase = if params.play { self.phase } else { params.phase };
        let interpolation = (!self.is_readers).then_some(match params.interpolation {
            Between::Step => Interpolation::Step,
            Between::Linear => Interpolation::Linear,
            Between::Cubic => Interpolation::Cubic,
        });
        self.chosen(params).map(|number| {
            let clip = self.rig.clips.get(number)?;
            Some(Playing { clip, time: phase * clip.seconds, interpolation })
        })
    }

    fn shows_bind_pose(&self, params: &Params) -> bool {
        params.bind_pose && !params.close_up && !self.is_readers
    }
}

impl Lesson for Skinning {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let rig = setup.file::<Rc<Rig>>().cloned();
        let rig = rig.unwrap_or_else(|| Rc::new(axolotl::rig(params.softness)));
        Self { rig, is_readers: setup.has_file(), phase: 0.0 }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let rig = &*self.rig;
        let mut bound = Figure::new(gl, rig);
        let at_rest = technique::to_world(&rig.nodes, &pose::sampled(rig, None), rig.root);
        bound.set(rig, at_rest, technique::joint_matrix);
        let lily_pad = gl.model("lily pad", &scene::lily_pad());
        Gpu { skin: Skin::new(gl, rig), bound, posed: Figure::new(gl, rig), lily_pad }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("target") {
            params.target = drag.free();
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.play && !self.rig.clips.is_empty()
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if let ([Some(first), Some(second)], true) = (self.playing(params), params.play) {
            let seconds = first.clip.seconds.lerp(second.clip.seconds, params.blend);
            self.phase = (self.phase + Tick::SECONDS / seconds.max(Tick::SECONDS)).fract();
        }
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        let (rig, [first, second]) = (&*self.rig, self.playing(params));
        let mut pose = pose::sampled(rig, first);
        if params.blend > 0.0 {
            pose::blend(&mut pose, &pose::sampled(rig, second), params.blend);
        }
        if !self.is_readers {
            pose::steer_arm(rig, &mut pose, params);
        }
        let matrix =
            if params.no_inverse_bind { pitfalls::world_alone } else { technique::joint_matrix };
        gpu.posed.set(rig, technique::to_world(&rig.nodes, &pose, rig.root), matrix);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (rig, shows_bind_pose) = (&*self.rig, self.shows_bind_pose(params));
        let target = match params.close_up && !self.is_readers {
            true => vec3(0.9, 1.55, 0.0),
            false => vec3(if shows_bind_pose { -1.05 } else { 0.0 }, 1.0, 0.0),
        };
        frame.view(&params.camera.camera(frame.area(), target));
        POND.backdrop(frame);
        let places = [Vec3::ZERO, ASIDE];
        for &at in &places[..1 + usize::from(shows_bind_pose)] {
            let mut draw = POND.matte(frame);
            draw.uniform("u_model", Mat4::from_translation(at));
            draw.draw("lily pad", &gpu.lily_pad, State::SOLID);
        }
        // A reader's model may be open, or have mirrored nodes.
        let state = State { cull_face: (!self.is_readers).then_some(Face::Back), ..State::SOLID };
        if shows_bind_pose {
            let look =
                Look { label: "bind pose", at: ASIDE, shows_weights: true, raw_weights: false };
            gpu.skin.draw(frame, rig, &gpu.bound, look, state);
        }
        let Params { weights: shows_weights, raw_weights, .. } = *params;
        let look = Look { label: "posed skin", at: Vec3::ZERO, shows_weights, raw_weights };
        gpu.skin.draw(frame, rig, &gpu.posed, look, state);

        frame.readout("triangles", rig.model.triangle_count());
        frame.readout("joints", rig.joints.len());
        frame.readout("area", rig.area);
        diagram::draw(frame, self, gpu, params);
    }
}

impl OpensFiles for Skinning {
    const OPENS: Opens = Opens::of::<Rc<Rig>>("rigged_model");
}
