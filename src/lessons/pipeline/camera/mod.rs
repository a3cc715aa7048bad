//! A camera is two matrices. The view moves the world until the eye is at the origin, looking down
//! −z. The projection then squeezes a volume in front of the eye into the cube from −1 to 1.

mod diagram;
mod garden;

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
const TOO_CLOSE: f32 = 0.00001;
/// Lengths below this count as zero.
const TINY: f32 = 1e-4;
const SEEN: Program = program!("camera/scene.vert", "camera/seen.frag", "stage/light.glsl");
/// No culling: a volume with left beyond right is a mirror, which reverses every triangle.
const DEPTH_TESTED: State = State { cull_face: None, ..State::SOLID };

/// In eye space. The first four are measured on the near plane; near and far are distances ahead.
#[derive(Clone, Copy)]
struct Volume {
    left: f32,
    right: f32,
    bottom: f32,
    top: f32,
    near: f32,
    far: f32,
}

/// glam lists a matrix by columns. This lets one be written as it is printed.
fn from_rows(rows: [[f32; 4]; 4]) -> Mat4 {
    Mat4::from_cols_array_2d(&rows).transpose()
}

/// Scales and shifts a box onto the cube. w stays 1, so distance does not change size.
#[rustfmt::skip]
fn ortho(Volume { left: l, right: r, bottom: b, top: t, near: n, far: f }: Volume) -> Mat4 {
    from_rows([
        [2.0 / (r - l), 0.0,           0.0,            -(r + l) / (r - l)],
        [0.0,           2.0 / (t - b), 0.0,            -(t + b) / (t - b)],
        [0.0,           0.0,           -2.0 / (f - n), -(f + n) / (f - n)],
        [0.0,           0.0,           0.0,            1.0],
    ])
}

/// The last row puts the distance ahead, −z, into w. Dividing by that makes far things small.
#[rustfmt::skip]
fn frustum(Volume { left: l, right: r, bottom: b, top: t, near: n, far: f }: Volume) -> Mat4 {
    from_rows([
        [2.0 * n / (r - l), 0.0,               (r + l) / (r - l),  0.0],
        [0.0,               2.0 * n / (t - b), (t + b) / (t - b),  0.0],
        [0.0,               0.0,               -(f + n) / (f - n), -2.0 * f * n / (f - n)],
        [0.0,               0.0,               -1.0,               0.0],
    ])
}

/// The rows are the camera's own axes, so each measures a point along one of them, from the eye.
#[rustfmt::skip]
fn look_at(eye: Vec3, target: Vec3, up: Vec3) -> Mat4 {
    let z = (eye - target).normalize_or_zero(); // backwards
    let x = up.cross(z).normalize_or_zero(); // to the right
    let y = z.cross(x); // `up`, made square to the view
    from_rows([
        [x.x, x.y, x.z, -x.dot(eye)],
        [y.x, y.y, y.z, -y.dot(eye)],
        [z.x, z.y, z.z, -z.dot(eye)],
        [0.0, 0.0, 0.0, 1.0],
    ])
}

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
        let mut volume = Volume { left, right, bottom, top, near, far };
        if params.near_too_close && perspective && !flat {
            // The window shrinks as it nears the eye, so only the depths change.
            let [left, right, bottom, top] =
                [left, right, bottom, top].map(|x| x * TOO_CLOSE / near);
            volume = Volume { left, right, bottom, top, near: TOO_CLOSE, far };
        }
        let projection = (!flat).then(|| if perspective { frustum(volume) } else { ortho(volume) });

        let ahead = (target - eye).normalize_or_zero();
        let aimless = check(eye.distance(target) < TINY, "eye_on_target");
        if check(!aimless && params.up_along_view, "collapsed") {
            up = ahead;
        } else if check(!aimless && up.cross(ahead).length() < TINY, "up_replaced") {
            up = if ahead.y.abs() > 0.9 { Vec3::NEG_Z } else { Vec3::Y };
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
        Self { garden: garden::garden() }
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
        frame.clear("clear the camera's picture", Clear::color(garden::SKY).within(viewport));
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

#[cfg(test)]
mod tests;
