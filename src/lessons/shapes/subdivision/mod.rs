//! Subdivision surfaces. A coarse cage is cut into smaller faces, and smoothed, again and again.

mod cage;
mod diagram;
mod net;
mod pitfalls;
mod scene;
mod step;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;
use net::Net;
use scene::Shown;

choices! {
    Shape { Cactus = "cactus", Cube = "cube", Ring = "ring", Cup = "cup" }
}

choices! {
    Scheme { CatmullClark = "catmull-clark", Loop = "loop" }
}

const MOVE: Control = drag(-2.0, 2.0);

params! {
    shape: Shape = Shape::Cactus, pick();
    scheme: Scheme = Scheme::CatmullClark, pick();
    level: u32 = 3, whole(0, 4);
    smooth: bool = true, toggle();
    normals: bool = false, toggle();
    edges: bool = true, toggle();
    steps: bool = true, toggle();
    weights: bool = true, toggle();
    /// The handle whose weights are shown.
    vertex: u32 = 1, whole(1, 8);
    /// How far each handle has been dragged.
    move_1: Vec3 = Vec3::ZERO, MOVE.when("vertex=1");
    move_2: Vec3 = Vec3::ZERO, MOVE.when("vertex=2");
    move_3: Vec3 = Vec3::ZERO, MOVE.when("vertex=3");
    move_4: Vec3 = Vec3::ZERO, MOVE.when("vertex=4");
    move_5: Vec3 = Vec3::ZERO, MOVE.when("vertex=5");
    move_6: Vec3 = Vec3::ZERO, MOVE.when("vertex=6");
    move_7: Vec3 = Vec3::ZERO, MOVE.when("vertex=7");
    move_8: Vec3 = Vec3::ZERO, MOVE.when("vertex=8");
    camera: Orbit = Orbit::new(12.0, 14.0, 9.1), orbit(3.5, 25.0);
    unwelded: bool = false, pitfall().staged_with("level=3");
    shrinking_boundary: bool = false, pitfall().when("shape=cup").staged_with("level=3");
}

impl Params {
    fn moves(&self) -> [Vec3; cage::HANDLES] {
        let Self { move_1, move_2, move_3, move_4, move_5, move_6, move_7, move_8, .. } = *self;
        [move_1, move_2, move_3, move_4, move_5, move_6, move_7, move_8]
    }

    fn is_boundary(&self) -> step::IsBoundary {
        if self.shrinking_boundary { pitfalls::never_a_boundary } else { technique::is_boundary }
    }

    /// Without what has no effect on the surface.
    fn of_surface(&self) -> Self {
        Self { camera: Orbit::new(0.0, 0.0, 0.0), ..self.clone() }
    }
}

/// The levels that stand in a row beside the surface.
const STEPS: u32 = 3;

pub struct Subdivision;

/// All that follows from the cage. It is worked out again when that changes.
pub struct Surface {
    made_for: Params,
    /// From the cage on.
    levels: Vec<Net>,
    chosen: usize,
    /// Each vertex of the cage that has a say in the chosen one's first step, with its weight.
    weights: Vec<(Vec3, f32)>,
    /// Of the level that is shown.
    edges: usize,
    mesh: Mesh,
    steps: Vec<Mesh>,
}

impl Surface {
    fn new(gl: &Gl, params: &Params) -> Self {
        let (cage, chosen) = cage::build(params);
        let mut levels = vec![cage];
        for level in 0..params.level.max(STEPS - 1) as usize {
            levels.push(step::subdivide(&levels[level], params.is_boundary()));
        }
        let shown = &levels[params.level as usize];
        Self {
            made_for: params.of_surface(),
            weights: diagram::weights(&levels[0], chosen, params),
            edges: shown.edges().0.len(),
            mesh: scene::upload(gl, shown, params.smooth),
            steps: levels[..STEPS as usize]
                .iter()
                .map(|net| scene::upload(gl, net, false))
                .collect(),
            levels,
            chosen,
        }
    }
}

pub struct Gpu {
    surface: Option<Surface>,
    pot: Mesh,
}

/// Where a level stands in the row.
fn step_placement(level: u32, shape: Shape) -> Mat4 {
    let (scale, floor) = (0.4, scene::floor_of(shape));
    Mat4::from_translation(vec3(1.3 * level as f32 - 5.0, floor * (1.0 - scale), -0.3))
        * Mat4::from_scale(Vec3::splat(scale))
}

impl Lesson for Subdivision {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { surface: None, pot: gl.model("pot", &scene::pot()) }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        if let Some(drag) = input.drag("vertex") {
            let handle = drag.handle.index as usize - 1;
            let mut moves = params.moves();
            moves[handle] = drag.free() - cage::home(params.shape, handle);
            let p = params;
            [p.move_1, p.move_2, p.move_3, p.move_4, p.move_5, p.move_6, p.move_7, p.move_8] =
                moves;
            p.vertex = drag.handle.index;
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        if gpu.surface.as_ref().is_none_or(|it| it.made_for != params.of_surface()) {
            gpu.surface = Some(Surface::new(gl, params));
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let Some(surface) = &gpu.surface else { return };
        let target = vec3(if params.steps { -1.5 } else { 0.0 }, -0.2, 0.0);
        frame.view(&params.camera.camera(frame.area(), target));
        let shown = |label, mesh, level: u32, placement| {
            let coarse = &surface.steps[level.min(STEPS - 1) as usize];
            Shown { label, mesh, coarse, level, placement }
        };
        let mut all = vec![shown("surface", &surface.mesh, params.level, Mat4::IDENTITY)];
        for (mesh, level) in surface.steps.iter().zip(0..).filter(|_| params.steps) {
            all.push(shown("an early level", mesh, level, step_placement(level, params.shape)));
        }
        scene::draw(frame, &all, &gpu.pot, params);
        diagram::draw(frame, surface, params);
    }
}
