//! A level is a grid of small numbers. Each names a tile of one picture, the atlas, and the tile
//! is drawn at its cell's place. Most of the submodules are an editor for that grid.

mod commands;
mod csv;
mod diagram;
mod editor;
mod fill;
mod layout;
mod merging;
mod palette;
mod pitfalls;
mod quads;
mod scene;
mod storing;
mod technique;
#[cfg(test)]
mod tests;
mod tools;
mod work;

use crate::lessons::prelude::*;
use editor::Editor;
use layout::Layout;
use level::Level;
use tools::Tool;
use work::Work;

const FURTHEST: f32 = TileMap::FURTHEST_CELL as f32;

params! {
    tool: Tool = Tool::Brush, pick();
    /// It counts the tile layers only.
    layer: u32 = 0, whole(0, 65_535);
    /// The top left tile of the brush.
    tile: u32 = 11, whole(0, (1 << 24) - 1).when("tool=brush|fill|pick");
    brush: Vec2 = Vec2::ONE, drag(1.0, 16.0).when("tool=brush|fill");
    /// The cursor.
    cell: Vec2 = vec2(7.0, 9.0), drag(-FURTHEST, FURTHEST);
    zoom: f32 = 1.0, slider(layout::ZOOMS.0, layout::ZOOMS.1).logarithmic();
    /// In the map's pixels.
    centre: Vec2 = vec2(128.0, 104.0), drag(-1e8, 1e8);
    guides: bool = true, toggle();
    objects: bool = true, toggle().when("file=1");
    /// Shows the controls for what a CSV grid does not say.
    csv: bool = false, toggle().when("file=1");
    zero_empty: bool = false, toggle().when("file=1&csv=1");
    tile_size: Vec2 = Vec2::splat(16.0), drag(1.0, 1024.0).when("file=1&csv=1");
    margin: u32 = 0, whole(0, 32).when("file=1&csv=1");
    spacing: u32 = 0, whole(0, 32).when("file=1&csv=1");
    bleeding: bool = false, pitfall();
}

const FILTERED: Program = program!("draw/tile.vert", "tile-map/bleeding.frag");

impl Params {
    fn renderer(&self, tiles: &TileRenderer) -> TileRenderer {
        if self.bleeding {
            tiles.following(&quads::BLEEDING).shaded_by(FILTERED, Sampler::LINEAR)
        } else {
            tiles.following(&quads::RIGHT)
        }
    }
}

pub struct TileMapLesson {
    work: Work,
    editor: Editor,
    /// Until the reader has moved anything, the parameters are those of the link.
    handled: bool,
}

impl Lesson for TileMapLesson {
    type Params = Params;
    type Gpu = TileRenderer;

    const ART: &[&str] = &[tile_art::TILES];
    const KEYS: &[Key] = commands::KEYS;
    const ACTIONS: &[&str] = commands::ACTIONS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        let village = || Work::new(scene::village().with_atlas(setup.art(tile_art::TILES)));
        let work = setup.file().map_or_else(village, Work::of);
        Self { work, editor: Editor::default(), handled: false }
    }

    /// The map is the reader's own work.
    fn restart(&mut self, _: &Setup, _: &Params) {}

    fn upload(&self, gl: &Gl) -> TileRenderer {
        TileRenderer::new(gl, &self.work.map)
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        if csv::obey(&mut self.work, params) {
            params.centre = self.work.home.centre();
        }
        let place = |params: &Params| (params.layer, params.tile, params.cell, params.centre);
        let before = place(params);
        self.editor.input(&mut self.work, params, input);
        commands::obey(&mut self.work, params, input);
        self.editor.follow_brush(&self.work, params, input);
        self.handled |= place(params) != before;
    }

    fn moves(&self, _: &Params) -> bool {
        self.work.map.is_animated()
    }

    fn refresh(&self, _: &Gl, tiles: &mut TileRenderer, _: &Params) {
        tiles.refresh(&self.work.map);
    }

    fn draw(&self, tiles: &TileRenderer, params: &Params, frame: &mut Frame) {
        let (map, layout) = (&self.work.map, Layout::new(frame.screen, &self.work, params));
        frame.clear("clear", Clear::all(SLATE));
        frame.view(&layout.result);
        diagram::draw_backing(frame, map);

        let renderer = params.renderer(tiles);
        for layer in map.layers.iter().filter(|layer| layer.shows(params.objects)) {
            let cells = map.cells_showing(layer, layout.result.seen());
            renderer.draw(frame, "a layer: one quad for each id", map, layer, cells);
        }

        diagram::draw(frame, &layout, tiles, &self.work, params, self.editor.scroll);
    }
}

impl OpensFiles for TileMapLesson {
    const OPENS: Opens = Opens::of::<Level>("level");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        self.work = Self::new(setup, params).work;
        self.editor = Editor::default();
        csv::obey(&mut self.work, params);
        commands::begin(&self.work, params, !self.handled);
        self.handled = true;
    }
}

impl EditsFiles for TileMapLesson {
    const EXPORTS: &[&str] = &["tmx", "tmj", "csv", "map-png", "atlas-png"];

    fn work(&mut self) -> &mut dyn ReadersWork {
        &mut self.work
    }

    fn export(&self, tiles: &TileRenderer, params: &Params, format: &str) -> Exported {
        if format == "map-png" {
            return Exported::Picture(tiles.large_image(&self.work.map, params.objects));
        }
        let map = self.work.settled();
        let mut data = tools::layer_index(map, params).map_or(u32::MAX, |it| it as u32).marshal();
        map.put(&mut data);
        Exported::Data(data)
    }
}
