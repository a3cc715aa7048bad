//! One picture a topic. Every arrow in them is worked out by the technique.

use super::*;

const ORIGIN: Vec3 = Vec3::ZERO;
/// Where the aeroplane that faces along v / |v| hangs.
const AIRFIELD: Vec3 = vec3(-1.2, 1.3, 0.6);

/// Each topic has its own middle and size.
pub fn camera(params: &Params, area: Rect) -> Camera {
    let (target, zoom) = match params.topic {
        Topic::Points => (vec3(0.7, 0.8, 0.0), 0.95),
        Topic::Length => (vec3(0.9, 0.8, 0.0), 0.8),
        Topic::Projection => (vec3(1.0, 0.6, 0.2), 0.85),
        Topic::Scale => (vec3(0.3, 0.6, -0.2), 1.3),
        Topic::Normalise => (vec3(0.5, 0.55, 0.0), 0.85),
        Topic::Sum => (vec3(1.4, 0.7, 0.0), 0.85),
        Topic::Dot => (vec3(0.6, 0.5, 0.0), 0.8),
        Topic::Cross => (vec3(1.0, 1.2, 0.2), 0.95),
        Topic::Triple => (vec3(1.2, 1.2, 0.2), 1.05),
        Topic::DoubleCross => (vec3(0.1, 0.1, 0.0), 1.3),
    };
    Orbit { distance: params.camera.distance * zoom, ..params.camera }.camera(area, target)
}

/// `None` for zero, which each picture deals with in its own way.
pub fn direction_of(v: Vec3) -> Option<Vec3> {
    has_direction(v).then(|| normalise(v))
}

pub fn angle_of(a: Vec3, b: Vec3) -> Option<f32> {
    (has_direction(a) && has_direction(b)).then(|| angle_between(a, b))
}

fn thin(color: Color) -> Stroke {
    Stroke::new(color.alpha(0.8), 1.5)
}

/// One of the reader's own vectors.
fn given(frame: &mut Frame, sketch: &mut Sketch, key: &'static str, vector: Vec3, color: Color) {
    sketch.plumb_line(vector, color).named_arrow(frame, key, ORIGIN, vector, color);
    frame.handle(key, vector, color);
}

fn parallelogram(sketch: &mut Sketch, corner: Vec3, a: Vec3, b: Vec3, color: Color) {
    let corners = [corner, corner + a, corner + a + b, corner + b];
    sketch.fill(&corners, color).outline(&corners, Stroke::new(color.alpha(0.7), 1.25));
}

/// Marks the angle that turns a into b, and returns the middle of its arc.
fn wedge(sketch: &mut Sketch, a: Vec3, b: Vec3, radius: f32, color: Color) -> Option<Vec3> {
    let (angle, start) = (angle_of(a, b)?, direction_of(a)?);
    let axis = direction_of(cross(a, b)).unwrap_or(start.any_orthonormal_vector());
    sketch.sector(ORIGIN, start * radius, axis, angle, color.alpha(0.22));
    sketch.arc(ORIGIN, start * radius, axis, angle, Stroke::new(color, 2.0));
    Some(Quat::from_axis_angle(axis, angle / 2.0) * start * radius)
}

#[track_caller]
fn aeroplane(gpu: &Gpu, frame: &mut Frame, position: Vec3, heading: Vec3, size: f32) {
    let wing = direction_of(cross(Vec3::Y, heading)).unwrap_or(Vec3::X);
    let basis = Mat3::from_cols(wing, cross(heading, wing), heading) * size;
    Stage::STUDIO
        .lit(frame)
        .uniform("u_model", Mat4::from_translation(position) * Mat4::from_mat3(basis))
        .draw("aeroplane, turned to face along a unit vector", &gpu.aeroplane, State::SOLID);
}

