//! A garden through a camera, beside that camera seen from outside.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use technique::{TINY, Volume, frustum, look_at, ortho};

use crate::lessons::prelude::*;

choices! {
    Projection { Frustum = "frustum", Ortho = "ortho" }
}

params! {
    projection: Projection = Projection::Frustum, pick();
    left: f32 = -1.0, slider(-5.0, 5.0);
    right: f32 = 1.0, slider(-5.0, 5.0);
    bottom: f32 = -0.75, slider(-5.0, 5.0);
    top: f32 = 0.75, slider(-5.0, 5.0);
    near: f32 = 2.5, slider(0.0, FURTHEST);
    far: f32 = 7.5, slider(0.0, FURTHEST);
    eye: Vec3 = vec3(0.0, 3.0, 5.5), drag(-9.0, 9.0);
    target: Vec3 = vec3(0.0, 1.2, 0.0), drag(-9.0, 9.0);
    up: Vec3 = Vec3::Y, drag(-1.0, 1.0);
    camera: Orbit = Orbit::new(62.0, 24.0, 13.6), orbit(6.0, 40.0);
    near_too_close: bool = false, pitfall().when("projection=frustum").overrides(&[("near", "")]);
    up_along_view: bool = false, pitfall().overrides(&[("up", "")]);
}

const FURTHEST: f32 = 12.0;
const SEEN: Program =
    program!("camera/scene.vert", "camera/seen.frag", "camera/technique.glsl", "stage/light.glsl");
/// No culling: a volume with left beyond right is a mirror, which reverses every triangle.
const DEPTH_TESTED: State = State { cull_face: None, ..State::SOLID };

/// The camera that the parameters describe. A matrix that does not exist is `None`.
struct Rig {
    volume: Volume,
    up: Vec3,
    view: Option<Mat4>,
    projection: Option<Mat4>,
    messages: Vec<&'static str>,
}

impl Rig {
    fn new(params: &Params) -> Self {
        let Params { left, right, bottom, top, near, far, eye, target, mut up, .. } = *params;
        let perspective = params.projection == Projection::Frustum;
        let mut messages = Vec::new();
        let mut check = |wrong: bool, message| {
            messages.extend(wrong.then_some(message));
            wrong
        };

        // Each of the three differences is a divisor in both projections.
        let flat = check((right - left).abs() < TINY, "no_width")
            || check((top - bottom).abs() < TINY, "no_height")
            || check((far - near).abs() < TINY, "no_depth")
            || check(perspective && near.min(far) < TINY, "at_the_eye");
        check(!flat && far < near, "reversed");
        let too_close = params.near_too_close && perspective && !flat;
        let volume = if too_close { pitfalls::volume_from_the_eye } else { technique::volume };
        let volume = volume([left, right, bottom, top], near, far);
        let projection = (!flat).then(|| if perspective { frustum(volume) } else { ortho(volume) });

        let ahead = (target - eye).normalize_or_zero();
        let aimless = check(eye.distance(target) < TINY, "eye_on_target");
        if !aimless {
            let usable_up =
                if params.up_along_view { pitfalls::ahead_as_up } else { technique::usable_up };
            up = usable_up(up, ahead);
            check(params.up_along_view, "collapsed");
            check(!params.up_along_view && up != params.up, "up_replaced");
        }
        let view = (!aimless).then(|| look_at(eye, target, up));
        Self { volume, up, view, projection, messages }
    }
}

pub struct Cameras {
    garden: Model,
}

impl Lesson for Cameras {
    type Params = Params;
    type Gpu = Mesh;

    fn new(_: &Setup, _: &Params) -> Self {
        Self { garden: scene::garden() }
    }

    fn upload(&self, gl: &Gl) -> Mesh {
        gl.model("garden", &self.garden)
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        diagram::drag_handles(params, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, garden: &Mesh, params: &Params, frame: &mut Frame) {
        let (rig, panes) = (Rig::new(params), diagram::Panes::new(frame.area()));
        let viewport = frame.screen.pixel_rect(panes.picture);
        frame.clear("clear", Clear::all(SLATE));
        frame.clear("clear the camera's picture", Clear::color(scene::SKY).within(viewport));
        frame.view(&Camera::pixels(panes.picture));
        frame.caption("picture");
        if let (Some(view), Some(projection)) = (rig.view, rig.projection) {
            frame.view(&Camera { view: Mat4::IDENTITY, projection, area: panes.picture });
            Stage::DAY
                .light(frame, &SEEN)
                .uniform("u_view", view)
                .uniform("u_projection", projection)
                .draw("the garden, through the camera", garden, DEPTH_TESTED);
        }
        diagram::outside(frame, panes.outside, params, &rig, garden);
        diagram::depth_plot(frame, panes.plot, params, &rig);

        for (exists, name, matrix) in
            [("has_view", "view", rig.view), ("has_projection", "matrix", rig.projection)]
        {
            frame.readout(exists, u8::from(matrix.is_some()));
            if let Some(matrix) = matrix {
                frame.readout(name, matrix);
            }
        }
        frame.readout("up_used", rig.up);
        rig.messages.iter().for_each(|message| frame.message(message));
    }
}
