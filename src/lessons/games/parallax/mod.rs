//! A walk through a landscape of five layers, each of which slides at its own speed.

mod diagram;
mod landscape;
mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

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

    fn speed(&self, depth: usize, scene: &Scene) -> f32 {
        let speeds = [self.clouds, self.mountains, self.hills, self.path, self.ferns];
        let speed =
            if self.reversed { pitfalls::speed_from_the_wrong_end } else { technique::layer_speed };
        speed(&speeds[scene.depths.clone()], depth - scene.depths.start)
    }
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
        let speed = scene.own_speed(layer, params.speed(scene.depth_of(layer), scene));
        let (at_rest, camera) = scene.journey(self.camera(params), screen);
        (speed.x, technique::window(at_rest, camera, speed))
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
        for nth in technique::back_to_front(scene.depths.len()) {
            let depth = scene.depths.start + nth;
            let card = Card::of(depth, scene, frame.screen, params);
            let backing = card.look_through(frame);
            if nth == 0 {
                scene.draw_sky(frame, backing);
            } else {
                diagram::draw_pane(frame, backing, params);
            }
            for index in scene.layers_at(depth).filter(|&it| map.layers[it].shows(params.objects)) {
                // Looking at the layer's own window subtracts camera · speed from every vertex.
                let (layer, (_, window)) =
                    (&map.layers[index], self.look_at(index, screen, params));
                let zoom = card.zoom / scene.shrink;
                frame.view(&Camera::pixel_art(frame.screen, card.area, window.centre(), zoom));

                let label = if own { "a layer, at its own speed" } else { landscape::DRAWS[index] };
                gpu.tiles.draw(frame, label, map, layer, map.cells_showing(layer, window));
                if !own && index == landscape::PATH {
                    landscape::draw_walker(frame, &gpu.walker, window, self.facing, self.distance);
                }
                if index == scene.probed(params.layer as usize) {
                    diagram::draw_cells(frame, map, layer, window, params);
                }
            }
            diagram::draw_edge(frame, depth, &card, params);
        }
        diagram::draw_probe(frame, self, screen, params);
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
