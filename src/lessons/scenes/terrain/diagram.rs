//! The grey picture, a section through the land, the marks that tie both to the mesh, and the
//! read-outs.

use super::Params;
use super::brush::Tool;
use super::encoding::Encoding;
use super::land::{self, Land, height};
use super::relief::Relief;
use super::stretch::Stretch;
use crate::lessons::prelude::*;

const PICTURE: Program = program!("terrain/picture.vert", "terrain/picture.frag");

/// A single row of pixels is still shown as a band that can be painted on.
const THINNEST: f32 = 12.0;

pub struct Layout {
    pub view: Rect,
    pub picture: Rect,
    section: Rect,
}

impl Layout {
    pub fn new(canvas: Rect, field: &HeightField) -> Self {
        let (side, view) = canvas.split(0.3);
        let wide = side.aspect() > 1.0;
        let (picture, section) =
            if wide { side.inset(4.0).columns(0.32) } else { side.inset(6.0).rows(0.56) };
        let mut room = picture.inset(4.0);
        if !wide {
            // The caption goes above it.
            room.min.y = (room.min.y + 28.0).min(room.max.y - 1.0);
        }
        let extent = land::extent(field);
        let size = (extent * (room.size() / extent).min_element()).max(Vec2::splat(THINNEST));
        let picture = Rect::at(room.place(size, Vec2::splat(0.5)).min.round(), size.round());
        Self { view, picture, section: section.inset(4.0) }
    }
}

/// The twin of `share_of_rock` in `technique.glsl`.
pub fn rock_share(params: &Params, y: f32) -> f32 {
    if params.span == 0.0 {
        return f32::from(y >= params.start);
    }
    ((y - params.start) / params.span).clamp(0.0, 1.0)
}

/// The places along the brush's row of pixels.
fn row(land: &Land) -> impl Iterator<Item = Vec2> {
    let cells = land::cells(land.field);
    let (down, steps) = (land.brushed_pixel().y as f32 / cells.y, cells.x.min(128.0));
    (0..=steps as u32).map(move |step| vec2(step as f32 / steps, down))
}

/// The places around the brush's rim. One that only measures has none.
fn rim(land: &Land) -> impl Iterator<Item = Vec2> {
    let (centre, reach) = (land.params.brush, land.params.radius / land.extent);
    let places = if land.params.tool == Tool::Measure { 0 } else { 49 };
    (0..places)
        .map(move |step| centre + reach * Vec2::from_angle(step as f32 / 48.0 * TAU))
        .map(|place| place.clamp(Vec2::ZERO, Vec2::ONE))
}

pub fn draw_on_land(land: &Land, census: Census, frame: &mut Frame) {
    let eye = frame.camera().eye();
    // A step towards the eye keeps a line out of the ground without moving it on screen.
    let on_ground = |place| land.point(place).lerp(eye, 0.025);
    let mut sketch = Sketch::new(frame);
    if land.is_drowned(census.lightest) {
        let corners = Rect::new(0.0, 0.0, 1.0, 1.0).corners().map(on_ground);
        sketch.outline(&corners, Stroke::new(PAPER, 1.5).dashed());
    }
    if land.stretch != Stretch::NONE {
        frame.caption("stretched");
    }
    if land.params.normals {
        for index in 0..15 * 15 {
            let pixel = land.nearest_pixel((uvec2(index % 15, index / 15) + 1).as_vec2() / 16.0);
            let foot = land.vertex(pixel);
            if foot.y > 0.0 || !land.params.sea {
                sketch.arrow(foot, foot + land.normal(pixel) * 9.0, Stroke::new(VIOLET, 1.2));
            }
        }
    }
    if !land.params.fly {
        sketch.path(row(land).map(on_ground), Stroke::new(CORAL, 2.0));
        sketch.path(rim(land).map(on_ground), Stroke::new(AMBER, 2.0));
    }
    sketch.draw_with(frame, "the row, the brush and the normals", State::TRANSLUCENT);

    if !land.params.fly {
        let vertex = land.vertex(land.brushed_pixel());
        frame.handle("vertex", land.point(land.params.brush), AMBER);
        frame.label("height", vertex, AMBER).value(vertex.y);
    }
}

