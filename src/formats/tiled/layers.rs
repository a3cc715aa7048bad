//! The tree of layers as the model's flat list, with one layer for each leaf.

use glam::{IVec2, UVec2, Vec2};

use super::cells::Packing;
use super::document::items;
use super::part::Part;
use super::read::{Reader, size};
use crate::formats::limits::{MAP_CELLS, MAP_SIDE};
use crate::formats::{Diagnostic, files};
use crate::math::Color;
use crate::world::{Backdrop, Cell, CellRange, Layer, LayerKind, TileMap};

const FIELDS: &str = "id name x y width height startx starty opacity visible locked tintcolor \
    offsetx offsety parallaxx parallaxy mode data chunks encoding compression color draworder \
    objects image imagewidth imageheight transparentcolor repeatx repeaty layers";

/// An empty group is a leaf too, so that it keeps its place.
pub fn is_branch(layer: &serde_json::Value) -> bool {
    layer["type"] == "group" && !items(layer, "layers").is_empty()
}

/// A leaf of the tree, and a layer that has all of it but its content.
struct Leaf<'a> {
    part: Part<'a>,
    look: Layer,
}

impl Reader {
    pub fn add_layers(&mut self, root: &Part) -> Result<(), Diagnostic> {
        let mut leaves = Vec::new();
        self.flatten(root, &Layer::new("", UVec2::ZERO), &mut leaves)?;
        // Every limit is checked, and every picture asked for, before any cell is unpacked.
        let blocks = leaves.iter().map(|leaf| self.measure(&leaf.part));
        let blocks = blocks.collect::<Result<Vec<_>, _>>()?;
        let pictures = files::all(leaves.iter().map(|leaf| self.backdrop(leaf)))?;
        root.file().wait_for_companions()?;
        for (index, Leaf { part, look }) in leaves.iter().enumerate() {
            let mut layer = Layer::covering(&look.name, extent(&blocks[index]));
            (layer.id, layer.visible, layer.tint) = (index as u32 + 1, look.visible, look.tint);
            (layer.offset, layer.parallax) = (look.offset, look.parallax);
            match part.text("type", "")? {
                "tilelayer" => match self.fill(&mut layer, part, &blocks[index]) {
                    Err(flaw) if !is_seen(look) => {
                        part.file().note(flaw);
                        part.file().note(Diagnostic::new("", "tiled.hidden_cells", &[&look.name]));
                    }
                    outcome => outcome?,
                },
                "imagelayer" => {
                    layer.kind = LayerKind::Picture(Backdrop {
                        picture: pictures[index],
                        repeat_x: part.flag("repeatx", false),
                        repeat_y: part.flag("repeaty", false),
                    });
                }
                "objectgroup" | "group" => layer.kind = LayerKind::objects(Vec::new(), None),
                other => return Err(part.diagnostic("type", "tiled.layer_type", &[&other])),
            }
            self.map.layers.push(layer);
        }
        // Last, since a template may add a tileset, whose gids no cell may hold already.
        for (index, Leaf { part, look }) in leaves.iter().enumerate() {
            if part.value["type"] == "objectgroup" {
                self.map.layers[index].kind = self.objects(part, is_seen(look))?;
            }
        }
        Ok(())
    }

    fn backdrop(&mut self, Leaf { part, look }: &Leaf) -> Result<Option<u32>, Diagnostic> {
        match self.picture(part, part.color("transparentcolor")) {
            Err(cause) if !is_seen(look) => {
                self.gaps.backdrops.push(cause);
                Ok(None)
            }
            outcome => outcome,
        }
    }

