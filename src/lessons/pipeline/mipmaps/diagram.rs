//! The layout of the views, the shelf of levels under them, and one pixel's footprint.

use super::scene::level_color;
use super::{Gpu, Layout, Mipmaps, Params};
use crate::lessons::prelude::*;

/// Shows every level as the blocks that it is made of.
const BLOCKS: Sampler = Sampler { min: Filter::NearestMipmapNearest, ..Sampler::NEAREST };

/// The number of the level that is 1 × 1.
pub fn last_level(size: UVec2) -> u32 {
    size.max_element().ilog2()
}

/// The level that a MIN filter reads. A fraction is a mix of the two levels on either side.
pub fn chosen_level(filter: Filter, lambda: f32, last: u32) -> f32 {
    let lambda = lambda.clamp(0.0, last as f32);
    match filter {
        Filter::Nearest | Filter::Linear => 0.0,
        Filter::NearestMipmapNearest | Filter::LinearMipmapNearest => (lambda + 0.5).ceil() - 1.0,
        Filter::NearestMipmapLinear | Filter::LinearMipmapLinear => lambda,
    }
}

/// The patch of the full-size picture that one pixel covers, in texels.
struct Footprint {
    centre: Vec2,
    /// To the next pixel across, and the next one down.
    sides: [Vec2; 2],
}

/// The views, and the shelf.
pub fn layout(canvas: Rect) -> (Rect, Rect) {
    let shelf = (canvas.size().x / 13.0).min(64.0) + 44.0;
    canvas.rows((1.0 - shelf / canvas.size().y).max(0.6))
}

/// The filters come in pairs that differ only within a level. A pair shares a column, or on a
/// phone a row.
pub fn cell(views: Rect, index: usize) -> Rect {
    let (grid, place) = (vec2(3.0, 2.0), vec2((index / 2) as f32, (index % 2) as f32));
    let (grid, place) = if views.aspect() > 1.5 {
        (grid, place)
    } else {
        (vec2(grid.y, grid.x), vec2(place.y, place.x))
    };
    let size = views.size() / grid;
    Rect::at(views.min + place * size, size).inset(1.0)
}

pub fn name_cell(frame: &mut Frame, filter: Filter) {
    let camera = frame.camera();
    frame.view(&Camera::pixels(camera.area));
    let foot = camera.area.point(0.5, 1.0) - vec2(0.0, 14.0);
    frame.label("filter", foot, PAPER).value(filter.name()).side(Side::Centre);
    frame.view(&camera);
}

pub fn divider(frame: &mut Frame, params: &Params) {
    let camera = frame.camera();
    let along = |share| camera.area.point(params.divider, share);
    frame.view(&Camera::pixels(camera.area));
    let mut sketch = Sketch::new(frame);
    for stroke in [Stroke::new(INK.alpha(0.6), 5.0), Stroke::new(PAPER, 2.0)] {
        sketch.line(along(0.0), along(1.0), stroke);
    }
    sketch.draw(frame, "divider");
    frame.handle("divider", along(0.7), PAPER);
    let top = along(0.0) + vec2(0.0, 20.0);
    frame.label("filter", top, PAPER).value(params.left.name()).side(Side::Left);
    frame.label("filter", top, PAPER).value(params.right.name()).side(Side::Right);
    frame.view(&camera);
}

/// The texels under the probe, enlarged in a corner of the view.
fn draw_footprint(
    frame: &mut Frame,
    pixel: Vec2,
    texture: &Texture,
    footprint: &Footprint,
    rho: f32,
) {
    let view = frame.camera().area;
    let side = view.size().min_element() * 0.3;
    let panel = view.inset(12.0).place(Vec2::splat(side), Vec2::ONE);
    let (span, size) = ((rho * 1.7).max(12.0), texture.size().as_vec2());
    let uv = Rect::around((footprint.centre / size).fract_gl(), span / size);
    let patch = TexturePatch { uv, ..TexturePatch::whole(panel) };
    let sampler = Sampler::NEAREST.wrapping(Wrap::Repeat);
    TexturePatch::draw_all(frame, "the texels under one pixel", texture, sampler, &[patch]);

    let [across, down] = footprint.sides.map(|step| step / 2.0 * side / span);
    let corners = [-across - down, across - down, across + down, down - across]
        .map(|corner| panel.centre() + corner);
    let mut sketch = Sketch::new(frame);
    for (color, width) in [(INK, 5.0), (AMBER, 2.5)] {
        let stroke = Stroke::new(color, width);
        sketch.outline(&corners, stroke).outline(&panel.corners(), stroke);
        sketch.line(pixel, pixel.clamp(panel.min, panel.max), Stroke::new(color, width - 1.0));
    }
    sketch.draw(frame, "the pixel's footprint");
    frame.label("footprint", panel.point(0.0, 0.85), AMBER).side(Side::Left);
    frame.label("probe", pixel, AMBER).side(Side::Right);
}

