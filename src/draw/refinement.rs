//! A picture that is the mean of many samples of each pixel, drawn over several frames.
//! `docs/architecture.md` has the scheme.

use std::cell::RefCell;
use std::ops::Range;

use glam::UVec2;

use crate::frame::{Draw, Finish, Frame, Pass};
use crate::gl::{
    FittedTarget, Format, Gl, Mesh, MeshData, Program, Sampler, State, Target, program,
};
use crate::math::{Camera, PixelRect, Rect, Screen};

const SHOW: Program = program!("draw/cover.vert", "draw/refined.frag");
/// The most pixels of one draw, which keeps it short on any device.
const BAND: u32 = 40_000;
/// Milliseconds from frame to frame, below which a frame takes on more bands, and above which fewer.
const QUICK: f64 = 70.0;
const SLOW: f64 = 160.0;
const MOST_BANDS_A_FRAME: u32 = 96;

pub struct Refinement {
    cover: Mesh,
    /// Sample n reads the one and writes the other, and n + 1 the other way round.
    means: [FittedTarget; 2],
    /// One band's worth of pixels, to show until the first sample is whole.
    coarse: FittedTarget,
    cache: RefCell<Cache>,
}

#[derive(Default)]
struct Cache {
    settings: Vec<f32>,
    size: UVec2,
    edition: u32,
    bands_done: u32,
    bands_a_frame: u32,
    /// When the last frame was recorded, if that took on all that it might.
    began: Option<f64>,
}

pub struct Job<'a> {
    /// The picture's place in a canvas of this area.
    pub place: &'a dyn Fn(Rect) -> Rect,
    /// A larger picture is stretched.
    pub most_pixels: f32,
    pub samples: u32,
    /// All that a sample depends on.
    pub settings: &'a [f32],
    /// Starts a draw with a program that includes `draw/refinement.glsl`, and hands it to the band.
    pub trace: &'a dyn Fn(&mut Frame, &Band),
}

/// Some rows of one sample.
pub struct Band<'a> {
    cover: &'a Mesh,
    earlier: &'a Target,
    size: UVec2,
    sample: u32,
    rows: PixelRect,
}

impl Band<'_> {
    #[track_caller]
    pub fn draw(&self, draw: &mut Draw, label: &'static str) {
        for (name, bits) in
            ["u_red", "u_green", "u_blue"].into_iter().zip(&self.earlier.colors[1..])
        {
            draw.texture(name, bits, Sampler::NEAREST);
        }
        draw.uniform("u_size", self.size.as_vec2()).uniform("u_sample", self.sample as i32);
        draw.draw(label, self.cover, State { scissor: Some(self.rows), ..State::GL_DEFAULT });
    }
}

fn target(gl: &Gl, size: UVec2) -> Target {
    let colors = ["mean of the samples", "bits of red", "bits of green", "bits of blue"];
    gl.target_with("samples", size, &colors.map(|label| (label, Format::Rgba8)))
}

fn shrunk(size: UVec2, most_pixels: f32) -> UVec2 {
    let share = (most_pixels / size.element_product() as f32).sqrt().min(1.0);
    (size.as_vec2() * share).as_uvec2().max(UVec2::ONE)
}

impl Cache {
    /// How many bands a frame of the canvas takes on. While a setting is being dragged, every
    /// frame starts afresh, and so draws one sample at most.
    fn allowance(&mut self, is_fresh: bool, bands: u32) -> u32 {
        let now = js_sys::Date::now();
        let usual = match self.began.take().map(|began| now - began) {
            Some(..QUICK) => self.bands_a_frame + 1 + self.bands_a_frame / 3,
            Some(SLOW..) => self.bands_a_frame / 2,
            _ => self.bands_a_frame,
        };
        self.bands_a_frame = usual.clamp(1, MOST_BANDS_A_FRAME);
        if is_fresh {
            return if bands == 1 || 3 * bands <= self.bands_a_frame { bands } else { 0 };
        }
        self.began = Some(now);
        self.bands_a_frame
    }
}

impl Refinement {
    pub fn new(gl: &Gl) -> Self {
        Self {
            cover: gl.mesh("cover", MeshData::triangles(&[-1.0, -1.0, 3.0, -1.0, -1.0, 3.0], &[2])),
            means: [gl.fitted(target), gl.fitted(target)],
            coarse: gl.fitted(target),
            cache: RefCell::default(),
        }
    }

    /// Comes first in a frame. Gives the picture, and how many samples each of its pixels has.
    pub fn advance(&self, frame: &mut Frame, job: &Job) -> (Target, u32) {
        let (finish, edition) = (frame.progress.finish, frame.progress.edition);
        let screen: Screen = if let Finish::Gradually(full) = finish { full } else { frame.screen };
        let PixelRect { width, height, .. } = screen.pixel_rect((job.place)(screen.area()));
        let size = shrunk(UVec2::new(width as u32, height as u32), job.most_pixels);
        let bands = size.element_product().div_ceil(BAND).min(size.y);
        let (all, mut cache) = (job.samples * bands, self.cache.borrow_mut());
        let is_same =
            cache.settings == job.settings && (cache.size, cache.edition) == (size, edition);
        let is_fresh = !is_same || cache.bands_done > all;
        if is_fresh {
            job.settings.clone_into(&mut cache.settings);
            (cache.size, cache.edition, cache.bands_done) = (size, edition, 0);
        }

        let from = cache.bands_done;
        let to = all.min(match finish {
            Finish::Gradually(_) => from + cache.allowance(is_fresh, bands),
            Finish::AsItIs => from.max(1).next_multiple_of(bands),
            Finish::Fully => all,
        });
        cache.bands_done = to;
        cache.began.take_if(|_| to == all);

        let means = [self.means[0].at(size), self.means[1].at(size)];
        let trace = |frame: &mut Frame, target: &Target, sample: u32, rows: Range<u32>| {
            let (size, earlier) = (target.size(), &means[(sample as usize + 1) % 2]);
            let (y, height) = (rows.start as i32, rows.len() as i32);
            let rows = PixelRect { y, height, ..PixelRect::covering(size) };
            let band = Band { cover: &self.cover, earlier, size, sample, rows };
            frame.pass(Pass { target, clear: None }, |frame| (job.trace)(frame, &band));
        };
        let trace_bands = |frame: &mut Frame, numbers: Range<u32>| {
            for number in numbers {
                let (sample, band) = (number / bands, number % bands);
                let rows = size.y * band / bands..size.y * (band + 1) / bands;
                trace(frame, &means[sample as usize % 2], sample, rows);
            }
        };

        trace_bands(frame, from..to);
        let samples = to / bands;
        let picture = if samples == 0 {
            let coarse = self.coarse.at(shrunk(size, BAND as f32));
            if from == 0 {
                trace(frame, &coarse, 0, 0..coarse.size().y);
            }
            coarse
        } else {
            means[(samples as usize - 1) % 2].clone()
        };
        frame.progress.groundwork = frame.commands.list.len();
        frame.progress.is_unfinished = to < all && matches!(finish, Finish::Gradually(_));
        if !matches!(finish, Finish::Gradually(_)) {
            trace_bands(frame, to - bands..to);
        }
        (picture, samples.max(1))
    }

    #[track_caller]
    pub fn show(frame: &mut Frame, label: &'static str, picture: &Target, place: Rect) {
        frame.view(&Camera::pixels(place));
        let mut draw = frame.program(&SHOW);
        draw.texture("u_picture", picture.color(), Sampler::LINEAR).cover(label, State::GL_DEFAULT);
    }
}
