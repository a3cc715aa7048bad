//! A level is a grid of small numbers. Each names a tile of one picture, the atlas, and the tile
//! is drawn at its cell's place. The submodules are an editor for that grid.

mod commands;
mod csv;
mod cursor;
mod diagram;
mod editor;
mod fill;
mod layout;
mod merging;
mod palette;
mod readouts;
mod starter;
mod storing;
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

/// Where a tile is in the atlas. Ids count along its rows.
fn source(id: u32, atlas: TileGrid) -> Vec2 {
    let place = uvec2(id % atlas.count.x, id / atlas.count.x);
    (place * (atlas.tile_size + atlas.spacing) + atlas.margin).as_vec2()
}

/// Where a cell is in the picture. The isometric lesson has more on grids that are not square.
fn destination(cell: IVec2, map: &TileMap) -> Vec2 {
    match map.orientation {
        Orientation::Orthogonal => cell.as_vec2() * map.tile_size.as_vec2(),
        _ => map.cell_rect(cell).min,
    }
}

/// In bytes, at four an id and four a pixel.
struct Footprint {
    ids: u64,
    atlas: u64,
    one_picture: u64,
}

impl Footprint {
    fn of(map: &TileMap) -> Self {
        let bytes = |size: Vec2| (size.x as u64 * size.y as u64).saturating_mul(4);
        Self {
            ids: bytes(map.bounds().size().as_vec2()) * tools::tile_layers(map).count() as u64,
            atlas: map.pictures.iter().map(|picture| bytes(picture.size.as_vec2())).sum(),
            one_picture: bytes(map.rect_round(map.bounds()).size()),
        }
    }
}

/// The pitfall: the atlas is filtered as if it were one picture.
const BLEEDING: Program = program!("draw/tile.vert", "tile-map/bleeding.frag");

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
        let village = || Work::new(starter::village().with_atlas(setup.art(tile_art::TILES)));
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
        cursor::draw_backing(frame, map);

        let renderer =
            if params.bleeding { &tiles.shaded_by(BLEEDING, Sampler::LINEAR) } else { tiles };
        for layer in map.layers.iter().filter(|layer| layer.shows(params.objects)) {
            // For each cell in view, a quad that takes `source(id)` to `destination(cell)`.
            let cells = map.cells_showing(layer, layout.result.seen());
            renderer.draw(frame, "a layer: one quad for each id", map, layer, cells);
        }

        let memory = Footprint::of(map);
        diagram::draw(frame, &layout, tiles, &self.work, params, self.editor.scroll);
        diagram::draw_memory(frame, layout.memory, &memory);
        readouts::report(frame, &self.work, params, &memory);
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
