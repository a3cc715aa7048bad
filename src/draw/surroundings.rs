//! A cube map of light, as the background of a scene.

use crate::frame::Frame;
use crate::gl::{Filter, Program, Sampler, State, Texture, program};

const SURROUNDINGS: Program = program!(
    "stage/sky.vert",
    "light/surroundings.frag",
    "light/display.glsl",
    "gamma/technique.glsl"
);

/// `level` chooses among the cube map's levels, and 0 needs no others.
#[track_caller]
pub fn draw_surroundings(frame: &mut Frame, cube: &Texture, level: f32, brightness: f32) {
    let min = match level {
        0.0 => Filter::Linear,
        _ if level.fract() == 0.0 => Filter::LinearMipmapNearest,
        _ => Filter::LinearMipmapLinear,
    };
    let clip_to_direction = frame.camera().clip_to_direction();
    frame
        .program(&SURROUNDINGS)
        .uniform("u_clip_to_direction", clip_to_direction)
        .texture("u_surroundings", cube, Sampler { min, ..Sampler::LINEAR })
        .uniform("u_level", level)
        .uniform("u_brightness", brightness)
        .cover("surroundings", State::GL_DEFAULT);
}
