//! At a hard edge several vertices share a position, each with the normal of its own face. Welding
//! gives them all one normal, so that they stay together when pushed out along it.

use glam::Vec3;

use crate::world::Model;

/// Vertices this close count as one, in a model that is about 2 across.
const CELL: f32 = 1.0 / 8192.0;

/// A triangle's normal, times its angle at each corner. Added up at a vertex, these give a normal
/// that does not depend on how the faces were cut into triangles.
pub fn corner_normals([a, b, c]: [Vec3; 3]) -> [Vec3; 3] {
    let across = (b - a).cross(c - a);
    let (normal, twice_area) = across.normalize_and_length();
    if twice_area == 0.0 {
        return [Vec3::ZERO; 3];
    }
    [(a, b, c), (b, c, a), (c, a, b)]
        .map(|(at, next, previous)| normal * twice_area.atan2((next - at).dot(previous - at)))
}

impl Model {
    /// One for each vertex.
    pub fn welded_normals(&self) -> Vec<Vec3> {
        let cell = |position: Vec3| (position / CELL).round().as_ivec3().to_array();
        let cells = self.vertices.iter().map(|vertex| cell(vertex.position));
        let mut sorted: Vec<([i32; 3], u32)> = cells.zip(0..).collect();
        sorted.sort_unstable();
        let mut slots = vec![0; sorted.len()];
        for (slot, together) in sorted.chunk_by(|a, b| a.0 == b.0).enumerate() {
            together.iter().for_each(|&(_, vertex)| slots[vertex as usize] = slot);
        }

        let mut sums = vec![Vec3::ZERO; slots.len()];
        for corners in self.indices.as_chunks::<3>().0 {
            let [a, b, c] = corners.map(|vertex| slots[vertex as usize]);
            // A sliver with two corners in one place, as at a sphere's pole, faces no way at all.
            if a != b && b != c && c != a {
                let positions = corners.map(|vertex| self.vertices[vertex as usize].position);
                for (slot, normal) in [a, b, c].into_iter().zip(corner_normals(positions)) {
                    sums[slot] += normal;
                }
            }
        }
        let vertices = self.vertices.iter().zip(slots);
        vertices.map(|(vertex, slot)| sums[slot].normalize_or(vertex.normal)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::math::between;
    use crate::testing::for_seeds;
    use crate::world::shapes;

    #[test]
    fn the_welded_normals_of_any_box_point_along_its_diagonals() {
        for_seeds(|rng| {
            let [x, y, z] = [(); 3].map(|()| between(rng, 0.1, 2.0));
            let model = shapes::cuboid(x, y, z);
            for (vertex, normal) in model.vertices.iter().zip(model.welded_normals()) {
                assert!(normal.abs_diff_eq(vertex.position.signum().normalize(), 1e-3));
            }
        });
    }

    #[test]
    fn welding_keeps_a_sphere_round_at_its_seam_and_poles() {
        let model = shapes::sphere(1.0, 24);
        for (vertex, normal) in model.vertices.iter().zip(model.welded_normals()) {
            assert!(normal.dot(vertex.position) > 0.999);
        }
    }
}
