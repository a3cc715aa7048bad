//! The field that the walker crosses.

use super::SCREEN;
use crate::lessons::prelude::*;

pub fn screen() -> Rect {
    Rect::at(Vec2::ZERO, SCREEN)
}

/// Leaves the frame's camera in the pixels of the game's screen.
#[track_caller]
pub fn draw_field(frame: &mut Frame, area: Rect, tiles: &Texture) {
    frame.view(&pixel_scene::camera(frame.screen, area, screen().inset(-11.0)));
    pixel_scene::draw_ground(frame, tiles, &|corner| {
        let (lap, lawn) = (Rect::new(1.0, 2.0, 7.0, 3.0), Rect::new(3.0, 3.0, 3.0, 1.0));
        lap.contains(corner.as_vec2()) && !lawn.contains(corner.as_vec2())
    });
    let mut scenery = Sprites::new(frame);
    for (index, x) in (-3..8).map(|column| column as f32 * 27.0).enumerate() {
        let tree = tile_art::TREES[index % 3].source();
        scenery.add(tree, vec2(x, (index % 2) as f32 * 6.0 - 25.0));
    }
    scenery.draw(frame, "the trees", tiles);
}
