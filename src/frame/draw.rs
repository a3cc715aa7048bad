use std::ops::Range;

use super::Frame;
use crate::gl::{Action, DrawCall, Geometry, Mesh, Primitive, Program, Sampler, State, Texture};
use crate::gl::{Uniform, UniformValue};
use crate::math::PixelRect;

/// A program and its uniforms. It can draw many times; a uniform keeps its value until set again.
pub struct Draw<'a> {
    frame: &'a mut Frame,
    program: Program,
    viewport: PixelRect,
    projection: usize,
    primitive: Option<Primitive>,
    rebinds: bool,
    /// Where the last draw put the uniforms, until one of them is set.
    recorded: Option<Range<usize>>,
}

impl<'a> Draw<'a> {
    pub(super) fn new(
        frame: &'a mut Frame,
        program: Program,
        viewport: PixelRect,
        projection: usize,
    ) -> Self {
        Self {
            frame,
            program,
            viewport,
            projection,
            primitive: None,
            rebinds: false,
            recorded: None,
        }
    }

    /// One that the shaders do not use is ignored, as in GL.
    pub fn uniform(&mut self, name: &'static str, value: impl UniformValue) -> &mut Self {
        let uniform = value.store(&mut self.frame.commands.floats);
        self.set(name, uniform)
    }

    pub fn texture(
        &mut self,
        name: &'static str,
        texture: &Texture,
        sampler: Sampler,
    ) -> &mut Self {
        self.set(name, Uniform::Texture(texture.clone(), sampler))
    }

    fn set(&mut self, name: &'static str, uniform: Uniform) -> &mut Self {
        self.recorded = None;
        match self.frame.uniforms.iter_mut().find(|(known, _)| *known == name) {
            Some((_, slot)) => *slot = uniform,
            None => self.frame.uniforms.push((name, uniform)),
        }
        self
    }

    /// Joins the vertices in another way than the mesh says.
    pub fn primitive(&mut self, primitive: Primitive) -> &mut Self {
        self.primitive = Some(primitive);
        self
    }

    /// The renderer leaves out GL calls that would change nothing. For the next draw it sets the
    /// program, textures, uniforms and vertex array regardless, as code with no such cache does.
    pub fn rebind(&mut self) -> &mut Self {
        self.rebinds = true;
        self
    }

    /// `label` is what the inspector calls this draw: say what it is for.
    #[track_caller]
    pub fn draw(&mut self, label: &'static str, mesh: &Mesh, state: State) -> &mut Self {
        self.draw_range(label, mesh, 0..mesh.count(), state)
    }

    /// Draws only these indices, or these vertices of a mesh with no indices.
    #[track_caller]
    pub fn draw_range(
        &mut self,
        label: &'static str,
        mesh: &Mesh,
        range: Range<u32>,
        state: State,
    ) -> &mut Self {
        self.record(label, Geometry::Mesh(mesh.clone()), range, state)
    }

    /// Draws vertices made for this frame only. `attributes` gives the floats in each attribute.
    #[track_caller]
    pub fn stream(
        &mut self,
        label: &'static str,
        vertices: &[f32],
        attributes: &'static [u8],
        state: State,
    ) -> &mut Self {
        let start = self.frame.commands.stream.len();
        self.frame.commands.stream.extend_from_slice(vertices);
        let count = vertices.len() as u32 / u32::from(attributes.iter().sum::<u8>());
        self.record(label, Geometry::Stream { start, attributes }, 0..count, state)
    }

    /// Covers the viewport with one triangle, whose corners are in clip space at location 0.
    #[track_caller]
    pub fn cover(&mut self, label: &'static str, state: State) -> &mut Self {
        self.stream(label, &[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0], &[2], state)
    }

    #[track_caller]
    fn record(
        &mut self,
        label: &'static str,
        geometry: Geometry,
        range: Range<u32>,
        state: State,
    ) -> &mut Self {
        let frame = &mut *self.frame;
        let uniforms = self.recorded.get_or_insert_with(|| {
            let first = frame.commands.uniforms.len();
            frame.commands.uniforms.extend_from_slice(&frame.uniforms);
            first..frame.commands.uniforms.len()
        });
        let call = DrawCall {
            program: self.program,
            geometry,
            primitive: self.primitive,
            range,
            uniforms: uniforms.clone(),
            viewport: self.viewport,
            rebinds: std::mem::take(&mut self.rebinds),
            projection: self.projection,
        };
        frame.record(label, state, Action::Draw(call));
        self
    }
}
