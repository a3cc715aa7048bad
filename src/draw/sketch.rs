//! Smooth lines, dots and panels, in 2D or 3D. GL's own lines are one pixel wide and jagged, so
//! each shape here is a quad on which a shader measures the distance to the shape's edge.

use glam::{Vec2, Vec3, Vec4, vec2, vec4};

use crate::frame::Frame;
use crate::gl::{Action, Command, DrawCall, Geometry, Program, State, program};
use crate::math::palette::INK;
use crate::math::{Camera, Color, Point, Rect};

const SHAPES: Program = program!("draw/sketch.vert", "draw/sketch.frag");
/// The floats of a vertex's position, its place in its shape, that shape, and its colour.
const ATTRIBUTES: &[u8] = &[3, 2, 4, 4];
const VERTEX_FLOATS: usize = 13;
const TRIANGLE_FLOATS: usize = 3 * VERTEX_FLOATS;
/// In CSS pixels. Ink that reaches further beyond what lies on it is a panel, or a line of its own.
const WIDEST_EDGING: f32 = 8.0;
const NOWHERE: Rect = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

/// Widths are in CSS pixels, however near or far the line is.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub color: Color,
    pub width: f32,
    pub dashed: bool,
}

impl Stroke {
    pub const fn new(color: Color, width: f32) -> Self {
        Self { color, width, dashed: false }
    }

    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

/// Collects shapes, seen through the frame's camera, and draws them all at once.
pub struct Sketch {
    pub(super) camera: Camera,
    to_clip: glam::Mat4,
    vertices: Vec<f32>,
    /// Carries the dash pattern on from one segment of a path to the next.
    dash_phase: f32,
    /// How many labels the frame had when it was begun. Any since then are its own.
    earlier_labels: usize,
}

/// A box with round corners. A `rim` of 0 fills it.
struct Shape {
    half_size: Vec2,
    radius: f32,
    rim: f32,
    color: Color,
}

/// Of the triangle that these floats begin with.
fn color_and_bounds(floats: &[f32]) -> (Color, Rect) {
    let [p, q, r] = [0, 1, 2].map(|corner| Vec2::from_slice(&floats[corner * VERTEX_FLOATS..]));
    let color = Color { r: floats[9], g: floats[10], b: floats[11], a: floats[12] };
    (color, Rect { min: p.min(q).min(r), max: p.max(q).max(r) })
}

impl Sketch {
    pub fn new(frame: &mut Frame) -> Self {
        let (camera, vertices) = (frame.camera(), frame.borrow_vertices());
        let earlier_labels = frame.notes.begin_sketch();
        Self {
            camera,
            to_clip: camera.view_projection(),
            vertices,
            dash_phase: 0.0,
            earlier_labels,
        }
    }

    /// Draws over everything.
    #[track_caller]
    pub fn draw(self, frame: &mut Frame, label: &'static str) {
        self.draw_with(frame, label, State::OVERLAY);
    }

    /// With [`State::TRANSLUCENT`], nearer things in the scene hide the sketch.
    #[track_caller]
    pub fn draw_with(self, frame: &mut Frame, label: &'static str, state: State) {
        let (scale, current) = (frame.screen.scale, frame.camera());
        frame.view(&Camera::pixels(self.camera.area));
        if !self.vertices.is_empty() {
            frame.program(&SHAPES).uniform("u_scale", scale).stream(
                label,
                &self.vertices,
                ATTRIBUTES,
                state,
            );
        }
        frame.view(&current);
        frame.notes.end_sketch(label, self.earlier_labels);
        frame.return_vertices(self.vertices);
    }

