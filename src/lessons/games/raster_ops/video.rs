//! A machine whose display reads the front buffer from the top down, and does not wait for the
//! drawing. Time is counted in rows: the beam reads row y at time y.

use super::scene::{draw_background, draw_blit, draw_rows};
use super::{BUFFER, Blit, Gpu, Params, RasterOps};
use crate::lessons::prelude::*;

/// What a blit gets through while the beam reads one row.
const PIXELS_A_ROW: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Buffer {
    Back,
    Front,
}

/// One refresh of the display.
pub struct Refresh<'a> {
    pub picture: &'a Target,
    /// For each step, the first row that the beam read after it.
    first_rows: Vec<f32>,
}

impl Refresh<'_> {
    /// The last step that this row shows.
    pub fn step_in(&self, row: f32) -> usize {
        self.first_rows.iter().rposition(|&first| first <= row).unwrap_or(0)
    }

    pub fn show(&self, frame: &mut Frame) {
        draw_rows(frame, "present: what the screen shows", self.picture, BUFFER);
    }
}

pub struct Video<'a, 'f> {
    frame: &'f mut Frame,
    lesson: &'a RasterOps,
    gpu: &'a Gpu,
    params: &'a Params,
    /// When the game has done all that it was asked to so far.
    clock: f32,
    /// The next row to be read.
    beam: f32,
    first_rows: Vec<f32>,
    presented: Option<&'a Target>,
}

/// How long the game takes to work out where the car goes. That differs from one frame to the next;
/// here it differs slowly, or the picture would strobe.
fn thinking_time(seconds: f32) -> f32 {
    30.0 + ((3.0 * seconds + 18.0) % 24.0 - 12.0).abs()
}

impl<'a, 'f> Video<'a, 'f> {
    pub fn new(
        frame: &'f mut Frame,
        lesson: &'a RasterOps,
        gpu: &'a Gpu,
        params: &'a Params,
    ) -> Self {
        let first_rows = Vec::new();
        Self { frame, lesson, gpu, params, clock: 0.0, beam: 0.0, first_rows, presented: None }
    }

    /// The game does this while the beam is on its way back to the top, and then thinks.
    pub fn draw_background(&mut self, buffer: Buffer) {
        let Self { lesson, gpu, params, .. } = *self;
        self.step(buffer, |frame, target| draw_background(frame, target, lesson, gpu, params));
        self.clock += thinking_time(self.frame.time);
    }

    /// It takes time by its size, and its pixels land when it ends.
    pub fn blit(&mut self, buffer: Buffer, blit: Blit) {
        let Self { lesson, gpu, params, .. } = *self;
        let last = self.last_step();
        self.clock += lesson.place(params).size().element_product() / PIXELS_A_ROW;
        self.step(buffer, |frame, target| {
            frame.pass(Pass { target, clear: None }, |frame| {
                draw_blit(frame, blit, &gpu.sources[last].0, &gpu.stages[last], params);
            });
        });
    }

    /// The back buffer takes the front one's place between two refreshes, so the beam reads it
    /// whole.
    pub fn present(&mut self) {
        self.presented = Some(&self.gpu.stages[self.last_step()]);
    }

    pub fn refresh(mut self) -> Refresh<'a> {
        if self.presented.is_none() {
            self.scan_out(BUFFER.max.y);
        }
        Refresh { picture: self.presented.unwrap_or(&self.gpu.screen), first_rows: self.first_rows }
    }

    fn last_step(&self) -> usize {
        self.first_rows.len() - 1
    }

    /// A shader cannot read what it draws on, so the result of every step is left in a stage of its
    /// own for the next to read. The back buffer is no more than those stages.
    fn step(&mut self, buffer: Buffer, draw: impl FnOnce(&mut Frame, &Target)) {
        let (front, stage) = (&self.gpu.front, &self.gpu.stages[self.first_rows.len()]);
        if buffer == Buffer::Back {
            draw(self.frame, stage);
        } else {
            self.scan_out(self.clock);
            draw(self.frame, front);
            self.frame.pass(Pass { target: stage, clear: None }, |frame| {
                draw_rows(frame, "a copy of the front buffer after a step", front, BUFFER);
            });
        }
        self.first_rows.push(self.beam);
    }

    /// Lets the beam run on, and put on the screen whatever the front buffer now holds.
    fn scan_out(&mut self, until: f32) {
        let end = until.ceil().min(BUFFER.max.y);
        let rows = Rect { min: vec2(0.0, self.beam), max: vec2(BUFFER.max.x, end) };
        let Gpu { front, screen, .. } = self.gpu;
        self.frame.pass(Pass { target: screen, clear: None }, |frame| {
            draw_rows(frame, "the beam reads rows of the front buffer", front, rows);
        });
        self.beam = end;
    }
}
