//! A blank lesson: the reader writes the shader, and its uniforms become the controls. A course's
//! own shader lessons run on it too.

mod controls;
mod scene;
#[cfg(test)]
mod tests;
mod tokens;
mod uniforms;

use std::rc::Rc;

use crate::lessons::prelude::*;
use controls::Controls;

choices! {
    Scene { Model = "model", Plane = "plane" }
}

choices! {
    Subject { Teapot = "teapot", Duck = "duck", Sphere = "sphere", Torus = "torus" }
}

choices! {
    Channel { Checks = "checks", Noise = "noise" }
}

// Those of the scenes. `Controls` adds the shaders' own.
params! {
    scene: Scene = Scene::Model, pick();
    model: Subject = Subject::Teapot, pick().restarts().when("scene=model&file=0");
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL.when("scene=model&file=1");
    /// The direction towards the light.
    light: Vec3 = vec3(-0.62, 0.64, 0.45), drag(-1.0, 1.0).when("scene=model");
    channel: Channel = Channel::Checks, pick().when("scene=plane&file=0");
    /// As shares of the picture, from its bottom left corner.
    mouse: Vec2 = Vec2::ZERO, drag(0.0, 1.0).when("scene=plane");
    title: String = String::new(), field(60);
    words: String = String::new(), field(300);
    camera: Orbit = Orbit::new(-18.0, 17.0, 2.9), orbit(1.6, 8.0).when("scene=model");
}

/// Each has what the reader writes as its last file.
const MODEL: Program =
    program!("stage/lit.vert", "sandbox/model.frag", "stage/picture.glsl", "sandbox/model.glsl");
const PLANE: Program = program!("sandbox/plane.vert", "sandbox/plane.frag", "sandbox/plane.glsl");

/// Shadertoy counts frames, and most of its shaders expect 60 a second.
const FRAME_RATE: f32 = 60.0;
const CHANNELS: [&str; 4] = ["iChannel0", "iChannel1", "iChannel2", "iChannel3"];

pub struct Sandbox {
    asset: Rc<ModelAsset>,
    /// The reader's, with its bottom row first.
    picture: Option<Rc<Image>>,
    /// Where the pointer last went down, in the units of `mouse`.
    pressed: Vec2,
    is_down: bool,
}

pub struct Gpu {
    model: AssetMesh,
    checks: Texture,
    noise: Texture,
    picture: Option<Texture>,
}

impl Lesson for Sandbox {
    type Params = Controls;
    type Gpu = Gpu;