    fn flatten<'a>(
        &mut self,
        group: &Part<'a>,
        outer: &Layer,
        leaves: &mut Vec<Leaf<'a>>,
    ) -> Result<(), Diagnostic> {
        for part in group.list("layers")? {
            self.note_unknown(&part, FIELDS);
            let look = look(&part, outer);
            if is_branch(part.value) {
                self.flatten(&part, &look, leaves)?;
            } else {
                leaves.push(Leaf { part, look });
            }
        }
        Ok(())
    }

    /// Where a layer's cells are: in its chunks, or in itself.
    fn measure<'a>(&mut self, part: &Part<'a>) -> Result<Vec<Block<'a>>, Diagnostic> {
        let mut blocks = Vec::new();
        if part.value["type"] == "tilelayer" {
            let origin = part.corner()?;
            for chunk in part.list("chunks")? {
                let range = CellRange::at(origin + chunk.corner()?, size(&chunk, None)?);
                blocks.push(Block { part: chunk, range });
            }
            let is_blank = part.text("data", "")?.trim().is_empty();
            if blocks.is_empty() && !(self.map.infinite && is_blank) {
                let range = CellRange::at(origin, size(part, Some(self.map.size))?);
                blocks.push(Block { part: part.clone(), range });
            }
        }
        let range = extent(&blocks);
        let IVec2 { x: width, y: height } = range.size();
        if width.max(height) > MAP_SIDE as i32 {
            return Err(part.diagnostic("", "limit.map", &[&width, &height, &MAP_SIDE]));
        }
        if range.first.abs().max(range.last.abs()).max_element() > TileMap::FURTHEST_CELL {
            return Err(part.diagnostic("", "limit.far", &[&TileMap::FURTHEST_CELL]));
        }
        // Chunks may overlap.
        let stored = blocks.iter().map(|block| block.range.size().element_product() as u64).sum();
        self.cell_count += crate::world::level::cost(range).max(stored);
        if self.cell_count > MAP_CELLS {
            return Err(part.diagnostic("", "limit.cells", &[&(MAP_CELLS >> 20)]));
        }
        Ok(blocks)
    }

    fn fill(
        &mut self,
        layer: &mut Layer,
        whole: &Part,
        blocks: &[Block],
    ) -> Result<(), Diagnostic> {
        let packing = Packing::of(whole)?;
        for Block { part, range } in blocks {
            let count = range.size().element_product() as usize;
            let mut cells = part.blame("data", packing.decode(part.text("data", "")?, count))?;
            let mut known = Cell::EMPTY;
            for (cell, IVec2 { x, y }) in cells.iter_mut().zip(range.cells()) {
                match cell.gid() {
                    0 => *cell = Cell::EMPTY,
                    _ if *cell == known || self.has_tile(*cell) => known = *cell,
                    gid => {
                        let stray = || part.diagnostic("data", "tiled.gid", &[&gid, &x, &y]);
                        self.gaps.admit(&self.map, *cell, is_seen(layer), stray)?;
                    }
                }
            }
            layer.set_all(*range, &cells);
        }
        Ok(())
    }

    pub fn has_tile(&self, cell: Cell) -> bool {
        let tileset = self.map.tileset_of(cell);
        tileset.is_some_and(|(index, id)| self.map.tilesets[index].tile(id).is_some())
    }
}

struct Block<'a> {
    part: Part<'a>,
    range: CellRange,
}

fn extent(blocks: &[Block]) -> CellRange {
    blocks.iter().map(|block| block.range).fold(CellRange::EMPTY, CellRange::with)
}

fn is_seen(layer: &Layer) -> bool {
    layer.visible && layer.tint.a > 0.0
}

/// How a layer or a group is drawn, within the group `outer`.
fn look(part: &Part, outer: &Layer) -> Layer {
    if let Some(mode) = part.value["mode"].as_str().filter(|mode| !["", "normal"].contains(mode)) {
        part.note_once("mode", "tiled.blend_mode", &[&mode]);
    }
    let mut offset = part.pair(["offsetx", "offsety"], Vec2::ZERO);
    // Before Tiled 0.15, an image layer had a place instead of an offset.
    if part.value["type"] == "imagelayer" && offset == Vec2::ZERO {
        offset = part.pair(["x", "y"], Vec2::ZERO);
    }
    let tint = part.color("tintcolor").unwrap_or(Color::rgb(1.0, 1.0, 1.0));
    let tint = tint.alpha(tint.a * part.number("opacity", 1.0).clamp(0.0, 1.0));
    let [r, g, b, a] = (tint.vec4() * outer.tint.vec4()).to_array();
    let parallax = part.pair(["parallaxx", "parallaxy"], Vec2::ONE) * outer.parallax;

    let mut layer = Layer::new(&part.name(), UVec2::ZERO);
    layer.visible = part.flag("visible", true) && outer.visible;
    (layer.offset, layer.tint) = (offset + outer.offset, Color { r, g, b, a });
    // A hundred groups could multiply it past what a float holds.
    layer.parallax = parallax.clamp(Vec2::splat(-1e6), Vec2::splat(1e6));
    layer
}
