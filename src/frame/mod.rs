//! What a lesson's `draw` writes to: clears and draws for the GPU, and notes for the page.

mod draw;
mod notes;
mod progress;

use std::panic::Location;

use glam::{Mat4, vec2};

pub use draw::Draw;
pub use notes::{Label, Notes, Readout, Side};
pub use progress::{Finish, Progress};

use crate::gl::{Action, Clear, Command, Commands, Gl, Program, State, Target, Uniform};
use crate::input::Handle;
use crate::math::{Camera, Color, PixelRect, Point, Rect, Screen};

/// A picture for a file. It may be larger than any framebuffer, so it is drawn a piece at a time.
/// It owns a copy of its subject, which the reader may go on changing meanwhile.
pub struct LargeImage {
    /// The part of a 2D world that it shows, at one pixel for each unit.
    pub area: Rect,
    /// The longest side that a piece should have.
    pub piece: u32,
    pub draw: Box<DrawPiece>,
}

/// Draws what the frame's camera sees, over transparent black, at tick 0. If a context was lost
/// since the last piece, it is given another.
type DrawPiece = dyn FnMut(&Gl, &mut Frame);

/// A part of the frame that is drawn into a target. All else is drawn on the canvas.
pub struct Pass<'a> {
    pub target: &'a Target,
    /// With its label. A pass that covers every pixel needs none.
    pub clear: Option<(&'static str, Clear)>,
}

#[derive(Default)]
pub struct Frame {
    /// What is being drawn on: the canvas, or the target of a [`Frame::pass`].
    pub screen: Screen,
    /// Simulated seconds since the lesson started.
    pub time: f32,
    pub(crate) commands: Commands,
    pub(crate) notes: Notes,
    pub(crate) progress: Progress,
    canvas: Screen,
    target: Option<Target>,
    /// `None` is that of [`Frame::view_pixels`], which a 3D frame may never need.
    camera: Option<Camera>,
    /// The uniforms of the [`Draw`] being built.
    uniforms: Vec<(&'static str, Uniform)>,
    spare_vertices: Vec<Vec<f32>>,
}

impl Frame {
    pub(crate) fn begin(&mut self, canvas: Screen, time: f32) {
        (self.canvas, self.time) = (canvas, time);
        (self.progress.groundwork, self.progress.is_unfinished) = (0, false);
        self.commands.clear();
        self.uniforms.clear();
        self.notes.clear();
        self.aim_at(None);
    }

    /// The whole of what is being drawn on, in CSS pixels.
    pub fn area(&self) -> Rect {
        self.screen.area()
    }

    /// `draw` starts with a camera of the target's pixels. The canvas then has its own back.
    #[track_caller]
    pub fn pass(&mut self, Pass { target, clear }: Pass, draw: impl FnOnce(&mut Self)) {
        let (outer, camera) = (self.target.take(), self.camera.take());
        self.aim_at(Some(target));
        if let Some((label, clear)) = clear {
            self.clear(label, clear);
        }
        draw(self);
        self.aim_at(outer.as_ref());
        self.camera = camera;
    }

    fn aim_at(&mut self, target: Option<&Target>) {
        self.screen =
            target.map_or(self.canvas, |target| Screen { pixels: target.size(), scale: 1.0 });
        self.target = target.cloned();
        self.view_pixels();
    }

    /// Draws, sketches, labels and handles from here on are seen through `camera`, in its area.
    pub fn view(&mut self, camera: &Camera) {
        (self.camera, self.notes.sketch) = (Some(*camera), None);
    }

    /// Back to the camera that a frame starts with: all of the canvas, in CSS pixels.
    pub fn view_pixels(&mut self) {
        (self.camera, self.notes.sketch) = (None, None);
    }

    pub fn camera(&self) -> Camera {
        self.camera.unwrap_or_else(|| Camera::pixels(self.area()))
    }

