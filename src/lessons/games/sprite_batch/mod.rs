//! Up to 200,000 sprites that bounce around a field.

mod diagram;
mod pitfalls;
mod scene;
mod sheet;
mod technique;
#[cfg(test)]
mod tests;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::input::Timing;
use crate::lessons::prelude::*;

params! {
    count: u32 = 500, whole(1, 200_000).logarithmic().restarts();
    size: u32 = 2, whole(1, 4);
    follow: u32 = 206, whole(0, 199_999);
    simd: bool = true, toggle();
    guides: bool = true, toggle();
    /// These three cut the sheet. While all are 0, it keeps its own frames.
    cell_size: Vec2 = Vec2::ZERO, drag(0.0, 8193.0).restarts();
    margin: u32 = 0, whole(0, 64).restarts();
    spacing: u32 = 0, whole(0, 64).restarts();
    color_key: bool = false, toggle().restarts();
    key_color: Color = Color::hex(0xff00ff), pick().when("color_key=1").restarts();
    draw_each: bool = false, pitfall();
}

const BATCH: Program =
    program!("sprite-batch/batch.vert", "sprite-batch/batch.frag", "sprite-batch/technique.glsl");
/// With a draw each, more sprites than this could freeze the page.
const MOST_DRAWS: u32 = 5000;

/// One coordinate of every sprite, packed in fours. The field runs from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
struct Axis {
    positions: Vec<Vec4>,
    /// How far each goes in a tick.
    velocities: Vec<Vec4>,
}

impl Axis {
    fn advance(&mut self, simd: bool) {
        let Self { positions, velocities } = self;
        if simd {
            technique::advance_in_fours(positions, velocities);
        } else {
            technique::advance_one_by_one(cast_slice_mut(positions), cast_slice_mut(velocities));
        }
    }
}

pub struct SpriteBatch {
    sheet: SpriteSheet,
    count: u32,
    /// The arrays are padded to fill a texture of this size.
    table_size: UVec2,
    /// x, then y.
    axes: [Axis; 2],
    timing: Timing,
}

pub struct Gpu {
    sheet: Texture,
    corners: Texture,
    /// x, then y.
    positions: [Texture; 2],
    quads: Mesh,
}

impl Lesson for SpriteBatch {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::TILES];
    const KEYS: &[Key] = &[];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        // A texture's side may be as short as 4096 texels, so the arrays are folded into rows.
        let columns = (2 * params.count).isqrt().next_multiple_of(4);
        let table_size = uvec2(columns, params.count.div_ceil(columns));
        Self {
            sheet: sheet::cut(setup, params),
            count: params.count,
            table_size,
            axes: scene::sunflower(params.count, table_size.element_product(), setup.seed),
            timing: Timing::default(),
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        // Two triangles on four vertices a sprite. These indices never change.
        let quad = |sprite| [0, 1, 3, 3, 1, 2].map(|corner| 4 * sprite + corner);
        let indices: Vec<u32> = (0..self.count).flat_map(quad).collect();
        Gpu {
            sheet: gl.texture("sprite sheet", &self.sheet.image),
            corners: sheet::corners(gl, &self.sheet),
            positions: ["x", "y"].map(|axis| gl.blank_texture(axis, self.table_size, Format::R32F)),
            quads: gl.mesh("a quad a sprite", MeshData::triangles(&[], &[]).indexed(&indices)),
        }
    }

    fn input(&mut self, _: &mut Params, input: &Input) {
        self.timing = input.timing();
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        self.axes.iter_mut().for_each(|axis| axis.advance(params.simd));
    }

    /// The arrays already have a texture's layout, so nothing is copied or packed on the way.
    fn refresh(&self, _: &Gl, gpu: &mut Gpu, _: &Params) {
        for (texture, axis) in gpu.positions.iter_mut().zip(&self.axes) {
            texture.write(UVec2::ZERO, self.table_size, &axis.positions);
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let field = diagram::Field::new(frame.screen, self.sheet.cell().size(), params);
        frame.clear("clear", Clear::all(INK));
        frame.view(&field.camera);
        let mut sprites = frame.program(&BATCH);
        sprites
            .texture("u_sheet", &gpu.sheet, Sampler::NEAREST)
            .texture("u_corners", &gpu.corners, Sampler::NEAREST)
            .texture("u_x", &gpu.positions[0], Sampler::NEAREST)
            .texture("u_y", &gpu.positions[1], Sampler::NEAREST)
            .uniform("u_columns", self.table_size.x as i32)
            .uniform("u_frames", self.sheet.frames.len() as i32)
            .uniform("u_room", field.room)
            .uniform("u_zoom", field.zoom);

        let (drawn, draws) = if params.draw_each {
            let drawn = self.count.min(MOST_DRAWS);
            pitfalls::draw_one_by_one(&mut sprites, &gpu.quads, drawn);
            (drawn, drawn)
        } else {
            technique::draw_batch(&mut sprites, &gpu.quads, self.count);
            (self.count, 1)
        };
        if drawn < self.count {
            frame.message("capped");
        }

        let followed = params.follow.min(drawn - 1);
        let coordinate = |axis: &Axis| cast_slice::<_, f32>(&axis.positions)[followed as usize];
        let position = Vec2::from(self.axes.each_ref().map(coordinate));
        let slot = uvec2(followed % self.table_size.x, followed / self.table_size.x);
        if params.guides {
            diagram::draw(frame, self, gpu, &field, (followed, slot, position), draws);
        }

        sheet::report(frame, &self.sheet, followed, params);
        frame.readout("i", followed);
        frame.readout("columns", self.table_size.x);
        frame.readout("slot", slot.as_ivec2());
        frame.readout("drawn", drawn);
        frame.readout("draws", draws);
        frame.readout("position", position);
        frame.readout("slots", self.table_size.element_product());
        frame.readout("bytes", 8 * self.table_size.element_product());
        frame.readout("lanes", if params.simd { 4 } else { 1 });
        if self.timing.interval > 0.0 {
            frame.readout("work", self.timing.work);
            frame.readout("interval", self.timing.interval);
            frame.view(&field.camera);
            frame.caption("timing");
        }
    }
}

impl OpensFiles for SpriteBatch {
    const OPENS: Opens = Opens::of::<SpriteSheet>("sheet");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        // Settings for a plain picture would spoil a sheet that lists its own frames.
        if setup.file::<SpriteSheet>().is_none_or(|sheet| sheet.grid.is_none()) {
            (params.cell_size, params.margin, params.spacing) = (Vec2::ZERO, 0, 0);
        }
    }
}
