//! A cartoon has a few flat tones and a line round everything. The tones are ordinary lighting,
//! cut into bands. The line is the surface seen edge on, or the inside of a slightly larger copy.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::lessons::prelude::*;

choices! {
    Outline { Hull = "hull", Rim = "rim", None = "none" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    bands: u32 = 3, whole(2, 8);
    highlight_bands: u32 = 2, whole(2, 4);
    shininess: f32 = 60.0, slider(4.0, 200.0).logarithmic();
    outline: Outline = Outline::Hull, pick();
    width: f32 = 0.016, slider(0.0, 0.04).when("outline=hull");
    rim: f32 = 0.3, slider(0.0, 0.7).when("outline=rim");
    sway: bool = true, toggle();
    /// The direction towards the light.
    light: Vec3 = vec3(-0.62, 0.64, 0.45), drag(-1.0, 1.0);
    /// A point on the surface, in the model's own space.
    probe: Vec3 = vec3(0.1, 0.6, 0.24), drag(-1.5, 1.5);
    camera: Orbit = Orbit::new(0.0, 16.0, 2.6), orbit(1.8, 6.0);
    split_hull: bool = false, pitfall().when("outline=hull").staged_with("width=0.03");
}

const TARGET: Vec3 = vec3(0.0, 0.54, 0.0);
/// What paint is multiplied by in the darkest band. Cartoon shade is coloured, not black.
const SHADE: Color = Color::hex(0xb07fa8);
const TOON: Program = program!(
    "toon/toon.vert",
    "toon/toon.frag",
    "toon/bands.glsl",
    "toon/technique.glsl",
    "stage/picture.glsl"
);
const INKED: Program = program!("toon/toon.vert", "toon/ink.frag", "toon/technique.glsl");

/// A copy of the model with the normals that it swells along.
fn hull(gl: &Gl, asset: &ModelAsset, is_split: bool) -> Mesh {
    let normals = if is_split { pitfalls::lighting_normals } else { technique::hull_normals };
    let mut hull = asset.model.clone();
    for (vertex, normal) in hull.vertices.iter_mut().zip(normals(asset)) {
        vertex.normal = normal;
    }
    gl.model("hull", &hull)
}

pub struct Toon {
    asset: Rc<ModelAsset>,
    /// Fewer triangles will do for the small view and the shadows. A reader's model has none.
    coarse: Option<ModelAsset>,
    swayed_for: f32,
}

pub struct Gpu {
    model: AssetMesh,
    coarse: Option<AssetMesh>,
    hull: Mesh,
    hull_is_split: bool,
}

impl Lesson for Toon {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let toys = || scene::duck_on_a_block(8).welded();
        let coarse = (!setup.has_file()).then(|| scene::duck_on_a_block(4));
        Self { asset: setup.model_or(params.up_axis, toys), coarse, swayed_for: 0.0 }
    }

    fn restart(&mut self, setup: &Setup, params: &Params) {
        if let Some(model) = setup.model(params.up_axis) {
            self.asset = model;
        }
        self.swayed_for = 0.0;
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            model: gl.asset("model", &self.asset),
            coarse: self.coarse.as_ref().map(|coarse| gl.asset("coarse model", coarse)),
            hull: hull(gl, &self.asset, false),
            hull_is_split: false,
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("light") {
            params.light = drag.direction(TARGET);
        }
        if let Some(drag) = input.drag("probe") {
            let ray = drag.handle.camera.ray(drag.to);
            params.probe = self.asset.pick(ray, self.turn()).unwrap_or(params.probe);
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.sway
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if params.sway {
            self.swayed_for += Tick::SECONDS;
        }
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        if gpu.hull_is_split != params.split_hull {
            gpu.hull = hull(gl, &self.asset, params.split_hull);
            gpu.hull_is_split = params.split_hull;
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (side, main) = frame.area().split(0.36);
        let (smooth, ramp) = side.inset(4.0).split(0.56);
        let to_light = params.light.try_normalize().unwrap_or_else(|| {
            frame.message("no_direction");
            Vec3::Y
        });
        frame.clear("clear", Clear::all(SLATE));

        let cull_face = self.asset.closed.then_some(Face::Back);
        let coarse = gpu.coarse.as_ref().unwrap_or(&gpu.model);
        let rim = if params.outline == Outline::Rim { params.rim } else { 0.0 };
        for (label, area, bands, highlight_bands, rim) in [
            ("smooth shading, to compare", smooth.inset(4.0), 0, 0, 0.0),
            ("the same light, cut into bands", main, params.bands, params.highlight_bands, rim),
        ] {
            frame.view(&params.camera.camera(area, TARGET));
            frame.caption(if bands == 0 { "smooth" } else { "toon" });
            let model = if bands == 0 { coarse } else { &gpu.model };
            scene::backdrop(frame, bands);
            scene::cast_shadow(frame, &coarse.whole, self.turn(), to_light, cull_face);
            frame
                .program(&TOON)
                .uniform("u_model", self.turn())
                .uniform("u_swell", 0.0)
                .uniform("u_to_light", to_light)
                .uniform("u_bands", bands as f32)
                .uniform("u_highlight_bands", highlight_bands as f32)
                .uniform("u_shininess", params.shininess)
                .uniform("u_rim", rim)
                .uniform("u_shade", SHADE)
                .uniform("u_ink", INK)
                .asset(label, model, State { cull_face, ..State::SOLID });
        }

        if params.outline == Outline::Hull {
            frame
                .program(&INKED)
                .uniform("u_model", self.turn())
                .uniform("u_swell", params.width)
                .uniform("u_ink", INK)
                .draw(
                    "outline: the back faces of a swollen copy",
                    &gpu.hull,
                    technique::inside_only(),
                );
        }

        frame.readout("triangles", self.asset.model.triangle_count());
        frame.readout("area", self.asset.area);
        diagram::light(frame, to_light);
        diagram::follow_probe(frame, ramp.inset(4.0), params, &self.asset, self.turn(), to_light);
    }
}

impl OpensFiles for Toon {
    const OPENS: Opens =
        Opens::model(|_, file| OpenedModel::unpack(file, |model| model.standing().at_most(0.75)));

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}

impl Toon {
    fn turn(&self) -> Mat4 {
        Mat4::from_rotation_y(0.45 * (0.7 * self.swayed_for).sin())
    }
}