    /// A viewport has whole pixels and a camera's area need not. This makes up the difference,
    /// so that pixel art is not stretched by a fraction.
    fn fit(&self, area: Rect, viewport: PixelRect) -> Mat4 {
        let size = vec2(viewport.width as f32, viewport.height as f32);
        let centre = vec2(viewport.x as f32, viewport.y as f32) + size / 2.0;
        let wanted = area.centre() * self.screen.scale;
        let shift = vec2(wanted.x, self.screen.pixels.y as f32 - wanted.y) - centre;
        let stretch = area.size().max(glam::Vec2::ONE) * self.screen.scale / size;
        let w_axis = (2.0 * shift / size).extend(0.0).extend(1.0);
        Mat4 { w_axis, ..Mat4::from_scale(stretch.extend(1.0)) }
    }

    #[track_caller]
    pub fn clear(&mut self, label: &'static str, clear: Clear) {
        let state = State { scissor: clear.scissor, ..State::GL_DEFAULT };
        self.record(label, state, Action::Clear(clear));
    }

    /// Starts a draw. The camera is passed as `u_view_projection` and `u_eye`.
    pub fn program(&mut self, program: &Program) -> Draw<'_> {
        let camera = self.camera();
        let viewport = self.screen.pixel_rect(camera.area);
        let view_projection = self.fit(camera.area, viewport) * camera.view_projection();
        self.uniforms.clear();
        let projection = self.commands.projections.len();
        self.commands.projections.push(camera.projection);
        let mut draw = Draw::new(self, *program, viewport, projection);
        draw.uniform("u_view_projection", view_projection).uniform("u_eye", camera.eye());
        draw
    }

    #[track_caller]
    fn record(&mut self, label: &'static str, state: State, action: Action) {
        let (origin, target) = (Location::caller(), self.target.clone());
        self.notes.sketch = None;
        self.commands.list.push(Command { label, origin, target, state, action });
    }

    /// An empty vector for [`Draw::stream`], with the capacity that it had in earlier frames.
    pub fn borrow_vertices(&mut self) -> Vec<f32> {
        self.spare_vertices.pop().unwrap_or_default()
    }

    pub fn return_vertices(&mut self, mut vertices: Vec<f32>) {
        vertices.clear();
        self.spare_vertices.push(vertices);
    }

    /// Where a point shows on the canvas, if it is inside the camera's area.
    fn locate(&self, point: glam::Vec3) -> Option<glam::Vec2> {
        let camera = self.camera();
        camera.project(point).filter(|&at| camera.area.inset(-1.0).contains(at))
    }

    /// Puts the words `labels.<key>` of the lesson's text above a point.
    pub fn label(&mut self, key: &'static str, point: impl Point, color: Color) -> &mut Label {
        let at = self.locate(point.xyz());
        self.notes.label(key, at, color)
    }

    /// Names the camera's area, in its top left corner.
    pub fn caption(&mut self, key: &'static str) -> &mut Label {
        let corner = self.camera().area.min + 8.0;
        // It is of the whole view, and not of the last sketch in it.
        self.notes.sketch = None;
        self.notes.label(key, Some(corner), crate::math::palette::PAPER).side(Side::Corner)
    }

    /// Shows the sentence `messages.<key>` over the picture, to explain a degenerate setting.
    pub fn message(&mut self, key: &'static str) {
        self.notes.messages.push(key);
    }

    /// Offers a point for dragging; `input.drag(key)` reports its moves.
    pub fn handle(&mut self, key: &'static str, point: impl Point, color: Color) {
        self.numbered_handle(key, 0, point.xyz(), color);
    }

    pub fn numbered_handle(
        &mut self,
        key: &'static str,
        index: u32,
        point: impl Point,
        color: Color,
    ) {
        let (point, camera) = (point.xyz(), self.camera());
        if let Some(at) = camera.project(point).filter(|at| at.is_finite()) {
            let handle = Handle { key, index, point, color, camera };
            self.notes.handles.push((handle, Handle::within_reach(&camera, at)));
        }
    }

    /// Publishes a value for formulas, labels and `readouts()`.
    pub fn readout(&mut self, name: &'static str, value: impl Into<Readout>) {
        self.notes.readouts.push((name, value.into()));
    }
}
