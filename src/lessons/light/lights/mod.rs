//! An island at night under three kinds of light: the moon is directional, the lamps are points,
//! and the lighthouse is a spot. Each fragment adds up what it gets from all of them.

mod diagram;
mod haze;
mod scene;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::lessons::prelude::*;

choices! {
    Guides { Kinds = "kinds", Falloff = "falloff", Cone = "cone", Glint = "glint", None = "none" }
}

choices! {
    Highlight { Blinn = "blinn", Phong = "phong", Both = "both" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    guides: Guides = Guides::Kinds, pick();
    ambient: f32 = 0.08, slider(0.0, 1.0);
    moonlight: f32 = 0.5, slider(0.0, 2.0);
    /// In degrees, from −z towards +x.
    moon_bearing: f32 = 21.0, slider(-180.0, 180.0);
    moon_height: f32 = 7.0, slider(0.0, 90.0);
    intensity: f32 = 2.5, slider(0.0, 12.0);
    lamp_color: Color = Color::hex(0xffb862), pick();
    lamp: Vec3 = vec3(1.4, 0.9, 2.6), drag(-7.0, 7.0);
    lanterns: f32 = 2.0, slider(0.0, 12.0);
    red_lantern: Vec3 = vec3(2.6, 1.2, 0.2), drag(-7.0, 7.0);
    green_lantern: Vec3 = vec3(-1.4, 1.1, -0.6), drag(-7.0, 7.0);
    spotlight: f32 = 90.0, slider(0.0, 300.0);
    /// The x and z of the ground that the spot points at.
    aim: Vec2 = vec2(-1.7, 1.7), drag(-8.0, 8.0);
    inner: f32 = 7.0, slider(0.0, 45.0);
    outer: f32 = 13.0, slider(1.0, 45.0);
    highlight: Highlight = Highlight::Blinn, pick();
    gloss: f32 = 0.6, slider(0.0, 2.0);
    shininess: f32 = 60.0, slider(2.0, 400.0).logarithmic();
    /// The x and z of a point on the square.
    probe: Vec2 = vec2(2.8, 1.9), drag(-3.0, 3.0);
    camera: Orbit = Orbit::new(0.0, 12.0, 11.0), orbit(7.0, 20.0);
    no_falloff: bool = false, pitfall();
    short_half: bool = false, pitfall().when("highlight=blinn|both");
}

/// The colours of the lights, as amounts of red, green and blue.
const SKYLIGHT: Vec3 = vec3(0.4, 0.5, 1.0);
const MOONLIGHT: Vec3 = vec3(0.7, 0.8, 1.0);
const SPOTLIGHT: Vec3 = vec3(0.85, 0.9, 1.0);
const RED_LANTERN: Color = Color::hex(0xff4f7a);
const GREEN_LANTERN: Color = Color::hex(0x2fffd0);

macro_rules! lit_program {
    ($($path:literal),+) => {
        program!(
            "lights/surface.vert",
            $($path,)+
            "lights/sum.glsl",
            "lights/technique.glsl",
            "lights/pitfalls.glsl",
            "gamma/technique.glsl"
        )
    };
}
const VILLAGE: Program = lit_program!("lights/village.frag");
const MODEL: Program = lit_program!("lights/model.frag", "stage/picture.glsl");
const SEA: Program = lit_program!("lights/sea.frag");

#[derive(Clone, Copy)]
struct Lamp {
    position: Vec3,
    color: Color,
    intensity: f32,
}

impl Lamp {
    fn light(self) -> Vec3 {
        self.color.linear() * self.intensity
    }
}

fn on_ground(place: Vec2) -> Vec3 {
    vec3(place.x, 0.0, place.y)
}

impl Params {
    fn to_moon(&self) -> Vec3 {
        Orbit::new(180.0 - self.moon_bearing, self.moon_height, 1.0).eye(Vec3::ZERO)
    }

    fn lamps(&self) -> [Lamp; 3] {
        [
            Lamp { position: self.lamp, color: self.lamp_color, intensity: self.intensity },
            Lamp { position: self.red_lantern, color: RED_LANTERN, intensity: self.lanterns },
            Lamp { position: self.green_lantern, color: GREEN_LANTERN, intensity: self.lanterns },
        ]
    }

    fn spot_axis(&self) -> Vec3 {
        (on_ground(self.aim) - scene::BEACON).normalize()
    }

    /// The cosines of the inner and the outer angle.
    fn cone(&self) -> Vec2 {
        vec2(self.inner, self.outer).map(|degrees| degrees.to_radians().cos())
    }

    /// A low camera looks above the square, to leave room for the sky.
    fn camera(&self, area: Rect) -> Camera {
        let target = Vec3::Y * 2.0 * (1.0 - smoothstep(10.0, 40.0, self.camera.pitch));
        Camera::perspective(area, self.camera.eye(target), target, 46.0, 400.0)
    }
}

pub struct Lights {
    statue: Rc<ModelAsset>,
}

pub struct Gpu {
    statue: AssetMesh,
    square: Mesh,
    village: Mesh,
    windows: Mesh,
    sea: Mesh,
}

impl Lesson for Lights {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let teapot = || ModelAsset::new(props::teapot(PAPER)).standing();
        Self { statue: setup.model_or(params.up_axis, teapot) }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let (village, windows) = scene::village_and_windows();
        Gpu {
            statue: gl.asset("statue", &self.statue),
            square: gl.model("square", &scene::square()),
            village: gl.model("village", &village),
            windows: gl.model("windows", &windows),
            sea: gl.model("sea", &scene::sea()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        for (key, position) in [
            ("lamp", &mut params.lamp),
            ("red_lantern", &mut params.red_lantern),
            ("green_lantern", &mut params.green_lantern),
        ] {
            if let Some(to) = input.drag(key).map(|drag| drag.free()) {
                *position = to.with_y(to.y.max(0.1));
            }
        }
        for (key, place) in [("aim", &mut params.aim), ("probe", &mut params.probe)] {
            if let Some(to) = input.drag(key).and_then(|drag| drag.on_plane(Vec3::Y)) {
                *place = to.xz();
            }
        }
        if let Some(drag) = input.drag("moon") {
            let towards = drag.handle.camera.ray(drag.to).direction;
            params.moon_bearing = towards.x.atan2(-towards.z).to_degrees();
            params.moon_height = towards.y.atan2(towards.xz().length()).to_degrees();
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let area = frame.area();
        frame.view(&params.camera(area));
        haze::sky(frame, params);
        let parts: &[_] = match params.highlight {
            Highlight::Blinn => &[(false, area)],
            Highlight::Phong => &[(true, area)],
            Highlight::Both => &[(true, area.columns(0.5).0), (false, area.columns(0.5).1)],
        };
        for &(phong, part) in parts {
            let state = State { scissor: Some(frame.screen.pixel_rect(part)), ..State::SOLID };
            let cull_face = self.statue.closed.then_some(Face::Back);
            // Near things first: the depth test then spares what they hide the cost of five lights.
            lit(frame, &MODEL, params, phong).uniform("u_model", scene::on_the_plinth()).asset(
                "statue",
                &gpu.statue,
                State { cull_face, ..state },
            );
            lit(frame, &VILLAGE.defining("MATTE"), params, phong).draw(
                "village",
                &gpu.village,
                state,
            );
            lit(frame, &VILLAGE, params, phong).draw("square", &gpu.square, state);
            lit(frame, &SEA, params, phong)
                .uniform("u_horizon", haze::NIGHT.horizon.linear())
                .draw("sea", &gpu.sea, state);
        }
        haze::glows(frame, &gpu.windows, params);

        frame.readout("triangles", self.statue.model.triangle_count());
        frame.readout("area", self.statue.area);
        if params.inner >= params.outer {
            frame.message("hard_edge");
        }
        diagram::draw(frame, params);
    }
}

impl OpensFiles for Lights {
    const OPENS: Opens = Opens::model(|_, file| OpenedModel::unpack(file, ModelAsset::standing));
}

/// Starts a draw with all the lights.
fn lit<'a>(frame: &'a mut Frame, program: &Program, params: &Params, phong: bool) -> Draw<'a> {
    let lamps = params.lamps();
    let uses_switches = phong || params.no_falloff || params.short_half;
    let program = if uses_switches { program.defining("SWITCHES") } else { *program };
    let mut draw = frame.program(&program);
    draw.uniform("u_model", Mat4::IDENTITY)
        .uniform("u_ambient", SKYLIGHT * params.ambient)
        .uniform("u_to_moon", params.to_moon())
        .uniform("u_moonlight", MOONLIGHT * params.moonlight)
        .uniform("u_lamps", &lamps.map(|lamp| lamp.position)[..])
        .uniform("u_lamplight", &lamps.map(Lamp::light)[..])
        .uniform("u_spot", scene::BEACON)
        .uniform("u_spot_axis", params.spot_axis())
        .uniform("u_spotlight", SPOTLIGHT * params.spotlight)
        .uniform("u_cone", params.cone())
        .uniform("u_gloss", params.gloss)
        .uniform("u_shininess", params.shininess)
        .uniform("u_phong", phong)
        .uniform("u_no_falloff", params.no_falloff)
        .uniform("u_short_half", params.short_half);
    draw
}
