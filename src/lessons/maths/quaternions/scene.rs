//! One picture for each piece of the algebra: poses of an aeroplane, and the paths of its nose.

use super::*;

const SIZE: f32 = 1.25;
/// A little ahead of the propeller.
const NOSE: Vec3 = vec3(0.0, 0.0, 1.9);
const AXIS_LENGTH: f32 = 2.1;

/// The aeroplane's matrix, made by turning each axis with q p q*.
pub fn pose(q: Vec4) -> Mat4 {
    let [x, y, z] = Vec3::AXES.map(|axis| rotate(q, axis * SIZE));
    Mat4::from_mat3(Mat3::from_cols(x, y, z))
}

/// An axis and an angle that the reader controls.
struct Turn {
    axis: Vec3,
    degrees: f32,
}

impl Turn {
    fn new(axis: Vec3, degrees: f32) -> Self {
        Self { axis: axis.normalize_or(Vec3::Y), degrees }
    }

    fn quaternion(&self, share: f32) -> Vec4 {
        from_axis_angle(self.axis, self.degrees * share)
    }

    /// The centre of the circle that the nose follows, and the arm from there to the nose.
    fn circle(&self) -> (Vec3, Vec3) {
        let centre = NOSE.project_onto_normalized(self.axis);
        let arm = NOSE - centre;
        // In a pure roll the nose stays put, and a wing shows the angle instead.
        if arm.length() < 0.4 {
            return (Vec3::ZERO, Vec3::X.reject_from_normalized(self.axis) * NOSE.z);
        }
        (centre, arm)
    }

    /// The angle after a drag round the circle. Going by the change lets it wind on past 180°.
    fn wind(&self, drag: Drag) -> f32 {
        let (centre, arm) = self.circle();
        let change = drag.angle(centre, self.axis, arm) - self.degrees;
        self.degrees + (change + 180.0).rem_euclid(360.0) - 180.0
    }

