//! The jointed arm: its parts, a handle for each joint, and a chart of the stack.

use super::shapes::{column, cuboid};
use super::*;

// How far each part reaches along its own y, to the next joint.
pub const BASE: f32 = 0.6;
pub const UPPER_ARM: f32 = 1.9;
pub const FOREARM: f32 = 1.5;
const FINGER: f32 = 0.7;

/// For each level of the stack: its handle, its colour, and where on the part the handle sits.
const JOINTS: [(&str, Color, Vec3); 4] = [
    ("base", VIOLET, vec3(1.2, 0.0, 0.0)),
    ("shoulder", TEAL, vec3(0.0, UPPER_ARM, 0.0)),
    ("elbow", AMBER, vec3(0.0, FOREARM, 0.0)),
    ("grip", CORAL, vec3(0.0, FINGER, 0.0)),
];

pub fn models() -> [Model; 4] {
    let limb = |length: f32, width: f32, color| {
        let hinge = |radius, depth: f32| {
            column(radius, radius, depth, 20).moved(0.0, -depth / 2.0, 0.0).turned(Vec3::X, 90.0)
        };
        cuboid(width, length, width)
            .moved(0.0, length / 2.0, 0.0)
            .with(hinge(width * 0.85, width * 1.4))
            .painted(color)
            .with(hinge(width * 0.35, width * 1.6).painted(PAPER))
    };
    let base = column(0.8, 0.72, 0.18, 28)
        .with(column(0.45, 0.3, BASE - 0.1, 20))
        .with(cuboid(0.6, 0.08, 0.16).moved(0.9, 0.04, 0.0));
    [
        base.painted(VIOLET),
        limb(UPPER_ARM, 0.34, TEAL),
        limb(FOREARM, 0.26, AMBER),
        limb(FINGER, 0.15, CORAL),
    ]
}

/// Hands each part to `visit`, with the stack as it then stands. Each entry of that is the whole
/// way from one joint's own space to the world.
pub fn walk(params: &Params, visit: &mut dyn FnMut(&[Mat4])) {
    let joint = |height, degrees| multiply(translation(Vec3::Y * height), rotation_z(degrees));
    let mut stack = Vec::new();
    for step in
        [rotation_y(params.base), joint(BASE, params.shoulder), joint(UPPER_ARM, params.elbow)]
    {
        push(&mut stack, step);
        visit(&stack);
    }
    for side in [1.0, -1.0] {
        push(&mut stack, joint(FOREARM, side * params.grip));
        visit(&stack);
        // Back to the forearm, or the second finger would grow out of the first.
        stack.pop();
    }
}

pub fn drag(params: &mut Params, input: &Input) {
    let mut dragged = None;
    walk(params, &mut |stack| {
        let (level, joint) = (stack.len() - 1, stack[stack.len() - 1]);
        let (key, _, handle) = JOINTS[level];
        if let (Some(drag), None) = (input.drag(key), dragged) {
            let parent = stack[..level].last().unwrap_or(&Mat4::IDENTITY);
            let axis = if level == 0 { Vec3::Y } else { joint.z_axis.truncate() };
            dragged = Some((
                level,
                drag.angle(scene::origin(joint), axis, parent.transform_vector3(handle)),
            ));
        }
    });
    if let Some((level, degrees)) = dragged {
        let Params { base, shoulder, elbow, grip, .. } = params;
        *[base, shoulder, elbow, grip][level] = degrees.round();
    }
}

pub fn draw(gpu: &Gpu, params: &Params, frame: &mut Frame) {
    let mut sketch = scene::begin(params, frame.area(), frame);
    Stage::STUDIO.shadows(frame, [Shadow { position: Vec3::ZERO, radius: 0.9 }]);
    let mut depths = Vec::new();
    walk(params, &mut |stack| {
        let (level, top) = (stack.len() - 1, stack[stack.len() - 1]);
        let (key, color, handle) = JOINTS[level];
        let label = ["base", "upper arm", "forearm", "finger"][level];
        Stage::STUDIO.lit(frame).uniform("u_model", top).draw(label, &gpu.arm[level], State::SOLID);

        // The two fingers share one angle, and so one handle.
        if depths.last() != Some(&stack.len()) {
            let degrees = [params.base, params.shoulder, params.elbow, params.grip][level];
            let parent = stack[..level].last().unwrap_or(&Mat4::IDENTITY);
            let axis = if level == 0 { Vec3::Y } else { top.z_axis.truncate() };
            let (centre, rest) =
                (scene::origin(top), parent.transform_vector3(handle.clamp_length_max(1.2)));
            let stroke = Stroke::new(color, 1.5);
            sketch.sector(centre, rest, axis, degrees.to_radians(), color.alpha(0.14));
            sketch.arc(centre, rest, axis, degrees.to_radians(), stroke).line(
                centre,
                centre + rest,
                stroke.dashed(),
            );
            frame.label(key, centre + rest, color).value(degrees);
            frame.handle(key, top.transform_point3(handle), color);
            if level == 3 {
                frame.readout("m", top);
            }
        }
        depths.push(stack.len());
    });
    sketch.draw(frame, "the angle of each joint");
    draw_chart(&depths, frame);
}

/// One pile for each draw, as high as the stack was.
fn draw_chart(depths: &[usize], frame: &mut Frame) {
    frame.view_pixels();
    let size = (frame.area().size() * vec2(0.44, 0.3)).min(vec2(230.0, 150.0));
    let panel = frame.area().inset(12.0).place(size, Vec2::ZERO);
    let mut sketch = Sketch::new(frame);
    sketch.panel(panel, 10.0, INK.alpha(0.92));
    let room = panel.inset(10.0);
    let block = room.size() / vec2(depths.len() as f32, 6.0);
    for (pile, &depth) in depths.iter().enumerate() {
        let place = |level: f32| Rect::at(room.min + block * vec2(pile as f32, 4.0 - level), block);
        for (level, (_, color, _)) in JOINTS.iter().enumerate().take(depth) {
            let strength = if level + 1 == depth { 1.0 } else { 0.4 };
            sketch.panel(place(level as f32).inset(1.5), 3.0, color.alpha(strength));
        }
        frame
            .label("number", place(-1.1).centre(), MIST)
            .value(pile + 1)
            .plain()
            .side(Side::Centre);
    }
    sketch.draw(frame, "chart of the stack");
    frame.label("stack", room.point(0.5, 0.04), PAPER).plain().side(Side::Centre);
}
