//! Shapes as distances, and a picture made by stepping along each pixel's ray.

mod diagram;
mod field;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Space { Solid = "3d", Plane = "2d" }
}

choices! {
    Join { Union = "union", Intersection = "intersection", Difference = "difference", Smooth = "smooth" }
}

choices! {
    Paint { Lit = "lit", Steps = "steps", Normals = "normals" }
}

params! {
    space: Space = Space::Solid, pick();
    join: Join = Join::Smooth, pick();
    blend: f32 = 0.5, slider(0.02, 1.2).when("join=smooth");
    ball: Vec2 = vec2(1.2, 1.62), drag(-2.2, 2.2);
    size: f32 = 0.75, slider(0.4, 1.2);
    /// Right and up from the middle of the picture, on a screen that is 1 from the eye.
    pixel: Vec2 = vec2(0.035, 0.035), drag(-0.9, 0.9).when("space=3d");
    step: u32 = 4, whole(0, 40);
    paint: Paint = Paint::Lit, pick().when("space=3d");
    softness: f32 = 0.12, slider(0.01, 0.25).when("space=3d");
    bearing: f32 = -56.0, slider(-180.0, 180.0).when("space=3d");
    camera: Orbit = Orbit::new(8.0, 26.0, 9.2), orbit(5.0, 16.0).when("space=3d");
    probe: Vec2 = vec2(-2.4, 0.75), drag(-4.0, 4.0).when("space=2d");
    aim: Vec2 = vec2(2.4, 1.8), drag(-4.0, 4.0).when("space=2d");
    ray: bool = true, toggle();
    uncorrected: bool = false, pitfall().staged_with("size=0.6");
    few_steps: bool = false, pitfall().when("space=3d").staged_with("pixel=0.06,0.12");
}

macro_rules! scene_program {
    ($path:literal) => {
        program!(
            "draw/cover.vert",
            $path,
            "distance-fields/scene.glsl",
            "distance-fields/technique.glsl",
            "distance-fields/pitfalls.glsl",
        )
    };
}
const PLANE: Program = scene_program!("distance-fields/plane.frag");
const MARCH: Program = scene_program!("distance-fields/march.frag");

const TO_SUN: Vec3 = vec3(-0.48, 0.8, -0.36);
const LOOKS_AT: Vec3 = vec3(0.0, 0.85, 0.0);
/// The colours of the sky and the floor. The view from outside is dark, so that its diagram shows.
const DAY: [Color; 2] = [Color::hex(0xdcedf0), Color::hex(0xf2e6cc)];
const STUDIO: [Color; 2] = [INK, Color::hex(0x35415f)];

impl Params {
    fn eye(&self) -> Vec3 {
        Orbit::new(self.bearing, 14.0, 4.2).eye(LOOKS_AT)
    }

    /// The picture's camera, and the one that watches it from outside.
    fn cameras(&self, area: Rect) -> (Camera, Camera) {
        let (picture, outside) = if self.ray { area.split(0.4) } else { (area, area) };
        // A wide picture needs a taller view to hold the ring and the ball.
        let fov = 36.0 + 6.0 * smoothstep(0.8, 1.25, picture.aspect());
        let between = self.eye().lerp(LOOKS_AT, 0.74).with_y(0.45);
        (
            Camera::perspective(picture, self.eye(), LOOKS_AT, fov, 100.0),
            self.camera.camera(outside, between),
        )
    }

    /// The ray that the diagram follows.
    fn chosen_ray(&self) -> Ray {
        let (origin, way) = match self.space {
            Space::Plane => (self.probe.xyz(), (self.aim - self.probe).xyz()),
            Space::Solid => (self.eye(), self.through(self.pixel)),
        };
        Ray { origin, direction: way.normalize_or(Vec3::X) }
    }

    /// From the eye to a place on its screen.
    fn through(&self, pixel: Vec2) -> Vec3 {
        let ahead = (LOOKS_AT - self.eye()).normalize();
        let right = ahead.cross(Vec3::Y).normalize();
        ahead + pixel.x * right + pixel.y * right.cross(ahead)
    }
}

/// Looks at the plane z = 0, with y up.
fn plane_camera(area: Rect) -> Camera {
    let zoom = (area.size() / vec2(6.4, 4.0)).min_element();
    let camera = Camera::flat(area, vec2(-0.3, 1.0), zoom);
    Camera { projection: Mat4::from_scale(vec3(1.0, -1.0, 1.0)) * camera.projection, ..camera }
}

