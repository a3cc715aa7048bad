//! The player stays in the middle of the screen and the map slides past. Only the tiles that the
//! screen touches are drawn, so a huge map costs no more than a small one.

mod diagram;

use crate::lessons::prelude::*;

params! {
    size: u32 = 64, whole(8, 4096).logarithmic().restarts();
    width: u32 = 280, whole(64, 400);
    height: u32 = 168, whole(64, 260);
    /// In the map's pixels.
    player: Vec2 = vec2(521.0, 517.0), drag(0.0, 65536.0);
    stroll: bool = true, toggle();
    overview: bool = true, toggle();
    half_screen: bool = false, pitfall();
}

const TILE: Vec2 = Vec2::splat(16.0);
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
fn half_a_screen_each_way(tile_size: Vec2, player: Vec2, screen: Vec2) -> CellRange {
    let (own_tile, half) = ((player / tile_size).as_ivec2(), (screen / 2.0 / tile_size).as_ivec2());
    CellRange { first: own_tile - half, last: own_tile + half - 1 }
}

pub struct ScrollingMap {
    map: TileMap,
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
        (params.player + self.walked).clamp(Vec2::ZERO, self.map.size.as_vec2() * TILE)
    }

    /// Along the road, turning back every twelve seconds.
    fn stroll_heading(&self, params: &Params, tick: &Tick) -> Vec2 {
        let x = self.player(params).x / TILE.x;
        let slope = (countryside::road_y(x + 0.1) - countryside::road_y(x - 0.1)) / 0.2;
        vec2(1.0, slope).normalize() * if (tick.time() + 6.0) % 24.0 < 12.0 { 0.45 } else { -0.45 }
    }
}

impl Lesson for ScrollingMap {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::TILES, tile_art::WALKER];
    const KEYS: &[Key] = Key::ARROWS;
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        Self {
            map: countryside::map(
                UVec2::splat(params.size),
                setup.art(tile_art::TILES),
                setup.seed,
            ),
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
        let zoom = diagram::zoom(input.screen, params);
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
        let find_range = if params.half_screen { half_a_screen_each_way } else { visible_range };
        let range = find_range(TILE, player, screen).within(self.map.bounds());

        // Centring the camera on the player applies `tile_to_screen` to every vertex.
        frame.clear("clear", Clear::all(INK));
        frame.view(&Camera::pixel_art(
            frame.screen,
            frame.area(),
            player,
            diagram::zoom(frame.screen, params),
        ));
        let view = Rect::around(player, screen);
        diagram::draw_surroundings(frame, &gpu.tiles, &self.map, view, params);

        let [ground, things, tops] = [0, 1, 2].map(|index| &self.map.layers[index]);
        gpu.tiles.draw(frame, "ground in range", &self.map, ground, range);
        gpu.tiles.draw(frame, "things in range", &self.map, things, range);
        let mut walker = Sprites::new(frame);
        let source = tile_art::walker_source(
            tile_art::walker_row(self.heading),
            (self.distance / 4.0) as u32,
        );
        walker.add(source, player - vec2(8.0, 22.0));
        walker.draw(frame, "the player, always in the middle", &gpu.walker);
        gpu.tiles.draw(frame, "tree tops and roofs in range", &self.map, tops, range);
        diagram::draw_guides(frame, range, view, params);

        frame.readout("p", player);
        frame.readout("first", range.first);
        frame.readout("last", range.last);
        frame.readout("first_on_screen", tile_to_screen(range.first, TILE, player, screen));
        frame.readout("drawn", range.size().element_product());
        frame.readout("total", self.map.size.element_product());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cases, for_seeds, random_vec3};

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
