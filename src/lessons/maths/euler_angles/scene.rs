//! The gimbal: three rings, each on two pins, with the aeroplane inside.

use super::shapes::{column, sphere, surface};
use super::technique::{Axes, rings};
use super::*;

/// From the outside in.
const RADII: [f32; 3] = [2.0, 1.68, 1.36];
const PIN: f32 = 0.32;
const FLOOR: f32 = 2.6;
const COLORS: [Color; 3] = [CORAL, LIME, BLUE];

pub struct Meshes {
    aeroplane: Mesh,
    rings: [Mesh; 3],
}

impl Meshes {
    pub fn new(gl: &Gl) -> Self {
        Self {
            aeroplane: gl.model("aeroplane", &props::aeroplane()),
            rings: RADII.map(|radius| gl.model("ring", &ring(radius))),
        }
    }
}

/// It stands in the plane z = 0, with its pins along y. One half is dark, so that half a turn shows.
fn ring(radius: f32) -> Model {
    let pin = column(0.045, 0.045, PIN, 8)
        .with(sphere(0.11, 10).moved(0.0, PIN, 0.0))
        .moved(0.0, radius, 0.0);
    let half = surface(28, 8, &|u, v| {
        let outward = Vec2::from_angle((u - 0.5) * PI).extend(0.0);
        let normal = outward * (v * TAU).sin() + Vec3::Z * (v * TAU).cos();
        (outward * radius + normal * 0.06, normal)
    });
    let dark_half = half.clone().turned(Vec3::Z, 180.0).painted(WHITE.mix(INK, 0.5));
    half.with(dark_half).with(pin.clone().turned(Vec3::Z, 180.0)).with(pin)
}

/// One ring as a control, in world space.
pub struct Dial {
    pub key: &'static str,
    /// 0 for x, 1 for y, 2 for z.
    pub index: usize,
    pub axis: Vec3,
    /// Where its handle is at an angle of 0.
    pub zero: Vec3,
    /// Where its handle is now: on the ring, a quarter of the way round from its pins.
    handle: Vec3,
}

#[derive(Clone, Copy)]
pub struct Gimbal {
    pub axes: Axes,
    pub angles: Vec3,
    pub rings: [Mat3; 3],
}

impl Gimbal {
    pub fn new(axes: Axes, angles: Vec3) -> Self {
        Self { axes, angles, rings: rings(axes, angles) }
    }

    pub fn dials(&self) -> [Dial; 3] {
        let Self { axes, rings: turned, .. } = *self;
        [0, 1, 2].map(|ring| {
            let (index, across) = (axes[ring], axes[(ring + 1) % 3]);
            let carrier = turned[..ring].last().unwrap_or(&Mat3::IDENTITY);
            Dial {
                key: ["x", "y", "z"][index],
                index,
                axis: carrier.col(index),
                zero: carrier.col(across) * RADII[ring],
                handle: turned[ring].col(across) * RADII[ring],
            }
        })
    }
}

#[track_caller]
fn draw_solids(meshes: &Meshes, gimbal: &Gimbal, frame: &mut Frame) {
    let mut draw = Stage::STUDIO.lit(frame);
    draw.uniform("u_model", Mat4::from_mat3(gimbal.rings[2] * 1.12));
    draw.draw("aeroplane, through all three turns", &meshes.aeroplane, State::SOLID);
    let labels = ["outer ring: one turn", "middle ring: two turns", "inner ring: three turns"];
    for (ring, dial) in gimbal.dials().iter().enumerate() {
        let across = dial.handle / RADII[ring];
        let basis = Mat3::from_cols(across, dial.axis, across.cross(dial.axis));
        draw.uniform("u_model", Mat4::from_mat3(basis)).uniform("u_tint", COLORS[dial.index]);
        draw.draw(labels[ring], &meshes.rings[ring], State::SOLID);
    }
}

pub fn draw_large(
    meshes: &Meshes,
    params: &Params,
    gimbal: &Gimbal,
    locked: bool,
    area: Rect,
    frame: &mut Frame,
) {
    frame.view(&params.camera.camera(area, Vec3::ZERO));
    Stage::STUDIO.open_backdrop(frame, FLOOR);
    draw_solids(meshes, gimbal, frame);

    let mut sketch = Sketch::new(frame);
    let (dials, angles) = (gimbal.dials(), gimbal.angles);
    for (ring, &Dial { key, index, axis, zero, handle }) in dials.iter().enumerate() {
        let (color, angle) = (COLORS[index], angles[index].to_radians());
        sketch.line(axis * -2.7, axis * 2.7, Stroke::new(color.alpha(0.8), 1.5).dashed());
        sketch.sector(Vec3::ZERO, zero, axis, angle, color.alpha(0.13));
        sketch.arc(Vec3::ZERO, zero, axis, angle, Stroke::new(color, 2.0)).dot(zero, 3.0, color);
        frame.label(key, handle, color).value(angles[index]).side(Side::Right);
        if !(params.gimbal_lock && ring == 1) {
            frame.handle(key, handle, color);
        }
    }
    if locked {
        let (shared, lost) = (dials[0].axis, dials[0].axis.cross(dials[1].axis));
        let tip = lost * 2.3 * lost.dot(frame.camera().eye()).signum();
        sketch.line(-tip, tip, Stroke::new(AMBER, 3.0).dashed());
        sketch.circle(tip, lost, 0.25, Stroke::new(AMBER, 2.5));
        frame.label("lost", tip, AMBER).side(Side::Below);
        frame.label("shared", shared * 2.35, PAPER).side(Side::Left);
    }
    sketch.draw_with(frame, "the axes and angles", State::TRANSLUCENT);
}

/// Two small gimbals, set to the angles that were read back out of the matrix.
pub fn draw_solutions(
    meshes: &Meshes,
    params: &Params,
    solutions: [Vec3; 2],
    area: Rect,
    frame: &mut Frame,
) {
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let (one, other) = area.split(0.5);
    sketch.panel(area, 0.0, INK).line(other.min, one.max, Stroke::new(STEEL, 1.0));
    sketch.draw(frame, "panel for the solutions");

    for (key, angles, card) in [("first", solutions[0], one), ("second", solutions[1], other)] {
        let (view, words) = card.split(if card.aspect() > 1.15 { 0.62 } else { 0.86 });
        frame.view_pixels();
        for (place, axis) in params.order.axes().into_iter().enumerate() {
            let share = 0.2 + 0.3 * place as f32;
            let at = if card.aspect() > 1.15 {
                words.point(0.4, 0.2 + 0.8 * share)
            } else {
                // A narrow card has no room for three in a row, so the outer two go a line up.
                let is_raised = card.size().x < 170.0 && place != 1;
                words.point(share, 0.3) - vec2(0.0, if is_raised { 12.0 } else { 0.0 })
            };
            frame
                .label(["x", "y", "z"][axis], at, COLORS[axis])
                .value(angles[axis])
                .plain()
                .side(Side::Centre);
        }
        frame.label(key, card.min + 6.0, MIST).plain().side(Side::Corner);
        let view = Rect { min: view.min + vec2(0.0, 14.0), ..view };
        frame.view(&Orbit { distance: 8.2, ..params.camera }.camera(view, Vec3::ZERO));
        draw_solids(meshes, &Gimbal::new(params.order.axes(), angles), frame);
    }
}
