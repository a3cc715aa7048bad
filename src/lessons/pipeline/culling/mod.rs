//! A triangle's corners run one way round on the screen when it faces us, and the other way when
//! it faces away. Culling drops one kind before any pixel is shaded. The depth test sorts the rest.

mod diagram;
mod solid;
mod verdicts;

use std::rc::Rc;

use verdicts::Verdicts;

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
const SIDES: Program = program!(
    "culling/sides.vert",
    "culling/sides.frag",
    "culling/paint.glsl",
    "stage/light.glsl",
    "stage/picture.glsl"
);

/// Twice a triangle's area, with y up: positive if its corners run counter-clockwise.
fn signed_area([a, b, c]: [Vec2; 3]) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
}

fn is_front(corners: [Vec2; 3], state: &State) -> bool {
    (signed_area(corners) > 0.0) == (state.front_face == Winding::CounterClockwise)
}

fn is_culled(front: bool, state: &State) -> bool {
    match state.cull_face {
        None => false,
        Some(Face::Back) => !front,
        Some(Face::Front) => front,
        Some(Face::FrontAndBack) => true,
    }
}

/// The model matrix, and the state to draw it with.
fn placement(params: &Params) -> (Mat4, State) {
    let mut model = Mat4::from_translation(CENTRE) * Mat4::from_scale(params.scale);
    // A mirror reverses every winding, so the meaning of "front" must be reversed with it.
    let front_face = match (model.determinant() < 0.0, params.front_face) {
        (false, winding) => winding,
        (true, Winding::CounterClockwise) => Winding::Clockwise,
        (true, Winding::Clockwise) => Winding::CounterClockwise,
    };
    if params.negative_scale {
        model *= Mat4::from_scale(vec3(-1.0, 1.0, 1.0));
    }
    let state = State {
        front_face,
        cull_face: params.cull.then_some(params.cull_face),
        depth_func: (!params.no_depth_test).then_some(Compare::Less),
        ..State::GL_DEFAULT
    };
    (model, state)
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
        Self { solid: setup.model_or(params.up_axis, solid::icosahedron), contents }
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
        let [main, unculled, side] = diagram::cameras(frame.area(), params.camera);
        let (model, state) = placement(params);
        let verdicts = Verdicts::new(&self.solid, params, &main);
        let draw_solid = |frame: &mut Frame, label, state| {
            let mut sides = diagram::painted(frame, &SIDES, &self.solid, model);
            sides.asset_ranges(label, &gpu.solid, &verdicts.sent, state);
            if let Some(contents) = &gpu.contents {
                let mut lit = Stage::STUDIO.lit(frame);
                lit.uniform("u_model", model).draw("its contents, drawn last", contents, state);
            }
        };

        frame.clear("clear", Clear::all(SLATE));
        let caption = if verdicts.are_sampled() { "main_roughly" } else { "main" };
        diagram::backdrop(frame, Stage::STUDIO, &main, caption);
        draw_solid(frame, "the solid, as the settings cull it", state);
        diagram::backdrop(frame, diagram::DARKER, &unculled, "unculled");
        draw_solid(frame, "the solid, with culling off", State { cull_face: None, ..state });
        diagram::backdrop(frame, diagram::DARKER, &side, "side");
        diagram::survivors(frame, &gpu.solid, &verdicts, main.eye());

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
        Opens::model(|file| OpenedModel::unpack(file, |model| model.within_ball(1.0)));
}
