//! What the topics' pictures share: the room, the duck, its ghosts and its basis.

use super::*;

/// A mirror winds triangles the other way, so neither side may be culled.
const BOTH_SIDES: State = State { cull_face: None, ..State::SOLID };

/// Draws the room, and returns a sketch with the world's axes in it.
#[track_caller]
pub fn begin(params: &Params, area: Rect, frame: &mut Frame) -> Sketch {
    let (target, zoom) = match params.topic {
        Topic::Product => (vec3(-0.2, 0.4, 0.2), 0.72),
        Topic::Pivot if params.wrong_order => (vec3(3.0, 0.0, 1.8), 1.8),
        Topic::Pivot => (vec3(1.0, 0.3, -1.7), 1.0),
        Topic::Stack => (vec3(0.3, 1.5, -0.4), 0.9),
        _ => (vec3(-0.9, 0.5, 0.8), 1.0),
    };
    // These scenes are wide, so a narrow canvas stands further back.
    let zoom = if area.aspect() < 1.3 { zoom * 1.16 } else { zoom };
    frame.view(
        &Orbit { distance: params.camera.distance * zoom, ..params.camera }.camera(area, target),
    );
    Stage::STUDIO.open_backdrop(frame, 0.0);
    let mut sketch = Sketch::new(frame);
    sketch.world_axes(frame, 1.6);
    sketch
}

/// Far past the room, floats no longer have the digits to clip a line.
pub fn fits(model: Mat4) -> bool {
    model.abs_diff_eq(Mat4::ZERO, 200.0)
}

#[track_caller]
pub fn duck(gpu: &Gpu, frame: &mut Frame, model: Mat4) {
    if !fits(model) {
        return frame.message("too_large");
    }
    if Mat3::from_mat4(model).determinant().abs() < 1e-6 {
        frame.message("flat");
    }
    let shadow = Shadow { position: origin(model), radius: 0.5 * model.x_axis.truncate().length() };
    Stage::STUDIO.shadows(frame, [shadow]);
    Stage::STUDIO.lit(frame).uniform("u_model", model).draw(
        "the model, through its matrix",
        &gpu.duck,
        BOTH_SIDES,
    );
}

#[track_caller]
pub fn ghost(gpu: &Gpu, frame: &mut Frame, label: &'static str, model: Mat4, color: Color) {
    if fits(model) {
        Stage::STUDIO.ghost(frame, label, &gpu.ghost, model, color);
    }
}

/// The first three columns, drawn from the fourth.
pub fn basis(sketch: &mut Sketch, model: Mat4) {
    if fits(model) {
        sketch.plumb_line(origin(model), AMBER).axes(model, 1.0, 3.0).dot(
            origin(model),
            4.5,
            AMBER,
        );
    }
}

pub fn origin(model: Mat4) -> Vec3 {
    model.w_axis.truncate()
}

/// The top of the duck's head, where its labels go.
pub fn crown(model: Mat4) -> Vec3 {
    apply(model, vec4(0.0, 1.0, 0.24, 1.0)).truncate()
}

/// An arc that ends in an arrowhead. Returns its middle and its end.
pub fn swing(
    sketch: &mut Sketch,
    centre: Vec3,
    arm: Vec3,
    axis: Vec3,
    degrees: f32,
    color: Color,
) -> [Vec3; 2] {
    let (angle, stroke) = (degrees.to_radians(), Stroke::new(color, 2.5));
    let at = |angle| centre + Quat::from_axis_angle(axis, angle) * arm;
    let neck = angle - angle.clamp(-0.22, 0.22);
    sketch.sector(centre, arm, axis, angle, color.alpha(0.09));
    sketch.arc(centre, arm, axis, neck, stroke).arrow(at(neck), at(angle), stroke);
    [at(angle / 2.0), at(angle)]
}
