//! Cubic Bézier curves, and what is built from them. A flat curve has z = 0.

use crate::lessons::prelude::*;

/// The start, two handles, and the end.
pub type Cubic = [Vec3; 4];

/// De Casteljau's construction: four points become three, then two, then one.
#[exercise]
pub fn bezier([p0, p1, p2, p3]: Cubic, t: f32) -> Vec3 {
    let (a, b, c) = (p0.lerp(p1, t), p1.lerp(p2, t), p2.lerp(p3, t));
    let (d, e) = (a.lerp(b, t), b.lerp(c, t));
    d.lerp(e, t)
}

/// How fast the point moves as t grows, and which way: three times the construction's last line.
#[exercise]
pub fn velocity([p0, p1, p2, p3]: Cubic, t: f32) -> Vec3 {
    let (a, b, c) = (p0.lerp(p1, t), p1.lerp(p2, t), p2.lerp(p3, t));
    3.0 * (b.lerp(c, t) - a.lerp(b, t))
}

/// The handle that leaves a joint with the velocity that `handle` brought to it.
pub fn mirrored(handle: Vec3, joint: Vec3) -> Vec3 {
    joint + (joint - handle)
}

/// Passes through `point` at half the step from `before` to `after`. A handle is a third of that.
#[exercise]
pub fn handle_after(before: Vec3, point: Vec3, after: Vec3) -> Vec3 {
    point + (after - before) / 6.0
}

/// The piece of a Catmull-Rom spline from `b` to `c`.
pub fn catmull_rom([a, b, c, d]: [Vec3; 4]) -> Cubic {
    [b, handle_after(a, b, c), handle_after(d, c, b), c]
}

/// The distance along the curve at each of `pieces` equal steps in t, and at its start.
pub fn distances(curve: Cubic, pieces: usize) -> Vec<f32> {
    let point = |step: usize| bezier(curve, step as f32 / pieces as f32);
    let mut table = vec![0.0];
    for step in 0..pieces {
        table.push(table[step] + point(step).distance(point(step + 1)));
    }
    table
}

/// The t at which this share of the length lies behind: the table, read backwards.
pub fn t_at(table: &[f32], share: f32) -> f32 {
    let pieces = table.len() - 1;
    let wanted = share * table[pieces];
    let step = table[1..pieces].partition_point(|&distance| distance < wanted);
    let within = (wanted - table[step]) / (table[step + 1] - table[step]).max(1e-6);
    (step as f32 + within) / pieces as f32
}

/// The height of a curve from (0, 0) to (1, 1) where its x is `time`. Halving finds that t.
pub fn ease(curve: Cubic, time: f32) -> f32 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..20 {
        let t = (low + high) / 2.0;
        if bezier(curve, t).x < time { low = t } else { high = t }
    }
    bezier(curve, high).y
}

/// A point of a patch, and its unit normal. The four rows' points at `u` are the controls of a
/// curve across them.
pub fn patch(rows: [Cubic; 4], u: f32, v: f32) -> (Vec3, Vec3) {
    let across = rows.map(|row| bezier(row, u));
    let along_u = bezier(rows.map(|row| velocity(row, u)), v);
    let along_v = velocity(across, v);
    (bezier(across, v), along_v.cross(along_u).normalize_or(Vec3::Y))
}
