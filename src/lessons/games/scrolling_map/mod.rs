//! A walk through a large map, of which only a screenful is ever drawn.

mod diagram;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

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
    clamp_camera: bool = false, toggle().when("half_screen=0");
}

/// In pixels a second.
const WALKING_SPEED: f32 = 60.0;

/// From the centre, the screen, the tile and the count on one axis to the first and last tile.
type AxisRange = fn(f32, f32, f32, i32) -> IVec2;

fn on_both_axes(
    range: AxisRange,
    centre: Vec2,
    screen: Vec2,
    tile: Vec2,
    count: IVec2,
) -> CellRange {
    let [x, y] = [0, 1].map(|axis| range(centre[axis], screen[axis], tile[axis], count[axis]));
    CellRange { first: ivec2(x[0], y[0]), last: ivec2(x[1], y[1]) }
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

    /// The middle of the screen, unless that is simply the player.
    fn clamped_camera(&self, params: &Params) -> Option<Vec2> {
        (params.clamp_camera && !params.half_screen).then(|| {
            let Rect { min, max } = self.map.rect_round(self.map.bounds());
            let (corner, size) = (min / self.shrink, (max - min) / self.shrink);
            let Vec2 { x, y } = self.player(params) - corner;
            let across = technique::follow(x, params.width as f32, size.x);
            corner + vec2(across, technique::follow(y, params.height as f32, size.y))
        })
    }

    /// The cells to draw so as to fill `view`, a part of the map.
    fn range(&self, view: Rect, params: &Params) -> CellRange {
        let (map, player, screen) = (&self.map, view.centre(), view.size());
        let (bounds, tile) = (map.bounds(), map.cell_size());
        if params.half_screen {
            // On any grid, this is the middle of the player's cell as if the grid were square.
            let centre = ((map.cell_at(player) - bounds.first).as_vec2() + 0.5) * tile;
            let CellRange { first, last } =
                on_both_axes(pitfalls::half_a_screen_each_way, centre, screen, tile, bounds.size());
            CellRange { first: bounds.first + first, last: bounds.first + last }
        } else if map.orientation == Orientation::Orthogonal && bounds.first == IVec2::ZERO {
            on_both_axes(technique::visible_range, player, screen, tile, bounds.size())
        } else {
            // The same idea: take the screen's corners back to the grid, and round outwards.
            map.cells_touching(view).within(bounds)
        }
    }

    /// A tile that is larger than its cell can reach into the screen from outside.
    fn range_of(&self, layer: &Layer, view: Rect, params: &Params) -> CellRange {
        self.range(
            if params.half_screen { view } else { self.map.widened_for(layer, view) },
            params,
        )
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
        let centre = self.clamped_camera(params).unwrap_or(player) * self.shrink;
        let (map, size) = (&self.map, screen * self.shrink);
        // Every point moves alike, so one is enough to aim a camera that moves all the vertices.
        let view = Rect::at(-technique::map_to_screen(Vec2::ZERO, centre, size), size);
        let range = self.range(view, params);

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
        diagram::report(frame, self, range, params);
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
