//! Any model, whatever its units, made ready to stand in front of a lesson's camera.

use glam::{Mat4, Vec3};

use super::Model;
use crate::math::Ray;

pub struct Exhibit {
    /// Stands on y = 0 about the y axis, at most 2 across and [`Exhibit::HEIGHT`] tall.
    pub model: Model,
    /// Of the surface, in the units that the model came in.
    pub area: f32,
}

impl Exhibit {
    pub const HEIGHT: f32 = 1.2;

    pub fn new(mut model: Model) -> Self {
        let doubled_areas = model
            .triangles()
            .map(|[a, b, c]| (b.position - a.position).cross(c.position - a.position).length());
        let area = (doubled_areas.map(f64::from).sum::<f64>() / 2.0) as f32;

        let (low, high) =
            model.vertices.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), vertex| {
                (low.min(vertex.position), high.max(vertex.position))
            });
        let excess = ((high - low) / Vec3::new(2.0, Self::HEIGHT, 2.0)).max_element().max(1e-20);
        let foot = low.midpoint(high).with_y(low.y);
        for vertex in &mut model.vertices {
            vertex.position = (vertex.position - foot) / excess;
        }
        Self { model, area }
    }

    /// The point of the model, in its own space, that a ray in the world meets first.
    pub fn pick(&self, ray: Ray, model_to_world: Mat4) -> Option<Vec3> {
        Some(self.model.spot_along(ray.transformed(model_to_world.inverse()))?.position())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::shapes;

    #[test]
    fn a_model_is_fitted_and_keeps_the_area_of_its_own_units() {
        let exhibit = Exhibit::new(shapes::cuboid(100.0, 20.0, 50.0).moved(7.0, -300.0, 9.0));
        assert_eq!(exhibit.area, 2.0 * (100.0 * 20.0 + 100.0 * 50.0 + 20.0 * 50.0));
        for vertex in exhibit.model.vertices {
            let from_centre = (vertex.position - Vec3::Y * 0.2).abs();
            assert!(from_centre.abs_diff_eq(Vec3::new(1.0, 0.2, 0.5), 1e-5));
        }
    }
}