pub fn draw_picture(
    land: &Land,
    greys: &Texture,
    layout: &Layout,
    camera: &Camera,
    frame: &mut Frame,
) {
    let picture = layout.picture;
    frame.view(&Camera::pixels(picture));
    frame
        .program(&PICTURE)
        .texture("u_greys", greys, Sampler::NEAREST)
        .uniform("u_max", f32::from(land.field.max()))
        .cover("the height map", State::GL_DEFAULT);

    frame.view_pixels();
    let on_picture = |place: Vec2| picture.point(place.x, place.y);
    let mut sketch = Sketch::new(frame);
    sketch.border(picture.inset(-1.0), 2.0, Stroke::new(STEEL, 1.5));
    sketch.path(row(land).map(on_picture), Stroke::new(CORAL, 1.5));
    sketch.path(rim(land).map(on_picture), Stroke::new(AMBER, 1.5));
    if land.params.fly {
        let eye = on_picture(land.place_under(camera.eye()));
        let ahead = camera.forward().xz() * 24.0;
        sketch.arrow(eye, eye + ahead, Stroke::new(BLUE, 2.0)).dot(eye, 4.0, BLUE);
    }
    sketch.draw(frame, "the row and the brush on the picture");

    let (brush, grey) = (on_picture(land.params.brush), land.field.grey(land.brushed_pixel()));
    frame.handle("brush", brush, AMBER);
    frame.label("grey", brush, TEAL).value(u32::from(grey)).side(Side::Below);
    if picture.min.y > 30.0 {
        frame.label("picture", picture.point(0.5, 0.0), MIST).plain();
    }
}

/// The brush's row from the side, coloured by its share of rock.
pub fn draw_section(land: &Land, layout: &Layout, frame: &mut Frame) {
    let params = land.params;
    let (low, high) = (params.base.min(0.0), (params.base + params.range).max(30.0));
    let plot = Plot { panel: layout.section, low: vec2(0.0, low), high: vec2(1.0, high) };
    let on_plot = |place: Vec2| plot.point(place.x, land.point(place).y);
    let mut sketch = Sketch::new(frame);
    plot.frame(&mut sketch);
    for (left, right) in row(land).zip(row(land).skip(1)) {
        let color = LEAF.mix(STONE, rock_share(params, land.point(left).y));
        let [left_foot, right_foot] = [left, right].map(|place| plot.point(place.x, low));
        sketch.fill(&[on_plot(left), on_plot(right), right_foot, left_foot], color);
    }
    for (key, y, color) in
        [("grass", params.start, LIME), ("rock", params.start + params.span, MIST)]
    {
        if (low..=high).contains(&y) {
            sketch.line(plot.point(0.0, y), plot.point(1.0, y), Stroke::new(color, 1.0).dashed());
            frame
                .label("number", plot.point(0.0, y), color)
                .value(y.round())
                .plain()
                .side(Side::Left);
            if key == "rock" {
                frame.label(key, plot.point(0.85, y), color).plain();
            }
        }
    }
    sketch.path(row(land).map(on_plot), Stroke::new(CORAL, 2.0));
    let vertex = land.vertex(land.brushed_pixel());
    sketch.dot(plot.point(land.place_under(vertex).x, vertex.y), 4.5, AMBER);
    sketch.draw(frame, "section along the row");
    frame.label("section", plot.point(0.5, low), CORAL).plain().side(Side::Below);
}

pub fn report_encoding(
    packed: Option<&PackedHeights>,
    is_island: bool,
    encoding: Encoding,
    frame: &mut Frame,
) {
    let Some(packed) = packed else {
        if !is_island && encoding != Encoding::Grey {
            frame.message("not_packed");
        }
        return;
    };
    if let [Some(black), Some(white)] =
        [packed.lowest, packed.highest].map(|number| encoding.metres(number))
    {
        frame.readout("black_metres", black);
        frame.readout("white_metres", white);
        frame.caption("metres");
    }
}

/// `size` is that of the field before it was thinned.
pub fn report(size: UVec2, relief: &Relief, land: &Land, frame: &mut Frame) {
    let (params, max, pixel) = (land.params, relief.field.max(), land.brushed_pixel());
    let Census { darkest, lightest, levels } = relief.census;
    frame.readout("columns", size.x);
    frame.readout("rows", size.y);
    frame.readout("lowest", height(params, darkest.into(), max));
    frame.readout("highest", height(params, lightest.into(), max));
    frame.readout("levels", levels);
    frame.readout("triangles", 2 * (relief.field.size() - 1).element_product());
    frame.readout("grey", u32::from(relief.field.grey(pixel)));
    frame.readout("max", u32::from(max));
    frame.readout("y", land.vertex(pixel).y);
    frame.readout("rock", rock_share(params, land.vertex(pixel).y));
    frame.readout("slope", land.slope(pixel));
    frame.readout("normal", land.normal(pixel));
    if params.span == 0.0 {
        frame.message("no_span");
    }
    frame.readout("darkest", u32::from(darkest));
    frame.readout("lightest", u32::from(lightest));
    frame.readout("black", relief.stretch.darkest);
    frame.readout("gain", relief.stretch.gain);
    frame.readout("stretched", u8::from(relief.stretch != Stretch::NONE));
    if land.is_drowned(lightest) {
        frame.message("drowned");
    }
}
