//! The sky is a picture on a small box or dome around the camera. It is drawn first and writes no
//! depth, so everything covers it; and it travels with the eye, so it never comes any nearer.

mod scenery;

use crate::lessons::prelude::*;

choices! {
    Shape { Box = "box", Dome = "dome" }
}

params! {
    shape: Shape = Shape::Box, pick();
    /// From the centre to a face, or to the dome.
    size: f32 = 3.5, slider(1.0, 5.0);
    edges: bool = false, toggle();
    travel: bool = true, toggle();
    heading: f32 = -24.0, slider(-180.0, 180.0);
    tilt: f32 = 6.0, slider(-85.0, 85.0);
    fov: f32 = 58.0, slider(10.0, 100.0);
    /// Where the eye sets out from, as x and z.
    position: Vec2 = vec2(5.5, 9.5), drag(-12.0, 12.0);
    camera: Orbit = Orbit::new(62.0, 17.0, 25.0), orbit(14.0, 60.0);
    left_behind: bool = false, pitfall();
    repeat_wrap: bool = false, pitfall().when("shape=box").staged_with("travel=0&heading=-45&tilt=32&fov=14");
}

const EYE_HEIGHT: f32 = 5.2;
const PICTURE: Program = program!("sky/sky.vert", "sky/sky.frag");

/// With no depth test there are no depth writes, so the size of the sky does not matter.
const BACKDROP: State = State { cull_face: Some(Face::Back), ..State::GL_DEFAULT };

/// Each square's name, the axis that it lies across, and which way is up in its picture.
const FACES: [(&str, Vec3, Vec3); 6] = [
    ("px", Vec3::X, Vec3::Y),
    ("nx", Vec3::NEG_X, Vec3::Y),
    ("py", Vec3::Y, Vec3::Z),
    ("ny", Vec3::NEG_Y, Vec3::NEG_Z),
    ("pz", Vec3::Z, Vec3::Y),
    ("nz", Vec3::NEG_Z, Vec3::Y),
];

/// Six squares that face inwards.
fn sky_box() -> Model {
    FACES.iter().fold(Model::default(), |model, &(_, axis, up)| {
        let corner =
            |u: f32, v: f32| axis + axis.cross(up) * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v);
        model.with(shapes::surface(1, 1, &|u, v| (corner(u, v), -axis)))
    })
}

/// Half a sphere that faces inwards. Its picture is a panorama: u goes round, and v down.
fn dome() -> Model {
    shapes::surface(48, 12, &|u, v| {
        let outward = direction(360.0 * u, 90.0 * (1.0 - v));
        (outward, -outward)
    })
}

/// In degrees: `heading` from −z towards +x, and `tilt` above level.
fn direction(heading: f32, tilt: f32) -> Vec3 {
    let (heading, tilt) = (heading.to_radians(), tilt.to_radians());
    vec3(heading.sin() * tilt.cos(), tilt.sin(), -heading.cos() * tilt.cos())
}

/// The face that a direction leaves the box through, and the texture coordinates there.
fn look_up(direction: Vec3) -> (&'static str, Vec2) {
    let most = direction.abs().max_element();
    let found = FACES.into_iter().find(|&(_, axis, _)| direction.dot(axis) == most);
    let (name, axis, up) = found.unwrap_or(FACES[0]);
    (name, 0.5 + 0.5 * vec2(direction.dot(axis.cross(up)), -direction.dot(up)) / most)
}

pub struct Sky {
    pictures: Vec<Image>,
    seconds_travelled: f32,
    /// A drag that began in the outside view turns that view, and not the head.
    dragging_outside: bool,
}

pub struct Gpu {
    /// The six faces, then the panorama.
    pictures: Vec<Texture>,
    sky_box: Mesh,
    dome: Mesh,
    balloons: Mesh,
}

impl Lesson for Sky {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[
        "sky/px.webp",
        "sky/nx.webp",
        "sky/py.webp",
        "sky/ny.webp",
        "sky/pz.webp",
        "sky/nz.webp",
        "sky/dome.webp",
    ];

