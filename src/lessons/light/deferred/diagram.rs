//! The lamps and their discs, the layers that the passes drew, and what each method costs.

use super::{Layer, Layers, Params, disc};
use crate::lessons::prelude::*;

/// The twin of `from_hsv` in `gamma`, paled so that a lamp looks brighter than its light.
fn color_of(lamp: Vec4) -> Color {
    let away =
        ((lamp.w - vec3(0.0, 120.0, 240.0) + 180.0).rem_euclid(Vec3::splat(360.0)) - 180.0).abs();
    let Vec3 { x, y, z } = (2.0 - away / 60.0).max(Vec3::ZERO).min(Vec3::ONE);
    Color::rgb(x, y, z).mix(WHITE, 0.7)
}

pub fn sparks(frame: &mut Frame, lamps: &[Vec4]) {
    let (radius, mut sketch) = ((frame.area().size().y / 260.0).max(1.5), Sketch::new(frame));
    for &lamp in lamps {
        sketch.dot(lamp.truncate(), radius, color_of(lamp));
    }
    sketch.draw_with(frame, "lamps", State::TRANSLUCENT);
}

pub fn draw(frame: &mut Frame, layers: Option<&Layers>, lamps: &[Vec4], params: &Params) {
    let (camera, area) = (frame.camera(), frame.area());
    let discs = Vec::from_iter(lamps.iter().map(|&lamp| disc(lamp, camera.eye(), params.reach)));
    frame.readout("lamps", lamps.len());
    frame.readout("per_pixel", discs.iter().map(|disc| share_covered(&camera, disc)).sum::<f32>());
    let Some(layers) = layers else { return };

    let previews = previews(layers, &camera, params.camera.distance);
    if let Some((_, preview)) = previews.get(params.layer as usize) {
        preview.draw(frame, "the chosen layer", area);
    }
    if params.discs {
        let mut sketch = Sketch::new(frame);
        for (disc, &lamp) in discs.iter().zip(lamps) {
            sketch.outline(disc, Stroke::new(color_of(lamp).alpha(0.7), 1.25));
        }
        sketch.draw(frame, "the outlines of the discs");
    }
    if params.guides {
        frame.view_pixels();
        let row = Preview::row(area, previews.len(), area.aspect(), 0.14);
        let places = Vec::from_iter(previews.iter().map(|(layer, _)| layer.name()).zip(row));
        Preview::mount(frame, &places);
        for ((_, preview), (_, place)) in previews.iter().zip(places) {
            preview.draw(frame, "the layers", place);
        }
    }
}

/// Of the picture. A disc's corners are held within it, which is near enough for one at the edge.
fn share_covered(camera: &Camera, disc: &[Vec3; 8]) -> f32 {
    let Rect { min, max } = camera.area;
    let corners = disc.map(|corner| camera.project(corner).unwrap_or(min).max(min).min(max));
    let doubled: f32 = (0..8).map(|at| corners[at].perp_dot(corners[(at + 1) % 8])).sum();
    doubled.abs() / 2.0 / camera.area.size().element_product()
}

fn previews<'a>(layers: &'a Layers, camera: &Camera, distance: f32) -> [(Layer, Preview<'a>); 5] {
    let depth_at = |away: f32| 0.5 * camera.projection.project_point3(Vec3::NEG_Z * away).z + 0.5;
    let depths = Shown::Grey {
        channel: 0,
        black: depth_at(distance + 10.0),
        white: depth_at(distance - 5.5),
    };
    [
        (Layer::Paint, Preview::of(layers.g_buffer.color(), Shown::Color(1.0))),
        (Layer::Normal, Preview::of(&layers.g_buffer.colors[1], Shown::Color(1.0))),
        (Layer::Depth, Preview::of(&layers.g_buffer.depth_stencil, depths)),
        (Layer::Light, Preview::of(layers.light.color(), Shown::Color(4.0))),
        (Layer::Occlusion, Preview::of(layers.occlusion.color(), Shown::Color(1.0))),
    ]
}
