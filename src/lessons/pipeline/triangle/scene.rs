//! The window that the triangle was drawn into, magnified on the canvas.

use super::WINDOW;
use crate::lessons::prelude::*;

const MAGNIFY: Program = program!("draw/bitmap.vert", "triangle/magnify.frag");

pub fn window(frame: &mut Frame, area: Rect, window: &Target) {
    let size = WINDOW.as_vec2();
    let zoom = frame
        .screen
        .whole_zoom(((area.size() - vec2(14.0, 64.0)).max(Vec2::ONE) / size).min_element());
    // This camera works in window coordinates, so y runs up.
    let flat = Camera::pixel_art(
        frame.screen,
        area,
        size * vec2(0.5, -0.5) - vec2(0.0, 12.0 / zoom),
        zoom,
    );
    frame.view(&Camera { view: flat.view * Mat4::from_scale(vec3(1.0, -1.0, 1.0)), ..flat });
    frame.caption("window").value(WINDOW.x).value(WINDOW.y);
    let [a, b, c, d] = Rect::at(Vec2::ZERO, size).corners();
    let device_zoom = zoom * frame.screen.scale;
    frame
        .program(&MAGNIFY)
        .texture("u_window", window.color(), Sampler::NEAREST)
        .uniform("u_zoom", device_zoom)
        .stream(
            "the window, magnified",
            bytemuck::cast_slice(&[a, b, c, a, c, d]),
            &[2],
            State::GL_DEFAULT,
        );
}
