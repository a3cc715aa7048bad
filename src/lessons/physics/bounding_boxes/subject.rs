//! A model to be boxed, and how the reader moves it.

use std::cell::Cell;
use std::rc::Rc;

use glam::EulerRot;

use super::Params;
use super::technique::{Aabb, Obb, box_around, place};
use crate::lessons::prelude::*;

pub const SIDES: [Vec3; 6] = [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z];

pub struct Subject {
    pub asset: Rc<ModelAsset>,
    /// Fitted once, in the model's own space.
    pub own_box: Aabb,
    pub volume: f32,
    pub position: Vec3,
    pub rotation: Quat,
    /// Only the pitfall keeps a box from one tick to the next.
    pub last_box: Option<Aabb>,
    /// The last answer of [`Self::outermost_vertices`], and its rotation. A frame asks three times.
    pub outermost: Cell<Option<(Quat, [Vec3; 6])>>,
}

impl Subject {
    pub fn new(asset: Rc<ModelAsset>) -> Self {
        let model = &asset.model;
        let own_box = box_around(model.vertices.iter().map(|vertex| vertex.position));
        let whole = place(own_box, Quat::IDENTITY, Vec3::ZERO);
        // Each triangle makes a tetrahedron with the centre. Their signed volumes add up to the
        // model's: exactly for one closed surface, roughly for open or overlapping parts.
        let tetrahedron = |corners: [Vertex; 3]| {
            let [a, b, c] = corners.map(|corner| corner.position - whole.centre);
            a.dot(b.cross(c)) / 6.0
        };
        let volume = model.triangles().map(tetrahedron).sum::<f32>().abs().min(whole.volume());
        let (position, rotation) = (Vec3::ZERO, Quat::IDENTITY);
        let outermost = Cell::new(None);
        Self { asset, own_box, volume, position, rotation, last_box: None, outermost }
    }

    /// As it is now turned, its furthest vertex towards each of the [`SIDES`]. No other vertex can
    /// widen a box, and a large model has too many to visit for every frame.
    pub fn outermost_vertices(&self) -> impl Iterator<Item = Vec3> {
        let search = |side| self.rotation * self.asset.outermost(self.rotation.inverse() * side);
        let vertices = match self.outermost.get() {
            Some((rotation, known)) if rotation == self.rotation => known,
            _ => SIDES.map(search),
        };
        self.outermost.set(Some((self.rotation, vertices)));
        vertices.into_iter()
    }

    /// The percentage of a box around it that is air.
    pub fn wasted(&self, around: Obb) -> f32 {
        if around.volume() > self.volume {
            100.0 * (1.0 - self.volume / around.volume())
        } else {
            0.0
        }
    }

    /// The point ahead of it by which it is turned.
    pub fn nose(&self) -> Vec3 {
        self.position + self.rotation * Vec3::Z * (self.own_box.max.z.max(0.5) + 0.35)
    }
}

pub fn aeroplane() -> ModelAsset {
    ModelAsset::new(props::aeroplane().scaled(1.35, 1.35, 1.35).without_slivers())
}

pub fn teapot() -> ModelAsset {
    ModelAsset::new(
        props::teapot(WATER).moved(0.0, -0.5, 0.0).scaled(1.25, 1.25, 1.25).without_slivers(),
    )
}

/// The spin is added to both yaw and roll, so the models tumble.
pub fn rotation(angles: Vec3, spun: f32) -> Quat {
    let radians = (angles + vec3(spun, 0.0, spun)).map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, radians.x, radians.y, radians.z)
}

pub fn drag(params: &mut Params, spun: f32, input: &Input) {
    for (keys, position, angles) in [
        (["move_a", "turn_a"], &mut params.position_a, &mut params.turn_a),
        (["move_b", "turn_b"], &mut params.position_b, &mut params.turn_b),
    ] {
        if let Some(drag) = input.drag(keys[0]) {
            *position = drag.free();
        }
        if let Some(drag) = input.drag(keys[1]) {
            let ahead = drag.direction(*position);
            let yaw = ahead.x.atan2(ahead.z).to_degrees() - spun;
            angles.x = (yaw + 180.0).rem_euclid(360.0) - 180.0;
            angles.y = (-ahead.y).atan2(ahead.xz().length()).to_degrees();
        }
    }
}
