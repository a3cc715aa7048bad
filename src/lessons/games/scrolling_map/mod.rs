//! The player stays in the middle of the screen and the map slides past. Only the tiles that the
//! screen touches are drawn, so a huge map costs no more than a small one.

mod diagram;

use crate::lessons::prelude::*;

params! {
    size: u32 = 64, whole(8, 4096).logarithmic().when("file=0").restarts();
    width: u32 = 280, whole(64, 400);
    height: u32 = 168, whole(64, 260);
    /// From the map's origin, in the screen's pixels.
    player: Vec2 = vec2(521.0, 517.0), drag(-1e6, 1e6);
    stroll: bool = true, toggle();
    overview: bool = true, toggle();
    objects: bool = true, toggle().when("file=1");
    half_screen: bool = false, pitfall();
}

/// In pixels a second.
const WALKING_SPEED: f32 = 60.0;

/// Where the top left corner of a tile lands on the screen.
fn tile_to_screen(tile: IVec2, tile_size: Vec2, player: Vec2, screen: Vec2) -> Vec2 {
    tile.as_vec2() * tile_size - player + screen / 2.0
}

/// The tiles under the screen's first and last pixels, and all between them.
fn visible_range(tile_size: Vec2, player: Vec2, screen: Vec2) -> CellRange {
    CellRange {
        first: ((player - screen / 2.0) / tile_size).floor().as_ivec2(),
        last: ((player + screen / 2.0) / tile_size).ceil().as_ivec2() - 1,
    }
}

/// The pitfall: a screenful of whole tiles about the player's own. It forgets that the player is
/// usually part of the way across that tile.
fn half_a_screen_each_way(own_tile: IVec2, tile_size: Vec2, screen: Vec2) -> CellRange {
    let half = (screen / 2.0 / tile_size).as_ivec2();
    CellRange { first: own_tile - half, last: own_tile + half - 1 }
}

pub struct ScrollingMap {
    map: TileMap,
    /// Whether the map is the reader's.
    own: bool,
    /// The map's pixels to one of the screen's.
    shrink: f32,
    walker: Image,
    /// How far the player has walked from `params.player`.
    walked: Vec2,
    heading: Vec2,
    /// Since it last stood still. It picks the frame of the walk.
    distance: f32,
}

pub struct Gpu {
    tiles: TileRenderer,
    walker: Texture,
}

impl ScrollingMap {
    fn player(&self, params: &Params) -> Vec2 {
        let Rect { min, max } = self.map.rect_round(self.map.bounds());
        (params.player + self.walked).max(min / self.shrink).min(max / self.shrink)
    }

    /// The cells to draw so as to fill `view`, a part of the map.
    fn range(&self, view: Rect, params: &Params) -> CellRange {
        let (map, player, screen) = (&self.map, view.centre(), view.size());
        match map.orientation {
            _ if params.half_screen => {
                half_a_screen_each_way(map.cell_at(player), map.cell_size(), screen)
            }
            Orientation::Orthogonal => visible_range(map.cell_size(), player, screen),
            // The same idea: take the screen's corners back to the grid, and round outwards.
            _ => map.cells_touching(view),
        }
        .within(map.bounds())
    }

    /// A tile that is larger than its cell can reach into the screen from outside.
    fn range_of(&self, layer: &Layer, view: Rect, params: &Params) -> CellRange {
        self.range(
            if params.half_screen { view } else { self.map.widened_for(layer, view) },
            params,
        )
    }

    #[track_caller]
    fn draw_walker(&self, frame: &mut Frame, sheet: &Texture, player: Vec2) {
        let (row, steps) = (tile_art::walker_row(self.heading), (self.distance / 4.0) as u32);
        let place = Rect::at(player - vec2(8.0, 22.0), tile_art::WALKER_SIZE);
        let mut walker = Sprites::new(frame);
        walker.quad(
            tile_art::walker_source(row, steps),
            place.corners().map(|at| at * self.shrink),
            WHITE,
        );
        walker.draw(frame, "the player, always in the middle", sheet);
    }

    /// Along the road, turning back every twelve seconds.
    fn stroll_heading(&self, params: &Params, tick: &Tick) -> Vec2 {
        let x = self.player(params).x / self.map.cell_size().x;
        let slope = (countryside::road_y(x + 0.1) - countryside::road_y(x - 0.1)) / 0.2;
        vec2(1.0, if self.own { 0.0 } else { slope }).normalize()
            * if (tick.time() + 6.0) % 24.0 < 12.0 { 0.45 } else { -0.45 }
    }
}

