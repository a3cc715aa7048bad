//! A cartoon has a few flat tones and a line round everything. The tones are ordinary lighting,
//! cut into bands. The line is the surface seen edge on, or the inside of a slightly larger copy.

mod diagrams;
mod toys;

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
const TOON: Program =
    program!("toon/toon.vert", "toon/toon.frag", "toon/bands.glsl", "stage/picture.glsl");
const INKED: Program = program!("toon/toon.vert", "toon/ink.frag");

/// Only the hull's far side is drawn. The model hides all of that but a margin.
const INSIDE_ONLY: State = State { cull_face: Some(Face::Front), ..State::SOLID };

/// The twin of `cut` in `bands.glsl`, for the ramp and the read-outs.
fn cut(x: f32, bands: u32) -> f32 {
    let bands = bands as f32;
    (x * bands).floor().min(bands - 1.0) / (bands - 1.0)
}

/// At a hard edge several vertices share a position, each with the normal of its own face. The hull
/// gives them all the mean of those, so that they stay together when it swells.
fn hull(asset: &ModelAsset) -> Model {
    let mut hull = asset.model.clone();
    for (vertex, &normal) in hull.vertices.iter_mut().zip(&asset.welded_normals) {
        vertex.normal = normal;
    }
    hull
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
}

impl Lesson for Toon {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let toys = || toys::duck_on_a_block(8).welded();
        let coarse = (!setup.has_file()).then(|| toys::duck_on_a_block(4));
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
            hull: gl.model("hull", &hull(&self.asset)),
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
            toys::backdrop(frame, bands);
            toys::cast_shadow(frame, &coarse.whole, self.turn(), to_light, cull_face);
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
            let hull = if params.split_hull { &gpu.model.whole } else { &gpu.hull };
            frame
                .program(&INKED)
                .uniform("u_model", self.turn())
                .uniform("u_swell", params.width)
                .uniform("u_ink", INK)
                .draw("outline: the back faces of a swollen copy", hull, INSIDE_ONLY);
        }

        frame.readout("triangles", self.asset.model.triangle_count());
        frame.readout("area", self.asset.area);
        diagrams::light(frame, to_light);
        self.follow_probe(params, to_light, ramp.inset(4.0), frame);
    }
}

impl OpensFiles for Toon {
    const OPENS: Opens =
        Opens::model(|file| OpenedModel::unpack(file, |model| model.standing().at_most(0.75)));

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}

impl Toon {
    fn turn(&self) -> Mat4 {
        Mat4::from_rotation_y(0.45 * (0.7 * self.swayed_for).sin())
    }

    /// Works out for one point what `toon.frag` does, and marks it on the ramps.
    fn follow_probe(&self, params: &Params, l: Vec3, panel: Rect, frame: &mut Frame) {
        let Some(spot) = self.asset.spot_near(params.probe) else { return };
        let eye = self.turn().inverse().transform_point3(frame.camera().eye());
        let spot = self.asset.visible_normals(spot, eye);
        let position = self.turn().transform_point3(spot.position());
        let n =
            self.turn().transform_vector3(spot.mean(|corner| corner.normal)).normalize_or_zero();
        let v = (frame.camera().eye() - position).normalize_or_zero();
        let diffuse = n.dot(l).max(0.0);
        let facing = n.dot((l + v).normalize_or_zero()).max(0.0);
        let specular = facing.powf(params.shininess) * f32::from(diffuse > 0.0);
        frame.readout("diffuse", diffuse);
        frame.readout("tone", cut(diffuse, params.bands));
        frame.readout("specular", specular);
        frame.readout("glint", cut(specular, params.highlight_bands));
        frame.readout("n_dot_v", n.dot(v));
        frame.handle("probe", position, PAPER);
        diagrams::ramps(frame, panel, params, self.asset.paint(&spot), [diffuse, specular]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_band_is_the_number_of_edges_passed() {
        for_seeds(|rng| {
            let (x, bands) = (rng.f32(), rng.u32(2..9));
            let passed = (1..bands).filter(|&edge| x >= edge as f32 / bands as f32).count();
            assert_eq!(cut(x, bands), passed as f32 / (bands - 1) as f32);
            assert_eq!([cut(0.0, bands), cut(1.0, bands)], [0.0, 1.0]);
        });
    }
}
