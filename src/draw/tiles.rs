//! The one tile renderer. It is told which cells to draw, so its cost follows the view, not the map.
//!
//! A layer's quads stay on the GPU, for a block of cells a little larger than what was asked for.
//! They are built again only when the view leaves that block, a cell changes or an animation steps.

mod batch;
mod pages;
mod placing;
mod rules;

use std::cell::RefCell;
use std::rc::Rc;

use glam::{IVec2, Vec2};

use crate::frame::{Frame, LargeImage};
use crate::gl::{Gl, Program, Sampler, State, Texture, program};
use crate::math::Rect;
use crate::math::palette::WHITE;
use crate::world::{Backdrop, Cell, CellRange, Layer, LayerKind, TileMap};
use batch::{Batch, Contents, Filling};
use pages::Pages;
pub use rules::TileRules;

const PLAIN: Program = program!("draw/tile.vert", "draw/tile.frag");
const TINTED: Program = program!("draw/tile.vert", "draw/tile_tinted.frag", "draw/tint.glsl");
const BACKDROP: Program = program!("draw/bitmap.vert", "draw/backdrop.frag", "draw/tint.glsl");

/// The sides of the blocks that are kept: in cells for tiles, and in pixels for objects.
const TILE_BLOCK: i32 = 8;
const OBJECT_BLOCK: i32 = 256;
const EVERYWHERE: CellRange = CellRange { first: IVec2::MIN, last: IVec2::MAX };

static USUAL_RULES: TileRules = TileRules::USUAL;

/// Calls its argument with each of some cells.
type Visitor<'a> = &'a dyn Fn(&mut dyn FnMut(IVec2));

/// Clones share everything on the GPU. In every draw, the frame's camera is in the map's pixels.
#[derive(Clone)]
pub struct TileRenderer {
    gl: Gl,
    pages: Rc<Pages>,
    /// For each layer, a batch for each time that it is drawn in a frame. The first list is for
    /// what is in no layer.
    batches: Rc<RefCell<Vec<Vec<Batch>>>>,
    rules: &'static TileRules,
    shading: Option<(Program, Sampler)>,
}

impl TileRenderer {
    pub fn new(gl: &Gl, map: &TileMap) -> Self {
        let pages = Rc::new(Pages::new(gl, map));
        Self { gl: gl.clone(), pages, batches: Rc::default(), rules: &USUAL_RULES, shading: None }
    }

    /// Call this if the map may have other pictures, tilesets or colour keys than it had.
    /// Changes to its layers need no telling.
    pub fn refresh(&mut self, map: &TileMap) {
        if !self.pages.suit(map) {
            *self = Self::new(&self.gl, map);
        }
    }

    /// With quads that the lesson's own functions place.
    pub fn following(&self, rules: &'static TileRules) -> Self {
        Self { rules, ..self.clone() }
    }

    /// With a fragment shader of the lesson's own, beside `draw/tile.vert`.
    pub fn shaded_by(&self, program: Program, sampler: Sampler) -> Self {
        Self { shading: Some((program, sampler)), ..self.clone() }
    }

    /// The texture of a map that has only one picture.
    pub fn atlas(&self) -> &Texture {
        &self.pages.textures[0]
    }

    /// All that the camera sees of every layer, without parallax.
    #[track_caller]
    pub fn draw_map(&self, frame: &mut Frame, label: &'static str, map: &TileMap, objects: bool) {
        let view = frame.camera().seen();
        for layer in map.layers.iter().filter(|layer| layer.shows(objects)) {
            self.draw(frame, label, map, layer, map.cells_showing(layer, view));
        }
    }

    /// The whole map as `map-png` has it.
    pub fn large_image(&self, map: &TileMap, objects: bool) -> LargeImage {
        let (area, piece) = (map.frame(), map.tile_size.min_element().saturating_mul(128));
        let (mut map, mut tiles) = (map.clone(), Self { batches: Rc::default(), ..self.clone() });
        map.layers.iter_mut().for_each(|layer| layer.kind.order_as_rasterized());
        let draw = move |gl: &Gl, frame: &mut Frame| {
            if *gl != tiles.gl {
                tiles = Self::new(gl, &map);
            }
            tiles.draw_map(frame, "the map", &map, objects);
        };
        LargeImage { area, piece, draw: Box::new(draw) }
    }

