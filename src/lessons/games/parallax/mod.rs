//! Several flat tile maps, one in front of another. The further back a layer is meant to be, the
//! less it slides when the camera moves, and the eye reads that as depth.

mod diagram;
mod landscape;
mod scene;

use crate::lessons::prelude::*;
use diagram::Card;
use scene::Scene;

params! {
    /// In pixels; or, along a reader's map, in 1600ths of the way.
    camera: f32 = 240.0, slider(0.0, JOURNEY);
    stroll: bool = true, toggle();
    apart: f32 = 0.0, slider(0.0, 1.0);
    clouds: f32 = 0.1, slider(0.0, 2.0);
    mountains: f32 = 0.25, slider(0.0, 2.0);
    hills: f32 = 0.5, slider(0.0, 2.0);
    path: f32 = 1.0, slider(0.0, 2.0);
    ferns: f32 = 1.6, slider(0.0, 2.0);
    guides: bool = true, toggle();
    layer: u32 = 1, whole(0, DEPTHS as i32 - 1);
    /// In fractions of the screen.
    probe: Vec2 = vec2(0.25, 0.56), drag(0.0, 1.0);
    objects: bool = true, toggle().when("file=1");
    reversed: bool = false, pitfall();
}

/// Each has a speed. The landscape has one layer at each, and a reader's map any number.
const DEPTHS: usize = 5;
/// The furthest that the camera goes.
const JOURNEY: f32 = 1600.0;
/// In pixels a second.
const WALKING_SPEED: f32 = 60.0;

impl Params {
    fn speeds(&mut self) -> [&mut f32; DEPTHS] {
        [&mut self.clouds, &mut self.mountains, &mut self.hills, &mut self.path, &mut self.ferns]
    }
}

/// Which of the speeds a depth gets. The pitfall counts them from the wrong end.
fn speed_index(depth: usize, scene: &Scene, params: &Params) -> usize {
    if params.reversed { scene.depths.end - 1 - (depth - scene.depths.start) } else { depth }
}

/// Depth 0 is the furthest, and so the slowest.
fn speed(depth: usize, scene: &Scene, params: &Params) -> f32 {
    let speeds = [params.clouds, params.mountains, params.hills, params.path, params.ferns];
    speeds[speed_index(depth, scene, params)]
}

/// The part of a layer that is on the screen. Each layer has a camera of its own, which has
/// gone only `speed` times as far as the real one from where all the layers line up.
fn window(at_rest: Rect, camera: Vec2, speed: Vec2) -> Rect {
    Rect::at(at_rest.min + camera * speed, at_rest.size())
}

pub struct Parallax {
    scene: Scene,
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

    /// A layer's speed, and what the screen shows of it.
    fn look_at(&self, layer: usize, screen: Vec2, params: &Params) -> (f32, Rect) {
        let scene = &self.scene;
        let speed = scene.own_speed(layer, speed(scene.depth_of(layer), scene, params));
        let (at_rest, camera) = scene.journey(self.camera(params), screen);
        (speed.x, window(at_rest, camera, speed))
    }

    /// `map[layer][y][x]`. A negative id is a hole, through which the layers behind show.
    fn id(&self, layer: usize, y: i32, x: i32) -> i32 {
        self.scene.map.layers[layer].get(ivec2(x, y)).id()
    }

    #[track_caller]
    fn draw_walker(&self, frame: &mut Frame, sheet: &Texture, window: Rect) {
        let row = tile_art::walker_row(Vec2::X * self.facing);
        let mut walker = Sprites::new(frame);
        walker.add(
            tile_art::walker_source(row, (self.distance / 4.0) as u32),
            vec2(window.centre().x, landscape::GROUND) - vec2(8.0, 23.0),
        );
        walker.draw(frame, "the walker, always in the middle", sheet);
    }