    fn new(setup: &Setup, Controls { fixed, .. }: &Controls) -> Self {
        let asset = setup.model_or(fixed.up_axis, || scene::subject(fixed.model));
        Self {
            asset,
            picture: setup.file::<Rc<Image>>().cloned(),
            pressed: Vec2::ZERO,
            is_down: false,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let texture = |label, image: &Image| gl.texture(label, image).with_mipmaps();
        Gpu {
            model: gl.asset("model", &self.asset),
            checks: texture("checks", &scene::checks()),
            noise: texture("noise", &scene::noise()),
            picture: self.picture.as_deref().map(|picture| texture("your picture", picture)),
        }
    }

    fn input(&mut self, Controls { fixed, .. }: &mut Controls, input: &Input) {
        if fixed.scene == Scene::Model {
            input.orbit(&mut fixed.camera);
            if let Some(drag) = input.drag("light") {
                fixed.light = drag.direction(scene::TARGET);
            }
            return;
        }
        let (pointer, size) = (input.pointer, input.screen.area().size().max(Vec2::ONE));
        let share = |point: Vec2| vec2(point.x, size.y - point.y) / size;
        self.pressed = pointer.pressed.map_or(self.pressed, share);
        self.is_down = pointer.down;
        if let Some(point) = pointer.position.filter(|_| pointer.down).or(pointer.pressed) {
            fixed.mouse = share(point);
        }
    }

    fn moves(&self, controls: &Controls) -> bool {
        controls.shader().reads_time
    }

    fn draw(&self, gpu: &Gpu, controls: &Controls, frame: &mut Frame) {
        let params = &controls.fixed;
        match params.scene {
            Scene::Model => draw_model(gpu, controls, frame),
            Scene::Plane => self.draw_plane(gpu, controls, frame),
        }
        if !params.title.is_empty() {
            frame.caption("title").title().side(Side::Corner);
        }
        if !params.words.is_empty() {
            frame.message("words");
        }
    }
}

fn draw_model(gpu: &Gpu, controls: &Controls, frame: &mut Frame) {
    let (params, time) = (&controls.fixed, frame.time);
    let to_light = params.light.normalize_or(Vec3::Y);
    frame.view(&params.camera.camera(frame.area(), scene::TARGET));
    scene::studio(frame, to_light);

    let mut draw = frame.program(&controls.shader().program);
    draw.uniform("u_model", Mat4::IDENTITY).uniform("u_to_light", to_light).uniform("iTime", time);
    controls.set_uniforms(&mut draw);
    draw.asset("the model, coloured by shade", &gpu.model, State::SOLID);

    if controls.offers("light") {
        scene::lamp(frame, to_light);
    }
}

impl Sandbox {
    fn draw_plane(&self, gpu: &Gpu, controls: &Controls, frame: &mut Frame) {
        let (params, time, pixels) = (&controls.fixed, frame.time, frame.screen.pixels.as_vec2());
        // As on Shadertoy, z is positive only while the button is held.
        let pressed = self.pressed * pixels * vec2(if self.is_down { 1.0 } else { -1.0 }, -1.0);
        let built_in = if params.channel == Channel::Checks { &gpu.checks } else { &gpu.noise };
        let first = gpu.picture.as_ref().unwrap_or(built_in);
        let channels = [first, &gpu.noise, &gpu.noise, &gpu.noise];
        let sizes = channels.map(|texture| texture.size().as_vec2().extend(1.0));
        frame.clear("clear", Clear::all(INK));

        let mut draw = frame.program(&controls.shader().program);
        draw.uniform("iResolution", pixels.extend(1.0))
            .uniform("iTime", time)
            .uniform("iFrame", (time * FRAME_RATE + 0.25) as i32)
            .uniform("iMouse", (params.mouse * pixels).extend(pressed.x).extend(pressed.y))
            .uniform("iDate", vec4(2000.0, 0.0, 1.0, time))
            .uniform("iChannelTime", &[time; 4][..])
            .uniform("iChannelResolution", &sizes[..]);
        for (name, texture) in CHANNELS.into_iter().zip(channels) {
            draw.texture(name, texture, Sampler::TRILINEAR.wrapping(Wrap::Repeat));
        }
        controls.set_uniforms(&mut draw);
        draw.cover("the picture, coloured by mainImage", State::GL_DEFAULT);
    }
}

impl OpensFiles for Sandbox {
    const OPENS: Opens = Opens {
        kind: "model picture",
        unpack: |kind, file| {
            if kind == "model" {
                return OpenedModel::unpack(file, |model| model.standing().at_most(0.9));
            }
            // Shadertoy turns a picture over too, since its y counts upwards.
            let mut picture = Image::fetch(file);
            picture.flip_rows();
            Box::new(Rc::new(picture))
        },
    };
}

impl DeclaresParams for Sandbox {
    fn declare(controls: &mut Controls, shaders: Shaders) -> Result<(), ShaderError> {
        *controls = match shaders {
            Shaders::Edited(edits) => controls.edited(edits)?,
            Shaders::Authored { id, scene, source } => Controls::authored(id, scene, source)?,
        };
        Ok(())
    }

    fn defaults(controls: &Controls) -> Controls {
        controls.defaults()
    }

    fn shows_file(controls: &Controls, setup: &Setup) -> bool {
        match controls.fixed.scene {
            Scene::Model => setup.file::<OpenedModel>().is_some(),
            Scene::Plane => setup.file::<Rc<Image>>().is_some(),
        }
    }
}
