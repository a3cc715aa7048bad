//! Shows parts of a texture as they are, for diagrams about texels and mip levels.

use crate::frame::Frame;
use crate::gl::{Program, Sampler, State, Texture, program};
use crate::math::Rect;

const PATCHES: Program = program!("draw/texture_patch.vert", "draw/texture_patch.frag");

#[derive(Clone, Copy)]
pub struct TexturePatch {
    /// Where it goes, in the 2D world of the frame's camera.
    pub place: Rect,
    pub uv: Rect,
    pub level: u32,
    pub opacity: f32,
}

impl TexturePatch {
    /// All of the full-size picture.
    pub const fn whole(place: Rect) -> Self {
        Self { place, uv: Rect::new(0.0, 0.0, 1.0, 1.0), level: 0, opacity: 1.0 }
    }

    #[track_caller]
    pub fn draw_all(
        frame: &mut Frame,
        label: &'static str,
        texture: &Texture,
        sampler: Sampler,
        patches: &[Self],
    ) {
        let mut vertices = frame.borrow_vertices();
        for patch in patches {
            for corner in [0, 1, 2, 0, 2, 3] {
                let (place, uv) = (patch.place.corners()[corner], patch.uv.corners()[corner]);
                vertices.extend([place.x, place.y, uv.x, uv.y, patch.level as f32, patch.opacity]);
            }
        }
        let mut draw = frame.program(&PATCHES);
        draw.texture("u_texture", texture, sampler);
        draw.stream(label, &vertices, &[2, 4], State::OVERLAY);
        frame.return_vertices(vertices);
    }
}
