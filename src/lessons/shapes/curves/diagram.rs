//! What explains a flat curve: its control points, the construction, and the graphs beneath it.

use super::*;

/// The part of the world that is always in view.
const BOARD: Vec2 = vec2(800.0, 400.0);
const POINT_COLORS: [Color; 4] = [CORAL, LIME, BLUE, VIOLET];

pub struct Layout {
    pub camera: Camera,
    pub zoom: f32,
    /// The first has the handle for t. A chain has only that one.
    graphs: [Rect; 2],
}

impl Layout {
    pub fn new(canvas: Rect, topic: Topic) -> Self {
        let (board, strip) = canvas.rows(0.68);
        let zoom = (board.inset(8.0).size() / BOARD).min_element();
        let is_chain = matches!(topic, Topic::Join | Topic::Spline);
        let (left, right) = strip.inset(4.0).columns(if is_chain { 1.0 } else { 0.5 });
        let graphs = [left, right].map(|graph| graph.inset(4.0));
        Self { camera: Camera::flat(board, BOARD / 2.0, zoom), zoom, graphs }
    }

    /// An empty graph from 0 to `top`, with its name and a line at `x`.
    fn graph(&self, index: usize, key: &'static str, top: f32, x: f32, frame: &mut Frame) -> Plot {
        let plot =
            Plot { panel: self.graphs[index], low: Vec2::ZERO, high: vec2(1.0, top.max(1.0)) };
        frame.view_pixels();
        let mut sketch = Sketch::new(frame);
        plot.frame(&mut sketch);
        sketch.line(
            plot.point(x, 0.0),
            plot.point(x, 0.9 * plot.high.y),
            Stroke::new(MIST, 1.0).dashed(),
        );
        frame
            .label(key, plot.panel.point(0.5, 0.0) + vec2(0.0, 11.0), MIST)
            .plain()
            .side(Side::Centre);
        frame.label("number", plot.point(0.0, 0.0), MIST).value(0).plain().side(Side::Left);
        sketch.draw(frame, "a graph's axes");
        if index == 0 {
            frame.handle("t", plot.point(x, 0.0), PAPER);
        }
        plot
    }
}

pub fn drag(params: &mut Params, input: &Input) {
    let Params { p0, p1, p2, p3, k0, k1, k2, k3, k4, k5, k6, .. } = params;
    if let Some(drag) = input.drag("point") {
        *[p0, p1, p2, p3][drag.handle.index as usize] = drag.flat().round();
    }
    if let Some(drag) = input.drag("knot") {
        *[k0, k1, k2, k3, k4, k5, k6][drag.handle.index as usize] = drag.flat().round();
    }
    if let Some(drag) = input.drag("t") {
        let panel = Layout::new(input.screen.area(), params.topic).graphs[0];
        params.t = Plot { panel, low: Vec2::ZERO, high: Vec2::ONE }.value(drag.flat()).x;
        params.run = false;
    }
}

/// All that lies under the curve.
pub fn controls(params: &Params, chain: &[Cubic], frame: &mut Frame) {
    let (mut sketch, faint) = (Sketch::new(frame), Stroke::new(MIST.alpha(0.6), 1.25));
    let mut name = |key, index: usize, at: Vec3, color| {
        frame.numbered_handle(key, index as u32, at, color);
        let side = if at.x < BOARD.x / 2.0 { Side::Left } else { Side::Right };
        frame.label(["p0", "p1", "p2", "p3", "p4", "p5", "p6"][index], at, color).side(side);
    };
    if let [curve] = *chain {
        for t in steps(40).take_while(|_| params.topic == Topic::Bezier) {
            let (_, [d, e]) = stages(curve, t);
            sketch.line(d, e, Stroke::new(CORAL.mix(BLUE, t).alpha(0.3), 1.0));
        }
        sketch.path(curve, faint.dashed());
        (0..4).for_each(|index| name("point", index, curve[index], POINT_COLORS[index]));
    } else {
        let is_join = params.topic == Topic::Join;
        for &[start, first, second, end] in chain {
            let stroke = Stroke::new(TEAL, 1.75);
            sketch.line(start, first, stroke).line(second, end, stroke);
            sketch.dot(first, 4.0, TEAL).dot(second, 4.0, TEAL);
        }
        for (index, knot) in params.knots().into_iter().enumerate() {
            let at = if is_join && index == 4 { chain[1][1] } else { knot };
            if !(is_join && index == 4 && params.joint == Joint::Velocity) {
                name("knot", index, at, if is_join && index % 3 > 0 { TEAL } else { BLUE });
            }
        }
        if !is_join {
            sketch.line(params.k1, params.k3, Stroke::new(VIOLET, 2.0).dashed());
            sketch.line(chain[1][2], chain[2][1], Stroke::new(VIOLET, 3.0));
        }
    }
    sketch.draw(frame, "the control points");
}

