//! Any map as a scene: its layers shared out among the depths, and a journey along it.

use std::ops::Range;

use super::{DEPTHS, JOURNEY, Params, landscape};
use crate::lessons::prelude::*;

choices! {
    SpeedsFrom {
        Landscape = "landscape",
        /// The parallax factors of the reader's map.
        Factors = "factors",
        /// The reader's map has only one factor, so the usual speeds are shared out.
        Order = "order",
    }
}

/// About the least that the screen shows, in its own pixels.
const SCREEN: Vec2 = vec2(320.0, 192.0);

pub struct Scene {
    pub map: TileMap,
    pub speeds_from: SpeedsFrom,
    /// Those that have layers.
    pub depths: Range<usize>,
    /// The speed that the map asks for at each depth, as far as a slider goes.
    pub factors: [Option<f32>; DEPTHS],
    /// The map's pixels to one of the screen's.
    pub shrink: f32,
    /// The screen's pixels for each step of `params.camera`.
    pub pace: f32,
    /// Of each layer. It never falls from one to the next.
    layer_depths: Vec<usize>,
    /// The part of the map to travel along.
    extent: Rect,
}

/// Neighbours with the same factor stay together. With only one factor, every layer goes alone.
fn number_planes(map: &TileMap, by_factor: bool) -> Vec<usize> {
    let (mut before, mut plane) = (None, 0);
    let number = |layer: &Layer| {
        if layer.visible {
            let before = before.replace(layer.parallax.x);
            plane += usize::from(before.is_some_and(|it| !by_factor || it != layer.parallax.x));
        }
        plane
    };
    map.layers.iter().map(number).collect()
}

impl Scene {
    pub fn landscape(atlas: &Image) -> Self {
        let scene = Self::of(&landscape::map(atlas));
        Self { speeds_from: SpeedsFrom::Landscape, shrink: 1.0, pace: 1.0, ..scene }
    }

    pub fn of(map: &TileMap) -> Self {
        let mut map = map.clone();
        if map.layers.is_empty() {
            map.layers.push(Layer::new("", UVec2::ZERO));
        }
        let by_factor = map.layers.iter().any(|layer| layer.visible && layer.parallax != Vec2::ONE);
        let planes = number_planes(&map, by_factor);
        let count = planes[planes.len() - 1] + 1;
        // The nearest of a few planes is the path, which keeps pace with the camera.
        let depths = (DEPTHS - 1).saturating_sub(count)..count.clamp(DEPTHS - 1, DEPTHS);
        let layer_depths = planes.iter().map(|plane| depths.start + plane * depths.len() / count);

        let extent = map.rect_round(if by_factor { map.bounds() } else { map.used_cells() });
        // A map that is a few screens high is halved, to show more of it at once.
        let shrink = map.shrink();
        let shrink = if (1.5..4.0).contains(&(extent.size().y / shrink / SCREEN.y)) {
            2.0 * shrink
        } else {
            shrink
        };
        let mut scene = Self {
            speeds_from: if by_factor { SpeedsFrom::Factors } else { SpeedsFrom::Order },
            layer_depths: layer_depths.collect(),
            pace: (extent.size().x / shrink - SCREEN.x).max(SCREEN.x / 2.0) / JOURNEY,
            factors: [None; DEPTHS],
            map,
            depths,
            shrink,
            extent,
        };
        for depth in scene.depths.clone().filter(|_| by_factor) {
            let factor = scene.map.layers[scene.leader(depth)].parallax.x;
            scene.factors[depth] = Some(factor.clamp(0.0, 2.0));
        }
        scene
    }

    pub fn is_own(&self) -> bool {
        self.speeds_from != SpeedsFrom::Landscape
    }

    pub fn depth_of(&self, layer: usize) -> usize {
        self.layer_depths[layer]
    }

    pub fn layers_at(&self, depth: usize) -> Range<usize> {
        let before = |depth| self.layer_depths.partition_point(|&other| other < depth);
        before(depth)..before(depth + 1)
    }

    /// The layer that stands for a depth: its first that shows, and one with cells if there is any.
    pub fn leader(&self, depth: usize) -> usize {
        let rank =
            |&index: &usize| (!self.map.layers[index].visible, !self.map.layers[index].has_cells());
        self.layers_at(depth).min_by_key(rank).unwrap_or(0)
    }

    /// The layer to probe, for a depth that may have none.
    pub fn probed(&self, depth: usize) -> usize {
        self.leader(depth.clamp(self.depths.start, self.depths.end - 1))
    }

    /// A layer keeps its own factor exactly, plus however far its depth's slider has been moved.
    pub fn own_speed(&self, layer: usize, slider: f32) -> Vec2 {
        let (factor, start) = (self.map.layers[layer].parallax, self.factors[self.depth_of(layer)]);
        factor.with_x(start.map_or(slider, |start| factor.x + (slider - start)))
    }

    #[track_caller]
    pub fn draw_sky(&self, frame: &mut Frame, window: Rect) {
        const BANDS: u8 = 14;
        let mut sketch = Sketch::new(frame);
        let mut top = window.min.y;
        for band in 1..=BANDS {
            let down = f32::from(band) / f32::from(BANDS);
            let bottom =
                if band == BANDS { window.max.y } else { 32.0 + down * 14.0 * landscape::TILE.y };
            let strip =
                Rect { min: window.min.with_y(top), max: window.max.with_y(bottom.max(top)) };
            let sky = BLUE.mix(PAPER, 0.12 + 0.8 * down * down);
            sketch.fill(&strip.corners(), self.map.background.unwrap_or(sky));
            top = strip.max.y;
        }
        sketch.draw(frame, "the sky, too far away to move");
    }

    /// The window in which all the layers line up, and how far from there the camera is.
    pub fn journey(&self, camera: f32, screen: Vec2) -> (Rect, Vec2) {
        let screen = screen * self.shrink;
        let centre = |camera: f32| {
            let along = (camera - JOURNEY / 2.0) * self.pace * self.shrink;
            let Vec2 { x, y } = self.extent.centre();
            // A side-scroller's ground is at its foot.
            let at_foot = self.extent.max.y - screen.y / 2.0;
            vec2(
                x + along,
                if self.speeds_from == SpeedsFrom::Factors { y.max(at_foot) } else { y },
            )
        };
        let origin = match self.speeds_from {
            SpeedsFrom::Landscape => {
                return (
                    Rect::at(vec2(0.0, landscape::HEIGHT - screen.y), screen),
                    Vec2::X * camera,
                );
            }
            SpeedsFrom::Factors => self.map.parallax_origin,
            SpeedsFrom::Order => centre(Params::default().camera),
        };
        (Rect::around(origin, screen), centre(camera) - origin)
    }
}
