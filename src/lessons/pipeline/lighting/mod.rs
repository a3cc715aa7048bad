//! Phong's model adds three terms: ambient light from everywhere, diffuse light that depends on
//! the angle to the lamp, and a specular highlight that depends on the eye as well.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::lessons::prelude::*;

choices! {
    Shape { Teapot = "teapot", Ball = "ball", Cube = "cube" }
}

choices! {
    Shading { Fragment = "fragment", Vertex = "vertex", Both = "both" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    shape: Shape = Shape::Teapot, pick().restarts();
    shading: Shading = Shading::Fragment, pick();
    ambient: f32 = 0.3, slider(0.0, 1.0);
    diffuse: f32 = 0.8, slider(0.0, 1.0);
    specular: f32 = 0.6, slider(0.0, 1.0);
    shininess: f32 = 16.0, slider(1.0, 200.0).logarithmic();
    guides: bool = true, toggle();
    light: Vec3 = vec3(-1.5, 2.1, 1.7), drag(-5.0, 5.0);
    /// A point on the surface, in the model's own space.
    probe: Vec3 = vec3(-0.14, 0.74, 0.44), drag(-1.5, 1.5);
    scale: Vec3 = Vec3::splat(1.6), drag(0.4, 2.5);
    camera: Orbit = Orbit::new(0.0, 20.0, 6.4), orbit(4.5, 14.0);
    scaled_normals: bool = false, pitfall();
    lit_alpha: bool = false, pitfall();
}

const TARGET: Vec3 = vec3(0.0, 1.0, 0.0);
const PHONG: Program = program!(
    "lighting/phong.vert",
    "lighting/phong.frag",
    "lighting/phong.glsl",
    "lighting/technique.glsl",
    "lighting/pitfalls.glsl",
    "stage/picture.glsl"
);
/// Blending is on, as it is in any scene that has glass in it. An alpha of 1 changes nothing.
const BLENDED: State = State { blend: Some(Blend::ALPHA), ..State::SOLID };

impl Params {
    fn model_matrix(&self) -> Mat4 {
        Mat4::from_scale(self.scale)
    }

    fn normal_matrix(&self) -> Mat3 {
        if self.scaled_normals {
            pitfalls::model_matrix_for_normals(self.model_matrix())
        } else {
            technique::normal_matrix(self.model_matrix())
        }
    }

    fn strengths(&self) -> Vec3 {
        vec3(self.ambient, self.diffuse, self.specular)
    }
}

pub struct Lighting {
    asset: Rc<ModelAsset>,
    is_readers: bool,
}

pub struct Gpu {
    model: AssetMesh,
    table: AssetMesh,
}

impl Lesson for Lighting {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let shape = || match params.shape {
            Shape::Teapot => props::teapot(BRICK),
            Shape::Ball => shapes::sphere(1.0, 16).painted(BRICK),
            Shape::Cube => shapes::cuboid(1.0, 1.0, 1.0).painted(BRICK),
        };
        let asset = setup.model_or(params.up_axis, || ModelAsset::new(shape()).standing());
        Self { asset, is_readers: setup.has_file() }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            model: gl.asset("model", &self.asset),
            table: gl.asset("table", &ModelAsset::new(scene::table())),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("light") {
            params.light = drag.free();
        }
        if let Some(drag) = input.drag("probe") {
            let ray = drag.handle.camera.ray(drag.to);
            params.probe = self.asset.pick(ray, params.model_matrix()).unwrap_or(params.probe);
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (main, side) = frame.area().split(0.75);
        frame.clear("clear", Clear::all(SLATE));

        let panels = diagram::thirds(side);
        let labels = ["ambient alone", "diffuse alone", "specular alone"];
        for ((panel, label), only) in panels.into_iter().zip(labels).zip(Vec3::AXES) {
            diagram::enter_panel(
                frame,
                panel,
                params,
                self.is_readers.then(|| self.asset.bounds()),
            );
            self.draw_model(gpu, params, frame, label, params.strengths() * only);
        }

        let camera = params.camera.camera(main, TARGET);
        frame.view(&camera);
        scene::draw(&gpu.table, params, frame);
        self.draw_model(gpu, params, frame, "the three terms added", params.strengths());

        frame.readout("triangles", self.asset.model.triangle_count());
        frame.readout("area", self.asset.area);
        if self.is_readers && params.shape != Shape::Teapot {
            frame.message("own_model");
        }
        diagram::lamp(frame, params);
        let Some(spot) = self.asset.spot_near(params.probe) else { return };
        diagram::follow_probe(frame, params, &self.asset, spot);
        diagram::name_panels(frame, main, panels, params);
    }
}

impl OpensFiles for Lighting {
    const OPENS: Opens = Opens::model(|_, file| OpenedModel::unpack(file, ModelAsset::standing));
}

impl Lighting {
    /// Draws per fragment, per vertex, or each in its half of the view.
    #[track_caller]
    fn draw_model(
        &self,
        gpu: &Gpu,
        params: &Params,
        frame: &mut Frame,
        label: &'static str,
        strengths: Vec3,
    ) {
        let area = frame.camera().area;
        let parts: &[_] = match params.shading {
            Shading::Fragment => &[(false, area)],
            Shading::Vertex => &[(true, area)],
            Shading::Both => &[(true, area.columns(0.5).0), (false, area.columns(0.5).1)],
        };
        for &(per_vertex, part) in parts {
            let state = State { scissor: Some(frame.screen.pixel_rect(part)), ..BLENDED };
            let mut draw = frame.program(&PHONG);
            draw.uniform("u_model", params.model_matrix())
                .uniform("u_normal_matrix", params.normal_matrix())
                .uniform("u_light", params.light)
                .uniform("u_strengths", strengths)
                .uniform("u_shininess", params.shininess)
                .uniform("u_per_vertex", per_vertex)
                .uniform("u_scaled_normals", params.scaled_normals)
                .uniform("u_lit_alpha", params.lit_alpha)
                .asset(label, &gpu.model, state);
            if !self.asset.closed {
                let backs = State { cull_face: Some(Face::Front), ..state };
                draw.uniform("u_normal_matrix", -params.normal_matrix());
                draw.asset(
                    "the back faces of an open model, with normals reversed",
                    &gpu.model,
                    backs,
                );
            }
        }
    }
}
