//! Cuts a plain picture into equal cells.

use glam::{Vec2, vec2};

use super::{FrameRun, SpriteFrame, SpriteSheet, visible_texels};
use crate::math::{Color, Rect};
use crate::world::{Image, marshal};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SheetGrid {
    pub cell_size: Vec2,
    /// Above the first row, and left of the first column.
    pub margin: u32,
    /// Between one cell and the next.
    pub spacing: u32,
}
marshal!(SheetGrid { cell_size, margin, spacing });

impl SheetGrid {
    fn pitch(self) -> Vec2 {
        self.cell_size + self.spacing as f32
    }

    /// The column and row of a frame that it cut.
    pub fn place_of(self, frame: &SpriteFrame) -> Vec2 {
        ((frame.source.min - self.margin as f32) / self.pitch()).round()
    }

    /// Without a cell size, whatever is 0 comes from `usual`.
    fn or(self, usual: Self) -> Self {
        let size = self.cell_size.round();
        let usual =
            if size == Vec2::ZERO { usual } else { Self { margin: 0, spacing: 0, ..usual } };
        Self {
            cell_size: Vec2::select(size.cmpeq(Vec2::ZERO), usual.cell_size, size),
            margin: if self.margin == 0 { usual.margin } else { self.margin },
            spacing: if self.spacing == 0 { usual.spacing } else { self.spacing },
        }
    }

    /// Made smaller, if need be, so that at least one cell fits.
    fn within(self, size: Vec2) -> Self {
        let margin = self.margin.min(size.min_element() as u32 - 1);
        Self { cell_size: self.cell_size.min(size - margin as f32), margin, ..self }
    }
}

impl SpriteSheet {
    pub fn from_grid(image: Image, grid: SheetGrid) -> Self {
        let mut sheet = Self::new(image, Vec::new());
        sheet.cut(grid);
        sheet
    }

    /// With the reader's settings. A grid of zeros leaves the frames as they are.
    pub fn adjusted(mut self, asked: SheetGrid, color_key: Option<Color>) -> Self {
        if let Some(key) = color_key.map(Color::bytes) {
            let keyed = self.image.pixels.iter_mut().filter(|pixel| pixel[..3] == key[..3]);
            keyed.for_each(|pixel| *pixel = [0; 4]);
        }
        if self.grid.is_some() || asked != SheetGrid::default() {
            let plain = SheetGrid { cell_size: self.frames[0].cell_size, ..SheetGrid::default() };
            self.cut(asked.or(self.grid.unwrap_or(plain)));
        }
        self
    }

    /// Each row becomes a run. Clear cells at the end of a row are only filling, and are left out.
    pub fn cut(&mut self, grid: SheetGrid) {
        let grid = grid.within(self.size);
        let cells = (self.size - grid.margin as f32 + grid.spacing as f32) / grid.pitch();
        let cell = |column: u32, row: u32| {
            let corner = grid.margin as f32 + vec2(column as f32, row as f32) * grid.pitch();
            Rect::at(corner, grid.cell_size)
        };
        let shows = |cell| visible_texels(&self.image, self.texels(cell)).next().is_some();
        let last_shown = |row| (0..cells.x as u32).rfind(|&column| shows(cell(column, row)));
        let last_row = (0..cells.y as u32).rfind(|&row| last_shown(row).is_some());

        let (mut frames, mut runs) = (Vec::new(), Vec::new());
        for row in 0..=last_row.unwrap_or(0) {
            let first = frames.len();
            if first == Self::MOST_FRAMES {
                break;
            }
            let columns = (0..=last_shown(row).unwrap_or(0)).take(Self::MOST_FRAMES - first);
            frames.extend(columns.map(|column| SpriteFrame::untrimmed(cell(column, row))));
            runs.push(FrameRun::new("", (first as u32..frames.len() as u32).collect(), &frames));
        }
        (self.frames, self.grid, self.timed) = (frames, Some(grid), false);
        self.set_runs(runs);
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::testing::for_seeds;

    const MAGENTA: [u8; 4] = [255, 0, 255, 255];

    fn grid(width: u32, height: u32, margin: u32, spacing: u32) -> SheetGrid {
        SheetGrid { cell_size: uvec2(width, height).as_vec2(), margin, spacing }
    }

    fn runs(sheet: &SpriteSheet) -> Vec<&[u32]> {
        sheet.runs.iter().map(|run| &run.frames[..]).collect()
    }

    #[test]
    fn cells_start_after_the_margin_and_step_over_the_spacing() {
        let image = Image::from_fn(uvec2(32, 15), |_| MAGENTA);
        let sheet = SpriteSheet::from_grid(image, grid(8, 5, 2, 1));
        assert_eq!(runs(&sheet), [&[0, 1, 2][..], &[3, 4, 5], &[0, 1, 2, 3, 4, 5]]);
        assert_eq!(sheet.frames[5].source, Rect::new(20.0, 8.0, 8.0, 5.0));
        assert_eq!(grid(8, 5, 2, 1).place_of(&sheet.frames[5]), vec2(2.0, 1.0));
    }

    #[test]
    fn the_colour_key_clears_only_its_colour_and_so_empties_the_last_cells() {
        let almost = [254, 0, 255, 255];
        let drawn = [uvec2(9, 0), uvec2(5, 4)];
        let image =
            Image::from_fn(uvec2(12, 12), |at| if drawn.contains(&at) { almost } else { MAGENTA });
        let sheet = SpriteSheet::from_grid(image, grid(4, 4, 0, 0));
        assert_eq!(sheet.frames.len(), 9);
        let keyed = sheet.adjusted(SheetGrid::default(), Some(Color::from_bytes(MAGENTA)));
        assert_eq!(runs(&keyed), [&[0, 1, 2][..], &[3, 4], &[0, 1, 2, 3, 4]]);
        assert_eq!([uvec2(9, 0), uvec2(8, 0)].map(|at| keyed.image.pixel(at)), [almost, [0; 4]]);
    }

    #[test]
    fn a_cell_size_sets_the_guess_aside_and_a_margin_alone_amends_it() {
        let guess = grid(16, 16, 1, 2);
        assert_eq!(grid(8, 9, 0, 0).or(guess), grid(8, 9, 0, 0));
        assert_eq!(grid(8, 0, 0, 0).or(guess), grid(8, 16, 0, 0));
        assert_eq!(grid(0, 0, 3, 0).or(guess), grid(16, 16, 3, 2));
    }

    #[test]
    fn any_grid_gives_frames_within_the_picture() {
        for_seeds(|rng| {
            let size = uvec2(rng.u32(1..40), rng.u32(1..40));
            let image = Image::from_fn(size, |_| [u8::from(rng.u32(..50) == 0); 4]);
            let asked = grid(rng.u32(..50), rng.u32(..50), rng.u32(..50), rng.u32(..9));
            let sheet = SpriteSheet::from_grid(image, grid(1, 1, 0, 0)).adjusted(asked, None);
            assert!(sheet.runs.iter().all(|run| !run.frames.is_empty()));
            for SpriteFrame { source, .. } in &sheet.frames {
                assert!(source.size().min_element() >= 1.0 && source.max.cmple(sheet.size).all());
            }
        });
    }

    #[test]
    fn cutting_stops_at_the_most_frames() {
        let image = Image::from_fn(uvec2(300, 300), |_| MAGENTA);
        let sheet = SpriteSheet::from_grid(image, grid(1, 1, 0, 0));
        assert_eq!(sheet.frames.len(), SpriteSheet::MOST_FRAMES);
    }
}
