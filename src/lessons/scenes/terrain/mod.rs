//! A flat grid with one vertex for each pixel of a grey picture. The vertex shader lifts each
//! vertex by its pixel's grey, and the fragment shader turns grass into rock as the land rises.

mod brush;
mod diagram;
mod encoding;
mod flight;
mod grid;
mod land;
mod relief;
mod scenery;
mod sculpture;
mod shadows;
mod stretch;

use std::rc::Rc;

use crate::lessons::prelude::*;
use brush::{Brush, Tool};
use encoding::Encoding;
use land::Land;
use relief::Relief;
use sculpture::Sculpture;
use stretch::Stretch;

params! {
    encoding: Encoding = Encoding::Grey, pick().when("file=1").restarts();
    /// The height of black. The read-out `lowest` is that of the darkest pixel there is.
    base: f32 = -2.0, slider(-10.0, 10.0);
    range: f32 = 40.0, slider(0.0, 60.0);
    start: f32 = 0.0, slider(-10.0, 40.0);
    span: f32 = 30.0, slider(0.0, 40.0);
    /// Pixels from one vertex to the next.
    step: u32 = 1, whole(1, 16);
    stretch: bool = true, toggle().when("file=1");
    wireframe: bool = false, toggle();
    normals: bool = false, toggle();
    sea: bool = true, toggle();
    fly: bool = false, toggle();
    tool: Tool = Tool::Raise, pick();
    radius: f32 = 10.0, slider(3.0, 30.0);
    /// From (0, 0) at the picture's top left to (1, 1).
    brush: Vec2 = vec2(0.625, 0.5), drag(0.0, 1.0);
    camera: Orbit = Orbit::new(12.0, 20.0, 166.0), orbit(90.0, 320.0).when("fly=0");
    eight_bit: bool = false, pitfall().staged_with("camera=12,35,110");
    no_mipmaps: bool = false, pitfall();
}

const TERRAIN: Program = program!(
    "terrain/terrain.vert",
    "terrain/terrain.frag",
    "terrain/height.glsl",
    "terrain/sea.glsl",
    "stage/light.glsl",
);

/// The twin of `height` in `height.glsl`.
fn height(params: &Params, grey: f32, max: u16) -> f32 {
    params.base + params.range * grey / f32::from(max)
}

/// The twin of `rock_share` in `terrain.frag`.
fn rock_share(params: &Params, y: f32) -> f32 {
    if params.span == 0.0 {
        return f32::from(y >= params.start);
    }
    ((y - params.start) / params.span).clamp(0.0, 1.0)
}

/// The mistake: what comes back from saving a grey in an ordinary picture, a byte a channel.
fn eight_bit_grey(grey: u16, max: u16) -> u16 {
    let byte = (f32::from(grey) / f32::from(max) * 255.0).round();
    HeightField::grey_of([byte as u16; 3])
}

pub struct Terrain {
    /// On the reader's file or else the island, at full size.
    work: Sculpture,
    is_island: bool,
    stretch: Stretch,
    /// If the file is coloured.
    packed: Option<PackedHeights>,
    brush: Brush,
    seconds_flown: f32,
    grass: Image,
    rock: Image,
}

pub struct Gpu {
    grass: Texture,
    rock: Texture,
    relief: Option<Relief>,
}

impl Lesson for Terrain {
    type Params = Params;
    type Gpu = Gpu;

    const ACTIONS: &[&str] = &["apply", "undo", "redo", "afresh"];
    const KEYS: &[Key] = {
        use Key::*;
        &[Up, Right, Down, Left, Plus, Minus, Undo, Redo]
    };

    fn new(setup: &Setup, params: &Params) -> Self {
        let file = setup.file::<HeightMap>();
        let packed = file.and_then(|map| map.packed.clone());
        let greys = file.map_or_else(|| Rc::new(scenery::island()), |map| map.greys.clone());
        let readings = [greys].into_iter().chain(packed.as_ref().map(|it| it.field.clone()));
        let mut work = Sculpture::new(readings.collect());
        if let Some(map) = file {
            work.read_as(params.encoding.field(map));
        }
        Self {
            stretch: Stretch::of(work.original()),
            work,
            is_island: file.is_none(),
            packed,
            brush: Brush::default(),
            seconds_flown: 0.0,
            grass: scenery::grass(),
            rock: scenery::rock(),
        }
    }

