//! The world from outside, the marks on the window, the buffer, and the GPU's sums retraced.

use super::technique::{FAR, NEAR, SHADERS};
use super::{Params, Pipeline, WINDOW};
use crate::lessons::prelude::*;

const CORNERS: [(&str, Color); 3] = [("a", CORAL), ("b", LIME), ("c", BLUE)];

/// The areas of the world, the window and the buffer.
pub fn panes(canvas: Rect) -> [Rect; 3] {
    let (world, rest) = canvas.split(0.52);
    let (window, buffer) = rest.split(if rest.aspect() > 1.15 { 0.5 } else { 0.72 });
    [world, window, buffer]
}

pub fn drag_handles(params: &mut Params, input: &Input) {
    let model = Pipeline::new(params).model;
    for (key, corner) in [("a", &mut params.a), ("b", &mut params.b), ("c", &mut params.c)] {
        if let Some(point) = input.drag(key).and_then(|drag| drag.on_plane(model.z_axis.truncate()))
        {
            *corner = model.inverse().transform_point3(point).truncate();
        }
    }
    for (key, point) in [("position", &mut params.position), ("eye", &mut params.eye)] {
        if let Some(drag) = input.drag(key) {
            *point = drag.free();
        }
    }

    let pixel = |key| input.drag(key).map(|drag| drag.flat());
    if let Some(corner) = pixel("viewport") {
        [params.x, params.y] = corner.round().as_ivec2().to_array();
    }
    if let Some(corner) = pixel("size") {
        let size = corner.round().as_ivec2() - ivec2(params.x, params.y);
        [params.width, params.height] = size.to_array();
    }
    if let Some(probe) = pixel("probe") {
        params.probe = probe.floor().min(WINDOW.as_vec2() - 1.0);
    }
}

pub fn world(
    frame: &mut Frame,
    params: &Params,
    pipeline: &Pipeline,
    triangle: &Mesh,
    positions: [Vec3; 3],
) {
    let outside = params.camera.camera(panes(frame.area())[0], vec3(0.0, 1.3, -0.1));
    frame.view(&outside);
    frame.caption("world");
    Stage::STUDIO.sky_and_floor(frame);
    frame.program(&SHADERS).uniform("u_mvp", outside.view_projection() * pipeline.model).draw(
        "the same triangle, from outside",
        triangle,
        State { cull_face: None, ..State::SOLID },
    );

    let inside = Camera { view: pipeline.view, projection: pipeline.projection, ..outside };
    let corners = positions.map(|corner| pipeline.model.transform_point3(corner));
    let followed = corners[params.follow as usize];
    let (_, color) = CORNERS[params.follow as usize];
    let mut sketch = Sketch::new(frame);
    sketch.view_volume(&inside, TEAL).axes(Mat4::IDENTITY, 0.9, 2.0);
    sketch.line(params.eye, followed, Stroke::new(color, 1.5).dashed());
    for point in [params.eye, params.position] {
        sketch.line(point, point.with_y(0.0), Stroke::new(MIST.alpha(0.5), 1.0).dashed());
    }
    sketch.draw_with(frame, "the camera's volume", State::TRANSLUCENT);
    let mut edges = Sketch::new(frame);
    edges.outline(&corners, Stroke::new(PAPER, 1.5));
    edges.draw(frame, "the triangle's edges");

    for ((key, color), corner) in CORNERS.into_iter().zip([params.a, params.b, params.c]) {
        let point = pipeline.model.transform_point3(corner.extend(0.0));
        frame.handle(key, point, color);
        frame.label(key, point, color).side(if corner.y > 0.0 { Side::Above } else { Side::Below });
    }
    frame.handle("position", params.position, VIOLET);
    frame.handle("eye", params.eye, TEAL);
    frame.label("eye", params.eye, TEAL);
    frame.label("origin", Vec3::ZERO, MIST).plain().side(Side::Left);
}

/// Marks the window, which the frame's camera must still be looking at.
pub fn viewport(frame: &mut Frame, params: &Params, pipeline: &Pipeline, landed: Option<Vec2>) {
    let viewport =
        Rect { min: pipeline.to_window(Vec2::NEG_ONE), max: pipeline.to_window(Vec2::ONE) };
    let mut sketch = Sketch::new(frame);
    sketch.border(Rect::at(Vec2::ZERO, WINDOW.as_vec2()), 0.0, Stroke::new(STEEL, 1.0));
    sketch.border(viewport, 0.0, Stroke::new(AMBER, 2.0));
    for axis in [Vec2::X, Vec2::Y] {
        sketch.arrow(Vec2::ZERO, axis * 12.0, Stroke::new(PAPER, 1.5));
    }
    if let Some(point) = landed {
        let (_, color) = CORNERS[params.follow as usize];
        sketch.dot(point, 5.0, PAPER).dot(point, 3.5, color);
        frame.label("landed", point, color).value(point).side(Side::Left);
    }
    sketch.draw(frame, "the viewport's edge");

    frame.label("window_origin", vec2(2.0, 0.0), MIST).plain().side(Side::Below);
    frame.label("viewport", viewport.point(0.75, 0.0), AMBER).plain().side(Side::Below);
    frame.handle("viewport", viewport.min, AMBER);
    frame.handle("size", viewport.max, AMBER);
    frame.handle("probe", params.probe.floor() + 0.5, INK);
}

