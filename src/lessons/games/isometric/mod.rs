//! A walk through a town of diamonds.

mod diagram;
mod pitfalls;
mod scene;
mod sight;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;
mod walker;

use crate::lessons::prelude::*;
use sight::Sight;
use walker::Walker;

params! {
    width: u32 = 288, whole(64, 400);
    height: u32 = 208, whole(64, 260);
    /// The tile that the player is on.
    player: Vec2 = vec2(50.0, 52.0), drag(-65536.0, 65536.0);
    /// A point of the screen, from its top left corner.
    point: Vec2 = vec2(166.0, 162.0), drag(0.0, 400.0);
    stroll: bool = true, toggle();
    color_key: bool = true, toggle();
    overview: bool = true, toggle();
    objects: bool = true, toggle().when("file=1");
    short_range: bool = false, pitfall();
    wrong_order: bool = false, pitfall();
}

/// The renderer places every quad by way of the technique.
static RULES: TileRules = TileRules { cell_rect: sight::cell_rect, ..TileRules::USUAL };

pub struct Isometric {
    map: TileMap,
    /// Whether the map is the reader's.
    own: bool,
    /// That of each tileset, kept while the reader has them drawn.
    color_keys: Vec<Option<Color>>,
    /// The layer in which the player takes a turn: the last that has tall tiles.
    things: Option<usize>,
    atlas: Image,
    sheet: Image,
    walker: Walker,
}

pub struct Gpu {
    tiles: TileRenderer,
    /// The town's, with its key colour.
    atlas: Texture,
    sheet: Texture,
}

impl Isometric {
    /// Draws a layer's tiles in order of depth, and the player too if it is among them.
    fn draw_sorted(
        &self,
        tiles: &TileRenderer,
        sheet: &Texture,
        frame: &mut Frame,
        index: usize,
        sight: &Sight,
        params: &Params,
    ) {
        let (map, layer) = (&self.map, &self.map.layers[index]);
        let order = sight.sorted_cells(layer, params);
        let draw_cells = |frame: &mut Frame, label, cells: &[IVec2]| {
            tiles.draw_cells(frame, label, map, layer, &|visit| {
                cells.iter().copied().for_each(visit)
            });
        };
        if self.things == Some(index) {
            // In the wrong order, the cells in front of the player come first.
            let (before, after): (Vec<_>, Vec<_>) =
                order.iter().partition(|&&cell| sight.is_behind_player(cell) != params.wrong_order);
            draw_cells(frame, "things before the player, by i + j", &before);
            self.walker.draw(frame, sheet, sight);
            draw_cells(frame, "things after the player, by i + j", &after);
        } else {
            draw_cells(frame, "a layer, by i + j", &order);
        }
    }
}

impl Lesson for Isometric {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[scene::ART, tile_art::WALKER];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        let (file, atlas) = (setup.file::<TileMap>(), setup.art(scene::ART));
        let mut map = file.cloned().unwrap_or_else(|| scene::map(atlas, setup.seed));
        // Whatever the file says, nearer is lower on the screen.
        map.render_order.y = 1;
        Self {
            own: file.is_some(),
            color_keys: map.tilesets.iter().map(|tileset| tileset.color_key).collect(),
            things: sight::players_layer(&map),
            map,
            atlas: atlas.clone(),
            sheet: setup.art(tile_art::WALKER).clone(),
            walker: Walker::new(file.is_none()),
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            tiles: TileRenderer::new(gl, &self.map),
            atlas: gl.texture("tile atlas", &self.atlas),
            sheet: gl.texture("walker", &self.sheet),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        for (tileset, key) in self.map.tilesets.iter_mut().zip(&self.color_keys) {
            tileset.color_key = key.filter(|_| params.color_key);
        }
        self.walker.input(&self.map, params, input);
        diagram::drag_handles(params, input);
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        self.walker.update(&self.map, params, tick);
    }

    fn refresh(&self, _: &Gl, gpu: &mut Gpu, _: &Params) {
        gpu.tiles.refresh(&self.map);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (map, sight) =
            (&self.map, Sight::new(&self.map, self.walker.position(&self.map, params), params));
        frame.clear("clear", Clear::color(INK));
        frame.view(&diagram::camera(frame.screen, params, sight.view, sight.shrink));
        diagram::draw_bare_screen(frame, &sight, self.own);

        let tiles = gpu.tiles.following(&RULES);
        for (index, layer) in
            map.layers.iter().enumerate().filter(|(_, it)| it.shows(params.objects))
        {
            if !layer.has_cells() {
                tiles.draw(frame, "a picture, or objects", map, layer, sight.range);
            } else if self.things == Some(index) || sight::is_tall(map, layer) {
                self.draw_sorted(&tiles, &gpu.sheet, frame, index, &sight, params);
            } else {
                tiles.draw(frame, "the ground, in any order", map, layer, sight.range);
            }
        }
        if self.things.is_none() {
            self.walker.draw(frame, &gpu.sheet, &sight);
        }

        let point = params.point.min(sight.screen);
        let picked = sight.pick(point);
        diagram::draw_guides(frame, &sight, picked, params);
        if !self.own {
            diagram::draw_atlas(frame, &gpu.atlas, params);
        }
        diagram::report(frame, &sight, point, picked);
    }
}

impl OpensFiles for Isometric {
    const OPENS: Opens = Opens::of::<TileMap>("map");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        let middle = |map: &TileMap| map.middle_cell().as_vec2();
        params.player = setup.file().map_or(Params::default().player, middle);
    }
}
