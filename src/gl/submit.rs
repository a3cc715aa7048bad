//! Turns recorded commands into GL calls.

use super::float_view::FloatView;
use super::mesh::{enable_attributes, point_attributes};
use super::programs::{COUNT_SWITCH, Count, Programs};
use super::trace::Arg::{Name, Object, Whole};
use super::trace::{Trace, log};
use super::uniform::Value;
use super::{Action, Clear, Command, Commands, Context, DrawCall, Edits, Geometry, Gl};
use super::{Framebuffer, Mesh, MeshData, Multisampled, State, Uniform};
use crate::math::PixelRect;

pub struct Renderer {
    pub gl: Gl,
    pub programs: Programs,
    /// While this is set, draws count their fragments instead of colouring them.
    pub counting: Option<Count>,
    /// Whether targets that have samples are drawn by way of them.
    multisample: bool,
    stream: Mesh,
    /// What that holds. Often it is the same from frame to frame.
    uploaded: Vec<f32>,
    /// Where the last streamed draw left the attributes pointing: its start, and their sizes.
    streamed: (usize, &'static [u8]),
    /// Only a run sets these, so they outlast it.
    state: Option<State>,
    viewport: Option<PixelRect>,
    clear_values: Clear,
    floats: FloatView,
    trace: Trace,
}

impl Renderer {
    pub fn new(gl: Gl, edits: Edits) -> Self {
        let stream = gl.mesh("this frame's vertices", MeshData::triangles(&[], &[]));
        Self {
            programs: Programs::new(gl.clone(), edits),
            gl,
            counting: None,
            multisample: false,
            stream,
            uploaded: Vec::new(),
            streamed: (0, &[]),
            state: None,
            viewport: None,
            clear_values: Clear::default(),
            floats: FloatView::default(),
            trace: Trace::default(),
        }
    }

    /// Uploads a new frame's vertices. Call it once, before [`Renderer::run`].
    pub fn upload(&mut self, commands: &Commands) {
        if self.programs.is_empty() {
            let calls = commands.list.iter().filter_map(Command::call);
            calls.for_each(|call| self.programs.begin(&call.program));
        }
        if !commands.stream.is_empty() && commands.stream != self.uploaded {
            self.uploaded.clone_from(&commands.stream);
            self.stream.write(&commands.stream);
        }
    }

    /// Runs one command with nothing taken as already set, and returns the GL calls that it made.
    pub fn run_traced(
        &mut self,
        commands: &Commands,
        command: &Command,
        picture: &dyn AsRef<Framebuffer>,
    ) -> Vec<String> {
        (self.trace, self.state, self.viewport) = (Trace(Some(Vec::new())), None, None);
        self.clear_values = Clear::default();
        self.run_each(commands, std::slice::from_ref(command), picture);
        let calls = self.trace.0.take().unwrap_or_default();
        self.lift_scissor();
        calls
    }

    /// Runs `list`, whose uniforms and vertices are in `commands`. `picture` stands for the screen.
    pub fn run(&mut self, commands: &Commands, list: &[Command], picture: &dyn AsRef<Framebuffer>) {
        self.run_each(commands, list, picture);
        self.lift_scissor();
    }

    /// As [`Renderer::run`], for a whole frame with smooth edges.
    pub fn run_smoothed(&mut self, commands: &Commands, samples: &Multisampled, to: &Framebuffer) {
        self.multisample = true;
        self.run(commands, &commands.list, samples);
        self.multisample = false;
        samples.resolve(to);
    }

    /// It would also confine the copies between framebuffers.
    fn lift_scissor(&mut self) {
        if let Some(state) = self.state.filter(|state| state.scissor.is_some()) {
            self.set_state(State { scissor: None, ..state });
        }
    }

    fn set_state(&mut self, state: State) {
        if self.state != Some(state) {
            state.apply(self.state.replace(state), &self.gl.0, &mut self.trace);
        }
    }

    fn run_each(
        &mut self,
        commands: &Commands,
        list: &[Command],
        picture: &dyn AsRef<Framebuffer>,
    ) {
        for pass in list.chunk_by(|one, next| one.target == next.target) {
            let target = pass[0].target.as_ref();
            let framebuffer = target.map_or(picture.as_ref(), |it| it.drawn_into(self.multisample));
            self.run_pass(commands, pass, framebuffer);
            if let Some(target) = target.filter(|_| self.trace.0.is_none()) {
                self.lift_scissor();
                target.end_pass(self.multisample);
            }
        }
    }

