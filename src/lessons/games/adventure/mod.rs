//! A whole game from the parts of this chapter. Each tick moves the walker one short stride, if
//! the map lets it, and applies the rules. Each frame draws the layers with the walker between them.

mod diagram;
mod hud;
mod island;
mod quest;
mod sprites;

use crate::lessons::prelude::*;
use island::Island;
use quest::{Phase, Quest};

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

/// In pixels a second.
const SPEED: f32 = 80.0;
/// Only the feet collide, so the head can overlap a wall behind it.
const FEET: Vec2 = vec2(8.0, 6.0);
/// The side of a cell of the collision grid. Half a tile lets it follow a shore.
const CELL: f32 = 8.0;

/// How many strides the walker takes during a tick, and the length of each.
fn strides(per_frame: bool, frame_rate: u32, tick: u32) -> (u32, f32) {
    if !per_frame {
        return (1, SPEED * Tick::SECONDS);
    }
    // The pitfall: a stride for each frame shown, of the length that felt right at 60 Hz.
    let frames_before = |tick: u32| tick * frame_rate / Tick::RATE;
    let tick = tick % Tick::RATE;
    (frames_before(tick + 1) - frames_before(tick), SPEED / 60.0)
}

fn cells_under(feet: Vec2) -> CellRange {
    CellRange {
        first: ((feet - FEET / 2.0) / CELL).floor().as_ivec2(),
        last: ((feet + FEET / 2.0) / CELL).ceil().as_ivec2() - 1,
    }
}

/// Tries each axis by itself, so a walker who meets a wall at a slant slides along it.
fn slide(mut feet: Vec2, stride: Vec2, is_solid: &dyn Fn(IVec2) -> bool) -> Vec2 {
    for axis in Vec2::AXES {
        let tried = feet + stride * axis;
        if !cells_under(tried).cells().any(is_solid) {
            feet = tried;
        }
    }
    feet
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
    /// It follows the walker, but stops at the edge of the map.
    fn camera(&self, screen: Screen, params: &Params) -> Camera {
        let room = screen.area().size();
        let zoom = screen.whole_zoom(room.min_element() / (params.sight as f32 * island::TILE));
        let half = (room / (2.0 * zoom)).min(island::EXTENT / 2.0);
        let centre = sprites::snap(self.quest.feet, zoom * screen.scale);
        Camera::pixel_art(screen, screen.area(), centre.clamp(half, island::EXTENT - half), zoom)
    }
}

impl Lesson for Adventure {
    type Params = Params;
    type Gpu = Gpu;

    const ART: &[&str] = &[tile_art::TILES, tile_art::WALKER, sprites::EXTRAS];
    const KEYS: &[Key] = &[Key::Up, Key::Right, Key::Down, Key::Left, Key::Space];
    const MULTISAMPLE: bool = false;

    fn new(setup: &Setup, params: &Params) -> Self {
        let island = Island::new(setup.art(tile_art::TILES));
        Self {
            quest: Quest::new(island.footing_near(params.start)),
            island,
            art: [tile_art::WALKER, sprites::EXTRAS].map(|path| setup.art(path).clone()),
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
        // Unless it is normalised, a diagonal is √2 times as fast.
        let heading = wish.normalize_or_zero();

        let quest = &mut self.quest;
        if quest.phase == Phase::Title && (again || heading != Vec2::ZERO) {
            quest.phase = Phase::Playing;
        }
        if quest.phase == Phase::Playing {
            let (count, length) = strides(params.per_frame, params.frame_rate, tick.index);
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

        // Back to front. The order alone is what hides the walker under a tree.
        frame.clear("clear", Clear::all(WATER));
        frame.view(&camera);
        gpu.tiles.draw(frame, "ground", map, ground, seen);
        gpu.tiles.draw(frame, "walls, trunks and bridges", map, things, seen);
        if params.guides {
            diagram::draw_solid_cells(frame, &self.island, &self.quest);
        }
        sprites::draw_items(frame, gpu, &self.quest, params.slimes);
        sprites::draw_walker(frame, gpu, &self.quest);
        if params.tree_tops {
            gpu.tiles.draw(frame, "tree tops and roofs, over the walker", map, tops, seen);
        }
        sprites::draw_sparkles(frame, gpu, &self.quest);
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
        let CellRange { first, last } = cells_under(self.quest.feet);
        frame.readout("p", self.quest.feet);
        frame.readout("first", first);
        frame.readout("last", last);
        frame.readout("stride", strides(params.per_frame, params.frame_rate, 0).1);
        frame.readout("speed", diagram::one_second(params.per_frame, params.frame_rate));
        frame.readout("phase", self.quest.phase.name());
        frame.readout("gems", self.quest.gems);
        frame.readout("hearts", self.quest.hearts);
        frame.readout("sounds", self.sounds.played);
    }
}

#[cfg(test)]
mod tests;
