//! What a draw was given, for the debugger: its uniforms, and its textures a texel at a time.

use glam::{IVec2, uvec2};

use super::{ATTACHMENTS, Buffer, Inspector};
use crate::gl::{Command, DrawCall, Filter, Program, Sampler, State, Texture, Uniform, program};
use crate::math::PixelRect;
use crate::world::{BoundTexture, BoundUniform, CubeMap, Image};

const TEXEL: Program = program!("inspector/cover.vert", "inspector/texel.frag");

/// The buffer under which a command draws into a texture, if it does.
fn written_as(command: &Command, texture: &Texture) -> Option<Buffer> {
    let target = command.target.as_ref()?;
    let color = target.colors.iter().position(|color| color == texture);
    color.map(|at| ATTACHMENTS[at]).or((target.depth_stencil == *texture).then_some(Buffer::Depth))
}

fn bound_texture(texture: &Texture, it: &Sampler, earlier: &[Command]) -> BoundTexture {
    let (mut drawn_by, mut buffer) = (Vec::new(), Buffer::Color);
    for (index, command) in (0..).zip(earlier) {
        if let (Some(written), Some(target)) = (written_as(command, texture), &command.target) {
            let face = target.face.unwrap_or(0) as usize;
            drawn_by.resize(drawn_by.len().max(face + 1), index);
            (drawn_by[face], buffer) = (index, written);
        }
    }
    let sampler = [it.min.name(), it.mag.name(), it.wrap_s.name(), it.wrap_t.name()];
    BoundTexture {
        label: texture.label().into(),
        size: texture.size(),
        is_cube: texture.is_cube(),
        sampler: sampler.into_iter().map(String::from).collect(),
        drawn_by,
        buffer: buffer.name().into(),
    }
}

impl Inspector<'_> {
    pub(super) fn bound_uniforms(&self, draw: usize, call: &DrawCall) -> Vec<BoundUniform> {
        let (commands, given) = (self.commands, &self.commands.uniforms[call.uniforms.clone()]);
        let bound = |(place, (name, uniform)): (u32, &(&str, Uniform))| {
            let (words, texture) = match uniform {
                Uniform::Floats { range, .. } => {
                    (bytemuck::cast_slice(&commands.floats[range.clone()]).into(), None)
                }
                Uniform::Int(value) => (vec![*value as u32], None),
                Uniform::Int2(pair) => (vec![pair.x as u32, pair.y as u32], None),
                Uniform::Texture(texture, sampler) => {
                    (vec![place], Some(bound_texture(texture, sampler, &commands.list[..draw])))
                }
            };
            BoundUniform { name: (*name).into(), words, texture }
        };
        (0..).zip(given).map(bound).collect()
    }

    /// The bytes of four floats: a texel of one of a draw's uniforms. It must follow
    /// [`Inspector::fragment`], which leaves each texture as that draw found it.
    pub fn texel(
        &mut self,
        draw: usize,
        uniform: usize,
        level: i32,
        at: IVec2,
        face: usize,
    ) -> Option<Image> {
        let (_, call) = self.draw_call(draw)?;
        let Uniform::Texture(texture, sampler) =
            &self.commands.uniforms[call.uniforms.clone()].get(uniform)?.1
        else {
            return None;
        };
        // A cube map has no `texelFetch`, so it is asked for the direction of the texel's centre.
        let centre = (at.as_vec2() + 0.5) / (texture.size().x >> level) as f32;
        let min = if level > 0 { Filter::NearestMipmapNearest } else { Filter::Nearest };
        let (program, sampler) = match texture.is_cube() {
            true => (TEXEL.defining("CUBE"), Sampler { min, ..Sampler::NEAREST }),
            false => (TEXEL, if texture.holds_depths() { Sampler::NEAREST } else { *sampler }),
        };
        let cover = self.scratch(self.picture.size()).cover;
        let row = self.renderer.gl.target("texel", uvec2(4, 1));
        self.paint(&row, &|frame| {
            frame
                .program(&program)
                .texture("u_texture", texture, sampler)
                .uniform("u_texel", at)
                .uniform("u_direction", CubeMap::direction(face, centre))
                .uniform("u_level", level)
                .draw("texel", &cover, State::GL_DEFAULT);
        });
        Some(row.read(PixelRect::covering(row.size())))
    }
}