/// The points that `bezier` finds on its way.
fn stages([p0, p1, p2, p3]: Cubic, t: f32) -> ([Vec3; 3], [Vec3; 2]) {
    let [a, b, c] = [p0.lerp(p1, t), p1.lerp(p2, t), p2.lerp(p3, t)];
    ([a, b, c], [a.lerp(b, t), b.lerp(c, t)])
}

pub fn bernstein(t: f32) -> Vec4 {
    let s = 1.0 - t;
    vec4(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t)
}

pub fn bead(sketch: &mut Sketch, at: Vec3, radius: f32, color: Color) {
    sketch.dot(at, radius + 2.0, INK).dot(at, radius, color);
}

pub fn construction(curve: Cubic, now: f32, layout: &Layout, frame: &mut Frame) {
    let (mut sketch, (three, two), point) =
        (Sketch::new(frame), stages(curve, now), bezier(curve, now));
    for (points, keys, color) in
        [(&three[..], &["a", "b", "c"][..], TEAL), (&two, &["d", "e"], AMBER)]
    {
        sketch.path(points.iter().copied(), Stroke::new(color, 2.5));
        for (&at, &key) in points.iter().zip(keys) {
            bead(&mut sketch, at, 5.0, color);
            frame.label(key, at, color);
            frame.readout(key, at.xy());
        }
    }
    bead(&mut sketch, point, 8.0, PAPER);
    frame.label("at", point, PAPER).value(now).side(Side::Below);
    sketch.draw(frame, "the construction");
    frame.readout("point", point.xy());
    frame.readout("weights", bernstein(now));

    let plot = layout.graph(0, "weights", 1.0, now, frame);
    let mut sketch = Sketch::new(frame);
    for (index, color) in POINT_COLORS.into_iter().enumerate() {
        plot.curve(&mut sketch, Stroke::new(color, 2.25), &|t| bernstein(t)[index]);
        bead(&mut sketch, plot.point(now, bernstein(now)[index]).xyz(), 4.0, color);
    }
    frame.label("number", plot.point(0.0, 1.0), MIST).value(1).plain().side(Side::Left);
    sketch.draw(frame, "the weights");
    speeds(layout, 1, "speed", now, &|t| velocity(curve, t).length(), frame);
}

fn speeds(
    layout: &Layout,
    index: usize,
    key: &'static str,
    now: f32,
    speed: &dyn Fn(f32) -> f32,
    frame: &mut Frame,
) {
    let fastest = steps(48).map(speed).fold(0.0, f32::max);
    let plot = layout.graph(index, key, 1.5 * fastest, now, frame);
    let mut sketch = Sketch::new(frame);
    plot.curve(&mut sketch, Stroke::new(AMBER, 2.25), speed);
    let at = plot.point(now, speed(now));
    bead(&mut sketch, at.xyz(), 4.0, AMBER);
    frame.label("value", at, AMBER).value(speed(now));
    sketch.draw(frame, "the speed");
}

pub fn velocities(params: &Params, chain: &[Cubic], now: f32, layout: &Layout, frame: &mut Frame) {
    let (mut sketch, (piece, t)) = (Sketch::new(frame), piece_at(chain, now));
    let point = bezier(piece, t);
    sketch.arrow(point, point + velocity(piece, t) / 3.0, Stroke::new(AMBER, 3.5));
    bead(&mut sketch, point, 7.0, AMBER);
    sketch.draw(frame, "the velocity");
    if params.topic == Topic::Join {
        frame.readout("arriving", velocity(chain[0], 1.0).xy());
        frame.readout("leaving", velocity(chain[1], 0.0).xy());
    } else {
        frame.readout("handle", chain[2][1].xy());
    }
    let speed = |share| {
        let (piece, t) = piece_at(chain, share);
        velocity(piece, t).length()
    };
    speeds(layout, 0, "speed", now, &speed, frame);
}

pub fn lengths(params: &Params, table: &[f32], now: f32, layout: &Layout, frame: &mut Frame) {
    let (curve, length, t) = (params.cubic(), table[table.len() - 1], params.t_for(table, now));
    let speed = |share: f32| {
        let [from, to] = [(share - 0.01).max(0.0), (share + 0.01).min(1.0)];
        let [here, there] = [from, to].map(|share| bezier(curve, params.t_for(table, share)));
        here.distance(there) / (to - from)
    };
    speeds(layout, 0, "wagon", now, &speed, frame);

    let plot = layout.graph(1, "distance", length, t, frame);
    let mut sketch = Sketch::new(frame);
    let rows = || steps(params.pieces).zip(table).map(|(t, &distance)| plot.point(t, distance));
    sketch.path(rows(), Stroke::new(VIOLET, 2.0));
    for row in rows() {
        sketch.dot(row, 2.5, VIOLET);
    }
    let at = plot.point(t, now * length);
    sketch.line(plot.point(0.0, now * length), at, Stroke::new(AMBER, 1.5).dashed());
    bead(&mut sketch, at.xyz(), 4.0, AMBER);
    sketch.draw(frame, "the table");
    frame.readout("length", length);
    frame.readout("wanted", now * length);
}
