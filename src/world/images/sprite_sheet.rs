//! Many small pictures in one image, and the orders in which to show them.

mod grid;

use glam::{Vec2, uvec2};

pub use grid::SheetGrid;

use crate::math::Rect;
use crate::world::{Image, marshal};

#[derive(Clone, Debug, PartialEq)]
pub struct SpriteSheet {
    pub image: Image,
    /// In the pixels that frames are measured in. A very large `image` has been reduced from this.
    pub size: Vec2,
    /// Never empty.
    pub frames: Vec<SpriteFrame>,
    /// Never empty. The last has every frame.
    pub runs: Vec<FrameRun>,
    /// What cut it, unless a file listed the frames.
    pub grid: Option<SheetGrid>,
    /// Whether the frames' durations are the artist's own.
    pub timed: bool,
}
marshal!(SpriteSheet { image, size, frames, runs, grid, timed });

#[derive(Clone, Debug, PartialEq)]
pub struct SpriteFrame {
    pub name: String,
    /// Its pixels in the sheet.
    pub source: Rect,
    /// By how many quarters they are turned clockwise there, to pack more tightly. Below 4.
    pub turns: u8,
    /// The box that it filled before its clear edges were trimmed off.
    pub cell_size: Vec2,
    /// Where the pixels go within that box. Without it a trimmed animation would jitter.
    pub offset: Vec2,
    /// The point of that box which stays put from one frame to the next.
    pub pivot: Vec2,
    /// Above 0.
    pub milliseconds: u32,
}
marshal!(SpriteFrame { name, source, turns, cell_size, offset, pivot, milliseconds });

/// One animation, such as walking left.
#[derive(Clone, Debug, PartialEq)]
pub struct FrameRun {
    pub name: String,
    /// Indices into [`SpriteSheet::frames`]. Never empty, and one may come more than once.
    pub frames: Vec<u32>,
    /// The beat at which it stops, unless it loops for ever.
    pub last_beat: Option<u32>,
    /// The box around all of its frames, with their pivots at the origin.
    pub cell: Rect,
    pub mean_milliseconds: f32,
}
marshal!(FrameRun { name, frames, last_beat, cell, mean_milliseconds });

impl SpriteFrame {
    /// A whole cell, shown for an eighth of a second.
    pub fn untrimmed(source: Rect) -> Self {
        Self {
            name: String::new(),
            source,
            turns: 0,
            cell_size: source.size(),
            offset: Vec2::ZERO,
            pivot: (source.size() / 2.0).round(),
            milliseconds: 125,
        }
    }

    /// A cell without its clear edges, which would cost as much to draw as the rest.
    pub fn trimmed(image: &Image, cell: Rect) -> Self {
        let source = visible_texels(image, cell)
            .map(|texel| Rect::at(texel, Vec2::ONE))
            .reduce(around_both)
            .unwrap_or(cell);
        Self { source, offset: source.min - cell.min, ..Self::untrimmed(cell) }
    }

    /// Of its pixels, the right way up.
    pub fn size(&self) -> Vec2 {
        let Vec2 { x, y } = self.source.size();
        if self.turns % 2 == 1 { Vec2::new(y, x) } else { Vec2::new(x, y) }
    }

    /// Where the corners of `source` go, from the top left of a run's `cell`.
    pub fn corners(&self, cell: Rect, flipped: bool) -> [Vec2; 4] {
        let mut corners = Rect::at(self.offset - self.pivot - cell.min, self.size()).corners();
        corners.rotate_right(self.turns.into());
        // The whole cell is mirrored. To mirror only the trimmed part would bring the jitter back.
        corners.map(|at| if flipped { at.with_x(cell.size().x - at.x) } else { at })
    }
}

fn around_both(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}