    /// Leaves a recorded sketch only the shapes of some colours, and says whether any are left.
    /// `None` for a command that is no sketch.
    pub fn filter(
        command: &mut Command,
        stream: &mut Vec<f32>,
        keeps: &dyn Fn(Color) -> bool,
    ) -> Option<bool> {
        let Action::Draw(DrawCall { program, geometry, range, .. }) = &mut command.action else {
            return None;
        };
        let Geometry::Stream { start, .. } = geometry else { return None };
        if *program != SHAPES {
            return None;
        }
        let (first, end) = (stream.len(), *start + range.len() * VERTEX_FLOATS);
        // Backwards, since the dark edging under a line comes before it, and goes or stays with it.
        let (mut above, mut covered, mut kept) = (INK, NOWHERE, Vec::new());
        for index in (0..(end - *start) / TRIANGLE_FLOATS).rev() {
            let triangle = *start + index * TRIANGLE_FLOATS;
            let (color, bounds) = color_and_bounds(&stream[triangle..]);
            let is_ink = color.vec3() == INK.vec3();
            if !is_ink {
                let so_far = if color.vec3() == above.vec3() { covered } else { NOWHERE };
                covered = Rect { min: so_far.min.min(bounds.min), max: so_far.max.max(bounds.max) };
                above = color;
            }
            let beyond = (covered.min - bounds.min).max(bounds.max - covered.max).max_element();
            let is_edging = is_ink && (color.a < 0.6 || beyond < WIDEST_EDGING);
            kept.extend(keeps(if is_edging { above } else { color }).then_some(triangle));
        }
        for triangle in kept.into_iter().rev() {
            stream.extend_from_within(triangle..triangle + TRIANGLE_FLOATS);
        }
        (*start, *range) = (first, 0..((stream.len() - first) / VERTEX_FLOATS) as u32);
        Some(range.end > 0)
    }

    /// CSS pixels and depth; `None` in front of the near plane.
    pub(super) fn place(&self, point: Vec3) -> Option<Vec3> {
        let clip = self.to_clip * point.extend(1.0);
        (clip.w > 0.0 && clip.z >= -clip.w).then(|| self.camera.clip_to_canvas(clip))
    }

    /// The part of a segment beyond the near plane, on the canvas.
    pub(super) fn place_segment(&self, from: Vec3, to: Vec3) -> Option<(Vec3, Vec3)> {
        let (a, b) = (self.to_clip * from.extend(1.0), self.to_clip * to.extend(1.0));
        let (a_inside, b_inside) = (a.z + a.w, b.z + b.w);
        let crossing = a.lerp(b, a_inside / (a_inside - b_inside));
        let end = |clip: Vec4, inside| {
            self.camera.clip_to_canvas(if inside < 0.0 { crossing } else { clip })
        };
        (a_inside >= 0.0 || b_inside >= 0.0).then(|| (end(a, a_inside), end(b, b_inside)))
    }

    pub fn line(&mut self, from: impl Point, to: impl Point, stroke: Stroke) -> &mut Self {
        self.dash_phase = 0.0;
        self.segment(from.xyz(), to.xyz(), stroke);
        self
    }

    /// Joins the points in order.
    pub fn path<P: Point>(
        &mut self,
        points: impl IntoIterator<Item = P>,
        stroke: Stroke,
    ) -> &mut Self {
        let mut previous = None;
        self.dash_phase = 0.0;
        for point in points {
            if let Some(previous) = previous.replace(point.xyz()) {
                self.segment(previous, point.xyz(), stroke);
            }
        }
        self
    }

    /// A closed path.
    pub fn outline<P: Point>(&mut self, corners: &[P], stroke: Stroke) -> &mut Self {
        self.path(corners.iter().chain(corners.first()).copied(), stroke)
    }

    fn segment(&mut self, from: Vec3, to: Vec3, stroke: Stroke) {
        if let Some((from, to)) = self.place_segment(from, to) {
            self.canvas_line(from, to, stroke);
        }
    }

    pub(super) fn canvas_line(&mut self, from: Vec3, to: Vec3, stroke: Stroke) {
        let length = (to - from).truncate().length();
        if !stroke.dashed {
            return self.capsule(from, to, stroke);
        }
        // A line that runs far off the canvas gets longer dashes, not thousands of them.
        let period = (3.0 * stroke.width + 6.0).max(length / 400.0);
        // The phase may be left from a far longer line, whose dashes were longer too.
        let mut start = -(self.dash_phase % period);
        while start < length {
            let (begin, end) = (start.max(0.0), (start + period * 0.45).min(length));
            if begin < end {
                self.capsule(from.lerp(to, begin / length), from.lerp(to, end / length), stroke);
            }
            start += period;
        }
        self.dash_phase = (self.dash_phase + length) % period;
    }

