//! One picture for each piece of the algebra: poses of an aeroplane, and the paths of its nose.

use super::*;

const SIZE: f32 = 1.25;
/// A little ahead of the propeller.
const NOSE: Vec3 = vec3(0.0, 0.0, 1.9);
const AXIS_LENGTH: f32 = 2.1;

/// The aeroplane's matrix, made by turning each axis with q p q*.
pub fn pose(q: Quaternion) -> Mat4 {
    let [x, y, z] = Vec3::AXES.map(|axis| q.rotate(axis * SIZE));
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

    fn quaternion(&self, share: f32) -> Quaternion {
        Quaternion::from_axis_angle(self.axis, self.degrees * share)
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
        let at = |share| centre + self.quaternion(share).rotate(arm);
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
    solid: (&'static str, Quaternion, Color),
    ghosts: Vec<(&'static str, Quaternion, Color)>,
}

const AT_REST: (&str, Quaternion, Color) = ("rest", Quaternion::IDENTITY, MIST);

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
    frame.readout("q", q.parts());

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
        frame.readout("r", r.parts());
        second.draw(["r_axis", "r_angle"], TEAL, frame, &mut sketch);
    }
    let Poses { solid, ghosts } = match params.topic {
        Topic::Negation => negation(&turn, frame, &mut sketch),
        Topic::Sum => sum(q, r, frame, &mut sketch),
        Topic::Product => product(&turn, &second, frame, &mut sketch),
        Topic::Inverse => inverse(&turn, params.size, frame, &mut sketch),
        Topic::Power => power(&turn, params.exponent, frame, &mut sketch),
        Topic::Matrix => matrix(q, frame, &mut sketch),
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
        let nose = ghost.rotate(NOSE);
        let model =
            Mat4::from_translation(nose * 1.2) * pose(ghost) * Mat4::from_scale(Vec3::splat(0.3));
        Stage::STUDIO.ghost(frame, "another pose", &gpu.ghost, model, color);
        sketch.line(Vec3::ZERO, nose, Stroke::new(color.alpha(0.6), 1.25).dashed());
        frame.label(key, nose * 1.2 + Vec3::Y * 0.15, color);
    }
    let nose = solid.1.rotate(NOSE);
    sketch.line(Vec3::ZERO, nose, Stroke::new(solid.2, 1.5)).dot(nose, 4.0, solid.2);
    frame.label(solid.0, nose, solid.2);
    sketch.draw_with(frame, "the axes, and the paths of the nose", State::TRANSLUCENT);
    if has_circle {
        half_angle_circle(params, panel, frame);
    }
}

fn negation(turn: &Turn, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let opposite = turn.quaternion(1.0).scaled(-1.0);
    frame.readout("opposite", opposite.parts());
    frame.readout("m", opposite.to_matrix());
    let (centre, arm) = turn.circle();
    let at = |share| centre + opposite.power(share).rotate(arm);
    trail(sketch, Stroke::new(VIOLET, 3.0), &at);
    frame.label("other_way", at(0.3), VIOLET).value(2.0 * opposite.log().length().to_degrees());
    Poses { solid: ("both", opposite, PAPER), ghosts: vec![AT_REST] }
}

fn sum(q: Quaternion, r: Quaternion, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let sum = q.plus(r);
    let unit = sum.normalised().unwrap_or_else(|| {
        frame.message("zero");
        Quaternion::IDENTITY
    });
    frame.readout("sum", sum.parts());
    frame.readout("norm", sum.norm());
    let path = (0..=48).map(|step| q.slerp(r, step as f32 / 48.0).rotate(NOSE));
    sketch.path(path, Stroke::new(VIOLET, 2.0).dashed());
    Poses { solid: ("sum", unit, VIOLET), ghosts: vec![("q", q, AMBER), ("r", r, TEAL)] }
}

fn product(turn: &Turn, second: &Turn, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let (q, r) = (turn.quaternion(1.0), second.quaternion(1.0));
    frame.readout("qr", q.times(r).parts());
    frame.readout("rq", r.times(q).parts());
    frame.readout("eight", q.times_with_eight(r).parts());
    trail(sketch, Stroke::new(VIOLET, 3.0), &|share| turn.quaternion(share).times(r).rotate(NOSE));
    trail(sketch, Stroke::new(CORAL, 2.0).dashed(), &|share| {
        second.quaternion(share).times(q).rotate(NOSE)
    });
    Poses { solid: ("qr", q.times(r), VIOLET), ghosts: vec![AT_REST, ("rq", r.times(q), CORAL)] }
}

fn inverse(turn: &Turn, size: f32, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let unit = turn.quaternion(1.0);
    let p = unit.scaled(size);
    frame.readout("p", p.parts());
    frame.readout("conjugate", p.conjugate().parts());
    frame.readout("norm", p.norm());
    frame.readout("invertible", u8::from(p.inverse().is_some()));
    let Some(inverse) = p.inverse() else {
        frame.message("zero");
        return Poses { solid: AT_REST, ghosts: Vec::new() };
    };
    frame.readout("inverse", inverse.parts());
    frame.readout("undone", p.times(inverse).parts());
    let (centre, arm) = turn.circle();
    trail(sketch, Stroke::new(VIOLET, 3.0), &|share| centre + turn.quaternion(-share).rotate(arm));
    Poses {
        solid: ("inverse", inverse.scaled(size), VIOLET),
        ghosts: vec![AT_REST, ("p", unit, AMBER)],
    }
}

fn power(turn: &Turn, exponent: f32, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let (q, (centre, arm)) = (turn.quaternion(1.0), turn.circle());
    frame.readout("log", q.log().extend(0.0));
    frame.readout("power", q.power(exponent).parts());
    let at = |share: f32| centre + q.power(exponent * share).rotate(arm * 0.86);
    trail(sketch, Stroke::new(VIOLET, 3.0), &at);
    frame.handle("exponent", at(1.0), VIOLET);
    Poses { solid: ("power", q.power(exponent), VIOLET), ghosts: vec![AT_REST, ("q", q, AMBER)] }
}

fn matrix(q: Quaternion, frame: &mut Frame, sketch: &mut Sketch) -> Poses {
    let (back, largest) = Quaternion::from_matrix(q.to_matrix());
    frame.readout("m", q.to_matrix());
    frame.readout("back", back.parts());
    frame.readout("branch", ["x", "y", "z", "w"][largest]);
    for (axis, (key, color)) in
        [("column_x", CORAL), ("column_y", LIME), ("column_z", BLUE)].into_iter().enumerate()
    {
        sketch.named_arrow(frame, key, Vec3::ZERO, q.to_matrix().col(axis) * 1.75, color);
    }
    Poses { solid: ("q", back, AMBER), ghosts: vec![AT_REST] }
}

/// The slice of the 4D unit sphere that holds every turn about one axis: w across, n upwards.
fn half_angle_circle(params: &Params, panel: Rect, frame: &mut Frame) {
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let (centre, radius) =
        (panel.centre(), (panel.size().min_element() / 2.0 - 18.0).clamp(1.0, 100.0));
    let turn = Turn::new(params.axis, params.angle);
    let place = |q: Quaternion| centre + vec2(q.w, -q.v.dot(turn.axis)) * radius;
    let (right, up, q) = (Vec2::X * radius, Vec2::NEG_Y * radius, turn.quaternion(1.0));
    sketch.panel(panel, 0.0, INK).ring(centre, radius + 0.75, Stroke::new(MIST, 1.5));
    for (key, arm, side) in [("along_w", right, Side::Below), ("along_n", up, Side::Left)] {
        sketch.arrow(centre - arm * 1.12, centre + arm * 1.2, Stroke::new(STEEL, 1.5));
        frame.label(key, centre + arm * 1.15, MIST).plain().side(side);
    }

    let half = params.angle.to_radians() / 2.0;
    sketch.sector(centre.xyz(), right.xyz(), Vec3::NEG_Z, half, AMBER.alpha(0.16));
    sketch.arc(centre.xyz(), right.xyz(), Vec3::NEG_Z, half, Stroke::new(AMBER, 3.0));
    let other = match params.topic {
        Topic::Negation => Some(("opposite", q.scaled(-1.0))),
        Topic::Power => Some(("power", q.power(params.exponent))),
        _ => None,
    };
    if let Some((key, other)) = other {
        sketch.line(centre, place(other), Stroke::new(VIOLET, 2.0)).dot(place(other), 5.5, VIOLET);
        frame.label(key, place(other), VIOLET).side(Side::Right);
    } else {
        let foot = centre + right * q.w;
        sketch.line(centre, foot, Stroke::new(BLUE, 4.0)).line(
            foot,
            place(q),
            Stroke::new(LIME, 4.0),
        );
        frame.label("cos", centre.midpoint(foot), BLUE).plain().side(Side::Below);
        frame.label("sin", foot.midpoint(place(q)), LIME).plain().side(Side::Right);
    }
    sketch.line(centre, place(q), Stroke::new(AMBER, 2.0)).dot(place(q), 5.5, AMBER);
    sketch.draw(frame, "q on its unit circle");
    frame.label("q", place(q), AMBER).side(Side::Right);
    frame.label("half", panel.min + 8.0, AMBER).value(params.angle / 2.0).side(Side::Corner);
}
