//! The alpha test throws away each fragment whose alpha is below a threshold, and draws the rest
//! as if solid. What is thrown away writes no depth, so cut-outs can be drawn in any order.

mod diagram;
mod garden;

use crate::lessons::prelude::*;
use garden::Card;

params! {
    threshold: f32 = 0.6, slider(0.0, 1.0);
    outlines: bool = false, toggle();
    /// A place on the frond's picture, from (0, 0) at its top left to (1, 1).
    probe: Vec2 = vec2(0.43, 0.3), drag(0.0, 1.0);
    camera: Orbit = Orbit::new(8.0, 9.0, 7.4), orbit(3.5, 16.0);
    clear_writes_depth: bool = false, pitfall().staged_with("camera=8,26,5");
}

const TARGET: Vec3 = vec3(0.0, 1.9, 0.0);
const FROND: Program =
    program!("alpha-test/card.vert", "alpha-test/frond.frag", "alpha-test/test.glsl");
const WINDOW: Program =
    program!("alpha-test/card.vert", "alpha-test/window.frag", "alpha-test/test.glsl");

/// One way to draw a picture that has clear parts.
#[derive(Clone, Copy)]
struct Method {
    /// The shader discards below this. No alpha is below 0, so 0 turns the test off.
    threshold: f32,
    state: State,
    far_to_near: bool,
    /// Of the window's draw and of the fronds'.
    labels: [&'static str; 2],
}

impl Method {
    /// The state of any solid, except that a leaf has two sides.
    fn alpha_test(threshold: f32) -> Self {
        Self {
            threshold,
            state: State { cull_face: None, ..State::SOLID },
            far_to_near: false,
            labels: ["window, cut to shape by discard", "fronds in any order, cut by discard"],
        }
    }

    const BLENDING: Self = Self {
        threshold: 0.0,
        state: State::TRANSLUCENT,
        far_to_near: true,
        labels: ["window, blended", "fronds from far to near, blended"],
    };

    /// The mistake: treating blended cards as solids. A clear texel changes no colour, but it
    /// still writes its depth, and so hides whatever is drawn behind it later.
    const BLENDING_WITH_DEPTH: Self = Self {
        state: State { depth_mask: true, ..State::TRANSLUCENT },
        far_to_near: false,
        labels: ["window, blended", "fronds in any order, blended and writing depth"],
        ..Self::BLENDING
    };
}

/// The twin of `alpha_test` in `test.glsl`.
fn is_kept(alpha: f32, threshold: f32) -> bool {
    alpha >= threshold
}

pub struct AlphaTest {
    frond: Image,
    window_shape: Image,
    fronds: Vec<Card>,
}

pub struct Gpu {
    frond: Texture,
    window_shape: Texture,
    second_scene: Target,
    scenery: garden::Scenery,
}

impl Lesson for AlphaTest {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &["foliage/frond.png"];

    fn new(setup: &Setup, _: &Params) -> Self {
        Self {
            frond: setup.art(Self::ART[0]).premultiplied(),
            window_shape: garden::window_shape(),
            fronds: garden::fronds(&mut setup.rng()),
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            frond: gl.texture("frond", &self.frond).with_mipmaps(),
            window_shape: gl.texture("window's shape", &self.window_shape).with_mipmaps(),
            second_scene: gl.target("second scene", UVec2::splat(1024)),
            scenery: garden::Scenery::new(gl),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        diagram::Layout::new(input.screen.area()).take_drags(params, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let layout = diagram::Layout::new(frame.area());
        let camera = garden::camera(params.camera, TARGET, layout.tested);

        // The same camera sees the second scene, so it shifts behind the window as a real one would.
        let clear = Some(("clear the second scene", Clear::all(garden::NIGHT.horizon)));
        frame.pass(Pass { target: &gpu.second_scene, clear }, |frame| {
            frame.view(&Camera { area: frame.area(), ..camera });
            gpu.scenery.draw_night(frame);
        });

        frame.clear("clear", Clear::all(SLATE));
        let blending =
            if params.clear_writes_depth { Method::BLENDING_WITH_DEPTH } else { Method::BLENDING };
        for (area, caption, method) in [
            (layout.tested, "tested", Method::alpha_test(params.threshold)),
            (layout.blended, "blended", blending),
        ] {
            frame.view(&Camera { area, ..camera });
            gpu.scenery.draw_day(frame);
            self.draw_cards(gpu, method, frame);
            if params.outlines {
                diagram::draw_outlines(&self.fronds, frame);
            }
            frame.caption(caption);
        }

        let alpha = diagram::alpha_at(&self.frond, params.probe);
        layout.draw(&self.frond, &gpu.frond, params, frame);
        frame.readout("alpha", alpha);
        frame.readout("behind_share", 1.0 - alpha);
        frame.readout(
            "verdict",
            if is_kept(alpha, params.threshold) { "kept" } else { "discarded" },
        );
        if params.threshold == 0.0 {
            frame.message("nothing_discarded");
        }
    }
}

impl AlphaTest {
    fn draw_cards(&self, gpu: &Gpu, method: Method, frame: &mut Frame) {
        frame
            .program(&WINDOW)
            .texture("u_picture", &gpu.window_shape, Sampler::TRILINEAR)
            .texture("u_second_scene", &gpu.second_scene.color, Sampler::LINEAR)
            .uniform("u_threshold", method.threshold)
            .stream(method.labels[0], &garden::window(), garden::ATTRIBUTES, method.state);

        let eye = frame.camera().eye();
        let mut fronds: Vec<&Card> = self.fronds.iter().collect();
        if method.far_to_near {
            fronds
                .sort_unstable_by(|a, b| b.middle.distance(eye).total_cmp(&a.middle.distance(eye)));
        }
        let mut vertices = frame.borrow_vertices();
        fronds.iter().for_each(|frond| vertices.extend_from_slice(&frond.vertices));
        frame
            .program(&FROND)
            .texture("u_picture", &gpu.frond, Sampler::TRILINEAR)
            .uniform("u_threshold", method.threshold)
            .stream(method.labels[1], &vertices, garden::ATTRIBUTES, method.state);
        frame.return_vertices(vertices);
    }
}
