//! The sky is a picture on a small box or dome around the camera. It is drawn first and writes no
//! depth, so everything covers it; and it travels with the eye, so it never comes any nearer.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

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
            sky_box: gl.model("six squares", &scene::sky_box()),
            dome: gl.model("dome", &scene::dome()),
            balloons: gl.model("balloons", &scene::balloons()),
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
            params.position = eye.xz() - scene::route(self.seconds_travelled);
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
        let place = params.position + scene::route(self.seconds_travelled);
        let (eye, ahead) =
            (vec3(place.x, EYE_HEIGHT, place.y), technique::direction(params.heading, params.tilt));
        let camera = Camera::perspective(inside, eye, eye + ahead, params.fov, 400.0);

        let around = if params.left_behind {
            pitfalls::around_the_origin
        } else {
            technique::around_the_eye
        };
        let model = around(eye, params.size);

        frame.clear("clear", Clear::all(scene::EVENING.horizon));
        frame.view(&camera);
        draw_sky(gpu, params, model, technique::backdrop(), frame);
        if params.shape == Shape::Dome {
            scene::EVENING.floor(frame, State::SOLID);
        }
        let label = "balloons, which cover the sky however far they are";
        scene::EVENING.lit(frame).draw(label, &gpu.balloons, State::SOLID);
        diagram::mark_inside(params, model, frame);

        // From outside, culling takes the near side away and shows the pictures within.
        frame.view(&params.camera.camera(outside, vec3(3.5, 4.5, 6.0)));
        scene::draw_studio(frame);
        draw_sky(gpu, params, model, State::SOLID, frame);
        scene::EVENING.lit(frame).draw("balloons, from outside", &gpu.balloons, State::SOLID);
        diagram::mark_outside(params, model, &camera, frame);

        diagram::report(params, model, eye, ahead, frame);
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
        let sampler = technique::panorama_sampler();
        draw.texture("u_picture", &gpu.pictures[6], sampler).draw("the dome", &gpu.dome, state);
        return;
    }
    let sampler =
        if params.repeat_wrap { pitfalls::repeating_sampler() } else { technique::face_sampler() };
    for (face, picture) in (0..6).zip(&gpu.pictures) {
        draw.texture("u_picture", picture, sampler);
        draw.draw_range("one square of the box", &gpu.sky_box, 6 * face..6 * face + 6, state);
    }
}
