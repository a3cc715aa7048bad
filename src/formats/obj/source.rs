//! The statements of an OBJ file as lists.

use std::ops::Range;

use glam::{DVec3, Vec2, Vec3};

/// What a corner has an index into.
#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Positions,
    Uvs,
    Normals,
}

impl List {
    /// In the order of a corner's indices.
    pub const ALL: [Self; 3] = [Self::Positions, Self::Uvs, Self::Normals];

    pub fn keyword(self) -> &'static str {
        ["v", "vt", "vn"][self as usize]
    }
}

/// A number that could not be read is NaN, so that what follows it keeps its index.
#[derive(Default)]
pub struct Source {
    /// Kept exactly until the model is centred: a surveyed one may be far from the origin.
    pub positions: Vec<DVec3>,
    /// Empty, or one for each position.
    pub colors: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    pub normals: Vec<Vec3>,
    pub corners: Vec<Corner>,
    /// Every corner of these has a position.
    pub faces: Vec<Face>,
    /// Whether any `s` statement says what is smooth.
    pub has_smoothing: bool,
    /// The words of each `mtllib`, and its line.
    pub libraries: Vec<(String, u32)>,
    /// Each name of a `usemtl`, and its first line. The first is the empty name.
    pub materials: Vec<(String, u32)>,
}

/// An index from 0 into each [`List`].
#[derive(Clone, Copy)]
pub struct Corner(pub [u32; 3]);

impl Corner {
    /// The index of what it does not give.
    pub const ABSENT: u32 = u32::MAX;
    /// The index of what it gives in a way that cannot be read.
    pub const UNREADABLE: u32 = u32::MAX - 1;

    pub fn position(self) -> usize {
        self.0[0] as usize
    }
}

pub struct Face {
    pub corners: Range<usize>,
    pub line: u32,
    pub material: usize,
    /// Its smoothing group, or 0 if it is flat.
    pub group: u32,
}

impl Source {
    pub fn corners(&self, face: &Face) -> &[Corner] {
        &self.corners[face.corners.clone()]
    }

    pub fn has_position(&self, corner: Corner) -> bool {
        self.positions.get(corner.position()).is_some_and(|position| position.is_finite())
    }

    pub fn uv(&self, corner: Corner) -> Option<Vec2> {
        self.uvs.get(corner.0[1] as usize).copied().filter(|uv| uv.is_finite())
    }

    /// Of unit length. One of no length is as good as none.
    pub fn normal(&self, corner: Corner) -> Option<Vec3> {
        self.normals.get(corner.0[2] as usize).copied().filter(|normal| *normal != Vec3::ZERO)
    }

    pub fn length(&self, list: List) -> usize {
        [self.positions.len(), self.uvs.len(), self.normals.len()][list as usize]
    }

    /// Colours are an extension that nobody wrote down. Most run to 1, and some to 255.
    pub fn settle_colors(&mut self) {
        let in_bytes =
            self.colors.iter().any(|color| color.is_finite() && color.max_element() >= 2.0);
        let full = if in_bytes { 255.0 } else { 1.0 };
        if !self.colors.is_empty() {
            self.colors.resize(self.positions.len(), Vec3::INFINITY);
        }
        for color in &mut self.colors {
            *color = (*color / full).clamp(Vec3::ZERO, Vec3::ONE);
        }
    }
}