    fn restart(&mut self, setup: &Setup, params: &Params) {
        self.seconds_flown = 0.0;
        if let Some(map) = setup.file::<HeightMap>() {
            self.work.read_as(params.encoding.field(map));
            self.stretch = Stretch::of(self.work.original());
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            grass: gl.texture("grass", &self.grass).with_mipmaps(),
            rock: gl.texture("rock", &self.rock).with_mipmaps(),
            relief: None,
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let stretch = if params.stretch { self.stretch } else { Stretch::NONE };
        let picture = diagram::Layout::new(input.screen.area(), self.work.field()).picture;
        self.work.sculpt(|field| self.brush.sculpt(field, stretch, picture, params, input));
        if !input.holding && !input.pointer.down {
            self.work.settle();
        }
        for (action, key, steps) in [("undo", Key::Undo, -1), ("redo", Key::Redo, 1)] {
            if input.action(action) || input.keys.typed(key) {
                self.work.go_by(steps);
            }
        }
        if input.action("afresh") {
            self.work.start_afresh();
        }
        if !self.brush.is_painting() && !params.fly {
            input.orbit(&mut params.camera);
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.fly
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        if params.fly {
            self.seconds_flown += Tick::SECONDS;
        }
    }

    fn refresh(&self, gl: &Gl, gpu: &mut Gpu, params: &Params) {
        gpu.relief = Some(Relief::refreshed(gpu.relief.take(), gl, self, params));
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let Some(relief) = &gpu.relief else { return };
        let land = Land::new(&relief.field, relief.stretch, params);
        let layout = diagram::Layout::new(frame.area(), self.work.field());
        let camera = flight::camera(&land, layout.view, self.is_island, self.seconds_flown);
        frame.clear("clear", Clear::all(SLATE));
        frame.view(&camera);
        scenery::draw_sky_and_sea(params, frame);

        let sampler = if params.no_mipmaps { Sampler::LINEAR } else { Sampler::TRILINEAR };
        let program = if params.wireframe { TERRAIN.defining("WIREFRAME") } else { TERRAIN };
        let mut draw = scenery::light(params, frame, &program);
        draw.texture("u_greys", &relief.greys, Sampler::NEAREST)
            .uniform("u_max", f32::from(relief.field.max()))
            .uniform("u_lowest", params.base)
            .uniform("u_range", params.range)
            .uniform("u_last", land::cells(&relief.field))
            .uniform("u_cell", land.cell())
            .texture("u_sunshine", &relief.sunshine, Sampler::LINEAR)
            .texture("u_grass", &gpu.grass, sampler.wrapping(Wrap::Repeat))
            .texture("u_rock", &gpu.rock, sampler.wrapping(Wrap::Repeat))
            .uniform("u_start", params.start)
            .uniform("u_span", params.span);
        relief.grid.draw(&mut draw, "flat grid, lifted by the picture's greys");

        diagram::draw_on_land(&land, relief.census, frame);
        self.report_encoding(params.encoding, frame);
        diagram::draw_picture(&land, &relief.greys, &layout, &camera, frame);
        diagram::draw_section(&land, &layout, frame);
        self.report(relief, &land, frame);
    }
}

impl OpensFiles for Terrain {
    const OPENS: Opens = Opens::of::<HeightMap>("heights");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        *self = Self::new(setup, params);
    }
}

impl EditsFiles for Terrain {
    const EXPORTS: &[&str] = &["height-png"];

    fn work(&mut self) -> &mut dyn ReadersWork {
        &mut self.work
    }

    fn export(&self, _: &Gpu, _: &Params, _: &str) -> Exported {
        Exported::Data(self.work.field().marshal())
    }
}

impl Terrain {
    fn report_encoding(&self, encoding: Encoding, frame: &mut Frame) {
        let Some(packed) = &self.packed else {
            if !self.is_island && encoding != Encoding::Grey {
                frame.message("not_packed");
            }
            return;
        };
        if let [Some(black), Some(white)] =
            [packed.lowest, packed.highest].map(|number| encoding.metres(number))
        {
            frame.readout("black_metres", black);
            frame.readout("white_metres", white);
            frame.caption("metres");
        }
    }

    fn report(&self, relief: &Relief, land: &Land, frame: &mut Frame) {
        let (params, max, pixel) = (land.params, relief.field.max(), land.brushed_pixel());
        let Census { darkest, lightest, levels } = relief.census;
        frame.readout("columns", self.work.field().size().x);
        frame.readout("rows", self.work.field().size().y);
        frame.readout("lowest", height(params, darkest.into(), max));
        frame.readout("highest", height(params, lightest.into(), max));
        frame.readout("levels", levels);
        frame.readout("triangles", 2 * (relief.field.size() - 1).element_product());
        frame.readout("grey", u32::from(relief.field.grey(pixel)));
        frame.readout("max", u32::from(max));
        frame.readout("y", land.vertex(pixel).y);
        frame.readout("rock", rock_share(params, land.vertex(pixel).y));
        frame.readout("slope", land.slope(pixel));
        frame.readout("normal", land.normal(pixel));
        if params.span == 0.0 {
            frame.message("no_span");
        }
        frame.readout("darkest", u32::from(darkest));
        frame.readout("lightest", u32::from(lightest));
        frame.readout("black", relief.stretch.darkest);
        frame.readout("gain", relief.stretch.gain);
        frame.readout("stretched", u8::from(relief.stretch != Stretch::NONE));
        if land.is_drowned(lightest) {
            frame.message("drowned");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cases;

    #[test]
    fn heights_match_the_reference_cases() {
        for case in cases("height_from_grey") {
            let grey = HeightField::grey_of(case.array("rgb").map(|channel| channel as u16));
            case.expect("grey", &[grey.into()]);
            case.expect("height", &[height(&Params::default(), grey.into(), 255)]);
        }
    }

    #[test]
    fn the_share_of_rock_matches_the_reference_cases() {
        for case in cases("grass_rock_ratio") {
            let (start, span) = (case.number("start"), case.number("span"));
            let params = Params { start, span, ..Params::default() };
            case.expect("rock", &[rock_share(&params, case.number("y"))]);
        }
    }

    #[test]
    fn eight_bits_flatten_a_gentle_ramp() {
        let stored = (30_000..=30_255).map(|grey| eight_bit_grey(grey, u16::MAX));
        assert_eq!(Census::of(stored), Census { darkest: 117, lightest: 118, levels: 2 });
    }
}
