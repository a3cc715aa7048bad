//! The things that cast shadows and take them. The scenery shares one mesh, in which each thing is
//! a range of indices, so a pass changes nothing between its draws but the sails' matrix.

use std::ops::Range;
use std::rc::Rc;

use super::scene;
use crate::lessons::prelude::*;

const MODEL: &str = "model";
const SAILS: &str = "sails";

pub struct Yard {
    /// The reader's, which stands in place of the crate.
    model: Option<Rc<ModelAsset>>,
    sails: ModelAsset,
    /// Near things first, and the ground last: the depth test then spares what is hidden.
    still: Vec<(&'static str, ModelAsset)>,
}

fn model_placement() -> Mat4 {
    Mat4::from_translation(scene::CRATE) * Mat4::from_scale(Vec3::splat(1.8))
}

pub fn solid(is_closed: bool) -> State {
    State { cull_face: is_closed.then_some(Face::Back), ..State::SOLID }
}

/// It is infinite for a miss.
fn distance_to(asset: &ModelAsset, placement: Mat4, ray: Ray) -> f32 {
    let hit = asset.pick(ray, placement);
    hit.map_or(f32::INFINITY, |hit| placement.transform_point3(hit).distance(ray.origin))
}

impl Yard {
    pub fn new(model: Option<Rc<ModelAsset>>) -> Self {
        let still = [
            ("crate", scene::wooden_crate()),
            ("fence", scene::fence()),
            ("windmill", scene::windmill()),
            ("cottage", scene::cottage()),
            ("trees", scene::trees()),
            ("ground", scene::ground()),
        ];
        let still = still.into_iter().skip(usize::from(model.is_some()));
        let still = still.map(|(label, model)| (label, ModelAsset::new(model))).collect();
        Self { model, sails: ModelAsset::new(scene::sails()), still }
    }

    /// The reader's model, or else the crate.
    pub fn subject(&self) -> &ModelAsset {
        self.model.as_deref().unwrap_or(&self.still[0].1)
    }

    pub fn distance_to_still(&self, ray: Ray) -> f32 {
        let scenery = self.still.iter().map(|(_, asset)| distance_to(asset, Mat4::IDENTITY, ray));
        let model = self.model.iter().map(|asset| distance_to(asset, model_placement(), ray));
        scenery.chain(model).fold(f32::INFINITY, f32::min)
    }

    pub fn distance_to_sails(&self, ray: Ray, placement: Mat4) -> f32 {
        let to_hub = placement.w_axis.truncate() - ray.origin;
        match to_hub.cross(ray.direction).length() < scene::SAIL_REACH {
            true => distance_to(&self.sails, placement, ray),
            false => f32::INFINITY,
        }
    }
}

pub struct YardMeshes {
    /// With whether it is closed.
    model: Option<(AssetMesh, bool)>,
    scenery: Mesh,
    sails: Range<u32>,
    still: Vec<(&'static str, Range<u32>)>,
}

impl YardMeshes {
    pub fn new(gl: &Gl, yard: &Yard) -> Self {
        let mut scenery = Model::default();
        let mut add = |asset: &ModelAsset| {
            let first = scenery.indices.len() as u32;
            scenery.add(asset.model.clone());
            first..scenery.indices.len() as u32
        };
        Self {
            model: yard.model.as_ref().map(|asset| (gl.asset(MODEL, asset), asset.closed)),
            sails: add(&yard.sails),
            still: yard.still.iter().map(|(label, asset)| (*label, add(asset))).collect(),
            scenery: gl.model("scenery", &scenery),
        }
    }

    /// With its pictures. `start` is called only if there is a model.
    pub fn draw_model<'a>(&self, start: impl FnOnce() -> Draw<'a>) {
        if let Some((mesh, is_closed)) = &self.model {
            start().uniform("u_model", model_placement()).asset(MODEL, mesh, solid(*is_closed));
        }
    }

    /// Each draw is named for its thing, unless they are given one `label`.
    pub fn draw_scenery(
        &self,
        draw: &mut Draw,
        sails: Mat4,
        label: Option<&'static str>,
        state: State,
    ) {
        draw.uniform("u_model", sails);
        draw.draw_range(label.unwrap_or(SAILS), &self.scenery, self.sails.clone(), state);
        draw.uniform("u_model", Mat4::IDENTITY);
        for (name, range) in &self.still {
            draw.draw_range(label.unwrap_or(name), &self.scenery, range.clone(), state);
        }
    }

    /// The model too, without its pictures. `state` is told whether a thing is closed.
    pub fn draw_all(
        &self,
        draw: &mut Draw,
        sails: Mat4,
        label: Option<&'static str>,
        state: fn(bool) -> State,
    ) {
        if let Some((mesh, is_closed)) = &self.model {
            draw.uniform("u_model", model_placement());
            draw.draw(label.unwrap_or(MODEL), &mesh.whole, state(*is_closed));
        }
        self.draw_scenery(draw, sails, label, state(true));
    }
}