pub fn points(gpu: &Gpu, &Params { p, q, r, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let displacement = subtract(q, p);
    frame.readout("displacement", displacement);
    frame.readout("arrival", add(r, displacement));
    for start in [p, r] {
        let heading = direction_of(displacement).unwrap_or(Vec3::Z);
        aeroplane(gpu, frame, start - heading * 0.4, heading, 0.34);
        sketch.arrow(start, add(start, displacement), Stroke::new(CORAL, 4.0));
        frame.label("displacement", start + displacement / 2.0, CORAL);
    }
    for (key, point, color) in [("p", p, AMBER), ("q", q, TEAL), ("r", r, VIOLET)] {
        sketch.plumb_line(point, color).line(ORIGIN, point, thin(color));
        frame.handle(key, point, color);
        frame.label(key, point, color);
    }
    let arrival = add(r, displacement);
    sketch.plumb_line(arrival, LIME).dot(arrival, 5.0, LIME);
    frame.label("arrival", arrival, LIME);
}

pub fn pythagoras(&Params { v, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    frame.readout("length", length(v));
    let (corner, foot) = (Vec3::X * v.x, v.with_y(0.0));
    sketch
        .fill(&[ORIGIN, corner, foot], MIST.alpha(0.2))
        .fill(&[ORIGIN, foot, v], TEAL.alpha(0.16));
    sketch.line(ORIGIN, foot, thin(MIST).dashed());
    sketch.square_corner(corner, -corner, foot - corner, MIST);
    sketch.square_corner(foot, -foot, v - foot, MIST);
    for (key, from, to, value, color, side) in [
        ("part_x", ORIGIN, corner, v.x, CORAL, Side::Below),
        ("part_z", corner, foot, v.z, BLUE, Side::Right),
        ("part_y", foot, v, v.y, LIME, Side::Right),
    ] {
        sketch.arrow(from, to, Stroke::new(color, 2.5));
        frame.label(key, from.midpoint(to), color).value(value).side(side);
    }
    sketch.named_arrow(frame, "v", ORIGIN, v, TEAL);
    frame.handle("v", v, TEAL);
    frame.label("length", v * 0.6, TEAL).value(length(v)).side(Side::Left);
}

pub fn multiples(&Params { v, k, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let (scaled, opposite) = (scale(k, v), negate(v));
    frame.readout("scaled", scaled);
    frame.readout("opposite", opposite);
    sketch.line(v * -3.0, v * 3.0, Stroke::new(MIST.alpha(0.5), 1.0).dashed());
    sketch.plumb_line(scaled, AMBER).arrow(ORIGIN, scaled, Stroke::new(AMBER, 8.0));
    frame.label("scaled", scaled, AMBER).value(k).side(Side::Right);
    frame.handle("k", scaled, AMBER);
    sketch.plumb_line(opposite, CORAL).named_arrow(frame, "opposite", ORIGIN, opposite, CORAL);
    given(frame, sketch, "v", v, TEAL);
}

pub fn unit_sphere(gpu: &Gpu, params: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let v = params.v;
    let check = if params.normalise_zero { pitfalls::assume_direction } else { has_direction };
    let unit = if check(v) { normalise(v) } else { Vec3::Z };
    frame.readout("length", length(v));
    frame.readout("unit", unit);

    let eye = frame.camera().eye();
    let (middle, towards) = (eye / eye.length_squared(), eye.normalize());
    let rim = towards.any_orthonormal_vector() * (1.0 - middle.length_squared()).sqrt();
    sketch.sector(middle, rim, towards, TAU, BLUE.alpha(0.09));
    sketch.arc(middle, rim, towards, TAU, thin(BLUE));
    for axis in Vec3::AXES {
        sketch.circle(ORIGIN, axis, 1.0, Stroke::new(BLUE.alpha(0.3), 1.0));
    }
    frame.label("sphere", vec3(-0.85, -0.2, 0.45), BLUE).side(Side::Left);
    given(frame, sketch, "v", v, TEAL);
    frame.label("heading", AIRFIELD + Vec3::Y * 0.4, PAPER);

    // What a GPU makes of NaN is undefined. Most draw nothing, and so does this.
    if !unit.is_finite() {
        return frame.message("not_a_number");
    }
    aeroplane(gpu, frame, AIRFIELD, unit, 0.55);
    sketch.arrow(ORIGIN, unit, Stroke::new(AMBER, 6.0));
    frame.label("unit", unit * 0.7, AMBER).side(Side::Left);
    if !check(v) {
        frame.message("fallback");
    }
}

pub fn head_to_tail(&Params { a, b, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let sum = add(a, b);
    frame.readout("sum", sum);
    sketch.fill(&[ORIGIN, a, sum, b], CORAL.alpha(0.1));
    sketch.arrow(a, sum, Stroke::new(TEAL, 2.0).dashed());
    sketch.arrow(b, sum, Stroke::new(AMBER, 2.0).dashed());
    sketch.plumb_line(sum, CORAL).named_arrow(frame, "sum", ORIGIN, sum, CORAL);
    given(frame, sketch, "a", a, AMBER);
    given(frame, sketch, "b", b, TEAL);
}

pub fn angle(&Params { a, b, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    frame.readout("dot", dot(a, b));
    frame.readout("length_a", length(a));
    frame.readout("length_b", length(b));
    frame.readout("defined", u8::from(angle_of(a, b).is_some()));
    if let Some(direction) = direction_of(a) {
        let arm = direction.any_orthonormal_vector();
        sketch.sector(ORIGIN, arm, direction, TAU, AMBER.alpha(0.1));
        sketch.circle(ORIGIN, direction, 1.0, Stroke::new(AMBER.alpha(0.5), 1.25));
        let top = direction_of(Vec3::Y.reject_from_normalized(direction)).unwrap_or(arm);
        frame.label("square_to_a", top, AMBER).side(Side::Left);
    }
    match angle_of(a, b).zip(wedge(sketch, a, b, 0.9, CORAL)) {
        Some((angle, middle)) => {
            frame.readout("angle", angle.to_degrees());
            frame.label("angle", middle, CORAL).value(angle.to_degrees()).side(Side::Right);
        }
        None => frame.message("no_direction"),
    }
    given(frame, sketch, "a", a, AMBER);
    given(frame, sketch, "b", b, TEAL);
}

pub fn shadow(params: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let Params { v, a, dot_as_length, .. } = *params;
    let split = if dot_as_length { pitfalls::split_by_raw_dot } else { split };
    let parts = has_direction(a).then(|| split(v, a));
    frame.readout("defined", u8::from(parts.is_some()));
    if let Some((parallel, _)) = parts {
        let line = a.normalize() * 9.0;
        sketch.line(-line, line, Stroke::new(AMBER.alpha(0.5), 1.0).dashed());
        sketch.fill(&[ORIGIN, parallel, v], TEAL.alpha(0.14));
    }
    given(frame, sketch, "a", a, AMBER);
    given(frame, sketch, "v", v, TEAL);
    let Some((parallel, perpendicular)) = parts else { return frame.message("no_direction") };

    frame.readout("shadow", dot(parallel, a) / length(a));
    frame.readout("parallel", parallel);
    frame.readout("perpendicular", perpendicular);
    sketch.arrow(ORIGIN, parallel, Stroke::new(CORAL, 5.0));
    sketch.arrow(parallel, v, Stroke::new(VIOLET, 4.0));
    frame.label("parallel", parallel * 0.6, CORAL).side(Side::Below);
    frame.label("perpendicular", parallel.midpoint(v), VIOLET).side(Side::Right);
    if !dot_as_length {
        sketch.square_corner(parallel, a, perpendicular, PAPER);
    } else if let Some(angle) = angle_of(perpendicular, a) {
        frame.label("not_square", parallel, PAPER).value(angle.to_degrees()).side(Side::Below);
    }
}

pub fn normal_and_area(&Params { a, b, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let normal = cross(a, b);
    frame.readout("cross", normal);
    frame.readout("area", length(normal));
    parallelogram(sketch, ORIGIN, a, b, CORAL.alpha(0.24));
    if let Some(middle) = wedge(sketch, a, b, 0.7, PAPER) {
        frame.label("theta", middle, PAPER).plain().side(Side::Right);
    }
    sketch.square_corner(ORIGIN, normal, a, AMBER).square_corner(ORIGIN, normal, b, TEAL);
    sketch.plumb_line(normal, CORAL).named_arrow(frame, "cross", ORIGIN, normal, CORAL);
    frame.label("length_of_cross", normal * 0.55, CORAL).value(length(normal)).side(Side::Left);
    frame.label("area", (a + b) * 0.55, CORAL).value(length(normal)).side(Side::Centre);
    given(frame, sketch, "a", a, AMBER);
    given(frame, sketch, "b", b, TEAL);
    if !has_direction(normal) {
        frame.message("parallel");
    }
}

pub fn slanted_box(&Params { a, b, c, .. }: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let (normal, volume) = (cross(a, b), triple(a, b, c));
    frame.readout("cross", normal);
    frame.readout("volume", volume);
    for (side, other, across) in [(a, b, c), (b, c, a), (c, a, b)] {
        parallelogram(sketch, ORIGIN, side, other, BLUE.alpha(0.07));
        parallelogram(sketch, across, side, other, BLUE.alpha(0.07));
    }
    parallelogram(sketch, ORIGIN, a, b, CORAL.alpha(0.24));
    sketch.arrow(ORIGIN, normal, Stroke::new(CORAL, 2.0));
    frame.label("cross", normal, CORAL);
    if has_direction(normal) {
        // A box's height is its volume over the area of its base.
        let height = scale(volume / length(normal), normalise(normal));
        sketch.line(c, height, thin(VIOLET).dashed());
    }
    frame.label("volume", a + b + c, BLUE).value(volume);
    for (key, vector, color) in [("a", a, AMBER), ("b", b, TEAL), ("c", c, VIOLET)] {
        given(frame, sketch, key, vector, color);
    }
    if volume.abs() < 1e-5 {
        frame.message("flat");
    }
}

pub fn brackets(params: &Params, frame: &mut Frame, sketch: &mut Sketch) {
    let Params { a, b, c, wrong_brackets, .. } = *params;
    let double_cross = if wrong_brackets { pitfalls::cross_from_the_left } else { double_cross };
    let result = double_cross(a, b, c);
    let expansion = subtract(scale(dot(a, c), b), scale(dot(a, b), c));
    frame.readout("result", result);
    frame.readout("expansion", expansion);

    // Whichever pair is crossed first, the result falls back into that pair's plane.
    let (inner, keys) = if wrong_brackets {
        (cross(a, b), ["cross", "plane_ab", "left_first"])
    } else {
        (cross(b, c), ["cross_bc", "plane_bc", "right_first"])
    };
    if let Some(axis) = direction_of(inner) {
        let arm = direction_of(b).unwrap_or(Vec3::X) * 2.5;
        sketch.sector(ORIGIN, arm, axis, TAU, BLUE.alpha(0.1));
        sketch.circle(ORIGIN, axis, 2.5, Stroke::new(BLUE.alpha(0.5), 1.25));
        frame.label(keys[1], -arm, BLUE).side(Side::Left);
    } else {
        frame.message("parallel");
    }
    sketch.arrow(ORIGIN, inner, Stroke::new(BLUE, 2.0));
    frame.label(keys[0], inner, BLUE);
    if wrong_brackets {
        sketch.arrow(ORIGIN, expansion, Stroke::new(LIME, 2.0).dashed());
        frame.label("right_first", expansion, LIME).side(Side::Right);
    }
    sketch.plumb_line(result, CORAL).named_arrow(frame, keys[2], ORIGIN, result, CORAL);
    for (key, vector, color) in [("a", a, AMBER), ("b", b, TEAL), ("c", c, VIOLET)] {
        given(frame, sketch, key, vector, color);
    }
}
