//! Work out each vertex's distance from a plane, and discard the fragments where it is negative.
//! That leaves a hollow skin. To close it, count faces in the stencil buffer: where the back faces
//! and the front faces do not pair up, the plane is inside the solid.

mod diagram;
mod knot;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::lessons::prelude::*;

choices! {
    Mode { Drag = "drag", Sweep = "sweep" }
}

params! {
    up_axis: UpAxis = UpAxis::Y, UpAxis::CONTROL;
    mode: Mode = Mode::Drag, pick();
    /// A, B, C and D.
    plane: Vec4 = vec4(0.85, -0.35, 0.4, 0.1), drag(-2.0, 2.0).when("mode=drag");
    cap: bool = true, toggle();
    ghost: bool = true, toggle();
    guides: bool = true, toggle();
    /// Degrees a second.
    spin: f32 = 12.0, slider(0.0, 60.0);
    probe: Vec3 = vec3(-0.6, 0.6, -1.1), drag(-2.0, 2.0);
    camera: Orbit = Orbit::new(-62.0, 15.0, 4.55), orbit(3.0, 12.0);
    model_space: bool = false, pitfall();
}

const CLIPPED: Program = program!(
    "clip-plane/clip.vert",
    "clip-plane/clip.frag",
    "clip-plane/technique.glsl",
    "clip-plane/pitfalls.glsl",
    "stage/light.glsl",
    "stage/picture.glsl"
);
const PLAIN: Program = program!(
    "clip-plane/clip.vert",
    "clip-plane/plain.frag",
    "clip-plane/technique.glsl",
    "clip-plane/pitfalls.glsl"
);
const CAP: Program = program!("clip-plane/cap.vert", "clip-plane/cap.frag");

pub struct ClipPlane {
    /// Any triangles within 1 of the origin. Only a closed surface has a cut that can be capped.
    asset: Rc<ModelAsset>,
    /// Fewer triangles will do for the shadow. A reader's model has none.
    coarse: Option<Model>,
    /// In degrees.
    turned: f32,
}

pub struct Gpu {
    model: AssetMesh,
    shadow: Mesh,
}

impl Lesson for ClipPlane {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let coarse = (!setup.has_file()).then(|| knot::knot(9));
        Self {
            coarse,
            asset: setup.model_or(params.up_axis, || ModelAsset::new(knot::knot(18))),
            turned: 0.0,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let model = gl.asset("model", &self.asset);
        let coarse = self.coarse.as_ref().map(|coarse| gl.model("coarse model", coarse));
        Gpu { shadow: coarse.unwrap_or(model.whole.clone()), model }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        diagram::drag_handles(params, input);
    }

    fn moves(&self, params: &Params) -> bool {
        params.spin > 0.0 || params.mode == Mode::Sweep
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        self.turned = (self.turned + params.spin * Tick::SECONDS) % 360.0;
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let e = 1.0 + (0.6 * frame.time - 0.5).sin();
        let plane = match params.mode {
            Mode::Drag => params.plane,
            Mode::Sweep => vec4(1.0, e - 1.0, 1.0 - e, 0.0),
        };
        let model = Mat4::from_rotation_y((self.turned - 90.0).to_radians());
        let cut = Cut { model, plane, model_space: params.model_space };
        let mesh = &gpu.model.whole;

        scene::backdrop(frame, params.camera, &cut, &gpu.shadow);
        cut.start(frame, &CLIPPED).asset(
            "the model, discarded where d < 0",
            &gpu.model,
            technique::both_sides(),
        );

        let placed = technique::plane_to_world(plane);
        if let Some(placed) = placed.filter(|_| params.cap) {
            cut.start(frame, &PLAIN)
                .uniform("u_color", WHITE)
                .draw(
                    "each back face that is left adds 1 to the stencil",
                    mesh,
                    technique::count_back_faces(),
                )
                .draw(
                    "each front face takes 1 away: only the cut is not 0",
                    mesh,
                    technique::count_front_faces(),
                );
            frame
                .program(&CAP)
                .uniform("u_plane_to_world", placed)
                .uniform("u_color", AMBER)
                .stream(
                    "the cap: a square on the plane, drawn where the stencil is not 0",
                    &[-1.1, -1.1, 1.1, -1.1, 1.1, 1.1, -1.1, -1.1, 1.1, 1.1, -1.1, 1.1],
                    &[2],
                    technique::where_unpaired(),
                );
        }
        if params.ghost {
            scene::ghost(frame, &cut, mesh);
        }

        // Only the shader's own d says whether a point is kept, so follow it into the pitfall.
        let to_tested = if params.model_space { model.inverse() } else { Mat4::IDENTITY };
        let tested = to_tested.transform_point3(params.probe);
        let d = diagram::distance(plane, tested);
        frame.readout("e", e);
        frame.readout("coefficients", plane);
        frame.readout("tested", tested);
        frame.readout("d", d);
        frame.readout("fate", if d < 0.0 { "discarded" } else { "kept" });
        frame.readout("triangles", self.asset.model.triangle_count());
        frame.readout("area", self.asset.area);
        if params.cap && !self.asset.closed {
            frame.message("not_closed");
        }
        match placed {
            Some(placed) => diagram::guides(frame, params, placed, d),
            None => frame.message("no_plane"),
        }
    }
}

impl OpensFiles for ClipPlane {
    const OPENS: Opens =
        Opens::model(|_, file| OpenedModel::unpack(file, |model| model.within_ball(1.0)));
}

/// What every pass over the model must agree on, or their cuts would differ.
struct Cut {
    model: Mat4,
    plane: Vec4,
    model_space: bool,
}

impl Cut {
    fn start<'a>(&self, frame: &'a mut Frame, program: &Program) -> Draw<'a> {
        let mut draw = scene::STAGE.light(frame, program);
        draw.uniform("u_model", self.model)
            .uniform("u_plane", self.plane)
            .uniform("u_model_space", self.model_space);
        draw
    }
}
