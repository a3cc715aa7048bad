//! The painter's order beside a depth buffer, on three sticks that no order can get right.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use glam::camera::rh::proj::opengl::perspective;

use crate::lessons::prelude::*;

choices! {
    Method { Both = "both", Painter = "painter", Buffer = "buffer" }
}

choices! {
    Shade { Paint = "paint", Depth = "depth", Distance = "distance" }
}

params! {
    method: Method = Method::Both, pick();
    drawn: u32 = 4, whole(1, 4);
    reverse: bool = false, toggle().when("method=both|buffer");
    shade: Shade = Shade::Paint, pick();
    near: f32 = 4.0, slider(0.01, 6.0).logarithmic();
    far: f32 = 20.0, slider(20.0, 1000.0).logarithmic();
    bits: i32 = 24, whole(4, 24).when("method=both|buffer");
    factor: f32 = -1.0, slider(-150.0, 4.0).when("method=both|buffer");
    units: f32 = -2.0, slider(-16.0, 16.0).when("method=both|buffer");
    /// The x and z of a point at the height at which the sticks cross.
    probe: Vec2 = vec2(1.7, 1.05), drag(-4.0, 4.0).when("method=both|buffer");
    spin: bool = false, toggle();
    guides: bool = true, toggle();
    camera: Orbit = Orbit::new(0.0, 45.0, 11.0), orbit(10.0, 16.0).pitch(15.0, 85.0);
    sort_by_centres: bool = false, pitfall().when("method=both|painter").staged_with("camera=60,35,11");
    not_cleared: bool = false, pitfall().when("method=both|buffer").staged_with("spin=1");
    coplanar: bool = false, pitfall().when("method=both|buffer").overrides(&[("factor", ""), ("units", "")]);
}

const THING: Program = program!(
    "depth-buffer/thing.vert",
    "depth-buffer/thing.frag",
    "depth-buffer/technique.glsl",
    "stage/light.glsl",
);

const STAGE: Stage = Stage::STUDIO;
const TARGET: Vec3 = vec3(0.0, -0.3, 0.0);
/// In radians a second.
const SPIN: f32 = 0.4;
/// The bits of a real depth buffer.
const ALL_BITS: i32 = 24;

/// One of the two pictures.
struct View {
    is_painters: bool,
    camera: Camera,
    turn: f32,
    /// Of [`scene::NAMES`].
    order: [usize; 4],
}

impl View {
    fn drawn(&self, params: &Params) -> &[usize] {
        &self.order[..params.drawn as usize]
    }

    /// How far ahead of the eye a point lies, along the camera's own axis.
    fn distance(&self, point: Vec3) -> f32 {
        -self.camera.view.transform_point3(point).z
    }
}

pub struct DepthBuffer {
    things: [ModelAsset; 4],
}

pub struct Gpu {
    things: [Mesh; 4],
    decal: Mesh,
}

impl DepthBuffer {
    fn view(&self, is_painters: bool, area: Rect, turn: f32, params: &Params) -> View {
        let usual = params.camera.camera(area, TARGET);
        let fov = 2.0 * usual.projection.y_axis.y.recip().atan();
        let projection = perspective(fov, area.aspect(), params.near, params.far);
        let order = if params.reverse { [3, 2, 1, 0] } else { [0, 1, 2, 3] };
        let mut view = View { is_painters, camera: Camera { projection, ..usual }, turn, order };
        if is_painters {
            let key =
                if params.sort_by_centres { pitfalls::centre_key } else { technique::sort_key };
            view.order = technique::far_to_near(std::array::from_fn(|index| {
                let placement = scene::placement(index, turn);
                let points = self.things[index].model.vertices.iter().map(|it| it.position);
                key(&Vec::from_iter(points.map(|it| view.distance(placement.transform_point3(it)))))
            }));
        }
        view
    }

    fn views(&self, area: Rect, turn: f32, params: &Params) -> Vec<View> {
        let view = |is_painters, area| self.view(is_painters, area, turn, params);
        let (first, second) = area.split(0.5);
        match params.method {
            Method::Both => vec![view(true, first), view(false, second)],
            method => vec![view(method == Method::Painter, area)],
        }
    }
}

impl Lesson for DepthBuffer {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self { things: std::array::from_fn(|index| ModelAsset::new(scene::thing(index))) }
    }

    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            things: std::array::from_fn(|it| gl.model(scene::NAMES[it], &self.things[it].model)),
            decal: gl.model("decal", &scene::decal()),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(to) = input.drag("probe").and_then(|drag| drag.on_plane(Vec3::Y)) {
            params.probe = to.xz();
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.spin
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let has_graph = params.guides && params.method != Method::Painter;
        let (above, graph) = frame.area().rows(if has_graph { 0.72 } else { 1.0 });
        let speed = if params.spin { SPIN } else { 0.0 };
        let views = self.views(above, speed * frame.time, params);
        if params.not_cleared {
            // Each frame here stands alone, so the one whose depths are left over is drawn first.
            frame.clear("clear before the earlier frame", technique::clear(STAGE.horizon));
            for view in self.views(above, speed * (frame.time - 0.5), params) {
                gpu.draw_things(frame, &view, params);
            }
            frame.clear("clear all but the depth", pitfalls::clear_without_depth(STAGE.horizon));
        } else {
            frame.clear("clear", technique::clear(STAGE.horizon));
        }
        for view in &views {
            let usual = params.camera.camera(view.camera.area, TARGET);
            let drop = Mat4::from_translation(Vec3::NEG_Y * scene::BOARD_THICKNESS);
            frame.view(&Camera { view: usual.view * drop, ..usual });
            STAGE.floor(frame, State::GL_DEFAULT);
            gpu.draw_things(frame, view, params);
        }
        diagram::draw(frame, &self.things, &views, graph, params);
    }
}

impl Gpu {
    fn draw_things(&self, frame: &mut Frame, view: &View, params: &Params) {
        let has_fewer_bits = !view.is_painters && params.bits < ALL_BITS;
        let program = if has_fewer_bits { THING.defining("FEWER_BITS") } else { THING };
        let decal = if params.coplanar { pitfalls::decal_without_offset } else { technique::decal };
        let (solid, decal) = match view.is_painters {
            true => (technique::painted_over(), technique::painted_over()),
            false => (technique::depth_tested(), decal(params.factor, params.units)),
        };
        let extent = params.camera.distance + vec2(-1.0, 1.0) * scene::BOARD_RADIUS;
        frame.view(&view.camera);
        for &index in view.drawn(params) {
            let mut draw = STAGE.light(frame, &program);
            draw.uniform("u_near", params.near)
                .uniform("u_far", params.far)
                .uniform("u_bits", params.bits)
                .uniform("u_shade", params.shade as i32)
                .uniform("u_extent", extent)
                .uniform("u_model", scene::placement(index, view.turn))
                .draw(scene::NAMES[index], &self.things[index], solid);
            // A polygon offset does nothing to a depth that the shader writes itself.
            if index == 0 && params.shade == Shade::Paint && !has_fewer_bits {
                draw.draw("decal", &self.decal, decal);
                for &stick in view.drawn(params).iter().filter(|&&it| it > 0) {
                    let placement = scene::placement(stick, view.turn);
                    STAGE.cast_shadow(frame, &self.things[stick], placement);
                }
            }
        }
    }
}