fn visible_texels(image: &Image, area: Rect) -> impl Iterator<Item = Vec2> {
    let (first, end) = (area.min.as_uvec2(), area.max.as_uvec2());
    let texels = (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| uvec2(x, y)));
    texels.filter(|&texel| image.pixel(texel)[3] > 0).map(|texel| texel.as_vec2())
}

impl FrameRun {
    pub fn new(name: &str, frames: Vec<u32>, all: &[SpriteFrame]) -> Self {
        let shown = || frames.iter().map(|&index| &all[index as usize]);
        let cells = shown().map(|frame| Rect::at(-frame.pivot, frame.cell_size));
        let total: f64 = shown().map(|frame| f64::from(frame.milliseconds)).sum();
        Self {
            name: name.into(),
            last_beat: None,
            cell: cells.reduce(around_both).unwrap_or_default(),
            mean_milliseconds: (total / frames.len() as f64) as f32,
            frames,
        }
    }

    /// The frame shown after this many changes.
    pub fn frame_at(&self, beat: u32) -> usize {
        let beat = self.last_beat.map_or(beat, |last| beat.min(last));
        self.frames[beat as usize % self.frames.len()] as usize
    }
}

impl SpriteSheet {
    pub const MOST_FRAMES: usize = 65_536;

    pub fn new(image: Image, frames: Vec<SpriteFrame>) -> Self {
        let size = image.size.as_vec2();
        let mut sheet = Self { image, size, frames, runs: Vec::new(), grid: None, timed: false };
        sheet.set_runs(Vec::new());
        sheet
    }

    /// Adds a run of every frame after these, so that none is out of reach.
    pub fn set_runs(&mut self, runs: Vec<FrameRun>) {
        self.runs = runs;
        let every = Vec::from_iter(0..self.frames.len() as u32);
        if self.runs.last().is_none_or(|last| last.frames != every) {
            self.runs.push(FrameRun::new("all", every, &self.frames));
        }
    }

    /// The box around every frame, with their pivots at the origin.
    pub fn cell(&self) -> Rect {
        self.runs[self.runs.len() - 1].cell
    }

    /// The texels of `image` that hold this part of the sheet.
    pub fn texels(&self, part: Rect) -> Rect {
        let whole = self.image.size.as_vec2();
        let min = (part.min * (whole / self.size)).round().min(whole - 1.0);
        Rect { min, max: (part.max * (whole / self.size)).round().max(min + 1.0).min(whole) }
    }

    /// How long a frame stays when its run plays at `rate` frames a second. A frame that the
    /// artist held for longer than the others keeps its larger share. At 0 it keeps its own time.
    pub fn seconds_shown(&self, run: &FrameRun, frame: usize, rate: u32) -> f32 {
        let milliseconds = self.frames[frame].milliseconds as f32;
        match rate {
            0 => milliseconds / 1000.0,
            _ => milliseconds / run.mean_milliseconds / rate as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{UVec2, vec2};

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
        let sheet = SpriteSheet::new(Image::blank(UVec2::ONE), vec![frame(400), frame(100)]);
        let run = FrameRun::new("blink", vec![0, 1, 1], &sheet.frames);
        assert_eq!([0, 1].map(|index| sheet.seconds_shown(&run, index, 4)), [0.5, 0.125]);
        assert_eq!([0, 1].map(|index| sheet.seconds_shown(&run, index, 0)), [0.4, 0.1]);
    }

    #[test]
    fn a_frame_of_a_reduced_sheet_has_at_least_one_texel() {
        let mut sheet = SpriteSheet::new(Image::blank(uvec2(10, 1)), Vec::new());
        sheet.size = vec2(30.0, 2.0);
        assert_eq!(sheet.texels(Rect::new(6.0, 0.0, 9.0, 2.0)), Rect::new(2.0, 0.0, 3.0, 1.0));
        assert_eq!(sheet.texels(Rect::new(29.0, 1.0, 1.0, 1.0)), Rect::new(9.0, 0.0, 1.0, 1.0));
    }
}
