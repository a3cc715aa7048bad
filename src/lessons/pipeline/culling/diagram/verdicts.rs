//! What the GPU will decide about each triangle, worked out here for the read-outs and guides.

use std::ops::Range;

use super::super::{Params, placement};
use crate::lessons::prelude::*;

/// Of more triangles than this, only an even sample is judged.
pub const MOST_JUDGED: u32 = 20_000;

/// Twice a triangle's area, with y up: positive if its corners run counter-clockwise.
pub fn signed_area([a, b, c]: [Vec2; 3]) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
}

fn is_front(corners: [Vec2; 3], state: &State) -> bool {
    (signed_area(corners) > 0.0) == (state.front_face == Winding::CounterClockwise)
}

fn is_culled(front: bool, state: &State) -> bool {
    match state.cull_face {
        None => false,
        Some(Face::Back) => !front,
        Some(Face::Front) => front,
        Some(Face::FrontAndBack) => true,
    }
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub world: [Vec3; 3],
    pub ndc: [Vec2; 3],
    pub front: bool,
    pub culled: bool,
}

pub struct Verdicts<'a> {
    solid: &'a ModelAsset,
    /// The triangles that the opening leaves.
    pub sent: Vec<Range<u32>>,
    pub sent_count: u32,
    model: Mat4,
    state: State,
    to_ndc: Mat4,
}

impl<'a> Verdicts<'a> {
    pub fn new(solid: &'a ModelAsset, params: &Params, camera: &Camera) -> Self {
        let sent_count = (solid.model.triangle_count() as f32 * (1.0 - params.opening)).round();
        let (sent_count, (model, state)) = ((sent_count as u32).max(1), placement(params));
        let (sent, to_ndc) = (solid.lowest(sent_count), camera.view_projection());
        Self { solid, sent, sent_count, model, state, to_ndc }
    }

    pub fn of(&self, triangle: u32) -> Verdict {
        let corners = self.solid.model.triangle(triangle);
        let world = corners.map(|corner| self.model.transform_point3(corner.position));
        let ndc = world.map(|corner| self.to_ndc.project_point3(corner).truncate());
        let front = is_front(ndc, &self.state);
        Verdict { world, ndc, front, culled: is_culled(front, &self.state) }
    }

    pub fn are_sampled(&self) -> bool {
        self.sent_count > MOST_JUDGED
    }

    /// One triangle of each run, taken at random so as not to keep step with a model's own pattern.
    pub fn sample(&self) -> impl Iterator<Item = Verdict> {
        let run = self.sent_count.div_ceil(MOST_JUDGED);
        let (mut rng, mut last) = (Rng::with_seed(0), run - 1);
        let mut triangles = self.sent.iter().cloned().flatten();
        std::iter::from_fn(move || {
            let chosen = rng.u32(..run);
            let skipped = run - 1 - std::mem::replace(&mut last, chosen) + chosen;
            Some(self.of(triangles.nth(skipped as usize)?))
        })
    }

    pub fn count(&self, frame: &mut Frame) {
        let (sent, front) = (self.sent_count, self.fronts());
        let culled_of = |front, count| if is_culled(front, &self.state) { count } else { 0 };
        let culled = culled_of(true, front) + culled_of(false, sent - front);
        frame.readout("sent", sent);
        frame.readout("front", front);
        frame.readout("back", sent - front);
        frame.readout("culled", culled);
        frame.readout("drawn", sent - culled);
        if culled == sent {
            frame.message("all_culled");
        }
    }

    pub fn fronts(&self) -> u32 {
        let tally = |(all, front), verdict: Verdict| (all + 1, front + u64::from(verdict.front));
        let (judged, front) = self.sample().fold((0, 0), tally);
        (u64::from(self.sent_count) * front / u64::max(judged, 1)) as u32
    }

    /// The first triangle that a ray in the world meets, whether or not it is culled.
    pub fn first_along(&self, ray: Ray) -> Option<Verdict> {
        // A scale of zero has no inverse, but one just above it picks the same triangles.
        let [x, y, z] = [0, 1, 2].map(|axis| self.model.col(axis)[axis]);
        let scale = vec3(x, y, z).abs().max(Vec3::splat(1e-3)).copysign(vec3(x, y, z));
        let placed = Mat4::from_translation(self.model.w_axis.truncate()) * Mat4::from_scale(scale);
        let is_sent = |triangle| self.sent.iter().any(|range| range.contains(&triangle));
        let spot = self.solid.spot_along(ray.transformed(placed.inverse()), &is_sent)?;
        Some(self.of(spot.triangle))
    }
}
