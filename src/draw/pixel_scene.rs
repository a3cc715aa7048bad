//! Small scenes of pixel art: a camera that frames one, and ground to fill its view.

use glam::{IVec2, Vec2};

use super::Sprites;
use crate::frame::Frame;
use crate::gl::Texture;
use crate::math::{Camera, Rect, Screen, noise};
use crate::world::{CellRange, tile_art};

pub const CAR: &str = "pixel-art/car.png";
/// Opaque, and it repeats in both directions.
pub const VILLAGE: &str = "pixel-art/village.png";

/// Shows all of `subject` in the middle of `area`, as large as whole device pixels allow.
pub fn camera(screen: Screen, area: Rect, subject: Rect) -> Camera {
    let fits = area.size().max(Vec2::ONE) / subject.size();
    Camera::pixel_art(screen, area, subject.centre(), screen.whole_zoom(fits.min_element()))
}

/// The cells of a grid that a camera sees.
fn cells_seen(camera: &Camera, cell_size: Vec2) -> CellRange {
    let Rect { min, max } = camera.seen();
    let [first, last] = [min, max].map(|corner| (corner / cell_size).floor().as_ivec2());
    CellRange { first, last }
}

/// Fills the view with meadow, and with sand around the corners of the grid that are `sandy`.
#[track_caller]
pub fn draw_ground(frame: &mut Frame, tiles: &Texture, sandy: &dyn Fn(IVec2) -> bool) {
    let (size, mut ground) = (tile_art::TILE_SIZE.as_vec2(), Sprites::new(frame));
    for cell in cells_seen(&frame.camera(), size).cells() {
        let meadow = tile_art::meadow(noise::hash(cell.x, cell.y, 3));
        let tile = tile_art::edge(tile_art::ROADS, cell, sandy).unwrap_or(meadow);
        ground.add(tile_art::source(tile), cell.as_vec2() * size);
    }
    ground.draw(frame, "the ground", tiles);
}

/// Fills the view with copies of a picture, one of which has its top left corner at `origin`.
#[track_caller]
pub fn draw_repeated(frame: &mut Frame, label: &'static str, picture: &Texture, origin: Vec2) {
    let (size, mut copies) = (picture.size().as_vec2(), Sprites::new(frame));
    let CellRange { first, last } = cells_seen(&frame.camera(), size);
    for cell in (CellRange { first: first - 1, last }).cells() {
        copies.add(Rect::at(Vec2::ZERO, size), cell.as_vec2() * size + origin.rem_euclid(size));
    }
    copies.draw(frame, label, picture);
}

/// Two triangles for `draw/bitmap.vert`.
pub fn quad(Rect { min, max }: Rect) -> [f32; 12] {
    [min.x, min.y, max.x, min.y, max.x, max.y, min.x, min.y, max.x, max.y, min.x, max.y]
}