    fn probe(&self, frame: &mut Frame, screen: Vec2, params: &Params) {
        let (scene, layer) = (&self.scene, self.scene.probed(params.layer as usize));
        let (speed, window) = self.look_at(layer, screen, params);
        let corner = window.min - scene.map.layers[layer].offset;
        let cell = scene.map.cell_at(corner + window.size() * params.probe);
        let on_screen = |point: Vec2| (point - corner) / scene.shrink;
        let outline = scene.map.cell_outline(cell).iter().copied().map(on_screen).collect();
        diagram::draw_guides(frame, scene, outline, params);

        let camera = scene.journey(self.camera(params), screen).1.x / scene.shrink;
        let screen_x = on_screen(scene.map.cell_rect(cell).min).x;
        frame.readout("speeds_from", scene.speeds_from.name());
        frame.readout("c", camera);
        frame.readout("speed", speed);
        frame.readout("index", layer);
        frame.readout("cell", cell);
        frame.readout("id", self.id(layer, cell.y, cell.x));
        frame.readout("rest_x", screen_x + camera * speed);
        frame.readout("screen_x", screen_x);
    }
}

impl Lesson for Parallax {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[landscape::ART, tile_art::WALKER];
    const KEYS: &[Key] = &[Key::Left, Key::Right];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, _: &Params) -> Self {
        let landscape = || Scene::landscape(setup.art(landscape::ART));
        Self {
            scene: setup.file().map_or_else(landscape, Scene::of),
            walker: setup.art(tile_art::WALKER).clone(),
            walked: 0.0,
            facing: 1.0,
            distance: 0.0,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            tiles: TileRenderer::new(gl, &self.scene.map),
            walker: gl.texture("walker", &self.walker),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        diagram::drag_handles(&self.scene, params, input);
        let zoom = Card::of(0, &self.scene, input.screen, params).zoom;
        let dragged = input.pointer.dragged.x / zoom / self.scene.pace;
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
        self.walked = self.camera(params) + heading * stride / self.scene.pace - params.camera;
        (self.facing, self.distance) = (heading, self.distance + stride);
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (scene, screen) = (&self.scene, diagram::screen_size(frame.screen));
        let (map, own) = (&scene.map, scene.is_own());

        frame.clear("clear", Clear::color(SLATE));
        for depth in scene.depths.clone() {
            let card = Card::of(depth, scene, frame.screen, params);
            diagram::draw_backing(frame, scene, depth, &card, params);
            for index in scene.layers_at(depth).filter(|&it| map.layers[it].shows(params.objects)) {
                // Looking at the layer's own window subtracts camera · speed from every vertex.
                let (layer, (_, window)) =
                    (&map.layers[index], self.look_at(index, screen, params));
                let zoom = card.zoom / scene.shrink;
                frame.view(&Camera::pixel_art(frame.screen, card.area, window.centre(), zoom));

                let label = if own { "a layer, at its own speed" } else { landscape::DRAWS[index] };
                gpu.tiles.draw(frame, label, map, layer, map.cells_showing(layer, window));
                if !own && index == landscape::PATH {
                    self.draw_walker(frame, &gpu.walker, window);
                }
                if index == scene.probed(params.layer as usize) {
                    diagram::draw_cells(frame, map, layer, window, params);
                }
            }
            diagram::draw_edge(frame, depth, &card, params);
        }
        self.probe(frame, screen, params);
    }
}

impl OpensFiles for Parallax {
    const OPENS: Opens = Opens::of::<TileMap>("map");

    fn opened(&mut self, setup: &Setup, params: &mut Params) {
        let factors = setup.file().map(|map| Scene::of(map).factors).unwrap_or_default();
        let mut usual = Params::default();
        for ((speed, usual), factor) in params.speeds().into_iter().zip(usual.speeds()).zip(factors)
        {
            *speed = factor.unwrap_or(*usual);
        }
        params.camera = usual.camera;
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
            let window = window(area, Vec2::X * camera, Vec2::splat(speed));
            assert!((seen + window.min.x).abs() < 1e-2);
        });
    }
}
