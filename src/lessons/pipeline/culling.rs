//! A triangle's corners run one way round on the screen when it faces us, and the other way when
//! it faces away. Culling drops one kind before any pixel is shaded. The depth test sorts the rest.

mod diagram;
mod solid;

use crate::lessons::prelude::*;

params! {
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
const SIDES: Program =
    program!("culling/sides.vert", "culling/sides.frag", "culling/paint.glsl", "stage/light.glsl");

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

/// One triangle, and what the GPU will decide about it.
#[derive(Clone, Copy)]
struct Verdict {
    world: [Vec3; 3],
    ndc: [Vec2; 3],
    front: bool,
    culled: bool,
}

pub struct Culling {
    /// Any triangles within 1 of the origin, lowest first, so that a shorter draw opens the top.
    solid: Model,
    /// What stands inside it. It may be empty.
    contents: Model,
}

impl Culling {
    fn showing(solid: Model, contents: Model) -> Self {
        Self { solid: solid::lowest_first(solid), contents }
    }

    /// How many triangles the opening leaves.
    fn triangles_left(&self, params: &Params) -> usize {
        ((self.solid.indices.len() / 3) as f32 * (1.0 - params.opening)).round() as usize
    }

    fn verdicts(&self, params: &Params, camera: &Camera) -> impl Iterator<Item = Verdict> {
        let ((model, state), to_ndc) = (placement(params), camera.view_projection());
        self.solid.triangles().take(self.triangles_left(params)).map(move |corners| {
            let world = corners.map(|corner| model.transform_point3(corner.position));
            let ndc = world.map(|corner| to_ndc.project_point3(corner).truncate());
            let front = is_front(ndc, &state);
            Verdict { world, ndc, front, culled: is_culled(front, &state) }
        })
    }

    fn count_faces(&self, params: &Params, camera: &Camera, frame: &mut Frame) {
        let (triangles, mut front, mut culled) = (self.triangles_left(params), 0, 0);
        for verdict in self.verdicts(params, camera) {
            front += usize::from(verdict.front);
            culled += usize::from(verdict.culled);
        }
        frame.readout("triangles", triangles);
        frame.readout("front", front);
        frame.readout("back", triangles - front);
        frame.readout("culled", culled);
        frame.readout("drawn", triangles - culled);
        if culled == triangles {
            frame.message("all_culled");
        }
    }
}

pub struct Gpu {
    solid: Mesh,
    contents: Mesh,
}

impl Lesson for Culling {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self::showing(solid::icosahedron(), props::duck().placed(vec3(0.0, -0.2, 0.15), -20.0, 0.7))
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            solid: gl.model("solid", &self.solid),
            contents: gl.model("contents", &self.contents),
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
        let indices = 0..3 * self.triangles_left(params) as u32;
        let draw_solid = |frame: &mut Frame, label, state| {
            diagram::painted(frame, &SIDES, model).draw_range(
                label,
                &gpu.solid,
                indices.clone(),
                state,
            );
            let mut lit = Stage::STUDIO.lit(frame);
            lit.uniform("u_model", model).draw("its contents, drawn last", &gpu.contents, state);
        };

        frame.clear("clear", Clear::all(SLATE));
        diagram::backdrop(frame, Stage::STUDIO, &main, "main");
        draw_solid(frame, "the solid, as the settings cull it", state);
        diagram::backdrop(frame, diagram::DARKER, &unculled, "unculled");
        draw_solid(frame, "the solid, with culling off", State { cull_face: None, ..state });
        diagram::backdrop(frame, diagram::DARKER, &side, "side");
        diagram::survivors(frame, &gpu.solid, indices, model, state, main.eye());

        self.count_faces(params, &main, frame);
        frame.readout("determinant", model.determinant());
        frame.readout("winding_used", state.front_face.name());
        if model.determinant() == 0.0 {
            frame.message("flat");
        }

        if params.guides && self.triangles_left(params) <= diagram::MOST_OUTLINES {
            diagram::outlines(
                frame,
                &main,
                &side,
                &self.verdicts(params, &main).collect::<Vec<_>>(),
            );
        }
        frame.view(&main);
        diagram::probe(frame, params, &mut self.verdicts(params, &main));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn a_face_is_a_front_face_when_its_outside_is_towards_the_eye_however_it_is_mirrored() {
        let lesson = Culling::showing(solid::icosahedron(), Model::default());
        for_seeds(|rng| {
            let orbit = Orbit::new(between(rng, -180.0, 180.0), between(rng, 2.0, 85.0), 4.0);
            let camera = orbit.camera(Rect::new(0.0, 0.0, 640.0, 400.0), CENTRE);
            let params = Params { scale: random_vec3(rng, 1.2), ..Params::default() };
            for Verdict { world: [a, b, c], front, .. } in lesson.verdicts(&params, &camera) {
                let normal = (b - a).cross(c - a);
                let outwards = normal * normal.dot(a - CENTRE).signum();
                let facing = outwards.dot(camera.eye() - a);
                assert!(facing.abs() < 1e-3 || front == (facing > 0.0));
            }
        });
    }

    #[test]
    fn any_model_is_opened_from_the_top() {
        let camera = Orbit::new(0.0, 30.0, 4.0).camera(Rect::new(0.0, 0.0, 9.0, 9.0), CENTRE);
        let half = Params { opening: 0.5, ..Params::default() };
        for (model, left) in [(shapes::sphere(1.0, 16), 128), (Model::default(), 0)] {
            let lesson = Culling::showing(model, Model::default());
            let low = |verdict: &Verdict| verdict.world.iter().all(|p| p.y < CENTRE.y + 1e-4);
            assert_eq!(lesson.verdicts(&half, &camera).filter(low).count(), left);
        }
    }
}
