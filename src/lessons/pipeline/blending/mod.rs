//! Three panes of stained glass before a village, under any blend that WebGL has.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

params! {
    source: Factor = Factor::SrcAlpha, pick();
    destination: Factor = Factor::OneMinusSrcAlpha, pick();
    equation: Equation = Equation::Add, pick();
    alpha_from_color: bool = false, toggle();
    alpha: f32 = 0.65, slider(0.0, 1.0).when("alpha_from_color=0");
    constant: Vec4 = vec4(1.0, 0.7, 0.3, 0.5), drag(0.0, 1.0);
    night: bool = false, toggle().restarts();
    red: Vec3 = vec3(-1.1, 1.55, 1.0), drag(-4.0, 4.0);
    yellow: Vec3 = vec3(0.1, 2.0, 0.0), drag(-4.0, 4.0);
    blue: Vec3 = vec3(1.2, 1.65, 0.0), drag(-4.0, 4.0);
    /// The pixel that is followed is the one in which this point appears.
    probe: Vec3 = vec3(-1.6, 0.95, 1.3), drag(-6.0, 6.0);
    camera: Orbit = Orbit::new(0.0, 7.0, 7.6), orbit(5.0, 14.0);
    near_first: bool = false, pitfall();
    depth_writes: bool = false, pitfall();
}

const TARGET: Vec3 = vec3(0.0, 1.5, 0.0);
const PAINTED: Program =
    program!("blending/painted.vert", "blending/painted.frag", "blending/technique.glsl");

/// WebGL must run on Direct3D, which cannot use the constant's colour and its alpha at once.
fn refused(params: &Params) -> bool {
    let uses =
        |pair: [Factor; 2]| pair.contains(&params.source) || pair.contains(&params.destination);
    uses([Factor::ConstantColor, Factor::OneMinusConstantColor])
        && uses([Factor::ConstantAlpha, Factor::OneMinusConstantAlpha])
}

fn chosen_blend(params: &Params) -> Blend {
    let [r, g, b, a] = params.constant.to_array();
    // A refused call changes nothing, which in a new context leaves ONE and ZERO.
    let (source, destination) = if refused(params) {
        (Factor::One, Factor::Zero)
    } else {
        (params.source, params.destination)
    };
    technique::blend(source, destination, params.equation, Color { r, g, b, a })
}

#[derive(Clone, Copy)]
pub struct Pane {
    index: usize,
    centre: Vec3,
    to_world: Mat4,
}

fn panes_in_order(params: &Params, eye: Vec3) -> [Pane; 3] {
    // The yellow and blue panes pass through each other, so no order is right for all of both.
    let places = [(0, params.red, 8.0f32), (1, params.yellow, 24.0), (2, params.blue, -28.0)];
    let panes = places.map(|(index, centre, degrees)| {
        let turn = Quat::from_rotation_y(degrees.to_radians());
        Pane { index, centre, to_world: Mat4::from_rotation_translation(turn, centre) }
    });
    let order = if params.near_first { pitfalls::near_to_far } else { technique::far_to_near };
    order(eye, panes.map(|pane| pane.centre)).map(|index| panes[index])
}

pub struct Blending {
    village: Model,
    stand: Model,
    glass: [Model; 3],
}

pub struct Gpu {
    village: Mesh,
    stand: Mesh,
    glass: [Mesh; 3],
}

impl Lesson for Blending {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, params: &Params) -> Self {
        let stage = if params.night { Stage::NIGHT } else { Stage::DAY };
        let glass = scene::PANES.map(|(_, _, color)| scene::glass(color));
        Self { village: scene::village(&stage), stand: scene::stand(&stage), glass }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            village: gl.model("village", &self.village),
            stand: gl.model("stand", &self.stand),
            glass: self.glass.each_ref().map(|glass| gl.model("glass", glass)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        let Params { red, yellow, blue, probe, .. } = params;
        for (key, point) in [("red", red), ("yellow", yellow), ("blue", blue), ("probe", probe)] {
            if let Some(drag) = input.drag(key) {
                *point = drag.free().with_y(drag.free().y.max(0.0));
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let camera = params.camera.camera(frame.area(), TARGET);
        let panes = panes_in_order(params, camera.eye());
        frame.clear("clear", Clear::all(INK));
        frame.view(&camera);

        let mut draw = frame.program(&PAINTED);
        draw.uniform("u_alpha", 1.0).uniform("u_alpha_from_color", false);
        draw.uniform("u_model", Mat4::IDENTITY);
        draw.draw("opaque things first", &gpu.village, technique::opaque());
        for pane in &panes {
            draw.uniform("u_model", pane.to_world).draw(
                "an opaque stand",
                &gpu.stand,
                technique::opaque(),
            );
        }

        let glass = if params.depth_writes { pitfalls::glass_with_depth } else { technique::glass };
        let glass = glass(chosen_blend(params));
        draw.uniform("u_alpha", params.alpha)
            .uniform("u_alpha_from_color", params.alpha_from_color);
        for pane in &panes {
            let label = scene::PANES[pane.index].1;
            draw.uniform("u_model", pane.to_world).draw(label, &gpu.glass[pane.index], glass);
        }

        diagram::draw(frame, self, params, &panes);
    }
}
