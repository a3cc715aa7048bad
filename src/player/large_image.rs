//! Draws a picture that may be larger than any framebuffer, a piece at a time.

use glam::{UVec2, uvec2};

use crate::frame::{Frame, LargeImage};
use crate::gl::{Clear, Renderer};
use crate::math::{Camera, Color, PixelRect, Screen};
use crate::world::{Image, Marshal};

/// A software renderer draws and reads back one of these in about the time of a frame.
const LARGEST_PIECE: u32 = 512;

/// A large image on its way to being an [`Image`], marshalled. Only one row of pieces is held at a time:
/// the whole could be a quarter of a gigabyte, and wasm memory never shrinks.
pub struct PiecewiseRender {
    large_image: LargeImage,
    size: UVec2,
    piece: UVec2,
    /// Of pieces. A picture that is too large has none, and the writer refuses it by its size.
    count: UVec2,
    band: Vec<[u8; 4]>,
}

impl PiecewiseRender {
    pub fn new(large_image: LargeImage) -> Self {
        let size = large_image.area.size().as_uvec2().max(UVec2::ONE);
        // With sides that are powers of two, the camera's numbers are exact.
        let piece =
            size.map(|side| side.min(large_image.piece).min(LARGEST_PIECE).next_power_of_two());
        let fits = size.max_element() <= Image::LONGEST_SIDE;
        let count = if fits { (size + piece - 1) / piece } else { UVec2::ZERO };
        Self { large_image, size, piece, count, band: Vec::new() }
    }

    pub fn parts(&self) -> u32 {
        1 + self.count.element_product()
    }

    /// First the header. Then nothing for each piece but the last of a row, which gives the row.
    pub fn part(&mut self, number: u32, renderer: &mut Renderer) -> Vec<u8> {
        let Self { size, piece, count, .. } = *self;
        let Some(number) = number.checked_sub(1) else {
            let pixels = if count == UVec2::ZERO { 0 } else { size.element_product() };
            return [size.marshal(), pixels.marshal()].concat();
        };
        let corner = uvec2(number % count.x, number / count.x) * piece;
        let (drawn, used) = (self.draw(corner, renderer), piece.min(size - corner));
        self.band.resize((size.x * used.y) as usize, [0; 4]);
        for (row, into) in
            drawn.pixels.chunks(piece.x as usize).zip(self.band.chunks_mut(size.x as usize))
        {
            let into = &mut into[corner.x as usize..][..used.x as usize];
            into.iter_mut().zip(row).for_each(|(pixel, &blended)| *pixel = straight(blended));
        }
        if corner.x + used.x == size.x { self.band.as_flattened().into() } else { Vec::new() }
    }

    fn draw(&mut self, corner: UVec2, renderer: &mut Renderer) -> Image {
        let (piece, mut frame) = (self.piece, Frame::default());
        frame.begin(Screen { pixels: piece, scale: 1.0 }, 0.0);
        frame.clear("clear", Clear::color(Color::hex(0).alpha(0.0)));
        let centre = self.large_image.area.min + corner.as_vec2() + piece.as_vec2() / 2.0;
        frame.view(&Camera::flat(frame.area(), centre, 1.0));
        (self.large_image.draw)(&renderer.gl, &mut frame);

        let target = renderer.gl.target("a piece of a picture", piece);
        renderer.upload(&frame.commands);
        renderer.run(&frame.commands, &frame.commands.list, &target);
        target.read(PixelRect::covering(piece))
    }
}

/// Blending over transparent black leaves each colour multiplied by its alpha.
fn straight(pixel @ [r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let alpha = u32::from(a);
    let restore = |level: u8| ((u32::from(level) * 255 + alpha / 2) / alpha).min(255) as u8;
    if a == 0 || a == 255 { pixel } else { [restore(r), restore(g), restore(b), a] }
}
