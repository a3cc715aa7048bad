//! The lessons filter every texture smoothly, and either clamp or repeat it along both axes. What
//! else a sampler asks for is painted into a copy of the picture.

use glam::{UVec2, uvec2};
use gltf::json::texture::WrappingMode::{ClampToEdge, MirroredRepeat, Repeat};

use super::material::Texture;
use crate::world::{Image, Vertex};

/// A small picture with square texels is enlarged to about this side, so that they stay square.
const SHARP_SIDE: u32 = 1024;
/// Exporters round a coordinate on the edge to either side of it.
const EDGE: f32 = 1e-3;

/// What the copy holds along one axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Run {
    Once,
    /// The picture and then its mirror image, to be repeated.
    Mirrored,
    /// The picture, with its edges drawn out for its own length on both sides.
    Padded,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    runs: [Run; 2],
    enlarged: bool,
}

impl Layout {
    pub const PLAIN: Self = Self { runs: [Run::Once; 2], enlarged: false };

    /// For a picture of this size on these vertices, and whether the result is to be clamped.
    pub fn of(texture: Texture, size: UVec2, vertices: &[Vertex]) -> (Self, bool) {
        // How an axis wraps hardly matters if no vertex goes past its ends.
        let is_past = |at: f32| !(-EDGE..=1.0 + EDGE).contains(&at);
        let modes = [0, 1].map(|axis| {
            vertices.iter().any(|vertex| is_past(vertex.uv[axis])).then_some(texture.wrap[axis])
        });
        let clamped = match modes {
            [None, None] => texture.wrap != [Repeat; 2],
            _ => modes.iter().flatten().all(|mode| *mode == ClampToEdge),
        };
        let runs = modes.map(|mode| match mode {
            Some(MirroredRepeat) => Run::Mirrored,
            Some(ClampToEdge) if !clamped => Run::Padded,
            _ => Run::Once,
        });
        (Self { runs, enlarged: texture.sharp && size.max_element() <= SHARP_SIDE / 4 }, clamped)
    }

    /// From the picture's coordinates to the copy's. False if the padding was too short for some.
    pub fn move_onto(self, vertices: &mut [Vertex]) -> bool {
        let mut is_exact = true;
        for vertex in vertices {
            for (at, run) in vertex.uv.as_mut().iter_mut().zip(self.runs) {
                match run {
                    Run::Once => {}
                    Run::Mirrored => *at /= 2.0,
                    Run::Padded => {
                        is_exact &= (-1.0..=2.0).contains(at);
                        *at = (at.clamp(EDGE - 1.0, 2.0 - EDGE) + 1.0) / 3.0;
                    }
                }
            }
        }
        is_exact
    }

    /// The copy, with at most `side` pixels a side.
    pub fn apply(self, image: &Image, side: u32) -> Image {
        let lengths = UVec2::from(self.runs.map(|run| match run {
            Run::Once => 1,
            Run::Mirrored => 2,
            Run::Padded => 3,
        }));
        let image = image.clone().reduced_to(image.size.min(side / lengths));
        let longest = (image.size * lengths).max_element();
        let zoom = if self.enlarged { (SHARP_SIDE.min(side) / longest).clamp(1, 32) } else { 1 };
        Image::from_fn(image.size * lengths * zoom, |at| {
            let along = |axis: usize| {
                let (at, length) = (at[axis] / zoom, image.size[axis]);
                match self.runs[axis] {
                    Run::Once => at,
                    Run::Mirrored => at.min(2 * length - 1 - at),
                    Run::Padded => at.saturating_sub(length).min(length - 1),
                }
            };
            image.pixel(uvec2(along(0), along(1)))
        })
    }
}
