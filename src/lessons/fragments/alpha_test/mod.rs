//! The alpha test throws away each fragment whose alpha is below a threshold, and draws the rest
//! as if solid. What is thrown away writes no depth, so cut-outs can be drawn in any order.

mod diagram;
mod pitfalls;
mod scene;
mod technique;

use crate::lessons::prelude::*;
use scene::Card;
use technique::Method;

params! {
    threshold: f32 = 0.6, slider(0.0, 1.0);
    outlines: bool = false, toggle();
    /// A place on the frond's picture, from (0, 0) at its top left to (1, 1).
    probe: Vec2 = vec2(0.43, 0.3), drag(0.0, 1.0);
    camera: Orbit = Orbit::new(8.0, 9.0, 7.4), orbit(3.5, 16.0);
    clear_writes_depth: bool = false, pitfall().staged_with("camera=8,26,5");
}

const TARGET: Vec3 = vec3(0.0, 1.9, 0.0);
/// The cards lie many deep, so each reads one mip level and does not blend two.
const ONE_LEVEL: Sampler = Sampler { min: Filter::LinearMipmapNearest, ..Sampler::LINEAR };
const FROND: Program = program!(
    "alpha-test/card.vert",
    "alpha-test/frond.frag",
    "alpha-test/test.glsl",
    "alpha-test/technique.glsl"
);
const WINDOW: Program = program!(
    "alpha-test/card.vert",
    "alpha-test/window.frag",
    "alpha-test/test.glsl",
    "alpha-test/technique.glsl"
);

pub struct AlphaTest {
    frond: Image,
    window_shape: Image,
    fronds: Vec<Card>,
}

pub struct Gpu {
    frond: Texture,
    window_shape: Texture,
    second_scene: FittedTarget,
    scenery: scene::Scenery,
}

impl Lesson for AlphaTest {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &["foliage/frond.png"];

    fn new(setup: &Setup, _: &Params) -> Self {
        Self {
            frond: setup.art(Self::ART[0]).premultiplied(),
            window_shape: scene::window_shape(),
            fronds: scene::fronds(&mut setup.rng()),
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            frond: gl.texture("frond", &self.frond).with_mipmaps(),
            window_shape: gl.texture("window's shape", &self.window_shape).with_mipmaps(),
            second_scene: gl.fitted(|gl, size| gl.target("second scene", size)),
            scenery: scene::Scenery::new(gl),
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
        let camera = scene::camera(params.camera, TARGET, layout.tested);

        // The same camera sees the second scene, so it shifts behind the window as a real one would.
        let clear = Some(("clear the second scene", Clear::all(scene::NIGHT.horizon)));
        // With more texels than the view has pixels, its edges come out smooth.
        let texels = (layout.tested.size() * frame.screen.scale * 1.5).min(Vec2::splat(1024.0));
        let second_scene = gpu.second_scene.at(texels.as_uvec2());
        frame.pass(Pass { target: &second_scene, clear }, |frame| {
            frame.view(&Camera { area: frame.area(), ..camera });
            gpu.scenery.draw_night(frame);
        });

        frame.clear("clear", Clear::all(SLATE));
        let tested = (
            technique::tested(params.threshold),
            ["window, cut to shape by discard", "fronds in any order, cut by discard"],
        );
        let (blending, fronds) = if params.clear_writes_depth {
            (pitfalls::blended_as_solids(), "fronds in any order, blended and writing depth")
        } else {
            (technique::blended(), "fronds from far to near, blended")
        };
        let blended = (blending, ["window, blended", fronds]);
        for (area, caption, (method, labels)) in
            [(layout.tested, "tested", tested), (layout.blended, "blended", blended)]
        {
            frame.view(&Camera { area, ..camera });
            gpu.scenery.draw_day(frame);
            self.draw_cards(gpu, &second_scene, method, labels, frame);
            if params.outlines {
                diagram::draw_outlines(&self.fronds, frame);
            }
            frame.caption(caption);
        }

        layout.draw(&self.frond, &gpu.frond, params, frame);
        diagram::report(&self.frond, params, frame);
    }
}

impl AlphaTest {
    /// The labels are of the window's draw and of the fronds'.
    fn draw_cards(
        &self,
        gpu: &Gpu,
        second_scene: &Target,
        method: Method,
        labels: [&'static str; 2],
        frame: &mut Frame,
    ) {
        frame
            .program(&WINDOW)
            .texture("u_picture", &gpu.window_shape, ONE_LEVEL)
            .texture("u_second_scene", second_scene.color(), Sampler::LINEAR)
            .uniform("u_threshold", method.threshold)
            .stream(labels[0], &scene::window(), scene::ATTRIBUTES, method.state);

        let eye = frame.camera().eye();
        let mut fronds: Vec<&Card> = self.fronds.iter().collect();
        if method.sorted {
            technique::sort_far_to_near(&mut fronds, |frond| frond.middle.distance(eye));
        }
        let mut vertices = frame.borrow_vertices();
        fronds.iter().for_each(|frond| vertices.extend_from_slice(&frond.vertices));
        frame
            .program(&FROND)
            .texture("u_picture", &gpu.frond, ONE_LEVEL)
            .uniform("u_threshold", method.threshold)
            .stream(labels[1], &vertices, scene::ATTRIBUTES, method.state);
        frame.return_vertices(vertices);
    }
}
