//! The CPU's view of the mesh that `terrain.vert` makes, for the brush, the camera and the diagrams.

use super::Params;
use super::stretch::Stretch;
use crate::lessons::prelude::*;

/// The length of the field's longer side, in the world.
pub const BREADTH: f32 = 160.0;

/// A *place* on it runs from (0, 0) at the picture's top left to (1, 1).
pub struct Land<'a> {
    pub field: &'a HeightField,
    pub stretch: Stretch,
    pub params: &'a Params,
    /// Along x and z, centred on the origin.
    pub extent: Vec2,
}

/// The twin of `height_of_grey` in `technique.glsl`.
pub fn height(params: &Params, grey: f32, max: u16) -> f32 {
    params.base + params.range * grey / f32::from(max)
}

pub fn cells(field: &HeightField) -> Vec2 {
    (field.size() - 1).max(UVec2::ONE).as_vec2()
}

pub fn extent(field: &HeightField) -> Vec2 {
    cells(field) / cells(field).max_element() * BREADTH
}

impl<'a> Land<'a> {
    pub fn new(field: &'a HeightField, stretch: Stretch, params: &'a Params) -> Self {
        Self { field, stretch, params, extent: extent(field) }
    }

    /// The distance between neighbouring vertices.
    pub fn cell(&self) -> f32 {
        BREADTH / cells(self.field).max_element()
    }

    pub fn nearest_pixel(&self, place: Vec2) -> UVec2 {
        (place * cells(self.field)).round().as_uvec2()
    }

    pub fn brushed_pixel(&self) -> UVec2 {
        self.nearest_pixel(self.params.brush)
    }

    pub fn place_under(&self, point: Vec3) -> Vec2 {
        point.xz() / self.extent + 0.5
    }

    pub fn point(&self, place: Vec2) -> Vec3 {
        self.lifted(place, self.field.sample(place))
    }

    pub fn vertex(&self, pixel: UVec2) -> Vec3 {
        self.lifted(pixel.as_vec2() / cells(self.field), self.field.grey(pixel).into())
    }

    pub fn is_drowned(&self, lightest: u16) -> bool {
        self.params.sea && self.height(lightest.into()) < 0.0
    }

    pub fn height(&self, grey: f32) -> f32 {
        height(self.params, self.stretch.apply(grey), self.field.max())
    }

    fn lifted(&self, place: Vec2, grey: f32) -> Vec3 {
        let flat = (place - 0.5) * self.extent;
        vec3(flat.x, self.height(grey), flat.y)
    }

    /// The rise per unit along x and along z, from the neighbours on either side.
    pub fn slope(&self, pixel: UVec2) -> Vec2 {
        let rise = |axis| self.vertex(pixel + axis).y - self.vertex(pixel.saturating_sub(axis)).y;
        vec2(rise(UVec2::X), rise(UVec2::Y)) / (2.0 * self.cell())
    }

    pub fn normal(&self, pixel: UVec2) -> Vec3 {
        let slope = self.slope(pixel);
        vec3(-slope.x, 1.0, -slope.y).normalize()
    }

    /// The first place where a ray meets the ground, found by walking along it.
    pub fn hit(&self, ray: Ray) -> Option<Vec2> {
        (0..4000).map(|step| ray.at(step as f32 * 0.125)).find_map(|point| {
            let place = self.place_under(point);
            let inside = place == place.clamp(Vec2::ZERO, Vec2::ONE);
            (inside && point.y <= self.point(place).y).then_some(place)
        })
    }
}