    fn run_pass(&mut self, commands: &Commands, pass: &[Command], framebuffer: &Framebuffer) {
        self.gl.0.bind_framebuffer(Context::FRAMEBUFFER, framebuffer.object.as_ref());
        log!(self.trace, "bindFramebuffer", &[Name("FRAMEBUFFER"), Object(framebuffer.label)]);
        let mut previous: Option<&DrawCall> = None;
        for command in pass {
            match &command.action {
                Action::Clear(clear) => {
                    // A clear heeds only these, so the rest may stay as the draws had it.
                    let State { scissor, stencil_mask, depth_mask, color_mask, .. } = command.state;
                    let rest = self.state.unwrap_or(command.state);
                    self.set_state(State { scissor, stencil_mask, depth_mask, color_mask, ..rest });
                    clear.run(&mut self.clear_values, &self.gl.0, &mut self.trace);
                }
                Action::Draw(call) => {
                    let always = call.rebinds || self.trace.0.is_some();
                    // With no colours to write, that mask may stay as it is.
                    let current = self.state.filter(|_| framebuffer.colors == 0);
                    let State { color_mask, .. } = current.unwrap_or(command.state);
                    self.set_state(State { color_mask, ..command.state });
                    let before = previous.replace(call);
                    let before = before.filter(|before| !always && before.program == call.program);
                    self.set_up(commands, call, before, always);
                    self.draw(call, always);
                    // A driver may compile at a program's first draw. It can start on that now.
                    if std::mem::take(&mut self.programs.has_new) {
                        self.gl.0.flush();
                    }
                }
            }
        }
    }

    /// Viewport, program, uniforms and textures. `before` is the last draw, if it had this program.
    fn set_up(
        &mut self,
        commands: &Commands,
        call: &DrawCall,
        before: Option<&DrawCall>,
        always: bool,
    ) {
        let (gl, trace) = (&self.gl.0, &mut self.trace);
        if self.viewport.replace(call.viewport) != Some(call.viewport) {
            let PixelRect { x, y, width, height } = call.viewport;
            gl.viewport(x, y, width, height);
            log!(trace, "viewport", &[x, y, width, height].map(Whole));
        }
        if before.is_some_and(|before| before.uniforms == call.uniforms) {
            return;
        }
        let linked = self.programs.linked(&call.program, self.counting.is_some());
        if before.is_none() {
            gl.use_program(linked.object.as_ref());
            log!(trace, "useProgram", &[Object(call.program.sources[1].path)]);
        }

        if let Some(count) = self.counting {
            let runs_main = i32::from(count == Count::Kept);
            if let location @ Some(_) = linked.slot(COUNT_SWITCH, 0).changed(&[runs_main], false) {
                gl.uniform1i(location, runs_main);
            }
        }

        let sent = before.map_or(&[][..], |before| &commands.uniforms[before.uniforms.clone()]);
        let mut unit = 0;
        for (index, (name, uniform)) in commands.uniforms[call.uniforms.clone()].iter().enumerate()
        {
            if sent.get(index).is_some_and(|(_, sent)| sent.shares_floats_with(uniform)) {
                continue;
            }
            let slot = linked.slot(name, index);
            let value = match uniform {
                Uniform::Int(number) => Value::Int(*number),
                Uniform::Int2(pair) => Value::Int2(*pair),
                Uniform::Floats { width, range } => {
                    Value::Floats { width: *width, all: &commands.floats, range }
                }
                Uniform::Texture(..) if !slot.is_used() => continue,
                Uniform::Texture(texture, sampler) => {
                    texture.bind_to(unit, *sampler, always, trace);
                    unit += 1;
                    Value::Int(unit as i32 - 1)
                }
            };
            if let location @ Some(_) = slot.changed(value.words(), always) {
                value.send(gl, location, name, &mut self.floats, trace);
            }
        }
    }

    fn draw(&mut self, call: &DrawCall, always: bool) {
        let (gl, trace) = (&self.gl.0, &mut self.trace);
        let mesh = match &call.geometry {
            Geometry::Mesh(mesh) => mesh,
            Geometry::Stream { .. } => &self.stream,
        };
        let (primitive, mesh) = (call.primitive.unwrap_or(mesh.primitive()), &mesh.0);
        if gl.bound.array.replace(mesh.serial) != mesh.serial || always {
            gl.bind_vertex_array(mesh.array.as_ref());
            log!(trace, "bindVertexArray", &[Object(mesh.label)]);
        }
        if let Geometry::Stream { start, attributes } = call.geometry
            && (self.streamed != (start, attributes) || trace.0.is_some())
        {
            let (before, now) = (self.streamed.1.len() as u32, attributes.len() as u32);
            self.streamed = (start, attributes);
            gl.bind_buffer(Context::ARRAY_BUFFER, mesh.vertices.as_ref());
            log!(trace, "bindBuffer", &[Name("ARRAY_BUFFER"), Object(mesh.label)]);
            enable_attributes(gl, if trace.0.is_some() { 0..now } else { before..now }, trace);
            point_attributes(gl, attributes, None, 4 * start as i32, trace);
            for unused in now..before {
                gl.disable_vertex_attrib_array(unused);
                log!(trace, "disableVertexAttribArray", &[Whole(unused as i32)]);
            }
        }

        let (mode, first, count) =
            (Name(primitive.name()), call.range.start as i32, call.range.len() as i32);
        if let Some((kind, kind_name, size)) = mesh.index_type {
            gl.draw_elements_with_i32(primitive.code(), count, kind, first * size);
            log!(
                trace,
                "drawElements",
                &[mode, Whole(count), Name(kind_name), Whole(first * size)]
            );
        } else {
            gl.draw_arrays(primitive.code(), first, count);
            log!(trace, "drawArrays", &[mode, Whole(first), Whole(count)]);
        }
    }
}
