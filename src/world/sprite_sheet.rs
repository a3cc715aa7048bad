//! Many small pictures in one image, and the orders in which to show them.

use glam::{Vec2, uvec2};

use super::Image;
use crate::math::Rect;

#[derive(Clone)]
pub struct SpriteSheet {
    pub image: Image,
    /// The box that every frame filled before its clear edges were trimmed off.
    pub cell_size: Vec2,
    /// Never empty.
    pub frames: Vec<SpriteFrame>,
    pub runs: Vec<FrameRun>,
}

#[derive(Clone, Copy)]
pub struct SpriteFrame {
    /// Its texels in the image.
    pub source: Rect,
    /// Where those texels go within the cell. Without it a trimmed animation would jitter.
    pub offset: Vec2,
    /// Above 0.
    pub milliseconds: u32,
}

/// One animation, such as walking left.
#[derive(Clone)]
pub struct FrameRun {
    pub name: String,
    /// Indices into [`SpriteSheet::frames`]. Never empty, and one may come more than once.
    pub frames: Vec<usize>,
}

impl SpriteFrame {
    /// A whole cell, shown for an eighth of a second.
    pub fn untrimmed(source: Rect) -> Self {
        Self { source, offset: Vec2::ZERO, milliseconds: 125 }
    }

    /// A cell without its clear edges, which would cost as much to draw as the rest.
    pub fn trimmed(image: &Image, cell: Rect) -> Self {
        let (first, end) = (cell.min.as_uvec2(), cell.max.as_uvec2());
        let texels = (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| uvec2(x, y)));
        let source = texels
            .filter(|&texel| image.pixel(texel)[3] > 0)
            .map(|texel| Rect::at(texel.as_vec2(), Vec2::ONE))
            .reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
            .unwrap_or(cell);
        Self { offset: source.min - cell.min, ..Self::untrimmed(source) }
    }
}

impl SpriteSheet {
    /// How long a frame stays when its run plays at `rate` frames a second. A frame that the
    /// artist held for longer than the others keeps its larger share.
    pub fn seconds_shown(&self, run: &FrameRun, frame: usize, rate: f32) -> f32 {
        let total: u32 = run.frames.iter().map(|&index| self.frames[index].milliseconds).sum();
        self.frames[frame].milliseconds as f32 / total as f32 * run.frames.len() as f32 / rate
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;

    #[test]
    fn trimming_keeps_each_texel_in_its_place_in_the_cell() {
        let marked = [uvec2(10, 2), uvec2(12, 5)];
        let image = Image::from_fn(uvec2(16, 8), |at| [u8::from(marked.contains(&at)); 4]);
        let frame = SpriteFrame::trimmed(&image, Rect::new(8.0, 0.0, 8.0, 8.0));
        assert_eq!(
            (frame.source, frame.offset),
            (Rect::new(10.0, 2.0, 3.0, 4.0), Vec2::splat(2.0))
        );
    }

    #[test]
    fn a_held_frame_keeps_its_share_at_any_rate() {
        let frame =
            |milliseconds| SpriteFrame { milliseconds, ..SpriteFrame::untrimmed(Rect::default()) };
        let run = FrameRun { name: "blink".into(), frames: vec![0, 1, 1] };
        let sheet = SpriteSheet {
            image: Image::blank(UVec2::ONE),
            cell_size: Vec2::ONE,
            frames: vec![frame(200), frame(100)],
            runs: Vec::new(),
        };
        assert_eq!([0, 1].map(|index| sheet.seconds_shown(&run, index, 3.0)), [0.5, 0.25]);
    }
}