    fn capsule(&mut self, from: Vec3, to: Vec3, stroke: Stroke) {
        let (along, radius) = ((to - from).truncate(), stroke.width / 2.0);
        let half_size = vec2(along.length() / 2.0 + radius, radius);
        let shape = Shape { half_size, radius, rim: 0.0, color: stroke.color };
        self.quad(from.midpoint(to), along.normalize_or(Vec2::X), (to.z - from.z) / 2.0, shape);
    }

    /// A disc of `radius` CSS pixels.
    pub fn dot(&mut self, centre: impl Point, radius: f32, color: Color) -> &mut Self {
        self.ring(centre, radius, Stroke::new(color, 0.0))
    }

    /// A circle of `radius` CSS pixels.
    pub fn ring(&mut self, centre: impl Point, radius: f32, stroke: Stroke) -> &mut Self {
        if let Some(centre) = self.place(centre.xyz()) {
            let shape = Shape {
                half_size: Vec2::splat(radius),
                radius,
                rim: stroke.width,
                color: stroke.color,
            };
            self.quad(centre, Vec2::X, 0.0, shape);
        }
        self
    }

    /// Fills a rectangle of a 2D world, with corners rounded by `radius` CSS pixels.
    pub fn panel(&mut self, rect: Rect, radius: f32, color: Color) -> &mut Self {
        self.border(rect, radius, Stroke::new(color, 0.0))
    }

    /// The edge of a [`Sketch::panel`], drawn inside it.
    pub fn border(&mut self, rect: Rect, radius: f32, stroke: Stroke) -> &mut Self {
        if let Some((min, max)) = self.place_segment(rect.min.xyz(), rect.max.xyz()) {
            let half_size = (max - min).truncate().abs() / 2.0;
            let radius = radius.min(half_size.min_element());
            let shape = Shape { half_size, radius, rim: stroke.width, color: stroke.color };
            self.quad(min.midpoint(max), Vec2::X, 0.0, shape);
        }
        self
    }

    /// Fills a convex polygon, or any that its first corner can see all of. An outline smooths it.
    pub fn fill<P: Point>(&mut self, corners: &[P], color: Color) -> &mut Self {
        for pair in corners.windows(2).skip(1) {
            if let [Some(a), Some(b), Some(c)] =
                [corners[0], pair[0], pair[1]].map(|p| self.place(p.xyz()))
            {
                self.canvas_triangle([a, b, c], color);
            }
        }
        self
    }

    pub(super) fn canvas_triangle(&mut self, corners: [Vec3; 3], color: Color) {
        for corner in corners {
            self.vertex(corner, Vec2::ZERO, vec4(9.0, 9.0, 0.0, 0.0), color);
        }
    }

    /// `slope` is the change in depth from the centre to the end that `along` points at.
    fn quad(&mut self, centre: Vec3, along: Vec2, slope: f32, shape: Shape) {
        let Shape { half_size, radius, rim, color } = shape;
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        {
            // One pixel more on each side leaves room for the soft edge.
            let local = (half_size + 1.0) * vec2(x, y);
            let corner = centre + along.rotate(local).extend(slope * x);
            self.vertex(corner, local, vec4(half_size.x, half_size.y, radius, rim), color);
        }
    }

    fn vertex(&mut self, position: Vec3, local: Vec2, shape: Vec4, color: Color) {
        self.vertices.extend_from_slice(position.as_ref());
        self.vertices.extend_from_slice(local.as_ref());
        self.vertices.extend_from_slice(shape.as_ref());
        self.vertices.extend_from_slice(color.vec4().as_ref());
    }
}
