//! A small game: find the eight gems of an island.

mod diagram;
mod hud;
mod island;
mod pitfalls;
mod quest;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;
use island::Island;
use quest::{Phase, Quest};
use technique::{CELL, Part, Strides, slide};

params! {
    guides: bool = true, toggle();
    tree_tops: bool = true, toggle();
    slimes: bool = true, toggle();
    sight: u32 = 10, whole(6, 34);
    /// In the map's pixels.
    start: Vec2 = vec2(344.0, 264.0), drag(0.0, 768.0).restarts();
    sound: bool = false, toggle();
    race: bool = false, toggle();
    per_frame: bool = false, pitfall();
    /// Of a pretend display, so that the mistake shows on any real one.
    frame_rate: u32 = 144, whole(15, 240).when("per_frame=1");
}

/// The walker's strides during a tick, on a pretend display of `frame_rate` frames a second.
fn strides(per_frame: bool, frame_rate: u32, tick: u32) -> Strides {
    let frames_before = |tick: u32| tick * frame_rate / Tick::RATE;
    let tick = tick % Tick::RATE;
    let strides = if per_frame { pitfalls::stride_each_frame } else { technique::strides_in_tick };
    strides(frames_before(tick + 1) - frames_before(tick))
}

pub struct Adventure {
    island: Island,
    quest: Quest,
    art: [Image; 2],
    sounds: Sounds,
    /// The way to a pointer that is held down on the picture.
    pull: Vec2,
    tapped: bool,
    paused: bool,
}

pub struct Gpu {
    tiles: TileRenderer,
    walker: Texture,
    extras: Texture,
    chart: Texture,
}

impl Adventure {
    fn camera(&self, screen: Screen, params: &Params) -> Camera {
        let room = screen.area().size();
        let zoom = screen.whole_zoom(room.min_element() / (params.sight as f32 * island::TILE));
        let feet = scene::snap(self.quest.feet, zoom * screen.scale);
        let centre = technique::camera_centre(feet, room / zoom, island::EXTENT);
        Camera::pixel_art(screen, screen.area(), centre, zoom)
    }
}

impl Lesson for Adventure {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::TILES, tile_art::WALKER, scene::EXTRAS];
    const KEYS: &[Key] = &[Key::Up, Key::Right, Key::Down, Key::Left, Key::Space];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let island = Island::new(setup.art(tile_art::TILES));
        Self {
            quest: Quest::new(island.footing_near(params.start)),
            island,
            art: [tile_art::WALKER, scene::EXTRAS].map(|path| setup.art(path).clone()),
            sounds: Sounds::default(),
            pull: Vec2::ZERO,
            tapped: false,
            paused: false,
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            tiles: TileRenderer::new(gl, &self.island.map),
            walker: gl.texture("walker", &self.art[0]),
            extras: gl.texture("slimes, sparkles and gate", &self.art[1]),
            chart: gl.texture("small map", &island::chart()),
        }
    }

    /// Once a frame, so it only notes what the player wants. It moves nothing.
    fn input(&mut self, params: &mut Params, input: &Input) {
        let held = input.pointer.position.filter(|_| input.pointer.down);
        let goal = held.map(|at| self.camera(input.screen, params).unproject(at));
        let pull = goal.map_or(Vec2::ZERO, |goal| (goal - self.quest.feet).round());
        let tapped = input.pointer.pressed.is_some();
        let news = (tapped || pull != self.pull).then_some([pull.x, pull.y, tapped.into()]);
        if let Some([x, y, tapped]) = input.steer(news) {
            (self.pull, self.tapped) = (vec2(x, y), self.tapped || tapped == 1.0);
        }
        self.paused |= input.pressed_while_paused();
        self.sounds.send(input, params.sound);
    }

    fn update(&mut self, params: &Params, tick: &Tick) {
        self.paused = false;
        let again = std::mem::take(&mut self.tapped) || tick.keys.pressed(Key::Space);
        let wish = if self.pull.length() > CELL { self.pull } else { tick.keys.arrows() };
        let heading = technique::heading(wish);

        let quest = &mut self.quest;
        if quest.phase == Phase::Title && (again || heading != Vec2::ZERO) {
            quest.phase = Phase::Playing;
        }
        if quest.phase == Phase::Playing {
            let Strides { count, length } =
                strides(params.per_frame, params.frame_rate, tick.index);
            let is_solid = |cell| self.island.is_solid(cell, quest.gate_open);
            let feet = (0..count).fold(quest.feet, |at, _| slide(at, heading * length, &is_solid));
            quest.walk_to(feet, heading);
            quest.apply_rules(params.slimes, &mut self.sounds);
        } else if again && quest.can_restart() {
            quest.restart(self.island.footing_near(params.start));
        }
        quest.clock += Tick::SECONDS;
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        let (map, camera) = (&self.island.map, self.camera(frame.screen, params));
        let seen = map.cells_seen(camera.seen());
        let [ground, things, tops] = [0, 1, 2].map(|index| &map.layers[index]);

        frame.clear("clear", Clear::all(WATER));
        frame.view(&camera);
        for part in technique::back_to_front() {
            match part {
                Part::Ground => gpu.tiles.draw(frame, "ground", map, ground, seen),
                Part::Walls => {
                    gpu.tiles.draw(frame, "walls, trunks and bridges", map, things, seen);
                    if params.guides {
                        diagram::draw_solid_cells(frame, &self.island, &self.quest);
                    }
                }
                Part::Items => scene::draw_items(frame, gpu, &self.quest, params.slimes),
                Part::Walker => scene::draw_walker(frame, gpu, &self.quest),
                Part::TreeTops if params.tree_tops => {
                    gpu.tiles.draw(frame, "tree tops and roofs, over the walker", map, tops, seen);
                }
                Part::TreeTops => {}
                Part::Sparkles => scene::draw_sparkles(frame, gpu, &self.quest),
            }
        }
        if params.guides {
            diagram::draw_feet(frame, &self.quest);
        }
        hud::draw(frame, gpu, &self.quest, params.race || params.per_frame);
        if params.race || params.per_frame {
            diagram::draw_race(frame, gpu, params.per_frame);
        }

        if self.paused {
            frame.message("paused");
        } else if self.quest.phase == Phase::Title && self.quest.feet != params.start {
            frame.message("moved");
        }
        diagram::report(frame, self, params);
    }
}
