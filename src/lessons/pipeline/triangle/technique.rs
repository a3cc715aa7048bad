//! The least that a GPU program needs: some vertices, their layout, two shaders and a draw.

use glam::camera::rh::proj::opengl::perspective;

use crate::lessons::prelude::*;

/// Each of the two shaders calls its own function in `technique.glsl`.
pub const SHADERS: Program =
    program!("triangle/triangle.vert", "triangle/triangle.frag", "triangle/technique.glsl");

/// The camera sees only what lies between these two distances.
pub const NEAR: f32 = 1.0;
pub const FAR: f32 = 4.5;

/// To the GPU, the three vertices are only a row of numbers.
#[rustfmt::skip]
pub fn vertices(a: Vec2, b: Vec2, c: Vec2) -> [f32; 18] {
    [
    //  x    y    z      red  green blue
        a.x, a.y, 0.0,   1.0, 0.3, 0.2,
        b.x, b.y, 0.0,   0.5, 0.9, 0.2,
        c.x, c.y, 0.0,   0.2, 0.5, 1.0,
    ]
}

pub struct Layout {
    /// How many floats each attribute has.
    pub attributes: [u8; 2],
    /// How many bytes lie from the start of one vertex to the start of the next.
    pub stride: i32,
}

/// So it must be told how to read them: a position and then a colour, six floats of 4 bytes in all.
pub fn layout() -> Layout {
    Layout { attributes: [3, 3], stride: 6 * 4 }
}

/// Turns the triangle, and then puts it in its place in the world.
pub fn model(position: Vec3, degrees: f32) -> Mat4 {
    Mat4::from_translation(position) * Mat4::from_rotation_y(degrees.to_radians())
}

/// Moving the camera one way is moving the world the other.
pub fn view(eye: Vec3) -> Mat4 {
    Mat4::from_translation(-eye)
}

/// What the camera sees is stretched to fill the viewport, so it must have the viewport's shape.
pub fn projection(degrees: f32, width: f32, height: f32) -> Mat4 {
    perspective(degrees.to_radians(), width / height, NEAR, FAR)
}

/// One matrix does the work of all three. The one on the right acts first.
#[exercise]
pub fn mvp(model: Mat4, view: Mat4, projection: Mat4) -> Mat4 {
    projection * view * model
}

/// The vertices went to the GPU once. Each frame, choose the shaders, pass the matrix, and draw.
pub fn draw(frame: &mut Frame, triangle: &Mesh, mvp: Mat4) {
    let mut shaders = frame.program(&SHADERS);
    shaders.uniform("u_mvp", mvp);
    shaders.draw("the triangle, into the viewport", triangle, State::GL_DEFAULT);
}
