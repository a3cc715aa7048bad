//! The circle that shows the half angle, and a second way to the product.

use super::technique::power;
use super::{Params, Topic};
use crate::lessons::prelude::*;

/// The slice of the 4D unit sphere that holds every turn about one axis: w across, n upwards.
pub fn half_angle_circle(params: &Params, axis: Vec3, q: Vec4, panel: Rect, frame: &mut Frame) {
    frame.view_pixels();
    let mut sketch = Sketch::new(frame);
    let (centre, radius) =
        (panel.centre(), (panel.size().min_element() / 2.0 - 18.0).clamp(1.0, 100.0));
    let place = |q: Vec4| centre + vec2(q.w, -q.truncate().dot(axis)) * radius;
    let (right, up) = (Vec2::X * radius, Vec2::NEG_Y * radius);
    sketch.panel(panel, 0.0, INK).ring(centre, radius + 0.75, Stroke::new(MIST, 1.5));
    for (key, arm, side) in [("along_w", right, Side::Below), ("along_n", up, Side::Left)] {
        sketch.arrow(centre - arm * 1.12, centre + arm * 1.2, Stroke::new(STEEL, 1.5));
        frame.label(key, centre + arm * 1.15, MIST).plain().side(side);
    }

    let half = params.angle.to_radians() / 2.0;
    sketch.sector(centre.xyz(), right.xyz(), Vec3::NEG_Z, half, AMBER.alpha(0.16));
    sketch.arc(centre.xyz(), right.xyz(), Vec3::NEG_Z, half, Stroke::new(AMBER, 3.0));
    let other = match params.topic {
        Topic::Negation => Some(("opposite", -q)),
        Topic::Power => Some(("power", power(q, params.exponent))),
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

/// The twin of `product`, for a read-out, with eight multiplications, not sixteen, and four
/// halvings. It takes many more additions, so it was only quicker when multiplying was slow.
pub fn product_with_eight(q: Vec4, r: Vec4) -> Vec4 {
    let a = (q.w + q.x) * (r.w + r.x);
    let b = (q.z - q.y) * (r.y - r.z);
    let c = (q.w - q.x) * (r.y + r.z);
    let d = (q.y + q.z) * (r.w - r.x);
    let e = (q.x + q.z) * (r.x + r.y);
    let f = (q.x - q.z) * (r.x - r.y);
    let g = (q.w + q.y) * (r.w - r.z);
    let h = (q.w - q.y) * (r.w + r.z);
    vec4(
        a - (e + f + g + h) / 2.0,
        c + (e - f + g - h) / 2.0,
        d + (e - f - g + h) / 2.0,
        b + (g + h - e - f) / 2.0,
    )
}
