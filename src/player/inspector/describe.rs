//! A frame's draws as JSON: where each comes from, and all that it asks of GL.

use super::Inspector;
use crate::gl::{Action, Blend, Command, DrawCall, StencilFunc, StencilOp, Uniform};
use crate::json::Json;

impl Inspector<'_> {
    pub fn list(&mut self, with_calls: bool) -> String {
        let mut json = Json::default();
        json.array(&self.commands.list, |json, command| {
            json.object(|json| {
                json.key("label").text(command.label);
                json.key("file")
                    .text(command.origin.file())
                    .key("line")
                    .whole(command.origin.line().into());
                if with_calls {
                    self.write_calls(json, command);
                }
            })
        });
        json.finish()
    }

    fn write_calls(&mut self, json: &mut Json, command: &Command) {
        let calls = self.renderer.run_traced(self.commands, command, &self.picture);
        json.key("calls").array(&calls, |json, call| json.text(call));
    }

    pub fn describe(&mut self, draw: usize) -> String {
        let mut json = Json::default();
        json.object(|json| {
            let Some(command) = self.commands.list.get(draw) else { return };
            self.write_calls(json, command);
            write_state(json.key("state"), command);
            if let Some(target) = &command.target {
                json.key("target").text(target.color.label());
            }
            if let Some(call) = command.call() {
                json.key("shaders")
                    .array(call.program.sources, |json, source| json.text(source.path));
                self.write_uniforms(json.key("uniforms"), call);
            }
        });
        json.finish()
    }

    /// Those that the shaders really use.
    fn write_uniforms(&mut self, json: &mut Json, call: &DrawCall) {
        let used = self.renderer.programs.uniform_names(&call.program);
        let uniforms = self.commands.uniforms[call.uniforms.clone()].iter();
        json.array(
            uniforms.filter(|(name, _)| used.iter().any(|used| used == name)),
            |json, (name, uniform)| {
                json.object(|json| {
                    json.key("name").text(name);
                    match uniform {
                        Uniform::Floats { width, range } => json
                            .key("width")
                            .whole((*width).into())
                            .key("values")
                            .numbers(&self.commands.floats[range.clone()]),
                        Uniform::Int(value) => json.key("values").numbers(&[*value as f32]),
                        Uniform::Int2(value) => {
                            json.key("values").numbers(&value.as_vec2().to_array())
                        }
                        Uniform::Texture(texture, sampler) => {
                            json.key("texture")
                                .text(texture.label())
                                .key("size")
                                .numbers(&texture.size().as_vec2().to_array());
                            let names = [
                                sampler.min.name(),
                                sampler.mag.name(),
                                sampler.wrap_s.name(),
                                sampler.wrap_t.name(),
                            ];
                            json.key("sampler").texts(&names)
                        }
                    };
                })
            },
        );
    }
}

/// A test that is off is left out.
pub fn write_state(json: &mut Json, command: &Command) {
    let state = &command.state;
    json.object(|json| {
        if let Some(area) = state.scissor {
            json.key("scissor")
                .numbers(&[area.x, area.y, area.width, area.height].map(|side| side as f32));
        }
        if let Action::Clear(clear) = command.action {
            let buffers = [
                ("color", clear.color.is_some()),
                ("depth", clear.depth.is_some()),
                ("stencil", clear.stencil.is_some()),
            ];
            json.key("clears")
                .array(buffers.iter().filter(|(_, cleared)| *cleared), |json, (name, _)| {
                    json.text(name)
                });
            return;
        }
        if let Some(face) = state.cull_face {
            json.key("cull").texts(&[face.name(), state.front_face.name()]);
        }
        if let Some(StencilFunc { test, reference, mask }) = state.stencil_func {
            let StencilOp { fail, depth_fail, pass } = state.stencil_op;
            json.key("stencil").object(|json| {
                json.key("func")
                    .text(test.name())
                    .key("ref")
                    .whole(reference.into())
                    .key("mask")
                    .whole(mask.into());
                json.key("ops").texts(&[fail.name(), depth_fail.name(), pass.name()]);
            });
        }
        if let Some(test) = state.depth_func {
            json.key("depth").object(|json| {
                json.key("func").text(test.name()).key("writes").flag(state.depth_mask);
            });
        }
        if let Some(Blend { color: (source, destination), equation, constant, .. }) = state.blend {
            json.key("blend").object(|json| {
                json.key("factors")
                    .texts(&[source.name(), destination.name()])
                    .key("equation")
                    .text(equation.name());
                json.key("constant").numbers(&constant.vec4().to_array());
            });
        }
        json.key("colorMask").array(state.color_mask, Json::flag);
    });
}
