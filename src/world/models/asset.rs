//! Any model, with what a lesson needs to know of it worked out once. A reader's model may have
//! millions of triangles, so no frame can afford to visit them all.

use std::ops::Range;
use std::rc::Rc;

use glam::{Mat3, Mat4, Vec2, Vec3, vec3};

use super::courses;
use super::triangle_tree::{Bounds, TriangleTree};
use crate::math::Ray;
use crate::world::{Image, Model, SurfacePoint, Vertex, marshal};

pub struct ModelAsset {
    pub model: Model,
    /// Of the surface, in the units that the model came in.
    pub area: f32,
    /// Whether it is the outside of a solid, so that no back face can be seen.
    pub closed: bool,
    /// Whether its colours are its own, and not those given to a file that has none.
    pub painted: bool,
    pub pictures: Rc<Vec<Image>>,
    /// They follow one another, and together hold all the triangles.
    pub parts: Vec<Part>,
    /// All the triangles again, as runs from the bottom up: a part's number, and how many more of
    /// its triangles.
    pub courses: Vec<[u32; 2]>,
    /// [`Model::welded_normals`]. The suite's own models have none until [`ModelAsset::welded`].
    pub welded_normals: Vec<Vec3>,
    pub tree: TriangleTree,
}
marshal!(ModelAsset {
    model,
    area,
    closed,
    painted,
    pictures,
    parts,
    courses,
    welded_normals,
    tree
});
marshal!(plain [u32; 2]);

/// Triangles that are drawn together, since they share a picture or have none.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub first: u32,
    pub count: u32,
    /// Which of the asset's pictures multiplies the colours of the vertices.
    pub picture: Option<u32>,
    /// Beyond its edge, the picture does not repeat.
    pub clamped: bool,
}
marshal!(Part { first, count, picture, clamped });

impl Part {
    pub fn triangles(&self) -> Range<u32> {
        self.first..self.first + self.count
    }
}

impl ModelAsset {
    pub const HEIGHT: f32 = 1.2;

    /// For the suite's own models, which are closed, and whose triangles come in a tidy order.
    pub fn new(model: Model) -> Self {
        let count = model.triangle_count() as u32;
        let doubled_areas = model
            .triangles()
            .map(|[a, b, c]| (b.position - a.position).cross(c.position - a.position).length());
        Self {
            area: (doubled_areas.map(f64::from).sum::<f64>() / 2.0) as f32,
            closed: true,
            painted: true,
            pictures: Rc::default(),
            parts: vec![Part { count, ..Part::default() }],
            courses: vec![[0, count]],
            welded_normals: Vec::new(),
            tree: TriangleTree::new(&model, (0..count).collect()),
            model,
        }
    }

    /// A copy that is turned about x, so that what pointed along z points up.
    pub fn with_z_up(&self) -> Self {
        let turn = |Vec3 { x, y, z }| vec3(x, z, -y);
        let (mut model, mut parts) = (self.model.clone(), self.parts.clone());
        for vertex in &mut model.vertices {
            (vertex.position, vertex.normal) = (turn(vertex.position), turn(vertex.normal));
        }
        let numbered = parts.iter().enumerate();
        let part_of = Vec::from_iter(
            numbered.flat_map(|(number, part)| part.triangles().map(move |_| number)),
        );
        let courses = courses::sort(&mut model, &mut parts, &part_of);
        Self {
            pictures: self.pictures.clone(),
            welded_normals: self.welded_normals.iter().copied().map(turn).collect(),
            tree: self.tree.rebuilt(&model, &courses.moved_to),
            courses: courses.runs,
            parts,
            model,
            ..*self
        }
    }

    /// Stands it on y = 0 about the y axis, at most 2 across and [`ModelAsset::HEIGHT`] tall.
    pub fn standing(self) -> Self {
        let Bounds { low, high } = self.bounds();
        let excess = ((high - low) / vec3(2.0, Self::HEIGHT, 2.0)).max_element();
        self.refitted(low.midpoint(high).with_y(low.y), excess)
    }

    /// Centres it on the origin, and makes it just fit a ball there.
    pub fn within_ball(self, radius: f32) -> Self {
        let (centre, excess) = (self.bounds().centre(), self.radius() / radius);
        self.refitted(centre, excess)
    }

    /// Shrinks it towards the origin, if it reaches further than this from its centre.
    pub fn at_most(self, radius: f32) -> Self {
        let excess = (self.radius() / radius).max(1.0);
        self.refitted(Vec3::ZERO, excess)
    }

    fn radius(&self) -> f32 {
        let centre = self.bounds().centre();
        let distances = self.model.vertices.iter().map(|at| at.position.distance_squared(centre));
        distances.fold(0.0, f32::max).sqrt()
    }

    fn refitted(mut self, origin: Vec3, excess: f32) -> Self {
        let refit = |point: &mut Vec3| *point = (*point - origin) / excess.max(1e-20);
        self.model.vertices.iter_mut().for_each(|vertex| refit(&mut vertex.position));
        self.tree.corners_mut().for_each(refit);
        self
    }

    pub fn welded(self) -> Self {
        Self { welded_normals: self.model.welded_normals(), ..self }
    }

    pub fn bounds(&self) -> Bounds {
        self.tree.bounds()
    }

    /// The lowest `count` triangles, as a range of them for each part.
    pub fn lowest(&self, mut count: u32) -> Vec<Range<u32>> {
        let mut ranges = Vec::from_iter(self.parts.iter().map(|part| part.first..part.first));
        for &[part, length] in &self.courses {
            ranges[part as usize].end += length.min(count);
            count -= length.min(count);
        }
        ranges
    }

