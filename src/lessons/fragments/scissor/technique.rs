//! A second view inside the first. Draw the main view, clear a box, and draw the world again in it.
//! The viewport fits the picture into the box. The scissor test keeps everything out of the rest of
//! the canvas, above all the clear, which knows no viewport.

use crate::lessons::prelude::*;

/// A page is laid out in CSS pixels, but GL counts those of the display, which may be smaller.
#[exercise]
pub fn device_pixels(css_pixels: Vec2, scale: f32) -> IVec2 {
    (css_pixels * scale).round().as_ivec2()
}

/// A page measures down to the top of a box. GL measures from the bottom of the canvas up to the
/// bottom of the box.
#[exercise]
pub fn scissor_box(top_left: IVec2, size: IVec2, canvas_height: i32) -> PixelRect {
    let y = canvas_height - top_left.y - size.y;
    PixelRect { x: top_left.x, y, width: size.x, height: size.y }
}

/// The main view has left its depths in the box, and they would hide parts of the second.
pub fn clear_box(color: Color, scissor: Option<PixelRect>) -> Clear {
    Clear { color: Some(color), depth: Some(1.0), stencil: None, scissor }
}

/// The scissor test only cuts, and moves nothing. For all of the second view to show, its viewport
/// must be the same box.
pub fn viewport(scissor: PixelRect, screen: Screen) -> Rect {
    screen.area_of(scissor)
}

/// Every fragment outside the box is dropped. `None` switches the test off.
pub fn confined(state: State, scissor: Option<PixelRect>) -> State {
    State { scissor, ..state }
}
