//! From GL's window coordinates, y up, back to the canvas's, y down.

use glam::ivec2;

use super::{PixelRect, Rect, Screen};

impl Screen {
    /// Where a viewport or a scissor box lies: the inverse of [`Screen::pixel_rect`].
    pub fn area_of(self, PixelRect { x, y, width, height }: PixelRect) -> Rect {
        let top_left = ivec2(x, self.pixels.y as i32 - y - height);
        Rect::at(top_left.as_vec2() / self.scale, ivec2(width, height).as_vec2() / self.scale)
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_rectangle_of_pixels_survives_the_round_trip() {
        for_seeds(|rng| {
            let screen = Screen { pixels: uvec2(900, rng.u32(1..900)), scale: 1.0 + rng.f32() };
            let [x, y] = [(); 2].map(|_| rng.i32(-50..900));
            let pixels = PixelRect { x, y, width: rng.i32(1..400), height: rng.i32(1..400) };
            assert_eq!(screen.pixel_rect(screen.area_of(pixels)), pixels);
        });
    }
}
