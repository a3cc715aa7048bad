//! The draws that the steps are made of.

use super::{BLACK, BUFFER, Blit, Gpu, Params, RasterOps, plain_background};
use crate::lessons::prelude::*;

const BLIT: Program =
    program!("draw/bitmap.vert", "raster-ops/blit.frag", "raster-ops/technique.glsl");

pub fn draw_background(
    frame: &mut Frame,
    target: &Target,
    lesson: &RasterOps,
    gpu: &Gpu,
    params: &Params,
) {
    let clear = plain_background(params).map(|color| ("a plain background", Clear::color(color)));
    frame.pass(Pass { target, clear }, |frame| {
        if clear.is_none() {
            pixel_scene::draw_repeated(frame, "the background", &gpu.village, -lesson.scroll());
        }
    });
}

/// Draws `destination` with `blit` applied to it, through the frame's camera.
pub fn draw_blit(
    frame: &mut Frame,
    blit: Blit,
    source: &Texture,
    destination: &Target,
    params: &Params,
) {
    frame
        .program(&BLIT)
        .texture("u_source", source, Sampler::NEAREST)
        .texture("u_destination", destination.color(), Sampler::NEAREST)
        .uniform("u_corner", params.car.round().as_ivec2())
        .uniform("u_pattern", params.pattern)
        .uniform("u_truth_table", i32::from(blit.truth_table()))
        .uniform("u_color_key", blit.key.unwrap_or(BLACK.alpha(0.0)))
        .stream(blit.label, &pixel_scene::quad(BUFFER), &[2], State::GL_DEFAULT);
}

/// A buffer's first row is its bottom one, so it is drawn flipped.
#[track_caller]
pub fn draw_rows(frame: &mut Frame, label: &'static str, buffer: &Target, rows: Rect) {
    if rows.size().y > 0.0 {
        let source = Rect::at(vec2(0.0, BUFFER.max.y - rows.max.y), rows.size());
        let (mut sprites, mut corners) = (Sprites::new(frame), rows.corners());
        corners.reverse();
        sprites.quad(source, corners, WHITE);
        sprites.draw(frame, label, buffer.color());
    }
}
