//! Where the atlas, the ids and the result go on the canvas.

use super::{Params, Work};
use crate::lessons::prelude::*;

/// The least is what bounds the number of tiles in view.
pub const ZOOMS: (f32, f32) = (0.25, 8.0);
/// Above each pane, for its caption.
pub const HEADING: f32 = 34.0;
pub const MARGIN: f32 = 8.0;
const TAB: f32 = 26.0;
const SMALL: f32 = 640.0;
/// At a zoom of 1, a file's map is not shrunk to fit so far that a cell has less room than this.
const LEAST_CELL: f32 = 5.0;

pub struct Layout {
    pub result: Camera,
    /// CSS pixels to one of the map's.
    pub zoom: f32,
    pub atlas: Camera,
    /// What that camera sees below the caption, from (0, 0).
    pub atlas_room: Vec2,
    pub ids: Rect,
    /// A phone has no room for it.
    pub memory: Option<Rect>,
}

impl Layout {
    pub fn new(screen: Screen, work: &Work, params: &Params) -> Self {
        let (area, mut texels) = (screen.area(), (level::ATLAS * tile_art::TILE_SIZE).as_vec2());
        let wide = area.aspect() > 1.15;
        let room = area.size() * vec2(if wide { 0.42 } else { 0.8 }, 0.4);
        let atlas_zoom = screen.whole_zoom((room / texels).min_element());
        if wide && work.file.is_some() {
            // Few tilesets are as low as the built-in one.
            texels.y = texels.y.max((room.y / atlas_zoom).min(texels.x).floor());
        }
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

        // It depends on the map as it began, which so holds still while it is resized.
        let fits = (result.size() / work.home.size()).min_element();
        // A small canvas is easier to paint on at two device pixels a texel, so long as that
        // leaves all but one row in view. Any other shows the whole map.
        let rows_fit = result.size().y * screen.scale >= 2.0 * (work.home.size().y - 16.0);
        let least = if rows_fit && area.size().x <= SMALL { 2.0 / screen.scale } else { 1.0 };
        let usual = match work.file {
            None => screen.whole_zoom(fits.max(1.0).max(least)),
            Some(_) => screen.whole_zoom(fits).max(LEAST_CELL / cell_side(&work.map)),
        };
        let zoom = usual * params.zoom;
        let atlas_centre = (texels - vec2(0.0, HEADING - MARGIN) / atlas_zoom) / 2.0;
        Self {
            result: Camera::pixel_art(screen, result, params.centre, zoom),
            zoom,
            atlas: Camera::pixel_art(screen, atlas, atlas_centre, atlas_zoom),
            atlas_room: texels,
            ids,
            memory,
        }
    }

    /// The buttons that choose a layer: as many as fit, along whichever edge the map leaves free.
    pub fn tabs(&self, count: usize, chosen: usize) -> impl Iterator<Item = (usize, Rect)> {
        let area = self.result.area.inset(5.0);
        let (corner, along) =
            if self.result.area.aspect() > 1.4 { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let shown = ((area.size().dot(along) / TAB) as usize).min(count);
        let first = chosen.saturating_sub(shown / 2).min(count - shown);
        let Rect { min, .. } = area.place(Vec2::splat(TAB), corner);
        (0..shown).map(move |nth| {
            (first + nth, Rect::at(min + along * TAB * nth as f32, Vec2::splat(TAB)))
        })
    }
}

/// Of a square as large as a cell.
fn cell_side(map: &TileMap) -> f32 {
    let share = if map.orientation == Orientation::Orthogonal { 1.0 } else { 0.5 };
    (share * map.tile_size.element_product() as f32).sqrt()
}

/// Centres the map, as large as fits.
pub fn fit(work: &Work, params: &mut Params, screen: Screen) {
    let (layout, whole) = (Layout::new(screen, work, params), extent(&work.map));
    let wanted = screen.whole_zoom((layout.result.area.size() / whole.size()).min_element());
    params.zoom = (params.zoom * wanted / layout.zoom).clamp(ZOOMS.0, ZOOMS.1);
    params.centre = whole.centre();
}

/// What is worth looking at, in the map's pixels.
pub fn extent(map: &TileMap) -> Rect {
    // An infinite map may be empty as yet.
    let least = CellRange::at(map.bounds().first, UVec2::splat(if map.infinite { 16 } else { 0 }));
    let whole = map.rect_round(map.bounds().with(least));
    Rect::at(whole.min, whole.size().max(Vec2::ONE))
}
