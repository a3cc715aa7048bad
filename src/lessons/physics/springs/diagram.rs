//! The spring that the formula follows, and the plot of the energy.

mod chart;

pub use chart::Record;

use super::scene::ends;
use super::technique::damped_force;
use super::{Params, Rig};
use crate::lessons::prelude::*;

/// One spring's pull on its second mass.
pub fn draw_force(rig: &Rig, params: &Params, frame: &mut Frame) {
    let followed = rig.springs.iter().find(|spring| spring.ends == rig.scene.followed());
    let spring = followed.expect("the followed masses are joined");
    let ([from, to], [b, a]) = (ends(rig, spring), spring.ends.map(|end| &rig.masses[end]));
    let direction = (to - from).normalize_or_zero();
    let force = Vec3::from(damped_force(a, b, spring, rig.material(params)));
    frame.readout("length", rig.length(spring));
    frame.readout("rest_length", spring.rest_length);
    frame.readout("lengthening", Vec3::from(a.velocity - b.velocity).dot(direction));
    frame.readout("force", force.dot(direction));
    frame.readout("m", rig.scene.mass(params));

    let mut sketch = Sketch::new(frame);
    let beside =
        if rig.scene.pinned() > 0 { frame.camera().view.row(0).truncate() } else { Vec3::ZERO };
    let tail = to + beside * (rig.scene.radius() + 0.15);
    if rig.scene.pinned() == 0 {
        sketch.line(from, to, Stroke::new(INK, 6.0)).line(from, to, Stroke::new(AMBER, 3.5));
    } else {
        let arrow = (force * 0.04 / rig.scene.mass(params).sqrt()).clamp_length_max(1.8);
        sketch.arrow(tail, tail + arrow, Stroke::new(AMBER, 3.0));
    }
    sketch.draw(frame, "the spring in the formula");
    frame.label("force", tail, AMBER).value(force.dot(direction)).side(Side::Right);
}
