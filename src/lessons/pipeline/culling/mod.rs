//! An opened solid as the settings cull it, with culling off, and from the side.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use diagram::verdicts::Verdicts;

use crate::lessons::prelude::*;

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    cull: bool = true, toggle();
    cull_face: Face = Face::Back, pick().when("cull=1");
    front_face: Winding = Winding::CounterClockwise, pick();
    /// The share of the triangles that is taken off the top.
    opening: f32 = 0.25, slider(0.0, 0.9);
    scale: Vec3 = Vec3::ONE, drag(-1.2, 1.2);
    guides: bool = true, toggle();
    /// Picks the triangle to work out. It is measured across the view, from the solid's centre.
    probe: Vec2 = vec2(0.36, -0.2), drag(-1.5, 1.5);
    camera: Orbit = Orbit::new(30.0, 35.0, 3.5), orbit(2.5, 10.0);
    negative_scale: bool = false, pitfall();
    no_depth_test: bool = false, pitfall();
}

const CENTRE: Vec3 = vec3(0.0, 1.2, 0.0);
const FRONT: Color = TEAL;
const BACK: Color = CORAL;

/// The model matrix, and the state to draw it with.
fn placement(params: &Params) -> (Mat4, State) {
    let depth =
        if params.no_depth_test { pitfalls::last_wins() } else { technique::nearest_wins() };
    let state = technique::cull(params.front_face, params.cull.then_some(params.cull_face), depth);
    let scaled =
        if params.negative_scale { pitfalls::mirrored_afterwards } else { technique::scaled };
    scaled(Mat4::from_translation(CENTRE), params.scale, state)
}

pub struct Culling {
    /// Within 1 of the origin. Its lowest triangles come first, so a shorter draw opens the top.
    solid: Rc<ModelAsset>,
    /// What stands inside it. A reader's model has nothing.
    contents: Option<Model>,
}

pub struct Gpu {
    solid: AssetMesh,
    contents: Option<Mesh>,
}

impl Lesson for Culling {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let duck = || props::duck().placed(vec3(0.0, -0.2, 0.15), -20.0, 0.7);
        let contents = (!setup.has_file()).then(duck);
        Self { solid: setup.model_or(params.up_axis, scene::icosahedron), contents }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            solid: gl.asset("solid", &self.solid),
            contents: self.contents.as_ref().map(|contents| gl.model("contents", contents)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("probe") {
            params.probe =
                drag.handle.camera.view.transform_vector3(drag.free() - CENTRE).truncate();
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let [main, unculled, side] = scene::cameras(frame.area(), params.camera);
        let (model, state) = placement(params);
        let verdicts = Verdicts::new(&self.solid, params, &main);
        let draw_solid = |frame: &mut Frame, label, state| {
            let mut sides = scene::painted(frame, &scene::SIDES, &self.solid, model);
            sides.asset_ranges(label, &gpu.solid, &verdicts.sent, state);
            if let Some(contents) = &gpu.contents {
                let mut lit = Stage::STUDIO.lit(frame);
                lit.uniform("u_model", model).draw("its contents, drawn last", contents, state);
            }
        };

        frame.clear("clear", Clear::all(SLATE));
        let caption = if verdicts.are_sampled() { "main_roughly" } else { "main" };
        scene::backdrop(frame, Stage::STUDIO, &main, caption);
        draw_solid(frame, "the solid, as the settings cull it", state);
        scene::backdrop(frame, scene::DARKER, &unculled, "unculled");
        draw_solid(frame, "the solid, with culling off", State { cull_face: None, ..state });
        scene::backdrop(frame, scene::DARKER, &side, "side");
        scene::survivors(
            frame,
            &self.solid,
            &gpu.solid,
            &verdicts.sent,
            (model, state),
            main.eye(),
        );
        diagram::line_of_sight(frame, main.eye());

        verdicts.count(frame);
        frame.readout("triangles", self.solid.model.triangle_count());
        frame.readout("area", self.solid.area);
        frame.readout("determinant", model.determinant());
        frame.readout("winding_used", state.front_face.name());
        if model.determinant() == 0.0 {
            frame.message("flat");
        }

        if params.guides && verdicts.sent_count <= diagram::MOST_OUTLINES {
            diagram::outlines(frame, &main, &side, &Vec::from_iter(verdicts.sample()));
        }
        frame.view(&main);
        diagram::probe(frame, params, &verdicts);
    }
}

impl OpensFiles for Culling {
    const OPENS: Opens =
        Opens::model(|_, file| OpenedModel::unpack(file, |model| model.within_ball(1.0)));
}
