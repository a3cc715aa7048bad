//! An ordinary grid, turned by 45° and squashed to half its height. One axis runs down to the
//! right and the other down to the left, and a flat map starts to look solid.

mod diagram;
mod sight;
mod town;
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

/// The top left corner of the rectangle round a diamond. `tile` is (i, j), counted from the player.
fn tile_to_screen(tile: Vec2, size: Vec2, screen: Vec2) -> Vec2 {
    let (i, j) = (tile.x, tile.y);
    screen / 2.0 - size / 2.0 + vec2(i - j, i + j) * size / 2.0
}

/// The inverse. The middles of diamonds come out as whole numbers.
fn screen_to_tile(point: Vec2, size: Vec2, screen: Vec2) -> Vec2 {
    let Vec2 { x: across, y: down } = (point - screen / 2.0) / size;
    vec2(down + across, down - across)
}

fn nearest(tile: Vec2) -> IVec2 {
    (tile + 0.5).floor().as_ivec2()
}

/// How many tiles to draw each way from the player: what the inverse gives at the screen's corner.
fn reach(size: Vec2, screen: Vec2) -> i32 {
    (screen.x / (2.0 * size.x) + screen.y / (2.0 * size.y)).ceil() as i32
}

/// The pitfall: a whole screen's width of tiles each way sounds like plenty.
fn short_reach(size: Vec2, screen: Vec2) -> i32 {
    (screen.x / size.x) as i32
}

/// Greater is lower on the screen, and so nearer.
fn depth(tile: Vec2) -> f32 {
    tile.x + tile.y
}

/// One row of the screen after another: the cells of a row share i + j.
fn back_to_front(CellRange { first, last }: CellRange) -> impl Iterator<Item = IVec2> {
    (first.x + first.y..=last.x + last.y).flat_map(move |sum| {
        (first.x.max(sum - last.y)..=last.x.min(sum - first.y)).map(move |i| ivec2(i, sum - i))
    })
}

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
        gpu: &Gpu,
        frame: &mut Frame,
        index: usize,
        sight: &Sight,
        params: &Params,
    ) {
        let (map, layer) = (&self.map, &self.map.layers[index]);
        let mut order = sight.sorted_cells(layer, params);
        let mut players_turn = order.partition_point(|&cell| sight.is_behind_player(cell));
        if params.wrong_order {
            // The pitfall: the same sort, the wrong way round.
            order.reverse();
            players_turn = order.len() - players_turn;
        }

        let draw_cells = |frame: &mut Frame, label, cells: &[IVec2]| {
            gpu.tiles.draw_cells(frame, label, map, layer, &|visit| {
                cells.iter().copied().for_each(visit)
            });
        };
        if self.things == Some(index) {
            let (before, after) = order.split_at(players_turn);
            draw_cells(frame, "things before the player, by i + j", before);
            self.walker.draw(frame, &gpu.sheet, sight);
            draw_cells(frame, "things after the player, by i + j", after);
        } else {
            draw_cells(frame, "a layer, by i + j", &order);
        }
    }
}

impl Lesson for Isometric {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[town::ART, tile_art::WALKER];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        let (file, atlas) = (setup.file::<TileMap>(), setup.art(town::ART));
        let mut map = file.cloned().unwrap_or_else(|| town::map(atlas, setup.seed));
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

