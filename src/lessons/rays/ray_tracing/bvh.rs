//! A bounding volume hierarchy: boxes within boxes, so that a ray tests only a few triangles.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec3A, Vec4};

/// Below this depth a box is halved by count, so no tree is deeper than `STACK`.
const DEEPEST_CUT: u32 = 36;
const STACK: usize = 64;
/// Rounding must not lose a ray that only grazes a box.
const SLACK: f32 = 1.000_001;

/// Two texels for a shader. A node's first child comes straight after it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Node {
    /// In w: the node that follows all of its descendants or, for a leaf, minus its triangles.
    pub low: Vec4,
    /// In w: its second child or, for a leaf, its first triangle.
    pub high: Vec4,
}

pub struct Bvh {
    /// Empty if there are no triangles. The first is the root.
    pub nodes: Vec<Node>,
    /// The corners of the triangles, a leaf at a time. In w is the number that each came with.
    pub triangles: Vec<[Vec4; 3]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// In lengths of the ray's direction.
    pub distance: f32,
    /// Among those that the tree was built from.
    pub triangle: u32,
}

impl Bvh {
    /// A leaf holds up to `leaf` triangles. Numbers are kept as floats, so 2²³ triangles at most.
    pub fn new(triangles: &[[Vec3; 3]], leaf: usize) -> Self {
        let mut centres = Vec::with_capacity(triangles.len());
        for (number, [a, b, c]) in triangles.iter().enumerate() {
            let sum = Vec3A::from(*a) + Vec3A::from(*b) + Vec3A::from(*c);
            centres.push(sum.extend(number as f32));
        }
        let leaf = leaf.max(1);
        let mut bvh = Self {
            nodes: Vec::with_capacity(3 * triangles.len() / leaf + 1),
            triangles: Vec::with_capacity(triangles.len()),
        };
        if !triangles.is_empty() {
            bvh.add(&mut centres, triangles, leaf, 0);
        }
        bvh
    }

    fn add(&mut self, centres: &mut [Vec4], source: &[[Vec3; 3]], leaf: usize, depth: u32) {
        if centres.len() <= leaf {
            return self.add_leaf(centres, source);
        }
        let cut = if depth < DEEPEST_CUT { cut_in_half(centres) } else { 0 };
        let cut = if cut == 0 || cut == centres.len() { centres.len() / 2 } else { cut };
        let index = self.nodes.len();
        self.nodes.push(Node::zeroed());
        self.add(&mut centres[..cut], source, leaf, depth + 1);
        let second = self.nodes.len();
        self.add(&mut centres[cut..], source, leaf, depth + 1);
        let (a, b) = (self.nodes[index + 1], self.nodes[second]);
        self.nodes[index] = Node {
            low: a.low.min(b.low).with_w(self.nodes.len() as f32),
            high: a.high.max(b.high).with_w(second as f32),
        };
    }

    fn add_leaf(&mut self, centres: &[Vec4], source: &[[Vec3; 3]]) {
        let (mut low, mut high, first) = (Vec4::MAX, Vec4::MIN, self.triangles.len());
        for centre in centres {
            let [a, b, c] = source[centre.w as usize];
            let [a, b, c] = [a.extend(centre.w), b.extend(centre.w), c.extend(centre.w)];
            (low, high) = (low.min(a).min(b).min(c), high.max(a).max(b).max(c));
            self.triangles.push([a, b, c]);
        }
        let count = centres.len() as f32;
        self.nodes.push(Node { low: low.with_w(-count), high: high.with_w(first as f32) });
    }

    /// The nearest triangle ahead, from either side. The nearer child of a node is searched first,
    /// since a hit there often spares the other.
    pub fn cast(&self, origin: Vec3, direction: Vec3) -> Option<Hit> {
        let ray = Probe::new(origin, direction);
        let mut nearest = Hit { distance: f32::MAX, triangle: u32::MAX };
        let (mut stack, mut waiting) = ([(0u32, 0f32); STACK], 1);
        stack[0].1 = ray.enters(self.nodes.first()?);
        while waiting > 0 {
            waiting -= 1;
            let (mut index, mut entry) = stack[waiting];
            while entry < nearest.distance {
                let node = &self.nodes[index as usize];
                let link = node.high.w as u32;
                if node.low.w < 0.0 {
                    for corners in &self.triangles[link as usize..][..-node.low.w as usize] {
                        let distance = ray.meets(corners);
                        if distance < nearest.distance {
                            nearest = Hit { distance, triangle: corners[0].w as u32 };
                        }
                    }
                    break;
                }
                let first = (index + 1, ray.enters(&self.nodes[index as usize + 1]));
                let second = (link, ray.enters(&self.nodes[link as usize]));
                let (near, far) =
                    if second.1 < first.1 { (second, first) } else { (first, second) };
                stack[waiting] = far;
                waiting += usize::from(far.1 < nearest.distance);
                (index, entry) = near;
            }
        }
        (nearest.triangle != u32::MAX).then_some(nearest)
    }
}

/// Cuts the box of the centres across its longest side, and says how many now come first.
fn cut_in_half(centres: &mut [Vec4]) -> usize {
    let (mut low, mut high) = (Vec4::MAX, Vec4::MIN);
    for &centre in &*centres {
        (low, high) = (low.min(centre), high.max(centre));
    }
    let axis = (high - low).truncate().max_position();
    let (middle, lane) = ((low + high) * 0.5, 1 << axis);
    let mut cut = 0;
    // Swapping every time is quicker than a branch that cannot be predicted.
    for index in 0..centres.len() {
        let centre = centres[index];
        centres[index] = std::mem::replace(&mut centres[cut], centre);
        cut += usize::from(centre.cmplt(middle).bitmask() & lane != 0);
    }
    cut
}

/// A ray that is ready for many tests. Each gives a distance, which is infinite for a miss.
pub struct Probe {
    origin: Vec3A,
    direction: Vec3A,
    inverse: Vec3A,
}

impl Probe {
    pub fn new(origin: Vec3, direction: Vec3) -> Self {
        let direction = Vec3A::from(direction);
        Self { origin: origin.into(), direction, inverse: direction.recip() }
    }

    #[inline(always)]
    pub fn enters(&self, node: &Node) -> f32 {
        let a = (Vec3A::from_vec4(node.low) - self.origin) * self.inverse;
        let b = (Vec3A::from_vec4(node.high) - self.origin) * self.inverse;
        // A ray that runs within a face gives 0 · ∞ there, and that axis then rules nothing out.
        let is_known = a.cmpeq(a) & b.cmpeq(b);
        let enters = Vec3A::select(is_known, a.min(b), Vec3A::ZERO).max(Vec3A::ZERO).max_element();
        let leaves = Vec3A::select(is_known, a.max(b), Vec3A::INFINITY).min_element();
        if enters <= leaves * SLACK { enters } else { f32::INFINITY }
    }

    /// Möller and Trumbore's test.
    #[inline(always)]
    pub fn meets(&self, corners: &[Vec4; 3]) -> f32 {
        let a = Vec3A::from_vec4(corners[0]);
        let (ab, ac) = (Vec3A::from_vec4(corners[1]) - a, Vec3A::from_vec4(corners[2]) - a);
        let (from_a, p) = (self.origin - a, self.direction.cross(ac));
        let (q, scale) = (from_a.cross(ab), 1.0 / ab.dot(p));
        let (u, v, t) = (from_a.dot(p) * scale, self.direction.dot(q) * scale, ac.dot(q) * scale);
        if u >= 0.0 && v >= 0.0 && u + v <= 1.0 && t > 0.0 { t } else { f32::INFINITY }
    }
}
