//! One fragment of one draw, with all that went into it. A lesson's module finds it on the GPU,
//! and the debugger's module works it out again.

use glam::{IVec2, IVec4, UVec2, Vec4};

use super::marshal;

pub struct Fragment {
    /// The program's files. `#line` names each by its place here, but a stage's own file as 0.
    pub paths: Vec<String>,
    /// The vertex and the fragment shader, with their includes in place.
    pub sources: Vec<String>,
    pub uniforms: Vec<BoundUniform>,
    /// The one, two or three vertices of its point, line or triangle.
    pub corners: Vec<Corner>,
    /// From the bottom left of the target, as is the viewport.
    pub pixel: IVec2,
    pub viewport: IVec4,
    pub is_front_facing: bool,
    pub was_written: bool,
    /// False in a target of depths alone.
    pub has_color: bool,
    /// What the shader gave on the GPU, unless it discarded the fragment.
    pub color: Option<[u8; 4]>,
}

pub struct Corner {
    pub id: u32,
    /// By location.
    pub attributes: Vec<Vec4>,
}

pub struct BoundUniform {
    pub name: String,
    /// The bits of its numbers. A sampler holds the place of this uniform in the list.
    pub words: Vec<u32>,
    pub texture: Option<BoundTexture>,
}

pub struct BoundTexture {
    pub label: String,
    pub size: UVec2,
    pub is_cube: bool,
    /// GL's names for the two filters and the two wrapping modes.
    pub sampler: Vec<String>,
    /// The last earlier command of the frame that drew into it, or into each of its faces.
    pub drawn_by: Vec<u32>,
    /// Which buffer of that command's target it is, as a link's `view` names it.
    pub buffer: String,
}

marshal!(plain IVec4);
marshal!(Fragment {
    paths,
    sources,
    uniforms,
    corners,
    pixel,
    viewport,
    is_front_facing,
    was_written,
    has_color,
    color,
});
marshal!(Corner { id, attributes });
marshal!(BoundUniform { name, words, texture });
marshal!(BoundTexture { label, size, is_cube, sampler, drawn_by, buffer });