        for (index, layer) in
            map.layers.iter().enumerate().filter(|(_, it)| it.shows(params.objects))
        {
            if !layer.has_cells() {
                gpu.tiles.draw(frame, "a picture, or objects", map, layer, sight.range);
            } else if self.things == Some(index) || sight::is_tall(map, layer) {
                self.draw_sorted(gpu, frame, index, &sight, params);
            } else {
                gpu.tiles.draw(frame, "the ground, in any order", map, layer, sight.range);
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

        frame.readout("grid", if sight.is_diamonds() { "diamonds" } else { "other" });
        frame.readout("tile", sight.tile);
        frame.readout("half", sight.tile / 2.0);
        frame.readout("twice", sight.tile * 2.0);
        frame.readout("map_tile", map.cell_size());
        frame.readout("scaled", u8::from(sight.shrink != 1.0));
        frame.readout("from_middle", point - sight.screen / 2.0);
        frame.readout("fractional", screen_to_tile(point, sight.tile, sight.screen));
        frame.readout("picked", picked);
        frame.readout("relative", picked.as_vec2() - sight.player);
        frame.readout("corner", sight.place(picked));
        frame.readout("reach", sight.reach);
        frame.readout("drawn", sight.range.within(map.bounds()).count());
        frame.readout("total", map.bounds().count());
    }
}

impl OpensFiles for Isometric {
    const OPENS: Opens = Opens::of::<TileMap>("map");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        let middle = |map: &TileMap| map.middle_cell().as_vec2();
        params.player = setup.file().map_or(Params::default().player, middle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cases, for_seeds};
    use town::TILE;

    #[test]
    fn placement_and_picking_match_the_reference_cases() {
        for case in cases("iso_tile_to_screen") {
            let [tile, size, screen] =
                ["tile", "size", "screen"].map(|name| case.array(name).into());
            let corner = tile_to_screen(tile, size, screen);
            case.expect("top_left", &corner.to_array());
            case.expect("centre", &(corner + size / 2.0).to_array());
        }
        for case in cases("iso_screen_to_tile") {
            let [point, size, screen] =
                ["point", "size", "screen"].map(|name| case.array(name).into());
            let fractional = screen_to_tile(point, size, screen);
            case.expect("fractional", &fractional.to_array());
            case.expect("tile", &nearest(fractional).as_vec2().to_array());
        }
    }

    fn random(rng: &mut Rng, low: f32, high: f32) -> Vec2 {
        vec2(between(rng, low, high), between(rng, low, high))
    }

    #[test]
    fn picking_anywhere_in_a_diamond_finds_its_tile() {
        for_seeds(|rng| {
            let (size, screen) = (random(rng, 8.0, 128.0), random(rng, 1.0, 4096.0));
            let tile = random(rng, -100.0, 100.0).round();
            let across = between(rng, -1.0, 1.0);
            let inside = vec2(across, between(rng, -1.0, 1.0) * (1.0 - across.abs())) * 0.99;
            let point = tile_to_screen(tile, size, screen) + (inside + 1.0) * size / 2.0;
            assert_eq!(nearest(screen_to_tile(point, size, screen)), tile.as_ivec2());
        });
    }

    #[test]
    fn the_range_leaves_no_pixel_bare_on_any_screen() {
        for_seeds(|rng| {
            let (size, screen) =
                (random(rng, 8.0, 128.0).round(), random(rng, 1.0, 4096.0).round());
            let player = random(rng, 0.0, 100.0);
            // The range is convex, so it covers the screen if it covers the corner pixels.
            for corner in (Rect { min: Vec2::splat(0.5), max: screen - 0.5 }).corners() {
                let tile = nearest(player + screen_to_tile(corner, size, screen));
                assert!((tile - nearest(player)).abs().max_element() <= reach(size, screen));
            }
        });
    }

    #[test]
    fn back_to_front_has_each_cell_once_from_the_top_of_the_screen_down() {
        for_seeds(|rng| {
            let first = nearest(random(rng, -9.0, 9.0));
            let range = CellRange { first, last: first + nearest(random(rng, 0.0, 9.0)) };
            let mut order: Vec<_> = back_to_front(range).collect();
            assert!(order.is_sorted_by_key(|cell| tile_to_screen(cell.as_vec2(), TILE, TILE).y));
            order.sort_by_key(|cell| (cell.y, cell.x));
            assert_eq!(order, range.cells().collect::<Vec<_>>());
        });
    }
}
