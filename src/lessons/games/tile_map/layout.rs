//! Where the atlas, the ids and the result go on the canvas.

use super::{Params, TILE, starter};
use crate::lessons::prelude::*;

/// The least is what bounds the number of tiles in view.
pub const ZOOMS: (f32, f32) = (0.25, 8.0);
/// Above each pane, for its caption.
pub const HEADING: f32 = 34.0;
pub const MARGIN: f32 = 8.0;
const TAB: f32 = 26.0;

pub struct Layout {
    pub result: Camera,
    /// CSS pixels to one of the map's.
    pub zoom: f32,
    pub atlas: Camera,
    pub ids: Rect,
    /// A phone has no room for it.
    pub memory: Option<Rect>,
}

impl Layout {
    pub fn new(screen: Screen, params: &Params) -> Self {
        let (area, texels) = (screen.area(), level::ATLAS.as_vec2() * TILE);
        let wide = area.aspect() > 1.15;
        let room = area.size() * vec2(if wide { 0.42 } else { 0.8 }, 0.4);
        let atlas_zoom = screen.whole_zoom((room / texels).min_element());
        let pane = texels * atlas_zoom + vec2(2.0 * MARGIN, HEADING + MARGIN);
        let share = (pane / area.size()).min(Vec2::splat(0.85));

        let (result, atlas, ids, memory) = if wide {
            let (side, result) = area.columns(share.x);
            let (atlas, rest) = side.rows(share.y);
            let (ids, memory) = rest.rows((1.0 - 84.0 / rest.size().y).max(0.0));
            if ids.size().y > 100.0 {
                (result, atlas, ids, Some(memory))
            } else {
                (result, atlas, rest, None)
            }
        } else {
            let (result, strip) = area.rows(1.0 - share.y);
            let (atlas, ids) = strip.columns(share.x);
            (result, atlas, ids, None)
        };

        // It depends on the canvas alone, so the map holds still while it is resized.
        let fits = (result.size() / (starter::SIZE.as_vec2() * TILE)).min_element();
        let zoom = screen.whole_zoom(fits.max(1.0).max(2.0 / screen.scale)) * params.zoom;
        let atlas_centre = (texels - vec2(0.0, HEADING - MARGIN) / atlas_zoom) / 2.0;
        Self {
            result: Camera::pixel_art(screen, result, params.centre, zoom),
            zoom,
            atlas: Camera::pixel_art(screen, atlas, atlas_centre, atlas_zoom),
            ids,
            memory,
        }
    }

    /// The button that chooses a layer. They run along whichever edge the map leaves free.
    pub fn tab(&self, index: usize) -> Rect {
        let area = self.result.area;
        let (corner, along) =
            if area.aspect() > 1.4 { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let first = area.inset(5.0).place(Vec2::splat(TAB), corner);
        Rect::at(first.min + along * TAB * index as f32, first.size())
    }
}

/// Centres the map, as large as fits.
pub fn fit(map: &TileMap, params: &mut Params, screen: Screen) {
    let (layout, size) = (Layout::new(screen, params), map.size.as_vec2() * TILE);
    let wanted = screen.whole_zoom((layout.result.area.size() / size).min_element());
    params.zoom = (params.zoom * wanted / layout.zoom).clamp(ZOOMS.0, ZOOMS.1);
    params.centre = size / 2.0;
}
