//! The pictures for the transpose, the scalar multiple, w, and rotation about a point.

use super::scene::{self, crown, origin};
use super::*;

/// Where the duck stands before it is turned about a point.
const HOME: Vec3 = vec3(0.0, 0.0, -4.0);

pub fn multiple(k: f32, m: Mat4) -> Mat4 {
    Mat4::from_cols_array(&m.to_cols_array().map(|cell| k * cell))
}

/// Its columns have length 1 and are square to each other, so its transpose undoes it.
pub fn is_orthogonal(m: Mat4) -> bool {
    multiply(transpose(m), m).abs_diff_eq(Mat4::IDENTITY, 1e-4)
}

pub fn drag(params: &mut Params, input: &Input) {
    if let Some(drag) = input.drag("point") {
        params.point = drag.free();
    }
    if let Some(drag) = input.drag("k") {
        let steps: Vec<_> = params.steps.items.iter().map(matrix_of).collect();
        let whole = crown(compose(&steps));
        if let Some(outward) = whole.try_normalize() {
            params.k = drag.along(Vec3::ZERO, outward) / whole.length();
        }
    }
    if let Some(centre) = input.drag("centre").and_then(|drag| drag.on_plane(Vec3::Y)) {
        params.centre = centre.with_y(params.centre.y);
    }
    if let Some(drag) = input.drag("angle") {
        params.angle = drag.angle(params.centre, Vec3::Y, HOME - params.centre).round();
    }
}

pub fn undoing(gpu: &Gpu, params: &Params, model: Mat4, frame: &mut Frame) {
    let linear = Mat4 { w_axis: Vec4::W, ..model };
    let back = multiply(transpose(linear), linear);
    frame.readout("a", Mat3::from_mat4(linear));
    frame.readout("transposed", Mat3::from_mat4(transpose(linear)));
    frame.readout("back", Mat3::from_mat4(back));
    frame.readout("orthogonal", if is_orthogonal(linear) { "yes" } else { "no" });

    let mut sketch = scene::begin(params, frame.area(), frame);
    scene::duck(gpu, frame, model);
    scene::ghost(gpu, frame, "the transpose tries to undo it", back, VIOLET);
    let crate_around = multiply(translation(Vec3::Y * 0.5), scaling(vec3(0.45, 0.5, 0.65)));
    sketch.wire_box(crate_around, Stroke::new(PAPER.alpha(0.8), 1.5));
    frame.label("identity", vec3(0.0, 0.0, 0.65), PAPER).side(Side::Below);
    frame.label("back", crown(back), VIOLET);
    scene::basis(&mut sketch, model);
    for (axis, color) in [(0, CORAL), (1, LIME), (2, BLUE)] {
        let column = model.col(axis).truncate();
        frame.label("column_length", origin(model) + column, color).value(column.length());
    }
    sketch.draw(frame, "the columns, and the box of the unmoved model");
}

pub fn scalar(gpu: &Gpu, params: &Params, model: Mat4, frame: &mut Frame) {
    let scaled = multiple(params.k, model);
    frame.readout("m", model);
    frame.readout("scaled", scaled);

    let mut sketch = scene::begin(params, frame.area(), frame);
    frame.handle("k", crown(scaled), VIOLET);
    // Every point leaves with the same w, so the whole matrix can be divided by it at once.
    let w = apply(scaled, Vec4::W).w;
    if w.abs() < 1e-6 {
        frame.message("zero_w");
    } else {
        let divided = multiple(1.0 / w, scaled);
        scene::duck(gpu, frame, divided);
        scene::ghost(gpu, frame, "x, y and z before the division by w", scaled, VIOLET);
        frame.label("divided", crown(divided), AMBER);
        frame.label("undivided", crown(scaled), VIOLET).side(Side::Left);
        for end in [divided, scaled].into_iter().filter(|&end| scene::fits(end)) {
            for point in [origin(end), crown(end)] {
                sketch.line(Vec3::ZERO, point, Stroke::new(VIOLET.alpha(0.7), 1.25).dashed());
            }
        }
    }
    sketch.draw(frame, "lines from the origin");
}

