//! A flat grid with one vertex for each pixel of a grey picture. The vertex shader lifts each
//! vertex by its pixel's grey, and the fragment shader turns grass into rock as the land rises.

mod brush;
mod diagram;
mod encoding;
mod flight;
mod grid;
mod land;
mod pitfalls;
mod relief;
mod scene;
mod sculpture;
mod shadows;
mod stretch;
mod technique;
#[cfg(test)]
mod tests;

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
    "terrain/technique.glsl",
    "terrain/sea.glsl",
    "stage/light.glsl",
);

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
        let greys = file.map_or_else(|| Rc::new(scene::island()), |map| map.greys.clone());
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
            grass: scene::grass(),
            rock: scene::rock(),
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
        scene::draw_sky_and_sea(params, frame);

        let sampler = if params.no_mipmaps {
            pitfalls::sampler_without_mipmaps()
        } else {
            technique::ground_sampler()
        };
        let program = if params.wireframe { TERRAIN.defining("WIREFRAME") } else { TERRAIN };
        let mut draw = scene::light(params, frame, &program);
        draw.texture("u_greys", &relief.greys, Sampler::NEAREST)
            .uniform("u_max", f32::from(relief.field.max()))
            .uniform("u_lowest", params.base)
            .uniform("u_range", params.range)
            .uniform("u_last", land::cells(&relief.field))
            .uniform("u_cell", land.cell())
            .texture("u_sunshine", &relief.sunshine, Sampler::LINEAR)
            .texture("u_grass", &gpu.grass, sampler)
            .texture("u_rock", &gpu.rock, sampler)
            .uniform("u_start", params.start)
            .uniform("u_span", params.span);
        relief.grid.draw(&mut draw, "flat grid, lifted by the picture's greys");

        diagram::draw_on_land(&land, relief.census, frame);
        diagram::report_encoding(self.packed.as_ref(), self.is_island, params.encoding, frame);
        diagram::draw_picture(&land, &relief.greys, &layout, &camera, frame);
        diagram::draw_section(&land, &layout, frame);
        diagram::report(self.work.field().size(), relief, &land, frame);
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