    /// A range of a layer, from the back to the front. A picture or objects have no cells, so of
    /// those it draws what the camera sees. Keep a range under a million tiles: no more are drawn.
    #[track_caller]
    pub fn draw(
        &self,
        frame: &mut Frame,
        label: &'static str,
        map: &TileMap,
        layer: &Layer,
        range: CellRange,
    ) {
        let contents = |block| Some(Contents::of(map, layer, block, self.rules));
        match &layer.kind {
            _ if !layer.visible => {}
            LayerKind::Tiles if range.within(layer.bounds()).is_empty() => {}
            LayerKind::Tiles => {
                let block = range.within(layer.bounds()).in_blocks(TILE_BLOCK);
                self.draw_batch(frame, label, map, Some(layer), contents(block), range, &|batch| {
                    map.in_draw_order(block, &mut |cell| batch.add_cell(layer, cell));
                });
            }
            LayerKind::Objects { shown: objects, .. } => {
                let Rect { min, max } = frame.camera().seen();
                let [first, last] = [min, max].map(|corner| corner.as_ivec2());
                let block = CellRange { first, last }.grown(1).in_blocks(OBJECT_BLOCK);
                let area = Rect { min: block.first.as_vec2(), max: block.last.as_vec2() };
                let fill = |batch: &mut Filling| {
                    objects.iter().for_each(|object| batch.add_object(layer, object, area));
                };
                self.draw_batch(frame, label, map, Some(layer), contents(block), EVERYWHERE, &fill);
            }
            LayerKind::Picture(backdrop) => self.draw_backdrop(frame, label, map, layer, *backdrop),
        }
    }

    /// The cells that `cells` visits, in that order. Their quads are built anew for each frame.
    #[track_caller]
    pub fn draw_cells(
        &self,
        frame: &mut Frame,
        label: &'static str,
        map: &TileMap,
        layer: &Layer,
        cells: Visitor,
    ) {
        if layer.visible {
            self.draw_batch(frame, label, map, Some(layer), None, EVERYWHERE, &|batch| {
                cells(&mut |cell| batch.add_cell(layer, cell));
            });
        }
    }

    /// Tiles off the grid, as in a palette: each still, and stretched over its rectangle.
    #[track_caller]
    pub fn draw_loose(
        &self,
        frame: &mut Frame,
        label: &'static str,
        map: &TileMap,
        tiles: &[(Cell, Rect)],
    ) {
        self.draw_batch(frame, label, map, None, None, EVERYWHERE, &|batch| {
            tiles.iter().for_each(|&(cell, rect)| batch.add_loose(cell, rect));
        });
    }

    /// Draws the part in `range` of a batch with these contents, which `fill` builds if need be.
    #[track_caller]
    #[allow(clippy::too_many_arguments)]
    fn draw_batch(
        &self,
        frame: &mut Frame,
        label: &'static str,
        map: &TileMap,
        layer: Option<&Layer>,
        contents: Option<Contents>,
        range: CellRange,
        fill: &dyn Fn(&mut Filling),
    ) {
        let mut lists = self.batches.borrow_mut();
        lists.resize_with(map.layers.len() + 1, Vec::new);
        let index = map.layers.iter().position(|own| layer.is_some_and(|it| std::ptr::eq(it, own)));
        let batches = &mut lists[index.map_or(0, |index| index + 1)];
        let ready = batches.iter().position(|batch| batch.holds(contents, frame.time));
        let batch = ready.unwrap_or_else(|| {
            let free = batches.iter().position(Batch::is_free).unwrap_or(batches.len());
            batches.resize_with(batches.len().max(free + 1), Batch::default);
            batches[free].build(&self.gl, frame, map, &self.pages, self.rules, contents, fill);
            free
        });

        let tint = layer.map_or(WHITE, |layer| layer.tint);
        for (mesh, run) in batches[batch].runs() {
            let tint = tint.alpha(tint.a * run.opacity);
            let usual = (if tint == WHITE { PLAIN } else { TINTED }, Sampler::NEAREST);
            let (program, sampler) = self.shading.unwrap_or(usual);
            frame
                .program(&program)
                .texture("u_atlas", &self.pages.textures[run.page], sampler)
                .uniform("u_first", range.first.as_vec2())
                .uniform("u_last", range.last.as_vec2())
                .uniform("u_tint", tint)
                .draw_range(label, mesh, run.indices.clone(), State::OVERLAY);
        }
    }

    #[track_caller]
    fn draw_backdrop(
        &self,
        frame: &mut Frame,
        label: &'static str,
        map: &TileMap,
        layer: &Layer,
        Backdrop { picture, repeat_x, repeat_y }: Backdrop,
    ) {
        let Some((index, picture)) = picture.and_then(|i| Some((i, map.pictures.get(i as usize)?)))
        else {
            return;
        };
        let (corner, size) = (placing::whole(layer.offset), picture.size.as_vec2());
        let (view, repeats) = (frame.camera().seen().inset(-1.0), glam::bvec2(repeat_x, repeat_y));
        for block in self.pages.blocks(index, None) {
            let min = Vec2::select(repeats, view.min, corner + block.part.min);
            let max = Vec2::select(repeats, view.max, corner + block.part.max);
            frame
                .program(&BACKDROP)
                .texture("u_atlas", &self.pages.textures[block.page], Sampler::NEAREST)
                .uniform("u_corner", corner + block.part.min)
                .uniform("u_period", size)
                .uniform("u_source", block.part.min + block.shift)
                .uniform("u_size", block.part.size())
                .uniform("u_tint", layer.tint)
                .stream(label, &super::pixel_scene::quad(Rect { min, max }), &[2], State::OVERLAY);
        }
    }
}
