use crate::lessons::prelude::*;

/// The mistake `y_from_top`, in place of `scissor_box`: GL is given the page's y, which mirrors the
/// box about the middle of the canvas.
pub fn box_from_the_top(top_left: IVec2, size: IVec2, _canvas_height: i32) -> PixelRect {
    let y = top_left.y;
    PixelRect { x: top_left.x, y, width: size.x, height: size.y }
}

/// The mistake `keep_depth`, in place of `clear_box`: the second view is tested against the depths
/// of the first.
pub fn clear_color_only(color: Color, scissor: Option<PixelRect>) -> Clear {
    Clear { color: Some(color), depth: None, stencil: None, scissor }
}