/// The buffer's floats, six to a row, and the three that each vertex takes as its position.
pub fn buffer(frame: &mut Frame, numbers: &[f32], stride: i32) {
    let area = panes(frame.area())[2];
    frame.view(&Camera::pixels(area));
    frame.caption("buffer").value(stride);
    let room = Rect { min: area.min + vec2(0.0, 46.0), ..area }.inset(6.0);
    let size = (room.size() / vec2(6.0, 3.0)).min(vec2(62.0, 28.0));
    let table = room.place(size * vec2(6.0, 3.0), vec2(0.5, 0.2));
    let cell = |index: usize| {
        Rect::at(table.min + size * vec2((index % 6) as f32, (index / 6) as f32), size)
    };

    let mut sketch = Sketch::new(frame);
    for (index, &number) in numbers.iter().enumerate() {
        sketch.panel(cell(index).inset(1.0), 4.0, INK);
        frame.label("float", cell(index).centre(), PAPER).value(number).plain().side(Side::Centre);
    }
    for (index, heading) in ["x", "y", "z", "r", "g", "b"].into_iter().enumerate() {
        let above = cell(index).point(0.5, 0.0) - vec2(0.0, 9.0);
        frame.label("heading", above, MIST).value(heading).plain().side(Side::Centre);
    }
    for (vertex, (_, color)) in CORNERS.into_iter().enumerate() {
        let first = vertex * stride as usize / 4;
        let position = Rect { min: cell(first).min, max: cell(first + 2).max }.inset(1.0);
        sketch.panel(position, 4.0, color.alpha(0.18)).border(
            position,
            4.0,
            Stroke::new(color, 1.5),
        );
    }
    sketch.draw(frame, "the buffer, with each vertex's position framed");
}

/// Reads the buffer as the GPU does, and publishes the numbers for the formulas. Returns the three
/// positions, and where the followed one lands.
pub fn retrace(
    frame: &mut Frame,
    params: &Params,
    pipeline: &Pipeline,
    stride: i32,
) -> ([Vec3; 3], Option<Vec2>) {
    // Attribute n of vertex i starts at byte i · stride + offset.
    let numbers = params.vertices();
    let fetch = |offset| {
        [0, 1, 2].map(|i| Vec3::from_slice(&numbers[(i * stride + offset) as usize / 4..]))
    };
    let (positions, colors) = (fetch(0), fetch(12));
    let landed = pipeline.follow(positions[params.follow as usize], frame);

    let weights = pipeline.weights(positions, params.probe);
    frame.readout("covered", u8::from(weights.is_some()));
    if let Some(weights) = weights {
        frame.readout("weights", weights);
        frame.readout("color", Mat3::from_cols(colors[0], colors[1], colors[2]) * weights);
    }
    frame.readout("aspect", pipeline.projection.y_axis.y / pipeline.projection.x_axis.x);
    (positions, landed)
}

impl Pipeline {
    /// The viewport transform: −1 to 1 becomes its pixels, counted from the lower left.
    pub fn to_window(&self, ndc: Vec2) -> Vec2 {
        let PixelRect { x, y, width, height } = self.viewport;
        ivec2(x, y).as_vec2() + (ndc + 1.0) / 2.0 * ivec2(width, height).as_vec2()
    }

    /// Retraces, a space at a time, what the GPU does to one vertex. Returns its window position.
    fn follow(&self, position: Vec3, frame: &mut Frame) -> Option<Vec2> {
        let model = position.extend(1.0);
        let world = self.model * model;
        let eye = self.view * world;
        let clip = self.projection * eye;
        for (name, value) in
            [("in_model", model), ("in_world", world), ("in_eye", eye), ("in_clip", clip)]
        {
            frame.readout(name, value);
        }

        // Clipping comes before the division, so w is never 0 there.
        let kept = clip.truncate().abs().max_element() <= clip.w;
        frame.readout("kept", u8::from(kept));
        if !kept {
            frame.message("clipped");
            return None;
        }
        let ndc = clip.truncate() / clip.w;
        let window = self.to_window(ndc.truncate());
        frame.readout("in_ndc", ndc);
        frame.readout("in_window", window);
        Some(window)
    }

    /// How much of each vertex is in a pixel; `None` if the triangle misses the pixel's centre.
    pub fn weights(&self, positions: [Vec3; 3], pixel: Vec2) -> Option<Vec3> {
        let (low, high) = (self.to_window(Vec2::NEG_ONE), self.to_window(Vec2::ONE));
        let ndc = (pixel.floor() + 0.5 - low) / (high - low) * 2.0 - 1.0;
        // Find the mix of clip positions whose x / w and y / w are the pixel's. Mixing before the
        // division is what makes the colours follow the perspective.
        let clip = positions.map(|position| self.mvp() * position.extend(1.0));
        let [a, b, c] = clip.map(|clip| vec3(clip.x, clip.y, clip.w));
        let mix = Mat3::from_cols(a, b, c).inverse() * ndc.extend(1.0);
        let w = 1.0 / mix.element_sum();
        let drawn = mix.min_element() >= 0.0 && ndc.abs().max_element() < 1.0;
        (drawn && (NEAR..FAR).contains(&w)).then(|| mix * w)
    }
}