impl Lesson for ScrollingMap {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::TILES, tile_art::WALKER];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let (file, atlas) = (setup.file::<TileMap>(), setup.art(tile_art::TILES));
        let countryside = || countryside::map(UVec2::splat(params.size), atlas, setup.seed);
        let map = file.cloned().unwrap_or_else(countryside);
        Self {
            own: file.is_some(),
            shrink: map.shrink(),
            map,
            walker: setup.art(tile_art::WALKER).clone(),
            walked: Vec2::ZERO,
            heading: Vec2::X,
            distance: 0.0,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { tiles: TileRenderer::new(gl, &self.map), walker: gl.texture("walker", &self.walker) }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        let zoom = diagram::zoom(input.screen, &self.map, params);
        let mut moved = -input.pointer.dragged / zoom;
        if let Some(drag) = input.drag("corner") {
            let size = (drag.to - input.screen.area().centre()) * 2.0 / zoom;
            [params.width, params.height] = size.round().as_uvec2().to_array();
        }
        if moved != Vec2::ZERO || input.keys.arrows() != Vec2::ZERO {
            params.stroll = false;
        } else if params.stroll || self.walked.abs().max_element() < 1.0 {
            return;
        }
        // Where the reader has taken the player goes into the parameter, and so into the link.
        moved += self.player(params);
        params.player = moved.round();
        self.walked = moved - params.player;
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        let heading = if params.stroll {
            self.stroll_heading(params, tick)
        } else {
            tick.keys.arrows().normalize_or_zero()
        };
        if heading == Vec2::ZERO {
            self.distance = 0.0;
            return;
        }
        let stride = heading * WALKING_SPEED * Tick::SECONDS;
        self.walked += stride;
        self.distance += stride.length();
        self.heading = heading;
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (player, screen) = (self.player(params), uvec2(params.width, params.height).as_vec2());
        let (map, view) = (&self.map, Rect::around(player * self.shrink, screen * self.shrink));
        let range = self.range(view, params);

        // Centring the camera on the player applies `tile_to_screen` to every vertex.
        let zoom = diagram::zoom(frame.screen, &self.map, params) / self.shrink;
        let camera = Camera::pixel_art(frame.screen, frame.area(), view.centre(), zoom);
        frame.clear("clear", Clear::color(INK));
        frame.view(&camera);
        diagram::draw_surroundings(frame, &gpu.tiles, self, view, params);

        if self.own {
            for layer in map.layers.iter().filter(|layer| layer.shows(params.objects)) {
                // A picture and objects have no cells, so the screen's edge cuts them off.
                let screen_only = Camera::flat(camera.project_rect(view), view.centre(), zoom);
                frame.view(if layer.has_cells() { &camera } else { &screen_only });
                gpu.tiles.draw(
                    frame,
                    "a layer in range",
                    map,
                    layer,
                    self.range_of(layer, view, params),
                );
            }
            frame.view(&camera);
            self.draw_walker(frame, &gpu.walker, player);
        } else {
            let [ground, things, tops] = [0, 1, 2].map(|index| &map.layers[index]);
            gpu.tiles.draw(frame, "ground in range", map, ground, range);
            gpu.tiles.draw(frame, "things in range", map, things, range);
            self.draw_walker(frame, &gpu.walker, player);
            gpu.tiles.draw(frame, "tree tops and roofs in range", map, tops, range);
        }
        diagram::draw_guides(frame, self, view, params);

        let tile = map.cell_size() / self.shrink;
        frame.readout(
            "grid",
            if map.orientation == Orientation::Orthogonal { "square" } else { "other" },
        );
        frame.readout("tile", tile);
        frame.readout("map_tile", map.cell_size());
        frame.readout("scaled", u8::from(self.shrink != 1.0));
        frame.readout("p", player);
        frame.readout("first", range.first);
        frame.readout("last", range.last);
        frame.readout("first_on_screen", tile_to_screen(range.first, tile, player, screen));
        frame.readout("drawn", range.count());
        frame.readout("total", map.bounds().count());
    }
}

impl OpensFiles for ScrollingMap {
    const OPENS: Opens = Opens::of::<TileMap>("map");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        let middle =
            |map: &TileMap| (map.cell_rect(map.middle_cell()).centre() / map.shrink()).round();
        params.player = setup.file().map_or(Params::default().player, middle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cases, for_seeds, random_vec3};

    const TILE: Vec2 = Vec2::splat(16.0);

    #[test]
    fn placement_and_range_match_the_reference_cases() {
        for case in cases("scroll_tile_to_screen") {
            let [tile, size, player, screen] =
                ["tile", "size", "player", "screen"].map(|name| Vec2::from(case.array(name)));
            let range = visible_range(size, player, screen);
            case.expect(
                "top_left",
                &tile_to_screen(tile.as_ivec2(), size, player, screen).to_array(),
            );
            case.expect("visible_first", &range.first.as_vec2().to_array());
            case.expect("visible_last", &range.last.as_vec2().to_array());
        }
    }

    #[test]
    fn the_range_covers_the_screen_with_no_tile_to_spare() {
        for_seeds(|rng| {
            let [player, screen] =
                [900.0, 500.0].map(|reach| random_vec3(rng, reach).truncate().abs().ceil());
            let CellRange { first, last } = visible_range(TILE, player, screen);
            let corner = |tile| tile_to_screen(tile, TILE, player, screen);
            assert!(
                corner(first).cmple(Vec2::ZERO).all() && corner(first + 1).cmpgt(Vec2::ZERO).all()
            );
            assert!(corner(last).cmplt(screen).all() && corner(last + 1).cmpge(screen).all());
        });
    }
}