    fn new(setup: &Setup, _: &Params) -> Self {
        let pictures = Self::ART.iter().map(|path| setup.art(path).clone()).collect();
        Self { pictures, seconds_travelled: 0.0, dragging_outside: false }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {
        self.seconds_travelled = 0.0;
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let texture = |(path, image)| gl.texture(path, image).with_mipmaps();
        Gpu {
            pictures: Self::ART.iter().copied().zip(&self.pictures).map(texture).collect(),
            sky_box: gl.model("six squares", &sky_box()),
            dome: gl.model("dome", &dome()),
            balloons: gl.model("balloons", &scenery::balloons()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if let Some(pressed) = input.pointer.pressed {
            self.dragging_outside = views(input.screen.area()).1.contains(pressed);
        }
        if self.dragging_outside || input.pointer.dragged == Vec2::ZERO {
            input.orbit(&mut params.camera);
        } else {
            let turn = input.pointer.dragged * params.fov / 500.0;
            params.heading = (params.heading - turn.x + 180.0).rem_euclid(360.0) - 180.0;
            params.tilt += turn.y;
        }
        if let Some(eye) = input.drag("eye").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.position = eye.xz() - scenery::route(self.seconds_travelled);
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.travel
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if params.travel {
            self.seconds_travelled += Tick::SECONDS;
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (inside, outside) = views(frame.area());
        let place = params.position + scenery::route(self.seconds_travelled);
        let (eye, ahead) =
            (vec3(place.x, EYE_HEIGHT, place.y), direction(params.heading, params.tilt));
        let camera = Camera::perspective(inside, eye, eye + ahead, params.fov, 400.0);

        // This is all that keeps the sky far away.
        let centre = if params.left_behind { Vec3::Y * EYE_HEIGHT } else { eye };
        let model = Mat4::from_translation(centre) * Mat4::from_scale(Vec3::splat(params.size));

        frame.clear("clear", Clear::all(scenery::EVENING.horizon));
        frame.view(&camera);
        draw_sky(gpu, params, model, BACKDROP, frame);
        if params.shape == Shape::Dome {
            scenery::EVENING.floor(frame, State::SOLID);
        }
        let label = "balloons, which cover the sky however far they are";
        scenery::EVENING.lit(frame).draw(label, &gpu.balloons, State::SOLID);
        scenery::mark_inside(params, model, frame);

        // From outside, culling takes the near side away and shows the pictures within.
        frame.view(&params.camera.camera(outside, vec3(3.5, 4.5, 6.0)));
        scenery::draw_studio(frame);
        draw_sky(gpu, params, model, State::SOLID, frame);
        scenery::EVENING.lit(frame).draw("balloons, from outside", &gpu.balloons, State::SOLID);
        scenery::mark_outside(params, model, &camera, frame);

        let (face, uv) = look_up(ahead);
        frame.readout("eye", eye);
        frame.readout("centre", centre);
        frame.readout("offset", centre - eye);
        frame.readout("d", ahead);
        frame.readout("face", face);
        frame.readout(
            "uv",
            match params.shape {
                Shape::Box => uv,
                Shape::Dome => {
                    vec2(params.heading.rem_euclid(360.0) / 360.0, 1.0 - params.tilt / 90.0)
                }
            },
        );
        if params.shape == Shape::Dome && params.tilt < -20.0 {
            frame.message("no_lower_half");
        }
    }
}

fn views(canvas: Rect) -> (Rect, Rect) {
    canvas.split(0.6)
}

#[track_caller]
fn draw_sky(gpu: &Gpu, params: &Params, model: Mat4, state: State, frame: &mut Frame) {
    let mut draw = frame.program(&PICTURE);
    draw.uniform("u_model", model);
    if params.shape == Shape::Dome {
        // A panorama's left and right edges really do meet, so it alone should repeat.
        let sampler = Sampler { wrap_s: Wrap::Repeat, ..Sampler::TRILINEAR };
        draw.texture("u_picture", &gpu.pictures[6], sampler).draw("the dome", &gpu.dome, state);
        return;
    }
    // At a picture's edge the filter reaches half a texel beyond it. Repeat finds the far edge there.
    let sampler =
        Sampler::TRILINEAR.wrapping(if params.repeat_wrap { Wrap::Repeat } else { Wrap::Clamp });
    for (face, picture) in (0..6).zip(&gpu.pictures) {
        draw.texture("u_picture", picture, sampler);
        draw.draw_range("one square of the box", &gpu.sky_box, 6 * face..6 * face + 6, state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn every_triangle_faces_the_centre() {
        for [a, b, c] in sky_box().with(dome()).triangles().map(|t| t.map(|v| v.position)) {
            assert!((b - a).cross(c - a).dot(a) < 1e-6);
        }
    }

    #[test]
    fn the_texel_that_is_looked_up_lies_in_that_direction_on_the_mesh() {
        let corners = sky_box().vertices;
        for_seeds(|rng| {
            let direction = random_vec3(rng, 1.0).normalize();
            let (name, uv) = look_up(direction);
            let first = 4 * FACES.iter().position(|face| face.0 == name).unwrap();
            let row = |at: usize| corners[at].position.lerp(corners[at + 1].position, uv.x);
            assert!(row(first).lerp(row(first + 2), uv.y).normalize().abs_diff_eq(direction, 1e-5));
        });
    }
}
