//! A draw's textures. They stay on the GPU, and only the texels that the shader reads are fetched.

use std::collections::BTreeMap;

use glsl::{Filter, Image, Sampling, Textures, Word, Wrap};

use crate::world::BoundUniform;

/// Gives a texel's four floats, from the place of its uniform, its level, its x, its y and its face.
pub type ReadTexel<'a> = &'a mut dyn FnMut([u32; 5]) -> [Word; 4];

/// Each fetch waits for the GPU. Past this many a texture reads as black, and the colours disagree.
const MOST_TEXELS: usize = 4096;

pub struct GpuTextures<'a, 'b> {
    uniforms: &'a [BoundUniform],
    read: ReadTexel<'b>,
    known: BTreeMap<[u32; 5], [Word; 4]>,
}

impl<'a, 'b> GpuTextures<'a, 'b> {
    pub fn new(uniforms: &'a [BoundUniform], read: ReadTexel<'b>) -> Self {
        Self { uniforms, read, known: BTreeMap::new() }
    }
}

fn filter(name: &str) -> Filter {
    if name.starts_with("LINEAR") { Filter::Linear } else { Filter::Nearest }
}

fn wrap(name: &str) -> Wrap {
    match name {
        "REPEAT" => Wrap::Repeat,
        "MIRRORED_REPEAT" => Wrap::Mirror,
        _ => Wrap::Clamp,
    }
}

impl Textures for GpuTextures<'_, '_> {
    fn image(&mut self, uniform: u32) -> Option<Image> {
        let texture = self.uniforms.get(uniform as usize)?.texture.as_ref()?;
        let [min, mag, wrap_s, wrap_t] = &texture.sampler[..] else { return None };
        let mip = min.split_once("_MIPMAP_").map(|(_, between)| filter(between));
        let sampling = Sampling {
            minify: filter(min),
            magnify: filter(mag),
            mip,
            wrap: [wrap(wrap_s), wrap(wrap_t), Wrap::Clamp],
        };
        let levels = if mip.is_some() { texture.size.max_element().max(1).ilog2() + 1 } else { 1 };
        Some(Image { size: [texture.size.x, texture.size.y, 1], levels, sampling })
    }

    fn texel(&mut self, uniform: u32, level: u32, [x, y, face]: [u32; 3]) -> [Word; 4] {
        let key = [uniform, level, x, y, face];
        if self.known.len() >= MOST_TEXELS {
            return self.known.get(&key).copied().unwrap_or_default();
        }
        *self.known.entry(key).or_insert_with(|| (self.read)(key))
    }
}
