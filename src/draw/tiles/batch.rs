//! The quads of some tiles, kept on the GPU with a record of what they show.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};

use super::pages::Pages;
use super::placing::{self, Look, Placed};
use super::rules::TileRules;
use crate::frame::Frame;
use crate::gl::{Gl, Mesh, MeshData};
use crate::math::Rect;
use crate::world::{Animation, Cell, CellRange, Layer, Orientation, TileMap, TileObject};

/// Those of `draw/tile.vert`.
const ATTRIBUTES: [u8; 4] = [2, 2, 4, 2];
/// Far more than any view needs. It keeps an absurd map from using up the memory.
const MOST_QUADS: u32 = 1 << 20;

/// All that a batch's quads depend on, but for the time and the tilesets.
#[derive(Clone, Copy, PartialEq)]
pub struct Contents {
    block: CellRange,
    layer: (u64, IVec2, Vec2),
    grid: (Orientation, UVec2, UVec2, IVec2),
    rules: *const TileRules,
}

impl Contents {
    pub fn of(map: &TileMap, layer: &Layer, block: CellRange, rules: &'static TileRules) -> Self {
        let grid = (map.orientation, map.size, map.tile_size, map.render_order);
        Self { block, layer: (layer.edition(), layer.origin, layer.offset), grid, rules }
    }
}

/// Quads that one draw can take. Tiles may overlap, so they are never put out of order to save one.
pub struct Run {
    pub page: usize,
    pub opacity: f32,
    pub indices: Range<u32>,
}

#[derive(Default)]
pub struct Batch {
    contents: Option<Contents>,
    /// The milliseconds in which none of its tiles changes to another frame.
    lasts: Range<u64>,
    mesh: Option<Mesh>,
    runs: Vec<Run>,
}

impl Batch {
    pub fn holds(&self, contents: Option<Contents>, seconds: f32) -> bool {
        let now = Animation::milliseconds(seconds);
        contents.is_some() && self.contents == contents && self.lasts.contains(&now)
    }

    /// No draw of the frame being recorded needs it.
    pub fn is_free(&self) -> bool {
        self.mesh.as_ref().is_none_or(|mesh| !mesh.is_shared())
    }

    pub fn runs(&self) -> impl Iterator<Item = (&Mesh, &Run)> {
        self.mesh.iter().flat_map(|mesh| self.runs.iter().map(move |run| (mesh, run)))
    }

    #[allow(clippy::too_many_arguments)]
    pub fn build(
        &mut self,
        gl: &Gl,
        frame: &mut Frame,
        map: &TileMap,
        pages: &Pages,
        rules: &TileRules,
        contents: Option<Contents>,
        fill: &dyn Fn(&mut Filling),
    ) {
        (self.contents, self.lasts) = (contents, 0..u64::MAX);
        self.runs.clear();
        let (now, vertices) = (Animation::milliseconds(frame.time), frame.borrow_vertices());
        let mut filling = Filling { map, pages, rules, now, vertices, quads: 0, batch: self };
        fill(&mut filling);

        let Filling { vertices, quads, .. } = filling;
        match &mut self.mesh {
            _ if quads == 0 => {}
            Some(mesh) if mesh.count() >= 6 * quads => mesh.write(&vertices),
            mesh => {
                let two_triangles = |quad: u32| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner);
                let indices: Vec<_> =
                    (0..quads.next_power_of_two()).flat_map(two_triangles).collect();
                let data = MeshData::triangles(&vertices, &ATTRIBUTES).indexed(&indices);
                *mesh = Some(gl.mesh("a block of tiles", data));
            }
        }
        frame.return_vertices(vertices);
    }
}

/// A batch being built.
pub struct Filling<'a> {
    map: &'a TileMap,
    pages: &'a Pages,
    rules: &'a TileRules,
    now: u64,
    vertices: Vec<f32>,
    quads: u32,
    batch: &'a mut Batch,
}

impl<'a> Filling<'a> {
    pub fn add_cell(&mut self, layer: &Layer, cell: IVec2) {
        if let Some(look) = self.look(layer.get(cell)) {
            let rect = (self.rules.cell_rect)(self.map, cell);
            self.add(look, placing::in_cell(self.map, look, rect, layer.offset), cell, 1.0);
        }
    }

    /// Unless it lies outside `area`.
    pub fn add_object(&mut self, layer: &Layer, object: &TileObject, area: Rect) {
        let Some(look) = self.look(object.cell) else { return };
        let placed = placing::as_object(self.map, look, object, layer.offset);
        if placed.bounds().overlaps(area) {
            self.add(look, placed, IVec2::ZERO, object.opacity);
        }
    }

    pub fn add_loose(&mut self, cell: Cell, rect: Rect) {
        if let Some(look) = self.own_look(cell, false) {
            self.add(look, Placed::stretched(look.shown.source, rect), IVec2::ZERO, 1.0);
        }
    }

    fn look(&mut self, cell: Cell) -> Option<Look<'a>> {
        self.own_look(cell, true).or_else(|| {
            let tileset = self.map.marker.as_ref().filter(|_| cell.gid() != 0)?;
            let shown = tileset.tile(0)?;
            // Without its flips, which would turn it out of its cell.
            Some(Look { cell: Cell(cell.gid()), tileset, size: shown.source.size(), shown })
        })
    }

    fn own_look(&mut self, cell: Cell, animated: bool) -> Option<Look<'a>> {
        let (index, id) = self.map.tileset_of(cell)?;
        let tileset = &self.map.tilesets[index];
        let own = (self.rules.tile)(tileset, id)?;
        let mut shown = own;
        if let Some(animation) = tileset.animation(id).filter(|_| animated) {
            let ((id, during), lasts) = (animation.frame_at(self.now), &mut self.batch.lasts);
            *lasts = lasts.start.max(during.start)..lasts.end.min(during.end);
            shown = (self.rules.tile)(tileset, id)?;
        }
        Some(Look { cell, tileset, size: own.source.size(), shown })
    }

    /// One quad, or one for each block of a picture that was too large for a page.
    fn add(&mut self, look: Look, placed: Placed, cell: IVec2, opacity: f32) {
        for block in self.pages.blocks(look.shown.picture, look.tileset.color_key) {
            let (min, max) =
                (placed.source.min.max(block.part.min), placed.source.max.min(block.part.max));
            if min.cmpge(max).any() || self.quads == MOST_QUADS {
                continue;
            }
            let in_page = Rect { min: min + block.shift, max: max + block.shift };
            let Rect { min: first, max: last } = (self.rules.sample_limits)(in_page);
            let cell = cell.as_vec2();
            for texel in (Rect { min, max }).corners() {
                let (at, texel) = (placed.point(texel), texel + block.shift);
                self.vertices.extend_from_slice(&[
                    at.x, at.y, texel.x, texel.y, first.x, first.y, last.x, last.y, cell.x, cell.y,
                ]);
            }
            let (page, start) = (block.page, 6 * self.quads);
            match self.batch.runs.last_mut() {
                Some(run) if (run.page, run.opacity) == (page, opacity) => run.indices.end += 6,
                _ => self.batch.runs.push(Run { page, opacity, indices: start..start + 6 }),
            }
            self.quads += 1;
        }
    }
}