pub fn point_and_direction(gpu: &Gpu, params: &Params, model: Mat4, frame: &mut Frame) {
    let given = params.point;
    let [point, direction] = [1.0, 0.0].map(|w| apply(model, given.extend(w)));
    frame.readout("m", model);
    frame.readout("as_point", point);
    frame.readout("as_direction", direction);

    let mut sketch = scene::begin(params, frame.area(), frame);
    scene::duck(gpu, frame, model);
    scene::ghost(gpu, frame, "the model before the matrix", Mat4::IDENTITY, MIST);
    sketch.named_arrow(frame, "point", Vec3::ZERO, given, PAPER);
    frame.handle("point", given, PAPER);
    if scene::fits(model) {
        let (point, direction) = (point.truncate(), direction.truncate());
        sketch.named_arrow(frame, "as_direction", Vec3::ZERO, direction, TEAL);
        sketch.arrow(direction, point, Stroke::new(AMBER, 2.0).dashed());
        frame.label("translation", direction.midpoint(point), AMBER);
        sketch.plumb_line(point, VIOLET).dot(point, 9.0, INK).dot(point, 7.0, VIOLET);
        frame.label("as_point", point, VIOLET).side(Side::Below);
    }
    sketch.draw(frame, "the same numbers as a point and as a direction");
}

pub fn pivot(gpu: &Gpu, params: &Params, frame: &mut Frame) {
    let Params { centre, angle, wrong_order, .. } = *params;
    let steps = steps_about(centre, angle);
    let placed = |matrix| compose(&[rotation_y(130.0), translation(HOME), matrix]);
    let [start, shifted, turned, meant] =
        [0, 1, 2, 3].map(|count| placed(compose(&steps[..count])));
    let model = params.compose(&steps);
    frame.readout("m", model);

    let mut sketch = scene::begin(params, frame.area(), frame);
    scene::duck(gpu, frame, placed(model));
    scene::ghost(gpu, frame, "the model at the start", start, MIST);
    let arm = (HOME - centre).with_y(0.0);
    if wrong_order {
        scene::ghost(gpu, frame, "where the model should be", meant, VIOLET);
        frame.label("meant", origin(meant), PAPER).side(Side::Right);
        let mirrored = -centre.with_y(0.0);
        scene::swing(&mut sketch, mirrored, HOME - mirrored, Vec3::Y, angle, CORAL);
        sketch.dot(mirrored, 5.0, CORAL);
        frame.label("wrong_centre", mirrored, CORAL);
    } else {
        scene::ghost(gpu, frame, "after T(−c)", shifted, AMBER);
        scene::ghost(gpu, frame, "after R", turned, TEAL);
        for (key, from, to, color) in
            [("to_origin", start, shifted, AMBER), ("from_origin", turned, meant, VIOLET)]
        {
            sketch.arrow(origin(from), origin(to), Stroke::new(color, 2.5));
            frame.label(key, origin(from).midpoint(origin(to)), color);
        }
        let [middle, _] =
            scene::swing(&mut sketch, Vec3::NEG_Y * centre.y, arm, Vec3::Y, angle, TEAL);
        frame.label("rotate", middle, TEAL).value(2).side(Side::Right);
    }
    sketch.arc(
        centre.with_y(0.0),
        arm,
        Vec3::Y,
        angle.to_radians(),
        Stroke::new(PAPER, 1.5).dashed(),
    );
    sketch.line(centre.with_y(0.0), centre.with_y(1.6), Stroke::new(CORAL, 2.0));
    sketch.draw(frame, "the three steps");
    frame.label("centre", centre, CORAL).side(Side::Right);
    frame.handle("centre", centre, CORAL);
    frame.handle("angle", origin(meant), TEAL);
}