/// The levels to scale, and then each enlarged to one size, with a mark under the level in use.
pub fn pyramid(
    frame: &mut Frame,
    shelf: Rect,
    texture: &Texture,
    complete: bool,
    chosen: Option<f32>,
) {
    frame.view_pixels();
    let last = last_level(texture.size());
    let pitch = (shelf.size().x - 16.0).max(1.0) / (last as f32 + 2.9);
    let side = (pitch * 0.88).min(shelf.size().y - 44.0).max(1.0);
    let shape = texture.size().as_vec2() / texture.size().max_element() as f32 * side;
    let corner = shelf.min + 10.0;
    let enlarged = |level: f32| Rect::at(corner + Vec2::X * pitch * (level + 1.9), shape);

    let digits = texture.size().x.ilog10() + texture.size().y.ilog10() + 2;
    let size_label_width = 25.0 + 7.5 * digits as f32;

    let mut patches = Vec::new();
    for level in 0..=last {
        let (place, color) = (enlarged(level as f32), level_color(level));
        let scale = 0.5f32.powi(level as i32);
        let offset = if level == 0 { Vec2::ZERO } else { vec2(1.03, 1.0 - 2.0 * scale) };
        let to_scale = Rect::at(corner + offset * shape, shape * scale);
        if complete || level == 0 {
            let patch = |place| TexturePatch { level, ..TexturePatch::whole(place) };
            patches.extend([to_scale, place].map(patch));
        }

        let size = (texture.size() >> level).max(UVec2::ONE);
        let key = if pitch > size_label_width { "level_and_size" } else { "number" };
        let under = corner.y + side + 22.0;
        frame
            .label(key, place.centre().with_y(under), color)
            .value(level)
            .value(size.x)
            .value(size.y)
            .plain()
            .side(Side::Centre);
    }
    frame
        .label("pyramid", corner + vec2(0.75 * side, side + 22.0), MIST)
        .plain()
        .side(Side::Centre);
    let mut sketch = Sketch::new(frame);
    for level in 0..=last {
        let stroke = Stroke::new(level_color(level), 2.0);
        sketch.border(enlarged(level as f32).inset(-2.0), 2.0, stroke);
    }
    if let Some(level) = chosen {
        let mark = |level| enlarged(level).centre().with_y(corner.y + side + 9.0);
        sketch.line(mark(0.0), mark(last as f32), Stroke::new(STEEL, 2.0));
        sketch.line(mark(level.floor()), mark(level.ceil()), Stroke::new(AMBER, 2.0));
        sketch.dot(mark(level), 4.5, AMBER);
    }
    let sampler = if complete { BLOCKS } else { Sampler::NEAREST };
    TexturePatch::draw_all(frame, "the levels", texture, sampler, &patches);
    sketch.draw(frame, "the level in use");
}

impl Mipmaps {
    /// Works out for one pixel of the last view what `technique.glsl` does, and returns its level.
    pub fn follow_probe(
        &self,
        gpu: &Gpu,
        params: &Params,
        filter: Filter,
        frame: &mut Frame,
    ) -> Option<f32> {
        let camera = frame.camera();
        let pixel = camera.area.point(params.probe.x, params.probe.y);
        frame.view(&Camera::pixels(camera.area));
        frame.handle("probe", pixel, AMBER);
        let footprint = self.footprint(&camera, pixel, 1.0 / frame.screen.scale);
        frame.readout("on_floor", u8::from(footprint.is_some()));
        let Some(footprint) = footprint else {
            frame.message("sky");
            return None;
        };

        let rho = footprint.sides[0].length().max(footprint.sides[1].length());
        let lambda = rho.max(1e-6).log2() + params.bias;
        let level = chosen_level(filter, lambda, last_level(self.size()));
        frame.readout("across", footprint.sides[0].length());
        frame.readout("down", footprint.sides[1].length());
        frame.readout("rho", rho);
        frame.readout("lambda", lambda);
        frame.readout("filter", filter.name());
        frame.readout("mixed", u8::from(level.fract() > 0.0));
        frame.readout("levels", vec2(level.floor(), level.ceil()));
        frame.readout("shares", vec2(1.0 - level.fract(), level.fract()));
        if params.layout == Layout::Two {
            draw_footprint(frame, pixel, &gpu.floor, &footprint, rho);
        }
        Some(level)
    }

    /// `None` above the horizon.
    fn footprint(&self, camera: &Camera, pixel: Vec2, width: f32) -> Option<Footprint> {
        let texel = |offset: Vec2| {
            let place = camera.ray(pixel + offset * width).hit_plane(Vec3::ZERO, Vec3::Y)?.xz();
            Some((place * self.uv_per_unit() + self.scroll()) * self.size().as_vec2())
        };
        let side = |axis: Vec2| Some(texel(axis / 2.0)? - texel(-axis / 2.0)?);
        Some(Footprint { centre: texel(Vec2::ZERO)?, sides: [side(Vec2::X)?, side(Vec2::Y)?] })
    }
}
