//! The shapes that stand in for a sprite. All are worked out once, from its mask.

use crate::lessons::prelude::*;

choices! {
    Test {
        Rectangle = "rectangle",
        Circle = "circle",
        Regions = "regions",
        Probes = "probes",
        Mask = "mask",
    }
}

/// How many comparisons a test has made.
pub struct Cost(pub u32);

impl Cost {
    /// Passes the answer of one comparison on.
    pub fn count(&mut self, answer: bool) -> bool {
        self.0 += 1;
        answer
    }
}

/// Whether a pixel is part of the figure.
pub type Coverage = fn([u8; 4]) -> bool;

const REGIONS: usize = 4;

/// In the sprite's own pixels.
pub struct Body {
    size: Vec2,
    /// Row by row.
    mask: Vec<bool>,
    bounds: Rect,
    /// Of the smallest circle about the middle of `bounds` that holds every pixel.
    radius: f32,
    /// The figure cut into horizontal bands, with a tight box around each.
    regions: Vec<Rect>,
    /// Its outermost pixel in each of eight directions.
    probes: Vec<Vec2>,
}

impl Body {
    pub fn new(image: &Image, source: Rect, coverage: Coverage) -> Self {
        let mask: Vec<_> = pixels(source).map(|at| coverage(image.pixel(at.as_uvec2()))).collect();
        let places = pixels(Rect::at(Vec2::ZERO, source.size())).zip(&mask);
        let solid: Vec<_> = places.filter_map(|(at, covered)| covered.then_some(at)).collect();

        let bounds = box_around(&solid);
        let far_corner = |at: &Vec2| ((*at + 0.5 - bounds.centre()).abs() + 0.5).length();
        let band = |at: &Vec2| ((at.y - bounds.min.y) * REGIONS as f32 / bounds.size().y) as u32;
        let outermost = |(x, y)| {
            // Of a flat side, the pixel nearest to the middle.
            let reach = |at: &Vec2| at.dot(vec2(x, y)) - 0.01 * at.distance(bounds.centre());
            solid.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b)))
        };
        let compass = [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [(x, -1.0), (x, 0.0), (x, 1.0)]);
        Self {
            size: source.size(),
            bounds,
            radius: solid.iter().map(far_corner).fold(0.0, f32::max),
            regions: solid.chunk_by(|a, b| band(a) == band(b)).map(box_around).collect(),
            probes: compass.filter(|&way| way != (0.0, 0.0)).filter_map(outermost).collect(),
            mask,
        }
    }

    pub fn at(&self, corner: Vec2) -> Placed<'_> {
        Placed { body: self, corner }
    }
}

/// A body somewhere in the world. Its methods use the world's pixels.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    body: &'a Body,
    corner: Vec2,
}

impl Placed<'_> {
    fn shifted(self, rect: Rect) -> Rect {
        Rect::at(rect.min + self.corner, rect.size())
    }

    pub fn bounds(self) -> Rect {
        self.shifted(self.body.bounds)
    }

    pub fn centre(self) -> Vec2 {
        self.bounds().centre()
    }

    pub fn radius(self) -> f32 {
        self.body.radius
    }

    pub fn regions(self) -> impl Iterator<Item = Rect> {
        self.body.regions.iter().map(move |&region| self.shifted(region))
    }

    pub fn probes(self) -> impl Iterator<Item = Vec2> {
        self.body.probes.iter().map(move |&probe| probe + self.corner)
    }

    pub fn covers(self, pixel: Vec2) -> bool {
        let (own, size) = (pixel - self.corner, self.body.size);
        Rect::at(Vec2::ZERO, size).contains(own)
            && self.body.mask[(own.y * size.x + own.x) as usize]
    }
}

/// The top left corner of each pixel of a rectangle, row by row.
pub fn pixels(rect: Rect) -> impl Iterator<Item = Vec2> {
    let (min, max) = (rect.min.as_ivec2(), rect.max.as_ivec2());
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y).as_vec2()))
}

fn box_around(pixels: &[Vec2]) -> Rect {
    let extreme = |pick| pixels.iter().copied().reduce(pick).unwrap_or_default();
    Rect { min: extreme(Vec2::min as fn(_, _) -> _), max: extreme(Vec2::max) + 1.0 }
}
