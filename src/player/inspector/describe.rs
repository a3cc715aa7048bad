//! A frame's draws: where each comes from, and all that it asks of GL.

use super::Inspector;
use crate::gl::{Action, Command, DrawCall, StencilFunc, StencilOp, Texture, Uniform};
use crate::reports::{
    BlendState, DepthState, DrawDetails, DrawEntry, DrawState, StencilState, TargetEntry,
    UniformValue,
};

impl Inspector<'_> {
    pub fn list(&mut self, with_calls: bool) -> Vec<DrawEntry> {
        let entries = self.commands.list.iter().map(|command| DrawEntry {
            label: command.label,
            file: command.origin.file(),
            line: command.origin.line(),
            target: command.target.as_ref().map(|target| TargetEntry {
                label: target.label(),
                size: target.size().into(),
                colors: target.colors.iter().map(Texture::label).collect(),
                face: target.face,
            }),
            calls: if with_calls { self.calls(command) } else { Vec::new() },
        });
        entries.collect()
    }

    fn calls(&mut self, command: &Command) -> Vec<String> {
        self.renderer.run_traced(self.commands, command, &self.picture)
    }

    pub fn describe(&mut self, draw: usize) -> Option<DrawDetails> {
        let command = self.commands.list.get(draw)?;
        let call = command.call();
        Some(DrawDetails {
            calls: self.calls(command),
            state: state_of(command),
            shaders: call.map(|call| call.program.sources.iter().map(|it| it.path).collect()),
            uniforms: call.map(|call| self.uniforms(call)),
        })
    }

    fn uniforms(&mut self, call: &DrawCall) -> Vec<UniformValue> {
        let used = self.renderer.programs.uniform_names(&call.program);
        let given = self.commands.uniforms[call.uniforms.clone()].iter();
        let value_of = |&(name, ref uniform): &(&'static str, Uniform)| {
            let (width, values, texture) = match uniform {
                Uniform::Floats { width, range } => (
                    Some(u32::from(*width)),
                    Some(self.commands.floats[range.clone()].into()),
                    None,
                ),
                Uniform::Int(value) => (None, Some(vec![*value as f32]), None),
                Uniform::Int2(value) => (None, Some(value.as_vec2().to_array().into()), None),
                Uniform::Texture(texture, sampler) => (None, None, Some((texture, sampler))),
            };
            UniformValue {
                name,
                width,
                values,
                texture: texture.map(|(texture, _)| texture.label()),
                size: texture.map(|(texture, _)| texture.size().into()),
                sampler: texture.map(|(_, it)| {
                    [it.min.name(), it.mag.name(), it.wrap_s.name(), it.wrap_t.name()]
                }),
            }
        };
        given.filter(|(name, _)| used.iter().any(|used| used == name)).map(value_of).collect()
    }
}

pub fn state_of(command: &Command) -> DrawState {
    let state = command.state;
    let StencilOp { fail, depth_fail, pass } = state.stencil_op;
    let clears = match command.action {
        Action::Draw(_) => None,
        Action::Clear(clear) => {
            let buffers = [
                clear.color.map(|_| "color"),
                clear.depth.map(|_| "depth"),
                clear.stencil.map(|_| "stencil"),
            ];
            Some(buffers.into_iter().flatten().collect())
        }
    };
    DrawState {
        scissor: state.scissor.map(|area| [area.x, area.y, area.width, area.height]),
        color_mask: clears.is_none().then_some(state.color_mask),
        clears,
        cull: state.cull_face.map(|face| [face.name(), state.front_face.name()]),
        stencil: state.stencil_func.map(|StencilFunc { test, reference, mask }| StencilState {
            func: test.name(),
            reference,
            mask,
            ops: [fail.name(), depth_fail.name(), pass.name()],
        }),
        depth: state
            .depth_func
            .map(|test| DepthState { func: test.name(), writes: state.depth_mask }),
        blend: state.blend.map(|blend| BlendState {
            factors: [blend.color.0.name(), blend.color.1.name()],
            equation: blend.equation.name(),
            constant: blend.constant.vec4().into(),
        }),
    }
}
