//! The least that a GPU program does. Create a buffer of vertices, once. Set the viewport and the
//! projection, whenever the window is resized. Pass one matrix and draw, every frame.

mod diagram;

use glam::camera::rh::proj::opengl::perspective;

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
const NEAR: f32 = 1.0;
const FAR: f32 = 4.5;
const COLORS: [Vec3; 3] = [vec3(1.0, 0.3, 0.2), vec3(0.5, 0.9, 0.2), vec3(0.2, 0.5, 1.0)];
const COLORED: Program = program!("triangle/triangle.vert", "triangle/triangle.frag");

/// Bytes from one vertex to the next: six floats.
const STRIDE: i32 = 24;
/// The size of the position alone.
const WRONG_STRIDE: i32 = 12;

/// To the GPU this is only a row of numbers: x, y, z, r, g, b, and the same twice more.
fn buffer(params: &Params) -> [f32; 18] {
    let ([a, b, c], [red, green, blue]) = ([params.a, params.b, params.c], COLORS);
    bytemuck::cast([a.extend(0.0), red, b.extend(0.0), green, c.extend(0.0), blue])
}

/// Create: copies the buffer to the GPU, and says that it holds two attributes of three floats.
fn create(gl: &Gl, vertices: &[f32], stride: i32) -> Mesh {
    gl.mesh("triangle", MeshData { stride: Some(stride), ..MeshData::triangles(vertices, &[3, 3]) })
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
        // Resize: the projection must have the shape of the viewport.
        let aspect = if params.ignore_aspect { 1.0 } else { width as f32 / height as f32 };
        Self {
            model: Mat4::from_translation(params.position)
                * Mat4::from_rotation_y(params.turn.to_radians()),
            // Moving the camera one way is moving the world the other.
            view: Mat4::from_translation(-params.eye),
            projection: perspective(params.fov.to_radians(), aspect, NEAR, FAR),
            viewport: PixelRect { x, y, width, height },
        }
    }

    fn mvp(&self) -> Mat4 {
        self.projection * self.view * self.model
    }

    /// The viewport transform: −1 to 1 becomes its pixels, counted from the lower left.
    fn to_window(&self, ndc: Vec2) -> Vec2 {
        let PixelRect { x, y, width, height } = self.viewport;
        ivec2(x, y).as_vec2() + (ndc + 1.0) / 2.0 * ivec2(width, height).as_vec2()
    }

    /// Retraces, a space at a time, what the GPU does to one vertex. Returns its window position.
    fn follow(&self, position: Vec3, frame: &mut Frame) -> Option<Vec2> {
        let model = position.extend(1.0);
        let world = self.model * model;
        let eye = self.view * world;
        let clip = self.projection * eye;
        for (name, value) in
            [("in_model", model), ("in_world", world), ("in_eye", eye), ("in_clip", clip)]
        {
            frame.readout(name, value);
        }

        // Clipping comes before the division, so w is never 0 there.
        let kept = clip.truncate().abs().max_element() <= clip.w;
        frame.readout("kept", u8::from(kept));
        if !kept {
            frame.message("clipped");
            return None;
        }
        let ndc = clip.truncate() / clip.w;
        let window = self.to_window(ndc.truncate());
        frame.readout("in_ndc", ndc);
        frame.readout("in_window", window);
        Some(window)
    }

    /// How much of each vertex is in a pixel; `None` if the triangle misses the pixel's centre.
    fn weights(&self, positions: [Vec3; 3], pixel: Vec2) -> Option<Vec3> {
        let (low, high) = (self.to_window(Vec2::NEG_ONE), self.to_window(Vec2::ONE));
        let ndc = (pixel.floor() + 0.5 - low) / (high - low) * 2.0 - 1.0;
        // Find the mix of clip positions whose x / w and y / w are the pixel's. Mixing before the
        // division is what makes the colours follow the perspective.
        let clip = positions.map(|position| self.mvp() * position.extend(1.0));
        let [a, b, c] = clip.map(|clip| vec3(clip.x, clip.y, clip.w));
        let mix = Mat3::from_cols(a, b, c).inverse() * ndc.extend(1.0);
        let w = 1.0 / mix.element_sum();
        let drawn = mix.min_element() >= 0.0 && ndc.abs().max_element() < 1.0;
        (drawn && (NEAR..FAR).contains(&w)).then(|| mix * w)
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
        let vertices = buffer(&Params::default());
        Gpu {
            triangle: create(gl, &vertices, STRIDE),
            misread_triangle: create(gl, &vertices, WRONG_STRIDE),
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
        gpu.triangle.write(&buffer(params));
        gpu.misread_triangle.write(&buffer(params));
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let pipeline = Pipeline::new(params);
        let (triangle, stride) = match params.wrong_stride {
            false => (&gpu.triangle, STRIDE),
            true => (&gpu.misread_triangle, WRONG_STRIDE),
        };

        let clear = Some(("clear the window", Clear::all(INK)));
        frame.pass(Pass { target: &gpu.window, clear }, |frame| {
            frame.view(&Camera::pixels(frame.screen.area_of(pipeline.viewport)));
            frame.program(&COLORED).uniform("u_mvp", pipeline.mvp()).draw(
                "the triangle, into the viewport",
                triangle,
                State::GL_DEFAULT,
            );
        });

        // Attribute n of vertex i starts at byte i · stride + offset.
        let numbers = buffer(params);
        let fetch = |offset| {
            [0, 1, 2].map(|i| Vec3::from_slice(&numbers[(i * stride + offset) as usize / 4..]))
        };
        let (positions, colors) = (fetch(0), fetch(12));
        let landed = pipeline.follow(positions[params.follow as usize], frame);

        let weights = pipeline.weights(positions, params.probe);
        frame.readout("covered", u8::from(weights.is_some()));
        if let Some(weights) = weights {
            frame.readout("weights", weights);
            frame.readout("color", Mat3::from_cols(colors[0], colors[1], colors[2]) * weights);
        }
        frame.readout("aspect", pipeline.projection.y_axis.y / pipeline.projection.x_axis.x);

        frame.clear("clear the canvas", Clear::all(SLATE));
        diagram::world(frame, params, &pipeline, triangle, positions);
        diagram::window(frame, params, &pipeline, &gpu.window, landed);
        diagram::buffer(frame, &numbers, stride);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_pixels_weights_give_the_point_of_the_triangle_that_lands_on_its_centre() {
        let mut covered = 0;
        for_seeds(|rng| {
            let params = Params { turn: between(rng, -60.0, 60.0), ..Params::default() };
            let pipeline = Pipeline::new(&params);
            let [a, b, c] = [params.a, params.b, params.c].map(|corner| corner.extend(0.0));
            let pixel = ivec2(rng.i32(20..46), rng.i32(10..40)).as_vec2();
            if let Some(weights) = pipeline.weights([a, b, c], pixel) {
                let ndc = pipeline.mvp().project_point3(Mat3::from_cols(a, b, c) * weights);
                assert!(pipeline.to_window(ndc.truncate()).abs_diff_eq(pixel + 0.5, 1e-3));
                assert!((weights.element_sum() - 1.0).abs() < 1e-5);
                covered += 1;
            }
        });
        assert!(covered > 80, "{covered}");
    }
}