    fn draw(
        &self,
        [axis_key, angle_key]: [&'static str; 2],
        color: Color,
        frame: &mut Frame,
        sketch: &mut Sketch,
    ) {
        let (tip, (centre, arm)) = (self.axis * AXIS_LENGTH, self.circle());
        sketch.line(-tip * 0.8, Vec3::ZERO, Stroke::new(color.alpha(0.7), 1.5).dashed());
        sketch.named_arrow(frame, axis_key, Vec3::ZERO, tip, color).side(Side::Right);
        frame.handle(axis_key, tip, color);
        sketch.sector(centre, arm, self.axis, self.degrees.to_radians(), color.alpha(0.1));
        let at = |share| centre + rotate(self.quaternion(share), arm);
        trail(sketch, Stroke::new(color, 3.0), &at);
        frame.label(angle_key, at(0.3), color).value(self.degrees).side(Side::Below);
        frame.handle(angle_key, at(1.0), color);
    }
}

pub fn drag(params: &mut Params, input: &Input) {
    let Params { axis, angle, r_axis, r_angle, .. } = params;
    for (keys, axis, angle) in
        [(["axis", "angle"], axis, angle), (["r_axis", "r_angle"], r_axis, r_angle)]
    {
        if let Some(drag) = input.drag(keys[0]) {
            *axis = (drag.direction(Vec3::ZERO) * 100.0).round() / 100.0;
        }
        if let Some(drag) = input.drag(keys[1]) {
            *angle = Turn::new(*axis, *angle).wind(drag).round();
        }
    }
    if let Some(drag) = input.drag("exponent").filter(|_| params.angle != 0.0) {
        params.exponent =
            Turn::new(params.axis, params.angle * params.exponent).wind(drag) / params.angle;
    }
}

/// The path of `at` from 0 to 1, ending in an arrowhead.
fn trail(sketch: &mut Sketch, stroke: Stroke, at: &dyn Fn(f32) -> Vec3) {
    let points: Vec<_> = (0..=60).map(|step| at(step as f32 / 60.0)).collect();
    let neck = points.iter().rposition(|point| point.distance(points[60]) > 0.25).unwrap_or(0);
    sketch.path(points[..=neck].iter().copied(), stroke).arrow(points[neck], points[60], stroke);
}

/// What a topic wants shown: one solid aeroplane, and ghosts. Each has a label's key and a colour.
struct Poses {
    solid: (&'static str, Vec4, Color),
    ghosts: Vec<(&'static str, Vec4, Color)>,
}

const AT_REST: (&str, Vec4, Color) = ("rest", IDENTITY, MIST);

pub fn draw(gpu: &Gpu, params: &Params, frame: &mut Frame) {
    let (turn, second) =
        (Turn::new(params.axis, params.angle), Turn::new(params.r_axis, params.r_angle));
    let (q, r) = (turn.quaternion(1.0), second.quaternion(1.0));
    let has_r = matches!(params.topic, Topic::Sum | Topic::Product);
    let has_circle = matches!(params.topic, Topic::AxisAngle | Topic::Negation | Topic::Power);
    if params.axis.try_normalize().is_none() || has_r && params.r_axis.try_normalize().is_none() {
        frame.message("no_axis");
    }
    frame.readout("n", turn.axis);
    frame.readout("q", q);

    let (left, panel) = frame.area().split(if frame.area().aspect() > 1.15 { 0.68 } else { 0.62 });
    // The halfway pose would be seen nose on.
    let yaw = params.camera.yaw + if params.topic == Topic::Sum { 40.0 } else { 0.0 };
    frame.view(
        &Orbit { yaw, ..params.camera }
            .camera(if has_circle { left } else { frame.area() }, Vec3::Y * 0.25),
    );
    Stage::STUDIO.open_backdrop(frame, 2.0);
    let mut sketch = Sketch::new(frame);
    turn.draw(["axis", "angle"], AMBER, frame, &mut sketch);
    if has_r {
        frame.readout("r", r);
        second.draw(["r_axis", "r_angle"], TEAL, frame, &mut sketch);
    }
    let Poses { solid, ghosts } = match params.topic {
        Topic::Negation => show_negation(&turn, frame, &mut sketch),
        Topic::Sum => show_sum(q, r, frame, &mut sketch),
        Topic::Product => show_product(&turn, &second, frame, &mut sketch),
        Topic::Inverse => show_inverse(&turn, params.size, frame, &mut sketch),
        Topic::Power => show_power(&turn, params.exponent, frame, &mut sketch),
        Topic::Matrix => show_matrix(q, frame, &mut sketch),
        _ => Poses { solid: ("q", q, AMBER), ghosts: vec![AT_REST] },
    };

    let mut draw = Stage::STUDIO.lit(frame);
    draw.uniform("u_model", pose(solid.1)).draw(
        "aeroplane, turned by q p q*",
        &gpu.aeroplane,
        State::SOLID,
    );
    // Ghosts at the centre would be lost in the aeroplane, so each is a small one out at its nose.
    for &(key, ghost, color) in &ghosts {
        let nose = rotate(ghost, NOSE);
        let model =
            Mat4::from_translation(nose * 1.2) * pose(ghost) * Mat4::from_scale(Vec3::splat(0.3));
        Stage::STUDIO.ghost(frame, "another pose", &gpu.ghost, model, color);
        sketch.line(Vec3::ZERO, nose, Stroke::new(color.alpha(0.6), 1.25).dashed());
        frame.label(key, nose * 1.2 + Vec3::Y * 0.15, color);
    }
    let nose = rotate(solid.1, NOSE);
    sketch.line(Vec3::ZERO, nose, Stroke::new(solid.2, 1.5)).dot(nose, 4.0, solid.2);
    frame.label(solid.0, nose, solid.2);
    sketch.draw_with(frame, "the axes, and the paths of the nose", State::TRANSLUCENT);
    if has_circle {
        diagram::half_angle_circle(params, turn.axis, q, panel, frame);
    }
}

fn show_negation(turn: &Turn, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let opposite = -turn.quaternion(1.0);
    frame.readout("opposite", opposite);
    frame.readout("m", to_matrix(opposite));
    let (centre, arm) = turn.circle();
    let at = |share| centre + rotate(power(opposite, share), arm);
    trail(sketch, Stroke::new(VIOLET, 3.0), &at);
    frame.label("other_way", at(0.3), VIOLET).value(2.0 * log(opposite).length().to_degrees());
    Poses { solid: ("both", opposite, PAPER), ghosts: vec![AT_REST] }
}

fn show_sum(q: Vec4, r: Vec4, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let sum = q + r;
    let unit = if norm(sum) > TINY {
        sum * (1.0 / norm(sum))
    } else {
        frame.message("zero");
        IDENTITY
    };
    frame.readout("sum", sum);
    frame.readout("norm", norm(sum));
    let path = (0..=48).map(|step| rotate(slerp(q, r, step as f32 / 48.0), NOSE));
    sketch.path(path, Stroke::new(VIOLET, 2.0).dashed());
    Poses { solid: ("sum", unit, VIOLET), ghosts: vec![("q", q, AMBER), ("r", r, TEAL)] }
}

fn show_product(turn: &Turn, second: &Turn, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let (q, r) = (turn.quaternion(1.0), second.quaternion(1.0));
    frame.readout("qr", product(q, r));
    frame.readout("rq", product(r, q));
    frame.readout("eight", diagram::product_with_eight(q, r));
    trail(sketch, Stroke::new(VIOLET, 3.0), &|share| {
        rotate(product(turn.quaternion(share), r), NOSE)
    });
    trail(sketch, Stroke::new(CORAL, 2.0).dashed(), &|share| {
        rotate(product(second.quaternion(share), q), NOSE)
    });
    Poses {
        solid: ("qr", product(q, r), VIOLET),
        ghosts: vec![AT_REST, ("rq", product(r, q), CORAL)],
    }
}

fn show_inverse(turn: &Turn, size: f32, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let unit = turn.quaternion(1.0);
    let p = unit * size;
    frame.readout("p", p);
    frame.readout("conjugate", conjugate(p));
    frame.readout("norm", norm(p));
    frame.readout("invertible", u8::from(norm(p) > TINY));
    if norm(p) <= TINY {
        frame.message("zero");
        return Poses { solid: AT_REST, ghosts: Vec::new() };
    }
    let inverse = inverse(p);
    frame.readout("inverse", inverse);
    frame.readout("undone", product(p, inverse));
    let (centre, arm) = turn.circle();
    trail(sketch, Stroke::new(VIOLET, 3.0), &|share| centre + rotate(turn.quaternion(-share), arm));
    Poses { solid: ("inverse", inverse * size, VIOLET), ghosts: vec![AT_REST, ("p", unit, AMBER)] }
}

fn show_power(turn: &Turn, exponent: f32, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let (q, (centre, arm)) = (turn.quaternion(1.0), turn.circle());
    frame.readout("log", log(q).extend(0.0));
    frame.readout("power", power(q, exponent));
    let at = |share: f32| centre + rotate(power(q, exponent * share), arm * 0.86);
    trail(sketch, Stroke::new(VIOLET, 3.0), &at);
    frame.handle("exponent", at(1.0), VIOLET);
    Poses { solid: ("power", power(q, exponent), VIOLET), ghosts: vec![AT_REST, ("q", q, AMBER)] }
}

fn show_matrix(q: Vec4, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let (back, largest) = from_matrix(to_matrix(q));
    frame.readout("m", to_matrix(q));
    frame.readout("back", back);
    frame.readout("branch", ["x", "y", "z", "w"][largest]);
    for (axis, (key, color)) in
        [("column_x", CORAL), ("column_y", LIME), ("column_z", BLUE)].into_iter().enumerate()
    {
        sketch.named_arrow(frame, key, Vec3::ZERO, to_matrix(q).col(axis) * 1.75, color);
    }
    Poses { solid: ("q", back, AMBER), ghosts: vec![AT_REST] }
}
