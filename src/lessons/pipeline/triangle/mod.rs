//! One triangle in a tiny window, with all that lies between its buffer and its pixels on show.

mod diagram;
mod pitfalls;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use technique::Layout;

use crate::lessons::prelude::*;

choices! {
    Corner { A = "a", B = "b", C = "c" }
}

params! {
    follow: Corner = Corner::C, pick();
    a: Vec2 = vec2(-1.1, -0.8), drag(-2.0, 2.0);
    b: Vec2 = vec2(1.1, -0.8), drag(-2.0, 2.0);
    c: Vec2 = vec2(0.0, 1.1), drag(-2.0, 2.0);
    position: Vec3 = vec3(0.0, 1.5, -1.0), drag(-4.0, 4.0);
    turn: f32 = 20.0, slider(-180.0, 180.0);
    eye: Vec3 = vec3(0.0, 1.6, 2.5), drag(-4.0, 4.0);
    fov: f32 = 38.0, slider(10.0, 110.0);
    x: i32 = 6, whole(-32, 64);
    y: i32 = 7, whole(-24, 48);
    width: i32 = 54, whole(1, 96);
    height: i32 = 36, whole(1, 72);
    /// The pixel of the window whose colour is worked out.
    probe: Vec2 = vec2(35.0, 19.0), drag(0.0, 63.0);
    camera: Orbit = Orbit::new(42.0, 22.0, 8.7), orbit(5.0, 24.0);
    wrong_stride: bool = false, pitfall();
    ignore_aspect: bool = false, pitfall();
}

/// So small that each of its pixels can be seen.
const WINDOW: UVec2 = uvec2(64, 48);

impl Params {
    fn vertices(&self) -> [f32; 18] {
        technique::vertices(self.a, self.b, self.c)
    }
}

/// Copies the numbers to the GPU, and tells it how to read them.
fn create(gl: &Gl, vertices: &[f32], Layout { attributes, stride }: Layout) -> Mesh {
    gl.mesh(
        "triangle",
        MeshData { stride: Some(stride), ..MeshData::triangles(vertices, &attributes) },
    )
}

/// Everything between a vertex in the buffer and its place in the window.
struct Pipeline {
    model: Mat4,
    view: Mat4,
    projection: Mat4,
    viewport: PixelRect,
}

impl Pipeline {
    fn new(params: &Params) -> Self {
        let Params { x, y, width, height, .. } = *params;
        let projection =
            if params.ignore_aspect { pitfalls::square_projection } else { technique::projection };
        Self {
            model: technique::model(params.position, params.turn),
            view: technique::view(params.eye),
            projection: projection(params.fov, width as f32, height as f32),
            viewport: PixelRect { x, y, width, height },
        }
    }

    fn mvp(&self) -> Mat4 {
        technique::mvp(self.model, self.view, self.projection)
    }
}

pub struct Triangle;

pub struct Gpu {
    triangle: Mesh,
    misread_triangle: Mesh,
    window: Target,
}

impl Lesson for Triangle {
    type Params = Params;
    type Gpu = Gpu;

    /// The window's pixels must stay whole, and the diagram smooths its own edges.
    const MULTISAMPLE: bool = false;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let vertices = Params::default().vertices();
        Gpu {
            triangle: create(gl, &vertices, technique::layout()),
            misread_triangle: create(gl, &vertices, pitfalls::short_stride()),
            window: gl.target("window", WINDOW),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        diagram::drag_handles(params, input);
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        gpu.triangle.write(&params.vertices());
        gpu.misread_triangle.write(&params.vertices());
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let pipeline = Pipeline::new(params);
        let (triangle, Layout { stride, .. }) = match params.wrong_stride {
            false => (&gpu.triangle, technique::layout()),
            true => (&gpu.misread_triangle, pitfalls::short_stride()),
        };

        let clear = Some(("clear the window", Clear::all(INK)));
        frame.pass(Pass { target: &gpu.window, clear }, |frame| {
            frame.view(&Camera::pixels(frame.screen.area_of(pipeline.viewport)));
            technique::draw(frame, triangle, pipeline.mvp());
        });

        let (positions, landed) = diagram::retrace(frame, params, &pipeline, stride);
        frame.clear("clear the canvas", Clear::all(SLATE));
        diagram::world(frame, params, &pipeline, triangle, positions);
        scene::window(frame, diagram::panes(frame.area())[1], &gpu.window);
        diagram::viewport(frame, params, &pipeline, landed);
        diagram::buffer(frame, &params.vertices(), stride);
    }
}