    /// The point of the model, in its own space, that a ray in the world meets first.
    pub fn pick(&self, ray: Ray, model_to_world: Mat4) -> Option<Vec3> {
        Some(self.spot_along(ray.transformed(model_to_world.inverse()), &|_| true)?.position())
    }

    /// As [`Model::spot_along`], among the triangles whose numbers are `wanted`.
    pub fn spot_along(&self, ray: Ray, wanted: &dyn Fn(u32) -> bool) -> Option<SurfacePoint> {
        let spot = |triangle| self.model.spot_hit(triangle, ray).filter(|_| wanted(triangle));
        let distance = |triangle| Some(spot(triangle)?.position().distance(ray.origin));
        spot(self.tree.least(&|bounds| bounds.distance_along(ray), &distance)?)
    }

    /// The point itself if that is on the surface, and otherwise a spot close to it.
    pub fn spot_near(&self, point: Vec3) -> Option<SurfacePoint> {
        let spot = |triangle| self.model.spot_facing(triangle, point);
        let distance = |triangle| Some(spot(triangle)?.position().distance(point));
        spot(self.tree.least(&|bounds| bounds.distance_from(point), &distance)?)
    }

    /// The vertex that lies furthest in a direction.
    pub fn outermost(&self, towards: Vec3) -> Vec3 {
        let corner = |triangle| {
            let [a, b, c] = self.model.triangle(triangle).map(|corner| corner.position);
            let further = |a: Vec3, b: Vec3| if b.dot(towards) > a.dot(towards) { b } else { a };
            further(further(a, b), c)
        };
        let shortfall = |triangle| Some(-corner(triangle).dot(towards));
        self.tree.least(&|bounds| -bounds.reach(towards), &shortfall).map_or(Vec3::ZERO, corner)
    }

    /// The colour of the vertices there, times the nearest texel.
    pub fn paint(&self, spot: &SurfacePoint) -> Vec3 {
        let color = spot.mean(|corner| corner.color);
        match self.parts.iter().rfind(|part| part.first <= spot.triangle) {
            Some(&Part { picture: Some(picture), clamped, .. }) => {
                let picture = &self.pictures[picture as usize];
                let uv = spot.mean(|corner| corner.uv.extend(0.0)).truncate();
                let uv = if clamped { uv.max(Vec2::ZERO) } else { uv.fract_gl() };
                let texel = (uv * picture.size.as_vec2()).as_uvec2().min(picture.size - 1);
                color * Vec3::from_slice(&picture.pixel(texel).map(f32::from)) / 255.0
            }
            _ => color,
        }
    }

    /// The normal on the side of a spot that shows from `eye`, all in the model's own space.
    /// Each face of an open model is lit on both sides.
    pub fn visible_normals(&self, mut spot: SurfacePoint, eye: Vec3) -> SurfacePoint {
        let [a, b, c] = spot.corners.map(|corner| corner.position - eye);
        if !self.closed && Mat3::from_cols(a, b, c).determinant() > 0.0 {
            spot.corners = spot.corners.map(|corner| Vertex { normal: -corner.normal, ..corner });
        }
        spot
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::palette::WHITE;
    use crate::testing::{for_seeds, random_vec3};
    use crate::world::{props, shapes};

    #[test]
    fn a_model_is_fitted_and_keeps_the_area_of_its_own_units() {
        let slab = || ModelAsset::new(shapes::cuboid(100.0, 20.0, 50.0).moved(7.0, -300.0, 9.0));
        let standing = slab().standing();
        assert_eq!(standing.area, 2.0 * (100.0 * 20.0 + 100.0 * 50.0 + 20.0 * 50.0));
        for vertex in standing.model.vertices {
            let from_centre = (vertex.position - Vec3::Y * 0.2).abs();
            assert!(from_centre.abs_diff_eq(vec3(1.0, 0.2, 0.5), 1e-5));
        }
        for vertex in slab().within_ball(3.0).model.vertices {
            assert!((vertex.position.length() - 3.0).abs() < 1e-5);
        }
    }

    #[test]
    fn a_search_of_the_tree_finds_what_a_walk_over_every_triangle_does() {
        let asset = ModelAsset::new(props::teapot(WHITE).scaled(9.0, 9.0, 9.0)).within_ball(1.0);
        let model = &asset.model;
        for_seeds(|rng| {
            let (point, direction) = (random_vec3(rng, 1.0), random_vec3(rng, 1.0).normalize());
            let ray = Ray { origin: point * 0.5 - direction * 3.0, direction };
            let hits = [asset.spot_along(ray, &|_| true), model.spot_along(ray)];
            let [found, walked] = hits.map(|hit| hit.map_or(Vec3::MAX, |spot| spot.position()));
            assert!(found.abs_diff_eq(walked, 1e-4));

            let spots = (0..model.triangle_count() as u32).map(|at| model.spot_facing(at, point));
            let least = spots.flatten().map(|spot| spot.position().distance(point));
            let found = asset.spot_near(point).unwrap().position().distance(point);
            assert!((found - least.fold(f32::MAX, f32::min)).abs() < 1e-5);

            let reaches = model.vertices.iter().map(|vertex| vertex.position.dot(direction));
            let found = asset.outermost(direction).dot(direction);
            assert!((found - reaches.fold(f32::MIN, f32::max)).abs() < 1e-5);
        });
    }

    #[test]
    fn the_normals_of_an_open_model_are_those_of_the_side_in_view() {
        let sheet = ModelAsset { closed: false, ..ModelAsset::new(shapes::plane(Vec2::ONE, 1)) };
        for eye in [Vec3::Y, Vec3::NEG_Y] {
            let spot = sheet.visible_normals(sheet.spot_near(Vec3::ZERO).unwrap(), eye);
            assert_eq!(spot.mean(|corner| corner.normal), eye);
        }
    }
}
