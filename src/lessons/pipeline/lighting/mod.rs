//! Phong's model adds three terms: ambient light from everywhere, diffuse light that depends on
//! the angle to the lamp, and a specular highlight that depends on the eye as well.

mod diagrams;
mod scenery;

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
    "stage/picture.glsl"
);
/// Blending is on, as it is in any scene that has glass in it. An alpha of 1 changes nothing.
const BLENDED: State = State { blend: Some(Blend::ALPHA), ..State::SOLID };

impl Params {
    fn model_matrix(&self) -> Mat4 {
        Mat4::from_scale(self.scale)
    }

    /// Stretching a surface along x makes its slopes gentler, so its normals lean less towards x.
    fn normal_matrix(&self) -> Mat3 {
        let linear = Mat3::from_mat4(self.model_matrix());
        if self.scaled_normals { linear } else { linear.inverse().transpose() }
    }

    fn strengths(&self) -> Vec3 {
        vec3(self.ambient, self.diffuse, self.specular)
    }
}

/// The twin of `phong` in `phong.glsl`, for the arrows and the read-outs.
struct Phong {
    position: Vec3,
    n: Vec3,
    l: Vec3,
    v: Vec3,
    r: Vec3,
    /// Ambient, diffuse and specular.
    terms: Vec3,
}

impl Phong {
    /// `position` and `normal` are in the model's own space.
    fn at(position: Vec3, normal: Vec3, eye: Vec3, params: &Params) -> Self {
        let position = params.model_matrix().transform_point3(position);
        let normal = params.normal_matrix() * normal;
        let n = if params.scaled_normals { normal } else { normal.normalize_or_zero() };
        let l = (params.light - position).normalize_or_zero();
        let v = (eye - position).normalize_or_zero();
        let r = (2.0 * n.dot(l) * n - l).normalize_or_zero();

        let diffuse = n.dot(l).max(0.0);
        let specular = if diffuse > 0.0 { r.dot(v).max(0.0).powf(params.shininess) } else { 0.0 };
        Self { position, n, l, v, r, terms: params.strengths() * vec3(1.0, diffuse, specular) }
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
            table: gl.asset("table", &ModelAsset::new(scenery::table())),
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

        let panels = diagrams::thirds(side);
        let labels = ["ambient alone", "diffuse alone", "specular alone"];
        for ((panel, label), only) in panels.into_iter().zip(labels).zip(Vec3::AXES) {
            diagrams::enter_panel(
                frame,
                panel,
                params,
                self.is_readers.then(|| self.asset.bounds()),
            );
            self.draw_model(gpu, params, frame, label, params.strengths() * only);
        }

        let camera = params.camera.camera(main, TARGET);
        frame.view(&camera);
        scenery::draw(&gpu.table, params, frame);
        self.draw_model(gpu, params, frame, "the three terms added", params.strengths());

        frame.readout("triangles", self.asset.model.triangle_count());
        frame.readout("area", self.asset.area);
        if self.is_readers && params.shape != Shape::Teapot {
            frame.message("own_model");
        }
        diagrams::lamp(frame, params);
        let Some(spot) = self.asset.spot_near(params.probe) else { return };
        let spot = self.asset.visible_normals(spot, camera.eye() / params.scale);
        let light = |position, normal| Phong::at(position, normal, camera.eye(), params);
        let exact = light(spot.position(), spot.mean(|corner| corner.normal));
        let from_corners = spot.mean(|corner| light(corner.position, corner.normal).terms);
        let color = self.asset.paint(&spot) * (exact.terms.x + exact.terms.y) + exact.terms.z;
        frame.readout("n_dot_l", exact.n.dot(exact.l));
        frame.readout("r_dot_v", exact.r.dot(exact.v));
        frame.readout("facing", u8::from(exact.n.dot(exact.l) > 0.0));
        frame.readout("normal", exact.n);
        frame.readout("terms", exact.terms);
        frame.readout("vertex_terms", from_corners);
        frame.readout("color", color.min(Vec3::ONE));
        frame.handle("probe", exact.position, PAPER);
        if params.guides {
            diagrams::on_the_model(frame, params, &spot, &exact);
            diagrams::from_the_side(frame, &exact);
        }
        diagrams::name_panels(frame, main, panels, params);
    }
}

impl OpensFiles for Lighting {
    const OPENS: Opens = Opens::model(|file| OpenedModel::unpack(file, ModelAsset::standing));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn the_normal_stays_square_to_a_scaled_surface_and_r_is_the_mirror_image_of_l() {
        for_seeds(|rng| {
            let (scale, light) = (random_vec3(rng, 1.0) + 1.5, random_vec3(rng, 5.0));
            let params = Params { scale, light, ..Params::default() };
            let normal = random_vec3(rng, 1.0).normalize();
            let phong = Phong::at(random_vec3(rng, 1.0), normal, Vec3::Z * 9.0, &params);
            let (first, second) = normal.any_orthonormal_pair();
            let square = (first * scale).cross(second * scale).normalize();
            assert!(phong.n.abs_diff_eq(square, 1e-4));
            assert!(phong.r.abs_diff_eq((-phong.l).reflect(square), 1e-3));
        });
    }

    #[test]
    fn a_light_behind_the_surface_leaves_only_the_ambient_term() {
        let params = Params { light: vec3(-5.0, -0.1, 0.0), shininess: 1.0, ..Params::default() };
        let phong = Phong::at(Vec3::ZERO, Vec3::Y, vec3(5.0, 0.1, 0.0), &params);
        assert!(phong.r.dot(phong.v) > 0.9);
        assert_eq!(phong.terms, vec3(params.ambient, 0.0, 0.0));
    }
}
