//! The guides that show each triangle's winding.

pub mod verdicts;

use verdicts::{Verdict, Verdicts, signed_area};

use super::{BACK, CENTRE, FRONT, Params};
use crate::lessons::prelude::*;

/// More than this would be a thicket of lines.
pub const MOST_OUTLINES: u32 = 100;

pub fn line_of_sight(frame: &mut Frame, eye: Vec3) {
    let [tail, tip] = [1.75, 1.1].map(|away| CENTRE + (eye - CENTRE).normalize() * away);
    let mut sketch = Sketch::new(frame);
    sketch.arrow(tail, tip, Stroke::new(PAPER, 2.0));
    sketch.draw(frame, "the main camera's line of sight");
    frame.label("eye", tail, PAPER).plain().side(Side::Below);
}

/// Edges in both views, and in the main one an arrow for the way that the corners run.
pub fn outlines(frame: &mut Frame, main: &Camera, side: &Camera, verdicts: &[Verdict]) {
    for camera in [main, side] {
        frame.view(camera);
        // Slid towards the eye, a line shows in the same place but wins the depth test.
        let eye = camera.eye();
        let mut sketch = Sketch::new(frame);
        for &Verdict { world, ndc, front, culled } in verdicts {
            let (corners, color) =
                (world.map(|p| p.lerp(eye, 0.012)), if front { FRONT } else { BACK });
            let (edge, arrow) = match culled {
                true => (Stroke::new(color.alpha(0.7), 1.25), color),
                false => (Stroke::new(PAPER, 1.5), color.mix(INK, 0.75)),
            };
            sketch.outline(&corners, edge);
            // A face that is nearly edge on has no room for an arrow.
            if camera == main && signed_area(ndc).abs() > 0.2 {
                winding_arrow(&mut sketch, corners, Stroke::new(arrow, 2.0));
            }
        }
        sketch.draw_with(frame, "edges and windings", State::TRANSLUCENT);
    }
}

/// Most of a circle inside the triangle, running from its first corner past the other two.
fn winding_arrow(sketch: &mut Sketch, [a, b, c]: [Vec3; 3], stroke: Stroke) {
    let centre = (a + b + c) / 3.0;
    let point = |angle: f32| {
        centre + 0.22 * ((a - centre) * angle.cos() + (b - c) / 3f32.sqrt() * angle.sin())
    };
    sketch.path((0..=18).map(|step| point(step as f32 * 0.25)), stroke);
    sketch.arrow(point(4.5), point(4.5) + (point(5.0) - point(4.5)) * 1.9, stroke);
}

/// Works out the nearest triangle under the handle, whether or not it is culled.
pub fn probe(frame: &mut Frame, params: &Params, verdicts: &Verdicts) {
    let camera = frame.camera();
    let point = CENTRE + Mat3::from_mat4(camera.view).transpose() * params.probe.extend(0.0);
    let (origin, direction) = (camera.eye(), (point - camera.eye()).normalize());
    frame.handle("probe", point, AMBER);

    let nearest = verdicts.first_along(Ray { origin, direction });
    let Some(Verdict { world, ndc: [a, b, c], front, culled }) = nearest else {
        return frame.readout("facing", "none");
    };
    frame.readout("ab", b - a);
    frame.readout("ac", c - a);
    frame.readout("twice_area", signed_area([a, b, c]));
    frame.readout("facing", if front { "front" } else { "back" });
    frame.readout("fate", if culled { "culled" } else { "drawn" });
    if params.guides {
        let mut sketch = Sketch::new(frame);
        sketch.outline(&world, Stroke::new(AMBER, 3.0));
        sketch.draw(frame, "the chosen triangle");
        for (name, corner) in ["a", "b", "c"].into_iter().zip(world) {
            frame.label(name, corner, AMBER);
        }
    }
}
