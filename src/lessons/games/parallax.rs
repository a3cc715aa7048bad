//! Several flat tile maps, one in front of another. The further back a layer is meant to be, the
//! less it slides when the camera moves, and the eye reads that as depth.

mod diagram;
mod landscape;

use crate::lessons::prelude::*;
use diagram::Card;

params! {
    /// In pixels.
    camera: f32 = 240.0, slider(0.0, JOURNEY);
    stroll: bool = true, toggle();
    apart: f32 = 0.0, slider(0.0, 1.0);
    clouds: f32 = 0.1, slider(0.0, 2.0);
    mountains: f32 = 0.25, slider(0.0, 2.0);
    hills: f32 = 0.5, slider(0.0, 2.0);
    path: f32 = 1.0, slider(0.0, 2.0);
    ferns: f32 = 1.6, slider(0.0, 2.0);
    guides: bool = true, toggle();
    layer: u32 = 1, whole(0, LAYERS as i32 - 1);
    /// In fractions of the screen.
    probe: Vec2 = vec2(0.25, 0.56), drag(0.0, 1.0);
    reversed: bool = false, pitfall();
}

const LAYERS: usize = 5;
const TILE: Vec2 = Vec2::splat(16.0);
/// The furthest that the camera goes.
const JOURNEY: f32 = 1600.0;
/// In pixels a second.
const WALKING_SPEED: f32 = 60.0;

/// Which of the five speeds a layer gets. The pitfall counts them from the wrong end.
fn speed_index(layer: usize, params: &Params) -> usize {
    if params.reversed { LAYERS - 1 - layer } else { layer }
}

/// Layer 0 is the furthest, and so the slowest.
fn speed(layer: usize, params: &Params) -> f32 {
    let speeds = [params.clouds, params.mountains, params.hills, params.path, params.ferns];
    speeds[speed_index(layer, params)]
}

/// The part of a layer that is on the screen. Each layer has a camera of its own, which has
/// gone only `speed` times as far as the real one.
fn window(camera: f32, speed: f32, screen: Vec2) -> Rect {
    Rect::at(vec2(camera * speed, landscape::HEIGHT - screen.y), screen)
}

pub struct Parallax {
    map: TileMap,
    walker: Image,
    /// How far the camera has gone from `params.camera`.
    walked: f32,
    /// 1 or −1.
    facing: f32,
    /// Since the walker last stood still. It picks the frame of the walk.
    distance: f32,
}

pub struct Gpu {
    tiles: TileRenderer,
    walker: Texture,
}

impl Parallax {
    fn camera(&self, params: &Params) -> f32 {
        (params.camera + self.walked).clamp(0.0, JOURNEY)
    }

    /// `map[layer][y][x]`.
    fn id(&self, layer: usize, y: i32, x: i32) -> i32 {
        self.map.layers[layer].get(ivec2(x, y)).id()
    }

    /// Visits the cells of a layer that are in `window` and hold a tile.
    fn tiles_in(&self, layer: usize, window: Rect, visit: &mut dyn FnMut(IVec2)) {
        let first = (window.min / TILE).floor().as_ivec2();
        let end = (window.max / TILE).ceil().as_ivec2();
        for y in first.y..end.y {
            for x in first.x..end.x {
                // A negative id is a hole, through which the layers behind show.
                if self.id(layer, y, x) >= 0 {
                    visit(ivec2(x, y));
                }
            }
        }
    }
}

impl Lesson for Parallax {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[landscape::ART, tile_art::WALKER];
    const KEYS: &[Key] = &[Key::Left, Key::Right];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        Self {
            map: landscape::map(setup.art(landscape::ART)),
            walker: setup.art(tile_art::WALKER).clone(),
            walked: 0.0,
            facing: 1.0,
            distance: 0.0,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { tiles: TileRenderer::new(gl, &self.map), walker: gl.texture("walker", &self.walker) }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        diagram::drag_handles(params, input);
        let dragged = input.pointer.dragged.x / Card::of(0, input.screen, params).zoom;
        if dragged != 0.0 || input.keys.arrows().x != 0.0 {
            params.stroll = false;
        } else if params.stroll || self.walked.abs() < 1.0 {
            return;
        }
        // Where the reader has taken the camera goes into the parameter, and so into the link.
        let camera = self.camera(params) - dragged;
        params.camera = camera.round();
        self.walked = camera - params.camera;
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        let heading = match self.camera(params) {
            _ if !params.stroll => tick.keys.arrows().x,
            ..=0.0 => 1.0,
            JOURNEY.. => -1.0,
            _ => self.facing,
        };
        if heading == 0.0 {
            self.distance = 0.0;
            return;
        }
        let stride = WALKING_SPEED * Tick::SECONDS;
        self.walked = self.camera(params) + heading * stride - params.camera;
        (self.facing, self.distance) = (heading, self.distance + stride);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (camera, screen) = (self.camera(params), diagram::screen_size(frame.screen));
        let window_of = |layer| window(camera, speed(layer, params), screen);

        frame.clear("clear", Clear::all(SLATE));
        for (layer, cells) in self.map.layers.iter().enumerate() {
            // Looking at the layer's own window subtracts camera · speed from every vertex.
            let (window, card) = (window_of(layer), Card::of(layer, frame.screen, params));
            frame.view(&Camera::pixel_art(frame.screen, card.area, window.centre(), card.zoom));
            diagram::draw_backing(frame, layer, window, params);

            let visible = |visit: &mut dyn FnMut(IVec2)| self.tiles_in(layer, window, visit);
            gpu.tiles.draw_cells(frame, landscape::DRAWS[layer], &self.map, cells, &visible);
            if layer == landscape::PATH {
                let row = tile_art::walker_row(Vec2::X * self.facing);
                let mut walker = Sprites::new(frame);
                walker.add(
                    tile_art::walker_source(row, (self.distance / 4.0) as u32),
                    vec2(window.centre().x, landscape::GROUND) - vec2(8.0, 23.0),
                );
                walker.draw(frame, "the walker, always in the middle", &gpu.walker);
            }
            diagram::draw_cells(frame, layer, visible, params);
        }

        let layer = params.layer as usize;
        let window = window_of(layer);
        let cell = (window.point(params.probe.x, params.probe.y) / TILE).floor();
        diagram::draw_guides(frame, Rect::at(cell * TILE - window.min, TILE), params);

        frame.readout("c", camera);
        frame.readout("speed", speed(layer, params));
        frame.readout("cell", cell);
        frame.readout("id", self.id(layer, cell.y as i32, cell.x as i32));
        frame.readout("screen_x", cell.x * TILE.x - window.min.x);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn a_layer_slides_as_a_thing_one_over_its_speed_away_would_in_perspective() {
        for_seeds(|rng| {
            let (camera, speed) = (between(rng, 0.0, 50.0), between(rng, 0.1, 2.0));
            // This eye sees what is 100 away at its own size.
            let (area, fov) = (Rect::new(0.0, 0.0, 400.0, 200.0), 90.0);
            let eye = Vec3::X * camera;
            let lens = Camera::perspective(area, eye, eye - Vec3::Z, fov, 2000.0);
            let seen = lens.project(Vec3::NEG_Z * 100.0 / speed).unwrap().x - area.centre().x;
            assert!((seen + window(camera, speed, area.size()).min.x).abs() < 1e-2);
        });
    }
}
