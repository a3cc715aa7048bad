//! The three views, and the guides that show each triangle's winding.

use super::verdicts::{Verdict, Verdicts};
use super::{BACK, CENTRE, FRONT, Params, is_culled, signed_area};
use crate::lessons::prelude::*;

/// More than this would be a thicket of lines.
pub const MOST_OUTLINES: u32 = 100;
/// Sets the small views off from the main one.
pub const DARKER: Stage = Stage { horizon: INK, ground: SLATE, ..Stage::STUDIO };
const SURVIVORS: Program = program!(
    "culling/sides.vert",
    "culling/survivors.frag",
    "culling/paint.glsl",
    "stage/light.glsl",
    "stage/picture.glsl"
);

/// The main view, the same again but smaller, and one from its right.
pub fn cameras(canvas: Rect, orbit: Orbit) -> [Camera; 3] {
    let (main, rest) = canvas.split(0.66);
    let (unculled, side) = rest.split(0.5);
    let beside = Orbit::new(orbit.yaw + 75.0, 14.0, 4.2);
    [
        orbit.camera(main, CENTRE),
        Orbit { distance: orbit.distance * 1.1, ..orbit }.camera(unculled.inset(3.0), CENTRE),
        beside.camera(side.inset(3.0), CENTRE + (orbit.eye(CENTRE) - CENTRE).normalize() * 0.3),
    ]
}

pub fn backdrop(frame: &mut Frame, stage: Stage, camera: &Camera, caption: &'static str) {
    frame.view(camera);
    frame.caption(caption);
    stage.sky_and_floor(frame);
}

/// Starts a draw that colours front and back faces differently. A model that has colours of its
/// own wears them on the front.
pub fn painted<'a>(
    frame: &'a mut Frame,
    program: &Program,
    solid: &ModelAsset,
    model: Mat4,
) -> Draw<'a> {
    let mut draw = Stage::STUDIO.light(frame, program);
    draw.uniform("u_model", model).uniform("u_front_color", FRONT).uniform("u_back_color", BACK);
    draw.uniform("u_own_colors", solid.painted);
    draw
}

pub fn survivors(frame: &mut Frame, mesh: &AssetMesh, verdicts: &Verdicts, eye: Vec3) {
    let state = verdicts.state;
    painted(frame, &SURVIVORS, verdicts.solid, verdicts.model)
        .uniform("u_other_eye", eye)
        .uniform("u_cull_front", is_culled(true, &state))
        .uniform("u_cull_back", is_culled(false, &state))
        .asset_ranges(
            "what survives, from the side",
            mesh,
            &verdicts.sent,
            State { front_face: state.front_face, cull_face: None, ..State::SOLID },
        );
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
