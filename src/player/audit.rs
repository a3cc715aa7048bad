//! Checks on the last recorded frame, for tests. A release does not contain them.

use super::Player;
use crate::gl::{Action, Format, Primitive, Uniform};
use crate::gl::{Filter, Geometry};

impl Player {
    pub fn faults(&mut self) -> Vec<String> {
        let Some(display) = &mut self.display else { return vec!["no context".into()] };
        let (renderer, commands) = (&mut display.renderer, &self.frame.commands);
        let mut faults: Vec<_> = renderer.gl.take_error().map(String::from).into_iter().collect();
        if !commands.floats.iter().chain(&commands.stream).all(|number| number.is_finite()) {
            faults.push("a uniform or a streamed vertex is not finite".into());
        }
        let mut checked = Vec::new();
        for command in &commands.list {
            let Action::Draw(call) = &command.action else { continue };
            let mut fault = |what: &str| faults.push(format!("\"{}\" {what}", command.label));
            if !checked.contains(&command.origin) {
                checked.push(command.origin);
                // An unset uniform keeps an earlier draw's value, so a replay would differ.
                let given = &commands.uniforms[call.uniforms.clone()];
                let used = renderer.programs.uniform_names(&call.program);
                for name in used.iter().filter(|name| given.iter().all(|(set, _)| set != name)) {
                    fault(&format!("does not set {name}"));
                }
            }
            let primitive = match &call.geometry {
                Geometry::Mesh(mesh) => call.primitive.unwrap_or(mesh.primitive()),
                Geometry::Stream { .. } => call.primitive.unwrap_or(Primitive::Triangles),
            };
            let allowed = match primitive {
                Primitive::Points => &["primitives", "particles"][..],
                Primitive::Lines | Primitive::LineStrip | Primitive::LineLoop => &["primitives"],
                _ => &[self.entry.id],
            };
            if !allowed.contains(&self.entry.id) {
                fault("draws lines or points, whose size differs between devices");
            }
            for (_, uniform) in &commands.uniforms[call.uniforms.clone()] {
                if let Uniform::Texture(texture, sampler) = uniform
                    && matches!(texture.format(), Format::R32F | Format::Rgba32F)
                    && (sampler.min, sampler.mag) != (Filter::Nearest, Filter::Nearest)
                {
                    fault("filters a texture of floats");
                }
            }
        }
        faults
    }

    pub fn outline(&self) -> String {
        let describe = |command: &crate::gl::Command| match &command.action {
            Action::Clear(_) => format!("{}\n", command.label),
            Action::Draw(call) => {
                format!("{} {:?} {:?}\n", command.label, call.range, command.state)
            }
        };
        self.frame.commands.list.iter().map(describe).collect()
    }
}