fn with_scene<'a>(frame: &'a mut Frame, program: &Program, params: &Params) -> Draw<'a> {
    let uses_switches = params.join != Join::Smooth || params.uncorrected;
    let mut draw = frame.program(&program.defining(if uses_switches { "SWITCHES" } else { "" }));
    draw.uniform("u_ball", params.ball)
        .uniform("u_size", params.size)
        .uniform("u_join", params.join as i32)
        .uniform("u_blend", params.blend)
        .uniform("u_uncorrected", params.uncorrected);
    draw
}

/// Marches a ray for each pixel of the frame's camera.
fn march(frame: &mut Frame, label: &'static str, [sky, floor]: [Color; 2], params: &Params) {
    let Camera { view, projection, .. } = frame.camera();
    let half_screen = vec3(1.0 / projection.x_axis.x, 1.0 / projection.y_axis.y, -1.0);
    let lens = Mat3::from_mat4(view).transpose() * Mat3::from_diagonal(half_screen);
    let program = if params.few_steps { MARCH.defining("FEW_STEPS") } else { MARCH };
    let (low, high) = params.bounds();
    with_scene(frame, &program, params)
        .uniform("u_lens", lens)
        .uniform("u_low", low)
        .uniform("u_high", high)
        .uniform("u_to_sun", TO_SUN)
        .uniform("u_softness", params.softness)
        .uniform("u_paint", params.paint as i32)
        .uniform("u_sky", sky.vec3())
        .uniform("u_floor", floor.vec3())
        .cover(label, State::GL_DEFAULT);
}

pub struct DistanceFields {
    /// A drag that begins there chooses a pixel, and does not turn the view from outside.
    began_in_picture: bool,
}

impl Lesson for DistanceFields {
    type Params = Params;
    type Gpu = ();

    fn new(_: &Setup, _: &Params) -> Self {
        Self { began_in_picture: false }
    }

    fn upload(&self, _: &Gl) {}

    fn input(&mut self, params: &mut Params, input: &Input) {
        for (key, point) in
            [("ball", &mut params.ball), ("probe", &mut params.probe), ("aim", &mut params.aim)]
        {
            if let Some(drag) = input.drag(key) {
                *point = match params.space {
                    Space::Plane => drag.flat(),
                    Space::Solid => drag.on_plane(Vec3::Z).map_or(*point, Vec3::truncate),
                };
            }
        }
        if params.space == Space::Plane {
            return;
        }
        if let Some(drag) = input.drag("eye") {
            params.bearing = drag.angle(Vec3::ZERO, Vec3::Y, Vec3::Z);
        }
        let (picture, _) = params.cameras(input.screen.area());
        if let Some(pressed) = input.pointer.pressed {
            self.began_in_picture = picture.area.contains(pressed);
        }
        let is_choosing = self.began_in_picture && (input.pointer.down || input.pointer.released);
        let pointed = input.pointer.position.filter(|_| is_choosing && params.ray);
        match input.drag("pixel").map(|drag| drag.to).or(pointed) {
            Some(at) => {
                let way = picture.view.transform_vector3(picture.ray(at).direction);
                params.pixel = way.truncate() / -way.z;
            }
            None if params.ray => input.orbit(&mut params.camera),
            None => params.bearing -= 0.3 * input.pointer.dragged.x,
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, _: &(), params: &Params, frame: &mut Frame) {
        frame.clear("clear", Clear::all(INK));
        if params.space == Space::Plane {
            let camera = plane_camera(frame.area());
            let [_, upper_right, _, lower_left] = camera.seen().corners();
            let pixel = camera.seen().size().x / frame.area().size().x;
            frame.view(&camera);
            with_scene(frame, &PLANE, params)
                .uniform("u_lower_left", lower_left)
                .uniform("u_upper_right", upper_right)
                .uniform("u_pixel", pixel)
                .cover("the field", State::GL_DEFAULT);
            return diagram::in_the_plane(frame, params);
        }
        let (picture, outside) = params.cameras(frame.area());
        frame.view(&picture);
        march(frame, "the picture", DAY, params);
        if params.ray {
            frame.view(&outside);
            // The mistakes are left out here, so that it shows what the ray should have hit.
            let right = Params {
                paint: Paint::Lit,
                uncorrected: false,
                few_steps: false,
                ..params.clone()
            };
            march(frame, "the scene from outside", STUDIO, &right);
        }
        diagram::in_space(frame, &picture, params);
    }
}
