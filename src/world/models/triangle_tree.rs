//! Boxes within boxes around a model's triangles, so that a search need visit only a few of them.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use crate::math::Ray;
use crate::world::{Model, marshal};

const TRIANGLES_A_LEAF: usize = 16;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}
marshal!(plain Bounds);

impl Bounds {
    const EMPTY: Self = Self { low: Vec3::INFINITY, high: Vec3::NEG_INFINITY };

    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn centre(self) -> Vec3 {
        self.low.midpoint(self.high)
    }

    /// How far its furthest corner lies in a direction.
    pub fn reach(self, towards: Vec3) -> f32 {
        Vec3::select(towards.cmpgt(Vec3::ZERO), self.high, self.low).dot(towards)
    }

    pub fn distance_from(self, point: Vec3) -> f32 {
        point.distance(point.max(self.low).min(self.high))
    }

    /// Infinite if the ray misses. The margin lets in one that runs along a face.
    pub fn distance_along(self, ray: Ray) -> f32 {
        let [a, b] =
            [self.low - 1e-4, self.high + 1e-4].map(|at| (at - ray.origin) / ray.direction);
        let (enters, leaves) = (a.min(b).max_element().max(0.0), a.max(b).min_element());
        if enters > leaves { f32::INFINITY } else { enters }
    }
}

pub struct TriangleTree {
    /// The numbers of the triangles, a leaf at a time.
    order: Vec<u32>,
    /// Box 1 holds them all, and box n holds boxes 2n and 2n + 1. The second half are the leaves.
    boxes: Vec<Bounds>,
}
marshal!(TriangleTree { order, boxes });

impl TriangleTree {
    /// Any order gives the right answers. One that keeps neighbours together gives them quickly.
    pub fn new(model: &Model, order: Vec<u32>) -> Self {
        let leaves = order.len().div_ceil(TRIANGLES_A_LEAF).next_power_of_two();
        let mut boxes = vec![Bounds::EMPTY; 2 * leaves];
        for (leaf, triangles) in boxes[leaves..].iter_mut().zip(order.chunks(TRIANGLES_A_LEAF)) {
            for corner in triangles.iter().flat_map(|&triangle| model.triangle(triangle)) {
                *leaf = leaf.join(Bounds { low: corner.position, high: corner.position });
            }
        }
        for node in (1..leaves).rev() {
            boxes[node] = boxes[2 * node].join(boxes[2 * node + 1]);
        }
        Self { order, boxes }
    }

    /// For a model whose triangles have moved, and have these new numbers.
    pub fn rebuilt(&self, model: &Model, numbers: &[u32]) -> Self {
        Self::new(model, self.order.iter().map(|&triangle| numbers[triangle as usize]).collect())
    }

    pub fn bounds(&self) -> Bounds {
        if self.order.is_empty() { Bounds::zeroed() } else { self.boxes[1] }
    }

    /// For moving and scaling the tree with its model.
    pub fn corners_mut(&mut self) -> impl Iterator<Item = &mut Vec3> {
        bytemuck::cast_slice_mut(&mut self.boxes).iter_mut()
    }

    /// The triangle of the least `cost`. None within a box may cost less than `at_least` says.
    pub fn least(
        &self,
        at_least: &dyn Fn(Bounds) -> f32,
        cost: &dyn Fn(u32) -> Option<f32>,
    ) -> Option<u32> {
        let rated = |node: usize| match self.boxes[node] {
            Bounds { low, high } if low.x > high.x => (node, f32::INFINITY),
            bounds => (node, at_least(bounds)),
        };
        let (mut best, mut least, mut waiting) = (None, f32::INFINITY, vec![rated(1)]);
        while let Some((node, promise)) = waiting.pop() {
            if promise >= least {
                continue;
            }
            let Some(leaf) = node.checked_sub(self.boxes.len() / 2) else {
                let (a, b) = (rated(2 * node), rated(2 * node + 1));
                waiting.extend(if a.1 <= b.1 { [b, a] } else { [a, b] });
                continue;
            };
            for &triangle in self.order[leaf * TRIANGLES_A_LEAF..].iter().take(TRIANGLES_A_LEAF) {
                if let Some(cost) = cost(triangle).filter(|&cost| cost < least) {
                    (best, least) = (Some(triangle), cost);
                }
            }
        }
        best
    }
}
